//! Values or compares the blocks that a fold needs, with an explicit stack so that the search can pause.
//!
//! If no faster method applies, a block is worked out from its options. Each option is folded in turn, so the faster
//! methods are tried again at every level. What is found goes into the tables, where the work that needed it looks again.

use super::block::Block;
use super::comparison::Comparison;
use super::fold::Fold;
use super::options::OptionSearch;
use super::step::{Need, Step};
use super::tables::Tables;
use crate::cycles::Problem;
use alloc::boxed::Box;
use alloc::vec::Vec;
use coppice_solver::Study;
use coppice_values::{Halt, Meter, Value};

/// A block that is being worked on.
struct Frame {
    block: Block,
    method: Method,
}

enum Method {
    /// By the two-colour search in [`cycles`](crate::cycles).
    TwoColour(Problem),
    /// By folding a graph of equal value that has smaller blocks.
    Split(Fold),
    ByOptions(Box<OptionSearch>),
    /// It answers one question, and finds no value.
    Compare(Comparison),
}

impl Frame {
    fn new(Need { block, names, question }: Need, tables: &mut Tables) -> Result<Self, Halt> {
        let method = if let Some(problem) = block.two_colour_problem(&names, tables) {
            Method::TwoColour(problem)
        } else if let Some(plan) = block.shape.split_at_neutral_edges(tables) {
            Method::Split(Fold::new(plan, &block.loads))
        } else if let Some(question) = question.filter(|_| !block.is_worth_valuing(tables)) {
            Method::Compare(Comparison::new(&block, names, question, tables)?)
        } else {
            Method::ByOptions(Box::new(OptionSearch::new(&block, tables.arena)?))
        };
        Ok(Self { block, method })
    }

    fn bytes(&self) -> usize {
        400 + 240 * self.block.shape.edges.len()
    }

    /// Works until it needs another block, or else has put its result in the tables.
    fn advance(&mut self, tables: &mut Tables, meter: &mut Meter) -> Result<Step<()>, Halt> {
        let step = match &mut self.method {
            Method::TwoColour(problem) => Step::Done(tables.arena.number(tables.cycles.solve(problem, meter)?)),
            Method::Split(fold) => fold.advance(tables, meter)?,
            Method::ByOptions(search) => search.advance(&self.block, tables, meter)?,
            Method::Compare(comparison) => {
                let step = comparison.advance(&self.block, tables, meter)?;
                return Ok(step.map(|answer| self.block.remember_answer(comparison.question, answer, tables)));
            }
        };
        Ok(step.map(|value| self.block.remember(value, tables)))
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
            let step = match self.stack.last_mut() {
                Some(frame) => frame.advance(tables, meter)?,
                None => match self.whole.advance(tables, meter)? {
                    Step::Done(value) => return Ok(value),
                    Step::Needs(need) => Step::Needs(need),
                },
            };
            match step {
                Step::Needs(need) => {
                    let frame = Frame::new(need, tables)?;
                    self.stack_bytes += frame.bytes();
                    self.stack.push(frame);
                }
                Step::Done(()) => self.stack_bytes -= self.stack.pop().map_or(0, |frame| frame.bytes()),
            }
            tables.arena.make_room(self.stack_bytes)?;
            meter.progress(1)?;
        }
    }
}
