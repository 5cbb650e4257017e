//! Reads the `for`s of a statement.

use super::read::Statement;
use super::rule::{Loop, MAX_LOOPS};
use crate::expression::{Kind, Operation, Parser, QUOTES, Term};
use alloc::format;
use coppice_values::Fault;

impl Statement<'_> {
    /// A `for` comes after the expressions that use its variable, so the variables are looked for first.
    pub fn declare_loop_variables(&mut self) -> Result<(), Fault> {
        let start = self.parser.reader;
        while self.parser.reader.peek().is_some_and(|c| !QUOTES.contains(c)) {
            let at = self.parser.here();
            match self.parser.word() {
                "" => drop(self.parser.reader.eat_if(&|c| !QUOTES.contains(c))),
                word if word.trim_start_matches(|c: char| c.is_ascii_digit()).eq_ignore_ascii_case("for") => {
                    if self.parser.names.variables.len() == self.book.width() + MAX_LOOPS {
                        return Err(self
                            .parser
                            .reader
                            .place(at, Fault::too_many("“for”s in one statement", MAX_LOOPS)));
                    }
                    let name = self.new_name("for k in 1..n")?;
                    self.parser.names.variables.push(name);
                }
                _ => {}
            }
        }
        self.parser.reader = start;
        Ok(())
    }

    fn is_word_next(&mut self, word: &str) -> bool {
        !self.parser.names.all().any(|taken| taken.eq_ignore_ascii_case(word)) && self.parser.eat(word)
    }

    fn argument(&mut self, function: &str, at: usize) -> Result<Term, Fault> {
        let mut terms = self.parser.bracketed_list(&format!("{function}(n)"))?;
        terms.pop().filter(|_| terms.is_empty()).ok_or_else(|| self.fault(at, format!("{function} takes one number")))
    }

    /// Reads `1, 3, 4`, `1..n` or `1, 2, ..., n`.
    fn list_or_range(&mut self, at: usize) -> Result<Loop, Fault> {
        let mut terms = self.parser.list()?;
        let has_comma = self.parser.eat(",");
        let is_literal = |parser: &Parser| parser.reader.typed_since(at).chars().all(|c| !c.is_alphabetic());
        if !["...", "..", "…"].iter().any(|dots| self.parser.eat(dots)) {
            return match &terms[..] {
                [Term::Apply(Operation::Subtract, _, ends)]
                    if is_literal(&self.parser)
                        && let [Term::Constant(first @ 1..), Term::Constant(last)] = **ends =>
                {
                    Err(self.fault(
                        at,
                        format!(
                            "this subtracts {last} from {first}; for the numbers between them, write {first}..{last}"
                        ),
                    ))
                }
                _ => Ok(Loop::List(terms)),
            };
        }
        let goes_by_ones = terms
            .windows(2)
            .all(|pair| pair[0].fixed().zip(pair[1].fixed()).is_some_and(|(a, b)| b.checked_sub(a) == Some(1)));
        if !goes_by_ones {
            return Err(
                self.fault(at, "a range goes up by ones; for other steps add a condition, as in 1..n if k mod 2 = 1")
            );
        }
        let _ = has_comma && self.parser.eat(",");
        let (first, last) = (terms.remove(0), self.parser.whole(Kind::Number)?);
        match (&first, &last) {
            (Term::Constant(first), Term::Constant(last)) if first > last && is_literal(&self.parser) => {
                Err(self.fault(at, format!("this range is empty, since a range goes upward; write {last}..{first}")))
            }
            _ => Ok(Loop::Range(first, last)),
        }
    }

    /// Reads what follows `for`. Its variable has that index. It may also give a condition on that variable.
    pub fn values_of_loop(&mut self, variable: usize) -> Result<(Loop, Option<Term>), Fault> {
        self.parser.word();
        if !self.parser.eat("∈") {
            self.parser.expect("in", "for k in 1..n")?;
        }
        let (at, mut condition) = (self.parser.here(), None);
        let values = if self.parser.eat("divisors") {
            Loop::Divisors(self.argument("divisors", at)?, self.origin + at)
        } else if self.is_word_next("digits") {
            Loop::Digits(self.argument("digits", at)?)
        } else if self.is_word_next("primes") {
            condition = Some(Term::Apply(
                Operation::IsPrime,
                self.origin + at,
                [Term::Variable(variable), Term::Constant(0)].into(),
            ));
            Loop::Range(Term::Constant(2), self.argument("primes", at)?)
        } else if let Some((_, closer)) =
            [("{", "}"), ("[", "]")].into_iter().find(|(opener, _)| self.parser.eat(opener))
        {
            let values = self.list_or_range(at)?;
            self.parser.close(closer)?;
            values
        } else {
            self.list_or_range(at)?
        };
        let names = &self.parser.names.variables;
        match (variable..names.len()).find(|&later| values.terms().iter().any(|term| term.uses(later))) {
            Some(later) => {
                Err(self.fault(at, format!("{} has no value yet, so this “for” cannot use it", names[later])))
            }
            None => Ok((values, condition)),
        }
    }
}
