//! A position too large to draw: a field for each count or part, to type what should be left of it.

use super::BoardModel;
use crate::ui::{effect, follow, on_enter};
use coppice_games::catalogue::{MoveName, Position};
use coppice_solver::Game;
use coppice_values::{Grouped, Player, read_whole};
use leptos::prelude::*;

/// A count or a part that has a field.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Row {
    pub name: String,
    pub counts: Vec<u64>,
}

/// How a game is played by typing.
pub(super) struct Typing {
    pub introduction: &'static str,
    /// What a move does: "Break".
    pub verb: &'static str,
    pub rows: fn(&Position) -> Vec<Row>,
    /// The move that leaves what was typed in a row.
    pub read: fn(&Position, usize, &str) -> Option<MoveName>,
    /// The row that a move is made in, and what would be typed there.
    pub write: fn(&Position, MoveName) -> Option<(usize, String)>,
}

#[component]
pub(super) fn ByTyping(model: BoardModel, typing: &'static Typing, has_digits_only: bool) -> impl IntoView {
    let complaint = RwSignal::new(String::new());
    let rows = Memo::new(move |_| (typing.rows)(model.state.read().now()));
    view! {
        <div class="by-counts" tabindex="0">
            <p class="quiet">{typing.introduction}</p>
            <For each=move || 0..rows.read().len() key=|&index| index let:index>
                <TypedRow model typing index rows has_digits_only complaint />
            </For>
            <p class="complaint" role="alert">{move || complaint.get()}</p>
        </div>
    }
}

/// Why what was typed is not a move.
fn objection(Row { name, counts }: &Row, typed: &str, has_digits_only: bool) -> String {
    match counts[..] {
        _ if !has_digits_only => format!(
            "No move leaves {name} like that. Write what is left with commas between the counts, and + between parts."
        ),
        [0] | [] => format!("Nothing is left of {name}."),
        [count, ..] if read_whole(typed).is_ok_and(|left| left < count) => {
            format!("No move leaves that much of {name}.")
        }
        [count, ..] => format!("Type a whole number from 0 to {} for {name}.", Grouped(count - 1)),
    }
}

#[component]
fn TypedRow(
    model: BoardModel,
    typing: &'static Typing,
    index: usize,
    rows: Memo<Vec<Row>>,
    has_digits_only: bool,
    complaint: RwSignal<String>,
) -> impl IntoView {
    let (state, typed) = (model.state, RwSignal::new(String::new()));
    let row = move || rows.read().get(index).cloned().unwrap_or_default();
    let written = move |before: &Position, chosen| {
        (typing.write)(before, chosen).filter(|&(own, _)| own == index).map(|(_, text)| text)
    };
    let hinted = Memo::new(move |_| state.with(|state| written(state.now(), state.hint?)));
    let trail = model.trail();
    effect(move || {
        follow(trail);
        typed.set(hinted.get().unwrap_or_default());
    });
    let class = move || {
        let was_moved = state.with(|state| written(state.trail.iter().rev().nth(1)?, state.last?.name)).is_some();
        format!("count {}", model.last_move_class().filter(|_| was_moved).unwrap_or_default())
    };
    let shown = move || match row().counts[..] {
        [count] => Grouped(count).to_string(),
        ref counts => counts.iter().map(u64::to_string).collect::<Vec<_>>().join(", "),
    };

    let wanted = move || (typing.read)(state.read().now(), index, &typed.read());
    let offered = move || wanted().filter(|&chosen| state.read().offers(chosen));
    let submit = move || {
        let legal =
            wanted().filter(|&chosen| Player::BOTH.into_iter().any(|player| state.read().now().allows(player, chosen)));
        complaint.set(legal.map_or_else(|| objection(&row(), &typed.read(), has_digits_only), |_| String::new()));
        if let Some(chosen) = legal {
            model.choose(chosen);
        }
    };
    let action = move || format!("{}, leaving {} of {}", typing.verb, typed.read(), row().name);
    view! {
        <div class="row">
            <span class=class><i>{move || row().name}</i> {move || format!(" = {}", shown())}</span>
            <input
                inputmode=has_digits_only.then_some("numeric")
                placeholder="leave…"
                aria-label=move || format!("What to leave of {}", row().name)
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
                {typing.verb}
            </button>
        </div>
    }
}
