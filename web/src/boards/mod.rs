//! How each game is shown. A board is given the position and reports the move chosen.

mod hackenbush;
mod roving;
mod stage;

use coppice_figures::Look;
use coppice_games::Rules;
use coppice_protocol::Note;
use coppice_values::Player;
use leptos::prelude::*;

pub trait Board: Rules {
    const STYLES: &[&str];

    /// Shown by an element that has no `position`.
    const EXAMPLE: &str;

    /// Whether positions have values, and not only outcomes.
    const HAS_VALUES: bool = true;

    fn view(seat: Seat<Self>) -> AnyView;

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
    pub now: Signal<G>,
    /// Whether the reader may move for Left now, and for Right.
    pub offered: Signal<[bool; 2]>,
    pub hint: Signal<Option<G::Move>>,
    pub notes: Signal<Vec<Note>>,
    pub choose: Callback<G::Move>,
}

impl<G: Rules> Seat<G> {
    /// The moves that the reader may make now, in order, and no more than `most` for each player.
    fn moves(&self, most: usize) -> Vec<G::Move> {
        let (now, offered) = (self.now.get(), self.offered.get());
        let players = Player::BOTH.into_iter().filter(|player| player.of(offered));
        let mut moves: Vec<_> = players.flat_map(|player| now.moves(player).take(most)).collect();
        moves.sort_unstable();
        moves.dedup();
        moves
    }

    fn note(&self, chosen: G::Move) -> Option<Note> {
        let name = chosen.to_string();
        self.notes.read().iter().find(|note| note.chosen == name).cloned()
    }
}
