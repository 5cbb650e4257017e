//! A position on counts as a [`Game`].

use super::solve::MAX_TRIED;
use super::{CountMove, CountPosition, Parts};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_solver::explain::{by_mex, in_binary};
use coppice_solver::{Appraisal, Game, Step, Study, hastening_count};
use coppice_values::{Fault, Outcome, Player};

impl Game for CountPosition {
    type Move = CountMove;

    fn is_impartial(&self) -> bool {
        self.rules().is_impartial()
    }

    fn moves(&self, player: Player) -> impl Iterator<Item = CountMove> {
        (0..self.pieces.len()).flat_map(move |part| self.moves_in(part, player))
    }

    fn move_in_words(&self, chosen: CountMove) -> Option<String> {
        Some(self.name_move(chosen))
    }

    fn move_as_deed(&self, chosen: CountMove) -> Option<String> {
        Some(self.narrate(chosen, ["took", "split", "moved"]))
    }

    fn allows(&self, player: Player, wanted: CountMove) -> bool {
        let Some(piece) = self.pieces.get(wanted.part) else { return false };
        [Some(wanted), self.mirrored(wanted)]
            .into_iter()
            .flatten()
            .any(|chosen| self.rules().allows(piece.counts, player, &chosen.leaves) == Ok(true))
    }

    fn play(&self, chosen: CountMove) -> Self {
        let mut after = self.clone();
        if chosen.part < self.pieces.len() {
            after.pieces.splice(chosen.part..=chosen.part, self.pieces_left(chosen));
        }
        after
    }

    fn check_playable(&self) -> Result<(), Fault> {
        const MOVES_CHECKED: usize = 2_000;
        let most = MOVES_CHECKED / self.pieces.len().max(1) + 1;
        let players = &Player::BOTH[..if self.is_impartial() { 1 } else { 2 }];
        for (part, piece) in self.pieces.iter().enumerate() {
            for leaves in players.iter().flat_map(|&player| self.rules().first_moves(piece.counts, player, most)) {
                let chosen = CountMove { part, leaves: leaves? };
                if chosen.leaves.is_split() && chosen.to_string().len() > CountMove::MAX_BYTES {
                    return Err(Fault::limit("a move here leaves too many large numbers to be written down"));
                }
            }
        }
        Ok(())
    }

    async fn appraise(&self, study: &Study) -> Appraisal {
        if !self.is_impartial() {
            return study.appraisal(self.game.partizan_value(self.parts().collect(), study).await).await;
        }
        let appraisal = study.nimber(self.grundy(study).await);
        match appraisal.outcome {
            None => Appraisal { outcome: self.outcome_without_value(study).await, ..appraisal },
            Some(_) => appraisal,
        }
    }

    async fn outcome(&self, study: &Study) -> Option<Outcome> {
        match self.outcome_without_value(study).await {
            None => self.appraise(study).await.outcome,
            proved => proved,
        }
    }

    /// Who wins a single position, where a theorem says so without giving its Grundy value.
    fn proved_outcome(&self) -> Option<Outcome> {
        let (is_lost, [piece]) = (self.game.theorems.is_lost?, &self.pieces[..]) else { return None };
        Some(Outcome::impartial(is_lost(&piece.counts)))
    }

    async fn candidates(&self, player: Player, study: &Study) -> Vec<CountMove> {
        if self.outcome_without_value(study).await.is_some() {
            let wins = [self.proposals(0, player, &[0]), self.moves_by_proof(0, &[0], false, study).await].concat();
            return wins.into_iter().chain(self.moves(player).take(1)).collect();
        }
        if self.is_impartial() {
            return self.moves_toward(&[0], study).await;
        }
        let proposed = (0..self.pieces.len()).flat_map(|part| self.proposals(part, player, &[0]));
        proposed
            .chain((0..self.pieces.len()).flat_map(|part| self.moves_to_try(part, player, &[])).take(MAX_TRIED))
            .collect()
    }

    fn is_worth_long_search(&self) -> bool {
        self.parts().any(|counts| self.game.may_need_proof(&counts))
    }

    fn hastening_move(&self) -> Option<CountMove> {
        let width = self.rules().width();
        let mut numbers: Vec<_> = self.parts().flat_map(|counts| counts.into_iter().take(width)).collect();
        let (index, left) = hastening_count(&numbers).filter(|&(index, _)| self.rules().lowers(index % width))?;
        numbers[index] = left;
        let part = index / width;
        let settled = self.rules().settle(&super::counts_of(&numbers[part * width..][..width])).ok()??;
        Some(CountMove { part, leaves: Parts::new(&settled[..width], width)? })
    }

    async fn explain(&self, names: [&str; 2], study: &Study) -> Result<Vec<Step<CountMove>>, Fault> {
        let mut steps = Vec::new();
        for (counts, number) in self.parts().zip(1..) {
            let alone = self.game.position([counts]);
            let reason = if self.is_impartial() {
                by_mex(&alone, study).await?
            } else {
                alone.reason_by_options(names, study).await
            };
            let subject = match (self.game.lists_heaps, self.pieces.len()) {
                (true, _) => format!("Heap {number}, of size {alone},"),
                (false, 1) => format!("The position {alone}"),
                (false, _) => format!("Part {number}, which is {alone},"),
            };
            steps.push(
                Step::about(&alone, Vec::new(), study, |value| format!("{subject} is worth {value}. {reason}")).await?,
            );
        }
        if self.pieces.len() > 1 {
            let heaps: Option<Vec<_>> = steps.iter().map(|step| study.arena().as_nimber(step.value?)).collect();
            let how = heaps.map(|heaps| format!(" {}", in_binary(&heaps))).unwrap_or_default();
            let text = |value: &str| format!("The values of the parts add up to {value}.{how}");
            steps.push(Step::about(self, Vec::new(), study, text).await?);
        }
        Ok(steps)
    }

    async fn candidates_in_sum(&self, player: Player, wanted: &[u64], study: &Study) -> Vec<CountMove> {
        if self.is_impartial() { self.moves_toward(wanted, study).await } else { self.candidates(player, study).await }
    }
}
