//! The attributes that an author can choose for an embed.

use super::{Record, is_drawn};
use coppice_games::Rules;
use coppice_games::puzzle::Kind;
use coppice_protocol::{Ground, Palette};

/// An attribute that is chosen from a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub name: &'static str,
    pub label: &'static str,
    /// Each value with its label. The default is first, and its value is empty.
    pub options: Vec<(&'static str, &'static str)>,
}

const MODES: [(&str, &str); 6] = [
    ("", "Against the computer"),
    ("pair", "Two players"),
    ("explore", "Explore values"),
    ("puzzle", "Puzzle"),
    ("watch", "Watch best play"),
    ("figure", "Still picture"),
];
const LEVELS: [(&str, &str); 3] = [("", "Perfect"), ("casual", "Casual"), ("random", "Random")];
const ENDINGS: [(&str, &str); 2] = [("", "Normal play"), ("misere", "Misère play")];
const PALETTES: [(&str, &str); 2] = [("", "Green, violet"), ("classic", "Blue, red")];
const GROUNDS: [(&str, &str); 2] = [("", "Line"), ("root", "Root")];

fn puzzle_option((index, &kind): (usize, &Kind)) -> (&'static str, &'static str) {
    let label = match kind {
        Kind::Move => "Find the move",
        Kind::Value => "Name the value",
        Kind::Zero => "Make it zero",
    };
    (if index == 0 { "" } else { Kind::NAMES[kind as usize] }, label)
}

pub fn palette(record: &Record) -> Palette {
    if record.attribute("palette") == "classic" { Palette::Classic } else { Palette::Default }
}

pub fn ground(record: &Record) -> Ground {
    if is_drawn(record.game()) && record.attribute("ground") == "root" { Ground::Root } else { Ground::Line }
}

/// The choices that make a difference to this game, in the mode that it has.
pub fn choices(record: &Record) -> Vec<Choice> {
    let game = record.game();
    let mode = Some(record.attribute("mode")).filter(|mode| MODES.iter().any(|(own, _)| own == mode)).unwrap_or("");
    let [left, right] = palette(record).names();
    let sides = [("", left), ("right", right)];
    let puzzles: Vec<_> = game.puzzles.iter().enumerate().map(puzzle_option).collect();
    let has_fixed_turns = game.read(game.example).is_ok_and(|example| example.turn().is_some());
    let all: [(_, _, &[_], _); 8] = [
        ("mode", "Mode", &MODES, true),
        ("puzzle", "Question", &puzzles, mode == "puzzle" && puzzles.len() > 1),
        ("side", "Reader plays", &sides, matches!(mode, "" | "puzzle")),
        ("first", "First move", &sides, matches!(mode, "" | "pair" | "watch") && !has_fixed_turns),
        ("level", "Computer", &LEVELS, mode.is_empty()),
        ("misere", "Rule", &ENDINGS, game.is_finite && mode != "figure"),
        ("palette", "Colours", &PALETTES, true),
        ("ground", "Ground", &GROUNDS, is_drawn(game)),
    ];
    let relevant = all.into_iter().filter(|&(.., is_relevant)| is_relevant);
    relevant.map(|(name, label, options, _)| Choice { name, label, options: options.into() }).collect()
}

/// The attributes that the embed gets. One that makes no difference now stays in the record, but is left out here.
pub fn attributes(record: &Record) -> Vec<(String, String)> {
    let is_offered = |choice: &Choice| choice.options.iter().any(|&(value, _)| value == record.attribute(choice.name));
    let names = choices(record).into_iter().filter(is_offered).map(|choice| choice.name).chain(["caption"]);
    let given = names.filter(|name| !record.attribute(name).is_empty());
    given.map(|name| (name.into(), record.attribute(name).into())).collect()
}

pub fn value_of(attributes: &[(String, String)], name: &str) -> Option<String> {
    attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.clone())
}
