//! Seeded puzzles. Positions are drawn at random until the solver finds one that makes a fair question.
//!
//! People keep seeds on worksheets and in posts, so what a seed gives must never change.

mod any_game;

pub use any_game::generate_in;

use crate::chocolate::Chocolate;
use crate::explain::worth;
use crate::hackenbush::{Colour, Drawing, Edge, GROUND, Hackenbush, stalks_worth};
use crate::{Prospect, Rules, Solve, Study};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_values::{Fault, Player, is_space};
use fastrand::Rng;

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

    pub fn question<G: Rules>(self, mover: &str) -> String {
        self.question_in(G::IMPARTIAL, mover)
    }

    /// As [`Self::question`], where it is the position and not its type that says whether the game is impartial.
    pub fn question_in(self, is_impartial: bool, mover: &str) -> String {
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

/// A game whose puzzles can be generated.
pub trait Pose: Solve {
    const KINDS: &[Kind];

    /// A text that may not be a position. Its parts are sorted, so that two draws that differ only in
    /// their order can be seen to be one.
    fn draw(difficulty: Difficulty, rng: &mut Rng) -> String;

    fn name_winner(&self, chosen: Self::Move) -> String;
}

impl Pose for Hackenbush {
    const KINDS: &[Kind] = &Kind::ALL;

    /// Stalks; then trees; then trees with cycles.
    fn draw(difficulty: Difficulty, rng: &mut Rng) -> String {
        let [count, cycles] =
            difficulty.pick([[rng.u32(5..=7), 0], [rng.u32(8..=10), 0], [rng.u32(8..=10), rng.u32(2..=3)]]);
        let (pieces, mut foot) = (rng.u32(2..=3), 1);
        let mut ends = Vec::new();
        for top in 1..=count {
            if (top - 1) % count.div_ceil(pieces) == 0 {
                foot = top;
                ends.push([GROUND, top]);
            } else {
                ends.push([(top - 1 - rng.u32(..difficulty.pick([1, 2, 2]))).max(foot), top]);
            }
        }
        for _ in 0..cycles {
            let top = rng.u32(2..=count);
            ends.push([top.saturating_sub(rng.u32(2..=4)), top]);
        }
        let edge = |ends| Edge { ends, colour: if rng.bool() { Colour::Left } else { Colour::Right } };
        let text = Self::from(Drawing::from(Vec::from_iter(ends.into_iter().map(edge)))).to_string();
        let mut pieces: Vec<_> = text.split(" + ").collect();
        pieces.sort_unstable_by_key(|piece| (usize::MAX - piece.len(), *piece));
        pieces.join(" + ")
    }

    fn name_winner(&self, cut: Self::Move) -> String {
        match self.edges().count() - self.play(cut).edges().count() {
            1 => "One cut wins, and nothing falls with it.".into(),
            gone => format!("One cut wins, and {} more fall{} with it.", gone - 1, if gone == 2 { "s" } else { "" }),
        }
    }
}

impl Pose for Chocolate {
    const KINDS: &[Kind] = &[Kind::Move, Kind::Value];

    /// Small rectangles; then small triangles; then larger ones.
    fn draw(difficulty: Difficulty, rng: &mut Rng) -> String {
        let (shape, least, most) = difficulty.pick([("rectangle ", 1, 4), ("", 1, 5), ("", 3, 9)]);
        let mut counts = [(); 3].map(|()| rng.u32(least..=most));
        if difficulty == Difficulty::Easy {
            counts.sort_unstable();
        }
        let [x, y, z] = counts;
        format!("{shape}{},{y},{}", x.min(z), x.max(z))
    }

    fn name_winner(&self, chosen: Self::Move) -> String {
        format!("Break {} down to {}, which leaves {}.", chosen.letter, chosen.to, self.play(chosen))
    }
}

/// Letter case and spaces in the seed make no difference.
pub async fn generate<G: Pose>(kind: Kind, difficulty: Difficulty, seed: &str, study: &Study) -> Result<Puzzle, Fault> {
    if !G::KINDS.contains(&kind) {
        return Err(Fault::input(format!("{} has no “{}” puzzles", G::NAME, Kind::NAMES[kind as usize])));
    }
    let mut rng = seeded(kind, seed);
    while !study.is_spent() {
        let Ok(position) = G::read(&G::draw(difficulty, &mut rng)) else { continue };
        if let Some(puzzle) = pose(&position, kind, difficulty, study).await? {
            return Ok(puzzle);
        }
    }
    Err(out_of_time())
}

fn seeded(kind: Kind, seed: &str) -> Rng {
    let letters = seed.chars().filter(|&letter| !is_space(letter)).flat_map(char::to_lowercase);
    let stir = |state: u64, letter: char| Rng::with_seed(state ^ u64::from(letter)).u64(..);
    Rng::with_seed(letters.fold(kind as u64, stir))
}

/// The moves with which Left wins.
async fn winning_moves<G: Solve>(position: &G, study: &Study) -> Result<Vec<G::Move>, Fault> {
    let mut winners = Vec::new();
    for chosen in position.moves(Player::Left) {
        let outcome = position.play(chosen).outcome(study).await.ok_or_else(out_of_time)?;
        if Prospect::of(Player::Left, Some(outcome), Player::Right) == Prospect::Win {
            winners.push(chosen);
        }
    }
    Ok(winners)
}

fn out_of_time() -> Fault {
    Fault::limit("no puzzle was found in the time allowed")
}

/// The puzzle, if the position makes a fair one. Running out of time must not pass for unfairness,
/// or a seed's puzzle would depend on the machine.
async fn pose<G: Pose>(
    position: &G,
    kind: Kind,
    difficulty: Difficulty,
    study: &Study,
) -> Result<Option<Puzzle>, Fault> {
    let value = position.appraise(study).await.value.ok_or_else(out_of_time)?;
    let halvings = study.arena().as_number(value).map(|number| (number.exponent(), number.abs().floor() < 2.into()));
    let fine = difficulty.pick([1..=2, 2..=4, 2..=5].each_ref()).clone();
    let is_fair = halvings.is_none_or(|(halvings, small)| small && fine.contains(&halvings));
    let text = position.to_string();
    let puzzle = |answer| Puzzle { position: text.clone(), answer, winning: None, completed: None };
    Ok(match kind {
        Kind::Move => {
            let winners = winning_moves(position, study).await?;
            let has_choice = position.moves(Player::Left).count() >= difficulty.pick([3, 4, 5]);
            (winners.len() == 1 && has_choice)
                .then(|| Puzzle { winning: Some(winners[0].to_string()), ..puzzle(position.name_winner(winners[0])) })
        }
        _ if !is_fair => None,
        Kind::Value => Some(puzzle(format!("It is worth {}.", worth(Some(value), study)))),
        Kind::Zero => {
            let debt = study.persist(|known, meter| known.arena.negative(value, meter)).await.map_err(Fault::limit)?;
            let completed = Hackenbush::read(&text)?.beside(&stalks_worth(debt, study).await?);
            let [value, debt] = [value, debt].map(|value| worth(Some(value), study));
            let answer = format!("It is worth {value}, so add any edges worth {debt}, such as the last stalk here.");
            Some(Puzzle { completed: Some(completed), ..puzzle(answer) })
        }
    })
}
