//! A position of any game as a [`Game`]. Each question goes to the position's shape, and moves go by name.

use super::position::with_shape;
use super::{MoveName, Position, Shape};
use crate::misere;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_solver::{Appraisal, Game, Step, Study};
use coppice_values::{Fault, Outcome, Player};
use core::fmt::Display;
use core::pin::Pin;

/// A question that is being worked on. A sum asks its parts in turn, so these are boxed.
type Work<'a, Answer> = Pin<Box<dyn Future<Output = Answer> + 'a>>;

fn names<Move: Display>(moves: Vec<Move>) -> Vec<MoveName> {
    moves.into_iter().map(MoveName::of).collect()
}

fn with_names<Move: Display>(steps: Vec<Step<Move>>) -> Vec<Step<MoveName>> {
    let rename =
        |Step { text, position, value, surreal, lit }| Step { text, position, value, surreal, lit: names(lit) };
    steps.into_iter().map(rename).collect()
}

impl Position {
    fn shape_after(&self, chosen: MoveName) -> Option<Shape> {
        Some(match self.shape() {
            Shape::Hackenbush(own) => Shape::Hackenbush(own.play(chosen.typed()?)),
            Shape::Infinite(own) => Shape::Infinite(own.play(chosen.typed()?)),
            Shape::Chocolate(own) => Shape::Chocolate(own.play(chosen.typed()?)),
            Shape::SubDivvy(own) => Shape::SubDivvy(own.play(chosen.typed()?)),
            Shape::MakeItMore(own) => Shape::MakeItMore(own.play(chosen.typed()?)),
            Shape::Counts(own) => Shape::Counts(own.play(chosen.typed()?)),
            Shape::Chomp(own) => Shape::Chomp(own.play(chosen.typed()?)),
            Shape::Grid(own) => Shape::Grid(own.play(chosen.typed()?)),
            Shape::Value(own) => Shape::Value(own.play(chosen.typed()?)),
            Shape::Sum(own) => Shape::Sum(own.play(chosen.typed()?)),
        })
    }
}

impl Game for Position {
    type Move = MoveName;

    fn moves(&self, player: Player) -> impl Iterator<Item = MoveName> {
        let moves: Box<dyn Iterator<Item = MoveName>> =
            with_shape!(self, own => Box::new(own.moves(player).map(MoveName::of)));
        moves
    }

    fn play(&self, chosen: MoveName) -> Self {
        self.shape_after(chosen).map_or_else(|| self.clone(), |shape| Self::new(self.variant().clone(), shape))
    }

    fn is_impartial(&self) -> bool {
        with_shape!(self, own => own.is_impartial())
    }

    fn allows(&self, player: Player, wanted: MoveName) -> bool {
        with_shape!(self, own => wanted.typed().is_some_and(|wanted| own.allows(player, wanted)))
    }

    fn read_move(&self, word: &str, mover: Option<Player>) -> Option<MoveName> {
        with_shape!(self, own => own.read_move(word, mover).map(MoveName::of))
    }

    fn move_in_words(&self, chosen: MoveName) -> Option<String> {
        with_shape!(self, own => own.move_in_words(chosen.typed()?))
    }

    fn move_as_deed(&self, chosen: MoveName) -> Option<String> {
        with_shape!(self, own => own.move_as_deed(chosen.typed()?))
    }

    fn turn(&self) -> Option<Player> {
        with_shape!(self, own => own.turn())
    }

    fn result(&self, mover: Player) -> Option<Outcome> {
        let result = with_shape!(self, own => own.result(mover))?;
        // A game with fixed turns ends by a rule of its own, and knows its own misère form.
        Some(if self.is_misere() && self.turn().is_none() { Outcome::win_for(mover) } else { result })
    }

    fn check_playable(&self) -> Result<(), Fault> {
        with_shape!(self, own => own.check_playable())
    }

    fn is_worth_long_search(&self) -> bool {
        with_shape!(self, own => own.is_worth_long_search())
    }

    fn hastening_move(&self) -> Option<MoveName> {
        with_shape!(self, own => own.hastening_move().map(MoveName::of))
    }

    async fn appraise(&self, study: &Study) -> Appraisal {
        let work: Work<_> = if misere::applies_to(self) {
            Box::pin(misere::appraise(self, study))
        } else {
            with_shape!(self, own => Box::pin(own.appraise(study)))
        };
        work.await
    }

    async fn outcome(&self, study: &Study) -> Option<Outcome> {
        let work: Work<_> = if misere::applies_to(self) {
            Box::pin(async { misere::appraise(self, study).await.outcome })
        } else {
            with_shape!(self, own => Box::pin(own.outcome(study)))
        };
        work.await
    }

    async fn candidates(&self, player: Player, study: &Study) -> Vec<MoveName> {
        let work: Work<_> = if misere::applies_to(self) {
            Box::pin(misere::candidates(self, player, study))
        } else {
            with_shape!(self, own => Box::pin(async { names(own.candidates(player, study).await) }))
        };
        work.await
    }

    async fn candidates_in_sum(&self, player: Player, wanted: &[u64], study: &Study) -> Vec<MoveName> {
        let work: Work<_> =
            with_shape!(self, own => Box::pin(async { names(own.candidates_in_sum(player, wanted, study).await) }));
        work.await
    }

    async fn explain(&self, players: [&str; 2], study: &Study) -> Result<Vec<Step<MoveName>>, Fault> {
        let work: Work<_> = if misere::applies_to(self) {
            Box::pin(misere::explain(self, players, study))
        } else {
            with_shape!(self, own => Box::pin(async { own.explain(players, study).await.map(with_names) }))
        };
        work.await
    }
}
