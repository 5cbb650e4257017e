//! Questions about finite games.

use crate::{Answer, answer, history, look};
use coppice_games::{Appraisal, Prospect, Solve, Study, choose, hackenbush::Hackenbush, review};
use coppice_protocol::{Bound, Move, Mover, Note, Question, Reply, Solution, Verdict};
use coppice_values::{Expression, Fault, Halt, Outcome, Player, Typeset, Value};

/// The most moves that are listed.
const MAX_MOVES: usize = 200_000;
/// The longest value that is also given as MathML and LaTeX.
const MAX_TYPESET: usize = 2_000;

pub async fn respond(question: &Question, study: &Study) -> Answer {
    about_game::<Hackenbush>(question, study).await
}

pub(crate) async fn about_game<G: Solve>(question: &Question, study: &Study) -> Answer {
    let history = history::<G>(question)?;
    let position = history.now();
    match question.call.as_str() {
        "solve" => answer(&solution(position.appraise(study).await, position.turn(), question, study)),
        "outcome" => answer(&position.outcome(study).await.map(coppice_protocol::Outcome::from)),
        "notes" => answer(&notes(position, look(question).names(), study).await?),
        "review" => {
            let verdict = |verdict: coppice_games::Verdict<G::Move>| Verdict {
                before: verdict.before.into(),
                after: verdict.after.into(),
                better: verdict.better.map(|better| better.to_string()),
            };
            answer(&review(&history, study).await.into_iter().map(verdict).collect::<Vec<_>>())
        }
        "reply" => {
            let advice =
                choose(position, question.player.player(), question.level.into(), question.seed.into(), study).await;
            answer(
                &advice.map(|advice| Reply {
                    chosen: advice.chosen.to_string(),
                    prospect: advice.prospect.map(Into::into),
                }),
            )
        }
        call => Err(Fault::input(format!("“{call}” is not a known question"))),
    }
}

pub(crate) async fn evaluate(text: &str, study: &Study) -> Result<Value, Fault> {
    let mut expression = Expression::read(text)?;
    study.persist(|known, meter| expression.evaluate(&mut known.arena, meter)).await.map_err(beyond_reach)
}

pub(crate) fn beyond_reach(halt: Halt) -> Fault {
    Fault::limit(match halt {
        Halt::Pause => "this value takes longer to work out than the budget allows",
        Halt::Full => "this value's canonical form is too large to hold",
    })
}

pub(crate) async fn canonical(question: &Question, study: &Study) -> Result<Solution, Fault> {
    let appraisal = study.appraisal(Ok(evaluate(&question.text, study).await?)).await;
    appraisal.halted.map_or_else(|| Ok(solution(appraisal, None, question, study)), |halt| Err(beyond_reach(halt)))
}

/// `turn` is the player to move, in a game whose positions say so.
fn solution(appraisal: Appraisal, turn: Option<Player>, question: &Question, study: &Study) -> Solution {
    let arena = study.arena();
    let names = look(question).names();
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

/// Every legal move with its maker, in order of move.
fn legal_moves<G: Solve>(position: &G) -> Result<Vec<(G::Move, Mover)>, Fault> {
    position.check_playable()?;
    let movers: &[Mover] = if G::IMPARTIAL { &[Mover::Either] } else { &[Mover::Left, Mover::Right] };
    let of = |&mover: &Mover| position.moves(mover.player()).map(move |chosen| (chosen, mover));
    let mut legal: Vec<_> = movers.iter().flat_map(of).take(MAX_MOVES + 1).collect();
    if legal.len() > MAX_MOVES {
        return Err(Fault::too_many("moves to list", MAX_MOVES));
    }
    legal.sort_by_key(|&(chosen, _)| chosen);
    Ok(legal)
}

fn wins(mover: Mover, outcome: Option<Outcome>) -> Option<bool> {
    let player: Player = mover.player();
    outcome.map(|_| Prospect::of(player, outcome, player.opponent()) == Prospect::Win)
}

pub(crate) async fn moves<G: Solve>(position: &G, study: &Study) -> Result<Vec<Move>, Fault> {
    let mut listed = Vec::new();
    for makers in legal_moves(position)?.chunk_by(|a, b| a.0 == b.0) {
        study.breathe().await;
        let after = position.play(makers[0].0);
        let outcome = after.outcome(study).await;
        let entry = |&(chosen, player): &(G::Move, Mover)| Move {
            name: chosen.to_string(),
            player,
            position: after.to_string(),
            wins: wins(player, outcome),
        };
        listed.extend(makers.iter().map(entry));
    }
    Ok(listed)
}

async fn notes<G: Solve>(position: &G, names: [&str; 2], study: &Study) -> Result<Vec<Note>, Fault> {
    const MAX_LABEL: usize = 11;
    let mut notes = Vec::new();
    for makers in legal_moves(position)?.chunk_by(|a, b| a.0 == b.0) {
        study.breathe().await;
        let Appraisal { value, outcome, .. } = position.play(makers[0].0).appraise(study).await;
        let printed = value.and_then(|value| study.arena().print_within(value, MAX_LABEL));
        let label = match (printed, outcome) {
            (Some(printed), _) => Typeset::new(&printed).unicode,
            (None, Some(outcome)) if let Some(winner) = position.turn().and_then(|turn| outcome.winner(turn)) => {
                winner.of(names).into()
            }
            (None, Some(Outcome::Left)) => "> 0".into(),
            (None, Some(Outcome::Right)) => "< 0".into(),
            (None, Some(Outcome::First)) => "‖ 0".into(),
            (None, Some(Outcome::Second)) => "0".into(),
            (None, Some(Outcome::Draw)) => "draw".into(),
            (None, None) => "?".into(),
        };
        let wins = makers.iter().all(|&(_, mover)| wins(mover, outcome) == Some(true));
        notes.push(Note { chosen: makers[0].0.to_string(), label, wins });
    }
    Ok(notes)
}
