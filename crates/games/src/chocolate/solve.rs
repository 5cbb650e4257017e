//! Outcomes from the theorems where they reach, Grundy values from the table, and the prover for what is left.

use super::table::{MAX_MOVES, Tables};
use super::{Bar, Break, Chocolate, Reason};
use crate::EVERY_GAME;
use crate::counts::{CountGame, CountPosition};
use alloc::boxed::Box;
use alloc::vec::Vec;
use coppice_solver::{Game, Study};
use coppice_values::{Fault, Halt};
use core::pin::Pin;

impl Chocolate {
    /// A staircase's strip is a Nim heap beside the rest of it.
    fn without_strip(mut self) -> (u64, Self) {
        (if matches!(self.bar, Bar::Steps { .. }) { core::mem::take(&mut self.counts[0]) } else { 0 }, self)
    }

    /// The same position under the bar's typed rules.
    pub(crate) fn as_counts(&self) -> Result<CountPosition, Fault> {
        Ok(CountGame::typed(&self.bar.rules())?.position([self.counts]))
    }

    /// A bar that is too large for a table, and that no built-in theorem settles, is left to the prover.
    pub(super) fn needs_prover(&self) -> bool {
        self.reason().is_none() && !Tables::can_hold(&self.without_strip().1)
    }

    /// Puts a question to the prover, about this position under the bar's typed rules.
    pub(super) async fn ask_prover<T>(
        &self,
        study: &Study,
        ask: impl AsyncFnOnce(CountPosition) -> T,
    ) -> Result<T, Halt> {
        if !EVERY_GAME {
            return Err(study.halt(Fault::left_out("the prover").into()));
        }
        // Unboxed, the prover would be part of this future, and so of the light engine.
        let answer: Pin<Box<dyn Future<Output = T>>> =
            Box::pin(ask(self.as_counts().map_err(|fault| study.halt(fault.into()))?));
        Ok(answer.await)
    }

    /// The breaks that the prover shows to leave those Grundy values.
    pub(crate) async fn breaks_by_proof(&self, wanted: &[u64], is_misere: bool, study: &Study) -> Vec<Break> {
        if !is_misere && !self.needs_prover() {
            return Vec::new();
        }
        let moves = self.ask_prover(study, async |large| large.moves_by_proof(0, wanted, is_misere, study).await).await;
        let mut breaks = Vec::new();
        for left in moves.iter().flatten().map(|own| own.leaves.first()) {
            let lowered = (0..6).filter(|&direction| left[direction] < self.counts[direction]);
            let mut candidates = lowered.map(|direction| self.break_at(direction, left[direction]));
            breaks.extend(candidates.find(|&chosen| self.play(chosen).counts == left));
        }
        breaks
    }

    pub async fn grundy(&self, study: &Study) -> Result<u64, Halt> {
        if self.reason() == Some(Reason::Nim) {
            return Ok(self.nim_sum());
        }
        if self.is_proved_lost() == Some(true) {
            return Ok(0);
        }
        if self.needs_prover() {
            let by_theorem = async |large: CountPosition| {
                let theorem = large.game().theorem_for(self.counts, false, study).await;
                let shortfall = if study.is_spent() { Halt::Pause } else { Halt::Full };
                theorem.ok_or(shortfall)?.grundy(&self.counts, study).await?.ok_or(Halt::Full)
            };
            return self.ask_prover(study, by_theorem).await?;
        }
        let (strip, without_strip) = self.without_strip();
        let grundy = study.persist(|known, meter| {
            let (tables, arena) = known.tables::<Tables>();
            tables.grundy(&without_strip, arena, meter)
        });
        Ok(strip ^ grundy.await?)
    }

    /// Moves that reach each of the `wanted` Grundy values that can be reached, and some other value if one can.
    pub(super) async fn moves_toward(&self, wanted: &[u64], study: &Study) -> Vec<Break> {
        let mut moves = Vec::new();
        // Only a Nim heap can be too long to list and still have a known value.
        let is_too_long = |direction: &usize| self.counts[*direction] > MAX_MOVES;
        if (0..6).any(|direction| is_too_long(&direction))
            && let Ok(grundy) = self.grundy(study).await
        {
            moves.extend(wanted.iter().flat_map(|wanted| self.nim_breaks(grundy ^ wanted)));
        }
        // The smallest breaks come first, so that a lost game lasts as long as possible.
        let breaks = |direction: usize| (0..self.counts[direction]).rev().map(move |to| self.break_at(direction, to));
        let longest = (0..6).max_by_key(|&direction| self.counts[direction]).unwrap_or(0);
        moves.extend(breaks(longest).take(2));
        moves.extend((0..6).filter(|direction| !is_too_long(direction)).flat_map(breaks));
        moves
    }
}
