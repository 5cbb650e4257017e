//! Who wins, by how much, and by which move. It comes before the reasons.

use crate::game::use_game;
use crate::patience::Patience;
use crate::ui::shapes::Drawing;
use coppice_figures::{Picture, Presentation};
use coppice_protocol::{Failure, Outcome, Summarise, Summary};
use coppice_session::{Session, visible_name};
use leptos::prelude::*;

type Awaited = ReadSignal<Option<Result<Summary, Failure>>>;

pub(crate) fn use_summary(patience: Patience) -> Awaited {
    let request = use_game()
        .select(|session| Some(Summarise { record: session.record()?, names: session.settings().names.clone() }));
    patience.use_answer(move || request.get(), |summary| summary.outcome.is_some())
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
    let content = Memo::new_with_compare(
        move |_| {
            let summary = summary.get()?.ok()?;
            let is_marked = is_marked.is_some_and(|is_marked| is_marked.get());
            let (advice, picture) = advice(&summary, &game.session.read_untracked(), is_marked).unwrap_or_default();
            let worth = summary.value.map(|value| format!(" The position is worth {value}.")).unwrap_or_default();
            Some((summary.words, format!("{worth} {advice}"), picture))
        },
        |_, _| true,
    );
    view! {
        <p class="verdict" part="verdict">{move || content.get().map(|(words, rest, _)| view! { <b>{words}</b>{rest} })}</p>
        {move || content.get()?.2.map(|picture| view! { <div class="winning-move"><Drawing picture /></div> })}
    }
}

/// What to do, with a picture if the move has no name that a reader could find it by.
fn advice(summary: &Summary, session: &Session, is_marked: bool) -> Option<(String, Option<Picture>)> {
    let (history, settings) = (session.history().filter(|_| session.result().is_none())?, session.settings());
    let Some((player, chosen)) = &summary.winning_move else {
        let is_lost = summary.outcome == Some(Outcome::Second);
        return is_lost.then(|| ("No first move wins, because the other player has an answer to each.".into(), None));
    };
    let (name, chosen) = (settings.name((*player).into()), chosen.parse().ok()?);
    if is_marked {
        return Some((format!("Going first, {name} wins by cutting the edge that is lit in gold below."), None));
    }
    if let Some(words) = visible_name(history.now(), chosen, settings.legend) {
        return Some((format!("Going first, {name} has a winning move: {words}."), None));
    }
    let presentation = Presentation { look: settings.look(), is_plain: settings.is_plain, ..Presentation::default() };
    let picture = presentation.with_winning_moves(&history.trail(), &[chosen]).ok()?;
    Some((format!("Going first, {name} has a winning move, which is marked here."), Some(picture)))
}
