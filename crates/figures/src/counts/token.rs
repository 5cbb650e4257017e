//! A token on a numbered track, or on a board. A ring marks each square that it can move to.

use super::{Place, Placed, Scheme, label, pieces};
use crate::{Ink, Label, Path, Point, Rect, Shape, Square, Underlay};
use alloc::string::ToString;
use alloc::vec::Vec;
use coppice_games::counts::{Costume, CountMove, CountPosition, Counts, counts_of};

/// A track goes on in rows of this length.
const ROW: u64 = 10;
const MAX_TRACK: u64 = 120;
const MAX_SIDE: u64 = 24;

pub(super) struct Squares {
    /// The number of counts that say where a token is: one for a track, two for a board.
    counts: usize,
    /// The largest value of each.
    largest: [u64; 2],
    /// The squares that are positions.
    tiles: Vec<Counts>,
}

impl Squares {
    pub fn new(start: &CountPosition, counts: usize, moves: &[CountMove]) -> Option<Self> {
        let limit = if counts == 1 { MAX_TRACK } else { MAX_SIDE };
        // A count may rise, so there is room for the first moves too.
        let reached = || {
            moves
                .iter()
                .flat_map(|chosen| chosen.leaves.iter())
                .filter(|part| part[..counts].iter().all(|&count| count < limit))
        };
        let largest = |axis: usize| start.parts().chain(reached()).map(|part| part[axis]).max().unwrap_or(0).max(3);
        let largest = [largest(0), if counts == 1 { 0 } else { largest(1) }];
        let board = largest.iter().all(|&most| most < limit).then_some(Self { counts, largest, tiles: Vec::new() })?;
        let rules = start.rules();
        Some(Self {
            tiles: board
                .all_squares()
                .filter(|square| rules.width() > counts || rules.has(square) == Ok(true))
                .collect(),
            ..board
        })
    }

    fn has(&self, part: &Counts) -> bool {
        (0..self.counts).all(|axis| part[axis] <= self.largest[axis])
    }

    fn centre(&self, part: &Counts) -> Point {
        match self.counts {
            1 => Point::new((part[0] % ROW) as f64, -1.12 * (part[0] / ROW) as f64),
            _ => Point::new(part[0] as f64, part[1] as f64),
        }
    }

    fn all_squares(&self) -> impl Iterator<Item = Counts> {
        let [columns, rows] = self.largest;
        (0..=rows).flat_map(move |row| (0..=columns).map(move |column| counts_of(&[column, row])))
    }

    /// It grows with the board, so that the numbers can be read when the whole is as wide as a phone.
    fn text_size(&self) -> f64 {
        let [columns, rows] = self.largest.map(|most| most as f64 + 2.2);
        (0.048 * columns).max(0.058 * rows).max(0.34)
    }

    fn axes(&self, names: &[alloc::string::String]) -> Vec<Label> {
        let size = self.text_size();
        let every = [1, 2, 5].into_iter().find(|&every| 1.5 * size <= every as f64).unwrap_or(5);
        let outside = -0.55 - 0.85 * size;
        let along = |axis: usize, distance: f64| {
            if axis == 0 { Point::new(distance, outside) } else { Point::new(outside, distance) }
        };
        let axis = |axis: usize| {
            let ticks =
                (0..=self.largest[axis]).step_by(every).map(move |count| label(along(axis, count as f64), count, size));
            let name: alloc::string::String = names[axis].chars().take(4).collect();
            ticks.chain([label(along(axis, self.largest[axis] as f64 + 0.5 + 1.2 * size), name, 1.25 * size)])
        };
        axis(0).chain(axis(1)).collect()
    }
}

impl Scheme for Squares {
    fn bounds(&self) -> Rect {
        let squares = Rect::around(self.all_squares().map(|square| self.centre(&square)));
        if self.counts == 1 {
            squares.padded(0.65, 0.65)
        } else {
            squares.padded(0.6 + 2.0 * self.text_size(), 0.6 + 1.8 * self.text_size())
        }
    }

