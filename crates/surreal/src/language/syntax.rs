//! Reads formulas such as `(w^2 - 1)/(w + 1)`, `2ω + i` and `{1/4|1}`.

use crate::Rational;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::{Fault, Reader, is_minus};
use core::cmp::Ordering;
use dashu_int::UBig;
use winnow::ascii::Caseless;

/// This bounds the depth of every recursion over a formula.
const MAX_NESTING: usize = 60;
const MAX_OPERATIONS: usize = 20_000;
const MAX_DIGITS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Power,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Function {
    Negative,
    Root(u8),
    Conjugate,
    Norm,
    Size,
    Inverse,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Rational(Rational),
    Omega,
    Epsilon,
    Pi,
    Unit(usize),
    Variable,
    Apply(Function, Box<Node>),
    /// Evaluated from left to right. It is a list so that a long sum does not become a deep tree.
    Chain(Box<Node>, Vec<(Operator, usize, Node)>),
    Braces([Vec<Node>; 2]),
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub at: usize,
    pub kind: Kind,
}

/// An expression, or a comparison of two.
#[derive(Clone, Debug)]
pub struct Formula {
    pub(super) text: String,
    /// For a comparison, the difference of its sides.
    pub(crate) root: Node,
    /// For a comparison, the signs of that difference which make it true.
    pub(super) holds_if: Option<&'static [Ordering]>,
    pub(super) has_variable: bool,
}

#[derive(Debug, thiserror::Error)]
enum Mistake {
    #[error("a number is missing here")]
    Missing,
    #[error("“{0}” is not expected here")]
    Unexpected(char),
    #[error(
        "“{0}” is not a known name; the names are w, epsilon, pi, i, j, k, e1 to e15, x, sqrt, cbrt, conj, norm, abs and inv"
    )]
    Unknown(String),
    #[error("this “{0}” is never closed")]
    Unclosed(char),
    #[error("it is unclear whether this is above or below the line; write 1/(2w) or (1/2)w")]
    UnclearDivisor,
    #[error("this could be a power of ten or a unit; write 2*10^3 or 2*e3")]
    UnclearE,
}

struct Parser<'t> {
    reader: Reader<'t>,
    depth: usize,
    operations: usize,
    has_variable: bool,
}

impl Formula {
    pub fn read(text: &str) -> Result<Self, Fault> {
        use Ordering::{Equal, Greater, Less};
        const RELATIONS: [(&str, &[Ordering]); 10] = [
            ("<=", &[Less, Equal]),
            ("≤", &[Less, Equal]),
            (">=", &[Greater, Equal]),
            ("≥", &[Greater, Equal]),
            ("!=", &[Less, Greater]),
            ("≠", &[Less, Greater]),
            ("==", &[Equal]),
            ("=", &[Equal]),
            ("<", &[Less]),
            (">", &[Greater]),
        ];
        let mut parser = Parser { reader: Reader::new(text)?, depth: 0, operations: 0, has_variable: false };
        let mut root = parser.sum()?;
        let at = parser.reader.at();
        let holds_if =
            RELATIONS.into_iter().find(|&(symbol, _)| parser.reader.take(symbol).is_some()).map(|(_, signs)| signs);
        if holds_if.is_some() {
            root = Node { at, kind: Kind::Chain(root.into(), [(Operator::Minus, at, parser.sum()?)].into()) };
        }
        match parser.reader.peek() {
            Some(extra) => Err(parser.reader.fault_here(Mistake::Unexpected(extra))),
            None => Ok(Self { text: text.into(), root, holds_if, has_variable: parser.has_variable }),
        }
    }
}

fn chain(first: Node, rest: Vec<(Operator, usize, Node)>) -> Node {
    if rest.is_empty() { first } else { Node { at: first.at, kind: Kind::Chain(first.into(), rest) } }
}

