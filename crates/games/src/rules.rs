//! What a game must state. Everything else is derived from it.

use crate::{Appraisal, Outline, Study};
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::{Fault, Halt, Outcome, Player, plain_word};
use core::fmt::{Debug, Display};
use core::str::FromStr;

/// A position of a game. `Display` writes the text that [`Rules::read`] reads.
///
/// Nothing here searches or needs big integers, so a page can run it on its own thread.
pub trait Rules: Clone + Display + Send + Sync + 'static {
    /// A move, written as a short word with no spaces.
    type Move: Copy + Ord + Debug + Display + FromStr + Send + Sync + 'static;

    /// The name in `solve(game, …)` and in `<coppice-…>`.
    const NAME: &'static str;

    /// Whether both players always have the same moves.
    const IMPARTIAL: bool = false;

    fn read(text: &str) -> Result<Self, Fault>;

    /// As [`Self::IMPARTIAL`], for a type whose positions come from more than one game.
    fn is_impartial(&self) -> bool {
        Self::IMPARTIAL
    }

    /// The player's legal moves. There may be too many to collect.
    fn moves(&self, player: Player) -> impl Iterator<Item = Self::Move>;

    /// Reads a move as a person would write it. The move need not be legal.
    fn read_move(&self, word: &str) -> Option<Self::Move> {
        plain_word(word).parse().ok()
    }

    /// What people call a move, if the game has words of its own for that.
    fn move_in_words(&self, _chosen: Self::Move) -> Option<String> {
        None
    }

    /// What a move does here, in the past tense, if the game has words of its own for that: “took 3”.
    fn move_as_deed(&self, _chosen: Self::Move) -> Option<String> {
        None
    }

    fn allows(&self, player: Player, wanted: Self::Move) -> bool {
        self.moves(player).any(|legal| legal == wanted)
    }

    /// The position after a legal move.
    fn play(&self, chosen: Self::Move) -> Self;

    /// The player to move, in a game whose positions say so.
    fn turn(&self) -> Option<Player> {
        None
    }

    /// How the game has ended if `mover` is to play. By default, whoever cannot move loses.
    fn result(&self, mover: Player) -> Option<Outcome> {
        self.moves(mover).next().is_none().then(|| Outcome::win_for(mover.opponent()))
    }

    /// Refuses a position that can be solved but is too large to take move by move.
    fn check_playable(&self) -> Result<(), Fault> {
        Ok(())
    }
}

/// A game that the computer can solve and play.
pub trait Solve: Rules {
    fn appraise(&self, study: &Study) -> impl Future<Output = Appraisal>;

    /// As [`Self::appraise`], with the value's outline if the game has a way to find that without the value.
    fn appraise_with_outline(&self, study: &Study) -> impl Future<Output = (Appraisal, Option<Outline>)> {
        async { (self.appraise(study).await, None) }
    }

    /// Who wins, if a theorem says so with no search.
    fn proved_outcome(&self) -> Option<Outcome> {
        None
    }

    /// Who wins, which can be a cheaper question than the value.
    fn outcome(&self, study: &Study) -> impl Future<Output = Option<Outcome>> {
        async {
            match self.proved_outcome() {
                None => self.appraise(study).await.outcome,
                proved => proved,
            }
        }
    }

    /// Moves worth trying, the most promising first. If any move wins, one of these does.
    fn candidates(&self, player: Player, _study: &Study) -> impl Future<Output = Vec<Self::Move>> {
        async move { self.moves(player).collect() }
    }

    /// In a game that could go on for very long, a move that makes it much shorter. A computer that
    /// has lost anyway plays it, so that its opponent can finish.
    fn hastening_move(&self) -> Option<Self::Move> {
        None
    }
}

/// A game in which both players have the same moves, so that each position equals a Nim heap.
pub trait Impartial: Rules {
    /// The size of that heap.
    fn grundy(&self, study: &Study) -> impl Future<Output = Result<u64, Halt>>;

    /// Moves that reach each of the `wanted` Grundy values that can be reached, and some other if
    /// one can.
    fn moves_toward(&self, wanted: &[u64], study: &Study) -> impl Future<Output = Vec<Self::Move>>;
}
