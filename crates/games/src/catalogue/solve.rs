//! Solving a position of any game, by handing it to the solver for its shape.

use super::{MoveName, Position, Shape};
use crate::{Appraisal, Explain, Impartial, Outline, Rules, Solve, Step, Study, misere, with_shape};
use alloc::boxed::Box;
use alloc::vec::Vec;
use coppice_values::{Fault, Outcome, Player};

fn names<Move: core::fmt::Display>(moves: Vec<Move>) -> Vec<MoveName> {
    moves.into_iter().map(MoveName::of).collect()
}

// A sum asks these of its parts in turn, so the futures are boxed.
impl Solve for Position {
    async fn appraise(&self, study: &Study) -> Appraisal {
        if misere::applies_to(self) {
            return Box::pin(misere::appraise(self, study)).await;
        }
        with_shape!(self, typed => Box::pin(typed.appraise(study)).await)
    }

    async fn appraise_with_outline(&self, study: &Study) -> (Appraisal, Option<Outline>) {
        match self.shape() {
            Shape::Hackenbush(drawing) if !misere::applies_to(self) => drawing.appraise_with_outline(study).await,
            _ => (self.appraise(study).await, None),
        }
    }

    async fn outcome(&self, study: &Study) -> Option<Outcome> {
        if misere::applies_to(self) {
            return self.appraise(study).await.outcome;
        }
        with_shape!(self, typed => Box::pin(typed.outcome(study)).await)
    }

    async fn candidates(&self, player: Player, study: &Study) -> Vec<MoveName> {
        if misere::applies_to(self) {
            return Box::pin(misere::candidates(self, player, study)).await;
        }
        with_shape!(self, typed => names(Box::pin(typed.candidates(player, study)).await))
    }

    fn hastening_move(&self) -> Option<MoveName> {
        with_shape!(self, typed => typed.hastening_move().map(MoveName::of))
    }
}

impl Position {
    /// The player's moves that are worth trying when the position is a part of a sum. In an
    /// impartial game they reach each of the `wanted` Grundy values that can be reached.
    pub(crate) async fn candidates_in_sum(&self, player: Player, wanted: &[u64], study: &Study) -> Vec<MoveName> {
        match self.shape() {
            Shape::Chocolate(bar) => names([bar.proved_wins(), bar.moves_toward(wanted, study).await].concat()),
            Shape::SubDivvy(number) => names(number.moves_toward(wanted, study).await),
            Shape::Counts(counts) if counts.is_impartial() => names(counts.moves_toward(wanted, study).await),
            Shape::Counts(counts) => names(counts.candidates(player, study).await),
            Shape::Hackenbush(drawing) => names(drawing.candidates(player, study).await),
            Shape::Grid(board) => names(board.candidates(player, study).await),
            Shape::Chomp(_) | Shape::Value(_) | Shape::Infinite(_) | Shape::MakeItMore(_) | Shape::Sum(_) => {
                self.moves(player).collect()
            }
        }
    }
}

async fn named_steps<G: Explain>(typed: &G, players: [&str; 2], study: &Study) -> Result<Vec<Step<MoveName>>, Fault> {
    let rename = |Step { text, position, value, lit }| Step { text, position, value, lit: names(lit) };
    Ok(Box::pin(typed.explain(players, study)).await?.into_iter().map(rename).collect())
}

impl Explain for Position {
    async fn explain(&self, players: [&str; 2], study: &Study) -> Result<Vec<Step<MoveName>>, Fault> {
        if misere::applies_to(self) {
            return misere::explain(self, players, study).await;
        }
        match self.shape() {
            Shape::Hackenbush(typed) => named_steps(typed, players, study).await,
            Shape::Chocolate(typed) => named_steps(typed, players, study).await,
            Shape::SubDivvy(typed) => named_steps(typed, players, study).await,
            Shape::MakeItMore(typed) => named_steps(typed, players, study).await,
            Shape::Counts(typed) => named_steps(typed, players, study).await,
            Shape::Chomp(typed) => named_steps(typed, players, study).await,
            Shape::Grid(typed) => named_steps(typed, players, study).await,
            Shape::Value(typed) => named_steps(typed, players, study).await,
            Shape::Sum(typed) => named_steps(typed, players, study).await,
            Shape::Infinite(_) => Err(Fault::limit(
                "the values of an infinite position are surreal numbers, which only Forest::explain gives",
            )),
        }
    }
}
