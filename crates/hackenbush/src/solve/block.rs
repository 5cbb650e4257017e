//! A block with its loads: the unit that is searched and remembered.

use super::plan::Shape;
use super::tables::Tables;
use crate::cycles::Problem;
use crate::{Edge, Vertex};
use alloc::vec::Vec;
use coppice_values::{Arena, Dyadic, Value};

/// A block that hangs from vertex 0, with the value of what hangs from each of its vertices.
///
/// It says nothing of the position that it came from, so its value serves any later question.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Block {
    pub(super) shape: Shape,
    pub(super) loads: Vec<Value>,
}

impl Block {
    fn bytes(&self) -> usize {
        72 + size_of::<Value>() * self.loads.capacity()
    }

    /// The block's value, if it has a closed form or has been solved before.
    pub(super) fn known_value(&self, tables: &mut Tables) -> Option<Value> {
        self.closed_form(tables.arena).or_else(|| tables.blocks.get(self).copied())
    }

    pub(super) fn remember(self, value: Value, tables: &mut Tables) {
        tables.arena.charge(self.bytes());
        tables.blocks.insert(self, value);
    }

    /// The block as a problem for the two-colour search, or `None` if it does not qualify. `names` gives each
    /// vertex's number in the whole position. Those stay the same from move to move, so results can be reused.
    pub(super) fn two_colour_problem(&self, names: &[Vertex], tables: &mut Tables) -> Option<Problem> {
        let named = |edge: &Edge| {
            Some(crate::cycles::Edge { owner: edge.colour.owner()?, ends: edge.ends.map(|end| names[end as usize]) })
        };
        let edges: Vec<_> = self.shape.edges.iter().map(named).collect::<Option<_>>()?;
        let loaded = names.iter().zip(&self.loads).filter(|&(_, &load)| load != Value::ZERO);
        let loads: Vec<_> =
            loaded.map(|(&name, &load)| Some((name, tables.arena.as_number(load)?))).collect::<Option<_>>()?;
        tables.cycles.pose(names[0], &edges, &loads)
    }

    /// The value of a block of one colour, where its loads allow a formula.
    fn closed_form(&self, arena: &mut Arena) -> Option<Value> {
        let colour = self.shape.edges.first()?.colour;
        if self.shape.edges.iter().any(|edge| edge.colour != colour) {
            return None;
        }
        let Some(owner) = colour.owner() else {
            // Fusion: the block's vertices become one, and each edge a loop worth *.
            let loops = self.shape.edges.len() as u64 % 2;
            let nim_sum = self.loads.iter().try_fold(loops, |sum, &load| Some(sum ^ arena.as_nimber(load)?))?;
            return Some(arena.nimber(nim_sum));
        };
        // The opponent can bring down none of these edges, so the owner gets one move from each by cutting from
        // the top down.
        let edges = Dyadic::from(owner.sign() * self.shape.edges.len() as i64);
        let total = self.loads.iter().try_fold(edges, |sum, &load| {
            arena
                .as_number(load)
                .filter(|number| number.favours() != Some(owner.opponent()))
                .map(|number| &sum + number)
        })?;
        Some(arena.number(total))
    }
}
