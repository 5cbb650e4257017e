//! The panel that finds a position for a value, and compares two positions.

use super::Studio;
use super::record::{Game, Record};
use crate::button::{button, toggle};
use crate::dom::{El, entry, html, nested, notation_field, settled, watch};
use coppice_figures::hackenbush::Draft;
use coppice_games::infinite::mentions_omega;
use coppice_protocol::{Outcome, Question, Solution};
use leptos::prelude::*;

pub(super) fn view(studio: Studio) -> El {
    let sides = [drawing(studio).unwrap_or_else(|| "lr".into()), "lrl".into()].map(RwSignal::new);
    html("div", "stack").children([by_value(studio, sides[1]), comparison(studio, sides)])
}

fn drawing(studio: Studio) -> Option<String> {
    (studio.game() == Game::Hackenbush).then(|| studio.work.read().published())
}

fn board(mode: &str, position: &str) -> El {
    nested("hackenbush").attr("mode", mode).attr("position", position).attr("class", mode)
}

fn refusal(message: &str) -> El {
    html("p", "error").attr("role", "alert").text(message)
}

fn by_value(studio: Studio, rival: RwSignal<String>) -> El {
    let (wanted, found) = (RwSignal::new(None::<String>), RwSignal::new(None::<Result<String, String>>));
    let (host, is_surreal) = (studio.host.get_value(), RwSignal::new(false));
    watch(move || {
        let Some(text) = wanted.get() else { return };
        // What is no short game may be a surreal number. If it is neither, the first refusal stands.
        if is_surreal.get() {
            let question = Question { call: "stalk".into(), text, ..Question::default() };
            host.ask("numbers", &question, 0, move |stalk: Result<String, _>| {
                stalk.into_iter().for_each(|stalk| found.set(Some(Ok(stalk))))
            });
        } else {
            host.ask(
                "games",
                &Question { call: "stalks".into(), text, ..Question::default() },
                0,
                move |stalks: Result<String, String>| {
                    let is_unread = stalks.as_ref().is_err_and(|refusal| refusal.starts_with("At character"));
                    found.set(Some(stalks));
                    is_unread.then(|| is_surreal.set(true));
                },
            );
        }
    });
    let field = notation_field("input", "Value").attr("placeholder", "3/4, *2, ^*, w + 1");
    let form = entry(field, "Find", move |text| {
        is_surreal.set(false);
        wanted.set(Some(text));
    });
    let result = html("div", "stack").attr("part", "found").live_children(move || match found.get() {
        None => Vec::new(),
        Some(Err(message)) => vec![refusal(&message)],
        Some(Ok(position)) if mentions_omega(&position) => vec![board("explore", &position)],
        Some(Ok(position)) => {
            let [opened, added, compared] = [(); 3].map(|()| position.clone());
            let open = move || {
                let name = format!("Worth {}", wanted.get().unwrap_or_default().trim());
                studio.begin(Record { name, position: opened.clone(), ..Record::blank(Game::Hackenbush) });
                studio.save();
            };
            let add = move || studio.redraw(|draft| draft.append(Draft::read(&added).unwrap_or_default()));
            let uses = [
                button("Open as a drawing", "", open),
                button("Add to the drawing", "", add).shown(move || studio.game() == Game::Hackenbush),
                button("Compare as B", "", move || rival.set(compared.clone())),
            ];
            vec![board("figure", &position), html("div", "choices").children(uses)]
        }
    });
    html("div", "stack").children([html("b", "").text("A position for a value"), form, result])
}

fn comparison(studio: Studio, sides: [RwSignal<String>; 2]) -> El {
    let read = move |side: usize| Game::Hackenbush.check(&sides[side].read());
    let side = |i: usize| {
        let name = ["A", "B"][i];
        let field = notation_field("input", &format!("Position {name}")).live_value(move || sides[i].get());
        let picture = html("div", "").live_children(move || {
            vec![read(i).map_or_else(
                |fault| refusal(&fault.to_string()),
                |draft| board("figure", &draft.position().to_string()),
            )]
        });
        let take =
            button("Use the drawing", "", move || drawing(studio).into_iter().for_each(|text| sides[i].set(text)))
                .attr("aria-label", &format!("Use the drawing as {name}"))
                .shown(move || studio.game() == Game::Hackenbush);
        html("div", "stack").children([
            picture,
            html("label", "").text(name).child(field.on_value("input", move |text| sides[i].set(text))),
            take,
        ])
    };
    let difference = settled(move || {
        let (mut both, mut rival) = (read(0).ok()?, read(1).ok()?);
        rival.swap_colours();
        both.append(rival);
        Some(both.position().to_string())
    });
    let (verdict, plays) = (RwSignal::new(String::new()), RwSignal::new(false));
    watch(move || {
        verdict.set(String::new());
        let Some(text) = difference.get() else { return };
        let question = Question { call: "solve".into(), game: "hackenbush".into(), text, ..Question::default() };
        studio.host.get_value().ask("games", &question, 0, move |found: Result<Solution, String>| {
            verdict.set(
                found.map_or_else(
                    |refusal| refusal,
                    |found| format!("{} In A − B: {}", order(found.outcome), found.words),
                ),
            )
        });
    });
    let game = html("div", "").live_children(move || {
        Vec::from_iter(difference.get().filter(|_| plays.get()).map(|text| board("play", &text)))
    });
    html("div", "stack section").children([
        html("b", "").text("Which is greater?"),
        html("div", "pair").children([side(0), side(1)]),
        html("p", "").attr("part", "verdict").attr("role", "status").live_text(move || verdict.get()),
        html("div", "choices")
            .child(toggle("Play A − B", "", plays))
            .child(html("span", "quiet").text("A, beside B with its colours swapped")),
        game,
    ])
}

fn order(difference: Option<Outcome>) -> &'static str {
    match difference {
        Some(Outcome::Left) => "A is greater.",
        Some(Outcome::Right) => "B is greater.",
        Some(Outcome::Second) => "They are equal.",
        Some(Outcome::First) => "Neither is greater, and they are not equal.",
        Some(Outcome::Draw) | None => "That could not be settled in time.",
    }
}
