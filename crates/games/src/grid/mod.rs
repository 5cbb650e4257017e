//! Games on a board of squares, or on a strip, which is a board of one row.
//!
//! A game states its moves as text, in the language of [`BoardRules`]. Everything else is written once.
//!
//! ```
//! use coppice_games::grid::GridGame;
//! use coppice_solver::Game;
//!
//! let cram = GridGame::typed(r###"board; ".." -> "##""###)?;
//! let board = cram.read("2x3")?.play("r1c2-r2c2".parse()?);
//! assert_eq!(board.to_string(), ".#./.#.");
//! assert_eq!(board.regions().len(), 2);
//! # Ok::<(), coppice_values::Fault>(())
//! ```

mod bits;
mod board;
mod game;
mod loops;
mod notation;
mod placings;
mod regions;
mod rules;
mod solve;
mod symbols;
mod tiling;
mod tokens;
mod winner;

pub use coppice_rules::board::{After, Before, BoardRules, Cell, Cells, Direction, Pattern, Pieces};
pub use coppice_rules::starts_comment;
pub use rules::GridGame;
pub(crate) use solve::Boards;
pub use tokens::{Kind, Token};

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use board::Board;
use coppice_values::{Fault, Player};
use placings::Placing;

/// Enough words of bits for the largest board.
const WORDS: usize = 7;

/// Counted from 0, at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: usize,
    pub column: usize,
}

/// The first and the last square of a move. It is written `r1c2-r2c2`, counted from 1, or `r1c2` if they are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GridMove {
    pub from: Square,
    pub to: Square,
    /// Where an amazon shoots. It is written as a third square.
    pub arrow: Option<Square>,
    /// Where different moves have the same squares, which of them this is. It is written as a last letter: `l` or `r` if
    /// each player has one, and otherwise from `a` on.
    pub rival: Option<u8>,
}

impl GridMove {
    pub fn between(from: Square, to: Square) -> Self {
        Self { from, to, arrow: None, rival: None }
    }

    /// The `rival` of a player's move, where each player has one on the same squares.
    fn letter_of(player: Player) -> u8 {
        player.of(*b"lr") - b'a'
    }
}

/// A legal move.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Listed {
    name: GridMove,
    /// `None` if it is either player's.
    player: Option<Player>,
    placing: Placing,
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
    game: GridGame,
    rows: usize,
    board: Board<WORDS>,
    /// In order of their names.
    moves: Vec<Listed>,
    tokens: Vec<Token>,
}

impl GridPosition {
    pub const MAX_SQUARES: usize = 400;
    pub const MAX_ROWS: usize = 40;
    const MAX_MOVES: usize = 20_000;

