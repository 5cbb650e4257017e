//! The panel that chooses how the position is to be played, previews it, and shares it.

use super::Studio;
use super::record::Game;
use crate::dom::{El, html, nested};
use crate::host::Subject;
use crate::share;
use coppice_protocol::{Mover, Question};
use leptos::prelude::*;
use std::rc::Rc;

/// An attribute of the embed.
struct Choice {
    name: &'static str,
    label: &'static str,
    /// Each value with its label. The default is first, and has no value.
    options: &'static [(&'static str, &'static str)],
    /// The modes that it bears on; none for all.
    modes: &'static [&'static str],
}

const SIDES: &[(&str, &str)] = &[("", "Left"), ("right", "Right")];
const MODES: &[(&str, &str)] = &[
    ("", "Against the computer"),
    ("pair", "Two players"),
    ("explore", "Explore values"),
    ("puzzle", "Puzzle"),
    ("watch", "Watch best play"),
    ("figure", "Still picture"),
];
const PUZZLES: &[(&str, &str)] = &[("", "Find the move"), ("value", "Name the value"), ("zero", "Make it zero")];
const CHOICES: [Choice; 7] = [
    Choice { name: "mode", label: "Mode", options: MODES, modes: &[] },
    Choice { name: "puzzle", label: "Question", options: PUZZLES, modes: &["puzzle"] },
    Choice { name: "side", label: "Reader plays", options: SIDES, modes: &["", "puzzle"] },
    Choice { name: "first", label: "First move", options: SIDES, modes: &["", "pair", "watch"] },
    Choice {
        name: "level",
        label: "Computer",
        options: &[("", "Perfect"), ("casual", "Casual"), ("random", "Random")],
        modes: &[""],
    },
    Choice {
        name: "palette",
        label: "Colours",
        options: &[("", "Green, violet"), ("classic", "Blue, red")],
        modes: &[],
    },
    Choice { name: "ground", label: "Ground", options: &[("", "Line"), ("root", "Root")], modes: &[] },
];

impl Choice {
    fn options_for(&self, game: Game) -> &'static [(&'static str, &'static str)] {
        match (self.name, game) {
            ("puzzle" | "first", Game::MakeItMore) => &[],
            (_, Game::Hackenbush) => self.options,
            ("puzzle", _) => &self.options[..2],
            ("ground", _) => &[],
            _ => self.options,
        }
    }
}

pub(super) fn view(studio: Studio) -> El {
    let (game, host) = (studio.game(), studio.host.get_value());
    let stored = move |name| studio.work.read().record.attribute(name).unwrap_or_default();
    let set = move |name, value| studio.change(name, |work| work.record.set_attribute(name, value));
    let applies = move |choice: &Choice| {
        !choice.options_for(game).is_empty()
            && (choice.modes.is_empty() || choice.modes.contains(&stored("mode").as_str()))
    };
    let given = move |name| {
        let is_idle = CHOICES.iter().any(|choice| choice.name == name && !applies(choice));
        Some(stored(name)).filter(|value| !value.is_empty() && !is_idle)
    };
    let field = |choice: &'static Choice| {
        let option = |&(value, label): &(&str, &'static str)| {
            let side = SIDES.iter().position(|side| side.1 == label);
            html("option", "").attr("value", value).live_text(move || {
                let names = coppice_figures::Look { classic: stored("palette") == "classic", root: false }.names();
                side.map_or(label, |side| names[side]).into()
            })
        };
        let select = html("select", "").children(choice.options_for(game).iter().map(option));
        let select =
            select.live_value(move || stored(choice.name)).on_value("change", move |value| set(choice.name, value));
        html("label", "").text(choice.label).child(select).shown(move || applies(choice))
    };
    let caption =
        html("input", "").live_value(move || stored("caption")).on_value("input", move |text| set("caption", text));
    let choices = html("div", "settings")
        .children(CHOICES.iter().map(field))
        .child(html("label", "").text("Caption").child(caption));

    let preview = nested(game.name()).attr("part", "preview").attr("class", "preview");
    preview.set("site", host.attribute("site").as_deref());
    let preview = preview.live(move |preview| {
        let names = CHOICES.iter().map(|choice| choice.name).chain(["caption"]);
        names.for_each(|name| preview.set(name, given(name).as_deref()));
        preview.set("position", Some(&studio.work.read().published()));
    });
    let question = move |call: &str| {
        let text = studio.work.read().published();
        Question {
            call: call.into(),
            game: studio.game().name().into(),
            player: if given("first").is_some() { Mover::Right } else { Mover::Left },
            classic: given("palette").is_some(),
            root: given("ground").is_some(),
            positions: vec![text.clone(), String::new()],
            text,
            ..Question::default()
        }
    };
    html("div", "stack").children([choices, preview, share::view(Subject { host, question: Rc::new(question) })])
}
