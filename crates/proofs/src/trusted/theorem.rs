//! The check that gives a game its values, by induction on the weighted sum of the counts.
//!
//! Suppose that every position is given at most one value, and call a position *sound* if its value is the one that
//! the values of its options call for. Options are lighter than their position. So every position that is lighter
//! than all unsound ones has its true value, and the lightest unsound one does not.

use super::formula::either;
use super::{Moves, OTHER_VALUE, Obstacle, VALUE, ending, equal, less, lightest, natural, with_number};
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_automata::{Automaton, Linear, Track};
use coppice_rules::{Counts, Rulebook, counts_of};
use coppice_solver::Study;
use coppice_values::Halt;
use dashu_int::UBig;

/// A game in which play is proved to end.
pub(crate) struct Induction {
    pub(super) moves: Moves,
    pub(super) weights: Vec<u64>,
    is_misere: bool,
}

/// Where the values that were proved came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The text of a claim.
    Formula(String),
    /// An automaton that was guessed from a table.
    Automaton,
}

/// Who wins every position of a game, and perhaps its Grundy value. Only [`Induction::check`] makes one.
pub struct Theorem {
    pub(super) game: Rc<Induction>,
    /// Each position with its value.
    pub(super) values: Automaton,
    losing: Automaton,
    has_grundy: bool,
    origin: Origin,
}

pub(crate) enum Checked {
    True(Theorem),
    /// The lightest position that was not given its true value.
    FalseAt(Vec<UBig>),
    /// Some position was given two values.
    Ambiguous,
}

async fn is_value(value: i128, study: &Study) -> Result<Automaton, Halt> {
    equal(&Linear::of(VALUE), &Linear::constant(value), study).await
}

/// The tuples whose value is above some value, not negative, with which the set holds them.
async fn above(set: &Automaton, study: &Study) -> Result<Automaton, Halt> {
    let [value, other] = [VALUE, OTHER_VALUE].map(Linear::of);
    let is_below = less(&other, &value, study).await?.and(&natural(&other, study).await?, study).await?;
    let others = set.renamed(|track| if track == VALUE { OTHER_VALUE } else { track }, study).await?;
    others.and(&is_below, study).await?.exists(OTHER_VALUE, study).await
}

impl Induction {
    pub async fn of(rules: &Rulebook, is_misere: bool, study: &Study) -> Result<Self, Obstacle> {
        let moves = Moves::of(rules, study).await?;
        Ok(Self { weights: ending::weights(&moves, study).await?, moves, is_misere })
    }

