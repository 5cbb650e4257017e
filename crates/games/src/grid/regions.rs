//! Cuts a board into regions, such that no move in one can ever affect another.
//!
//! A region is a group of *live* squares that touch, with any neighbours that its moves look at. All else is made void.
//! That is sound only if a void square acts as a real one that no move uses. So a board is left whole if a pattern looks
//! for the edge, or if both empty and blocked squares matter to the rules.

use super::bits::Bits;
use super::board::Board;
use super::{BoardRules, Cell, Cells, GridGame};

/// The kind of square that no move changes or looks at, if the rules allow a board to be cut up.
pub(super) fn inert_cell(rules: &BoardRules) -> Option<Cell> {
    let can_split = !rules.looks_for_edge() && (!rules.has_amazons || rules.patterns.is_empty());
    let is_inert = |&cell: &Cell| !rules.matched().has(cell) && !rules.looked_for().has(cell);
    [Cell::Empty, Cell::Blocked].into_iter().find(is_inert).filter(|_| can_split)
}

impl<const N: usize> Board<N> {
    /// The squares that some later move might cover.
    ///
    /// Each square starts with what it holds, and gains whatever a move could put there if all those possibilities
    /// held at once. That overcounts, so a square that is never reached in this way takes no part in any real move.
    fn live(&self, game: &GridGame) -> Bits<N> {
        let mut possible = self.contents();
        let mut live = Bits::EMPTY;
        loop {
            let known = possible;
            for pattern in &game.rules.patterns {
                // A neighbour that rules a move out does so for good, if no move changes such a square.
                let barring = pattern.neighbours.filter(|own| !own.is_needed && game.has_fixed_neighbours);
                let barred = barring.map_or(Bits::EMPTY, |own| self.beside(self.contents().holding(own.cells)));
                for step in pattern.directions.iter().map(|&direction| self.step(direction)) {
                    let has_run = pattern.run().is_some();
                    let starts = if has_run {
                        possible.holding(pattern.before[0].cells)
                    } else {
                        Self::starts(&possible, pattern, step)
                    };
                    let mut squares = starts & !barred;
                    if has_run {
                        // Any square from its start to the edge is taken to get anything that the move leaves.
                        squares = grown(squares, |squares| squares.moved(step) & self.used());
                    }
                    for &after in &pattern.after {
                        live = live | squares;
                        pattern
                            .leaves(after)
                            .iter()
                            .for_each(|cell| possible.0[cell as usize] = possible.0[cell as usize] | squares);
                        squares = if has_run { squares } else { squares.moved(step) };
                    }
                }
            }
            if game.matched.iter().all(|cell| possible.0[cell as usize] == known.0[cell as usize]) {
                return live;
            }
        }
    }

    /// It holds the first square of every move.
    fn first_squares(&self, game: &GridGame) -> Bits<N> {
        let (contents, mut squares) = (self.contents(), Bits::EMPTY);
        for pattern in &game.rules.patterns {
            for &direction in &pattern.directions {
                self.fit(&contents, pattern, self.step(direction), |starts, _| squares = squares | starts);
            }
        }
        squares
    }

    /// The squares of each region. A move covers squares that touch, so it lies in one.
    pub fn regions(self, game: &GridGame) -> impl Iterator<Item = Bits<N>> {
        let (contents, has_amazons) = (self.contents(), game.rules.has_amazons);
        // Each region grows through the open squares from a seed.
        let (open, mut seeds) = match game.inert {
            None => (self.used(), self.used()),
            Some(_) if has_amazons => {
                (contents.holding(game.matched), contents.holding([Cell::Left, Cell::Right].into_iter().collect()))
            }
            // Where gaps are never filled, it is enough to keep each group of pieces that has a move.
            Some(Cell::Empty) if game.looked_for == Cells::default() => {
                (contents.holding(game.matched), self.first_squares(game))
            }
            Some(_) => {
                let live = self.live(game);
                (live, live)
            }
        };
        let looked_at = contents.holding(game.looked_for);
        core::iter::from_fn(move || {
            let region = grown(Bits::one(seeds.lowest()?), |region| {
                let diagonals = [self.stride() - 1, self.stride() + 1].into_iter().filter(|_| has_amazons);
                let corners = diagonals.fold(Bits::EMPTY, |all, step| all | region << step | region >> step);
                (self.beside(region) | corners) & open
            });
            seeds = seeds & !region;
            Some(region | (self.beside(region) & looked_at))
        })
    }
}

/// Adds what `spread` gives, until it gives nothing new.
#[inline]
fn grown<const N: usize>(mut squares: Bits<N>, spread: impl Fn(Bits<N>) -> Bits<N>) -> Bits<N> {
    loop {
        let more = squares | spread(squares);
        if more == squares {
            return squares;
        }
        squares = more;
    }
}
