//! The value of a sum. Its impartial parts come to one Nim heap, which stands beside the sum of the
//! partizan parts. The heap may be far too large to add as a form, so the two are kept apart.

use super::GameSum;
use crate::catalogue::{Position, Shape};
use crate::grid::{Boards, GridPosition};
use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::{Appraisal, Bound, Game, Study};
use coppice_values::{Arena, Dyadic, Halt, HashSet, Outcome, Player, Value};

async fn value_of(part: &Position, study: &Study) -> Result<Value, Halt> {
    let Appraisal { value, halted, .. } = part.appraise(study).await;
    value.ok_or(halted.unwrap_or(Halt::Full))
}

/// A heap size from which on all heaps give the same outcome beside the game. That is so once no
/// position of the game equals the heap, which is then called a *remote star*.
pub(super) async fn remote_heap(value: Value, study: &Study) -> Result<u64, Halt> {
    let (mut largest, mut seen, mut open) = (1, HashSet::default(), vec![value]);
    let walk = study.persist(|known, meter| {
        while let Some(value) = open.pop() {
            match known.arena.as_plain(value) {
                // A move from a multiple of up may add or remove ∗, which changes the last bit.
                Some(plain) => largest = largest.max(plain.nimber | 1),
                None => {
                    let options = known.arena.options(value)?;
                    open.extend(options.left.iter().chain(&options.right).filter(|&&option| seen.insert(option)));
                }
            }
            meter.progress(1)?;
        }
        Ok(())
    });
    walk.await.map(|()| largest + 1)
}

/// Adds the bounds of the unsolved parts to the stops of the solved ones. A game is within an infinitesimal of the span
/// of its stops, and a heap is infinitesimal, whatever its size.
pub(super) fn bounds_of_sum(partizan: &[Appraisal], has_heap: bool, arena: &mut Arena) -> Option<[Bound; 2]> {
    let are_numbers = !has_heap && partizan.iter().filter_map(|part| part.value).all(|v| arena.as_number(v).is_some());
    let [lower, upper] = Player::BOTH.map(|player| {
        let (mut total, mut strict) = (Dyadic::ZERO, false);
        for part in partizan {
            let solved = part.value.map(|value| Bound { value, strict: false });
            let bound = solved.or(part.bounds.map(|bounds| player.of(bounds)))?;
            total = &total + arena.stop(bound.value, player.opponent());
            strict |= bound.strict;
        }
        let bound = Bound { value: arena.number(total), strict };
        Some(if are_numbers { bound } else { bound.allowing_infinitesimal(player, arena) })
    });
    Some([lower?, upper?])
}

impl GameSum {
    /// The boards of the sum with the value of all else, if some board is too hard to value at once.
    pub(super) async fn hard_boards(&self, study: &Study) -> Option<Boards> {
        let boards = || self.0.iter().filter_map(Position::typed::<GridPosition>);
        if Boards::new(boards(), Value::ZERO).are_easy(study).await {
            return None;
        }
        let others = Self(self.0.iter().filter(|part| !matches!(part.shape(), Shape::Grid(_))).cloned().collect());
        Some(Boards::new(boards(), others.value_with(others.heap(None, study).await.ok()?, study).await.ok()?))
    }

    pub(super) async fn outcome_by_search(&self, study: &Study) -> Option<Outcome> {
        self.hard_boards(study).await?.outcome(study).await.ok()
    }

    /// The xor of the impartial parts' Grundy values, perhaps with one part left out.
    pub(super) async fn heap(&self, without: Option<usize>, study: &Study) -> Result<u64, Halt> {
        let mut heap = 0;
        for (_, part) in self.0.iter().enumerate().filter(|&(i, part)| Some(i) != without && part.is_impartial()) {
            let value = value_of(part, study).await?;
            heap ^= study.arena().as_nimber(value).ok_or(Halt::Full)?;
        }
        Ok(heap)
    }

    /// Hackenbush comes last, because it can give bounds with no time left.
    pub(super) async fn appraise_partizan_parts(&self, study: &Study) -> Vec<Appraisal> {
        let partizan = self.0.iter().filter(|part| !part.is_impartial());
        let (last, first): (Vec<_>, Vec<_>) = partizan.partition(|part| matches!(part.shape(), Shape::Hackenbush(_)));
        let mut appraisals = Vec::new();
        for part in first.into_iter().chain(last) {
            appraisals.push(part.appraise(study).await);
        }
        appraisals
    }

    /// The value of the partizan parts, with a heap beside them.
    pub(super) async fn value_with(&self, heap: u64, study: &Study) -> Result<Value, Halt> {
        let mut total = study.arena().nimber(heap);
        for part in self.0.iter().filter(|part| !part.is_impartial()) {
            let value = value_of(part, study).await?;
            total = study.persist(|known, meter| known.arena.sum(total, value, meter)).await?;
        }
        Ok(total)
    }

    /// Where all the other parts come to zero, one impartial part decides who wins. A theorem may
    /// know that even where its Grundy value is out of reach.
    pub(super) async fn outcome_of_lone_part(&self, study: &Study) -> Option<Outcome> {
        for (i, part) in self.0.iter().enumerate().filter(|(_, part)| part.is_impartial()) {
            if self.heap(Some(i), study).await == Ok(0) {
                return part.outcome(study).await;
            }
        }
        None
    }
}
