//! Reads expressions, by the precedence of their operators.

use super::names::{Names, habit, is_keyword};
use super::{Operation, Term, Undefined};
use alloc::format;
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Fault, Numeral, Reader, Setting, Whole};

pub(crate) const QUOTES: &str = "\"“”„";
/// This bounds the depth of an expression too, and so every recursion over it.
const MAX_ATOMS: usize = 200;

#[derive(Clone, Copy)]
pub(super) struct Operator {
    spellings: &'static [&'static str],
    /// The higher, the tighter it binds.
    pub level: u8,
    operation: Operation,
}

const NOT: u8 = 5;
pub(super) const COMPARISON: u8 = 6;
pub(super) const PRODUCT: u8 = 9;
const SIGN: u8 = 10;

const fn operator(spellings: &'static [&'static str], level: u8, operation: Operation) -> Operator {
    Operator { spellings, level, operation }
}

const TIMES: Operator = operator(&["*", "×", "·"], PRODUCT, Operation::Multiply);

/// An operator comes before any other whose spelling is a prefix of its own.
const OPERATORS: [Operator; 18] = [
    operator(&["iff", "<=>", "⇔", "⟺", "↔"], 1, Operation::Equal),
    operator(&["implies", "=>", "⇒", "⟹", "→"], 2, Operation::Implies),
    operator(&["or", "∨", "||"], 3, Operation::Or),
    operator(&["and", "∧", "&&"], 4, Operation::And),
    operator(&["==", "="], COMPARISON, Operation::Equal),
    operator(&["!=", "≠", "<>"], COMPARISON, Operation::Unequal),
    operator(&["<=", "≤"], COMPARISON, Operation::AtMost),
    operator(&[">=", "≥"], COMPARISON, Operation::AtLeast),
    operator(&["<"], COMPARISON, Operation::Less),
    operator(&[">"], COMPARISON, Operation::Greater),
    operator(&["xor", "⊕"], 7, Operation::Xor),
    operator(&["+"], 8, Operation::Add),
    operator(&["-"], 8, Operation::Subtract),
    operator(&["^", "**"], 11, Operation::Power),
    TIMES,
    operator(&["//"], PRODUCT, Operation::Divide),
    operator(&["/", "÷"], PRODUCT, Operation::Ratio),
    operator(&["mod", "%"], PRODUCT, Operation::Remainder),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Such as `n + 1`.
    Number,
    /// Such as `n > 1`.
    Statement,
}

pub(crate) struct Typed {
    pub term: Term,
    pub kind: Kind,
    /// Whether it is a number that was written in digits.
    is_literal: bool,
}

pub(super) fn typed(kind: Kind, term: Term) -> Result<Typed, Fault> {
    Ok(Typed { term, kind, is_literal: false })
}

#[derive(Clone)]
pub(crate) struct Parser<'t> {
    pub reader: Reader<'t>,
    pub names: Names,
    /// In a list, such as the arguments of a function, a comma ends a number.
    pub setting: Setting,
    /// The byte of the whole text at which the reader's own text begins.
    pub(super) origin: usize,
    atoms: usize,
    /// Inside `floor` or `ceil`, where `/` does not round.
    pub(super) is_exact: bool,
    /// On the right of a congruence, where `mod` is no operator.
    pub(super) ends_at_mod: bool,
    pub(super) is_in_modulus: bool,
}

impl<'t> Parser<'t> {
    pub fn new(reader: Reader<'t>, names: Names, origin: usize) -> Self {
        Self {
            reader,
            names,
            setting: Setting::Alone,
            origin,
            atoms: 0,
            is_exact: false,
            ends_at_mod: false,
            is_in_modulus: false,
        }
    }

    /// Skips any space, and gives the place of what follows.
    pub fn here(&mut self) -> usize {
        self.reader.skip_space();
        self.reader.at()
    }

