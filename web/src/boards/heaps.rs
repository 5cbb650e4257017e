//! The board of every heap game: rows of counters or, while the heaps are too large to draw, counts.

use super::BoardModel;
use super::by_counts::{ByCounts, CountRules};
use super::chips::MoveChip;
use super::stage::staged;
use super::xor_table::{XorTables, bits_for};
use crate::ask::{Timing, use_answer};
use crate::game::use_game;
use crate::ui::Roving;
use crate::ui::shapes::Drawing;
use coppice_figures::heaps::HeapLayout;
use coppice_games::Rules;
use coppice_games::catalogue::MoveName;
use coppice_games::heaps::{HeapMove, Heaps};
use coppice_protocol::ValueEach;
use coppice_session::name_move;
use coppice_values::Player;
use leptos::prelude::*;

/// The most moves that are looked through for those that split a heap.
const MOST_MOVES: usize = 2_000;

static COUNT_RULES: CountRules = CountRules {
    introduction: "These heaps are too large to draw. Type how many counters to leave in one of them.",
    verb: "Move",
    counts: |position| position.typed::<Heaps>().map(|heaps| heaps.sizes().into()).unwrap_or_default(),
    name: |_, heap| format!("heap {}", heap + 1),
    lowering: |_, heap, left| MoveName::of(HeapMove { heap, remains: [left, 0] }),
};

#[component]
pub(super) fn HeapBoard(model: BoardModel) -> impl IntoView {
    let trail = model.trail();
    let drawn_from = Memo::new(move |_| HeapLayout::drawn_from(&trail.read().typed()));
    let heaps = move || match drawn_from.get() {
        Some(first) => untrack(|| staged::<HeapLayout>(model, first, "heaps")),
        None if model.is_still => {
            model.picture::<Heaps>(&trail.read()).map(|picture| view! { <Drawing picture /> }).into_any()
        }
        None => view! { <ByCounts model rules=&COUNT_RULES /> }.into_any(),
    };
    // A long row of counters is hard to count.
    let sizes = move || {
        let heaps = model.now::<Heaps>().filter(|heaps| !model.is_still && HeapLayout::can_draw(heaps))?;
        let sizes: Vec<_> = heaps.sizes().iter().map(u64::to_string).collect();
        Some(view! { <p class="sizes quiet" part="counts">{format!("Counters left: {}", sizes.join(", "))}</p> })
    };
    view! {
        <div class="column">
            <div class="bar">{heaps}</div>
            {sizes}
            {(!model.is_still).then(|| view! { <Splits model /> })}
        </div>
    }
}

/// A move that splits a heap has no one counter to point at, so it is a button under the heaps.
#[component]
fn Splits(model: BoardModel) -> impl IntoView {
    let splits = Memo::new(move |_| {
        let Some(heaps) = model.now::<Heaps>() else { return Vec::new() };
        heaps.moves(Player::Left).take(MOST_MOVES).filter(|chosen| chosen.remains[1] > 0).map(MoveName::of).collect()
    });
    let chip = move |name| {
        let label = name_move(model.state.read_untracked().now(), name);
        view! { <MoveChip model name action=format!("Split {label}") label /> }
    };
    view! {
        <Show when=move || !splits.read().is_empty()>
            <div class="splits">
                <Roving label="Moves that split a heap">
                    <div class="chips">
                        <For each=move || splits.get() key=|&name| name children=chip />
                    </div>
                </Roving>
            </div>
        </Show>
    }
}

/// The Grundy value of each heap, and their xor.
#[component]
pub(super) fn HeapWhy() -> impl IntoView {
    let request = use_game().select(|session| {
        let (game, heaps) = session.now().map(|now| (now.game().name.into(), now.typed::<Heaps>()))?;
        Some(ValueEach { game, positions: heaps?.sizes().iter().map(u64::to_string).collect() })
    });
    let values = use_answer(Timing::USUAL, move || request.get());
    move || {
        let Some(values) = values.get() else { return view! { <p class="waiting">"Working it out…"</p> }.into_any() };
        let values: Option<Vec<u64>> =
            values.ok().and_then(|all| all.iter().map(|value| grundy_value(value.as_ref()?)).collect());
        let Some(values) = values else {
            return view! { <p>"These heaps could not be valued in time."</p> }.into_any();
        };
        let rows: Vec<_> = (1..).zip(&values).map(|(number, &value)| (format!("Heap {number}"), value)).collect();
        let verdict = match values.iter().fold(0, |xor, value| xor ^ value) {
            0 => "Whoever must move here loses. The xor in the table is 0, and every move spoils that.",
            _ => "Whoever moves here wins, by a move that brings the xor in the table to 0. Hint shows one.",
        };
        view! {
            <div class="why">
                <p>{verdict}</p>
                <div class="sums" tabindex="0"><XorTables title="Grundy values" bits=bits_for(&values) rows /></div>
                <p class="quiet">
                    "A heap’s Grundy value is the least whole number that is not the value of anything one move away. \
                     In Nim that is just its size. To find the xor, write the values in binary, and add each column \
                     without carrying."
                </p>
            </div>
        }
        .into_any()
    }
}

/// The size of the Nim heap that an engine has written as `0`, `∗` or `∗5`.
pub(super) fn grundy_value(written: &str) -> Option<u64> {
    if written == "∗" { Some(1) } else { written.trim_start_matches('∗').parse().ok() }
}
