//! What was proved of a position, written out for a script or a reader.

use coppice_games::{Appraisal, Study};
use coppice_protocol::{Bound, Solution};
use coppice_values::{Halt, Player, Typeset};

/// The longest value that is also given as MathML and LaTeX.
const MAX_TYPESET: usize = 2_000;

/// `turn` is the player to move, in a game whose positions say so.
pub(crate) fn solution(appraisal: Appraisal, turn: Option<Player>, names: [&str; 2], study: &Study) -> Solution {
    let arena = study.arena();
    let value = appraisal.value.and_then(|value| arena.print(value));
    let (latex, mathml) = value
        .as_deref()
        .filter(|value| value.len() <= MAX_TYPESET)
        .map(Typeset::new)
        .map(|set| (set.latex, set.mathml))
        .unzip();
    let why_not = match appraisal.halted {
        None | Some(Halt::Pause) => "",
        Some(Halt::Full) => " The exact value is out of reach.",
    };
    let bound = |side: usize| {
        let bound = appraisal.bounds?[side];
        Some(Bound { value: arena.print(bound.value)?, strict: bound.strict })
    };
    let (lower, upper) = (bound(0), bound(1));
    let range = lower.as_ref().zip(upper.as_ref()).map_or(String::new(), |(lower, upper)| {
        let [low, high] = [lower, upper].map(|bound| Typeset::new(&bound.value).unicode);
        let above = if lower.strict { "more than" } else { "at least" };
        format!(" The value is {above} {low} and {} {high}.", if upper.strict { "less than" } else { "at most" })
    });
    let words = match (appraisal.value, appraisal.outcome) {
        (Some(value), Some(outcome)) => arena.in_words(value, outcome, names),
        (None, Some(outcome)) if let Some(winner) = turn.and_then(|turn| outcome.winner(turn)) => {
            format!("{} wins with best play.", winner.of(names))
        }
        (None, Some(outcome)) => format!("{}.{range}{why_not}", outcome.in_words(names)),
        (_, None) => format!("Who wins is not known.{range}{why_not}"),
    };
    let out_of_time = appraisal.halted == Some(Halt::Pause);
    Solution {
        solved: appraisal.halted.is_none(),
        outcome: appraisal.outcome.map(Into::into),
        value,
        latex,
        mathml,
        lower,
        upper,
        words,
        out_of_time,
    }
}
