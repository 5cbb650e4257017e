//! The table of a game whose positions are boards: each small rectangle, or each short strip.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_games::Form;
use coppice_games::catalogue::Variant;
use coppice_games::grid::{Cell, GridGame, GridPosition};
use coppice_values::{Fault, Grouped};

/// The most strips in a table, and the number that it has unless another length is given.
const MAX_STRIPS: usize = 4_000;
const USUAL_STRIPS: usize = 130;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardTable {
    pub variant: Variant,
    /// The game, if its table is of every way to fill a strip. Otherwise it is of rectangles.
    strips: Option<GridGame>,
    is_strip: bool,
}

/// A blocked square that no move looks at would only part a strip into shorter ones.
fn cells_of_strips(game: &GridGame) -> Vec<Cell> {
    let is_used =
        |&cell: &Cell| cell != Cell::Blocked || game.rules().matched().has(cell) || game.rules().looked_for().has(cell);
    game.cells().iter().copied().filter(is_used).collect()
}

impl BoardTable {
    /// `None` unless it is a game on boards, with no mistake in its name or its rules.
    pub fn find(name: &str, typed_rules: Option<&str>, is_misere: bool) -> Option<Self> {
        let variant = Variant::find(name, typed_rules).ok()?.with_misere(is_misere);
        let game = match variant.game().form {
            Form::Chomp => None,
            Form::Grid(_) | Form::Typed => Some(variant.grid_game()?.ok()?),
            _ => return None,
        };
        let is_strip = game.as_ref().is_some_and(|game| game.rules().is_strip);
        Some(Self { variant, strips: game.filter(|game| !game.plays_on_rectangles()), is_strip })
    }

    /// Whether it has a row for each number of rows, and a column for each number of columns.
    pub fn is_of_rectangles(&self) -> bool {
        self.strips.is_none()
    }

    /// The longest side, in a table of at most so many strips.
    fn longest(&self, most_strips: usize, [of_boards, of_strips]: [u64; 2]) -> u64 {
        match &self.strips {
            Some(game) => most_strips.ilog(cells_of_strips(game).len().max(2)).into(),
            None if self.is_strip => of_strips,
            None => of_boards,
        }
    }

    /// The positions, a row of the table at a time. A row of strips has all those of one length.
    pub fn rows(&self, up_to: Option<u64>) -> Result<Vec<Vec<String>>, Fault> {
        let (longest, most) =
            (up_to.unwrap_or(self.longest(USUAL_STRIPS, [5, 20])), self.longest(MAX_STRIPS, [12, 100]));
        if longest > most {
            return Err(Fault::limit(format!("the boards of this table have sides of at most {}", Grouped(most))));
        }
        let Some(game) = &self.strips else {
            let row = |rows| (1..=longest).map(|columns| format!("{rows}x{columns}")).collect();
            return Ok((1..=if self.is_strip { 1 } else { longest }).map(row).collect());
        };
        let cells = cells_of_strips(game);
        let mut rows = Vec::new();
        for length in 1..=longest as u32 {
            let strip = |number: usize| {
                let digit = |column: usize| number / cells.len().pow(length - 1 - column as u32) % cells.len();
                GridPosition::new(game, [1, length as usize], |square| cells[digit(square.column)])
                    .map(|own| own.to_string())
            };
            rows.push((0..cells.len().pow(length)).map(strip).collect::<Result<_, _>>()?);
        }
        Ok(rows)
    }
}
