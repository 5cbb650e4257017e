//! Games whose positions are a few whole numbers, and whose rules are text. A reader's own games and
//! the [classics](crate::classics) get their notation, moves, values and explanations here.

mod explain;
mod game;
mod lookup;
mod notation;
mod proved;
mod solve;
mod words;

pub use coppice_rules::{Constant, Counts, Drawing, MAX_COUNT, Parts, Period, Rulebook, counts_of};
pub use lookup::Lookup;

use alloc::sync::Arc;
use alloc::vec::Vec;
use coppice_values::{Fault, Player};

/// What is proved about a game, for positions too large to search. Each must agree with its rules.
#[derive(Debug)]
pub struct Theorems {
    pub grundy: Option<fn(&Counts) -> u64>,
    /// The value, in a partizan game whose values are all whole numbers.
    pub integer: Option<fn(&Counts) -> i64>,
    /// Whether the player to move loses, where the Grundy value has no formula.
    pub is_lost: Option<fn(&Counts) -> bool>,
    /// The same under misère play.
    pub is_lost_in_misere: Option<fn(&Counts) -> bool>,
    /// The second count of a position that is given by its first alone.
    pub opening: Option<fn(u64) -> u64>,
    /// What a move might leave, to reach that Grundy value or else to win. It need not be a legal move.
    pub proposals: fn(&Counts, u64) -> Vec<Vec<u64>>,
}

impl Theorems {
    pub const NONE: Self = Self {
        grundy: None,
        integer: None,
        is_lost: None,
        is_lost_in_misere: None,
        opening: None,
        proposals: |_, _| Vec::new(),
    };
}

/// The rules of a game on counts, and what is proved about it.
#[derive(Clone, Debug)]
pub struct CountGame {
    rules: Arc<Rulebook>,
    theorems: &'static Theorems,
    /// Whether a sum is written as a list of heaps, `3,5,7`, in which a split leaves no empty heap.
    lists_heaps: bool,
    /// Whether a reader wrote its rules.
    is_typed: bool,
    costume: Option<Costume>,
}

/// How a game of the catalogue looks, where that is more than its rules can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Costume {
    Queen,
    Skittles,
    /// Two counts as the sides of a rectangle.
    Rectangle,
}

impl CountGame {
    pub fn typed(rules: &str) -> Result<Self, Fault> {
        Ok(Self { is_typed: true, ..Self::with_theorems(rules, &Theorems::NONE)? })
    }

    pub fn with_theorems(rules: &str, theorems: &'static Theorems) -> Result<Self, Fault> {
        Ok(Self { rules: Rulebook::read(rules)?.into(), theorems, lists_heaps: false, is_typed: false, costume: None })
    }

    /// A game with one count, whose positions are lists of heaps.
    pub fn on_heaps(rules: &str, theorems: &'static Theorems) -> Result<Self, Fault> {
        Ok(Self { lists_heaps: true, ..Self::with_theorems(rules, theorems)? })
    }

    pub fn rules(&self) -> &Rulebook {
        &self.rules
    }

    /// The rules, to be shared.
    pub fn rulebook(&self) -> &Arc<Rulebook> {
        &self.rules
    }

    pub fn dressed_as(self, costume: Costume) -> Self {
        Self { costume: Some(costume), ..self }
    }

    pub fn costume(&self) -> Option<Costume> {
        self.costume
    }

    pub fn lists_heaps(&self) -> bool {
        self.lists_heaps
    }

    pub(crate) fn theorems(&self) -> &'static Theorems {
        self.theorems
    }

    /// The sum of these positions, which must be ones that the rules allow.
    pub fn position(&self, parts: impl IntoIterator<Item = Counts>) -> CountPosition {
        let piece = |(home, counts)| Piece { counts, home, offset: [0; 2] };
        CountPosition { game: self.clone(), pieces: parts.into_iter().enumerate().map(piece).collect() }
    }
}

impl PartialEq for CountGame {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules
    }
}

/// One part of a position, and where it lies. That lets a picture leave in place what a split leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub counts: Counts,
    /// Pieces with the same home were cut from one whole.
    pub home: usize,
    /// Where in that whole it starts, along the first two counts.
    pub offset: [u64; 2],
}

/// A move. It is written `2to5` if it leaves 5 of the second part, `1to3x5` if it leaves the counts 3 and 5,
/// and `2to1+3` if it splits that part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CountMove {
    /// Counted from 0.
    pub part: usize,
    pub leaves: Parts,
}

/// A position of a game on counts, or a sum of them.
///
/// ```
/// use coppice_solver::Game;
/// use coppice_games::counts::CountGame;
///
/// let position = CountGame::typed("counts x, y; lower x, y")?.read("3, 5 + 2, 1")?;
/// assert_eq!(position.play("1to3x3".parse()?).to_string(), "3,3 + 2,1");
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct CountPosition {
    game: CountGame,
    pieces: Vec<Piece>,
}

impl CountPosition {
    /// The most parts in a position that is read.
    pub const MAX_PARTS: usize = 100;

    pub fn game(&self) -> &CountGame {
        &self.game
    }

    pub fn rules(&self) -> &Rulebook {
        &self.game.rules
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn parts(&self) -> impl ExactSizeIterator<Item = Counts> {
        self.pieces.iter().map(|piece| piece.counts)
    }

    /// The moves in one part. They end early at a mistake in the rules, which [`Rules::check_playable`] reports.
    pub fn moves_in(&self, part: usize, player: Player) -> impl Iterator<Item = CountMove> {
        let options = self.pieces.get(part).into_iter().flat_map(move |piece| self.rules().moves(piece.counts, player));
        options.map_while(move |leaves| Some(CountMove { part, leaves: leaves.ok()? }))
    }

    /// What takes the place of the part that is moved in.
    pub fn pieces_left(&self, CountMove { part, leaves }: CountMove) -> Vec<Piece> {
        let Some(&whole) = self.pieces.get(part) else { return Vec::new() };
        let total = |count: usize, skipped: usize| leaves.iter().skip(skipped).map(|counts| counts[count]).sum::<u64>();
        let sides = || 0..self.rules().width().min(2);
        let is_inside = leaves.iter().all(|counts| sides().all(|side| counts[side] <= whole.counts[side]));
        let cut = sides().find(|&side| is_inside && total(side, 0) <= whole.counts[side]);
        let new_home = self.pieces.iter().map(|piece| piece.home + 1).max().unwrap_or(0);
        let place = |(index, counts): (usize, Counts)| match cut {
            // The first piece stays at one end, and the others are packed against the other end.
            Some(side) if index > 0 => {
                let mut offset = whole.offset;
                offset[side] += whole.counts[side] - total(side, index);
                Piece { counts, offset, ..whole }
            }
            None if self.rules().splits() && (index > 0 || !is_inside) => {
                Piece { counts, home: new_home + index, offset: [0; 2] }
            }
            _ => Piece { counts, ..whole },
        };
        let mut pieces: Vec<_> = leaves.iter().enumerate().map(place).collect();
        if self.game.lists_heaps && pieces.iter().any(|piece| piece.counts[0] > 0) {
            pieces.retain(|piece| piece.counts[0] > 0);
        } else if self.game.lists_heaps {
            pieces.truncate(1);
        }
        pieces
    }
}
