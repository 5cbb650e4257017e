//! Heaps as rows of counters. Pointing at a counter takes it, with all those after it.
//!
//! Where a move may split a heap, pointing at a counter takes just that one. Pointing between two counters splits
//! the heap there, and a numbered tab under the row takes that many.

use super::pieces::{RADIUS, counter, skittle};
use super::{Place, Placed, Scheme, label};
use crate::{Ink, Path, Piece, Point, Rect, Underlay};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use coppice_games::counts::{self, Costume, CountMove, CountPosition};
use core::ops::Range;

/// A long heap goes on in further lines of this length, unless it may be split.
const LINE: u64 = 10;
const MAX_UNBROKEN: u64 = 13;
const MAX_SPLITTABLE: u64 = 30;
const MAX_LINES: u64 = 14;
/// The most rows of tabs under a heap, and the distance between them.
const MAX_TABS: usize = 3;
const TAB_GAP: f64 = 0.62;

struct Row {
    /// The part that it shows or, in a game with one count, the home of the parts that it shows.
    owner: usize,
    count: usize,
    name: String,
    size: u64,
    top: f64,
}

pub(super) struct Heaps {
    rows: Vec<Row>,
    parts: usize,
    drawn: Vec<usize>,
    splits: bool,
    are_skittles: bool,
    line: u64,
    pitch: f64,
    /// The numbers of counters that have a row of tabs.
    tabs: Vec<u64>,
    bottom: f64,
}

impl Heaps {
    pub fn new(start: &CountPosition, drawn: Vec<usize>, moves: &[CountMove]) -> Option<Self> {
        let (rules, parts) = (start.rules(), start.pieces().len());
        let splits = rules.splits() && rules.width() == 1;
        let mut rows: Vec<Row> = Vec::new();
        for (index, piece) in start.pieces().iter().enumerate() {
            for &count in &drawn {
                let (owner, size) =
                    if splits { (piece.home, piece.offset[0] + piece.counts[0]) } else { (index, piece.counts[count]) };
                let name = match (rules.width(), parts) {
                    (1, _) => format!("Heap {}", rows.len() + 1),
                    (_, 1) => rules.names()[count].clone(),
                    _ => format!("{} of {}", rules.names()[count], index + 1),
                };
                match rows.iter_mut().find(|row| splits && row.owner == owner) {
                    Some(row) => row.size = row.size.max(size),
                    None => {
                        rows.push(Row { owner, count, name: if splits { String::new() } else { name }, size, top: 0.0 })
                    }
                }
            }
        }
        let longest = rows.iter().map(|row| row.size).max()?;
        let line = if splits || longest <= MAX_UNBROKEN { longest.max(3) } else { LINE };
        let lines = |row: &Row| row.size.div_ceil(line).max(1);
        if line > MAX_SPLITTABLE || rows.iter().fold(0u64, |total, row| total.saturating_add(lines(row))) > MAX_LINES {
            return None;
        }
        let taken = |chosen: &CountMove| {
            start.pieces()[chosen.part].counts[0].checked_sub(chosen.leaves.numbers().iter().sum())
        };
        let mut tabs: Vec<_> = moves.iter().filter_map(taken).filter(|&taken| splits && taken > 1).collect();
        tabs.sort_unstable();
        tabs.dedup();
        tabs.truncate(MAX_TABS);
        let (pitch, mut bottom) = (if splits { 1.0 } else { 0.8 }, 0.0);
        let are_skittles = start.game().costume() == Some(Costume::Skittles);
        let gap = if line < longest { 1.25 } else { 1.0 }
            + if splits { 0.3 } else { 0.0 }
            + if are_skittles { 0.5 } else { 0.0 };
        for (index, row) in rows.iter_mut().enumerate() {
            row.top = bottom - if index > 0 { gap } else { 0.0 };
            bottom = row.top - 0.8 * (lines(row) - 1) as f64 - TAB_GAP * tabs.len() as f64;
        }
        Some(Self { rows, parts, drawn, splits, are_skittles, line, pitch, tabs, bottom })
    }

    fn centre(&self, row: &Row, index: u64) -> Point {
        Point::new(self.pitch * (index % self.line) as f64, row.top - 0.8 * (index / self.line) as f64)
    }

    /// The counters of a row that one piece covers.
    fn span(&self, row: &Row, part: usize, piece: &counts::Piece) -> Option<Range<u64>> {
        let first = if self.splits { piece.offset[0] } else { 0 };
        (row.owner == if self.splits { piece.home } else { part }).then(|| first..first + piece.counts[row.count])
    }

    fn spans<'a>(&'a self, row: &'a Row, now: &'a CountPosition) -> impl Iterator<Item = Range<u64>> + 'a {
        now.pieces().iter().enumerate().filter_map(move |(part, piece)| self.span(row, part, piece))
    }

    fn counters(&self) -> impl Iterator<Item = (&Row, u64)> {
        self.rows.iter().flat_map(|row| (0..row.size).map(move |index| (row, index)))
    }

    /// The counters that a move takes, if they are side by side in one row and nothing else in the picture changes.
    fn taken(&self, now: &CountPosition, chosen: CountMove) -> Option<(&Row, Range<u64>)> {
        let (piece, leaves) = (now.pieces().get(chosen.part)?, chosen.leaves.first());
        let mut changed = self.drawn.iter().filter(|&&count| self.splits || leaves[count] != piece.counts[count]);
        let count = *changed.next().filter(|_| changed.next().is_none())?;
        let row = self.rows.iter().find(|row| row.count == count && self.span(row, chosen.part, piece).is_some())?;
        let whole = self.span(row, chosen.part, piece)?;
        let kept_at_end = match *chosen.leaves.numbers() {
            [_, second] if self.splits => second,
            _ if chosen.leaves.is_split() => return None,
            _ => 0,
        };
        let run = whole.start + leaves[count]..whole.end.checked_sub(kept_at_end)?;
        (run.start < run.end || (run.start == run.end && leaves[count] > 0 && kept_at_end > 0)).then_some((row, run))
    }
}

