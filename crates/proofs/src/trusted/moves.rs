//! A game's positions and moves, as automata. It follows `Rulebook::target`, which is the definition of a move.

use super::formula::{Meaning, Translator, either};
use super::{AFTER, LOOPS, Obstacle, VALUE, equal, natural};
use alloc::boxed::Box;
use alloc::vec::Vec;
use coppice_automata::{Automaton, Linear, Track};
use coppice_rules::expression::{Operation, Term};
use coppice_rules::{Counts, Keep, Loop, Rule, Rulebook};
use coppice_solver::Study;
use coppice_values::Halt;

/// A `for` with at most this many fixed values is taken a value at a time, which allows `k * k` and `2^k`.
const MAX_LISTED: i128 = 100;
/// The most times that the `keep`s may have to be applied after a move.
const MAX_ROUNDS: usize = 8;

/// Some of the moves of one rule.
#[derive(Clone)]
pub(super) struct Step {
    /// The pairs of a position and what it is moved to.
    pub pairs: Automaton,
    /// The track of each count after the move. One that never changes stays on its own.
    pub after: Vec<Track>,
}

pub(super) struct Moves {
    pub width: usize,
    pub positions: Automaton,
    pub steps: Vec<Step>,
}

/// The tuples that are positions.
pub(super) async fn positions(rules: &Rulebook, study: &Study) -> Result<Automaton, Obstacle> {
    let tracks = Vec::from_iter(0..rules.width() as Track);
    let mut set = required(rules, &tracks, study).await?;
    for &count in &tracks {
        set = set.and(&natural(&Linear::of(count), study).await?, study).await?;
    }
    for keep in rules.keeps() {
        set = set.without(&breaking(keep, &tracks, study).await?, study).await?;
    }
    Ok(set)
}

async fn required(rules: &Rulebook, counts: &[Track], study: &Study) -> Result<Automaton, Obstacle> {
    let mut set = Automaton::constant(true);
    for requirement in rules.requirements() {
        let own = Translator::of_rules(counts.iter().copied(), study).statement(&requirement.condition).await?;
        set = set.and(&own, study).await?;
    }
    Ok(set)
}

async fn breaking(keep: &Keep, counts: &[Track], study: &Study) -> Result<Automaton, Obstacle> {
    let mut translator = Translator::of_rules(counts.iter().copied(), study);
    translator.compare(Operation::Greater, &Term::Variable(keep.count), &keep.bound).await
}

/// The values of a `for`, if they are few and fixed.
fn listed(values: &Loop) -> Option<Vec<i128>> {
    match values {
        Loop::List(terms) => terms.iter().map(Term::fixed).collect(),
        Loop::Range(first, last) => {
            let (first, last) = (first.fixed()?, last.fixed()?);
            (last.checked_sub(first)? < MAX_LISTED).then(|| (first..=last).collect())
        }
        Loop::Divisors(..) | Loop::Digits(_) => None,
    }
}

/// The tuples where the variable of that number has one of the values of its `for`.
async fn among(
    values: &Loop,
    rule: &Rule,
    translator: &mut Translator<'_>,
    study: &Study,
) -> Result<Automaton, Obstacle> {
    let variable = Term::Variable(translator.variables.len() - 1);
    let outside = |deed: &str| Err(Obstacle::InRules { at: rule.at, deed: deed.into() });
    match values {
        Loop::Range(first, last) => {
            let from_first = translator.compare(Operation::AtLeast, &variable, first).await?;
            Ok(translator.compare(Operation::AtMost, &variable, last).await?.and(&from_first, study).await?)
        }
        Loop::List(terms) => {
            let mut set = Automaton::constant(false);
            for term in terms {
                set = set.or(&translator.compare(Operation::Equal, &variable, term).await?, study).await?;
            }
            Ok(set)
        }
        Loop::Divisors(..) => outside("uses divisors"),
        Loop::Digits(_) => outside("uses decimal digits"),
    }
}

/// Each position with each target of the rule, before any `keep`. The translator knows the `for`s outside `depth`.
async fn targets(
    rule: &Rule,
    depth: usize,
    translator: &mut Translator<'_>,
    study: &Study,
) -> Result<Automaton, Obstacle> {
    let Some(values) = rule.loops.get(depth) else {
        let mut set = translator.statement(rule.condition.as_ref().unwrap_or(&Term::Constant(1))).await?;
        for (target, count) in rule.targets.iter().zip(0..) {
            if *target != Term::Variable(count.into()) && !set.is_empty() {
                set = set.and(&translator.has_value(AFTER + count, target).await?, study).await?;
                set = set.and(&natural(&Linear::of(AFTER + count), study).await?, study).await?;
            }
        }
        return Ok(set);
    };
    let mut set = Automaton::constant(false);
    if let Some(values) = listed(values) {
        for value in values {
            translator.variables.push(Meaning::Number(Linear::constant(value)));
            set = set.or(&Box::pin(targets(rule, depth + 1, translator, study)).await?, study).await?;
            translator.variables.pop();
        }
        return Ok(set);
    }
    let track = LOOPS + depth as Track;
    translator.variables.push(Meaning::Number(Linear::of(track)));
    set = among(values, rule, translator, study).await?;
    set = set.and(&Box::pin(targets(rule, depth + 1, translator, study)).await?, study).await?;
    translator.variables.pop();
    Ok(set.exists(track, study).await?)
}

