//! Values the blocks that a fold needs, with an explicit stack so that the search can pause.
//!
//! If no faster method applies, a block is valued from its options. Each option is folded in turn, so the faster
//! methods are tried again at every level.

use super::block::Block;
use super::fold::{Fold, Folded};
use super::options::OptionSearch;
use super::tables::Tables;
use crate::Vertex;
use crate::cycles::Problem;
use alloc::vec::Vec;
use coppice_solver::Study;
use coppice_values::{Halt, Meter, Value};

/// A block that is being valued.
struct Frame {
    block: Block,
    method: Method,
}

enum Method {
    /// By the two-colour search in [`cycles`](crate::cycles).
    TwoColour(Problem),
    /// By folding a graph of equal value that has smaller blocks.
    Split(Fold),
    /// By valuing every option.
    ByOptions(OptionSearch),
}

impl Frame {
    fn new(block: Block, names: &[Vertex], tables: &mut Tables) -> Result<Self, Halt> {
        let method = if let Some(problem) = block.two_colour_problem(names, tables) {
            Method::TwoColour(problem)
        } else if let Some(plan) = block.shape.split_at_neutral_edges(tables) {
            Method::Split(Fold::new(plan, &block.loads))
        } else {
            Method::ByOptions(OptionSearch::new(&block, tables.arena)?)
        };
        Ok(Self { block, method })
    }

    fn bytes(&self) -> usize {
        400 + 240 * self.block.shape.edges.len()
    }

    fn advance(&mut self, tables: &mut Tables, meter: &mut Meter) -> Result<Folded, Halt> {
        match &mut self.method {
            Method::TwoColour(problem) => {
                tables.cycles.solve(problem, meter).map(|number| Folded::Value(tables.arena.number(number)))
            }
            Method::Split(fold) => fold.advance(tables, meter),
            Method::ByOptions(search) => search.advance(&self.block, tables, meter),
        }
    }
}

pub(super) struct Search {
    whole: Fold,
    stack: Vec<Frame>,
    stack_bytes: usize,
}

impl Search {
    pub fn new(whole: Fold) -> Self {
        Self { whole, stack: Vec::new(), stack_bytes: 0 }
    }

    pub async fn finish(mut self, study: &Study) -> Result<Value, Halt> {
        study.persist(|known, meter| self.advance(&mut Tables::of(known), meter)).await
    }

    fn advance(&mut self, tables: &mut Tables, meter: &mut Meter) -> Result<Value, Halt> {
        loop {
            let folded = match self.stack.last_mut() {
                Some(frame) => frame.advance(tables, meter)?,
                None => self.whole.advance(tables, meter)?,
            };
            match folded {
                Folded::Needs(block, names) => {
                    let frame = Frame::new(block, &names, tables)?;
                    self.stack_bytes += frame.bytes();
                    self.stack.push(frame);
                }
                Folded::Value(value) => {
                    let Some(frame) = self.stack.pop() else { return Ok(value) };
                    self.stack_bytes -= frame.bytes();
                    frame.block.remember(value, tables);
                }
            }
            tables.arena.make_room(self.stack_bytes)?;
            meter.progress(1)?;
        }
    }
}
