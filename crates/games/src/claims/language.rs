//! Claims: integer arithmetic, then comparisons, then `not`, `and`, `or`, `implies` and `iff`.

use crate::subdivvy::ceil_log2;
use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;
use coppice_values::{Fault, Reader, Setting, Source, Whole};
use dashu_int::ops::Gcd;

/// This bounds the depth of a claim too, and so every recursion over it.
const MAX_OPERATIONS: usize = 200;

/// An operation. It returns `None` on overflow, and `Err` with the cause if the result is undefined.
type Apply = fn(i128, i128) -> Result<Option<i128>, &'static str>;

#[derive(Clone, Copy)]
pub(super) struct Operator {
    spellings: &'static [&'static str],
    /// The higher, the tighter it binds.
    level: u8,
    apply: Apply,
    /// For short-circuiting: the first operand that decides the result by itself, and that result.
    settles: Option<(i128, i128)>,
}

const NOT: u8 = 5;
const COMPARISON: u8 = 6;
const PRODUCT: u8 = 9;
const SIGN: u8 = 10;

const fn operator(spellings: &'static [&'static str], level: u8, apply: Apply) -> Operator {
    Operator { spellings, level, apply, settles: None }
}

fn truth(holds: bool) -> Result<Option<i128>, &'static str> {
    Ok(Some(holds.into()))
}

const AND: Operator = Operator { settles: Some((0, 0)), ..operator(&["and", "∧", "&&"], 4, |_, b| Ok(Some(b))) };
const MINUS: Operator = operator(&["-"], 8, |a, b| Ok(a.checked_sub(b)));
const EQUALS: Operator = operator(&["==", "="], COMPARISON, |a, b| truth(a == b));
const TIMES: Operator = operator(&["*", "×", "·"], PRODUCT, |a, b| Ok(a.checked_mul(b)));
const POWER: Operator = operator(&["^", "**"], 11, |a, b| {
    if b < 0 { Err("this power is negative") } else { Ok(b.try_into().ok().and_then(|b| a.checked_pow(b))) }
});

/// An operator comes before any other whose spelling is a prefix of its own.
const OPERATORS: [Operator; 17] =
    [
        operator(&["iff", "<=>", "⇔", "⟺", "↔"], 1, |a, b| truth(a == b)),
        Operator { settles: Some((0, 1)), ..operator(&["implies", "=>", "⇒", "⟹", "→"], 2, |_, b| Ok(Some(b))) },
        Operator { settles: Some((1, 1)), ..operator(&["or", "∨", "||"], 3, |_, b| Ok(Some(b))) },
        AND,
        EQUALS,
        operator(&["!=", "≠"], COMPARISON, |a, b| truth(a != b)),
        operator(&["<=", "≤"], COMPARISON, |a, b| truth(a <= b)),
        operator(&[">=", "≥"], COMPARISON, |a, b| truth(a >= b)),
        operator(&["<"], COMPARISON, |a, b| truth(a < b)),
        operator(&[">"], COMPARISON, |a, b| truth(a > b)),
        operator(&["xor", "⊕"], 7, |a, b| Ok(Some(a ^ b))),
        operator(&["+"], 8, |a, b| Ok(a.checked_add(b))),
        MINUS,
        POWER,
        TIMES,
        operator(
            &["/", "÷"],
            PRODUCT,
            |a, b| if b == 0 { Err("this divides by zero") } else { Ok(a.checked_div_euclid(b)) },
        ),
        operator(&["mod", "%"], PRODUCT, |a, b| {
            if b == 0 { Err("this divides by zero") } else { Ok(a.checked_rem_euclid(b)) }
        }),
    ];

/// A name, whether it takes several numbers, and its operation.
const FUNCTIONS: [(&str, bool, Apply); 5] = [
    ("ceil_log2", false, |a, _| {
        if a < 1 {
            Err("only a positive number has a logarithm")
        } else {
            Ok(u64::try_from(a).ok().map(|a| ceil_log2(a).into()))
        }
    }),
    ("abs", false, |a, _| Ok(a.checked_abs())),
    ("gcd", true, |a, b| Ok(if a | b == 0 { Some(0) } else { a.unsigned_abs().gcd(b.unsigned_abs()).try_into().ok() })),
    ("min", true, |a, b| Ok(Some(a.min(b)))),
    ("max", true, |a, b| Ok(Some(a.max(b)))),
];

#[derive(Clone)]
pub(super) enum Term {
    Constant(i128),
    Variable(usize),
    /// With the byte at which it is written.
    Operation(Operator, usize, Box<[Term; 2]>),
}