    /// A quick test, which most wrong sets of lost positions fail: no move leads from the set into the set, and each of
    /// these positions is in it, has a move into it, or has no move.
    pub async fn is_plausible(&self, losing: &Automaton, samples: &[Counts], study: &Study) -> Result<bool, Halt> {
        let mut ways_in = Vec::new();
        for step in &self.moves.steps {
            ways_in.push(step.ending_in(losing, study).await?);
            if !ways_in[ways_in.len() - 1].and(losing, study).await?.is_empty() {
                return Ok(false);
            }
        }
        let with_a_move = self.moves.with_a_move(study).await?;
        'samples: for counts in samples {
            let holds = |set: &Automaton| set.accepts(|track| counts[track as usize].into());
            for way in ways_in.iter() {
                if holds(losing)
                    || !holds(&with_a_move)
                    || !self.moves.starting_at(way, counts, study).await?.is_empty()
                {
                    continue 'samples;
                }
            }
            return Ok(false);
        }
        Ok(true)
    }

    /// Checks that just the positions of this set are lost.
    pub async fn check_losing(self: &Rc<Self>, losing: &Automaton, study: &Study) -> Result<Checked, Halt> {
        let values = either(losing, [is_value(0, study).await?, is_value(1, study).await?], study).await?;
        self.check(&values, false, Origin::Automaton, study).await
    }

    /// Checks values, which are Grundy values or else only 0 and 1.
    pub(super) async fn check(
        self: &Rc<Self>,
        values: &Automaton,
        has_grundy: bool,
        origin: Origin,
        study: &Study,
    ) -> Result<Checked, Halt> {
        let allowed = match has_grundy {
            true => natural(&Linear::of(VALUE), study).await?,
            false => is_value(0, study).await?.or(&is_value(1, study).await?, study).await?,
        };
        let values = values.and(&allowed, study).await?.and(&self.moves.positions, study).await?;
        if !values.and(&above(&values, study).await?, study).await?.is_empty() {
            return Ok(Checked::Ambiguous);
        }
        let losing = with_number(&values, VALUE, 0, study).await?;
        let sound = if has_grundy {
            // No option has the position's own value, and every smaller value is that of some option.
            let reached = self.moves.leading_into(&values, study).await?;
            let missed = self.moves.positions.without(&reached, study).await?;
            values.and(&missed, study).await?.without(&above(&missed, study).await?, study).await?
        } else {
            // A position is won if it has a move to a lost one or, under misère play, no move at all.
            let mut winning = self.moves.leading_into(&losing, study).await?;
            if self.is_misere {
                winning = winning.or(&self.moves.with_a_move(study).await?.complement(), study).await?;
            }
            values
                .and(&either(&winning, [is_value(1, study).await?, is_value(0, study).await?], study).await?, study)
                .await?
        };
        let unsound = self.moves.positions.without(&sound.exists(VALUE, study).await?, study).await?;
        if unsound.is_empty() {
            return Ok(Checked::True(Theorem { game: self.clone(), values, losing, has_grundy, origin }));
        }
        lightest(&unsound, &self.weights, study).await?.map(Checked::FalseAt).ok_or(Halt::Full)
    }
}

impl Theorem {
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Whether it gives Grundy values, and not only winners.
    pub fn has_grundy(&self) -> bool {
        self.has_grundy
    }

    /// The weight of each count, in a sum that falls at every move.
    pub fn weights(&self) -> &[u64] {
        &self.game.weights
    }

    /// The lost positions. Each count is on the track of its number.
    pub fn losing(&self) -> &Automaton {
        &self.losing
    }

    pub fn is_lost(&self, counts: &Counts) -> bool {
        self.losing.accepts(|track| counts[track as usize].into())
    }

    /// The least numbers on these tracks with which the set holds these counts, if they fit.
    async fn find(
        &self,
        set: &Automaton,
        counts: &Counts,
        tracks: &[Track],
        study: &Study,
    ) -> Result<Option<Counts>, Halt> {
        let numbers = self.game.moves.starting_at(set, counts, study).await?.least(tracks, study).await?;
        let numbers =
            numbers.and_then(|numbers| numbers.iter().map(|own| own.try_into().ok()).collect::<Option<Vec<_>>>());
        Ok(numbers.map(|numbers| counts_of(&numbers)))
    }

    /// The position's Grundy value, if the theorem gives it.
    pub async fn grundy(&self, counts: &Counts, study: &Study) -> Result<Option<u64>, Halt> {
        if self.is_lost(counts) || !self.has_grundy {
            return Ok(self.is_lost(counts).then_some(0));
        }
        Ok(self.find(&self.values, counts, &[VALUE], study).await?.map(|found| found[0]))
    }

    /// An option with that Grundy value, if the theorem shows one.
    pub async fn option_worth(&self, grundy: u64, counts: &Counts, study: &Study) -> Result<Option<Counts>, Halt> {
        if grundy > 0 && !self.has_grundy {
            return Ok(None);
        }
        let wanted = with_number(&self.values, VALUE, grundy, study).await?;
        for step in &self.game.moves.steps {
            if let found @ Some(_) =
                self.find(&step.ending_in(&wanted, study).await?, counts, &step.after, study).await?
            {
                return Ok(found);
            }
        }
        Ok(None)
    }
}
