//! A game element's attributes.

use crate::Host;
use coppice_figures::Look;
use coppice_games::puzzle::{Difficulty, Kind};
use coppice_protocol::Level;
use coppice_values::Player;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Against the computer.
    #[default]
    Play,
    Pair,
    Explore,
    Figure,
    Puzzle,
    /// The computer against itself.
    Watch,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub mode: Mode,
    pub side: Player,
    pub first: Player,
    pub level: Level,
    pub look: Look,
    pub puzzle: Kind,
    pub difficulty: &'static str,
    pub seed: String,
    /// What is wrong with an attribute. Its default is used meanwhile.
    pub complaint: Option<String>,
}

impl Settings {
    pub fn read(host: &Host, puzzles: &[Kind]) -> Self {
        let mut complaint = None;
        let mut choice = |name: &str, words: &[&str]| {
            let given = host.attribute(name).filter(|given| !given.trim().is_empty());
            given.map_or(0, |given| {
                words.iter().position(|word| word.eq_ignore_ascii_case(given.trim())).unwrap_or_else(|| {
                    complaint =
                        Some(format!("The attribute {name} is “{given}”, but must be one of: {}.", words.join(", ")));
                    0
                })
            })
        };
        let mode = [Mode::Play, Mode::Pair, Mode::Explore, Mode::Figure, Mode::Puzzle, Mode::Watch]
            [choice("mode", &["play", "pair", "explore", "figure", "puzzle", "watch"])];
        let [side, first] = ["side", "first"].map(|name| Player::BOTH[choice(name, &["left", "right"])]);
        Self {
            mode,
            side,
            first: if mode == Mode::Puzzle { side } else { first },
            puzzle: puzzles[choice("puzzle", &Vec::from_iter(puzzles.iter().map(|&kind| Kind::NAMES[kind as usize])))],
            difficulty: Difficulty::NAMES[choice("difficulty", &Difficulty::NAMES)],
            seed: host.attribute("seed").unwrap_or_default(),
            level: [Level::Perfect, Level::Casual, Level::Random][choice("level", &["perfect", "casual", "random"])],
            look: Look {
                classic: choice("palette", &["default", "classic"]) == 1,
                root: choice("ground", &["line", "root"]) == 1,
            },
            complaint,
        }
    }

    pub fn name(&self, player: Player) -> &'static str {
        player.of(self.look.names())
    }
}
