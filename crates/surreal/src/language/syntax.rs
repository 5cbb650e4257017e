//! Reads formulas such as `(w^2 - 1)/(w + 1)`, `2ω + i` and `{1/4|1}`.

use crate::Rational;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::{Fault, Numeral, Reader, Setting, Source, is_minus};
use core::cmp::Ordering;
use dashu_int::UBig;
use winnow::ascii::Caseless;

/// These two bound the depth of every recursion over a formula.
const MAX_BRACKETS: usize = 60;
const MAX_PREFIXES: usize = 2 * MAX_BRACKETS;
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
    #[error("the dots stand for terms that are not given, so this is not one exact number")]
    Dots,
}

struct Parser<'t> {
    reader: Reader<'t>,
    brackets: usize,
    /// The signs, powers and functions that are waiting for what is being read.
    prefixes: usize,
    setting: Setting,
    /// The next number is a divisor or an exponent, so it cannot be a mixed number.
    is_operand_tight: bool,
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
        let source = Source::with_latex(text)?;
        let mut parser = Parser {
            reader: source.reader(),
            brackets: 0,
            prefixes: 0,
            setting: Setting::Alone,
            is_operand_tight: false,
            operations: 0,
            has_variable: false,
        };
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

/// Whether what comes next would multiply what came before, as in `2ω`.
fn is_factor_next(reader: Reader) -> bool {
    reader.peek().is_some_and(|next| next.is_ascii_alphabetic() || "({ωΩεϵπ√∛".contains(next))
        || Numeral::is_fraction_next(reader)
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
            let operator = if self.reader.eat("*×·") {
                Operator::Times
            } else if self.reader.eat("/÷") {
                Operator::Over
            } else if !is_factor_next(self.reader) {
                return Ok(chain(first, rest));
            } else if let Some((Operator::Over, ..)) = rest.last() {
                return Err(self.reader.fault(at, Mistake::UnclearDivisor));
            } else {
                Operator::Times
            };
            self.is_operand_tight = operator == Operator::Over;
            rest.push((operator, at, self.signed()?));
        }
    }

    /// A power, after any signs.
    fn signed(&mut self) -> Result<Node, Fault> {
        self.reader.skip_space();
        let at = self.reader.at();
        self.operations += 1;
        if self.operations > MAX_OPERATIONS {
            return Err(self.reader.place(at, Fault::too_many("numbers in a formula", MAX_OPERATIONS)));
        }
        let node = if self.reader.eat_if(&is_minus) {
            Node { at, kind: Kind::Apply(Function::Negative, self.after_prefix(at)?.into()) }
        } else if self.reader.eat("+") {
            self.after_prefix(at)?
        } else {
            let base = Node { at, kind: self.atom()? };
            self.reader.skip_space();
            let at = self.reader.at();
            let exponent = if self.reader.eat("^") || self.reader.take("**").is_some() {
                self.is_operand_tight = true;
                Some(self.after_prefix(at)?)
            } else {
                self.superscript()?
            };
            chain(base, exponent.map(|exponent| (Operator::Power, at, exponent)).into_iter().collect())
        };
        self.reader.skip_space();
        Ok(node)
    }

    /// What the sign, the `^` or the function at byte `at` applies to.
    fn after_prefix(&mut self, at: usize) -> Result<Node, Fault> {
        if self.prefixes == MAX_PREFIXES {
            return Err(self.reader.place(at, Fault::too_many("signs and powers inside each other", MAX_PREFIXES)));
        }
        self.prefixes += 1;
        let node = self.signed()?;
        self.prefixes -= 1;
        Ok(node)
    }

    fn superscript(&mut self) -> Result<Option<Node>, Fault> {
        let at = self.reader.at();
        let raised = self.reader.attempt(|ahead| Some((if ahead.eat("⁻") { -1 } else { 1 }, ahead.raised_digits()?)));
        let Some((sign, digits)) = raised else { return Ok(None) };
        self.check_digits(digits.len(), at)?;
        let exponent = Rational::from(UBig::from_str_radix(&digits, 10).unwrap_or_default());
        Ok(Some(Node { at, kind: Kind::Rational(exponent * Rational::from(sign)) }))
    }

    fn atom(&mut self) -> Result<Kind, Fault> {
        let (at, is_tight) = (self.reader.at(), core::mem::take(&mut self.is_operand_tight));
        let Some(opener @ ('(' | '{')) = self.reader.peek() else {
            return match self.number(is_tight)? {
                Some(number) => Ok(Kind::Rational(number)),
                None => self.name(),
            };
        };
        if self.brackets == MAX_BRACKETS {
            return Err(self.reader.place(at, Fault::too_many("brackets inside each other", MAX_BRACKETS)));
        }
        self.reader.next_char();
        self.brackets += 1;
        let outer = core::mem::replace(&mut self.setting, if opener == '{' { Setting::InList } else { Setting::Alone });
        let close = |parser: &mut Self, closer: &str| match parser.reader.peek() {
            _ if parser.reader.eat(closer) => Ok(()),
            Some(other) => Err(parser.reader.fault_here(Mistake::Unexpected(other))),
            None => Err(parser.reader.fault(at, Mistake::Unclosed(opener))),
        };
        let kind = if opener == '(' {
            Kind::Chain(self.sum()?.into(), Vec::new())
        } else {
            let left = self.list()?;
            close(self, "|")?;
            Kind::Braces([left, self.list()?])
        };
        close(self, if opener == '(' { ")" } else { "}" })?;
        (self.brackets, self.setting) = (self.brackets - 1, outer);
        Ok(kind)
    }

    fn list(&mut self) -> Result<Vec<Node>, Fault> {
        self.reader.skip_space();
        let mut list = Vec::new();
        if self.reader.eat("∅") {
            self.reader.skip_space();
        } else if !matches!(self.reader.peek(), Some('|' | '}') | None) {
            list.push(self.sum()?);
            while self.reader.eat(",") {
                list.push(self.sum()?);
            }
        }
        Ok(list)
    }

    fn check_digits(&self, count: usize, at: usize) -> Result<(), Fault> {
        if count > MAX_DIGITS {
            return Err(self.reader.place(at, Fault::too_many("digits in a number", MAX_DIGITS)));
        }
        Ok(())
    }

    fn number(&mut self, is_tight: bool) -> Result<Option<Rational>, Fault> {
        let (at, read) = (self.reader.at(), if is_tight { Numeral::read_unmixed } else { Numeral::read });
        let Some(numeral) = read(&mut self.reader, self.setting)? else { return Ok(None) };
        let mut ahead = self.reader;
        if ahead.eat("eE") && ahead.digits().is_some() {
            return Err(self.reader.fault(at, Mistake::UnclearE));
        }
        ahead = self.reader;
        ahead.skip_space();
        let next = ahead.at();
        if numeral.has_inline_fraction() && (is_factor_next(ahead) || ahead.eat("^") || ahead.raised_digits().is_some())
        {
            return Err(self.reader.fault(next, Mistake::UnclearDivisor));
        }
        self.check_digits(numeral.digit_count(), at)?;
        let (top, bottom) = numeral.ratio();
        Ok(Some(Rational::from_parts(top.into(), bottom)))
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
            let argument = if self.reader.peek() == Some('(') {
                Node { at, kind: self.atom()? }
            } else {
                self.after_prefix(start.at())?
            };
            return Ok(Kind::Apply(function, argument.into()));
        }
        let constant =
            CONSTANTS.into_iter().find(|&(name, _)| self.reader.take(Caseless(name)).is_some()).map(|(_, kind)| kind);
        let unit = |reader: &mut Reader| {
            let index =
                reader.eat("eE").then(|| reader.digits().map(String::from).or_else(|| reader.lowered_digits()))??;
            index.parse().ok().filter(|n| (1..crate::Number::MAX_PARTS).contains(n))
        };
        // Names may run together, as in `wx`, but only where all of the word is made of them.
        let is_greek = start.peek().is_some_and(|c| !c.is_ascii());
        let whole_word = |mut ahead: Reader| {
            is_greek
                || ahead.run(&|c| c.is_ascii_alphabetic()).chars().all(|c| "wxijke".contains(c.to_ascii_lowercase()))
        };
        if let Some(kind) =
            constant.or_else(|| unit(&mut self.reader).map(Kind::Unit)).filter(|_| whole_word(self.reader))
        {
            self.has_variable |= matches!(kind, Kind::Variable);
            return Ok(kind);
        }
        let at = start.at();
        if start.eat("…⋯") || start.take("...").is_some() {
            return Err(self.reader.fault(at, Mistake::Dots));
        }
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
