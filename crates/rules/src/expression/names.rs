//! The names that an expression may use, and suggestions for one that is mistyped.

use super::Operation;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

#[derive(Clone, Debug, Default)]
pub struct Names {
    /// One called `losing` is a statement. The others are numbers.
    pub variables: Vec<String>,
    pub constants: Vec<(String, i128)>,
    pub grundy: Grundy,
}

/// What the word `grundy` means, besides any variable of that name.
#[derive(Clone, Copy, Debug, Default)]
pub enum Grundy {
    #[default]
    Unknown,
    /// A function of this many counts.
    Function(usize),
    /// It is a mistake, for this reason.
    Refused(&'static str),
}

impl Names {
    pub fn of(variables: &[&str]) -> Self {
        Self { variables: variables.iter().map(|&name| name.into()).collect(), ..Self::default() }
    }

    /// The variables, and then the constants.
    pub(crate) fn all(&self) -> impl Iterator<Item = &str> {
        self.variables.iter().chain(self.constants.iter().map(|(name, _)| name)).map(String::as_str)
    }
}

pub(super) struct Function {
    pub name: &'static str,
    pub operation: Operation,
    pub takes_several: bool,
}

const fn function(name: &'static str, operation: Operation, takes_several: bool) -> Function {
    Function { name, operation, takes_several }
}

pub(super) const FUNCTIONS: [Function; 11] = [
    function("abs", Operation::Abs, false),
    function("min", Operation::Min, true),
    function("max", Operation::Max, true),
    function("gcd", Operation::Gcd, true),
    function("isprime", Operation::IsPrime, false),
    function("isqrt", Operation::Isqrt, false),
    function("popcount", Operation::Popcount, false),
    function("floor_log2", Operation::FloorLog2, false),
    function("ceil_log2", Operation::CeilLog2, false),
    function("bitand", Operation::BitAnd, true),
    function("bitor", Operation::BitOr, true),
];

const KEYWORDS: [&str; 11] = ["and", "or", "not", "iff", "implies", "xor", "mod", "if", "then", "else", "for"];

pub(super) fn is_keyword(word: &str) -> bool {
    KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
}

/// Whether the word has a meaning of its own, and so cannot name a count.
pub(crate) fn is_reserved(word: &str) -> bool {
    let mut others = FUNCTIONS.iter().map(|function| function.name).chain(["in", "divisors", "grundy", "losing"]);
    is_keyword(word) || others.any(|own| own.eq_ignore_ascii_case(word))
}

/// The fewest letters to add, drop or change to make one word into the other (Levenshtein).
fn distance(typed: &str, known: &str) -> usize {
    let mut row: Vec<_> = (0..=known.len()).collect();
    for (done, letter) in typed.bytes().enumerate() {
        let mut diagonal = core::mem::replace(&mut row[0], done + 1);
        for (index, wanted) in known.bytes().enumerate() {
            let changed = diagonal + usize::from(!letter.eq_ignore_ascii_case(&wanted));
            diagonal = row[index + 1];
            row[index + 1] = changed.min(diagonal + 1).min(row[index] + 1);
        }
    }
    row[known.len()]
}

/// Says that a word is not known. It suggests a close word from `listed` or `others`, or else gives the list.
pub(crate) fn unknown(word: &str, listed: &[&str], others: &[&str]) -> String {
    const MAX_QUOTED: usize = 30;
    let word = word.get(..MAX_QUOTED).unwrap_or(word);
    let distances = listed.iter().chain(others).map(|known| (distance(word, known), known));
    let close = distances.filter(|&(distance, _)| distance <= (word.len() / 2).min(2)).min();
    match (close, listed) {
        (Some((_, known)), _) | (None, [known]) => format!("“{word}” is not known here; perhaps you meant {known}"),
        (None, []) => format!("“{word}” is not known here"),
        (None, _) => format!("“{word}” is not known here; you can use {}", listed.join(", ")),
    }
}
