//! The columns that an author asks of a table: `x, y, y - x, grundy`.

use super::Family;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_rules::Counts;
use coppice_rules::expression::Term;
use coppice_values::Fault;

#[derive(Clone, Debug, PartialEq)]
pub enum Column {
    Outcome,
    Value,
    /// An expression in the counts and then `grundy`.
    Number(Term),
}

impl Column {
    /// The number in a column of numbers, if it has one there.
    pub fn number(&self, counts: &Counts, width: usize, grundy: Option<u64>) -> Option<i128> {
        let Self::Number(term) = self else { return None };
        term.value(&Vec::from_iter(counts[..width].iter().copied().chain(grundy).map(i128::from))).ok()
    }
}

impl Family {
    /// Each column, with its heading as it was typed.
    pub fn columns(&self, text: &str) -> Result<Vec<(String, Column)>, Fault> {
        let mut names = self.rules().vocabulary();
        names.variables.extend(self.has_grundy().then(|| "grundy".into()));
        let first_word = names.variables.len();
        names.variables.extend(["outcome", "value"].map(String::from));
        let column = |(heading, term): (String, Term)| match term {
            Term::Variable(word) if word == first_word => Ok((heading, Column::Outcome)),
            Term::Variable(word) if word > first_word => Ok((heading, Column::Value)),
            _ if term.uses(first_word) || term.uses(first_word + 1) => Err(Fault::input(format!(
                "in “{heading}”, outcome and value are no numbers, so each needs a column to itself"
            ))),
            _ => Ok((heading, Column::Number(term))),
        };
        Term::read_list(text, &names)?.into_iter().map(column).collect()
    }
}
