//! A bar that is broken along its grooves or, while it is too large to draw, by its counts.

mod map;
mod reason;

use super::BoardModel;
use super::by_counts::{ByCounts, CountRules};
use super::stage::staged;
use crate::ui::shapes::Drawing;
use coppice_figures::Path;
use coppice_figures::chocolate::ChocolateLayout;
use coppice_games::catalogue::MoveName;
use coppice_games::chocolate::{Break, Chocolate};
use leptos::prelude::*;

static COUNT_RULES: CountRules = CountRules {
    introduction: "This bar is too large to draw, so it is played by its counts.",
    verb: "Break",
    counts: |position| position.typed::<Chocolate>().map(|bar| bar.counts().into()).unwrap_or_default(),
    name: |position, direction| {
        position.typed::<Chocolate>().map(|bar| bar.bar().letter(direction).into()).unwrap_or_default()
    },
    lowering: |position, direction, to| {
        position.typed::<Chocolate>().map(|bar| MoveName::of(bar.break_at(direction, to))).unwrap_or_default()
    },
};

#[component]
pub(super) fn ChocolateBoard(model: BoardModel) -> impl IntoView {
    let trail = model.trail();
    let drawn_from = Memo::new(move |_| trail.read().typed().iter().position(ChocolateLayout::can_draw));
    let bar = move || match drawn_from.get() {
        Some(first) => untrack(|| staged::<ChocolateLayout>(model, first, "chocolate")),
        None if model.is_still => {
            model.picture::<Chocolate>(&trail.read()).map(|picture| view! { <Drawing picture /> }).into_any()
        }
        None => view! { <ByCounts model rules=&COUNT_RULES /> }.into_any(),
    };
    let counts = move || {
        let bar = model.now::<Chocolate>().filter(ChocolateLayout::can_draw)?;
        Some((0..bar.counts().len()).map(|direction| view! { <Count model bar direction /> }).collect_view())
    };
    view! {
        <div class="column">
            <div class="bar">{bar}</div>
            <p class="counts" part="counts">{counts}</p>
        </div>
    }
}

/// A count, after a groove of its direction that is drawn on its side of a dot.
#[component]
fn Count(model: BoardModel, bar: Chocolate, direction: usize) -> impl IntoView {
    let (letter, outward) = (bar.bar().letter(direction), ChocolateLayout::outward(&bar, direction));
    let groove = Path::line([-0.04, 0.04].map(|along| outward * 0.02 + outward.left() * along));
    let last_break = model.state.read().last.and_then(|last| last.name.typed::<Break>());
    view! {
        <span class=model.last_move_class().filter(|_| last_break.is_some_and(|last| last.letter == letter))>
            <svg class="mark" viewBox="-11 -11 22 22" aria-hidden="true">
                <path d=groove.and(Path::circle(outward * -0.02, 0.004)).to_string() />
            </svg>
            <i>{letter.to_string()}</i>
            {format!(" = {}", bar.counts()[direction])}
        </span>
    }
}

#[component]
pub(super) fn ChocolateWhy() -> impl IntoView {
    let now = crate::game::use_game().typed_position::<Chocolate>();
    let letters = Memo::new(move |_| now.get().map(|bar| bar.bar().letters()));
    view! {
        <div class="why">
            {move || now.get().map(|bar| view! { <reason::Reasoning bar /> })}
            {move || letters.get().map(|letters| view! { <map::GrundyMaps now letters /> })}
        </div>
    }
}
