//! Sign sequences of ordinal length: two-colour stalks, and so paths down the tree of numbers.

mod expansion;
mod ordinal;
mod stretch;

pub use ordinal::Ordinal;
pub use stretch::Stretch;

use alloc::vec::Vec;
use coppice_values::{Fault, Player};
use core::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// Edges of one colour.
    Run(Player, Ordinal),
    /// ω copies of a sequence that has both colours.
    Repeat(Signs),
}

/// Neighbouring runs differ in colour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signs(Vec<Item>);

impl Item {
    pub fn length(&self) -> Ordinal {
        match self {
            Self::Run(_, length) => length.clone(),
            Self::Repeat(body) => body.length().forever(),
        }
    }
}

impl Signs {
    /// The most runs in a sequence.
    pub const MAX_RUNS: usize = 20_000;

    pub fn items(&self) -> &[Item] {
        &self.0
    }

    /// The number of runs as it is written.
    pub fn runs(&self) -> usize {
        self.0.iter().map(|item| if let Item::Repeat(body) = item { body.runs() } else { 1 }).sum()
    }

    pub fn too_long() -> Fault {
        Fault::too_many("changes of colour in an infinite position or a stalk", Self::MAX_RUNS)
    }

    pub fn push(&mut self, item: Item) {
        match (self.0.last_mut(), item) {
            (_, Item::Run(_, length)) if length.is_zero() => {}
            (Some(Item::Run(last, so_far)), Item::Run(owner, length)) if *last == owner => {
                *so_far = so_far.then(&length)
            }
            (_, item) => self.0.push(item),
        }
    }

    pub fn append(&mut self, other: &Self) {
        other.0.iter().cloned().for_each(|item| self.push(item));
    }

    pub fn with(&self, item: Item) -> Self {
        let mut longer = self.clone();
        longer.push(item);
        longer
    }

    /// Adds that many copies of a sequence. Only a run can be repeated more than ω times.
    pub fn append_copies(&mut self, body: &Self, copies: &Ordinal) -> Result<(), Fault> {
        let (limit, finite) = copies.split_finite();
        match &body.0[..] {
            [] => {}
            [Item::Run(owner, length)] => {
                let all = limit.in_blocks(&length.degree()).then(&length.repeated(finite));
                if all.0.iter().any(|&(_, count)| count > Ordinal::MAX_COUNT) {
                    return Err(Fault::limit("this count is above the limit of 10^12"));
                }
                self.push(Item::Run(*owner, all));
            }
            _ if *copies == Ordinal::omega() => self.push(Item::Repeat(body.clone())),
            _ if !limit.is_zero() => {
                return Err(Fault::limit("a group of two colours may be repeated a whole number of times, or w times"));
            }
            _ if finite.saturating_mul(body.runs() as u64).saturating_add(self.runs() as u64)
                > Self::MAX_RUNS as u64 =>
            {
                return Err(Self::too_long());
            }
            _ => (0..finite).for_each(|_| self.append(body)),
        }
        Ok(())
    }

    /// The number's birthday.
    pub fn length(&self) -> Ordinal {
        self.0.iter().fold(Ordinal::default(), |length, item| length.then(&item.length()))
    }

    /// The first `kept` signs, and the one after them. `None` if there is no such sign, or it lies
    /// too many repeats along.
    pub fn split(&self, kept: &Ordinal) -> Option<(Self, Player)> {
        let (mut beginning, mut left) = (Self::default(), kept.clone());
        for item in &self.0 {
            let length = item.length();
            if left >= length {
                left = left.after(&length);
                beginning.push(item.clone());
                continue;
            }
            let body = match item {
                Item::Run(owner, _) => return Some((beginning.with(Item::Run(*owner, left)), *owner)),
                Item::Repeat(body) => body,
            };
            let period = body.length();
            let most = left.blocks(&period.degree()).0.as_finite()? / period.0.first()?.1;
            let copies = if period.repeated(most) > left { most - 1 } else { most };
            beginning.append_copies(body, &copies.into()).ok()?;
            let (last, next) = body.split(&left.after(&period.repeated(copies)))?;
            beginning.append(&last);
            return Some((beginning, next));
        }
        None
    }

    /// The place of the player's last sign or, where she has no last, the n-th of a sequence of
    /// her signs that comes as late as any.
    pub fn late_sign(&self, player: Player, n: u64) -> Option<Ordinal> {
        let (index, within) = self.0.iter().enumerate().rev().find_map(|(index, item)| match item {
            Item::Run(owner, length) => (*owner == player).then(|| (index, length.approach(n))),
            Item::Repeat(body) => Some((index, body.length().repeated(n).then(&body.late_sign(player, 0)?))),
        })?;
        Some(self.0[..index].iter().fold(Ordinal::default(), |before, item| before.then(&item.length())).then(&within))
    }
}

impl fmt::Display for Signs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|item| match item {
            Item::Repeat(body) => write!(f, "[{body}]^w"),
            Item::Run(owner, length) => match (owner.of(["l", "r"]), length.as_finite()) {
                (letter, Some(few @ ..4)) => f.write_str(&letter.repeat(few as usize)),
                (letter, _) => write!(f, "{letter}^{}", length.as_count()),
            },
        })
    }
}
