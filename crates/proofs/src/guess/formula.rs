//! Formulas in the counts, and their values on a sample of positions.

use alloc::format;
use alloc::rc::Rc;
use alloc::string::{String, ToString};
use core::array;

/// The most positions in a sample, so that a set of them is a `u128`.
pub(super) const SAMPLE: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Xor,
    Add,
    Subtract,
    /// `abs(a - b)`
    Distance,
    Min,
    Max,
    // The second operand of these three is a positive constant, except that it is the first of `Times`.
    Times,
    Divide,
    Mod,
}

impl Operator {
    fn apply(self, a: i32, b: i32) -> i32 {
        match self {
            Self::Xor => a ^ b,
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Distance => (a - b).abs(),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Times => a * b,
            Self::Divide => a.div_euclid(b),
            Self::Mod => a.rem_euclid(b),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Formula {
    Count(usize),
    Constant(i32),
    Apply(Operator, Rc<[Formula; 2]>),
}

impl Formula {
    pub fn with(&self, operator: Operator, other: &Self) -> Self {
        Self::Apply(operator, Rc::new([self.clone(), other.clone()]))
    }

    /// A measure of how hard it is to read. A large constant costs more, since it fits more by chance.
    pub fn cost(&self) -> u32 {
        match self {
            Self::Count(_) => 4,
            Self::Constant(constant) => 3 + (constant.unsigned_abs() + 1).ilog2(),
            Self::Apply(operator, operands) => {
                let own = if matches!(operator, Operator::Distance | Operator::Min | Operator::Max) { 5 } else { 3 };
                own + operands[0].cost() + operands[1].cost()
            }
        }
    }

    pub fn value(&self, counts: &[i32; 6]) -> i32 {
        match self {
            Self::Count(count) => counts[*count],
            Self::Constant(constant) => *constant,
            Self::Apply(operator, operands) => operator.apply(operands[0].value(counts), operands[1].value(counts)),
        }
    }

    /// The formula as a claim would have it.
    pub fn written(&self, names: &[String]) -> String {
        use Operator::{Add, Distance, Divide, Max, Min, Mod, Subtract, Times, Xor};
        let (operator, operands) = match self {
            Self::Count(count) => return names[*count].clone(),
            Self::Constant(constant) => return constant.to_string(),
            Self::Apply(operator, operands) => (*operator, operands),
        };
        let [first, second] = [0, 1].map(|index| {
            let is_clear = match (&operands[index], operator) {
                (Self::Apply(Distance | Min | Max, _) | Self::Count(_) | Self::Constant(_), _) | (_, Min | Max) => true,
                (Self::Apply(Times | Divide, _), Add | Subtract | Distance) => true,
                (Self::Apply(Add | Subtract, _), Add | Subtract | Distance) | (Self::Apply(Xor, _), Xor) => index == 0,
                _ => false,
            };
            let text = operands[index].written(names);
            if is_clear { text } else { format!("({text})") }
        });
        match operator {
            Xor => format!("{first} xor {second}"),
            Add => format!("{first} + {second}"),
            Subtract => format!("{first} - {second}"),
            Distance => format!("abs({first} - {second})"),
            Min => format!("min({first}, {second})"),
            Max => format!("max({first}, {second})"),
            Times => format!("{first} * {second}"),
            Divide => format!("{first} / {second}"),
            Mod => format!("{first} mod {second}"),
        }
    }
}

/// For each count, its value in each position of the sample.
pub(super) struct Sample([[i32; SAMPLE]; 6]);

impl Sample {
    pub fn new(positions: impl Iterator<Item = [i32; 6]>) -> Self {
        let mut columns = [[0; SAMPLE]; 6];
        for (row, counts) in positions.enumerate() {
            columns.iter_mut().zip(counts).for_each(|(column, count)| column[row] = count);
        }
        Self(columns)
    }

    pub fn values_of(&self, formula: &Formula) -> [i32; SAMPLE] {
        match formula {
            Formula::Count(count) => self.0[*count],
            Formula::Constant(constant) => [*constant; SAMPLE],
            Formula::Apply(operator, operands) => {
                let (first, second) = (self.values_of(&operands[0]), self.values_of(&operands[1]));
                array::from_fn(|row| operator.apply(first[row], second[row]))
            }
        }
    }
}
