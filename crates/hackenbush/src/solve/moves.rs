//! The moves in a block, and the order in which they are worth trying.

use super::block::Block;
use super::fold::Fold;
use super::plan::Plan;
use super::tables::Tables;
use crate::Colour;
use alloc::vec::Vec;
use coppice_values::{Arena, Halt, Player, Value};

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Cut(usize),
    /// A move within a load, to an option of its canonical form.
    InLoad {
        vertex: usize,
        option: Value,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Move {
    change: Change,
    /// Says which players may make the move.
    pub colour: Colour,
    /// How far it is from the root. Lower moves change the value more.
    height: u32,
}

impl Move {
    pub fn players(self) -> impl Iterator<Item = Player> {
        Player::BOTH.into_iter().filter(move |&player| self.colour.yields_to(player))
    }

    /// A fold of what the move leaves.
    pub fn fold(self, block: &Block, tables: &mut Tables) -> Fold {
        match self.change {
            Change::Cut(edge) => Fold::new(block.shape.without(edge, tables), &block.loads),
            Change::InLoad { vertex, option } => {
                Fold::new(Plan::of_block(block), &block.loads).with_load(vertex, option)
            }
        }
    }

    /// Whether it leaves no block at the root. There is then nothing to set aside in a comparison, and what it
    /// leaves is usually quick to value.
    pub fn is_easy(self, block: &Block, tables: &mut Tables) -> bool {
        matches!(self.change, Change::Cut(edge) if block.shape.without(edge, tables).largest_root_block == 0)
    }
}

/// The moves that any of the players may make, in the order in which to try them. The cuts of neutral edges come
/// first, and among them those that are low, and near to what the mover would like to bring down.
pub(super) fn moves(block: &Block, players: &[Player], arena: &mut Arena) -> Result<Vec<Move>, Halt> {
    let (edges, heights) = (&block.shape.edges, block.shape.heights());
    let mut moves = Vec::with_capacity(2 * edges.len());
    for (i, edge) in edges.iter().enumerate().filter(|(_, edge)| players.iter().any(|&it| edge.colour.yields_to(it))) {
        let height = edge.ends.iter().map(|&end| heights[end as usize]).sum();
        moves.push(Move { change: Change::Cut(i), colour: edge.colour, height });
    }
    for (vertex, &load) in block.loads.iter().enumerate().filter(|&(_, &load)| load != Value::ZERO) {
        let (options, height) = (arena.options(load)?, 2 * heights[vertex] + 1);
        for &player in players {
            let colour = player.of([Colour::Left, Colour::Right]);
            let move_to = |&option| Move { change: Change::InLoad { vertex, option }, colour, height };
            moves.extend(options.of(player).iter().map(move_to));
        }
    }
    let (leanings, side) = (leanings(block, arena), players.iter().map(|player| player.sign()).sum::<i64>());
    moves.sort_by_key(|&Move { change, colour, height }| match change {
        Change::Cut(edge) if colour == Colour::Neutral => {
            (0, 8 * i64::from(height) + side * edges[edge].ends.iter().map(|&end| leanings[end as usize]).sum::<i64>())
        }
        Change::InLoad { .. } => (1, height.into()),
        Change::Cut(_) => (2, height.into()),
    });
    Ok(moves)
}

/// For each vertex, roughly how many quarter moves its edges and its load favour Left by.
fn leanings(block: &Block, arena: &Arena) -> Vec<i64> {
    let quarters = |&load| arena.rough_stops(load).map_or(0, |[stop, _]| i64::from(stop >> 18).clamp(-8, 8));
    let mut leanings = Vec::from_iter(block.loads.iter().map(quarters));
    for edge in block.shape.edges.iter() {
        for end in edge.ends {
            leanings[end as usize] += 4 * edge.colour.owner().map_or(0, Player::sign);
        }
    }
    leanings
}
