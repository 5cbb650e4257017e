//! A sum as a [`Game`].

use super::solve::{bounds_of_sum, remote_heap};
use super::{GameSum, PartMove};
use crate::catalogue::{Position, Shape};
use alloc::format;
use alloc::vec::Vec;
use coppice_solver::{Appraisal, Bound, Game, Step, Study};
use coppice_values::{Fault, Halt, Outcome, Player, Value, plain_word};

/// The most moves of one part that are tried, beside a board whose value is not known.
const MAX_TRIED: usize = 5_000;

impl Game for GameSum {
    type Move = PartMove;

    fn moves(&self, player: Player) -> impl Iterator<Item = PartMove> {
        let parts = self.0.iter().enumerate();
        parts.flat_map(move |(part, position)| position.moves(player).map(move |name| PartMove { part, name }))
    }

    fn read_move(&self, word: &str, mover: Option<Player>) -> Option<PartMove> {
        let PartMove { part, name } = plain_word(word).parse().ok()?;
        Some(PartMove { part, name: self.0.get(part)?.read_move(name.as_str(), mover)? })
    }

    fn allows(&self, player: Player, wanted: PartMove) -> bool {
        self.0.get(wanted.part).is_some_and(|part| part.allows(player, wanted.name))
    }

    fn play(&self, chosen: PartMove) -> Self {
        let mut after = self.clone();
        if let Some(part) = after.0.get_mut(chosen.part) {
            *part = part.play(chosen.name);
        }
        after
    }

    fn check_playable(&self) -> Result<(), Fault> {
        self.0.iter().try_for_each(Position::check_playable)
    }

    fn is_worth_long_search(&self) -> bool {
        self.0.iter().any(Position::is_worth_long_search)
    }

    fn hastening_move(&self) -> Option<PartMove> {
        self.0.iter().enumerate().find_map(|(part, position)| Some(PartMove { part, name: position.hastening_move()? }))
    }

    async fn appraise(&self, study: &Study) -> Appraisal {
        let searched = self.outcome_by_search(study).await;
        let parts = self.appraise_partizan_parts(study).await;
        let value = match parts.iter().find_map(|part| part.halted) {
            Some(halt) => Err(halt),
            None => async { self.value_with(self.heap(None, study).await?, study).await }.await,
        };
        let appraisal = study.appraisal(value).await;
        let Some(halt) = appraisal.halted else { return appraisal };
        let bounds = bounds_of_sum(&parts, self.0.len() > parts.len(), &mut study.arena());
        let mut outcome = searched.or(bounds.and_then(|bounds| Bound::outcome(bounds, &study.arena())));
        if outcome.is_none() && halt == Halt::Full {
            outcome = self.outcome(study).await;
        }
        Appraisal { outcome, bounds, ..appraisal }
    }

    async fn outcome(&self, study: &Study) -> Option<Outcome> {
        if let searched @ Some(_) = self.outcome_by_search(study).await {
            return searched;
        }
        let Ok(partizan) = self.value_with(0, study).await else {
            let parts = self.appraise_partizan_parts(study).await;
            let bounds = bounds_of_sum(&parts, self.0.len() > parts.len(), &mut study.arena())?;
            return Bound::outcome(bounds, &study.arena());
        };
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
        if self.hard_boards(study).await.is_some() {
            let mut moves = Vec::new();
            for (part, position) in self.0.iter().enumerate() {
                let names = match position.shape() {
                    Shape::Grid(_) => position.candidates_in_sum(player, &[], study).await,
                    _ => position.moves(player).take(MAX_TRIED).collect(),
                };
                moves.extend(names.into_iter().map(|name| PartMove { part, name }));
            }
            return moves;
        }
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

    async fn explain(&self, _: [&str; 2], study: &Study) -> Result<Vec<Step<Self::Move>>, Fault> {
        let mut steps = Vec::new();
        for (part, number) in self.parts().iter().zip(1..) {
            steps.push(
                Step::about(&Self::of(part.clone()), Vec::new(), study, |value| {
                    format!("Game {number} by itself is worth {value}.")
                })
                .await?,
            );
        }
        steps.push(
            Step::about(self, Vec::new(), study, |value| {
                format!("The values of games side by side add up, to {value}.")
            })
            .await?,
        );
        Ok(steps)
    }
}
