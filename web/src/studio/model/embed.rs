//! The attributes that an author can choose for an embed.

use super::{Record, Work, is_drawn};
use coppice_figures::labels::{Labels, sites};
use coppice_figures::{Look, mark, squares};
use coppice_games::Entry;
use coppice_games::catalogue::{MAKE_IT_MORE, MoveName, SUM};
use coppice_protocol::{Palette, Question};
use coppice_session::{Legend, name_move};
use coppice_solver::Game;
use coppice_values::Player;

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

const LOOKS: [(&str, &str); 2] = [("", "Living"), ("plain", "Plain, for print")];
const NOTES: [(&str, &str); 2] = [("", "Nothing"), ("values", "Values")];
const MARKS: [(&str, &str); 3] = [("", "Who wins"), ("values", "Values"), ("none", "Nothing")];
const SHADES: [(&str, &str); 3] = [("", "None"), ("losing", "Those that lose"), ("not losing", "Those that win")];
const DOLLARS: [(&str, &str); 2] = [("", "Are text"), ("math", "Hold LaTeX")];
const DEPTHS: [(&str, &str); 3] = [("", "One move"), ("2", "Two moves"), ("3", "Three moves")];

/// The kinds of still. They are kept under the name `still`, which is no attribute.
const STILLS: [(&str, &str); 7] = [
    ("", "A figure"),
    ("inline", "A figure in a sentence"),
    ("options", "A diagram of its options"),
    ("sum", "An equation: its parts, and their sum"),
    ("form", "An equation: its options, and its value"),
    ("why", "The value of every branch"),
    ("table", "A table of the turns"),
];

/// Attributes that are typed, and not chosen.
const TEXTS: [&str; 5] = ["caption", "names", "legend", "labels", "controls"];

fn question_option((index, question): (usize, Question)) -> (&'static str, &'static str) {
    (if index == 0 { "" } else { question.word() }, question.title())
}

fn palette(record: &Record) -> Palette {
    if record.attribute("palette") == "classic" { Palette::Classic } else { Palette::Default }
}

fn stills(game: &'static Entry) -> Vec<(&'static str, &'static str)> {
    let is_possible = |&(kind, _): &(&str, &str)| match kind {
        "sum" | "form" => game.has_values(),
        "why" => is_drawn(game),
        "table" => game.name == MAKE_IT_MORE.name,
        _ => true,
    };
    STILLS.into_iter().filter(is_possible).collect()
}

/// The kind of still that the embed is, if it is one.
pub fn still(record: &Record) -> Option<&'static str> {
    let kind = stills(record.game()).into_iter().map(|(kind, _)| kind).find(|&kind| kind == record.attribute("still"));
    (record.attribute("mode") == "figure").then(|| kind.unwrap_or(""))
}

/// The text of the equation that the embed is, if it is one.
pub fn equation(work: &Work) -> Option<String> {
    let in_brackets = |text: String| format!("[{text}]");
    let (draft, whole) = (&work.draft, in_brackets(work.published()));
    let parts: Vec<_> = match &work.position {
        Some(position) => position.parts().iter().map(ToString::to_string).collect(),
        None => draft
            .pieces()
            .iter()
            .map(|piece| draft.part(piece).position().to_string())
            .filter(|text| !text.is_empty())
            .collect(),
    };
    // A sum starts with the name of its first part, so it needs its own.
    let whole = work
        .position
        .as_ref()
        .filter(|position| position.game().name == SUM.name)
        .map_or(whole, |sum| in_brackets(sum.to_string()));
    match still(&work.record)? {
        "form" => Some(format!("{whole} = options = values = ?")),
        "sum" if parts.len() > 1 => {
            Some(format!("{} = values = ?", Vec::from_iter(parts.into_iter().map(in_brackets)).join(" + ")))
        }
        "sum" => Some(format!("{whole} = ?")),
        _ => None,
    }
}

