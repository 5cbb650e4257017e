//! The value of a sum. Its impartial parts come to one Nim heap, which stands beside the sum of the
//! partizan parts. The heap may be far too large to add as a form, so the two are kept apart.

use super::{GameSum, PartMove};
use crate::catalogue::{Position, Shape};
use crate::{Appraisal, Bound, Rules, Solve, Study};
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Arena, Dyadic, Halt, HashSet, Outcome, Player, Value};

async fn value_of(part: &Position, study: &Study) -> Result<Value, Halt> {
    let Appraisal { value, halted, .. } = part.appraise(study).await;
    value.ok_or(halted.unwrap_or(Halt::Full))
}

/// A heap size from which on all heaps give the same outcome beside the game. That is so once no
/// position of the game equals the heap, which is then called a *remote star*.
async fn remote_heap(value: Value, study: &Study) -> Result<u64, Halt> {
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
fn bounds_of_sum(partizan: &[Appraisal], has_heap: bool, arena: &mut Arena) -> Option<[Bound; 2]> {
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
    /// The xor of the impartial parts' Grundy values, perhaps with one part left out.
    async fn heap(&self, without: Option<usize>, study: &Study) -> Result<u64, Halt> {
        let mut heap = 0;
        for (_, part) in self.0.iter().enumerate().filter(|&(i, part)| Some(i) != without && part.is_impartial()) {
            let value = value_of(part, study).await?;
            heap ^= study.arena().as_nimber(value).ok_or(Halt::Full)?;
        }
        Ok(heap)
    }

    /// Hackenbush comes last, because it can give bounds with no time left.
    async fn appraise_partizan_parts(&self, study: &Study) -> Vec<Appraisal> {
        let partizan = self.0.iter().filter(|part| !part.is_impartial());
        let (last, first): (Vec<_>, Vec<_>) = partizan.partition(|part| matches!(part.shape(), Shape::Hackenbush(_)));
        let mut appraisals = Vec::new();
        for part in first.into_iter().chain(last) {
            appraisals.push(part.appraise(study).await);
        }
        appraisals
    }

    /// The value of the partizan parts, with a heap beside them.
    async fn value_with(&self, heap: u64, study: &Study) -> Result<Value, Halt> {
        let mut total = study.arena().nimber(heap);
        for part in self.0.iter().filter(|part| !part.is_impartial()) {
            let value = value_of(part, study).await?;
            total = study.persist(|known, meter| known.arena.sum(total, value, meter)).await?;
        }
        Ok(total)
    }

    /// Where all the other parts come to zero, one impartial part decides who wins. A theorem may
    /// know that even where its Grundy value is out of reach.
    async fn outcome_of_lone_part(&self, study: &Study) -> Option<Outcome> {
        for (i, part) in self.0.iter().enumerate().filter(|(_, part)| part.is_impartial()) {
            if self.heap(Some(i), study).await == Ok(0) {
                return part.outcome(study).await;
            }
        }
        None
    }
}

impl Solve for GameSum {
    fn hastening_move(&self) -> Option<PartMove> {
        self.0.iter().enumerate().find_map(|(part, position)| Some(PartMove { part, name: position.hastening_move()? }))
    }

    async fn appraise(&self, study: &Study) -> Appraisal {
        let parts = self.appraise_partizan_parts(study).await;
        let value = match parts.iter().find_map(|part| part.halted) {
            Some(halt) => Err(halt),
            None => async { self.value_with(self.heap(None, study).await?, study).await }.await,
        };
        let appraisal = study.appraisal(value).await;
        let Some(halt) = appraisal.halted else { return appraisal };
        let bounds = bounds_of_sum(&parts, self.0.len() > parts.len(), &mut study.arena());
        let mut outcome = bounds.and_then(|bounds| Bound::outcome(bounds, &study.arena()));
        if outcome.is_none() && halt == Halt::Full {
            outcome = self.outcome(study).await;
        }
        Appraisal { outcome, bounds, ..appraisal }
    }

    async fn outcome(&self, study: &Study) -> Option<Outcome> {
        let Ok(partizan) = self.value_with(0, study).await else {
            let parts = self.appraise_partizan_parts(study).await;
            let bounds = bounds_of_sum(&parts, self.0.len() > parts.len(), &mut study.arena())?;
            return Bound::outcome(bounds, &study.arena());
        };
        // Any number but zero outweighs any heap, known or not.
        let is_ahead = |&player: &Player| study.arena().stop(partizan, player.opponent()).favours() == Some(player);
        if let Some(winner) = Player::BOTH.into_iter().find(is_ahead) {
            return Some(Outcome::win_for(winner));
        }
        let heap = match self.heap(None, study).await {
            Ok(heap) => heap.min(remote_heap(partizan, study).await.ok()?),
            Err(_) if partizan == Value::ZERO => return self.outcome_of_lone_part(study).await,
            Err(_) => return None,
        };
        let star = study.arena().nimber(heap);
        // A heap is its own negative, so comparing with it spares building the sum.
        let order = study.persist(|known, meter| {
            Ok((known.arena.at_most(star, partizan, meter)?, known.arena.at_most(partizan, star, meter)?))
        });
        order.await.ok().map(|(at_least, at_most)| Outcome::from_order(at_least, at_most))
    }

    async fn candidates(&self, player: Player, study: &Study) -> Vec<PartMove> {
        // Where the partizan parts are unsolved any move is a guess, and the guess is to leave no heap.
        let remote = async { remote_heap(self.value_with(0, study).await?, study).await }.await.unwrap_or(1);
        let mut moves = Vec::new();
        for (part, position) in self.0.iter().enumerate() {
            let others = self.heap(Some(part), study).await.unwrap_or(0);
            let wanted: Vec<_> = (0..remote).map(|heap| heap ^ others).collect();
            let names = position.candidates_in_sum(player, &wanted, study).await;
            moves.extend(names.into_iter().map(|name| PartMove { part, name }));
        }
        moves
    }
}
