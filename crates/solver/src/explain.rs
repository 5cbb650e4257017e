//! Derivations: steps, each with a position and its value, that end at the whole.

use crate::{Appraisal, Game, Prospect, Study, advise};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_values::{Fault, Halt, Player, Typeset, Value};

/// The most terms of a sum that are written out.
const MAX_TERMS: usize = 12;
/// The most options whose values a step looks at.
pub const MAX_OPTIONS: usize = 200;

#[derive(Clone, Debug)]
pub struct Step<M> {
    pub text: String,
    pub position: String,
    pub value: Option<Value>,
    /// The value as text, where it is a surreal number and no short game.
    pub surreal: Option<String>,
    /// The moves of the whole position that the step is about.
    pub lit: Vec<M>,
}

/// A value as it stands in a sentence, with the field's short names, if that takes about `most` characters or fewer.
pub fn short_name(value: Option<Value>, most: usize, study: &Study) -> Option<String> {
    let shown = Typeset::new(&study.arena().name(value?, 4 * most)?).unicode;
    (shown.chars().count() <= most).then_some(shown)
}

/// A value as it stands in a sentence.
pub fn worth(value: Option<Value>, study: &Study) -> String {
    short_name(value, 80, study).unwrap_or("a value too long to write here".into())
}

/// A sum, with only its first dozen terms written out.
pub fn added(terms: impl ExactSizeIterator<Item = String>) -> String {
    let more = if terms.len() > MAX_TERMS { " + …" } else { "" };
    let joined = |sum: String, term: String| match term.strip_prefix('−') {
        None => format!("{sum} + {term}"),
        Some(size) if size.chars().all(|c| c.is_ascii_digit() || c == '/') => format!("{sum} − {size}"),
        // The sign of −1↑ belongs to the 1 alone, so adding it is not the same as subtracting 1↑.
        Some(_) => format!("{sum} + ({term})"),
    };
    terms.take(MAX_TERMS).reduce(joined).unwrap_or_default() + more
}

/// A list in a sentence: “1, 2 and 3”.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// How Nim heaps of these sizes are added.
pub fn in_binary(heaps: &[u64]) -> String {
    let (total, rule) =
        (heaps.iter().fold(0, |total, heap| total ^ heap), "Nim heaps are added in binary, without carrying");
    let width = heaps.iter().max().map_or(1, |most| most.checked_ilog2().unwrap_or(0) as usize + 1);
    if heaps.len() > MAX_TERMS {
        return format!("{rule}.");
    }
    let digits = listed(&Vec::from_iter(heaps.iter().map(|heap| format!("{heap:0width$b}"))), "and");
    format!("{rule}. Here {digits} give {total:0width$b}, which is {total}.")
}

/// Why an impartial position has its Grundy value: the values that its moves reach, and the least that they miss.
pub async fn by_mex<G: Game>(position: &G, study: &Study) -> Result<String, Fault> {
    let moves = Vec::from_iter(position.moves(Player::Left).take(MAX_OPTIONS + 1));
    if moves.len() > MAX_OPTIONS {
        return Ok("Its Grundy value is the least whole number that none of its many moves reaches.".into());
    }
    let mut reached = Vec::new();
    for chosen in moves {
        keep_to_budget(study).await?;
        let Appraisal { value, halted, .. } = position.play(chosen).appraise(study).await;
        let grundy = value.and_then(|value| study.arena().as_nimber(value));
        reached.push(grundy.ok_or_else(|| unsolved(halted.unwrap_or(Halt::Full)))?);
    }
    reached.sort_unstable();
    reached.dedup();
    let mex = reached.iter().zip(0..).take_while(|&(&value, place)| value == place).count();
    let values = match &reached[..] {
        [] => return Ok("It has no move, so its Grundy value is 0.".into()),
        [only] => format!("only the Grundy value {only}"),
        few if few.len() <= 2 * MAX_TERMS => {
            format!("the Grundy values {}", listed(&Vec::from_iter(few.iter().map(u64::to_string)), "and"))
        }
        many => format!("{} different Grundy values", many.len()),
    };
    Ok(format!("Its moves reach {values}. The least whole number that they miss, called the mex, is {mex}."))
}

/// A derivation values many positions, so it can fail where the value of the whole is known.
pub fn unsolved(halt: Halt) -> Fault {
    Fault::limit(match halt {
        Halt::Pause => "working out every step would take too long, so the steps cannot be shown",
        Halt::Full => "working out every step would take too much memory, so the steps cannot be shown",
    })
}

/// Gives up a derivation whose time is spent. Easy steps never pause, but there can be thousands of them.
pub async fn keep_to_budget(study: &Study) -> Result<(), Fault> {
    if study.carry_on().await { Ok(()) } else { Err(unsolved(Halt::Pause)) }
}

impl<M> Step<M> {
    /// A step whose text is written round the solver's value.
    pub async fn about<G: Game<Move = M>>(
        position: &G,
        lit: Vec<M>,
        study: &Study,
        text: impl FnOnce(&str) -> String,
    ) -> Result<Self, Fault> {
        keep_to_budget(study).await?;
        let appraisal = position.appraise(study).await;
        if let Some(halt) = appraisal.halted {
            return Err(unsolved(halt));
        }
        Ok(Self {
            text: text(&worth(appraisal.value, study)),
            position: position.to_string(),
            value: appraisal.value,
            surreal: None,
            lit,
        })
    }
}

/// The best move's position, and then the whole with its reason.
pub async fn by_best_move<G: Game>(
    position: &G,
    study: &Study,
    reason: impl FnOnce(&str) -> String,
) -> Result<Vec<Step<G::Move>>, Fault> {
    let mut steps = Vec::new();
    if let Some(advice) = advise(position, position.turn().unwrap_or(Player::Left), study).await {
        let after = position.play(advice.chosen);
        let text = match advice.prospect {
            Some(Prospect::Win) => format!("The player to move can leave {after}, from which the other player loses."),
            Some(Prospect::Draw) => format!("The player to move can leave {after}, which holds the draw."),
            _ => format!("Every move loses. For example, one leaves {after}, from which the other player wins."),
        };
        steps.push(Step::about(&after, [advice.chosen].into(), study, |_| text).await?);
    }
    steps.push(Step::about(position, Vec::new(), study, reason).await?);
    Ok(steps)
}

/// In a partizan game, each player's best move, and then the whole with its reason.
pub async fn by_options<G: Game>(
    position: &G,
    names: [&str; 2],
    study: &Study,
    reason: impl FnOnce(&str) -> String,
) -> Result<Vec<Step<G::Move>>, Fault> {
    let mut steps = Vec::new();
    for player in Player::BOTH {
        let Some(advice) = advise(position, player, study).await else { continue };
        let (name, after) = (player.of(names), position.play(advice.chosen));
        let text = |value: &str| match advice.prospect {
            Some(Prospect::Win) => format!("Going first, {name} wins by leaving {after}, which is worth {value}."),
            _ => format!("Going first, {name} loses by every move. One leaves {after}, which is worth {value}."),
        };
        if advice.prospect == Some(Prospect::Unknown) {
            return Err(unsolved(Halt::Pause));
        }
        steps.push(Step::about(&after, [advice.chosen].into(), study, text).await?);
    }
    steps.push(Step::about(position, Vec::new(), study, reason).await?);
    Ok(steps)
}