    /// A board of that many rows and columns, with what `cell` says on each square.
    pub fn new(game: &GridGame, [rows, columns]: [usize; 2], cell: impl Fn(Square) -> Cell) -> Result<Self, Fault> {
        if rows == 0 || columns == 0 {
            return Err(Fault::input("a board has at least one row and one column"));
        } else if rows > 1 && game.rules.is_strip {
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
        let mut moves = 0;
        Player::BOTH.into_iter().for_each(|player| board.placings(&game.rules, player, |_| moves += 1));
        if moves > Self::MAX_MOVES {
            return Err(Fault::too_many("moves on this board", Self::MAX_MOVES));
        }
        let position = Self::on(game, rows, board);
        Ok(Self { tokens: position.first_tokens(), ..position })
    }

    /// It has no tokens yet.
    fn on(game: &GridGame, rows: usize, board: Board<WORDS>) -> Self {
        let rules = game.rules();
        let mut all = Vec::new();
        for player in Player::BOTH {
            board.placings(rules, player, |placing| {
                all.push(Listed { name: name_of(&board, rules, placing), player: Some(player), placing })
            });
        }
        all.sort_by_key(|listed| listed.name);
        // Moves with the same squares are one move if they leave the same board, and otherwise are rivals.
        let mut moves: Vec<Listed> = Vec::with_capacity(all.len());
        for same_squares in all.chunk_by(|a, b| a.name == b.name) {
            let first = moves.len();
            for listed in same_squares {
                match moves[first..]
                    .iter_mut()
                    .find(|own| board.after(rules, own.placing) == board.after(rules, listed.placing))
                {
                    Some(own) => own.player = own.player.filter(|_| own.player == listed.player),
                    None => moves.push(*listed),
                }
            }
            match &mut moves[first..] {
                [_] => {}
                [left, right] if [left.player, right.player] == Player::BOTH.map(Some) => {
                    [left.name.rival, right.name.rival] = Player::BOTH.map(|player| Some(GridMove::letter_of(player)));
                }
                rivals => rivals.iter_mut().zip(0..).for_each(|(own, rival)| own.name.rival = Some(rival)),
            }
        }
        Self { game: game.clone(), rows, board, moves, tokens: Vec::new() }
    }

    pub fn game(&self) -> &GridGame {
        &self.game
    }

    pub fn rules(&self) -> &BoardRules {
        &self.game.rules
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
        self.board.get(self.board.index(square)).filter(|_| square.column < self.board.columns())
    }

    /// The pieces, and the tiles that have been laid since the position was read.
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// The position is the sum of these. A square that no move can ever use is in none.
    pub fn regions(&self) -> Vec<Region> {
        let region = |squares| {
            let alone = self.board.only(squares).cropped();
            let cell = |square| alone.get(alone.index(square)).or(self.game.inert).unwrap_or(Cell::Blocked);
            let position = Self::new(&self.game, [alone.rows(), alone.columns()], cell);
            Some(Region {
                squares: self.board.only(squares).used().indices().map(|index| self.board.square(index)).collect(),
                position: position.ok()?,
            })
        };
        let whole = || [Region { squares: self.squares().collect(), position: self.clone() }].into();
        self.board.regions(&self.game).map(region).collect::<Option<_>>().unwrap_or_else(whole)
    }

    /// Both players' moves, each once, with the player who alone may make it.
    pub fn all_moves(&self) -> impl Iterator<Item = (GridMove, Option<Player>)> {
        self.moves.iter().map(|listed| (listed.name, listed.player))
    }

    /// The player who alone may make a move.
    pub fn owner(&self, chosen: GridMove) -> Option<Player> {
        self.listed(chosen)?.player
    }

    /// The text of one board that stands for all the turned and mirrored ones that are the same game.
    pub(crate) fn likeness(&self) -> String {
        let text = |own: &Self| own.game.written(&own.board.normal_form(own.game.mirrors), own.rows);
        let across_diagonal = |Square { row, column }| self.cell(Square { row: column, column: row });
        let transposed = self.rules().is_symmetric_on_diagonal().then(|| {
            Self::new(&self.game, [self.board.columns(), self.rows], |square| {
                across_diagonal(square).unwrap_or(Cell::Blocked)
            })
        });
        transposed.iter().flatten().map(text).fold(text(self), Ord::min)
    }

    /// A square as people say it.
    pub fn square_in_words(&self, Square { row, column }: Square) -> String {
        if self.rows == 1 {
            format!("square {}", column + 1)
        } else {
            format!("row {}, column {}", row + 1, column + 1)
        }
    }

    /// The way that a move's line is read. An amazon's move has none.
    pub fn direction(&self, chosen: GridMove) -> Option<Direction> {
        let Placing::Line { step, .. } = self.listed(chosen)?.placing else { return None };
        Direction::ALL.into_iter().find(|&direction| self.board.step(direction) == step.into())
    }

    fn listed(&self, chosen: GridMove) -> Option<&Listed> {
        self.moves.binary_search_by_key(&chosen, |listed| listed.name).ok().map(|place| &self.moves[place])
    }
}

fn name_of(board: &Board<WORDS>, rules: &BoardRules, placing: Placing) -> GridMove {
    let square = |index: u16| board.square(index.into());
    match placing {
        Placing::Shot { from, to, arrow } => {
            GridMove { arrow: Some(square(arrow)), ..GridMove::between(square(from), square(to)) }
        }
        Placing::Line { pattern, first, step, run } => {
            let last = board.line(&rules.patterns[usize::from(pattern)], first, step, run).next_back();
            GridMove::between(square(first), last.map_or(square(first), |last| board.square(last)))
        }
    }
}