    fn holds(&self, position: &CountPosition) -> bool {
        position.parts().all(|part| self.has(&part))
    }

    fn place(&self, now: &CountPosition, chosen: CountMove) -> Option<Place> {
        let (from, to) = (now.pieces().get(chosen.part)?.counts, chosen.leaves.first());
        let is_step = !chosen.leaves.is_split() && self.has(&to) && self.centre(&to) != self.centre(&from);
        is_step.then(|| Place::point(self.centre(&to), 0.48))
    }

    fn squares(&self) -> Vec<Square> {
        let square = |own: &Counts| Square {
            column: own[0] as usize,
            row: (self.counts == 2).then_some(own[1] as usize),
            centre: self.centre(own),
        };
        self.tiles.iter().map(square).collect()
    }

    fn backdrop(&self) -> Vec<Shape> {
        [self.squares().into_iter().map(Square::tile).fold(Path::default(), Path::and).fill(Ink::Soil)].into()
    }

    fn marks_invite(&self) -> bool {
        true
    }

    /// An arrow from the token.
    fn mark(&self, now: &CountPosition, chosen: CountMove) -> Option<Path> {
        let (from, tip) = (self.centre(&now.pieces().get(chosen.part)?.counts), self.place(now, chosen)?.anchor);
        if self.counts == 1 {
            return Some(Path::circle(tip, 0.4));
        }
        let back = (from - tip).unit() * 0.28;
        let head = Path::line([tip + back + back.left() * 0.6, tip, tip + back - back.left() * 0.6]);
        Some(Path::line([from - back * 1.9, tip]).and(head))
    }

    fn underlay(&self, now: &CountPosition, moves: &[Placed]) -> Underlay {
        let (rules, is_queen, mut shapes) = (now.rules(), now.game().costume() == Some(Costume::Queen), Vec::new());
        let radius = if self.counts == 1 { 0.37 } else { 0.2 };
        for Placed { place, ink, .. } in moves {
            let ring = Path::circle(place.anchor, radius);
            shapes.extend([
                ring.clone().fill(Ink::Paper),
                ring.stroke(if *ink == Ink::Neutral { Ink::Ground } else { *ink }, 0.055),
            ]);
        }
        if is_queen && now.parts().all(|part| part != Counts::default()) {
            shapes.push(pieces::home(Point::default()));
        }
        for at in now.parts().map(|part| self.centre(&part)) {
            let is_alone = now.parts().filter(|part| self.centre(part) == at).count() == 1;
            if is_queen && is_alone {
                shapes.extend(pieces::queen(at));
            } else {
                shapes.push(Path::circle(at, 0.41).fill(Ink::Text));
                shapes.extend((self.counts == 2).then(|| Path::circle(at, 0.3).stroke(Ink::Paper, 0.025)));
            }
        }
        let tokens_on = |square: &Counts| now.parts().filter(|part| self.centre(part) == self.centre(square)).count();
        let written = |square: &Counts| {
            let text = match (self.counts, tokens_on(square)) {
                (1, ..2) => square[0].to_string(),
                (_, ..2) => return None,
                (_, tokens) => alloc::format!("×{tokens}"),
            };
            Some(Label {
                ink: if tokens_on(square) > 0 { Ink::Paper } else { Ink::Text },
                ..label(self.centre(square), text, 0.42)
            })
        };
        let mut labels: Vec<_> = self.tiles.iter().filter_map(written).collect();
        if self.counts == 2 {
            labels.extend(self.axes(rules.names()));
        }
        Underlay { shapes, labels }
    }

    /// A ring where the token stood and, on a board, the way that it went.
    fn trace(&self, before: &CountPosition, chosen: CountMove) -> Path {
        let Some(piece) = before.pieces().get(chosen.part) else { return Path::default() };
        let (from, to) = (self.centre(&piece.counts), self.centre(&chosen.leaves.first()));
        let step = (to - from).unit() * 0.45;
        let way = if self.counts == 2 && from != to { Path::line([from + step, to - step]) } else { Path::default() };
        Path::circle(from, 0.4).and(way)
    }
}
