//! What was proved of a position, written out for a script or a reader.

use crate::value_words::{gist, gloss, outline_in_words};
use coppice_protocol::{Bound, Solution};
use coppice_solver::{Appraisal, Outline, Study};
use coppice_values::{Dyadic, Halt, Outcome, Player, Typeset, Value};

/// The longest value that is also given as MathML and LaTeX.
const MAX_TYPESET: usize = 2_000;

/// A form that takes more characters than this, even with short names, is more than a reader can take in.
const MAX_READABLE: usize = 26;

/// `turn` is the player to move, in a game whose positions say so.
pub(crate) async fn solution(appraisal: Appraisal, turn: Option<Player>, names: [&str; 2], study: &Study) -> Solution {
    let outline = appraisal.outline;
    let name = appraisal.value.and_then(|value| study.arena().name(value, MAX_TYPESET));
    let set = name.as_deref().map(Typeset::new);
    let is_readable = set.as_ref().is_some_and(|set| set.unicode.chars().count() <= MAX_READABLE);
    let long_form = appraisal.value.filter(|&value| !is_readable && study.arena().as_plain(value).is_none());
    let gist = match (long_form, outline) {
        (Some(_), Some(outline @ Outline { weight: Some(_), .. })) => outline_in_words(outline, study),
        (Some(form), _) => gist(form, names, study).await,
        (None, _) => None,
    };
    let unsolved_gist = outline.and_then(|outline| outline_in_words(outline, study));
    let (latex, mathml) = set.map(|set| (set.latex, set.mathml)).unzip();
    let arena = study.arena();
    let why_not = match appraisal.halted {
        None | Some(Halt::Pause) => "",
        Some(Halt::Full) => " The exact value is out of reach.",
    };
    let bound = |side: usize| {
        let mut bound = appraisal.bounds?[side];
        // A game that Left wins is positive, which may be more than its bounds say.
        let winner = Player::BOTH[side];
        if let Some(number) = arena.as_number(bound.value)
            && appraisal.outcome == Some(Outcome::win_for(winner))
            && winner.of([*number <= Dyadic::ZERO, *number >= Dyadic::ZERO])
        {
            (bound.value, bound.strict) = (Value::ZERO, true);
        }
        Some(Bound { value: arena.print(bound.value)?, strict: bound.strict })
    };
    let (lower, upper) = (bound(0), bound(1));
    let range = lower.as_ref().zip(upper.as_ref()).map_or(String::new(), |(lower, upper)| {
        let [low, high] = [lower, upper].map(|bound| Typeset::new(&bound.value).unicode);
        let above = if lower.strict { "more than" } else { "at least" };
        format!(" The value is {above} {low} and {} {high}.", if upper.strict { "less than" } else { "at most" })
    });
    let range = unsolved_gist.map_or(range, |gist| format!(" {gist}"));
    let words = match (appraisal.value, appraisal.outcome) {
        (_, Some(outcome)) if let Some(gist) = gist => format!("{}. {gist}", outcome.in_words(names)),
        (Some(value), Some(outcome)) => match name.as_deref().and_then(gloss) {
            Some(gloss) => format!("{} {gloss}", arena.in_words(value, outcome, names)),
            None => arena.in_words(value, outcome, names),
        },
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
        value: appraisal.value.and_then(|value| arena.print(value)),
        latex,
        mathml,
        is_long: long_form.is_some(),
        lower,
        upper,
        words,
        out_of_time,
    }
}
