//! Reads expressions, by the precedence of their operators.

use super::names::{FUNCTIONS, Function, Grundy, Names, is_keyword, is_reserved, unknown};
use super::{Operation, Term, Undefined};
use alloc::format;
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Fault, Reader, Setting, Whole};

/// This bounds the depth of an expression too, and so every recursion over it.
const MAX_ATOMS: usize = 200;

#[derive(Clone, Copy)]
struct Operator {
    spellings: &'static [&'static str],
    /// The higher, the tighter it binds.
    level: u8,
    operation: Operation,
}

const NOT: u8 = 5;
const COMPARISON: u8 = 6;
const PRODUCT: u8 = 9;
const SIGN: u8 = 10;

const fn operator(spellings: &'static [&'static str], level: u8, operation: Operation) -> Operator {
    Operator { spellings, level, operation }
}

const TIMES: Operator = operator(&["*", "×", "·"], PRODUCT, Operation::Multiply);

/// An operator comes before any other whose spelling is a prefix of its own.
const OPERATORS: [Operator; 17] = [
    operator(&["iff", "<=>", "⇔", "⟺", "↔"], 1, Operation::Equal),
    operator(&["implies", "=>", "⇒", "⟹", "→"], 2, Operation::Implies),
    operator(&["or", "∨", "||"], 3, Operation::Or),
    operator(&["and", "∧", "&&"], 4, Operation::And),
    operator(&["==", "="], COMPARISON, Operation::Equal),
    operator(&["!=", "≠"], COMPARISON, Operation::Unequal),
    operator(&["<=", "≤"], COMPARISON, Operation::AtMost),
    operator(&[">=", "≥"], COMPARISON, Operation::AtLeast),
    operator(&["<"], COMPARISON, Operation::Less),
    operator(&[">"], COMPARISON, Operation::Greater),
    operator(&["xor", "⊕"], 7, Operation::Xor),
    operator(&["+"], 8, Operation::Add),
    operator(&["-"], 8, Operation::Subtract),
    operator(&["^", "**"], 11, Operation::Power),
    TIMES,
    operator(&["/", "÷"], PRODUCT, Operation::Divide),
    operator(&["mod", "%"], PRODUCT, Operation::Remainder),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Such as `n + 1`.
    Number,
    /// Such as `n > 1`.
    Statement,
}

struct Typed {
    term: Term,
    kind: Kind,
}

fn typed(kind: Kind, term: Term) -> Result<Typed, Fault> {
    Ok(Typed { term, kind })
}

#[derive(Clone)]
pub(crate) struct Parser<'t> {
    pub reader: Reader<'t>,
    pub names: Names,
    /// In a list, such as the arguments of a function, a comma ends a number.
    pub setting: Setting,
    /// The byte of the whole text at which the reader's own text begins.
    origin: usize,
    atoms: usize,
}

