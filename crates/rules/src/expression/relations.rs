//! Reads the statements that are more than one comparison: congruences, and membership of a set.

use super::parser::{COMPARISON, Kind, PRODUCT, Parser};
use super::{Operation, Term};
use alloc::vec::Vec;
use coppice_values::{Fault, Whole};

impl Parser<'_> {
    /// Reads the rest of `n ≡ 1 (mod 3)`, `n = 1 mod 3` or `n in {1, 2}`, if that is what follows `subject`.
    pub(super) fn relation(&mut self, subject: &Term) -> Result<Option<Term>, Fault> {
        let (at, start) = (self.here(), self.reader);
        let is_denied = self.eat("not") || self.eat("¬");
        let mut sign = |[plain, denied]: [&[&str]; 2]| {
            let is_struck = denied.iter().any(|sign| self.eat(sign));
            (is_struck || plain.iter().any(|sign| self.eat(sign))).then_some(is_struck != is_denied)
        };
        let (is_denied, statement) = if let Some(is_denied) = sign([&["in", "∈"], &["∉"]]) {
            (is_denied, self.membership(subject, at)?)
        } else if let Some(is_denied) = sign([&["≡"], &["≢"]]) {
            (is_denied, self.congruence(subject, at)?)
        } else if let Some(is_denied) =
            sign([&["==", "="], &["!=", "≠", "<>"]]).filter(|_| !is_denied && self.is_literal_residue_next())
        {
            (is_denied, self.congruence(subject, at)?)
        } else {
            self.reader = start;
            return Ok(None);
        };
        Ok(Some(if is_denied { self.apply(Operation::Equal, at, [Term::Constant(0), statement]) } else { statement }))
    }

    /// Whether all that is left of a comparison is a number and a modulus, as in `0 mod 3`.
    fn is_literal_residue_next(&self) -> bool {
        let mut ahead = self.clone();
        ahead.eat("-");
        ahead.here();
        Whole::read_literal(&mut ahead.reader, ahead.setting).is_some()
            && ahead.eat("mod")
            && ahead.is_last_operand_next()
    }

    /// Whether one operand follows, and then no more arithmetic.
    fn is_last_operand_next(&mut self) -> bool {
        // A modulus holds no comparison. Refusing one here keeps nested look-aheads from multiplying.
        self.is_in_modulus = true;
        self.operand(PRODUCT + 1, Kind::Number).is_ok() && self.operator().is_none_or(|next| next.level <= COMPARISON)
    }

    pub(super) fn is_bracketed_modulus_next(&self) -> bool {
        let mut ahead = self.clone();
        ahead.eat("(") && ahead.eat("mod")
    }

    fn congruence(&mut self, subject: &Term, at: usize) -> Result<Term, Fault> {
        let outer = core::mem::replace(&mut self.ends_at_mod, true);
        let residue = self.operand(COMPARISON + 1, Kind::Number)?;
        self.ends_at_mod = outer;
        let [a, b] = self.remainders([subject.clone(), residue], at)?;
        Ok(self.apply(Operation::Equal, at, [a, b]))
    }

    /// Reads `mod 3` or `(mod 3)`, and gives the remainders of the two sides.
    pub(super) fn remainders(&mut self, sides: [Term; 2], at: usize) -> Result<[Term; 2], Fault> {
        let is_bracketed = self.eat("(");
        self.expect("mod", "n ≡ 1 (mod 3)")?;
        let modulus = self.operand(COMPARISON + 1, Kind::Number)?;
        if is_bracketed {
            self.close(")")?;
        }
        self.count_copy(at, &modulus)?;
        Ok(sides.map(|side| self.apply(Operation::Remainder, at, [side, modulus.clone()])))
    }

    fn membership(&mut self, subject: &Term, at: usize) -> Result<Term, Fault> {
        let members = self.bracketed_list("n in {1, 3}")?;
        self.count_atoms(at, members.len() * subject.size() / 8)?;
        let tests = Vec::from_iter(
            members.into_iter().map(|member| self.apply(Operation::Equal, at, [subject.clone(), member])),
        );
        Ok(tests.into_iter().reduce(|a, b| self.apply(Operation::Or, at, [a, b])).unwrap_or(Term::Constant(0)))
    }
}
