//! The map of a claim's small cases, and a case on its own board.

use crate::tools::scope::CaseBoard;
use crate::ui::{Roving, effect, reveal};
use coppice_explore::families::Family;
use coppice_protocol::{ClaimMap, MapRow, Square};
use leptos::html::Div;
use leptos::prelude::*;

/// What is written at the ends of the two axes, and a sentence on what a square is.
fn axes(family: &Family) -> [String; 3] {
    match family.rules().names() {
        [only] => [
            "+".into(),
            only.clone(),
            format!("To find {only} for a square, add the numbers of its row and its column."),
        ],
        [across, up] => [across.clone(), up.clone(), format!("{across} runs across, and {up} runs up.")],
        [across, others @ .., up] => {
            let key = format!(
                "{across} runs across and {up} runs up. A square is marked as failing if the claim fails there for any small {}.",
                others.join(" or ")
            );
            [across.clone(), up.clone(), key]
        }
        [] => Default::default(),
    }
}

fn outcome(square: &Square) -> &'static str {
    if square.holds { "holds" } else { "fails" }
}

#[component]
pub(super) fn CaseMap(family: Family, map: ClaimMap) -> impl IntoView {
    let ([across, up, key], ClaimMap { columns, rows }) = (axes(&family), map);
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
            {move || chosen.get().map(|case| view! { <CaseBoard family=family.clone() position=case.position /> })}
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
