//! Seeded puzzles. Positions are drawn at random until the solver finds one that makes a fair question.
//!
//! People keep seeds on worksheets and in posts, so what a seed gives must never change.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_games::catalogue::{GAMES, Variant};
use coppice_games::{Entry, Form};
use coppice_solver::Study;
use coppice_values::{Fault, is_space};
use draw::draw;
use fastrand::Rng;
use pose::{move_puzzle, out_of_time, value_puzzle};

mod draw;
mod pose;

/// Some games have no fair puzzle at all, so only this many positions are drawn.
const TRIES: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Move,
    Value,
    /// Add edges until the second player wins.
    Zero,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Move, Self::Value, Self::Zero];
    pub const NAMES: [&str; 3] = ["move", "value", "zero"];

    /// The questions that a puzzle may ask about a game.
    pub fn all_for(game: &Entry) -> &'static [Self] {
        match game.form {
            Form::Hackenbush => &Self::ALL,
            Form::Infinite | Form::MakeItMore | Form::Value => &[Self::Move],
            Form::Chocolate
            | Form::SubDivvy
            | Form::Counts(_)
            | Form::Typed
            | Form::Chomp
            | Form::Grid(_)
            | Form::Sum => &[Self::Move, Self::Value],
        }
    }

    pub fn question(self, is_impartial: bool, mover: &str) -> String {
        match self {
            Self::Move if is_impartial => "You start. Find a move that wins.".into(),
            Self::Move => format!("{mover} starts. Find a move that wins."),
            Self::Value => "What is this position worth?".into(),
            Self::Zero => "Add edges so that whoever starts loses.".into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
    pub const NAMES: [&str; 3] = ["easy", "medium", "hard"];

    fn pick<T: Copy>(self, choices: [T; 3]) -> T {
        choices[self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: String,
    pub answer: String,
    /// Left's only winning move.
    pub winning: Option<String>,
    /// The position with edges added that make it zero.
    pub completed: Option<String>,
}

/// Whether the game's puzzles can be generated from a seed.
pub fn has_seeds(game: &Entry) -> bool {
    matches!(
        game.form,
        Form::Hackenbush | Form::Chocolate | Form::Counts(_) | Form::Typed | Form::Chomp | Form::Grid(_)
    )
}

fn check_kind(variant: &Variant, kind: Kind) -> Result<(), Fault> {
    let game = variant.game();
    if !has_seeds(game) {
        let seeded: Vec<_> = GAMES.iter().filter(|game| has_seeds(game)).map(|game| game.name).collect();
        Err(Fault::input(format!("{} has no generated puzzles; these games do: {}", game.title, seeded.join(", "))))
    } else if variant.is_misere() && kind != Kind::Move {
        Err(Fault::input("misère play has no values, so it has only “move” puzzles"))
    } else if !Kind::all_for(game).contains(&kind) {
        Err(Fault::input(format!("{} has no “{}” puzzles", game.name, Kind::NAMES[kind as usize])))
    } else {
        Ok(())
    }
}

/// Letter case and spaces in the seed make no difference.
pub async fn generate(
    variant: &Variant,
    kind: Kind,
    difficulty: Difficulty,
    seed: &str,
    study: &Study,
) -> Result<Puzzle, Fault> {
    check_kind(variant, kind)?;
    // Under normal play, Hackenbush and chocolate are known to have fair puzzles of every kind.
    let is_sure = matches!(variant.game().form, Form::Hackenbush | Form::Chocolate) && !variant.is_misere();
    let tries = if is_sure { usize::MAX } else { TRIES };
    let mut rng = seeded(kind, seed);
    for attempt in 0..tries.saturating_mul(2) {
        // In Kayles every winning move of a middling position has a mirror image, so larger ones are tried at last.
        let size = if attempt < tries { difficulty } else { Difficulty::Hard };
        let Some(Ok(position)) = draw(variant, size, &mut rng).map(|text| variant.read(&text)) else { continue };
        if !study.carry_on().await {
            return Err(out_of_time());
        }
        let choices = if attempt < tries / 2 { difficulty.pick([3, 4, 5]) } else { 2 };
        let posed = match kind {
            Kind::Move => move_puzzle(&position, choices, study).await,
            Kind::Value | Kind::Zero => value_puzzle(&position, kind, difficulty, study).await,
        };
        if let Some(puzzle) = study.check().and(posed)? {
            return Ok(puzzle);
        }
    }
    Err(Fault::input("no small position of this game makes a fair puzzle of that kind"))
}

fn seeded(kind: Kind, seed: &str) -> Rng {
    let letters = seed.chars().filter(|&letter| !is_space(letter)).flat_map(char::to_lowercase);
    let stir = |state: u64, letter: char| Rng::with_seed(state ^ u64::from(letter)).u64(..);
    Rng::with_seed(letters.fold(kind as u64, stir))
}
