//! The pieces of a position, which keep their numbers as they move, so that a picture can slide them.

use super::placings::Placing;
use super::{Cell, GridPosition, Listed, Pieces, Square};
use alloc::vec::Vec;
use coppice_values::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// It stands on one square, and is not empty.
    Piece(Cell),
    /// It was laid by that player, or by either, and reaches so many rows and columns beyond its first square.
    Tile(Option<Player>, [usize; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub number: usize,
    pub kind: Kind,
    pub square: Square,
}

impl GridPosition {
    /// Those of a position that has just been read.
    pub(super) fn first_tokens(&self) -> Vec<Token> {
        let pieces =
            self.squares().filter_map(|square| Some((square, self.cell(square).filter(|&cell| cell != Cell::Empty)?)));
        pieces.zip(0..).map(|((square, cell), number)| Token { number, kind: Kind::Piece(cell), square }).collect()
    }

    /// The pieces on the squares of a move keep their order. Any that are left over are gone, or new.
    pub(super) fn tokens_after(&self, listed: &Listed, after: &Self) -> Vec<Token> {
        let mut tokens = self.tokens.clone();
        let mut new_numbers = self.tokens.iter().map(|token| token.number + 1).max().unwrap_or(0)..;
        let (from, to) = (listed.name.from, listed.name.to);
        let indices: Vec<usize> = match listed.placing {
            Placing::Line { .. } if self.game.rules.pieces == Pieces::Dominoes => {
                let kind = Kind::Tile(listed.player, [to.row.abs_diff(from.row), to.column.abs_diff(from.column)]);
                tokens.push(Token { number: new_numbers.start, kind, square: from.min(to) });
                return tokens;
            }
            Placing::Line { pattern, first, step, run } => {
                self.board.line(&self.game.rules.patterns[usize::from(pattern)], first, step, run).collect()
            }
            Placing::Shot { from, to, arrow } => {
                [from, to].into_iter().chain((arrow != from).then_some(arrow)).map(usize::from).collect()
            }
        };
        let squares = Vec::from_iter(indices.into_iter().map(|index| self.board.square(index)));
        let mut lifted = Vec::new();
        for &square in &squares {
            lifted.extend(tokens.extract_if(.., |token| token.square == square));
        }
        for square in squares {
            let Some(kind) = after.cell(square).filter(|&cell| cell != Cell::Empty).map(Kind::Piece) else { continue };
            let old = lifted.iter().position(|token| token.kind == kind).map(|place| lifted.remove(place).number);
            tokens.extend(old.or_else(|| new_numbers.next()).map(|number| Token { number, kind, square }));
        }
        tokens.sort_unstable_by_key(|token| token.number);
        tokens
    }
}
