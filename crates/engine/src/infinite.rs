//! Answers about infinite Hackenbush, whose values are surreal numbers.

use coppice_hackenbush::infinite::Forest;
use coppice_protocol::{Note, Solution};
use coppice_solver::{Game, Study};
use coppice_surreal::{Normal, Rational};
use coppice_values::{Outcome, Player};

fn outcome(value: &Normal) -> Outcome {
    Outcome::from_order(value.sign().is_ge(), value.sign().is_le())
}

pub(crate) fn solution(value: &Normal, names: [&str; 2]) -> Solution {
    let margin = match value.lead().map(|lead| (lead.exponent.sign() as i8, value.as_rational())) {
        None => ": neither side has a move to spare".into(),
        Some((1, _)) => ", with infinitely many moves to spare".into(),
        Some((-1, _)) => ", by less than any fraction of a move".into(),
        Some((_, Some(exact))) => format!(", with a lead of {}", if exact < Rational::ZERO { -exact } else { exact }),
        Some(_) => ", with a lead that is infinitely close to a fraction".into(),
    };
    let (written, words) = (value.written(), format!("{}{margin}.", outcome(value).in_words(names)));
    Solution {
        solved: true,
        outcome: Some(outcome(value).into()),
        mathml: Some(written.math()),
        value: Some(written.text),
        latex: Some(written.latex),
        words,
        ..Solution::default()
    }
}

pub(crate) async fn notes(now: &Forest, study: &Study) -> Vec<Note> {
    let mut notes = Vec::new();
    for (player, cut) in Player::BOTH.into_iter().flat_map(|player| now.moves(player).map(move |cut| (player, cut))) {
        if !study.carry_on().await {
            break;
        }
        let Ok(value) = now.play(cut).value() else { continue };
        let label = Some(value.written().unicode()).filter(|label| label.chars().count() <= 9);
        let label = label.unwrap_or_else(|| if value.sign().is_gt() { "> 0" } else { "< 0" }.into());
        notes.push(Note {
            chosen: cut.to_string(),
            label,
            wins: outcome(&value).winner(player.opponent()) == Some(player),
        });
    }
    notes
}