/// A term with its type: a statement such as `n > 1`, or a number such as `n + 1`.
struct Typed {
    term: Term,
    is_statement: bool,
}

impl Typed {
    fn statement(term: Term) -> Self {
        Self { term, is_statement: true }
    }

    fn number(term: Term) -> Self {
        Self { term, is_statement: false }
    }
}

struct Parser<'t> {
    reader: Reader<'t>,
    variables: &'t [&'t str],
    operations: usize,
    /// The arguments of a function are a list, in which a comma ends a number.
    setting: Setting,
}

pub(super) fn read(text: &str, variables: &[&str]) -> Result<Term, Fault> {
    let source = Source::with_latex(text)?;
    let mut parser = Parser { reader: source.reader(), variables, operations: 0, setting: Setting::Alone };
    let claim = parser.operand(0, true)?;
    parser.reader.peek().map_or(Ok(claim), |c| Err(parser.reader.fault_here(format!("“{c}” is not expected here"))))
}

impl<'t> Parser<'t> {
    fn word(&mut self) -> &'t str {
        self.reader.run(&|c| c.is_ascii_alphanumeric() || c == '_')
    }

    /// Reads a variable. Those of one letter may run together, as in `ab`, and are then read one at a time.
    fn variable(&mut self) -> Option<usize> {
        let (start, word) = (self.reader, self.word());
        let find = |name: &str| self.variables.iter().position(|known| known.eq_ignore_ascii_case(name));
        if let Some(variable) = find(word) {
            return Some(variable);
        }
        self.reader = start;
        let is_run = (0..word.len()).all(|i| find(&word[i..=i]).is_some());
        let first = find(word.get(..1).filter(|_| is_run)?);
        self.reader.next_char();
        first
    }

    /// Whether what comes next multiplies the number before it, as in `2n` and `n(n + 1)`.
    fn is_factor_next(&self) -> bool {
        self.reader.peek().is_some_and(|c| c == '(' || c.is_ascii_alphabetic())
    }

    fn eat(&mut self, spelling: &str) -> bool {
        let before = self.reader;
        let found = match spelling {
            _ if spelling.starts_with(|c: char| c.is_ascii_alphabetic()) => self.word().eq_ignore_ascii_case(spelling),
            _ => self.reader.take(spelling).is_some(),
        };
        if !found {
            self.reader = before;
        }
        found
    }

    fn check(&self, at: usize, Typed { term, is_statement }: Typed, wanted: bool) -> Result<Term, Fault> {
        let causes = [
            "this is a statement, where a number is needed",
            "this is a number, where a statement such as n > 1 is needed",
        ];
        if is_statement == wanted { Ok(term) } else { Err(self.reader.fault(at, causes[usize::from(wanted)])) }
    }

    fn operand(&mut self, level: u8, statement: bool) -> Result<Term, Fault> {
        self.reader.skip_space();
        let (at, typed) = (self.reader.at(), self.expression(level)?);
        // A stray symbol is the likelier mistake, and the caller names it.
        if level == 0 && self.reader.peek().is_some_and(|c| !"),".contains(c)) {
            Ok(typed.term)
        } else {
            self.check(at, typed, statement)
        }
    }

    fn expression(&mut self, level: u8) -> Result<Typed, Fault> {
        self.reader.skip_space();
        let (start, first) = (self.reader.at(), self.atom()?);
        let mut left = self.with_raised_exponent(start, first)?;
        let mut last_compared: Option<Term> = None;
        let mut has_divided = false;
        loop {
            self.reader.skip_space();
            let (before, at) = (self.reader, self.reader.at());
            let found =
                OPERATORS.into_iter().find(|operator| operator.spellings.iter().any(|spelling| self.eat(spelling)));
            let is_implied = found.is_none() && !left.is_statement && self.is_factor_next();
            if is_implied && has_divided {
                return Err(self.reader.fault(at, "it is unclear what this divides by; write n/(2a) or (n/2)a"));
            }
            let Some(operator) = found.or(is_implied.then_some(TIMES)).filter(|operator| operator.level >= level)
            else {
                self.reader = before;
                return Ok(left);
            };
            has_divided = operator.level == PRODUCT && operator.spellings != TIMES.spellings;
            let (logical, from_right) = (operator.level < NOT, matches!(operator.level, 2 | 11));
            let right = self.operand(operator.level + u8::from(!from_right), logical)?;
            let compared = (operator.level == COMPARISON).then(|| right.clone());
            let term = match core::mem::replace(&mut last_compared, compared).filter(|_| operator.level == COMPARISON) {
                // A chain such as `0 <= n < 1` means `0 <= n and n < 1`.
                Some(middle) => {
                    Term::Operation(AND, at, [left.term, Term::Operation(operator, at, [middle, right].into())].into())
                }
                None => Term::Operation(operator, at, [self.check(start, left, logical)?, right].into()),
            };
            left = Typed { term, is_statement: operator.level <= COMPARISON };
        }
    }

    /// Reads the exponent of `n²`, if there is one.
    fn with_raised_exponent(&mut self, start: usize, base: Typed) -> Result<Typed, Fault> {
        let (at, Some(digits)) = (self.reader.at(), self.reader.raised_digits()) else { return Ok(base) };
        let exponent = Term::Constant(digits.parse().map_err(|_| self.reader.place(at, too_large()))?);
        Ok(Typed::number(Term::Operation(POWER, at, [self.check(start, base, false)?, exponent].into())))
    }

    fn atom(&mut self) -> Result<Typed, Fault> {
        let at = self.reader.at();
        self.operations += 1;
        if self.operations > MAX_OPERATIONS {
            return Err(self
                .reader
                .place(at, Fault::too_many("numbers, names and brackets in a claim", MAX_OPERATIONS)));
        }
        let close = |parser: &mut Self| {
            if parser.reader.eat(")") {
                Ok(())
            } else {
                Err(parser.reader.fault_here("a closing “)” is missing here"))
            }
        };
        if self.eat("not") || self.eat("¬") {
            return Ok(Typed::statement(Term::Operation(
                EQUALS,
                at,
                [Term::Constant(0), self.operand(NOT, true)?].into(),
            )));
        }
        if self.eat("-") {
            return Ok(Typed::number(Term::Operation(
                MINUS,
                at,
                [Term::Constant(0), self.operand(SIGN, false)?].into(),
            )));
        }
        if self.eat("(") {
            return self.expression(0).and_then(|inner| close(self).map(|()| inner));
        }
        if let Some(whole) = Whole::read_literal(&mut self.reader, self.setting) {
            let number = whole.to_u128().and_then(|number| number.try_into().ok());
            return Ok(Typed::number(Term::Constant(number.ok_or_else(|| self.reader.place(at, too_large()))?)));
        }
        if let Some(variable) = self.variable() {
            return Ok(Typed::number(Term::Variable(variable)));
        }
        let name = self.word().to_ascii_lowercase();
        let Some((_, several, apply)) = FUNCTIONS.into_iter().find(|&(known, ..)| known == name) else {
            let known: Vec<_> = self.variables.iter().copied().chain(FUNCTIONS.map(|(name, ..)| name)).collect();
            return Err(self.reader.fault(
                at,
                if name.is_empty() {
                    "a number or a name is missing here".into()
                } else {
                    format!("“{name}” is not known here; the names are {}", known.join(", "))
                },
            ));
        };
        self.reader.skip_space();
        if !self.eat("(") {
            return Err(self
                .reader
                .fault_here(format!("{name} needs brackets, as in {name}({})", if several { "4, 6" } else { "4" })));
        }
        let outer = core::mem::replace(&mut self.setting, Setting::InList);
        let (function, mut term) = (operator(&[], 0, apply), self.operand(0, false)?);
        if !several {
            term = Term::Operation(function, at, [term, Term::Constant(0)].into());
        }
        while several && self.eat(",") {
            term = Term::Operation(function, at, [term, self.operand(0, false)?].into());
        }
        self.setting = outer;
        close(self).map(|()| Typed::number(term))
    }
}

fn too_large() -> Fault {
    Fault::limit("this number is too large to work with exactly; the limit is 2^127")
}

impl Term {
    pub fn uses(&self, variable: usize) -> bool {
        match self {
            Self::Constant(_) => false,
            Self::Variable(own) => *own == variable,
            Self::Operation(_, _, operands) => operands.iter().any(|operand| operand.uses(variable)),
        }
    }

    /// Evaluates the term. A statement gives 1 or 0. An error is paired with its byte offset in the text.
    pub fn value(&self, variables: &[i128]) -> Result<i128, (usize, Fault)> {
        let (operator, at, operands) = match self {
            Self::Constant(constant) => return Ok(*constant),
            Self::Variable(variable) => return Ok(variables[*variable]),
            Self::Operation(operator, at, operands) => (operator, *at, operands),
        };
        let first = operands[0].value(variables)?;
        match operator.settles {
            Some((decisive, result)) if decisive == first => Ok(result),
            _ => (operator.apply)(first, operands[1].value(variables)?)
                .map_err(Fault::input)
                .and_then(|result| result.ok_or_else(too_large))
                .map_err(|fault| (at, fault)),
        }
    }
}
