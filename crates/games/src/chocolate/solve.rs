//! Outcomes from the theorems where they reach, and Grundy values from the table.

use super::table::{MAX_MOVES, Tables};
use super::{Bar, Break, Chocolate, Reason};
use alloc::vec::Vec;
use coppice_solver::Study;
use coppice_values::Halt;

impl Chocolate {
    pub async fn grundy(&self, study: &Study) -> Result<u64, Halt> {
        if self.reason() == Some(Reason::Nim) {
            return Ok(self.nim_sum());
        }
        if self.is_proved_lost() == Some(true) {
            return Ok(0);
        }
        // A staircase's strip is a Nim heap beside it.
        let mut without_strip = *self;
        let strip =
            if matches!(self.bar, Bar::Steps { .. }) { core::mem::take(&mut without_strip.counts[0]) } else { 0 };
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