impl Step {
    /// Applies one `keep`, and says whether that changed any move.
    async fn keep_to(&mut self, keep: &Keep, study: &Study) -> Result<bool, Obstacle> {
        let is_broken = breaking(keep, &self.after, study).await?;
        if self.pairs.and(&is_broken, study).await?.is_empty() {
            return Ok(false);
        }
        // The count's new value is on a spare track, until the old one has been done with.
        let (old, spare, new) = (self.after[keep.count], VALUE, AFTER + keep.count as Track);
        let dropped = Translator::of_rules(self.after.clone(), study).has_value(spare, &keep.bound).await?;
        let dropped = dropped.and(&natural(&Linear::of(spare), study).await?, study).await?;
        let unchanged = equal(&Linear::of(spare), &Linear::of(old), study).await?;
        let pairs = self.pairs.and(&either(&is_broken, [dropped, unchanged], study).await?, study).await?;
        let pairs = pairs.exists(new, study).await?;
        self.pairs = pairs.renamed(|track| if track == spare { new } else { track }, study).await?;
        self.after[keep.count] = new;
        Ok(true)
    }

    /// Applies the `keep`s until they all hold, and then the `require`s.
    async fn settled(mut self, rules: &Rulebook, study: &Study) -> Result<Self, Obstacle> {
        for round in 0.. {
            let mut last_applied = None;
            for keep in rules.keeps() {
                last_applied = self.keep_to(keep, study).await?.then_some(keep.at).or(last_applied);
            }
            let Some(at) = last_applied else { break };
            if round == MAX_ROUNDS {
                return Err(Obstacle::InRules { at, deed: "may have to be applied again and again".into() });
            }
        }
        self.pairs = self.pairs.and(&required(rules, &self.after, study).await?, study).await?;
        Ok(self)
    }

    /// The moves that end in the set. It may have tracks other than the counts, and they are kept.
    pub async fn ending_in(&self, set: &Automaton, study: &Study) -> Result<Automaton, Halt> {
        let moved = set.renamed(|track| self.after.get(track as usize).copied().unwrap_or(track), study).await?;
        self.pairs.and(&moved, study).await
    }
}

impl Moves {
    pub async fn of(rules: &Rulebook, study: &Study) -> Result<Self, Obstacle> {
        let width = rules.width();
        if !rules.is_impartial() {
            return Err(Obstacle::Partizan);
        }
        if let Some(rule) = rules.rules().iter().find(|rule| rule.targets.len() > width || rule.copies.is_some()) {
            return Err(Obstacle::InRules { at: rule.at, deed: "splits a position".into() });
        }
        let mut moves = Self { width, positions: positions(rules, study).await?, steps: Vec::new() };
        for rule in rules.rules() {
            let mut translator = Translator::of_rules(0..width as Track, study);
            let starts = if rule.is_pass { &moves.with_a_move(study).await? } else { &moves.positions };
            let pairs = targets(rule, 0, &mut translator, study).await?.and(starts, study).await?;
            let track_of = |(target, count): (&Term, Track)| {
                if *target == Term::Variable(count.into()) { count } else { AFTER + count }
            };
            let step = Step { pairs, after: rule.targets.iter().zip(0..).map(track_of).collect() };
            moves.steps.push(step.settled(rules, study).await?);
        }
        Ok(moves)
    }

    /// The positions that have a move into the set. Its other tracks are kept.
    pub async fn leading_into(&self, set: &Automaton, study: &Study) -> Result<Automaton, Halt> {
        let mut all = Automaton::constant(false);
        for step in &self.steps {
            let mut own = step.ending_in(set, study).await?;
            for track in AFTER..VALUE {
                own = own.exists(track, study).await?;
            }
            all = all.or(&own, study).await?;
        }
        Ok(all)
    }

    /// The part of the set in which the position has these counts.
    pub async fn starting_at(&self, set: &Automaton, counts: &Counts, study: &Study) -> Result<Automaton, Halt> {
        let mut start = Automaton::constant(true);
        for (&count, track) in counts[..self.width].iter().zip(0..) {
            start = start.and(&Automaton::number(track, &count.into(), study).await?, study).await?;
        }
        set.and(&start, study).await
    }

    pub async fn with_a_move(&self, study: &Study) -> Result<Automaton, Halt> {
        self.leading_into(&Automaton::constant(true), study).await
    }
}
