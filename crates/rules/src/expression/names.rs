//! The names that an expression may use, and suggestions for one that is mistyped.

use super::{Kind, Operation, Term};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Names {
    /// One called `losing` is a statement. The others are numbers.
    pub variables: Vec<String>,
    pub constants: Vec<(String, i128)>,
    pub functions: Vec<Defined>,
    pub grundy: Grundy,
    /// The number of counts in `losing(x, y)`, if a claim may ask that.
    pub tabled_counts: Option<usize>,
}

/// A function that the rules define, as in `let f(t) = t / 2`.
#[derive(Clone, Debug)]
pub struct Defined {
    pub(crate) name: String,
    /// The variables of the body that stand for its arguments.
    pub(crate) arguments: Range<usize>,
    pub(crate) body: Term,
    pub(crate) kind: Kind,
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

/// Rules may give these names to their own counts.
pub(super) const NEWER_FUNCTIONS: [Function; 4] = [
    function("fib", Operation::Fibonacci, false),
    function("factorial", Operation::Factorial, false),
    function("bitxor", Operation::Xor, true),
    function("primeq", Operation::IsPrime, false),
];

impl Operation {
    /// The name of the function that does it, if one does.
    pub fn name(self) -> &'static str {
        FUNCTIONS
            .iter()
            .chain(&NEWER_FUNCTIONS)
            .find(|function| function.operation == self)
            .map_or("", |function| function.name)
    }
}

/// What to write in the place of a word or a sign from another language.
pub(crate) fn habit(typed: &str) -> Option<&'static str> {
    Some(match typed {
        "range" => "a range as in 1..n, which includes both its ends",
        "math" | "int" => "the function by itself, as in floor(n / 2)",
        "pow" | "power" => "a power as in 2^k",
        "quotient" => "a quotient as in n / 2, which rounds down",
        "evenq" | "oddq" | "even" | "odd" => "n mod 2 = 0 for an even number, or n mod 2 = 1 for an odd one",
        "fibonacci" => "fib(k)",
        "log" | "log2" => "floor_log2(n) or ceil_log2(n)",
        "&" => "bitand(a, b) for numbers, or “and” between statements",
        "|" => "bitor(a, b) for numbers, “or” between statements, or n mod d = 0 for “d divides n”",
        _ => return None,
    })
}

const KEYWORDS: [&str; 12] = ["in", "and", "or", "not", "iff", "implies", "xor", "mod", "if", "then", "else", "for"];

pub(super) fn is_keyword(word: &str) -> bool {
    KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
}

/// Whether the word has a meaning of its own, and so cannot name a count.
pub(crate) fn is_reserved(word: &str) -> bool {
    let mut others = FUNCTIONS.iter().map(|function| function.name).chain(["divisors", "grundy", "losing"]);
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
