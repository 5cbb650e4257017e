//! The position `nim 3,5 + hackenbush rl + l`, and the move `2:y1`.

use super::{GameSum, PartMove};
use crate::catalogue::{self, GAMES, Variant, read_game_name};
use alloc::format;
use alloc::vec::Vec;
use coppice_values::{Fault, Reader, Source};
use core::fmt;
use core::num::NonZeroUsize;
use core::str::FromStr;

/// What stands at the start of the text, or after a plus sign.
enum Next {
    Part(Variant),
    /// It belongs to the part before if that game has sums of its own, and otherwise lacks its game's name.
    Number,
    /// The name of a game that cannot be added.
    BadPart,
    /// Anything else belongs to the part before, since Hackenbush has plus signs of its own.
    SamePart,
}

fn read_next(reader: &mut Reader, rules: Option<&str>) -> Result<Next, Fault> {
    reader.skip_space();
    let (at, name) = (reader.at(), read_game_name(reader));
    Ok(match catalogue::find(name.split('/').next().unwrap_or(name)) {
        Ok(game) if game.is_summand() => {
            Next::Part(Variant::find(name, rules).map_err(|fault| reader.place(at, fault))?)
        }
        Ok(_) => Next::BadPart,
        Err(_) if name.is_empty() && reader.peek().is_some_and(|c| c.is_ascii_digit()) => Next::Number,
        Err(_) => Next::SamePart,
    })
}

fn unnamed(mut at: Reader) -> Fault {
    let names: Vec<_> = GAMES.iter().filter(|game| game.is_summand()).map(|game| game.name).collect();
    at.skip_space();
    at.fault_here(format!(
        "each part starts with its game, as in hackenbush rl + subdivvy 12; the games that add are {}",
        names.join(", ")
    ))
}

pub(super) fn read(text: &str, rules: Option<&str>) -> Result<GameSum, Fault> {
    let source = Source::new(text)?;
    let mut reader = source.reader();
    let beginning = reader;
    let Next::Part(mut game) = read_next(&mut reader, rules)? else { return Err(unnamed(beginning)) };
    let (mut parts, mut start) = (Vec::new(), reader.at());
    loop {
        reader.run(&|c| c != '+' && c != '{');
        if reader.eat("{") {
            reader.run(&|c| c != '}');
            continue;
        }
        let (end, has_plus, after_plus) = (reader.at(), reader.eat("+"), reader);
        let next = match has_plus.then(|| read_next(&mut reader, rules)).transpose()? {
            None => None,
            Some(Next::Part(next)) => Some(next),
            Some(Next::Number) if game.count_game().is_ok() || *game.game() == catalogue::VALUE => continue,
            Some(Next::Number | Next::BadPart) => return Err(unnamed(after_plus)),
            Some(Next::SamePart) => continue,
        };
        parts.push(game.read_as_written(&text[start..end]).map_err(|fault| fault.after(&text[..start]))?);
        let Some(next) = next else { return Ok(GameSum(parts)) };
        if parts.len() == GameSum::MAX_PARTS {
            return Err(reader.place(end, Fault::too_many("parts", GameSum::MAX_PARTS)));
        }
        (game, start) = (next, reader.at());
    }
}

impl fmt::Display for GameSum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(i, part)| write!(f, "{}{part}", if i == 0 { "" } else { " + " }))
    }
}

impl fmt::Display for PartMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.part + 1, self.name)
    }
}

impl FromStr for PartMove {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let read = || {
            let (part, name) = text.split_once(':')?;
            Some(Self { part: part.parse::<NonZeroUsize>().ok()?.get() - 1, name: name.parse().ok()? })
        };
        read().ok_or_else(|| Fault::input("a move in a sum is written as in 2:y1"))
    }
}
