//! Hackenbush: cut an edge of your colour, and whatever loses its way to the ground falls.

#![no_std]

extern crate alloc;

pub mod cycles;
mod drawing;
mod explain;
mod game;
mod graph;
pub mod infinite;
mod print;
mod read;
mod solve;
mod stalks;
mod tokens;

pub use drawing::{Drawing, Length, Pen, Spot};
pub use explain::{Finding, Subject};
pub use graph::{Colour, Edge, EdgeId, GROUND, Graph, Vertex};
pub use stalks::stalks_worth;
pub(crate) use tokens::{Mistake, is_infinite_count, read_name};

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::Fault;

/// A drawing, and which of its edges still stand. Edges keep their numbers as others fall.
///
/// ```
/// use coppice_solver::Game;
/// use coppice_hackenbush::{EdgeId, Hackenbush};
///
/// let arch = Hackenbush::read(":Glrl:G + rl")?;
/// assert_eq!(arch.play(EdgeId(0)).to_string(), "lr + rl");
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hackenbush {
    drawing: Arc<Drawing>,
    standing: Vec<bool>,
}

impl Hackenbush {
    /// The most edges in a position that is read and solved.
    pub const MAX_EDGES: usize = 1_000_000;
    /// The most edges in a position that is drawn, or whose moves are listed.
    pub const MAX_PLAYABLE_EDGES: usize = 2_500;

    pub fn read(text: &str) -> Result<Self, Fault> {
        read::read(text, false)
    }

    /// Reads an unfinished drawing, in which edges with coordinates need not reach the ground yet.
    pub fn read_loose(text: &str) -> Result<Self, Fault> {
        read::read(text, true)
    }

    /// Every edge of the starting position, fallen or not.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    pub fn stands(&self, id: EdgeId) -> bool {
        self.standing.get(id.index()) == Some(&true)
    }

    /// The edges that stand.
    pub fn edges(&self) -> impl Iterator<Item = (EdgeId, Edge)> {
        self.drawing.graph.edges().filter(|&(id, _)| self.stands(id))
    }
}

impl PartialEq for Hackenbush {
    /// Compares stages of one game. Two positions that were read separately are never equal.
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.drawing, &other.drawing) && self.standing == other.standing
    }
}

impl From<Drawing> for Hackenbush {
    /// The edges of the drawing that reach the ground.
    fn from(drawing: Drawing) -> Self {
        let standing = drawing.graph.grounded(&vec![true; drawing.graph.edge_count()]);
        Self { drawing: Arc::new(drawing), standing }
    }
}
