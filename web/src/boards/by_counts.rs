//! A position too large to draw: a field for each count, to type what should be left of it.

use super::BoardModel;
use crate::ui::{effect, follow, on_enter};
use coppice_games::Rules;
use coppice_games::catalogue::{MoveName, Position};
use coppice_values::{Grouped, Player, read_whole};
use leptos::prelude::*;

/// How a game is played by its counts.
pub(super) struct CountRules {
    pub introduction: &'static str,
    /// What a move does: "Break".
    pub verb: &'static str,
    pub counts: fn(&Position) -> Vec<u64>,
    /// What a count is called.
    pub name: fn(&Position, usize) -> String,
    /// The move that leaves this much of a count.
    pub lowering: fn(&Position, usize, u64) -> MoveName,
}

#[component]
pub(super) fn ByCounts(model: BoardModel, rules: &'static CountRules) -> impl IntoView {
    let complaint = RwSignal::new(String::new());
    let rows = Memo::new(move |_| (rules.counts)(model.state.read().now()).len());
    view! {
        <div class="by-counts" tabindex="0">
            <p class="quiet">{rules.introduction}</p>
            <For each=move || 0..rows.get() key=|&index| index let:index>
                <CountRow model rules index complaint />
            </For>
            <p class="complaint" role="alert">{move || complaint.get()}</p>
        </div>
    }
}

#[component]
fn CountRow(model: BoardModel, rules: &'static CountRules, index: usize, complaint: RwSignal<String>) -> impl IntoView {
    let (state, typed) = (model.state, RwSignal::new(String::new()));
    let name = StoredValue::new((rules.name)(state.read_untracked().now(), index));
    let count_in = move |position: &Position| (rules.counts)(position).get(index).copied();
    let count = move || count_in(state.read().now()).unwrap_or(0);
    // A move is about this count if lowering the count to what the move leaves is that very move.
    let leaves = move |before: &Position, chosen: MoveName| {
        count_in(&before.play(chosen)).filter(|&left| (rules.lowering)(before, index, left) == chosen)
    };
    let hinted = Memo::new(move |_| state.with(|state| leaves(state.now(), state.hint?)));
    let trail = model.trail();
    effect(move || {
        follow(trail);
        typed.set(hinted.get().map(|left| left.to_string()).unwrap_or_default());
    });
    let class = move || {
        let was_lowered = state.with(|state| leaves(state.trail.iter().rev().nth(1)?, state.last?.name)).is_some();
        format!("count {}", model.last_move_class().filter(|_| was_lowered).unwrap_or_default())
    };

    let wanted = move || read_whole(&typed.read()).ok().map(|left| (rules.lowering)(state.read().now(), index, left));
    let offered = move || wanted().filter(|&chosen| state.read().offers(chosen));
    let submit = move || {
        let legal = wanted().filter(|&chosen| state.read().now().allows(Player::Left, chosen));
        complaint.set(match (legal, count()) {
            (Some(_), _) => String::new(),
            (None, 0) => format!("Nothing is left of {}.", name.read_value()),
            (None, count) if read_whole(&typed.read()).is_ok_and(|left| left < count) => {
                format!("No move leaves that much of {}.", name.read_value())
            }
            (None, count) => format!("Type a whole number from 0 to {} for {}.", Grouped(count - 1), name.read_value()),
        });
        if let Some(chosen) = legal {
            model.choose(chosen);
        }
    };
    let action = move || format!("{}, leaving {} of {}", rules.verb, typed.read(), name.read_value());
    view! {
        <div class="row">
            <span class=class><i>{name.get_value()}</i> {move || format!(" = {}", Grouped(count()))}</span>
            <input
                inputmode="numeric"
                placeholder="leave…"
                aria-label=format!("What to leave of {}", name.read_value())
                prop:value=move || typed.get()
                on:input=move |event| typed.set(event_target_value(&event))
                on:keydown=on_enter(submit)
            />
            <button
                type="button"
                class="plain chip"
                role="button"
                aria-disabled=move || (!state.read().offered.contains(&true)).then_some("true")
                aria-label=move || offered().map(|chosen| state.read().spoken(chosen, &action()))
                data-move=move || offered().map(|chosen| model.full_name(chosen).to_string())
                data-hinted=move || offered().filter(|&chosen| state.read().hint == Some(chosen)).map(|_| "")
                on:click=move |_| submit()
            >
                {rules.verb}
            </button>
        </div>
    }
}
