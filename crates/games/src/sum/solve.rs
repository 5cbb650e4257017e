//! The value of a sum: the impartial parts come to one Nim heap, beside the Hackenbush parts.

use super::{Part, Sum, SumMove, Summand};
use crate::{Appraisal, Impartial, Solve, Study};
use alloc::vec::Vec;
use coppice_values::{Halt, Outcome, Player, Value};

impl Sum {
    /// The xor of the impartial parts' Grundy values, with one part left out.
    async fn heap(&self, without: Option<usize>, study: &Study) -> Result<u64, Halt> {
        let mut heap = 0;
        for (_, part) in self.0.iter().enumerate().filter(|&(i, _)| Some(i) != without) {
            heap ^= match part {
                Part::Hackenbush(_) => 0,
                Part::Chocolate(bar) => bar.grundy(study).await?,
                Part::SubDivvy(number) => number.grundy(study).await?,
            };
        }
        Ok(heap)
    }

    /// The Hackenbush parts with a heap beside them.
    async fn value_with(&self, heap: u64, study: &Study) -> Result<Value, Halt> {
        let mut total = study.arena().nimber(heap);
        for part in &self.0 {
            if let Part::Hackenbush(position) = part {
                let Appraisal { value, halted, .. } = position.appraise(study).await;
                let value = value.ok_or(halted.unwrap_or(Halt::Full))?;
                total = study.persist(|known, meter| known.arena.sum(total, value, meter)).await?;
            }
        }
        Ok(total)
    }

    /// Beside a game that lasts fewer moves than this, all heaps this large or larger give the same
    /// outcome (they are *remote stars*).
    fn remote(&self) -> u64 {
        let edges = |part: &Part| if let Part::Hackenbush(position) = part { position.edges().count() } else { 0 };
        1 + self.0.iter().map(edges).sum::<usize>() as u64
    }
}

impl Solve for Sum {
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
        let rest = self.value_with(0, study).await.ok()?;
        // Any number but zero outweighs any heap, known or not.
        let ahead = |&player: &Player| study.arena().stop(rest, player.opponent()).favours() == Some(player);
        if let Some(winner) = Player::BOTH.into_iter().find(ahead) {
            return Some(Outcome::win_for(winner));
        }
        let Ok(heap) = self.heap(None, study).await.map(|heap| heap.min(self.remote())) else {
            // Beside games that come to zero, a bar's own outcome decides.
            for (i, part) in self.0.iter().enumerate().filter(|_| rest == Value::ZERO) {
                if let Part::Chocolate(bar) = part
                    && self.heap(Some(i), study).await == Ok(0)
                {
                    return bar.outcome(study).await;
                }
            }
            return None;
        };
        let star = study.arena().nimber(heap);
        // A heap is its own negative, so comparing with it spares building the sum.
        let order = study.persist(|known, meter| {
            Ok((known.arena.at_most(star, rest, meter)?, known.arena.at_most(rest, star, meter)?))
        });
        order.await.ok().map(|(at_least, at_most)| Outcome::from_order(at_least, at_most))
    }

    async fn candidates(&self, player: Player, study: &Study) -> Vec<SumMove> {
        let mut moves = Vec::new();
        for (i, part) in self.0.iter().enumerate() {
            let others = self.heap(Some(i), study).await.unwrap_or(0);
            let wanted: Vec<_> = (0..self.remote()).map(|heap| heap ^ others).collect();
            match part {
                Part::Hackenbush(game) => {
                    moves.extend(game.candidates(player, study).await.into_iter().map(|own| game.move_in(i, own)))
                }
                Part::Chocolate(game) => {
                    moves.extend(game.proved_wins().into_iter().map(|own| game.move_in(i, own)));
                    moves.extend(game.moves_toward(&wanted, study).await.into_iter().map(|own| game.move_in(i, own)))
                }
                Part::SubDivvy(game) => {
                    moves.extend(game.moves_toward(&wanted, study).await.into_iter().map(|own| game.move_in(i, own)))
                }
            }
        }
        moves
    }
}
