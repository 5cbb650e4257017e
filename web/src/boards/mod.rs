//! How each game is shown. A board is given the position and reports the move chosen.

mod hackenbush;
mod roving;
mod shapes;
mod stage;

use crate::dom::El;
use coppice_figures::Look;
use coppice_games::Rules;
use coppice_protocol::Note;
use coppice_values::Player;
use std::rc::Rc;

pub trait Board: Rules {
    const STYLES: &[&str];

    /// Shown by an element that has no `position`.
    const EXAMPLE: &str;

    /// Whether positions have values, and not only outcomes.
    const HAS_VALUES: bool = true;

    fn view(seat: Seat<Self>) -> El;

    /// What a turn asks of the player, or of anyone: "cut a green edge".
    fn task(&self, player: Option<Player>, look: Look) -> String;

    /// What a move did: "cut an edge".
    fn narrate(&self, chosen: Self::Move, after: &Self) -> String;

    /// Why the game is over, with `mover` to play.
    fn ending(&self, mover: &str) -> String {
        format!("{mover} has no move left.")
    }
}

/// A board's whole view of the game.
#[derive(Clone)]
pub struct Seat<G: Rules> {
    pub start: G,
    pub look: Look,
    /// A picture, with nothing to click.
    pub still: bool,
    /// Called in an effect, it runs the effect again at each change.
    pub shown: Rc<dyn Fn() -> Shown<G>>,
    pub choose: Rc<dyn Fn(G::Move)>,
}

/// What is on a board now.
pub struct Shown<G: Rules> {
    pub now: G,
    /// Whether the reader may move for Left, and for Right.
    pub offered: [bool; 2],
    pub hint: Option<G::Move>,
    pub notes: Vec<Note>,
}

impl<G: Rules> Shown<G> {
    /// The moves that the reader may make, in order.
    fn moves(&self) -> Vec<G::Move> {
        let players = Player::BOTH.into_iter().filter(|player| player.of(self.offered));
        let mut moves: Vec<_> = players.flat_map(|player| self.now.moves(player)).collect();
        moves.sort_unstable();
        moves.dedup();
        moves
    }

    fn note(&self, chosen: G::Move) -> Option<&Note> {
        let name = chosen.to_string();
        self.notes.iter().find(|note| note.chosen == name)
    }

    /// Makes an element the button of a move.
    fn offer(&self, element: El, chosen: G::Move, spoken: &str) -> El {
        let note = self.note(chosen).map(|note| format!(", leaves {}", note.label)).unwrap_or_default();
        let hinted = if self.hint == Some(chosen) { ", hinted" } else { "" };
        element.attr("role", "button").show("data-move", &chosen).attr("aria-label", &format!("{spoken}{note}{hinted}"))
    }
}
