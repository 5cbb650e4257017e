//! `l^w`, `[lr]^w`, `l(l^(w^w+1);r^w) + r`, and the cut `1@w+3`.

use super::{Forest, Stalk};
use crate::{Mistake, is_infinite_count, read_name};
use alloc::format;
use alloc::vec::Vec;
use coppice_surreal::{Item, Ordinal, Signs};
use coppice_values::{Fault, Player, Reader, Source};
use core::fmt;
use core::str::FromStr;

const MAX_NESTING: usize = 12;

/// Whether a Hackenbush text has an infinite count in it, and so is a [`Forest`].
pub fn mentions_omega(text: &str) -> bool {
    let Ok(source) = Source::new(text) else { return false };
    let mut reader = source.reader();
    while let Some(next) = reader.next_char() {
        match next {
            ':' => _ = read_name(&mut reader),
            '^' if is_infinite_count(reader) => return true,
            _ => {}
        }
    }
    false
}

fn unsupported(reader: &Reader, at: usize) -> Fault {
    reader.place(at, Fault::limit("an infinite position is made of two-colour stalks, in finite trees and sums; it has no neutral edges, names, coordinates or branches inside a repeat"))
}

/// Reads an edge or a group, with its count, onto the end of `signs`.
fn read_item(reader: &mut Reader, signs: &mut Signs, depth: usize) -> Result<(), Fault> {
    let (at, mut body) = (reader.at(), Signs::default());
    match reader.next_char().map(|c| (c.to_ascii_lowercase(), c)) {
        Some(('l' | 'b', _)) => body.push(Item::Run(Player::Left, 1.into())),
        Some(('r', _)) => body.push(Item::Run(Player::Right, 1.into())),
        Some(('[', _)) if depth == MAX_NESTING => {
            return Err(reader.place(at, Fault::too_many("repeats inside each other", MAX_NESTING)));
        }
        Some(('[', _)) => loop {
            reader.skip_space();
            match reader.peek() {
                None => return Err(reader.fault(at, Mistake::Unclosed('['))),
                _ if reader.eat("]") => break,
                _ => read_item(reader, &mut body, depth + 1)?,
            }
        },
        Some(('e' | ':' | '@' | '~' | '(' | ';', _)) => return Err(unsupported(reader, at)),
        other => return Err(reader.fault(at, Mistake::of(other.map_or(' ', |(_, c)| c)))),
    }
    let mut ahead = *reader;
    ahead.skip_space();
    let count = if ahead.eat("^") {
        Ordinal::read_count(&mut ahead).inspect(|_| *reader = ahead)?
    } else {
        Ordinal::read_raised(reader)?.unwrap_or(1.into())
    };
    signs.append_copies(&body, &count).map_err(|fault| reader.place(at, fault))?;
    if signs.items().len() > Signs::MAX_RUNS { Err(reader.place(at, Signs::too_long())) } else { Ok(()) }
}

pub(super) fn read(text: &str) -> Result<Forest, Fault> {
    let source = Source::with_latex(text)?;
    let mut reader = source.reader();
    let (mut stalks, mut forks) = (Vec::<Stalk>::new(), Vec::new());
    let (mut growing, mut piece_starts) = (Stalk { parent: None, signs: Signs::default() }, true);
    loop {
        let before = reader.at();
        let spaced = reader.skip_space();
        let (at, next) = (reader.at(), reader.peek());
        if next.is_some() && !reader.eat("();+") {
            if spaced && forks.is_empty() && !piece_starts {
                return Err(reader.fault(before, Mistake::BareSpace));
            }
            read_item(&mut reader, &mut growing.signs, 0)?;
            piece_starts = false;
            continue;
        }
        if !growing.signs.items().is_empty() {
            stalks.push(Stalk { parent: growing.parent, signs: core::mem::take(&mut growing.signs) });
            growing.parent = Some(stalks.len() - 1);
            if stalks.len() > Forest::MAX_STALKS {
                return Err(reader.place(at, Fault::too_many("stalks in an infinite position", Forest::MAX_STALKS)));
            }
            if stalks.iter().map(|stalk| stalk.signs.runs()).sum::<usize>() > Signs::MAX_RUNS {
                return Err(reader.place(at, Signs::too_long()));
            }
        }
        match (next, forks.last().copied()) {
            (Some('('), _) => forks.push((at, growing.parent)),
            (Some(';'), Some((_, fork))) => growing.parent = fork,
            (Some(')'), Some(_)) => growing.parent = forks.pop().and_then(|(_, fork)| fork),
            (Some(';'), None) => {
                return Err(
                    reader.fault(at, "what follows does not reach the ground; to stand pieces side by side, write +")
                );
            }
            (Some('+'), Some(_)) => return Err(reader.fault(at, Mistake::PlusInBrackets)),
            (None, Some((opened, _))) => return Err(reader.fault(opened, Mistake::Unclosed('('))),
            (Some('+') | None, None) if piece_starts && (next.is_some() || !stalks.is_empty()) => {
                return Err(reader.fault(at, Mistake::MissingPiece));
            }
            (Some('+'), None) => (growing.parent, piece_starts) = (None, true),
            (None, None) => return Ok(Forest(stalks)),
            (Some(other), _) => return Err(reader.fault(at, Mistake::of(other))),
        }
    }
}

impl Forest {
    fn write_on(&self, parent: Option<usize>, f: &mut fmt::Formatter) -> fmt::Result {
        let standing = |(_, stalk): &(usize, &Stalk)| stalk.parent == parent && !stalk.signs.items().is_empty();
        let branches: Vec<_> = self.0.iter().enumerate().filter(standing).collect();
        let [open, between, close] = if parent.is_none() {
            ["", " + ", ""]
        } else if branches.len() > 1 {
            ["(", ";", ")"]
        } else {
            [""; 3]
        };
        for (n, (i, stalk)) in branches.into_iter().enumerate() {
            write!(f, "{}{}", if n == 0 { open } else { between }, stalk.signs)?;
            self.write_on(Some(i), f)?;
        }
        f.write_str(close)
    }
}

impl fmt::Display for Forest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_on(None, f)
    }
}

/// A cut, held as its own short text: the stalk, from 1, and the number of its edges that are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cut([u8; 128]);

impl Cut {
    /// `None` if the ordinal is too long to write.
    pub fn new(stalk: usize, kept: &Ordinal) -> Option<Self> {
        let (text, mut bytes) = (format!("{}@{kept}", stalk + 1), [0; 128]);
        bytes.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        Some(Self(bytes))
    }

    fn text(&self) -> &str {
        core::str::from_utf8(&self.0).unwrap_or("").trim_end_matches('\0')
    }

    /// The stalk, from 0, and the number of its edges that are kept.
    pub fn place(&self) -> Option<(usize, Ordinal)> {
        read_place(self.text())
    }
}

fn read_place(text: &str) -> Option<(usize, Ordinal)> {
    let (stalk, kept) = text.split_once('@')?;
    let mut reader = Reader::new(kept).ok()?;
    Some((
        stalk.parse::<usize>().ok()?.checked_sub(1)?,
        Ordinal::read(&mut reader).ok().filter(|_| reader.peek().is_none())?,
    ))
}

impl fmt::Display for Cut {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.text())
    }
}

impl FromStr for Cut {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        read_place(Source::with_latex(text)?.reader().run(&|_| true))
            .and_then(|(stalk, kept)| Self::new(stalk, &kept))
            .ok_or_else(|| Fault::input("a cut is written as in 1@w+3"))
    }
}
