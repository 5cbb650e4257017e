//! Whose turn it is, what just happened, and who won.

use super::Table;
use crate::boards::Board;
use crate::dom::{El, html};
use crate::settings::Mode;
use coppice_values::Player;
use leptos::prelude::*;

/// The headline, and the player whom it is about.
fn headline<G: Board>(table: Table<G>) -> (Option<Player>, String) {
    let (settings, history) = (table.settings.read(), table.history.read());
    let (mover, name) = (history.mover(), |player| settings.name(player));
    let task = |player| history.now().task(player, settings.look);
    if let Some(headline) = table.puzzle_headline() {
        return (None, headline);
    }
    if let Some(result) = table.result() {
        let winner = result.winner(mover);
        let verdict = match winner {
            None => "A draw.".into(),
            Some(winner) if (settings.mode == Mode::Play || table.plays_on()) && winner == settings.side => {
                "You win!".into()
            }
            Some(winner) => format!("{} wins.", name(winner)),
        };
        return (winner, format!("{verdict} {}", history.now().ending(name(mover))));
    }
    match settings.mode {
        _ if table.reviewing.get() && history.cursor() == history.turns().len() => {
            (Some(mover), "Review: the game so far.".into())
        }
        _ if table.reviewing.get() => {
            (Some(mover), format!("Review: move {} of {}.", history.cursor() + 1, history.turns().len()))
        }
        Mode::Explore if history.now().turn().is_some() => {
            (Some(mover), format!("Explore: {} for {}.", task(None), name(mover)))
        }
        Mode::Explore | Mode::Figure => (None, format!("Explore: {}.", task(None))),
        Mode::Watch => (Some(mover), format!("Best play on both sides: {} to move.", name(mover))),
        Mode::Play | Mode::Puzzle if mover == settings.side => {
            (Some(mover), format!("Your turn: {}.", task(Some(mover))))
        }
        Mode::Play | Mode::Puzzle => (Some(mover), format!("{} is thinking…", name(mover))),
        Mode::Pair => (Some(mover), format!("{}’s turn: {}.", name(mover), task(Some(mover)))),
    }
}

pub(super) fn view<G: Board>(table: Table<G>) -> El {
    html("div", "")
        .attr("part", "status")
        .attr("role", "status")
        .child(html("p", "headline").live_text(move || headline(table).1))
        .child(html("p", "remark").live_text(move || table.aside.read().remark.clone()))
        .live(move |status| {
            let state = if table.result().is_some() {
                "over"
            } else if table.computer_is_to_move() {
                "thinking"
            } else {
                ""
            };
            status.set("class", Some(&format!("status {state} {}", headline(table).0.map_or("nobody", Player::name))));
        })
}
