//! The rules of a game on a board, with what follows from them.

use super::{BoardRules, Cell, Cells, Direction, GridPosition, Square, regions, tiling};
use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;
use coppice_values::Fault;

#[derive(Clone, Debug)]
pub struct GridGame {
    pub(super) rules: Arc<BoardRules>,
    /// Whether a reader wrote its rules. Its positions may then hold any kind of square.
    pub(super) is_typed: bool,
    pub(super) matched: Cells,
    pub(super) looked_for: Cells,
    /// Whether no move changes any kind of square that a move looks for beside it.
    pub(super) has_fixed_neighbours: bool,
    /// What stands for a square that is left out of a region. A board cannot be cut into regions without one.
    pub(super) inert: Option<Cell>,
    /// Whether a board is the same game when turned over from top to bottom, and from left to right.
    pub(super) mirrors: [bool; 2],
    pub(super) is_fair: bool,
    pub(super) has_bounds: bool,
}

impl PartialEq for GridGame {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.rules, &other.rules) || self.rules == other.rules
    }
}

impl GridGame {
    /// A game of the catalogue.
    pub fn new(text: &str) -> Result<Self, Fault> {
        let rules = BoardRules::read(text)?;
        Ok(Self {
            is_typed: false,
            matched: rules.matched(),
            looked_for: rules.looked_for(),
            has_fixed_neighbours: !rules.looked_for().iter().any(|cell| rules.matched().has(cell)),
            inert: regions::inert_cell(&rules),
            mirrors: [Direction::South, Direction::East].map(|direction| rules.is_symmetric(direction)),
            is_fair: rules.is_fair(),
            has_bounds: tiling::has_bounds(&rules),
            rules: rules.into(),
        })
    }

    pub fn typed(text: &str) -> Result<Self, Fault> {
        let game = Self { is_typed: true, ..Self::new(text)? };
        game.start().map(|_| game)
    }

    pub fn rules(&self) -> &BoardRules {
        &self.rules
    }

    /// What a square holds on a board that is given by its size.
    pub fn usual(&self, Square { row, column }: Square) -> Cell {
        let fill = &self.rules.fill;
        (row + column).checked_rem(fill.len()).map_or(Cell::Empty, |place| fill[place])
    }

    /// The board of that many rows and columns.
    pub fn rectangle(&self, size: [usize; 2]) -> Result<GridPosition, Fault> {
        GridPosition::new(self, size, |square| self.usual(square))
    }

    /// Whether anyone can move on a board that is given by its size.
    pub fn plays_on_rectangles(&self) -> bool {
        let size = if self.rules.is_strip { [1, 24] } else { [20, 20] };
        self.rectangle(size).map_or(true, |board| !board.moves.is_empty())
    }

    /// The position to show when none is given: that of `start`, or else one with some moves in it.
    pub fn start(&self) -> Result<GridPosition, Fault> {
        if let Some((text, at)) = &self.rules.start {
            let in_start = |fault: Fault| {
                Fault { cause: format!("in “start”, {}", fault.cause), ..fault }.at(&self.rules.text, *at)
            };
            return self.read(text).map_err(in_start);
        }
        let size = if self.rules.is_strip { [1, 9] } else { [4, 4] };
        if self.plays_on_rectangles() {
            return self.rectangle(size);
        }
        let mut cells = Vec::new();
        for pattern in &self.rules.patterns {
            let line = pattern.before.iter().filter_map(|own| own.cells.iter().next());
            if pattern.directions == [Direction::West] { cells.extend(line.rev()) } else { cells.extend(line) }
        }
        cells.extend(
            [Cell::Left, Cell::Empty, Cell::Empty, Cell::Right, Cell::Empty]
                .into_iter()
                .filter(|_| self.rules.has_amazons),
        );
        GridPosition::new(self, size, |Square { row, column }| cells[(row + column) % cells.len()])
    }
}
