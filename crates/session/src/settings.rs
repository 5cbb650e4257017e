//! The attributes of a game element, apart from its position.

use coppice_figures::Look;
use coppice_games::catalogue::Game;
use coppice_games::puzzle::{Difficulty, Kind};
use coppice_protocol::{Failure, Ground, Level, Palette};
use coppice_values::{Fault, Player, plain_word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Against the computer.
    Play,
    Pair,
    Explore,
    Figure,
    Puzzle,
    /// The computer against itself.
    Watch,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub mode: Mode,
    /// The reader's side.
    pub side: Player,
    pub first: Player,
    pub is_misere: bool,
    pub level: Level,
    pub palette: Palette,
    pub ground: Ground,
    pub puzzle: Kind,
    pub difficulty: Difficulty,
    pub seed: String,
    /// Whether a game is kept for Undo when the page replaces it, as it is when the reader does.
    pub remembers: bool,
    /// What is wrong with an attribute. Its default is used meanwhile.
    pub mistake: Option<Failure>,
}

const MODES: [(&str, Mode); 6] = [
    ("play", Mode::Play),
    ("pair", Mode::Pair),
    ("explore", Mode::Explore),
    ("figure", Mode::Figure),
    ("puzzle", Mode::Puzzle),
    ("watch", Mode::Watch),
];
const PLAYERS: [(&str, Player); 2] = [("left", Player::Left), ("right", Player::Right)];
const LEVELS: [(&str, Level); 3] = [("perfect", Level::Perfect), ("casual", Level::Casual), ("random", Level::Random)];
const PALETTES: [(&str, Palette); 2] = [("default", Palette::Default), ("classic", Palette::Classic)];
const GROUNDS: [(&str, Ground); 2] = [("line", Ground::Line), ("root", Ground::Root)];

/// Whether an attribute such as `misere` is on. Some frameworks write one that is off as `"false"`.
pub fn is_switched_on(attribute: Option<String>) -> bool {
    attribute.is_some_and(|value| !plain_word(&value).eq_ignore_ascii_case("false"))
}

struct Attributes<'a> {
    get: &'a dyn Fn(&str) -> Option<String>,
    mistake: Option<Failure>,
}

impl Attributes<'_> {
    /// The choice that an attribute names, or else the first.
    fn choose<T: Copy>(&mut self, name: &str, choices: &[(&str, T)]) -> T {
        choices[self.find_word(name, &Vec::from_iter(choices.iter().map(|&(word, _)| word)))].1
    }

    fn find_word(&mut self, name: &str, words: &[&str]) -> usize {
        let Some(given) = (self.get)(name).filter(|given| !given.trim().is_empty()) else { return 0 };
        words.iter().position(|word| word.eq_ignore_ascii_case(&plain_word(&given))).unwrap_or_else(|| {
            let cause = format!("the attribute {name} is “{given}”, but must be one of: {}", words.join(", "));
            self.mistake = Some(Fault::input(cause).into());
            0
        })
    }
}

impl Settings {
    pub fn read(game: &Game, attribute: &dyn Fn(&str) -> Option<String>) -> Self {
        Self::read_among(game.puzzles, attribute)
    }

    fn read_among(puzzles: &[Kind], attribute: &dyn Fn(&str) -> Option<String>) -> Self {
        let mut attributes = Attributes { get: attribute, mistake: None };
        let puzzle_names: Vec<_> = puzzles.iter().map(|&kind| Kind::NAMES[kind as usize]).collect();
        let (mode, side) = (attributes.choose("mode", &MODES), attributes.choose("side", &PLAYERS));
        let first = attributes.choose("first", &PLAYERS);
        Self {
            mode,
            side,
            first: if mode == Mode::Puzzle { side } else { first },
            is_misere: is_switched_on(attribute("misere")),
            level: attributes.choose("level", &LEVELS),
            palette: attributes.choose("palette", &PALETTES),
            ground: attributes.choose("ground", &GROUNDS),
            puzzle: puzzles[attributes.find_word("puzzle", &puzzle_names)],
            difficulty: Difficulty::ALL[attributes.find_word("difficulty", &Difficulty::NAMES)],
            seed: attribute("seed").unwrap_or_default(),
            remembers: attribute("remember").is_some(),
            mistake: attributes.mistake,
        }
    }

    pub fn look(&self) -> Look {
        self.palette.on(self.ground)
    }

    pub fn name(&self, player: Player) -> &'static str {
        player.of(self.palette.names())
    }

    /// Whether a game that began under `old` has to start again.
    pub(crate) fn restarts(&self, old: &Self) -> bool {
        let puzzle =
            |of: &Self| (of.mode == Mode::Puzzle).then(|| (of.puzzle, of.difficulty, of.is_misere, of.seed.clone()));
        self.first != old.first || puzzle(self) != puzzle(old)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::read_among(&Kind::ALL, &|_| None)
    }
}
