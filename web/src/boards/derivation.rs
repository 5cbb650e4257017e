//! Why a Hackenbush position has its value: steps that light their part, and open further.

use crate::button::button;
use crate::dom::{El, html};
use crate::table::Table;
use coppice_games::Rules;
use coppice_games::hackenbush::Hackenbush;
use coppice_protocol::{Question, Step};
use leptos::prelude::*;

pub(super) fn view(table: Table<Hackenbush>) -> El {
    html("div", "").live_children(move || vec![steps(table, table.question("explain"), true)])
}

/// Only the steps of the position on the board can light it.
fn steps(table: Table<Hackenbush>, question: Question, on_board: bool) -> El {
    let (found, classic) = (RwSignal::new(None::<Result<Vec<Step>, String>>), question.classic);
    table.ask_engine("games", &question, move |answer| found.set(Some(answer)));
    let step = move |step: Step, is_whole: bool| {
        let (open, Step { text, position, lit, .. }) = (RwSignal::new(false), step);
        let light = on_board.then(|| button("Show", "", move || table.light(&lit)));
        let further = (!is_whole && position.len() > 1)
            .then(|| button("Open", "", move || open.set(!open.get())).pressed(move || open.get()));
        let inner = html("div", "").live_children(move || {
            let question = Question {
                call: "explain".into(),
                game: Hackenbush::NAME.into(),
                text: position.clone(),
                classic,
                ..Question::default()
            };
            Vec::from_iter(open.get().then(|| steps(table, question, false)))
        });
        html("li", "")
            .child(html("div", "choices").child(html("p", "").text(&text)).children(light).children(further))
            .child(inner)
    };
    html("div", "derivation").live_children(move || match found.get() {
        None => vec![html("p", "waiting").text("Working it out…")],
        Some(Err(refusal)) => vec![html("p", "").text(&refusal)],
        Some(Ok(steps)) => {
            let last = steps.len().saturating_sub(1);
            vec![html("ol", "").children(steps.into_iter().enumerate().map(|(i, own)| step(own, i == last)))]
        }
    })
}
