//! A bar as a [`Game`].

use super::{Break, Chocolate, Reason};
use alloc::format;
use alloc::vec::Vec;
use coppice_solver::explain::{by_best_move, by_mex, in_binary};
use coppice_solver::{Appraisal, Game, Step, Study, hastening_count};
use coppice_values::{Fault, Outcome, Player};

impl Game for Chocolate {
    type Move = Break;

    fn is_impartial(&self) -> bool {
        true
    }

    fn moves(&self, _: Player) -> impl Iterator<Item = Break> {
        self.counts()
            .iter()
            .enumerate()
            .flat_map(|(direction, &count)| (0..count).map(move |to| (direction, to)))
            .map(|(direction, to)| self.break_at(direction, to))
    }

    fn allows(&self, _: Player, wanted: Break) -> bool {
        self.direction_of(wanted).is_some_and(|direction| wanted.to < self.counts[direction])
    }

    fn play(&self, chosen: Break) -> Self {
        let mut counts = self.counts;
        if let Some(direction) = self.direction_of(chosen) {
            counts[direction] = counts[direction].min(chosen.to);
        }
        Self { counts: self.bar.settle(counts), ..*self }
    }

    fn is_worth_long_search(&self) -> bool {
        self.reason().is_none()
    }

    fn hastening_move(&self) -> Option<Break> {
        hastening_count(self.counts()).map(|(direction, to)| self.break_at(direction, to))
    }

    async fn appraise(&self, study: &Study) -> Appraisal {
        let appraisal = study.nimber(self.grundy(study).await);
        let mut outcome = appraisal.outcome.or_else(|| self.proved_outcome());
        if outcome.is_none() && self.needs_prover() {
            let is_lost = self.ask_prover(study, async |large| large.is_lost_by_proof(false, study).await).await;
            outcome = is_lost.ok().flatten().map(Outcome::impartial);
        }
        Appraisal { outcome, ..appraisal }
    }

    fn proved_outcome(&self) -> Option<Outcome> {
        self.is_proved_lost().map(Outcome::impartial)
    }

    async fn candidates(&self, _: Player, study: &Study) -> Vec<Break> {
        let mut moves = self.proved_wins();
        if moves.is_empty() {
            moves.extend(self.breaks_by_proof(&[0], false, study).await);
            // Where the table cannot settle it, Nim's move is as good a guess as any.
            moves.extend(self.nim_breaks(self.nim_sum()));
            moves.extend(self.moves_toward(&[0], study).await);
        }
        if self.is_proved_lost() == Some(true) {
            moves.truncate(1);
        }
        moves
    }

    async fn explain(&self, _: [&str; 2], study: &Study) -> Result<Vec<Step<Self::Move>>, Fault> {
        let reason = match self.reason() {
            Some(Reason::Nim) => format!("Each count is a Nim heap. {}", in_binary(self.counts())),
            Some(Reason::ShiftedNim) => format!(
                "A triangle is lost exactly when x − 1, y and z − 1 have the xor 0, and here their xor is {}. {}",
                self.nim_sum(),
                by_mex(self, study).await?
            ),
            Some(Reason::OneBite) | None => by_mex(self, study).await?,
        };
        by_best_move(self, study, |value| format!("The bar is worth {value}. {reason}")).await
    }

    async fn candidates_in_sum(&self, _: Player, wanted: &[u64], study: &Study) -> Vec<Break> {
        [self.proved_wins(), self.breaks_by_proof(wanted, false, study).await, self.moves_toward(wanted, study).await]
            .concat()
    }
}
