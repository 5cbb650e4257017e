//! The map of a claim's small cases, and a case on its own board.

use crate::ui::{Roving, effect, reveal};
use coppice_games::claims::Family;
use coppice_protocol::{ClaimMap, MapRow, Square};
use leptos::html::Div;
use leptos::prelude::*;

struct Axes {
    across: &'static str,
    up: &'static str,
    key: &'static str,
}

fn axes(family: Family) -> Axes {
    match family {
        Family::SubDivvy => {
            Axes { across: "+", up: "n", key: "A square’s n is its row’s number plus its column’s." }
        }
        Family::Bars(_) => {
            Axes { across: "x", up: "z", key: "x runs across and z runs up. A square fails if any y does." }
        }
        Family::Pairs => Axes { across: "a", up: "b", key: "a runs across, and b runs up." },
    }
}

fn outcome(square: &Square) -> &'static str {
    if square.holds { "holds" } else { "fails" }
}

#[component]
pub(super) fn CaseMap(family: Family, map: ClaimMap) -> impl IntoView {
    let (Axes { across, up, key }, ClaimMap { columns, rows }) = (axes(family), map);
    let (chosen, case) = (RwSignal::new(None::<Square>), NodeRef::<Div>::new());
    effect(move || {
        if let Some(words) = case.get().filter(|_| chosen.read().is_some()) {
            request_animation_frame(move || reveal(&words));
        }
    });
    let square = move |square| match square {
        Some(square) => view! { <MapSquare square chosen /> }.into_any(),
        None => view! { <span></span> }.into_any(),
    };
    let row = move |MapRow { number, squares }| {
        view! {
            <span class="tick row" aria-hidden="true">{number}</span>
            {squares.into_iter().map(square).collect_view()}
            <span></span>
        }
    };
    let column_count = columns.len().to_string();
    let column = |number: u64| view! { <span class="tick" aria-hidden="true">{number}</span> };
    view! {
        <div class="section">
            <b>"Where it holds and fails"</b>
            <p class="quiet">{key}" A cross marks a failure. Choose a square to see its case."</p>
            <Roving label="Map of the small cases">
                <div class="survey" style=("--columns", column_count)>
                    <span class="axis up" aria-hidden="true">{up}</span>
                    {rows.into_iter().map(row).collect_view()}
                    <span></span>
                    {columns.into_iter().map(column).collect_view()}
                    <span class="axis" aria-hidden="true">{across}</span>
                </div>
            </Roving>
            <div class="chosen-case" role="status" node_ref=case>
                {move || chosen.read().as_ref().map(case_in_words)}
            </div>
            {move || chosen.get().map(|case| view! { <CaseBoard family position=case.position /> })}
        </div>
    }
}

#[component]
fn MapSquare(square: Square, chosen: RwSignal<Option<Square>>) -> impl IntoView {
    let (class, key) = (outcome(&square), square.position.clone());
    let (spoken, square) = (format!("{key}: {class}"), StoredValue::new(square));
    let is_chosen = move || chosen.read().as_ref() == Some(&square.read_value());
    view! {
        <span
            class=class
            role="button"
            data-key=key
            title=spoken.clone()
            aria-label=spoken
            aria-current=move || is_chosen().then_some("true")
            on:click=move |_| chosen.set(Some(square.get_value()))
        ></span>
    }
}

pub(super) fn case_in_words(case: &Square) -> String {
    let colon = if case.values.is_empty() { "" } else { ": " };
    format!("At {} it {}{colon}{}.", case.position, outcome(case), case.values)
}

/// A case, as the public element that plays it.
#[component]
pub(super) fn CaseBoard(family: Family, position: String) -> impl IntoView {
    match family {
        Family::SubDivvy => view! { <coppice-subdivvy position=position mode="explore" /> }.into_any(),
        Family::Bars(_) => view! { <coppice-chocolate position=position mode="explore" /> }.into_any(),
        Family::Pairs => view! { <coppice-closure position=position /> }.into_any(),
    }
}