impl Parser<'_> {
    fn sum(&mut self) -> Result<Node, Fault> {
        let (first, mut rest) = (self.product()?, Vec::new());
        loop {
            let at = self.reader.at();
            let operator = if self.reader.eat("+") {
                Operator::Plus
            } else if self.reader.eat_if(&is_minus) {
                Operator::Minus
            } else {
                return Ok(chain(first, rest));
            };
            rest.push((operator, at, self.product()?));
        }
    }

    fn product(&mut self) -> Result<Node, Fault> {
        let (first, mut rest) = (self.signed()?, Vec::<(Operator, usize, Node)>::new());
        loop {
            let at = self.reader.at();
            let operator = match self.reader.peek() {
                _ if self.reader.eat("*×·⋅∗") => Operator::Times,
                _ if self.reader.eat("/÷⁄") => Operator::Over,
                Some(next) if next.is_ascii_alphabetic() || "({ωΩεϵπ√∛".contains(next) => match rest.last() {
                    Some((Operator::Over, ..)) => return Err(self.reader.fault(at, Mistake::UnclearDivisor)),
                    _ => Operator::Times,
                },
                _ => return Ok(chain(first, rest)),
            };
            rest.push((operator, at, self.signed()?));
        }
    }

    /// A power, after any signs. Every recursion passes through here.
    fn signed(&mut self) -> Result<Node, Fault> {
        self.reader.skip_space();
        let at = self.reader.at();
        (self.depth, self.operations) = (self.depth + 1, self.operations + 1);
        if self.depth > MAX_NESTING {
            return Err(self.reader.place(at, Fault::too_many("brackets and powers inside each other", MAX_NESTING)));
        }
        if self.operations > MAX_OPERATIONS {
            return Err(self.reader.place(at, Fault::too_many("numbers in a formula", MAX_OPERATIONS)));
        }
        let node = if self.reader.eat_if(&is_minus) {
            Node { at, kind: Kind::Apply(Function::Negative, self.signed()?.into()) }
        } else if self.reader.eat("+") {
            self.signed()?
        } else {
            let base = Node { at, kind: self.atom()? };
            self.reader.skip_space();
            let at = self.reader.at();
            let exponent = if self.reader.eat("^") || self.reader.take("**").is_some() {
                Some(self.signed()?)
            } else {
                self.superscript()
            };
            chain(base, exponent.map(|exponent| (Operator::Power, at, exponent)).into_iter().collect())
        };
        self.reader.skip_space();
        self.depth -= 1;
        Ok(node)
    }

    fn superscript(&mut self) -> Option<Node> {
        const DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
        let mut ahead = self.reader;
        let (at, sign) = (ahead.at(), if ahead.eat("⁻") { -1 } else { 1 });
        let digits =
            ahead.run(&|c| DIGITS.contains(c)).chars().filter_map(|c| DIGITS.chars().position(|digit| digit == c));
        let exponent = digits.map(Rational::from).reduce(|high, low| high * Rational::from(10) + low)?;
        self.reader = ahead;
        Some(Node { at, kind: Kind::Rational(exponent * Rational::from(sign)) })
    }

    fn atom(&mut self) -> Result<Kind, Fault> {
        let at = self.reader.at();
        let close = |parser: &mut Self, opener: char, closer: &str| match parser.reader.peek() {
            _ if parser.reader.eat(closer) => Ok(()),
            Some(other) => Err(parser.reader.fault_here(Mistake::Unexpected(other))),
            None => Err(parser.reader.fault(at, Mistake::Unclosed(opener))),
        };
        if self.reader.eat("(") {
            let inner = self.sum()?;
            return close(self, '(', ")").map(|()| Kind::Chain(inner.into(), Vec::new()));
        }
        if self.reader.eat("{") {
            let left = self.list()?;
            close(self, '{', "|")?;
            let right = self.list()?;
            return close(self, '{', "}").map(|()| Kind::Braces([left, right]));
        }
        match self.number()? {
            Some(number) => Ok(Kind::Rational(number)),
            None => self.name(),
        }
    }

    fn list(&mut self) -> Result<Vec<Node>, Fault> {
        self.reader.skip_space();
        let mut list = Vec::new();
        while (list.is_empty() && !matches!(self.reader.peek(), Some('|' | '}') | None))
            || (!list.is_empty() && self.reader.eat(","))
        {
            list.push(self.sum()?);
        }
        Ok(list)
    }

    fn number(&mut self) -> Result<Option<Rational>, Fault> {
        let (at, whole) = (self.reader.at(), self.reader.digits());
        let mut ahead = self.reader;
        let decimals = ahead.eat(".").then(|| ahead.digits()).flatten().inspect(|_| self.reader = ahead);
        if whole.or(decimals).is_none() {
            return Ok(None);
        }
        ahead = self.reader;
        if ahead.eat("eE") && ahead.digits().is_some() {
            return Err(self.reader.fault(at, Mistake::UnclearE));
        }
        let (digits, places) =
            ([whole, decimals].map(Option::unwrap_or_default).concat(), decimals.map_or(0, str::len));
        if digits.len() > MAX_DIGITS {
            return Err(self.reader.place(at, Fault::too_many("digits in a number", MAX_DIGITS)));
        }
        Ok(Some(Rational::from_parts(
            UBig::from_str_radix(&digits, 10).unwrap_or_default().into(),
            UBig::from(10u8).pow(places),
        )))
    }

    fn name(&mut self) -> Result<Kind, Fault> {
        const FUNCTIONS: [(&str, Function); 10] = [
            ("sqrt", Function::Root(2)),
            ("√", Function::Root(2)),
            ("cbrt", Function::Root(3)),
            ("∛", Function::Root(3)),
            ("conjugate", Function::Conjugate),
            ("conj", Function::Conjugate),
            ("norm", Function::Norm),
            ("abs", Function::Size),
            ("inverse", Function::Inverse),
            ("inv", Function::Inverse),
        ];
        const CONSTANTS: [(&str, Kind); 13] = [
            ("omega", Kind::Omega),
            ("w", Kind::Omega),
            ("ω", Kind::Omega),
            ("Ω", Kind::Omega),
            ("epsilon", Kind::Epsilon),
            ("ε", Kind::Epsilon),
            ("ϵ", Kind::Epsilon),
            ("pi", Kind::Pi),
            ("π", Kind::Pi),
            ("i", Kind::Unit(1)),
            ("j", Kind::Unit(2)),
            ("k", Kind::Unit(3)),
            ("x", Kind::Variable),
        ];
        let mut start = self.reader;
        if let Some((_, function)) = FUNCTIONS.into_iter().find(|&(name, _)| self.reader.take(Caseless(name)).is_some())
        {
            self.reader.skip_space();
            let at = self.reader.at();
            let argument =
                if self.reader.peek() == Some('(') { Node { at, kind: self.atom()? } } else { self.signed()? };
            return Ok(Kind::Apply(function, argument.into()));
        }
        let constant =
            CONSTANTS.into_iter().find(|&(name, _)| self.reader.take(Caseless(name)).is_some()).map(|(_, kind)| kind);
        let unit = |reader: &mut Reader| {
            reader
                .eat("eE")
                .then(|| reader.digits()?.parse().ok().filter(|n| (1..crate::Number::MAX_PARTS).contains(n)))
                .flatten()
        };
        // Names may run together, as in `wx`, but only where all of the word is made of them.
        let whole_word = |mut ahead: Reader| {
            ahead.run(&|c| c.is_ascii_alphabetic()).chars().all(|c| "wxijke".contains(c.to_ascii_lowercase()))
        };
        if let Some(kind) =
            constant.or_else(|| unit(&mut self.reader).map(Kind::Unit)).filter(|_| whole_word(self.reader))
        {
            self.has_variable |= matches!(kind, Kind::Variable);
            return Ok(kind);
        }
        let at = start.at();
        Err(self.reader.fault(
            at,
            match (start.run(&|c| c.is_ascii_alphanumeric()), start.peek()) {
                ("", Some(other)) if !"+*/^)},|=<>".contains(other) => Mistake::Unexpected(other),
                ("", _) => Mistake::Missing,
                (word, _) => Mistake::Unknown(word.chars().take(20).collect()),
            },
        ))
    }
}
