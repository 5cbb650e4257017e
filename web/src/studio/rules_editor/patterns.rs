//! Each pattern of a game on a board, drawn as squares before and after.

use crate::studio::use_studio;
use crate::ui::shapes::Drawing;
use coppice_figures::grid::pattern_pictures;
use coppice_figures::{Look, Picture};
use coppice_games::grid::{Direction, GridGame, Pattern};
use coppice_solver::explain::listed;
use leptos::prelude::*;

/// Who may make the move, which way it goes, and what it needs beside it.
fn in_words(game: &GridGame, pattern: &Pattern) -> String {
    let names = Look::default().names();
    let mover = pattern.player.map_or("Either player", |player| player.of(names));
    let is_palindrome = pattern.is_palindrome();
    let way = |direction: &Direction| match direction {
        Direction::East if is_palindrome => "across".into(),
        Direction::South if is_palindrome => "down".into(),
        other => format!("going {}", other.name()),
    };
    let ways = match pattern.directions.len() {
        _ if pattern.before.len() == 1 => String::new(),
        4 => ", in any direction".into(),
        _ => format!(", {}", listed(&Vec::from_iter(pattern.directions.iter().map(way)), "or")),
    };
    let beside = pattern.neighbours.map(|own| {
        let kind = |cell| match (game.noun(cell), cell.owner()) {
            (noun, Some(owner)) => format!("{}’s {noun}", owner.of(names)),
            (noun, None) => format!("any {noun}"),
        };
        format!(
            ", {} beside {}",
            if own.is_needed { "only" } else { "but not" },
            listed(&Vec::from_iter(own.cells.iter().map(kind)), "or")
        )
    });
    format!("{mover}{ways}{}", beside.unwrap_or_default())
}

#[component]
pub(super) fn Patterns() -> impl IntoView {
    let studio = use_studio();
    let line = |picture: Picture| {
        let squares = format!("{:.2}", picture.bounds.size().x);
        view! { <div class="line" style=("--squares", squares)><Drawing picture /></div> }
    };
    move || {
        let game = studio.variant.read().grid_game()?.ok()?;
        let row = |pattern: &Pattern| {
            let [before, after] = pattern_pictures(game.rules(), pattern).map(line);
            view! { <li>{before}<span aria-hidden="true">"→"</span>{after}<p class="quiet">{in_words(&game, pattern)}</p></li> }
        };
        Some(
            view! { <ul class="drawn-patterns" aria-label="The moves">{game.rules().patterns.iter().map(row).collect_view()}</ul> },
        )
    }
}
