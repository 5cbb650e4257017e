//! How each game is shown. A board is given the position and reports the move chosen.

mod chocolate;
mod hackenbush;
mod infinite;
mod make_it_more;
pub(crate) mod roving;
pub(crate) mod shapes;
pub(crate) mod stage;
mod subdivvy;
mod sum;

use crate::dom::{El, html};
use crate::table::Table;
use coppice_figures::Look;
use coppice_games::Rules;
use coppice_games::puzzle::Kind;
use coppice_protocol::Note;
use coppice_values::Player;
use std::rc::Rc;

pub(crate) const TEXT_STYLE: &str = include_str!("../../styles/text.css");

pub trait Board: Rules {
    const STYLES: &[&str];

    /// Shown by an element that has no `position`.
    const EXAMPLE: &str;

    /// Whether positions have values, and not only outcomes.
    const HAS_VALUES: bool = true;

    /// The engine that solves it.
    const ENGINE: &str = "games";

    /// The panel that explains the position now.
    const WHY: Option<fn(Table<Self>) -> El> = None;

    const PUZZLES: &[Kind] = &[Kind::Move, Kind::Value];

    /// Whether puzzles can be generated.
    const HAS_SEEDS: bool = false;

    /// The element and the position for this game with Hackenbush stalks beside it.
    fn beside(&self, stalks: &[String]) -> (&'static str, String) {
        let name = if Self::NAME == "sum" { "" } else { Self::NAME };
        match stalks.join(" + ").as_str() {
            "" => (Self::NAME, self.to_string()),
            stalks => ("sum", format!("{name} {self} + hackenbush {stalks}")),
        }
    }

    /// Turns a word such as `random` into a position.
    fn resolve(text: String) -> String {
        text
    }

    fn view(seat: Seat<Self>) -> El;

    /// What a turn asks of the player, or of anyone: "cut a green edge".
    fn task(&self, player: Option<Player>, look: Look) -> String;

    /// What a move did: "cut an edge".
    fn narrate(&self, chosen: Self::Move, after: &Self) -> String;

    /// A move in a word or two: "edge 3".
    fn name_move(&self, chosen: Self::Move) -> String;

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
    /// The start, and each position since.
    pub trail: Rc<dyn Fn() -> Vec<G>>,
    pub choose: Rc<dyn Fn(G::Move)>,
    /// Starts another game, where the board is the whole of this one.
    pub open: Option<Rc<dyn Fn(String)>>,
}

/// What is on a board now.
pub struct Shown<G: Rules> {
    pub now: G,
    /// Whether the reader may move for Left, and for Right.
    pub offered: [bool; 2],
    pub hint: Option<G::Move>,
    /// The part that an explanation is speaking of.
    pub lit: Vec<G::Move>,
    pub notes: Vec<Note>,
    /// Put before the name of each move, in a sum.
    pub prefix: String,
}

impl<G: Rules> Shown<G> {
    fn offers(&self, chosen: G::Move) -> bool {
        Player::BOTH.into_iter().any(|player| player.of(self.offered) && self.now.allows(player, chosen))
    }

    fn note(&self, chosen: G::Move) -> Option<&Note> {
        let name = chosen.to_string();
        self.notes.iter().find(|note| note.chosen == name)
    }

    /// Makes an element the button of a move.
    fn offer(&self, element: El, chosen: G::Move, spoken: &str) -> El {
        let note = self.note(chosen).map(|note| format!(", leaves {}", note.label)).unwrap_or_default();
        let hinted = if self.hint == Some(chosen) { ", hinted" } else { "" };
        element.set("data-hinted", (self.hint == Some(chosen)).then_some(""));
        let name = format!("{}{chosen}", self.prefix);
        element.attr("role", "button").attr("data-move", &name).attr("aria-label", &format!("{spoken}{note}{hinted}"))
    }

    /// A move as a labelled button or, when it is not the reader's to make, just the label.
    fn chip(&self, chosen: G::Move, label: &str, spoken: &str) -> El {
        let note = self.note(chosen);
        let chip = html("span", if note.is_some_and(|note| note.wins) { "chip wins" } else { "chip" }).text(label);
        let chip = chip.children(note.map(|note| html("small", "").text(&note.label)));
        chip.set("data-hinted", (self.hint == Some(chosen)).then_some(""));
        if self.offers(chosen) { self.offer(chip, chosen, spoken).show("data-key", &chosen) } else { chip }
    }
}
