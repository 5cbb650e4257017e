//! The terms of an expression that are not in the notation of values: names, and positions such as `nim 3,5`.

use super::Worksheet;
use alloc::format;
use alloc::vec::Vec;
use coppice_games::catalogue::{self, Position, Shape, Variant, read_game_name};
use coppice_values::{Fault, Reader, Source, Value, is_minus};

/// The most places at which the end of a position is looked for.
const MAX_ENDS: usize = 100;

pub(super) enum Operand {
    Named(Value),
    Position(Position),
}

/// Reads what could be a name: a letter, and then letters and digits.
pub(super) fn read_word<'t>(reader: &mut Reader<'t>) -> Option<&'t str> {
    reader.peek().filter(char::is_ascii_alphabetic)?;
    Some(reader.run(&|c| c.is_ascii_alphanumeric()))
}

/// Whether the word is part of the notation of values, as `vv`, `v3` and `Tiny2` are.
pub(super) fn is_notation(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit()).to_ascii_lowercase();
    ["", "tiny", "miny"].contains(&letters.trim_start_matches('v'))
}

/// `text` is what the reader's places point into.
pub(super) fn read_operand(sheet: &Worksheet, text: &str, reader: &mut Reader) -> Result<Option<Operand>, Fault> {
    let (at, mut after_name, mut after_word) = (reader.at(), *reader, *reader);
    let Some(word) = read_word(&mut after_word).filter(|word| !is_notation(word)) else { return Ok(None) };
    if let Some(value) = sheet.named(word) {
        *reader = after_word;
        return Ok(Some(Operand::Named(value)));
    }
    let name = read_game_name(&mut after_name);
    if catalogue::find(name.split('/').next().unwrap_or(name)).is_err() {
        let advice =
            format!("name a value first, as in {word:.20} = {{1|0}}, or start a position with its game, as in nim 3,5");
        return Err(reader.fault(at, format!("“{word:.20}” has no value; {advice}")));
    }
    let game = Variant::find(name, sheet.typed_rules.as_deref()).map_err(|fault| reader.place(at, fault))?;
    let start = after_name.at();
    let is_in_braces = text[..at].matches('{').count() > text[..at].matches('}').count();
    let end = end_of_argument(text, start).unwrap_or(text.len());
    let (position, length) =
        longest_position(&game, &text[start..end], is_in_braces).map_err(|fault| fault.after(&text[..start]))?;
    if !game.game().has_values() || matches!(position.shape(), Shape::Infinite(_)) {
        return Err(reader.fault(at, "this position is not a finite game with a value"));
    }
    while reader.at() < start + length && reader.next_char().is_some() {}
    Ok(Some(Operand::Position(position)))
}

/// If that byte is in the first argument of `cool` or `heat`, the comma that ends it. A position may have commas of its
/// own, so it is the last.
fn end_of_argument(text: &str, at: usize) -> Option<usize> {
    let mut depth = 0;
    let mut is_outside = |c: char, inward: &str, outward: &str| {
        depth += i32::from(inward.contains(c)) - i32::from(outward.contains(c));
        (depth < 0).then(|| depth = 0).is_some()
    };
    let opener = text[..at].rfind(|c| is_outside(c, ")}", "({"))?;
    let function = text[..opener].trim_end().to_ascii_lowercase();
    let closer = at + text[at..].find(|c| is_outside(c, "({", ")}"))?;
    let comma = text[at..closer].rfind(',')?;
    (function.ends_with("cool") || function.ends_with("heat")).then_some(at + comma)
}

/// Many games have signs of their own, so a position takes as much of the text as it can read. The mistake that is
/// reported is that of the shortest.
fn longest_position(game: &Variant, text: &str, is_in_braces: bool) -> Result<(Position, usize), Fault> {
    let ends = possible_ends(text, is_in_braces)?;
    let read = |&end: &usize| game.read(&text[..end]).map(|position| (position, end));
    ends.iter().rev().find_map(|end| read(end).ok()).map_or_else(|| read(&ends[0]), Ok)
}

/// The places outside all brackets where a sign follows, in order. There is always one.
fn possible_ends(text: &str, is_in_braces: bool) -> Result<Vec<usize>, Fault> {
    let source = Source::new(text)?;
    let (mut reader, mut ends, mut depth) = (source.reader(), Vec::new(), 0);
    reader.skip_space();
    while let (at, Some(c)) = (reader.at(), reader.next_char()) {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            ')' | '}' => return Ok([ends, [at].into()].concat()),
            '+' if is_lone_number(reader) => return Ok([ends, [at].into()].concat()),
            _ if "+±".contains(c) || is_minus(c) || (is_in_braces && ",|".contains(c)) => {
                ends.extend((ends.len() < MAX_ENDS).then_some(at));
            }
            _ => {}
        }
    }
    Ok([ends, [text.len()].into()].concat())
}

/// In `nim 3 + 1` the 1 is a number, and not another heap.
fn is_lone_number(mut reader: Reader) -> bool {
    reader.skip_space();
    reader.digits().is_some() && !reader.eat(",")
}
