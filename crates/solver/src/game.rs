//! What a game must state to be played, solved and explained.

use crate::{Appraisal, Step, Study};
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::{Fault, Outcome, Player, plain_word};
use core::fmt::{Debug, Display};
use core::str::FromStr;

/// A position of a game. `Display` writes it in the game's notation.
///
/// Only the methods that take a [`Study`] may search, so a page can call the others on its own thread.
pub trait Game: Clone + Display + Send + Sync + 'static {
    /// A move, written as a short word with no spaces.
    type Move: Copy + Ord + Debug + Display + FromStr + Send + Sync + 'static;

    /// The player's legal moves. There may be too many to collect.
    fn moves(&self, player: Player) -> impl Iterator<Item = Self::Move>;

    /// The position after a legal move.
    fn play(&self, chosen: Self::Move) -> Self;

    /// Finds the value and the winner, or as much of them as the budget allows.
    fn appraise(&self, study: &Study) -> impl Future<Output = Appraisal>;

    /// The steps that lead to the value, ending with the whole position. `names` lists Left first.
    fn explain(&self, names: [&str; 2], study: &Study) -> impl Future<Output = Result<Vec<Step<Self::Move>>, Fault>>;

    /// Whether both players always have the same moves, so that the position equals a Nim heap.
    fn is_impartial(&self) -> bool {
        false
    }

    fn allows(&self, player: Player, wanted: Self::Move) -> bool {
        self.moves(player).any(|legal| legal == wanted)
    }

    /// Reads a move as a person would write it. The move need not be legal. Where each player has a move that
    /// goes by that name, it is the mover's.
    fn read_move(&self, word: &str, _mover: Option<Player>) -> Option<Self::Move> {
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

    /// Moves worth trying when the position is a part of a sum. In an impartial game they reach each of the
    /// `wanted` Grundy values that can be reached, and some other value if one can.
    fn candidates_in_sum(
        &self,
        player: Player,
        _wanted: &[u64],
        study: &Study,
    ) -> impl Future<Output = Vec<Self::Move>> {
        async move { if self.is_impartial() { self.moves(player).collect() } else { self.candidates(player, study).await } }
    }

    /// Whether a search that is long, but not hopeless, may settle the position and so all that follow it.
    fn is_worth_long_search(&self) -> bool {
        false
    }

    /// In a game that could go on for very long, a move that makes it much shorter. A computer that
    /// has lost anyway plays it, so that its opponent can finish.
    fn hastening_move(&self) -> Option<Self::Move> {
        None
    }
}
