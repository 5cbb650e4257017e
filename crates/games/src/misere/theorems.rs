//! What is proved about misère play.
//!
//! **Nim (Bouton).** While some heap exceeds 1, the winner is as in normal play. After that it is the other way round.
//!
//! **Two-colour Hackenbush (Stewart).** A player who starts wins just when they have no more edges on the ground
//! than the other. Cutting one of them each turn runs out of moves first, and the other player cannot prevent it,
//! since an edge on the ground never falls.

use crate::catalogue::{MoveName, Position, Shape};
use crate::chocolate::Reason;
use crate::sum::PartMove;
use alloc::vec::Vec;
use coppice_hackenbush::{Colour, GROUND};
use coppice_values::{Outcome, Player};

/// What the theorems need to know of one component.
#[derive(Clone, Copy, Debug)]
pub(super) enum Facts {
    Nim {
        xor: u64,
        largest: u64,
    },
    /// The number of each player's edges on the ground, Left's first.
    TwoColours([usize; 2]),
    /// Whether it is lost when it stands alone.
    Alone(bool),
    Unknown,
}

/// The Nim heaps that the position is, if it is nothing else.
fn nim_heaps(position: &Position) -> Option<Vec<u64>> {
    match position.shape() {
        Shape::Counts(heaps) if position.game() == &crate::classics::nim::GAME => {
            Some(heaps.parts().map(|heap| heap[0]).collect())
        }
        Shape::Chocolate(bar) if bar.reason() == Some(Reason::Nim) => Some(bar.counts().into()),
        Shape::Sum(sum) => Some(sum.parts().iter().map(nim_heaps).collect::<Option<Vec<_>>>()?.concat()),
        _ => None,
    }
}

fn xor(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |xor, heap| xor ^ heap)
}

impl Facts {
    pub fn about(component: &Position) -> Self {
        if let Some(heaps) = nim_heaps(component) {
            return Self::Nim { xor: xor(&heaps), largest: heaps.iter().copied().max().unwrap_or(0) };
        }
        match component.shape() {
            Shape::Hackenbush(drawing) if drawing.edges().all(|(_, edge)| edge.colour != Colour::Neutral) => {
                let grounded = || drawing.edges().filter(|(_, edge)| edge.ends.contains(&GROUND));
                Self::TwoColours(
                    Player::BOTH.map(|player| grounded().filter(|(_, edge)| edge.colour.yields_to(player)).count()),
                )
            }
            Shape::SubDivvy(number) => Self::Alone(number.is_lost_in_misere()),
            Shape::Counts(own) => match own.game().theorems().is_lost_in_misere {
                Some(is_lost) => Self::Alone(is_lost(&own.pieces()[0].counts)),
                None => Self::Unknown,
            },
            _ => Self::Unknown,
        }
    }

    /// The facts about two components side by side.
    fn beside(self, other: Self) -> Self {
        match (self, other) {
            (Self::Nim { xor: a, largest: b }, Self::Nim { xor: c, largest: d }) => {
                Self::Nim { xor: a ^ c, largest: b.max(d) }
            }
            (Self::TwoColours([a, b]), Self::TwoColours([c, d])) => Self::TwoColours([a + c, b + d]),
            _ => Self::Unknown,
        }
    }
}

/// Who wins the sum of these components, where a theorem says.
pub(super) fn outcome(facts: &[Facts]) -> Option<Outcome> {
    match facts.iter().copied().reduce(Facts::beside).unwrap_or(Facts::Alone(false)) {
        Facts::Nim { xor, largest } => Some(Outcome::impartial(xor == u64::from(largest <= 1))),
        Facts::TwoColours([left, right]) => Some(Outcome::from_order(left < right, right < left)),
        Facts::Alone(is_lost) => Some(Outcome::impartial(is_lost)),
        Facts::Unknown => None,
    }
}

/// Legal moves that the theorems suggest, since a position may have too many to try them all.
pub(super) fn proposals(position: &Position, player: Player) -> Vec<MoveName> {
    proposals_within(position, player, nim_heaps(position).map_or(0, |heaps| xor(&heaps)))
}

/// `total` is the xor of the whole game's Nim heaps.
fn proposals_within(position: &Position, player: Player, total: u64) -> Vec<MoveName> {
    let sizes = |heap: u64| [heap ^ total, 0, 1];
    match position.shape() {
        Shape::Counts(own) => {
            let moves =
                own.parts().enumerate().flat_map(|(part, counts)| own.proposals(part, player, &sizes(counts[0])));
            moves.map(MoveName::of).collect()
        }
        Shape::Chocolate(bar) => {
            let breaks = bar.counts().iter().enumerate().flat_map(|(direction, &count)| {
                sizes(count).into_iter().filter(move |&to| to < count).map(move |to| bar.break_at(direction, to))
            });
            breaks.map(MoveName::of).collect()
        }
        Shape::SubDivvy(number) => number.divisors().into_iter().rev().map(MoveName::of).collect(),
        Shape::Sum(sum) => {
            let moves = sum.parts().iter().enumerate().flat_map(|(part, own)| {
                proposals_within(own, player, total).into_iter().map(move |name| PartMove { part, name })
            });
            moves.map(MoveName::of).collect()
        }
        _ => Vec::new(),
    }
}
