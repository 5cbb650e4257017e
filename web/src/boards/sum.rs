//! Boards side by side. Each is shown only its own part of the game.

use super::{BoardModel, BoardState, PlayedMove, Trail};
use crate::game::use_game;
use crate::patience::{Patience, PatienceButton};
use crate::why::{Verdict, use_summary};
use coppice_games::catalogue::{MoveName, Position};
use coppice_games::sum::{GameSum, PartMove};
use coppice_protocol::{Note, ValueEach};
use leptos::prelude::*;

fn heading(index: usize, part: &Position) -> String {
    format!("{}. {}", index + 1, part.game().title)
}

fn state_of_part(whole: &BoardState, index: usize) -> BoardState {
    let own = |name: MoveName| name.typed::<PartMove>().filter(|chosen| chosen.part == index).map(|chosen| chosen.name);
    let own_move = |played: PlayedMove| Some(PlayedMove { name: own(played.name)?, ..played });
    let own_note = |note: &Note| Some(Note { chosen: own(note.chosen.parse().ok()?)?.to_string(), ..note.clone() });
    BoardState {
        trail: Trail::new(GameSum::part_trail(&whole.trail.typed(), index)),
        last: whole.last.and_then(own_move),
        next: whole.next.and_then(own_move),
        offered: whole.offered,
        hint: whole.hint.and_then(own),
        outlined: Vec::new(),
        notes: whole.notes.iter().filter_map(own_note).collect(),
        may_replace: false,
    }
}

#[component]
pub(super) fn SumBoard(start: GameSum, model: BoardModel) -> impl IntoView {
    let part = |(index, start): (usize, &Position)| {
        let state = Memo::new(move |_| state_of_part(&model.state.read(), index));
        view! {
            <div class="part" role="group" aria-label=heading(index, start)>
                <p class="quiet">{heading(index, start)}</p>
                <div class="board">{super::board(start, BoardModel { state, part: Some(index), annotations: Signal::default(), ..model })}</div>
            </div>
        }
    };
    view! { <div class="parts">{start.parts().iter().enumerate().map(part).collect_view()}</div> }
}

/// Each part's value, and their total.
#[component]
pub(super) fn SumWhy() -> impl IntoView {
    let (game, patience) = (use_game(), Patience::new());
    let (now, names) = (game.typed_position::<GameSum>(), game.select(|session| session.settings().names.clone()));
    let values = patience.use_answer(
        move || {
            let now = now.get()?;
            let positions = now.parts().iter().map(Position::to_string).chain([now.to_string()]).collect();
            Some(ValueEach { game: game.session.read().variant().into(), positions })
        },
        |_| true,
    );
    let row = move |class: &'static str, name: String, index: usize| {
        let value = move || match values.get() {
            None => "…".into(),
            Some(found) => {
                found.ok().and_then(|found| found.get(index)?.clone()).unwrap_or("too long or too hard to show".into())
            }
        };
        view! { <tr class=class><th>{name}</th><td>{value}</td></tr> }
    };
    let rows = move || {
        let now = now.get()?;
        let parts = now.parts().iter().enumerate().map(|(index, part)| row("", heading(index, part), index));
        Some(parts.chain([row("total", "Together".into(), now.parts().len())]).collect_view())
    };
    let meaning = move || {
        let [left, right] = names.get().0;
        let is_number_or_heap = |value: &Option<String>| {
            value.as_ref().is_some_and(|value| value.chars().all(|c| c.is_ascii_digit() || "−/∗".contains(c)))
        };
        let verdict = match values.get().and_then(Result::ok) {
            Some(values) if values.iter().all(is_number_or_heap) => {
                "If the numbers do not add up to 0, they decide who wins. If they do, the heaps decide."
            }
            Some(_) => {
                "Here not every game is known to be a number or a heap, so it takes the whole total to say who wins."
            }
            None => "",
        };
        format!(
            "A positive number counts spare moves for {left}, and a negative one counts them for {right}. A game worth ∗3 \
             plays like a Nim heap of 3 counters. {verdict}"
        )
    };
    view! {
        <div class="why">
            <Verdict summary=use_summary(patience) />
            <p>"Each game has a value by itself, and the values of games side by side add up."</p>
            <div class="sums" tabindex="0"><table>{rows}</table></div>
            <p>{meaning}</p>
            <PatienceButton patience />
        </div>
    }
}
