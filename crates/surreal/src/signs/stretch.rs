//! Divides a stalk into nested stretches, so that any edge can be reached by choosing a part a few times.

use super::{Item, Ordinal, Signs};
use coppice_values::Player;

/// Part of a stalk, after `start` edges.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub start: Ordinal,
    pub item: Item,
}

impl Signs {
    /// The stalk as single edges, long finite runs, and stretches that each end in a limit.
    pub fn stretches(&self) -> impl Iterator<Item = Stretch> {
        const MOST_APART: u64 = 12;
        let items = self.0.iter().flat_map(|item| match item {
            Item::Repeat(_) => alloc::vec![item.clone()],
            Item::Run(owner, length) => {
                let apart = |(exponent, count): &(Ordinal, u64)| {
                    let (each, copies) = if *count <= MOST_APART { (1, *count) } else { (*count, 1) };
                    core::iter::repeat_n(Item::Run(*owner, Ordinal::term(exponent.clone(), each)), copies as usize)
                };
                length.0.iter().flat_map(apart).collect()
            }
        });
        items.scan(Ordinal::default(), |start, item| {
            Some(Stretch { start: core::mem::replace(start, start.then(&item.length())), item })
        })
    }
}

impl Stretch {
    /// Its owner, if it is a single edge.
    pub fn as_edge(&self) -> Option<Player> {
        if let Item::Run(owner, length) = &self.item { (length.as_finite() == Some(1)).then_some(*owner) } else { None }
    }

    /// How many parts it has; `None` for ω.
    pub fn count(&self) -> Option<u64> {
        match &self.item {
            Item::Run(_, length) => {
                length.0.first().filter(|(exponent, count)| *count > 1 || exponent.is_zero()).map(|&(_, count)| count)
            }
            Item::Repeat(_) => None,
        }
    }

    /// Its part number `n`, from 0.
    pub fn part(&self, n: u64) -> Option<Self> {
        let (before, item) = match (&self.item, self.count()) {
            (_, Some(count)) if n >= count => return None,
            (Item::Run(owner, length), Some(_)) => {
                (Ordinal::term(length.degree(), n), Item::Run(*owner, Ordinal::term(length.degree(), 1)))
            }
            (Item::Run(owner, length), None) => {
                (length.approach(n), Item::Run(*owner, length.approach(n + 1).after(&length.approach(n))))
            }
            (Item::Repeat(body), _) => {
                let count = body.stretches().count() as u64;
                let part = body.stretches().nth((n % count) as usize)?;
                (body.length().repeated(n / count).then(&part.start), part.item)
            }
        };
        Some(Self { start: self.start.then(&before), item })
    }
}