/// The choices that make a difference to this game, in the mode that it has.
pub fn choices(record: &Record) -> Vec<Choice> {
    let game = record.game();
    let mode = Some(record.attribute("mode")).filter(|mode| MODES.iter().any(|(own, _)| own == mode)).unwrap_or("");
    let [left, right] = palette(record).names();
    let sides = [("", left), ("right", right)];
    let puzzles: Vec<_> = Question::all_for(game).into_iter().enumerate().map(question_option).collect();
    let has_squares =
        game.is_on_counts() && !squares(&Vec::from_iter(record.variant.read(&record.position))).is_empty();
    let has_fixed_turns = *game == MAKE_IT_MORE;
    let (stills, still) = (stills(game), still(record));
    let all: [(_, _, &[_], _); 16] = [
        ("mode", "Mode", &MODES, true),
        ("still", "Shown as", &stills, still.is_some()),
        ("depth", "Unfolded", &DEPTHS, still == Some("options")),
        ("symmetric", "Symmetric options", &[("", "Draw each"), ("once", "Draw once")], still == Some("options")),
        ("puzzle", "Question", &puzzles, mode == "puzzle" && puzzles.len() > 1),
        ("side", "Reader plays", &sides, matches!(mode, "" | "puzzle")),
        ("first", "First move", &sides, matches!(mode, "" | "pair" | "watch") && !has_fixed_turns),
        ("level", "Computer", &LEVELS, mode.is_empty()),
        ("misere", "Rule", &ENDINGS, game.is_finite() && (mode != "figure" || still == Some("options"))),
        ("palette", "Colours", &PALETTES, true),
        ("ground", "Ground", &GROUNDS, is_drawn(game)),
        ("look", "Look", &LOOKS, true),
        ("notes", "On the moves", &NOTES, mode != "puzzle" && matches!(still, None | Some(""))),
        ("notes", "Under each position", &MARKS, still == Some("options")),
        ("shade", "Shaded squares", &SHADES, has_squares && mode != "puzzle" && matches!(still, None | Some(""))),
        ("math", "Dollar signs", &DOLLARS, true),
    ];
    let relevant = all.into_iter().filter(|&(.., is_relevant)| is_relevant);
    relevant.map(|(name, label, options, _)| Choice { name, label, options: options.into() }).collect()
}

/// The attributes that the embed gets. One that makes no difference now stays in the record, but is left out here.
pub fn attributes(record: &Record) -> Vec<(String, String)> {
    let is_offered = |choice: &Choice| choice.options.iter().any(|&(value, _)| value == record.attribute(choice.name));
    let has_room = |name: &&str| still(record) != Some("inline") || !["caption", "labels"].contains(name);
    let texts = TEXTS.into_iter().filter(has_room);
    let is_marked = || markable(record).iter().any(|(name, _)| name == record.attribute("mark"));
    let mark = (!record.attribute("mark").is_empty() && is_marked()).then_some("mark");
    let names = choices(record).into_iter().filter(is_offered).map(|choice| choice.name).chain(texts).chain(mark);
    let given = names.filter(|name| !record.attribute(name).is_empty());
    let written = |name| match (name, record.attribute(name)) {
        ("still", "inline") => Some(("inline", "")),
        ("still", view @ ("table" | "why")) => Some(("view", view)),
        ("still", _) => None,
        pair => Some(pair),
    };
    let value = |name, value: &str| if name == "labels" { labels_with_places(record) } else { value.into() };
    given
        .filter_map(written)
        .map(|(name, own)| (name.into(), value(name, own)))
        .filter(|(name, own): &(String, String)| name != "labels" || !own.is_empty())
        .collect()
}

/// The moves that the embed can point out, each with its name and in words.
pub fn markable(record: &Record) -> Vec<(String, String)> {
    const MAX_OFFERED: usize = 200;
    let has_picture = record.attribute("mode") != "puzzle" && matches!(still(record), None | Some(""));
    let position = record.variant.read(&Work::new(record.clone()).published());
    let Some(position) = position.ok().filter(|_| has_picture) else { return Vec::new() };
    let mut moves =
        Vec::from_iter(Player::BOTH.into_iter().flat_map(|player| position.moves(player).take(MAX_OFFERED)));
    moves.sort_unstable();
    moves.dedup();
    let trail = [position.clone()];
    let can_mark = moves.first().is_some_and(|&first| mark(&trail, first, Look::default()).is_some());
    let entry = |chosen: MoveName| (chosen.to_string(), name_move(&position, chosen, Legend::default()));
    moves.into_iter().filter(|_| can_mark).map(entry).collect()
}

/// A label whose place is not in the picture is left out, and comes back if its place does.
fn labels_with_places(record: &Record) -> String {
    let (text, trail) =
        (record.attribute("labels"), Vec::from_iter(record.variant.read(&Work::new(record.clone()).published())));
    let Ok(Labels(mut labels)) = Labels::read(text) else { return text.into() };
    let sites = sites(&trail, Look::default());
    labels.retain(|(place, _)| sites.iter().any(|site| site.place == *place));
    Labels(labels).to_string()
}
