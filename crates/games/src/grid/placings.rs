//! The moves on a board: where each pattern fits, and where an amazon can go and shoot.

use super::bits::Bits;
use super::board::{Board, Contents};
use super::{After, BoardRules, Cell, Pattern};
use coppice_values::Player;

/// A move, by the numbers of its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Placing {
    /// The pattern of that number, with `run` squares in its run. `step` leads from each of its squares to the next.
    Line {
        pattern: u8,
        first: u16,
        step: i16,
        run: u16,
    },
    Shot {
        from: u16,
        to: u16,
        arrow: u16,
    },
}

impl<const N: usize> Board<N> {
    /// The first squares of the lines that hold what a pattern with no run needs, whatever is beside them.
    #[inline]
    pub fn starts(contents: &Contents<N>, pattern: &Pattern, step: isize) -> Bits<N> {
        pattern
            .before
            .iter()
            .zip(0..)
            .fold(!Bits::EMPTY, |starts, (own, along)| starts & contents.holding(own.cells).moved(-along * step))
    }

    /// Gives `found` the first squares of the lines that a pattern fits, for each length of its run.
    #[inline]
    pub fn fit(&self, contents: &Contents<N>, pattern: &Pattern, step: isize, mut found: impl FnMut(Bits<N>, u16)) {
        let fitting = |place: usize, along: usize| {
            let (own, distance) = (pattern.before[place], -(along as isize) * step);
            let squares = contents.holding(own.cells).moved(distance);
            if own.or_edge { squares | !self.used().moved(distance) } else { squares }
        };
        let run = pattern.run();
        let mut starts =
            (0..run.unwrap_or(pattern.before.len())).fold(self.used(), |starts, place| starts & fitting(place, place));
        let Some(run) = run else { return found(starts, 0) };
        for length in 0.. {
            if starts == Bits::EMPTY {
                break;
            }
            found(
                (run + 1..pattern.before.len()).fold(starts, |own, place| own & fitting(place, place + length - 1)),
                length as u16,
            );
            starts = starts & fitting(run, run + length);
        }
    }

    /// The squares of a line that are on the board, in order.
    #[inline]
    pub fn line(
        &self,
        pattern: &Pattern,
        first: u16,
        step: i16,
        run: u16,
    ) -> impl DoubleEndedIterator<Item = usize> + use<N> {
        let index = move |along: usize| usize::from(first).wrapping_add_signed(along as isize * isize::from(step));
        let length = pattern.before.len() + usize::from(run) - usize::from(pattern.run().is_some());
        (0..length - usize::from(!self.used().has(index(length - 1)))).map(index)
    }

    /// The empty squares that a queen on that square can see.
    fn seen_from(&self, from: usize, empty: Bits<N>) -> Bits<N> {
        let (row, mut seen) = (self.stride() as isize, Bits::EMPTY);
        for step in [1, row - 1, row, row + 1].into_iter().flat_map(|step| [step, -step]) {
            let mut square = Bits::one(from).moved(step) & empty;
            while square != Bits::EMPTY {
                seen = seen | square;
                square = square.moved(step) & empty;
            }
        }
        seen
    }

    /// Gives `found` each of the player's moves.
    #[inline]
    pub fn placings(&self, rules: &BoardRules, player: Player, mut found: impl FnMut(Placing)) {
        let contents = self.contents();
        for (pattern, number) in rules.patterns.iter().zip(0..).filter(|(own, _)| own.player != Some(player.opponent()))
        {
            let near = pattern.neighbours.map(|own| (self.beside(contents.holding(own.cells)), own.is_needed));
            for step in pattern.directions.iter().map(|&direction| self.step(direction)) {
                self.fit(&contents, pattern, step, |starts, run| {
                    for first in starts.indices().map(|first| first as u16) {
                        let line = || self.line(pattern, first, step as i16, run);
                        if near.is_none_or(|(near, is_needed)| line().any(|index| near.has(index)) == is_needed) {
                            found(Placing::Line { pattern: number, first, step: step as i16, run });
                        }
                    }
                });
            }
        }
        let empty = contents.holding(Cell::Empty.into());
        for from in contents.holding(Cell::of(player).into()).indices().take_while(|_| rules.has_amazons) {
            for to in self.seen_from(from, empty).indices() {
                for arrow in self.seen_from(to, empty | Bits::one(from)).indices() {
                    found(Placing::Shot { from: from as u16, to: to as u16, arrow: arrow as u16 });
                }
            }
        }
    }

    /// How freely the player can move. It is about the number of moves, except that an amazon's shots are not counted.
    pub fn freedom(&self, rules: &BoardRules, player: Player) -> i32 {
        let (contents, mut count) = (self.contents(), 0);
        for pattern in rules.patterns.iter().filter(|own| own.player != Some(player.opponent())) {
            let allowed = pattern.neighbours.map_or(!Bits::EMPTY, |own| {
                let near = self.beside(contents.holding(own.cells));
                if own.is_needed { near } else { !near }
            });
            for &direction in &pattern.directions {
                self.fit(&contents, pattern, self.step(direction), |starts, _| count += (starts & allowed).count());
            }
        }
        for from in contents.holding(Cell::of(player).into()).indices().take_while(|_| rules.has_amazons) {
            count += self.seen_from(from, contents.holding(Cell::Empty.into())).count();
        }
        count as i32
    }

    #[inline]
    pub fn after(&self, rules: &BoardRules, placing: Placing) -> Self {
        let mut board = *self;
        match placing {
            Placing::Shot { from, to, arrow } => {
                board.set(to.into(), self.get(from.into()).unwrap_or(Cell::Empty));
                board.set(from.into(), Cell::Empty);
                board.set(arrow.into(), Cell::Blocked);
            }
            Placing::Line { pattern, first, step, run } => {
                let pattern = &rules.patterns[usize::from(pattern)];
                let length = |is_run: bool| if is_run { usize::from(run) } else { 1 };
                let mut squares = self.line(pattern, first, step, run);
                for &after in &pattern.after {
                    for (offset, index) in (0..length(pattern.is_run(after))).zip(squares.by_ref()) {
                        let cell = match after {
                            After::Put { cell, .. } => Some(cell),
                            After::Carried(place) => {
                                let skipped: usize = pattern.before[..place].iter().map(|own| length(own.is_run)).sum();
                                self.line(pattern, first, step, run)
                                    .nth(skipped + offset)
                                    .and_then(|source| self.get(source))
                            }
                        };
                        board.set(index, cell.unwrap_or(Cell::Empty));
                    }
                }
            }
        }
        board
    }
}
