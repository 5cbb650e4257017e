//! Outcomes from the theorems where they reach, and Grundy values from the table.

use super::table::{MAX_MOVES, Tables};
use super::{Bar, Break, Chocolate, Reason};
use crate::{Appraisal, Impartial, Solve, Study};
use alloc::vec::Vec;
use coppice_values::{Halt, Outcome, Player};

impl Impartial for Chocolate {
    async fn grundy(&self, study: &Study) -> Result<u64, Halt> {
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

    async fn moves_toward(&self, wanted: &[u64], study: &Study) -> Vec<Break> {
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

impl Solve for Chocolate {
    fn hastening_move(&self) -> Option<Break> {
        crate::opponent::hastening_count(self.counts()).map(|(direction, to)| self.break_at(direction, to))
    }

    async fn appraise(&self, study: &Study) -> Appraisal {
        let appraisal = study.nimber(self.grundy(study).await);
        Appraisal { outcome: appraisal.outcome.or_else(|| self.proved_outcome()), ..appraisal }
    }

    fn proved_outcome(&self) -> Option<Outcome> {
        self.is_proved_lost().map(|lost| if lost { Outcome::Second } else { Outcome::First })
    }

    async fn candidates(&self, _: Player, study: &Study) -> Vec<Break> {
        let mut moves = self.proved_wins();
        if moves.is_empty() {
            // Where the table cannot settle it, Nim's move is as good a guess as any.
            moves.extend(self.nim_breaks(self.nim_sum()));
            moves.extend(self.moves_toward(&[0], study).await);
        }
        if self.is_proved_lost() == Some(true) {
            moves.truncate(1);
        }
        moves
    }
}
