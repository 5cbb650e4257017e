//! What the Hackenbush solver keeps in the shared [`Knowledge`].

use super::block::Block;
use super::plan::Shapes;
use crate::cycles::Solver;
use coppice_solver::Knowledge;
use coppice_values::{Arena, AtomicWeights, HashMap, Value};

#[derive(Default)]
struct Stored {
    shapes: Shapes,
    blocks: HashMap<Block, Value>,
    cycles: Solver,
    weights: AtomicWeights,
}

/// The solver's tables and the arena, borrowed once for a step so that inner loops need no lookup.
pub(super) struct Tables<'a> {
    pub arena: &'a mut Arena,
    pub shapes: &'a mut Shapes,
    /// The value of every block solved so far.
    pub blocks: &'a mut HashMap<Block, Value>,
    pub cycles: &'a mut Solver,
    pub weights: &'a mut AtomicWeights,
}

impl<'a> Tables<'a> {
    pub fn of(known: &'a mut Knowledge) -> Self {
        let (Stored { shapes, blocks, cycles, weights }, arena) = known.tables();
        Self { arena, shapes, blocks, cycles, weights }
    }
}
