//! Who wins, by how much, and by which move. It comes before the reasons.

use crate::ask::{Timing, use_answer};
use crate::game::use_game;
use coppice_protocol::{Failure, Outcome, Summarise, Summary};
use coppice_session::{Session, name_move};
use coppice_solver::Game;
use leptos::prelude::*;

type Awaited = ReadSignal<Option<Result<Summary, Failure>>>;

pub(crate) fn use_summary() -> Awaited {
    let request = use_game()
        .select(|session| Some(Summarise { record: session.record()?, names: session.settings().names.clone() }));
    use_answer(Timing::USUAL, move || request.get())
}

#[component]
pub(crate) fn Verdict(
    summary: Awaited,
    /// Whether the winning move is marked on a picture under these words.
    #[prop(optional)]
    is_marked: Option<RwSignal<bool>>,
) -> impl IntoView {
    let game = use_game();
    // If the solver refuses, the reasons below say so.
    let words = move || {
        let summary = summary.get()?.ok()?;
        let is_marked = is_marked.is_some_and(|is_marked| is_marked.get());
        let advice = advice(&summary, &game.session.read_untracked(), is_marked).unwrap_or_default();
        let worth = summary.value.map(|value| format!(" The position is worth {value}.")).unwrap_or_default();
        Some(view! { <b>{summary.words}</b>{worth}" "{advice} })
    };
    view! { <p class="verdict" part="verdict">{words}</p> }
}

fn advice(summary: &Summary, session: &Session, is_marked: bool) -> Option<String> {
    let (now, settings) = (session.now()?, session.settings());
    let Some((player, chosen)) = &summary.winning_move else {
        let is_over = now.result(session.history()?.mover()).is_some();
        let is_lost = summary.outcome == Some(Outcome::Second) && !is_over;
        return is_lost.then(|| "No first move wins, because the other player has an answer to each.".into());
    };
    let name = settings.name((*player).into());
    Some(if is_marked {
        format!("Going first, {name} wins by cutting the edge that is lit in gold below.")
    } else {
        format!("Going first, {name} has a winning move: {}.", name_move(now, chosen.parse().ok()?, settings.legend))
    })
}
