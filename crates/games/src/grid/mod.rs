//! Games on a grid of squares, or on a strip, which is a grid of one row.
//!
//! A game states its moves as [`Pattern`]s. Everything else is written once.
//!
//! ```
//! use coppice_solver::Game;
//! use coppice_games::classics::domineering;
//!
//! let board = domineering::RULES.read("2x3")?.play("r1c2-r2c2".parse()?);
//! assert_eq!(board.to_string(), ".#./.#.");
//! assert_eq!(board.regions().len(), 2);
//! # Ok::<(), coppice_values::Fault>(())
//! ```

mod bits;
mod board;

mod game;
mod notation;
mod rules;
mod solve;

pub use rules::{Cell, Direction, GridRules, Pattern, Pieces, Symbol};

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use board::{Board, Placing};
use coppice_values::{Fault, Player};

/// Enough words of bits for the largest board.
const WORDS: usize = 7;

/// Counted from 0, at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: usize,
    pub column: usize,
}

/// The first and the last square that a move changes. It is written `r1c2-r2c2`, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GridMove {
    pub from: Square,
    pub to: Square,
}

/// A piece on the board, which keeps its number as it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub number: usize,
    pub owner: Player,
    /// The first and the last square that it covers. They are the same, unless it is a tile.
    pub ends: [Square; 2],
}

/// A part of a board that no move elsewhere can ever affect.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    pub squares: Vec<Square>,
    /// The region by itself.
    pub position: GridPosition,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GridPosition {
    rules: &'static GridRules,
    rows: usize,
    board: Board<WORDS>,
    tokens: Vec<Token>,
}

impl GridPosition {
    pub const MAX_SQUARES: usize = 400;
    pub const MAX_ROWS: usize = 40;

    /// A board of that many rows and columns, with what `cell` says on each square.
    pub fn new(
        rules: &'static GridRules,
        [rows, columns]: [usize; 2],
        cell: impl Fn(Square) -> Cell,
    ) -> Result<Self, Fault> {
        if rows == 0 || columns == 0 {
            return Err(Fault::input("a board has at least one row and one column"));
        } else if rows > 1 && rules.is_strip {
            return Err(Fault::input("this game is played on a single row"));
        } else if rows.saturating_mul(columns) > Self::MAX_SQUARES {
            return Err(Fault::too_many("squares", Self::MAX_SQUARES));
        } else if rows > Self::MAX_ROWS {
            return Err(Fault::too_many("rows", Self::MAX_ROWS));
        }
        let mut board = Board::void(columns);
        for square in (0..rows).flat_map(|row| (0..columns).map(move |column| Square { row, column })) {
            board.set(board.index(square), cell(square));
        }
        Ok(Self::on(rules, rows, board))
    }

    fn on(rules: &'static GridRules, rows: usize, board: Board<WORDS>) -> Self {
        let token = |number| Some(Token { number, owner: board.get(number).owner()?, ends: [board.square(number); 2] });
        Self { rules, rows, board, tokens: board.used().indices().filter_map(token).collect() }
    }

    pub fn rules(&self) -> &'static GridRules {
        self.rules
    }

    /// The numbers of rows and of columns.
    pub fn size(&self) -> [usize; 2] {
        [self.rows, self.board.columns()]
    }

    /// Every square, a row at a time.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let [rows, columns] = self.size();
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Square { row, column }))
    }

    /// `None` off the board.
    pub fn cell(&self, square: Square) -> Option<Cell> {
        (square.row < self.rows && square.column < self.board.columns())
            .then(|| self.board.get(self.board.index(square)))
    }

    /// The pieces, and the tiles that have been laid since the position was read.
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// The position is the sum of these. A square that no move can ever use is in none.
    pub fn regions(&self) -> Vec<Region> {
        let region = |board: Board<WORDS>| {
            let (squares, alone) = (board.used().indices().map(|index| board.square(index)).collect(), board.cropped());
            Region { squares, position: Self::on(self.rules, alone.rows(), alone) }
        };
        self.board.regions(self.rules).map(region).collect()
    }

    /// The player who may make the move, if either may.
    pub fn owner(&self, chosen: GridMove) -> Option<Player> {
        self.placing(chosen).map(|placing| placing.pattern.player)
    }

    /// A square as people say it.
    pub fn square_in_words(&self, Square { row, column }: Square) -> String {
        if self.rows == 1 {
            format!("square {}", column + 1)
        } else {
            format!("row {}, column {}", row + 1, column + 1)
        }
    }

    fn move_of(&self, placing: Placing) -> GridMove {
        let [from, to] =
            [placing.indices().next(), placing.indices().last()].map(|end| self.board.square(end.unwrap_or(0)));
        GridMove { from, to }
    }

    fn placing(&self, chosen: GridMove) -> Option<Placing> {
        let mut placings = Player::BOTH.into_iter().flat_map(|player| self.board.placings(self.rules, player));
        placings.find(|&placing| self.move_of(placing) == chosen)
    }
}
