//! Whether a position makes a fair puzzle, and its answer if it does.
//!
//! Running out of time must not pass for unfairness, or a seed's puzzle would depend on the machine.

use super::{Difficulty, Kind, Puzzle};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_games::catalogue::{MoveName, Position, Shape};
use coppice_games::chocolate::Break;
use coppice_hackenbush::{Hackenbush, stalks_worth};
use coppice_solver::{Game, Prospect, Study, worth};
use coppice_values::{Fault, Player, Value};

/// The longest value that a reader is asked to type.
const MAX_ANSWER: usize = 12;

pub(super) fn out_of_time() -> Fault {
    Fault::limit("no puzzle was found in the time allowed")
}

fn puzzle(position: &Position, answer: String) -> Puzzle {
    Puzzle { position: position.text(), answer, winning: None, completed: None }
}

/// The moves with which Left wins.
async fn winning_moves(position: &Position, study: &Study) -> Result<Vec<MoveName>, Fault> {
    let mut winners = Vec::new();
    for chosen in position.moves(Player::Left) {
        let outcome = position.play(chosen).outcome(study).await.ok_or_else(out_of_time)?;
        if Prospect::of(Player::Left, Some(outcome), Player::Right) == Prospect::Win {
            winners.push(chosen);
        }
    }
    Ok(winners)
}

fn winning_move_in_words(position: &Position, chosen: MoveName) -> String {
    let after = position.play(chosen);
    match (position.shape(), after.shape()) {
        (Shape::Hackenbush(before), Shape::Hackenbush(after)) if !position.is_misere() => {
            match before.edges().count() - after.edges().count() - 1 {
                0 => "One cut wins, and nothing falls with it.".into(),
                1 => "One cut wins, and 1 more falls with it.".into(),
                fallen => format!("One cut wins, and {fallen} more fall with it."),
            }
        }
        (_, Shape::Chocolate(after))
            if !position.is_misere()
                && let Some(Break { letter, to }) = chosen.typed() =>
        {
            format!("Break {letter} down to {to}, which leaves {after}.")
        }
        _ if after.text().is_empty() => "The one move that wins leaves nothing.".into(),
        _ => format!("The one move that wins leaves {}.", after.text()),
    }
}

/// A puzzle with just one winning move, among at least `choices`.
pub(super) async fn move_puzzle(position: &Position, choices: usize, study: &Study) -> Result<Option<Puzzle>, Fault> {
    if position.moves(Player::Left).nth(choices - 1).is_none() {
        return Ok(None);
    }
    let [only] = winning_moves(position, study).await?[..] else { return Ok(None) };
    Ok(Some(Puzzle { winning: Some(only.to_string()), ..puzzle(position, winning_move_in_words(position, only)) }))
}

/// A fair value is short, and is not zero. In Hackenbush it is a small fraction, with more halvings in a harder puzzle.
fn is_fair(position: &Position, value: Value, difficulty: Difficulty, study: &Study) -> bool {
    let arena = study.arena();
    match arena.as_number(value) {
        Some(number) if matches!(position.shape(), Shape::Hackenbush(_)) => {
            let (fewest, most) = difficulty.pick([(1, 2), (2, 4), (2, 5)]);
            number.abs().floor() < 2.into() && (fewest..=most).contains(&number.exponent())
        }
        _ => value != Value::ZERO && arena.print_within(value, MAX_ANSWER).is_some(),
    }
}

/// A puzzle that asks for the value or, in Hackenbush, for edges that cancel it.
pub(super) async fn value_puzzle(
    position: &Position,
    kind: Kind,
    difficulty: Difficulty,
    study: &Study,
) -> Result<Option<Puzzle>, Fault> {
    let value = position.appraise(study).await.value.ok_or_else(out_of_time)?;
    if !is_fair(position, value, difficulty, study) {
        return Ok(None);
    }
    let written = worth(Some(value), study);
    if kind == Kind::Value {
        return Ok(Some(puzzle(position, format!("It is worth {written}."))));
    }
    let debt = study.persist(|known, meter| known.arena.negative(value, meter)).await.map_err(Fault::limit)?;
    let completed = Hackenbush::read(&position.text())?.beside(&stalks_worth(debt, study).await?);
    let debt = worth(Some(debt), study);
    let answer = format!("It is worth {written}, so add any edges worth {debt}, such as the last stalk here.");
    Ok(Some(Puzzle { completed: Some(completed), ..puzzle(position, answer) }))
}
