//! Values a block from the values of its options, with an explicit stack that can be paused.
//!
//! Each option is folded again, so the closed forms apply all the way down. A two-colour block is
//! handed to `coppice_cycles` as soon as it is small enough, which most are from the start.

use super::block::Block;
use super::fold::{Fold, Folded};
use super::plan::{Hanging, Plan};
use crate::Knowledge;
use crate::hackenbush::{Colour, Vertex};
use alloc::rc::Rc;
use alloc::vec::Vec;
use coppice_cycles::Problem;
use coppice_values::{Arena, Halt, Meter, Options, Player, Value};

#[derive(Clone, Copy)]
enum Change {
    Cut(usize),
    /// A move within a load, to an option of its canonical form.
    Lighten(usize, Player, Value),
}

/// A block whose options are being valued.
struct Frame {
    block: Block,
    /// The plan of the block as it stands.
    uncut: Plan,
    due: Vec<Change>,
    /// The option being valued, and the colour of the move to it.
    current: Option<(Colour, Fold)>,
    options: Options,
}

impl Frame {
    fn bytes(block: &Block) -> usize {
        400 + 160 * block.shape.edges.len()
    }

    fn new(block: Block, arena: &mut Arena) -> Result<Self, Halt> {
        let mut due: Vec<_> = (0..block.shape.edges.len()).map(Change::Cut).collect();
        for (vertex, &load) in block.loads.iter().enumerate().filter(|&(_, &load)| load != Value::ZERO) {
            let options = arena.options(load)?;
            for player in Player::BOTH {
                due.extend(options.of(player).iter().map(|&option| Change::Lighten(vertex, player, option)));
            }
        }
        let vertices: Rc<[Vertex]> = (0..block.loads.len() as Vertex).collect();
        let uncut =
            Plan { vertex_count: vertices.len(), steps: [(0, Hanging::Block(block.shape.clone(), vertices))].into() };
        Ok(Self { block, uncut, due, current: None, options: Options::default() })
    }

    fn open_next(&mut self, known: &mut Knowledge) -> Option<(Colour, Fold)> {
        let Block { shape, loads } = &mut self.block;
        Some(match self.due.pop()? {
            Change::Cut(edge) => (shape.edges[edge].colour, Fold::new(shape.without(edge, known), loads)),
            Change::Lighten(vertex, player, option) => {
                let load = core::mem::replace(&mut loads[vertex], option);
                let fold = Fold::new(self.uncut.clone(), loads);
                loads[vertex] = load;
                (player.of([Colour::Left, Colour::Right]), fold)
            }
        })
    }

    fn advance(&mut self, known: &mut Knowledge, meter: &mut Meter) -> Result<Folded, Halt> {
        loop {
            if self.current.is_none() {
                self.current = self.open_next(known);
                meter.count(self.block.shape.edges.len());
            }
            let Some((colour, fold)) = &mut self.current else {
                return known.arena.game(&self.options, meter).map(Folded::Value);
            };
            let option = match fold.advance(known, meter)? {
                Folded::Value(option) => option,
                needs => return Ok(needs),
            };
            for player in Player::BOTH.into_iter().filter(|&player| colour.yields_to(player)) {
                self.options.of_mut(player).push(option);
            }
            self.current = None;
        }
    }
}

pub(super) struct Search {
    whole: Fold,
    stack: Vec<Frame>,
    stack_bytes: usize,
    /// The two-colour block that the top of the stack is waiting for.
    posed: Option<(Block, Problem)>,
}

impl Search {
    pub fn new(whole: Fold) -> Self {
        Self { whole, stack: Vec::new(), stack_bytes: 0, posed: None }
    }

    pub fn advance(&mut self, known: &mut Knowledge, meter: &mut Meter) -> Result<Value, Halt> {
        loop {
            let solved = self.posed.as_mut().map(|(_, problem)| known.cycles.solve(problem, meter)).transpose()?;
            if let Some(((block, _), number)) = self.posed.take().zip(solved) {
                block.remember(known.arena.number(number), known);
            }
            let folded = match self.stack.last_mut() {
                Some(frame) => frame.advance(known, meter)?,
                None => self.whole.advance(known, meter)?,
            };
            match folded {
                Folded::Needs(block, names) => match block.pose(&names, known) {
                    Some(problem) => self.posed = Some((block, problem)),
                    None => {
                        self.stack_bytes += Frame::bytes(&block);
                        self.stack.push(Frame::new(block, &mut known.arena)?);
                    }
                },
                Folded::Value(value) => {
                    let Some(Frame { block, .. }) = self.stack.pop() else { return Ok(value) };
                    self.stack_bytes -= Frame::bytes(&block);
                    block.remember(value, known);
                }
            }
            known.arena.make_room(self.stack_bytes)?;
            meter.progress(1)?;
        }
    }
}
