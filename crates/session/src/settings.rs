//! The attributes of a game element, apart from its position.

use crate::{Controls, Legend};
use coppice_figures::Look;
use coppice_games::Entry;
use coppice_games::catalogue::HACKENBUSH;
use coppice_play::puzzle::Difficulty;
use coppice_protocol::{Attributes, Failure, Ground, Level, Names, Palette, Question};
use coppice_values::Player;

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
    pub names: Names,
    pub is_plain: bool,
    /// Whether it is a figure in a line of text.
    pub is_inline: bool,
    /// Whether the value after each move is written on the board from the start.
    pub shows_values: bool,
    pub controls: Controls,
    pub legend: Legend,
    pub puzzle: Question,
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

impl Settings {
    pub fn read(game: &Entry, attribute: &dyn Fn(&str) -> Option<String>) -> Self {
        let (mut attributes, questions) = (Attributes::new(attribute), Question::all_for(game));
        let is_inline = attributes.is_on("inline");
        let mode = if is_inline { Mode::Figure } else { attributes.choose("mode", &MODES) };
        let (side, first, palette) =
            (attributes.choose("side", &PLAYERS), attributes.choose("first", &PLAYERS), attributes.palette());
        Self {
            mode,
            side,
            first: if mode == Mode::Puzzle { side } else { first },
            is_misere: attributes.is_on("misere"),
            level: attributes.choose("level", &LEVELS),
            palette,
            ground: attributes.ground(),
            names: attributes.names().map_or(palette.into(), Names),
            is_plain: attributes.is_plain(),
            is_inline,
            shows_values: attributes.find_word("notes", &["none", "values"]) == 1,
            controls: Controls::read(&mut attributes),
            legend: Legend::read(&mut attributes),
            puzzle: questions[attributes.find_word("puzzle", &Vec::from_iter(questions.iter().map(|own| own.word())))],
            difficulty: Difficulty::ALL[attributes.find_word("difficulty", &Difficulty::NAMES)],
            seed: attribute("seed").unwrap_or_default(),
            remembers: attribute("remember").is_some(),
            mistake: attributes.mistake.map(Failure::from),
        }
    }

    pub fn look(&self) -> Look {
        self.palette.on(self.ground)
    }

    pub fn name(&self, player: Player) -> &str {
        self.names.of(player)
    }

    /// Whether the players are called by their colours.
    pub(crate) fn names_are_colours(&self) -> bool {
        self.names.both() == self.palette.names()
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
        Self::read(&HACKENBUSH, &|_| None)
    }
}
