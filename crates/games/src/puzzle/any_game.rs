//! Seeded puzzles in any variant that has them: games on counts or on a grid, Chomp, and misère play.

use super::{Difficulty, Kind, Pose, Puzzle, generate, out_of_time, seeded, winning_moves};
use crate::catalogue::{GAMES, Position, Shape, Variant};
use crate::chocolate::Chocolate;
use crate::counts::{CountGame, counts_of};
use crate::grid::{GridPosition, GridRules, Square};
use crate::hackenbush::Hackenbush;
use crate::{Rules, Solve, Study, worth};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_values::{Fault, Player, Value};
use fastrand::Rng;

/// Some games have no fair puzzle at all, so only this many positions are drawn.
const TRIES: usize = 600;
/// The longest value that a reader is asked to type.
const MAX_ANSWER: usize = 12;

/// One position, or the sum of two where a single count would be too easy.
fn draw_counts(game: &CountGame, difficulty: Difficulty, rng: &mut Rng) -> String {
    let rules = game.rules();
    let (parts, most) = match rules.width() {
        1 if rules.splits() => difficulty.pick([(1, 9), (2, 8), (3, 8)]),
        1 if rules.lowers(0) => difficulty.pick([(2, 7), (3, 7), (4, 13)]),
        1 => difficulty.pick([(1, 16), (2, 16), (3, 20)]),
        2 => (1, difficulty.pick([6, 11, 18])),
        _ => (1, difficulty.pick([4, 6, 8])),
    };
    let mut draw =
        |_| rules.settle(&counts_of(&Vec::from_iter((0..rules.width()).map(|_| rng.u64(1..=most))))).ok().flatten();
    let mut drawn: Vec<_> = (0..parts).filter_map(&mut draw).collect();
    drawn.sort_unstable();
    game.position(drawn).to_string()
}

/// The usual start or a random one, with some squares emptied or blocked.
fn draw_board(rules: &'static GridRules, difficulty: Difficulty, rng: &mut Rng) -> String {
    let size =
        if rules.is_strip { [1, difficulty.pick([6, 8, 11])] } else { difficulty.pick([[3, 3], [3, 4], [4, 4]]) };
    let mut draw = |square| match rules.start {
        Some(usual) if rng.u8(..2) == 0 => usual(square),
        _ => rules.symbols[usize::from(rng.u8(..rules.symbols.len() as u8))].cell,
    };
    let cells: Vec<_> =
        (0..size[0] * size[1]).map(|index| draw(Square { row: index / size[1], column: index % size[1] })).collect();
    let board = GridPosition::new(rules, size, |square| cells[square.row * size[1] + square.column]);
    board.map(|board| board.to_string()).unwrap_or_default()
}

fn draw(example: &Position, difficulty: Difficulty, rng: &mut Rng) -> String {
    match example.shape() {
        Shape::Hackenbush(_) => Hackenbush::draw(difficulty, rng),
        Shape::Counts(counts) => draw_counts(counts.game(), difficulty, rng),
        Shape::Chomp(_) => {
            let (count, longest) = difficulty.pick([(2, 6), (3, 6), (5, 7)]);
            let mut rows: Vec<_> = (0..count).map(|_| rng.u32(1..=longest)).collect();
            rows.sort_unstable();
            rows.iter().rev().map(u32::to_string).collect::<Vec<_>>().join(",")
        }
        Shape::Grid(board) => draw_board(board.rules(), difficulty, rng),
        _ => Chocolate::draw(difficulty, rng),
    }
}

/// A puzzle with one winning move, among at least `choices`, or with a value that is short and not zero.
async fn pose(position: &Position, kind: Kind, choices: usize, study: &Study) -> Result<Option<Puzzle>, Fault> {
    let puzzle = |answer| Puzzle { position: position.text(), answer, winning: None, completed: None };
    if kind == Kind::Value {
        let value = position.appraise(study).await.value.ok_or_else(out_of_time)?;
        let is_fair = value != Value::ZERO && study.arena().print_within(value, MAX_ANSWER).is_some();
        return Ok(is_fair.then(|| puzzle(format!("It is worth {}.", worth(Some(value), study)))));
    }
    if position.moves(Player::Left).nth(choices - 1).is_none() {
        return Ok(None);
    }
    let [only] = winning_moves(position, study).await?[..] else { return Ok(None) };
    let left = Some(position.play(only).text()).filter(|text| !text.is_empty()).unwrap_or("nothing".into());
    Ok(Some(Puzzle { winning: Some(only.to_string()), ..puzzle(format!("The one move that wins leaves {left}.")) }))
}

/// As [`generate`], for a variant of any game that has seeds.
pub async fn generate_in(
    variant: &Variant,
    kind: Kind,
    difficulty: Difficulty,
    seed: &str,
    study: &Study,
) -> Result<Puzzle, Fault> {
    let (game, example) = (variant.game(), variant.read(&variant.example()?)?);
    if !game.has_seeds {
        let seeded: Vec<_> = GAMES.iter().filter(|game| game.has_seeds).map(|game| game.name).collect();
        return Err(Fault::input(format!(
            "{} has no generated puzzles; these games do: {}",
            game.title,
            seeded.join(", ")
        )));
    }
    match example.shape() {
        _ if variant.is_misere() && kind != Kind::Move => {
            return Err(Fault::input("misère play has no values, so it has only “move” puzzles"));
        }
        Shape::Hackenbush(_) if !variant.is_misere() => {
            return generate::<Hackenbush>(kind, difficulty, seed, study).await;
        }
        Shape::Chocolate(_) if !variant.is_misere() => {
            return generate::<Chocolate>(kind, difficulty, seed, study).await;
        }
        _ if kind == Kind::Zero => return Err(Fault::input(format!("{} has no “zero” puzzles", game.name))),
        _ => {}
    }
    let mut rng = seeded(kind, seed);
    for attempt in 0..TRIES {
        let Ok(position) = variant.read(&draw(&example, difficulty, &mut rng)) else { continue };
        let choices = if attempt < TRIES / 2 { difficulty.pick([3, 4, 5]) } else { 2 };
        let posed =
            if study.carry_on().await { pose(&position, kind, choices, study).await } else { Err(out_of_time()) };
        if let Some(puzzle) = study.check().and(posed)? {
            return Ok(puzzle);
        }
    }
    Err(Fault::input("no small position of this game makes a fair puzzle of that kind"))
}
