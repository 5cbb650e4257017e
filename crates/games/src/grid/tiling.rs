//! Bounds on the value of a board on which every move lays a straight tile, as in Domineering.
//!
//! A player's *safe* moves are tiles that fit side by side on squares which no tile of the opponent's can reach. Her *real*
//! moves are the most that she could make if left alone. She can keep to her safe moves, and the opponent runs out after
//! his real ones, so the value is at least the first number less the second (Breuker, Uiterwijk and van den Herik).
//! She also gets a share of any further tiles that fit: a tile of n squares spoils at most n of them, and then she lays one.

use super::bits::Bits;
use super::board::Board;
use super::{BoardRules, Cell};
use coppice_values::Player;

/// Whether the bounds hold under these rules.
pub(super) fn has_bounds(rules: &BoardRules) -> bool {
    rules.is_tiling() && rules.patterns.iter().all(|pattern| pattern.neighbours.is_none() && pattern.run().is_none())
}

/// A tile, by its length and the step from each of its squares to the next.
#[derive(Clone, Copy)]
struct Tile {
    length: usize,
    step: usize,
}

impl Tile {
    fn starts<const N: usize>(self, free: Bits<N>) -> Bits<N> {
        (1..self.length).fold(free, |starts, along| starts & free >> (along * self.step))
    }

    fn covered<const N: usize>(self, starts: Bits<N>) -> Bits<N> {
        (1..self.length).fold(starts, |squares, along| squares | starts << (along * self.step))
    }

    /// Lays as many as fit, and gives their number. In each line it is best to lay one as early as possible.
    fn pack<const N: usize>(self, free: &mut Bits<N>) -> i32 {
        let mut count = 0;
        loop {
            let starts = self.starts(*free);
            let earliest = starts & !(starts << self.step);
            if earliest == Bits::EMPTY {
                return count;
            }
            count += earliest.count() as i32;
            *free = *free & !self.covered(earliest);
        }
    }
}

impl<const N: usize> Board<N> {
    fn tiles(&self, rules: &BoardRules, player: Player) -> impl Iterator<Item = Tile> {
        let own = rules.patterns.iter().filter(move |pattern| pattern.player != Some(player.opponent()));
        own.flat_map(|pattern| {
            pattern
                .directions
                .iter()
                .map(|&direction| Tile { length: pattern.before.len(), step: self.step(direction).unsigned_abs() })
        })
    }

    /// Two whole numbers that the value lies between, the lower first.
    pub fn bounds(&self, rules: &BoardRules) -> [i32; 2] {
        let empty = self.contents().holding(Cell::Empty.into());
        Player::BOTH.map(|player| {
            let (mut safe, mut lead, mut longest) = (empty, 0, 0);
            for tile in self.tiles(rules, player.opponent()) {
                safe = safe & !tile.covered(tile.starts(empty));
                lead -= tile.pack(&mut { empty });
                longest = longest.max(tile.length as i32);
            }
            let unsafe_squares = empty & !safe;
            lead += self.tiles(rules, player).map(|tile| tile.pack(&mut safe)).sum::<i32>();
            let mut left_over = unsafe_squares | safe;
            lead += self.tiles(rules, player).map(|tile| tile.pack(&mut left_over)).sum::<i32>() / (longest + 1);
            player.of([lead, -lead])
        })
    }
}
