//! What the Hackenbush solver keeps in the shared [`Knowledge`].

use super::block::{Block, Known};
use super::shape::Shape;
use crate::Edge;
use crate::cycles::Solver;
use alloc::rc::Rc;
use coppice_solver::Knowledge;
use coppice_values::{Arena, AtomicWeights, HashMap};

#[derive(Default)]
struct Stored {
    shapes: HashMap<Rc<[Edge]>, Rc<Shape>>,
    blocks: HashMap<Block, Known>,
    cycles: Solver,
    weights: AtomicWeights,
}

/// The solver's tables and the arena, borrowed once for a step so that inner loops need no lookup.
pub(super) struct Tables<'a> {
    pub arena: &'a mut Arena,
    pub shapes: &'a mut HashMap<Rc<[Edge]>, Rc<Shape>>,
    pub blocks: &'a mut HashMap<Block, Known>,
    pub cycles: &'a mut Solver,
    pub weights: &'a mut AtomicWeights,
}

impl<'a> Tables<'a> {
    pub fn of(known: &'a mut Knowledge) -> Self {
        let (Stored { shapes, blocks, cycles, weights }, arena) = known.tables();
        Self { arena, shapes, blocks, cycles, weights }
    }
}
