//! Interval arithmetic, which shows that a whole stretch of a `for` gives no move without trying it.

use super::{Operation, Term, Undefined};

/// The whole numbers from `least` to `most`. The least and the greatest `i128` stand for no bound at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub least: i128,
    pub most: i128,
}

impl Span {
    pub const fn only(number: i128) -> Self {
        Self { least: number, most: number }
    }

    fn single(self) -> Option<i128> {
        (self.least == self.most).then_some(self.least)
    }

    fn is_bounded(self) -> bool {
        self.least > i128::MIN && self.most < i128::MAX
    }

    fn join(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }
}

impl Term {
    /// A span that holds the term's value wherever the variables lie in theirs. It is `None` unless the
    /// term is sure to have a value everywhere there.
    pub(crate) fn span(&self, variables: &dyn Fn(usize) -> Span) -> Option<Span> {
        match self {
            Self::Constant(constant) => Some(Span::only(*constant)),
            Self::Variable(variable) => Some(variables(*variable)),
            Self::Apply(operation, _, operands) => {
                let first = operands[0].span(variables)?;
                match first.single().and_then(|first| operation.settled_by(first)) {
                    Some(result) => Some(Span::only(result)),
                    None => operation.span(first, operands[1].span(variables)?),
                }
            }
            Self::Choice(operands) => match operands[0].span(variables)?.single() {
                Some(truth) => operands[if truth == 0 { 2 } else { 1 }].span(variables),
                None => Some(operands[1].span(variables)?.join(operands[2].span(variables)?)),
            },
            Self::Grundy(..) => None,
        }
    }
}

impl Operation {
    fn span(self, a: Span, b: Span) -> Option<Span> {
        // An operation that is monotone in each operand has its extremes at the corners.
        let corners = || {
            let corner = |a, b| match self.apply(a, b) {
                Err(Undefined::Huge { is_negative: false }) => Some(Span { least: 1 << 126, most: i128::MAX }),
                result => result.ok().map(Span::only),
            };
            let sides = [a.least, a.most].map(|a| Some(corner(a, b.least)?.join(corner(a, b.most)?)));
            Some(sides[0]?.join(sides[1]?))
        };
        let up_to = |most| Some(Span { least: 0, most });
        let are_apart = a.most < b.least || b.most < a.least;
        let is_natural = a.least >= 0 && b.least >= 0;
        match self {
            Self::Subtract if a.is_bounded() && b.most == i128::MAX => {
                Some(Span { least: i128::MIN, most: a.most.checked_sub(b.least)? })
            }
            Self::AtMost | Self::AtLeast | Self::Less | Self::Greater => corners(),
            _ if !a.is_bounded() || !b.is_bounded() => None,
            _ if a.single().is_some() && b.single().is_some() => corners(),
            Self::Ratio | Self::Root => None,
            Self::Equal | Self::Unequal if !are_apart => up_to(1),
            Self::Divide | Self::Remainder if b.least < 1 => None,
            Self::Remainder => up_to(b.most - 1),
            Self::Power | Self::Xor | Self::BitAnd | Self::BitOr | Self::Gcd | Self::Popcount if !is_natural => None,
            Self::Xor | Self::BitAnd | Self::BitOr | Self::Gcd | Self::Popcount => up_to(a.most.checked_add(b.most)?),
            Self::IsPrime => self.apply(a.most, 0).ok().and(up_to(1)),
            Self::Abs if a.least < 0 && a.most > 0 => up_to(corners()?.most),
            _ => corners(),
        }
    }
}