impl<'t> Parser<'t> {
    pub fn new(reader: Reader<'t>, names: Names, origin: usize) -> Self {
        Self { reader, names, setting: Setting::Alone, origin, atoms: 0 }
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

    fn close(&mut self) -> Result<(), Fault> {
        self.eat(")").then_some(()).ok_or_else(|| self.reader.fault_here("a closing “)” is missing here"))
    }

    /// Refuses anything that is left of the text.
    pub fn end(&mut self) -> Result<(), Fault> {
        self.reader.skip_space();
        match (self.reader.peek(), self.next_word()) {
            (None, _) => Ok(()),
            (_, word) if is_keyword(word) => Err(self.reader.fault_here(format!("“{word}” is not expected here"))),
            (Some(c), _) => Err(self.reader.fault_here(format!("“{c}” is not expected here"))),
        }
    }

    /// Reads as long an expression as there is.
    pub fn whole(&mut self, kind: Kind) -> Result<Term, Fault> {
        let (at, typed) = (self.here(), self.expression(0)?);
        // A stray symbol is a likelier mistake than the wrong kind of expression.
        if typed.kind != kind && self.reader.peek().is_some_and(|c| !"),.…".contains(c) && !c.is_ascii_alphabetic()) {
            self.end()?;
        }
        self.check(at, typed, kind)
    }

    /// Reads numbers with commas between them.
    pub fn list(&mut self) -> Result<Vec<Term>, Fault> {
        let outer = core::mem::replace(&mut self.setting, Setting::InList);
        let mut terms = vec![self.whole(Kind::Number)?];
        while self.eat(",") {
            terms.push(self.whole(Kind::Number)?);
        }
        self.setting = outer;
        Ok(terms)
    }

    /// Reads a list in brackets. A refusal quotes the `example`.
    pub fn bracketed_list(&mut self, example: &str) -> Result<Vec<Term>, Fault> {
        self.expect("(", example)?;
        self.list().and_then(|terms| self.close().map(|()| terms))
    }

    fn check(&self, at: usize, Typed { term, kind }: Typed, wanted: Kind) -> Result<Term, Fault> {
        let cause = match wanted {
            _ if kind == wanted => return Ok(term),
            Kind::Number => "this is a statement, where a number is needed",
            Kind::Statement => "this is a number, where a statement such as n > 1 is needed",
        };
        Err(self.reader.fault(at, cause))
    }

    fn operand(&mut self, level: u8, kind: Kind) -> Result<Term, Fault> {
        let (at, typed) = (self.here(), self.expression(level)?);
        self.check(at, typed, kind)
    }

    fn apply(&self, operation: Operation, at: usize, operands: [Term; 2]) -> Term {
        Term::Apply(operation, self.origin + at, operands.into())
    }

    /// Whether what comes next multiplies the number before it, as in `2n` and `n(n + 1)`.
    fn is_factor_next(&self) -> bool {
        self.reader.peek().is_some_and(|c| c == '(' || c.is_ascii_alphabetic()) && !is_keyword(self.next_word())
    }

    fn count_atoms(&mut self, at: usize, atoms: usize) -> Result<(), Fault> {
        self.atoms += atoms;
        let refusal = || self.reader.place(at, Fault::too_many("numbers, names and brackets here", MAX_ATOMS));
        (self.atoms <= MAX_ATOMS).then_some(()).ok_or_else(refusal)
    }

    fn expression(&mut self, level: u8) -> Result<Typed, Fault> {
        let (start, first) = (self.here(), self.atom()?);
        let mut left = self.with_raised_exponent(start, first)?;
        let mut last_compared: Option<Term> = None;
        let mut has_divided = false;
        loop {
            let (at, before) = (self.here(), self.reader);
            let found = OPERATORS.into_iter().find(|known| known.spellings.iter().any(|spelling| self.eat(spelling)));
            let is_implied = found.is_none() && left.kind == Kind::Number && self.is_factor_next();
            if is_implied && has_divided {
                return Err(self.reader.fault(at, "it is unclear what this divides by; write n/(2a) or (n/2)a"));
            }
            let found = found.or(is_implied.then_some(TIMES)).filter(|found| found.level >= level);
            let Some(Operator { level: own_level, operation, .. }) = found else {
                self.reader = before;
                return Ok(left);
            };
            has_divided = matches!(operation, Operation::Divide | Operation::Remainder);
            let operands = if own_level < NOT { Kind::Statement } else { Kind::Number };
            let groups_from_right = matches!(operation, Operation::Implies | Operation::Power);
            let right = self.operand(own_level + u8::from(!groups_from_right), operands)?;
            let compared = (own_level == COMPARISON).then(|| right.clone());
            let term = match core::mem::replace(&mut last_compared, compared).filter(|_| own_level == COMPARISON) {
                // A chain such as `0 <= n < 1` means `0 <= n and n < 1`.
                Some(middle) => {
                    // Chains inside chains would double in size at each depth, so a large copy is counted.
                    self.count_atoms(at, middle.size() / (4 * MAX_ATOMS) * MAX_ATOMS)?;
                    self.apply(Operation::And, at, [left.term, self.apply(operation, at, [middle, right])])
                }
                None => self.apply(operation, at, [self.check(start, left, operands)?, right]),
            };
            left = Typed { term, kind: if own_level <= COMPARISON { Kind::Statement } else { Kind::Number } };
        }
    }

    /// Reads the exponent of `n²`, if there is one.
    fn with_raised_exponent(&mut self, start: usize, base: Typed) -> Result<Typed, Fault> {
        let (at, Some(digits)) = (self.reader.at(), self.reader.raised_digits()) else { return Ok(base) };
        let exponent = digits.parse().map_err(|_| self.reader.place(at, Undefined::Overflow.into()))?;
        let base = self.check(start, base, Kind::Number)?;
        typed(Kind::Number, self.apply(Operation::Power, at, [base, Term::Constant(exponent)]))
    }

    fn atom(&mut self) -> Result<Typed, Fault> {
        let at = self.reader.at();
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
            return self.expression(0).and_then(|inner| self.close().map(|()| inner));
        }
        if self.eat("if") {
            return self.choice();
        }
        if let Some(whole) = Whole::read_literal(&mut self.reader, self.setting) {
            let number = whole.to_u128().and_then(|number| number.try_into().ok());
            let number = number.ok_or_else(|| self.reader.place(at, Undefined::Overflow.into()))?;
            return typed(Kind::Number, Term::Constant(number));
        }
        self.name(at)
    }

