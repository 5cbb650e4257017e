//! The shape of a line: an expression, a naming such as `G = {1|0}`, or a comparison such as `G < 1`.

use super::operands::{is_notation, read_word};
use Relation::{Confused, Equal, Greater, Less};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_games::catalogue;
use coppice_solver::Study;
use coppice_values::{Fault, Halt, Outcome, Reader, Source, Value};
use core::ops::Range;

/// How one game compares with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Less,
    Equal,
    Greater,
    /// Whoever starts wins their difference.
    Confused,
}

impl Relation {
    pub async fn between(a: Value, b: Value, study: &Study) -> Result<Self, Halt> {
        let order =
            study.persist(|known, meter| Ok((known.arena.at_most(b, a, meter)?, known.arena.at_most(a, b, meter)?)));
        Ok(match order.await? {
            (true, true) => Equal,
            (true, false) => Greater,
            (false, true) => Less,
            (false, false) => Confused,
        })
    }

    /// Who wins the first game minus the second.
    pub fn outcome(self) -> Outcome {
        Outcome::from_order(matches!(self, Equal | Greater), matches!(self, Equal | Less))
    }
}

/// What each sign claims, the longer signs first. A question mark claims nothing.
const SIGNS: &[(&str, Option<&[Relation]>)] = &[
    ("<= =< ≤", Some(&[Less, Equal])),
    (">= => ≥", Some(&[Greater, Equal])),
    ("<| ⧏", Some(&[Less, Confused])),
    ("|> ⧐", Some(&[Greater, Confused])),
    ("|| <> ≹", Some(&[Confused])),
    ("!= ≠", Some(&[Less, Greater, Confused])),
    ("== =", Some(&[Equal])),
    ("<", Some(&[Less])),
    (">", Some(&[Greater])),
    ("?", None),
];

pub(super) struct Statement {
    pub name: Option<String>,
    /// The bytes of the expression, and of the one that it is compared with.
    pub sides: (Range<usize>, Option<Range<usize>>),
    pub claim: Option<&'static [Relation]>,
}

fn change_of_depth(c: char) -> isize {
    isize::from("([{".contains(c)) - isize::from(")]}".contains(c))
}

/// The bytes of each line that is not blank. A semicolon outside all brackets also ends a line, unless a Hackenbush
/// label follows it.
pub fn split_lines(text: &str) -> Vec<Range<usize>> {
    let (mut lines, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, c) in text.char_indices().chain([(text.len(), '\n')]) {
        depth += change_of_depth(c);
        if "\n\r".contains(c) || (c == ';' && depth <= 0 && !text[at + 1..].trim_start().starts_with(':')) {
            lines.extend(Some(start..at).filter(|line| !coppice_values::plain_word(&text[line.clone()]).is_empty()));
            (start, depth) = (at + 1, 0);
        }
    }
    lines
}

/// Reads `G :=` or `let G =`, or `G =` if G has no value yet.
fn read_naming(reader: &mut Reader, is_named: &dyn Fn(&str) -> bool) -> Option<(usize, String)> {
    reader.skip_space();
    let has_let = reader
        .attempt(|ahead| read_word(ahead).filter(|word| word.eq_ignore_ascii_case("let") && ahead.skip_space()))
        .is_some();
    let (at, name) = (reader.at(), read_word(reader)?);
    reader.skip_space();
    let is_naming = reader.eat(":") || has_let || !(is_named(name) || is_notation(name));
    (is_naming && reader.eat("=") && !reader.eat("=<>")).then(|| (at, name.into()))
}

/// Passes over the `<2>` of `^<2>`, which holds no comparison.
fn skip_power(reader: &mut Reader) {
    reader.attempt(|ahead| (ahead.eat("<") && ahead.digits().is_some() && ahead.eat(">")).then_some(()));
}

impl Statement {
    pub fn read(line: &str, is_named: &dyn Fn(&str) -> bool) -> Result<Self, Fault> {
        let source = Source::with_latex(line)?;
        let mut reader = source.reader();
        let naming = reader.attempt(|ahead| read_naming(ahead, is_named));
        if let Some((at, name)) = naming.as_ref().filter(|(_, name)| is_notation(name) || catalogue::find(name).is_ok())
        {
            return Err(reader.fault(*at, format!("“{name}” already has a meaning, so choose another name")));
        }
        let start = if naming.is_some() { reader.at() } else { 0 };
        let mut statement = Self { name: naming.map(|(_, name)| name), sides: (start..line.len(), None), claim: None };
        let mut depth = 0;
        while let Some(c) = reader.peek() {
            let at = reader.at();
            let mut signs = SIGNS.iter().filter(|_| depth == 0);
            let Some(&(_, claim)) = signs.find(|(signs, _)| signs.split(' ').any(|sign| reader.take(sign).is_some()))
            else {
                depth += change_of_depth(c);
                reader.next_char();
                skip_power(&mut reader);
                continue;
            };
            if statement.name.is_some() || statement.sides.1.is_some() {
                return Err(
                    reader.fault(at, "a line can name one value, or compare two; put this on a line of its own")
                );
            }
            (statement.sides, statement.claim) = ((0..at, Some(reader.at()..line.len())), claim);
        }
        Ok(statement)
    }
}