impl Scheme for Heaps {
    fn bounds(&self) -> Rect {
        let left = match (self.splits, self.tabs.is_empty()) {
            (true, true) => 0.0,
            (true, false) => -0.5,
            (false, _) => -1.2,
        };
        let top = if self.are_skittles { 0.5 } else { 0.0 };
        Rect::around([Point::new(left, top), Point::new(self.pitch * (self.line - 1) as f64, self.bottom)])
            .padded(0.6, 0.6)
    }

    fn holds(&self, position: &CountPosition) -> bool {
        let fits = |(part, piece): (usize, &counts::Piece)| {
            let mut ends =
                self.rows.iter().filter_map(|row| Some(self.span(row, part, piece)?.end <= row.size)).peekable();
            ends.peek().is_some() && ends.all(|is_inside| is_inside)
        };
        (self.splits || position.pieces().len() == self.parts) && position.pieces().iter().enumerate().all(fits)
    }

    fn place(&self, now: &CountPosition, chosen: CountMove) -> Option<Place> {
        let (row, run) = self.taken(now, chosen)?;
        let (first, length) = (self.centre(row, run.start), run.end - run.start);
        let middle = first + Point::new(self.pitch * (length as f64 - 1.0) / 2.0, 0.0);
        Some(match length {
            0 => Place { spine: vec![middle + Point::UP * 0.4, middle - Point::UP * 0.4], anchor: middle, reach: 0.18 },
            2.. if self.splits => {
                let depth = self.tabs.iter().position(|&tab| tab == length)?;
                Place::point(middle - Point::UP * (0.1 + TAB_GAP * (depth + 1) as f64), 0.28)
            }
            _ => Place::point(first, 0.4),
        })
    }

    fn pieces(&self) -> Vec<Piece> {
        let draw = if self.are_skittles { skittle } else { counter };
        self.counters()
            .map(|(row, index)| self.centre(row, index))
            .map(|centre| Piece { shapes: draw(centre), centre })
            .collect()
    }

    fn marks_invite(&self) -> bool {
        true
    }

    fn present(&self, now: &CountPosition) -> Vec<bool> {
        self.counters().map(|(row, index)| self.spans(row, now).any(|span| span.contains(&index))).collect()
    }

    /// A tray under each heap, its name, and a mark for each move unless every counter is one.
    fn underlay(&self, now: &CountPosition, moves: &[Placed]) -> Underlay {
        let Underlay { mut shapes, mut labels } = Underlay::default();
        for row in &self.rows {
            let spans =
                if self.splits { self.spans(row, now).collect() } else { Vec::from_iter(Some(0..row.size.max(1))) };
            for span in spans.into_iter().filter(|span| !span.is_empty()) {
                let line = |first: u64| {
                    Path::line([first, span.end.min(first + self.line) - 1].map(|index| self.centre(row, index)))
                };
                let tray = span.clone().step_by(self.line as usize).map(line).fold(Path::default(), Path::and);
                shapes.push(tray.stroke(Ink::Soil, 2.0 * RADIUS + 0.18));
            }
            for depth in (1..=self.tabs.len()).filter(|_| !moves.is_empty()) {
                labels.push(label(self.centre(row, 0) - Point::new(0.55, 0.1 + TAB_GAP * depth as f64), "take", 0.3));
            }
            labels.extend(
                (!row.name.is_empty()).then(|| label(self.centre(row, 0) - Point::new(1.1, 0.0), &row.name, 0.3)),
            );
        }
        let is_plain = now.rules().is_impartial() && self.drawn.iter().all(|&count| now.rules().lowers(count));
        for Placed { chosen, place, ink } in moves.iter().filter(|_| self.splits || !is_plain) {
            match self.taken(now, *chosen).map_or(1, |(_, run)| run.end - run.start) {
                0 => shapes.push(Path::line([0.2, -0.2].map(|y| place.anchor + Point::UP * y)).stroke(*ink, 0.05)),
                length @ 2.. if self.splits => {
                    shapes.push(Path::circle(place.anchor, 0.23).stroke(*ink, 0.025));
                    labels.push(label(place.anchor, length.to_string(), 0.27));
                }
                _ if self.splits && *ink == Ink::Neutral => {}
                _ => shapes.push(
                    Path::circle(place.anchor, RADIUS + 0.055)
                        .stroke(if *ink == Ink::Neutral { Ink::Text } else { *ink }, 0.04),
                ),
            }
        }
        Underlay { shapes, labels }
    }

    /// The outlines of the counters that were taken, or the line of a split.
    fn trace(&self, before: &CountPosition, chosen: CountMove) -> Path {
        let after = coppice_solver::Game::play(before, chosen);
        let changes = self.counters().zip(self.present(before).into_iter().zip(self.present(&after)));
        let taken = changes
            .filter(|&(_, (was, is))| was && !is)
            .map(|((row, index), _)| Path::circle(self.centre(row, index), RADIUS - 0.03));
        taken.reduce(Path::and).or_else(|| Some(Path::line(self.place(before, chosen)?.spine))).unwrap_or_default()
    }
}