    pub fn word(&mut self) -> &'t str {
        self.reader.skip_space();
        self.reader.run(&|c| c.is_ascii_alphanumeric() || c == '_')
    }

    fn next_word(&self) -> &'t str {
        let mut ahead = self.reader;
        ahead.run(&|c| c.is_ascii_alphanumeric() || c == '_')
    }

    /// Reads a word or a symbol, if it is next.
    pub fn eat(&mut self, spelling: &str) -> bool {
        self.reader.skip_space();
        if spelling.starts_with(|c: char| c.is_ascii_alphabetic()) {
            self.next_word().eq_ignore_ascii_case(spelling) && !self.word().is_empty()
        } else {
            self.reader.take(spelling).is_some()
        }
    }

    /// Reads a word or a symbol that has to be next. A refusal quotes the `example`.
    pub fn expect(&mut self, spelling: &str, example: &str) -> Result<(), Fault> {
        let is_next = self.eat(spelling);
        is_next
            .then_some(())
            .ok_or_else(|| self.reader.fault_here(format!("“{spelling}” is missing here, as in {example}")))
    }

    /// Reads an opening bracket, and gives the one that closes it. A refusal quotes the `example`.
    pub fn opener(&mut self, example: &str) -> Result<&'static str, Fault> {
        match [("[", "]"), ("{", "}")].into_iter().find(|(opener, _)| self.eat(opener)) {
            Some((_, closer)) => Ok(closer),
            None => self.expect("(", example).map(|()| ")"),
        }
    }

    pub fn close(&mut self, closer: &str) -> Result<(), Fault> {
        self.eat(closer)
            .then_some(())
            .ok_or_else(|| self.reader.fault_here(format!("a closing “{closer}” is missing here")))
    }

    /// Inside brackets `mod` is an operator again.
    pub(super) fn inside_brackets<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = core::mem::replace(&mut self.ends_at_mod, false);
        let inner = read(self);
        self.ends_at_mod = outer;
        inner
    }

    /// Refuses anything that is left of the text.
    pub fn end(&mut self) -> Result<(), Fault> {
        self.reader.skip_space();
        match (self.reader.peek(), self.next_word()) {
            (None, _) => Ok(()),
            (_, word) if is_keyword(word) => Err(self.reader.fault_here(format!("“{word}” is not expected here"))),
            (Some(c), _) => {
                let advice =
                    habit(c.encode_utf8(&mut [0; 4])).map(|advice| format!("; write {advice}")).unwrap_or_default();
                Err(self.reader.fault_here(format!("“{c}” is not expected here{advice}")))
            }
        }
    }

    /// Reads as long an expression as there is.
    pub fn whole(&mut self, kind: Kind) -> Result<Term, Fault> {
        let (at, typed) = (self.here(), self.expression(0)?);
        // A stray symbol is a likelier mistake than the wrong kind of expression.
        if typed.kind != kind && self.reader.peek().is_some_and(|c| !")]}⌋⌉,.…".contains(c) && !c.is_ascii_alphabetic())
        {
            self.end()?;
        }
        self.check(at, typed, kind)
    }

    /// Reads numbers with commas between them.
    pub fn list(&mut self) -> Result<Vec<Term>, Fault> {
        let outer = core::mem::replace(&mut self.setting, Setting::InList);
        let mut terms = vec![self.whole(Kind::Number)?];
        while !self.are_dots_next() && self.eat(",") {
            terms.push(self.whole(Kind::Number)?);
        }
        self.setting = outer;
        Ok(terms)
    }

    /// Whether a list goes on as in `1, ..., n`.
    fn are_dots_next(&self) -> bool {
        let mut ahead = self.clone();
        ahead.eat(",") && (ahead.eat("..") || ahead.eat("…"))
    }

    /// Reads a list in brackets. A refusal quotes the `example`.
    pub fn bracketed_list(&mut self, example: &str) -> Result<Vec<Term>, Fault> {
        let closer = self.opener(example)?;
        self.inside_brackets(Self::list).and_then(|terms| self.close(closer).map(|()| terms))
    }

    pub(super) fn check(&self, at: usize, Typed { term, kind, .. }: Typed, wanted: Kind) -> Result<Term, Fault> {
        let cause = match wanted {
            _ if kind == wanted => return Ok(term),
            Kind::Number => "this is a statement, where a number is needed",
            Kind::Statement => "this is a number, where a statement such as n > 1 is needed",
        };
        Err(self.reader.fault(at, cause))
    }

    pub(super) fn operand(&mut self, level: u8, kind: Kind) -> Result<Term, Fault> {
        let (at, typed) = (self.here(), self.expression(level)?);
        self.check(at, typed, kind)
    }

    pub(super) fn apply(&self, operation: Operation, at: usize, operands: [Term; 2]) -> Term {
        Term::Apply(operation, self.origin + at, operands.into())
    }

    /// Whether `copies of` or `as "…"` is next. Their words are not reserved.
    fn is_phrase_next(&self) -> bool {
        let mut ahead = self.clone();
        match ahead.word().to_ascii_lowercase().as_str() {
            "copies" => ahead.eat("of"),
            "as" => ahead.word().is_empty() && ahead.reader.eat(QUOTES),
            _ => false,
        }
    }

    /// Whether what comes next multiplies the number before it, as in `2n` and `n(n + 1)`.
    fn is_factor_next(&self) -> bool {
        let starts_factor = self.reader.peek().is_some_and(|c| "(⌊⌈φϕ√".contains(c) || c.is_ascii_alphabetic());
        starts_factor && !is_keyword(self.next_word()) && !self.is_bracketed_modulus_next() && !self.is_phrase_next()
    }

    /// Copies of copies would double in size at each depth, so a large one is counted.
    pub(super) fn count_copy(&mut self, at: usize, term: &Term) -> Result<(), Fault> {
        self.count_atoms(at, term.size() / (4 * MAX_ATOMS) * MAX_ATOMS)
    }

    pub(super) fn operator(&mut self) -> Option<Operator> {
        let found = OPERATORS.into_iter().find(|known| known.spellings.iter().any(|spelling| self.eat(spelling)));
        found.filter(|found| !self.ends_at_mod || found.operation != Operation::Remainder)
    }

    /// What `/` means between these two. Nobody writes `1/2` and means 0.
    fn quotient(&self, at: usize, top: &Typed, bottom: &Typed) -> Result<Operation, Fault> {
        match (&top.term, &bottom.term) {
            _ if self.is_exact => Ok(Operation::Ratio),
            (Term::Constant(a), Term::Constant(b @ 1..)) if top.is_literal && bottom.is_literal && a % b != 0 => {
                let cause = format!(
                    "{a}/{b} would be rounded down to {}; multiply first, as in {a} * n / {b}, or write floor(…) round the whole",
                    a / b
                );
                Err(self.reader.fault(at, cause))
            }
            _ => Ok(Operation::Divide),
        }
    }

    pub(super) fn count_atoms(&mut self, at: usize, atoms: usize) -> Result<(), Fault> {
        self.atoms += atoms;
        let refusal = || self.reader.place(at, Fault::too_many("numbers, names and brackets here", MAX_ATOMS));
        (self.atoms <= MAX_ATOMS).then_some(()).ok_or_else(refusal)
    }

    pub(crate) fn expression(&mut self, level: u8) -> Result<Typed, Fault> {
        let (start, first) = (self.here(), self.atom()?);
        let mut left = self.with_suffix(start, first)?;
        let mut last_compared: Option<Term> = None;
        let mut has_divided = false;
        loop {
            let (at, before) = (self.here(), self.reader);
            let may_relate = level <= COMPARISON && left.kind == Kind::Number && !self.is_in_modulus;
            if may_relate && let Some(statement) = self.relation(&left.term)? {
                left = typed(Kind::Statement, statement)?;
                continue;
            }
            let found = self.operator();
            let is_implied = self.reader.at() == at && left.kind == Kind::Number && self.is_factor_next();
            if is_implied && has_divided {
                return Err(self.reader.fault(at, "it is unclear what this divides by; write n/(2a) or (n/2)a"));
            }
            let found = found.or(is_implied.then_some(TIMES)).filter(|found| found.level >= level);
            let Some(Operator { level: own_level, mut operation, .. }) = found else {
                self.reader = before;
                return Ok(left);
            };
            has_divided = matches!(operation, Operation::Divide | Operation::Ratio | Operation::Remainder);
            let operands = if own_level < NOT { Kind::Statement } else { Kind::Number };
            let groups_from_right = matches!(operation, Operation::Implies | Operation::Power);
            let (right_at, right) = (self.here(), self.expression(own_level + u8::from(!groups_from_right))?);
            if operation == Operation::Ratio {
                operation = self.quotient(at, &left, &right)?;
            }
            let mut right = self.check(right_at, right, operands)?;
            if matches!(operation, Operation::Equal | Operation::Unequal)
                && left.kind == Kind::Number
                && self.is_bracketed_modulus_next()
            {
                [left.term, right] = self.remainders([left.term, right], at)?;
            }
            let compared = (own_level == COMPARISON).then(|| right.clone());
            let term = match core::mem::replace(&mut last_compared, compared).filter(|_| own_level == COMPARISON) {
                // A chain such as `0 <= n < 1` means `0 <= n and n < 1`.
                Some(middle) => {
                    self.count_copy(at, &middle)?;
                    self.apply(Operation::And, at, [left.term, self.apply(operation, at, [middle, right])])
                }
                None => self.apply(operation, at, [self.check(start, left, operands)?, right]),
            };
            left = typed(if own_level <= COMPARISON { Kind::Statement } else { Kind::Number }, term)?;
        }
    }

    /// Reads the exponent of `n²` or the mark of `n!`, if there is one.
    fn with_suffix(&mut self, start: usize, base: Typed) -> Result<Typed, Fault> {
        let at = self.reader.at();
        if self.reader.attempt(|ahead| (ahead.eat("!") && !ahead.eat("=")).then_some(())).is_some() {
            let base = self.check(start, base, Kind::Number)?;
            return typed(Kind::Number, self.apply(Operation::Factorial, at, [base, Term::Constant(0)]));
        }
        let (at, Some(digits)) = (self.reader.at(), self.reader.raised_digits()) else { return Ok(base) };
        let exponent = digits.parse().map_err(|_| self.reader.place(at, Undefined::Overflow.into()))?;
        let base = self.check(start, base, Kind::Number)?;
        typed(Kind::Number, self.apply(Operation::Power, at, [base, Term::Constant(exponent)]))
    }

    pub(super) fn atom(&mut self) -> Result<Typed, Fault> {
        let at = self.here();
        self.count_atoms(at, 1)?;
        if self.eat("not") || self.eat("¬") {
            let denied = self.operand(NOT, Kind::Statement)?;
            return typed(Kind::Statement, self.apply(Operation::Equal, at, [Term::Constant(0), denied]));
        }
        if self.eat("-") {
            let negated = self.operand(SIGN, Kind::Number)?;
            return typed(Kind::Number, self.apply(Operation::Subtract, at, [Term::Constant(0), negated]));
        }
        if self.eat("(") {
            return self
                .inside_brackets(|parser| parser.expression(0))
                .and_then(|inner| self.close(")").map(|()| inner));
        }
        if let Some((_, closer)) = [("⌊", "⌋"), ("⌈", "⌉")].into_iter().find(|(opener, _)| self.eat(opener)) {
            return self.rounded(closer == "⌉", closer, at);
        }
        if self.eat("√") {
            return self.root(at);
        }
        if self.eat("φ") || self.eat("ϕ") {
            return self.golden_ratio(at);
        }
        if Numeral::is_fraction_next(self.reader)
            && let Some(fraction) = Numeral::read(&mut self.reader, self.setting)?
        {
            let (top, bottom) = fraction.ratio();
            let (top, bottom) = (self.literal(at, top.try_into().ok())?, self.literal(at, bottom.try_into().ok())?);
            return typed(Kind::Number, self.apply(self.quotient(at, &top, &bottom)?, at, [top.term, bottom.term]));
        }
        if self.eat("if") {
            return self.choice();
        }
        if let Some(whole) = Whole::read_literal(&mut self.reader, self.setting) {
            return self.literal(at, whole.to_u128().and_then(|number| number.try_into().ok()));
        }
        self.name(at)
    }

    fn literal(&self, at: usize, number: Option<i128>) -> Result<Typed, Fault> {
        let number = number.ok_or_else(|| self.reader.place(at, Undefined::Overflow.into()))?;
        Ok(Typed { term: Term::Constant(number), kind: Kind::Number, is_literal: true })
    }

    /// Reads what follows `if`.
    fn choice(&mut self) -> Result<Typed, Fault> {
        const EXAMPLE: &str = "if n > 2 then 1 else 0";
        let condition = self.whole(Kind::Statement)?;
        self.expect("then", EXAMPLE)?;
        let Typed { term: first, kind, .. } = self.expression(0)?;
        self.expect("else", EXAMPLE)?;
        // A number ends at a comparison, so that the whole choice can be compared.
        let second = self.operand(if kind == Kind::Number { COMPARISON + 1 } else { 0 }, kind)?;
        typed(kind, Term::Choice([condition, first, second].into()))
    }
}
