//! The row in which a puzzle is answered, and then ruled on.

use super::Table;
use super::puzzle::{Attempt, Ruling};
use crate::boards::Board;
use crate::button::button;
use crate::dom::{El, entry, html, notation_field, settled};
use coppice_games::hackenbush::Colour;
use coppice_games::puzzle::Kind;
use leptos::prelude::*;

pub(super) fn view<G: Board>(table: Table<G>) -> El {
    let (quiz, kind) = (table.quiz, settled(move || table.settings.read().puzzle));
    let answers = html("div", "answers").shown(move || quiz.ruling.read().is_none()).live_children(move || {
        quiz.posed.track();
        match kind.get() {
            Kind::Move => {
                vec![
                    button("No move wins", "", move || table.attempt(Attempt::NoMoveWins))
                        .enabled(move || table.awaits_move()),
                ]
            }
            Kind::Value => {
                let field = notation_field("input", "Value")
                    .attr("placeholder", if G::IMPARTIAL { "such as *3" } else { "such as -3/4" });
                vec![entry(field, "Check", move |guess| table.attempt(Attempt::Value(guess)))]
            }
            Kind::Zero => builder(table),
        }
    });
    let words = html("p", "meaning").attr("role", "status").live_children(move || {
        let Some(Ruling { right, words, .. }) = quiz.ruling.get() else { return Vec::new() };
        let (class, lead) = match right {
            Some(true) => ("yes", "Right! "),
            Some(false) => ("no", "Not quite. "),
            None => ("", "The solver could not judge that in time."),
        };
        vec![html("b", class).text(lead), html("span", "").text(&words)]
    });
    let own = answers.clone();
    let moves_on = move || table.is_ruled(true) && table.generates();
    let again = button("", "", move || if moves_on() { quiz.next_round() } else { table.try_again() })
        .live_text(move || if moves_on() { "Another" } else { "Try again" }.into())
        .shown(move || quiz.ruling.read().is_some());
    let row = html("div", "value quiz").attr("part", "puzzle").children([answers, words, again.clone()]);
    // The keyboard goes from the answer that is hidden to the button that takes its place, and back.
    row.live(move |row| {
        let heirs = if quiz.ruling.read().is_some() { vec![again.clone()] } else { own.all("input, button") };
        heirs.first().filter(|_| row.matches(":focus-within")).into_iter().for_each(El::focus);
    })
}

/// Buttons that grow stalks beside the position.
fn builder<G: Board>(table: Table<G>) -> Vec<El> {
    let stalks = table.quiz.stalks;
    let edit = move |change: &dyn Fn(&mut Vec<String>)| {
        stalks.update(|stalks| change(stalks));
        table.try_again();
    };
    let top_is_grown = move || stalks.read().last().is_some_and(|stalk| !stalk.is_empty());
    let grow = |colour: Colour| {
        let grow = move |stalks: &mut Vec<String>| {
            let stalk = stalks.pop().unwrap_or_default();
            stalks.push(format!("{stalk}{}", colour.letter()));
        };
        let name = table.look().colour_name(colour.owner());
        button(&format!("+ {name}"), "", move || edit(&grow)).attr("data-colour", &colour.letter().to_string())
    };
    let prune = |stalks: &mut Vec<String>| {
        stalks.retain(|stalk| !stalk.is_empty());
        stalks.last_mut().and_then(String::pop);
        stalks.retain(|stalk| !stalk.is_empty());
    };
    vec![
        grow(Colour::Left),
        grow(Colour::Right),
        grow(Colour::Neutral),
        button("New stalk", "", move || edit(&|stalks| stalks.push(String::new()))).enabled(top_is_grown),
        button("Take back", "", move || edit(&prune)).enabled(move || !stalks.read().is_empty()),
        button("Check", "", move || table.attempt(Attempt::Zero)),
    ]
}

/// The game that refutes a value, in the board's place.
pub(super) fn rebuttal<G: Board>(table: Table<G>) -> El {
    html("div", "rows").live_children(move || {
        let watched = |(game, position, first): (_, String, coppice_values::Player)| {
            let element = table.host.get_value().kin(game).attr("class", "rebuttal").attr("mode", "watch");
            element.attr("first", first.name()).attr("position", &position)
        };
        Vec::from_iter(table.quiz.ruling.get().and_then(|ruling| ruling.rebuttal).map(watched))
    })
}
