//! A bar that is broken along its grooves or, while it is too large to draw, by its counts.

mod reason;

use super::BoardModel;
use super::by_typing::{ByTyping, Row, Typing};
use super::stage::staged;
use crate::game::use_game;
use crate::ui::chosen_position;
use crate::ui::shapes::Drawing;
use coppice_figures::Path;
use coppice_figures::board::laid_out_after;
use coppice_figures::chocolate::ChocolateLayout;
use coppice_games::catalogue::MoveName;
use coppice_games::chocolate::{Break, Chocolate};
use coppice_session::{Event, Legend};
use coppice_values::read_whole;
use leptos::prelude::*;

static TYPING: Typing = Typing {
    introduction: "This bar is too large to draw, so you play it by typing the number of grooves to leave.",
    verb: "Break",
    rows: |position| {
        let counts =
            position.typed::<Chocolate>().into_iter().flat_map(|bar| bar.bar().letters().chars().zip(bar.counts()));
        counts.map(|(letter, &count)| Row { name: letter.into(), counts: vec![count] }).collect()
    },
    read: |position, direction, typed| {
        Some(MoveName::of(position.typed::<Chocolate>()?.break_at(direction, read_whole(typed).ok()?)))
    },
    write: |position, name| {
        let chosen: Break = name.typed()?;
        Some((position.typed::<Chocolate>()?.direction_of(chosen)?, chosen.to.to_string()))
    },
};

#[component]
pub(super) fn ChocolateBoard(model: BoardModel) -> impl IntoView {
    let trail = model.trail();
    let drawn_from = Memo::new(move |_| laid_out_after(&trail.read()));
    let bar = move || match drawn_from.get() {
        Some(first) => untrack(|| staged(model, first, "chocolate")),
        None if model.is_still => model.picture(&trail.read()).map(|picture| view! { <Drawing picture /> }).into_any(),
        None => view! { <ByTyping model typing=&TYPING has_digits_only=true /> }.into_any(),
    };
    let legend = use_game().select(|session| session.settings().legend);
    let counts = move || {
        let (bar, legend) = (model.now::<Chocolate>().filter(ChocolateLayout::can_draw)?, legend.get());
        Some((0..bar.counts().len()).map(|direction| view! { <Count model bar direction legend /> }).collect_view())
    };
    view! {
        <div class="column">
            <div class="bar">{bar}</div>
            <p class="counts" part="counts" hidden=move || legend.get().is_hidden>{counts}</p>
        </div>
    }
}

/// A count, after a groove of its direction that is drawn on its side of a dot.
#[component]
fn Count(model: BoardModel, bar: Chocolate, direction: usize, legend: Legend) -> impl IntoView {
    let (letter, outward) = (bar.bar().letter(direction), ChocolateLayout::outward(&bar, direction));
    let groove = Path::line([-0.04, 0.04].map(|along| outward * 0.02 + outward.left() * along));
    let last_break = move || model.state.read().last.and_then(|last| last.name.typed::<Break>());
    view! {
        <span class=move || model.last_move_class().filter(|_| last_break().is_some_and(|last| last.letter == letter))>
            <svg class="mark" viewBox="-11 -11 22 22" aria-hidden="true">
                <path d=groove.and(Path::circle(outward * -0.02, 0.004)).to_string() />
            </svg>
            <i>{legend.letter(&bar, letter).to_string()}</i>
            {format!(" = {}", bar.counts()[direction])}
        </span>
    }
}

#[component]
pub(super) fn ChocolateWhy() -> impl IntoView {
    let game = use_game();
    let now = game.typed_position::<Chocolate>();
    let text = move || now.get().map(|bar| bar.to_string());
    // A rectangle with four directions is no family.
    let family = Memo::new(move |_| {
        let text = now.get().filter(|bar| bar.counts().len() != 4)?.to_string();
        Some(text.split_once(' ').map_or("triangle", |(shape, _)| shape).to_string())
    });
    // The theorems and the map speak of a bar in its usual letters.
    let renamed = game.select(|session| {
        let (bar, legend) = (session.now()?.typed::<Chocolate>()?, session.settings().legend);
        let pairs = bar
            .bar()
            .letters()
            .chars()
            .map(|usual| (usual, legend.letter(bar, usual)))
            .filter(|(usual, own)| usual != own);
        let clauses = Vec::from_iter(pairs.map(|(usual, own)| format!("{usual} for {own}")));
        (!clauses.is_empty()).then(|| format!("Below, we write {}.", clauses.join(", ")))
    });
    let play = move |event| _ = chosen_position(&event).map(|position| game.send(Event::Replace(position)));
    view! {
        <div class="why">
            {move || renamed.get().map(|words| view! { <p class="quiet">{words}</p> })}
            {move || now.get().map(|bar| view! { <reason::Reasoning bar /> })}
            <Show when=move || family.read().is_some()>
                <coppice-table family=family view="values" board="none" controls="none" position=text on:coppice-choose=play />
            </Show>
        </div>
    }
}