    /// Reads what follows `if`.
    fn choice(&mut self) -> Result<Typed, Fault> {
        const EXAMPLE: &str = "if n > 2 then 1 else 0";
        let condition = self.whole(Kind::Statement)?;
        self.expect("then", EXAMPLE)?;
        let Typed { term: first, kind } = self.expression(0)?;
        self.expect("else", EXAMPLE)?;
        // A number ends at a comparison, so that the whole choice can be compared.
        let second = self.operand(if kind == Kind::Number { COMPARISON + 1 } else { 0 }, kind)?;
        typed(kind, Term::Choice([condition, first, second].into()))
    }

    fn look_up(&self, name: &str) -> Option<Typed> {
        let index = self.names.all().position(|known| known.eq_ignore_ascii_case(name))?;
        let kind = if name.eq_ignore_ascii_case("losing") { Kind::Statement } else { Kind::Number };
        let constant = index.checked_sub(self.names.variables.len()).map(|index| self.names.constants[index].1);
        Some(Typed { term: constant.map_or(Term::Variable(index), Term::Constant), kind })
    }

    fn name(&mut self, at: usize) -> Result<Typed, Fault> {
        let (start, word) = (self.reader, self.word());
        if word.is_empty() || is_keyword(word) {
            return Err(self.reader.fault(at, "a number or a name is missing here"));
        }
        if let Some(function) = FUNCTIONS.iter().find(|function| function.name.eq_ignore_ascii_case(word)) {
            return self.call(function, at);
        }
        match self.names.grundy {
            _ if !word.eq_ignore_ascii_case("grundy") => {}
            Grundy::Refused(reason) => return Err(self.reader.fault(at, reason)),
            Grundy::Function(width) if self.clone().eat("(") => return self.grundy_of_counts(width, at),
            Grundy::Function(_) | Grundy::Unknown => {}
        }
        if let Some(known) = self.look_up(word) {
            return Ok(known);
        }
        // Names of one letter may run together, as in `ab`, and are then read one at a time.
        let is_run = !is_reserved(word) && (0..word.len()).all(|index| self.look_up(&word[index..=index]).is_some());
        if let Some(first) = self.look_up(&word[..1]).filter(|_| is_run) {
            self.reader = start;
            self.reader.next_char();
            return Ok(first);
        }
        let functions = FUNCTIONS.map(|function| function.name);
        let (is_call, names) = (self.eat("("), Vec::from_iter(self.names.all()));
        let cause = if is_call { unknown(word, &functions, &names) } else { unknown(word, &names, &functions) };
        Err(self.reader.fault(at, cause))
    }

    fn call(&mut self, &Function { name, operation, takes_several }: &Function, at: usize) -> Result<Typed, Fault> {
        let example = format!("{name}({})", if takes_several { "4, 6" } else { "4" });
        if !self.clone().eat("(") {
            let at = self.here();
            return Err(self.reader.fault(at, format!("{name} needs brackets, as in {example}")));
        }
        let mut arguments = self.bracketed_list(&example)?;
        if !takes_several {
            if arguments.len() > 1 {
                return Err(self.reader.fault(at, format!("{name} takes one number, as in {example}")));
            }
            arguments.push(Term::Constant(0));
        }
        let term = arguments.into_iter().reduce(|first, second| self.apply(operation, at, [first, second]));
        let kind = if operation == Operation::IsPrime { Kind::Statement } else { Kind::Number };
        typed(kind, term.unwrap_or(Term::Constant(0)))
    }

    fn grundy_of_counts(&mut self, width: usize, at: usize) -> Result<Typed, Fault> {
        let example = format!("grundy({})", self.names.variables[..width].join(", "));
        let counts = self.bracketed_list(&example)?;
        if counts.len() != width {
            return Err(self.reader.fault(at, format!("grundy takes one number for each count, as in {example}")));
        }
        typed(Kind::Number, Term::Grundy(self.origin + at, counts))
    }
}
