//! The position `nim 3,5 + hackenbush rl + l`, and the move `2:y1`.

use super::{GameSum, PartMove};
use crate::catalogue::{self, GAMES, Game, read_game_name};
use alloc::format;
use alloc::vec::Vec;
use coppice_values::{Fault, Reader, Source};
use core::fmt;
use core::num::NonZeroUsize;
use core::str::FromStr;

/// What stands at the start of the text, or after a plus sign.
enum Next {
    Part(&'static Game),
    /// A number, or the name of a game that cannot be added. Either was meant as a part.
    BadPart,
    /// Anything else belongs to the part before, since Hackenbush has plus signs of its own.
    SamePart,
}

fn read_next(reader: &mut Reader) -> Next {
    match (read_game_name(reader), reader.peek()) {
        ("", Some('0'..='9')) => Next::BadPart,
        (word, _) => match catalogue::find(word) {
            Ok(game) if game.is_summand => Next::Part(game),
            Ok(_) => Next::BadPart,
            Err(_) => Next::SamePart,
        },
    }
}

fn unnamed(mut at: Reader) -> Fault {
    let names: Vec<_> = GAMES.iter().filter(|game| game.is_summand).map(|game| game.name).collect();
    at.skip_space();
    at.fault_here(format!(
        "each part starts with its game, as in hackenbush rl + subdivvy 12; the games that add are {}",
        names.join(", ")
    ))
}

pub(super) fn read(text: &str) -> Result<GameSum, Fault> {
    let source = Source::new(text)?;
    let mut reader = source.reader();
    let beginning = reader;
    let Next::Part(mut game) = read_next(&mut reader) else { return Err(unnamed(beginning)) };
    let (mut parts, mut start) = (Vec::new(), reader.at());
    loop {
        reader.run(&|c| c != '+' && c != '{');
        if reader.eat("{") {
            reader.run(&|c| c != '}');
            continue;
        }
        let (end, has_plus, after_plus) = (reader.at(), reader.eat("+"), reader);
        let next = match has_plus.then(|| read_next(&mut reader)) {
            None => None,
            Some(Next::Part(next)) => Some(next),
            Some(Next::BadPart) => return Err(unnamed(after_plus)),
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
