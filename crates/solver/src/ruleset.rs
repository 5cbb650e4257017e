//! What the general solver needs to know of a game.

use crate::Unsolved;
use alloc::vec::Vec;
use coppice_values::{Fault, Outcome, Plain, Player};
use core::hash::Hash;

/// The rules of a game, as a value. Only [`Self::options`] is required. The other methods are
/// shortcuts, which make the [`Solver`](crate::Solver) faster and must not change its answers.
///
/// The solver remembers what it learns under each ruleset, and tells rulesets apart with `==`.
///
/// ```
/// use coppice_solver::{Ruleset, Solver, Study};
/// use coppice_values::Player;
///
/// /// A move takes one of these amounts from a heap.
/// #[derive(Clone, PartialEq)]
/// struct Subtraction(Vec<u32>);
///
/// impl Ruleset for Subtraction {
///     type Position = u32;
///
///     fn options(&self, heap: &u32, _: Player) -> impl Iterator<Item = u32> {
///         self.0.iter().filter_map(|&amount| heap.checked_sub(amount))
///     }
/// }
///
/// let (rules, study) = (Subtraction(vec![1, 3, 4]), Study::unlimited());
/// assert_eq!(study.finish(Solver::new(&rules, &study).grundy(&20)), Ok(2));
/// ```
pub trait Ruleset: Clone + PartialEq + 'static {
    type Position: Clone + Ord + Hash + 'static;

    /// The positions that the player can move to.
    fn options(&self, position: &Self::Position, player: Player) -> impl Iterator<Item = Self::Position>;

    /// As [`Self::options`], for rules that can go wrong at some positions.
    fn try_options(
        &self,
        position: &Self::Position,
        player: Player,
    ) -> impl Iterator<Item = Result<Self::Position, Unsolved>> {
        self.options(position, player).map(Ok)
    }

    /// Whether both players always have the same options. Values are then found as Grundy values.
    fn is_impartial(&self) -> bool {
        false
    }

    /// The independent parts that the position is a sum of, or `None` if it is all one part.
    /// A position with no moves may be given as no parts at all.
    fn split(&self, _position: &Self::Position) -> Option<Vec<Self::Position>> {
        None
    }

    /// One position to stand for all those that are the same game, such as its mirror images.
    fn normal_form(&self, position: Self::Position) -> Self::Position {
        position
    }

    /// The position's value, where a theorem gives it without a search.
    fn closed_form(&self, _position: &Self::Position) -> Option<Plain> {
        None
    }

    /// Who wins the sum of these parts under misère play, where a theorem says.
    fn misere_closed_form(&self, _parts: &[Self::Position]) -> Option<Outcome> {
        None
    }

    /// The fault to report when each of these positions leads to the next, and the last to the first.
    fn endless(&self, _cycle: &[Self::Position]) -> Fault {
        Fault::endless("play can return to an earlier position, so the game need not end")
    }
}
