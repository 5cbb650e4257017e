//! The value of a sum. Its impartial parts come to one Nim heap, which stands beside the sum of the
//! partizan parts. The heap may be far too large to add as a form, so the two are kept apart.

use super::{GameSum, PartMove};
use crate::catalogue::Position;
use crate::{Appraisal, Rules, Solve, Study};
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Halt, HashSet, Outcome, Player, Value};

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
        let value = async { self.value_with(self.heap(None, study).await?, study).await };
        let appraisal = study.appraisal(value.await).await;
        if appraisal.halted == Some(Halt::Full) {
            Appraisal { outcome: self.outcome(study).await, ..appraisal }
        } else {
            appraisal
        }
    }

    async fn outcome(&self, study: &Study) -> Option<Outcome> {
        let partizan = self.value_with(0, study).await.ok()?;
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
