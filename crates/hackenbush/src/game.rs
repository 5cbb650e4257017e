//! Hackenbush as a [`Game`].

use crate::solve::estimate;
use crate::{EdgeId, Hackenbush};
use alloc::vec::Vec;
use coppice_solver::{Appraisal, Game, Step, Study};
use coppice_values::{Fault, Outcome, Player};
use core::cmp::Reverse;

impl Game for Hackenbush {
    type Move = EdgeId;

    fn moves(&self, player: Player) -> impl Iterator<Item = EdgeId> {
        self.edges().filter(move |(_, edge)| edge.colour.yields_to(player)).map(|(id, _)| id)
    }

    fn allows(&self, player: Player, cut: EdgeId) -> bool {
        self.stands(cut) && self.drawing.graph.edge(cut).colour.yields_to(player)
    }

    fn play(&self, cut: EdgeId) -> Self {
        let mut uncut = self.standing.clone();
        if let Some(edge) = uncut.get_mut(cut.index()) {
            *edge = false;
        }
        Self { drawing: self.drawing.clone(), standing: self.drawing.graph.grounded(&uncut) }
    }

    fn check_playable(&self) -> Result<(), Fault> {
        if self.standing.len() > Self::MAX_PLAYABLE_EDGES {
            return Err(Fault::too_many("edges to draw or to take move by move", Self::MAX_PLAYABLE_EDGES));
        }
        Ok(())
    }

    async fn appraise(&self, study: &Study) -> Appraisal {
        self.solve(true, study).await
    }

    async fn outcome(&self, study: &Study) -> Option<Outcome> {
        match estimate::obvious_outcome(self) {
            None => self.solve(false, study).await.outcome,
            evident => evident,
        }
    }

    async fn candidates(&self, player: Player, study: &Study) -> Vec<EdgeId> {
        let mut ranked = Vec::new();
        for cut in self.moves(player) {
            // Among cuts with the same estimate, prefer the one that leaves more edges, so the game lasts
            // longer.
            let after = self.play(cut);
            ranked.push((-player.sign() * estimate::estimated_value(&after), Reverse(after.edges().count()), cut));
            if !study.carry_on().await {
                break;
            }
        }
        ranked.sort_unstable();
        let unranked = self.moves(player).skip(ranked.len());
        ranked.into_iter().map(|(.., cut)| cut).chain(unranked).collect()
    }

    async fn explain(&self, names: [&str; 2], study: &Study) -> Result<Vec<Step<EdgeId>>, Fault> {
        Ok(self.derive(names, study).await?.into_iter().map(|finding| finding.step).collect())
    }
}
