//! Values the blocks that a fold needs, with an explicit stack that can be paused.
//!
//! Where nothing quicker serves, a block is valued from its options. Each of those is folded again,
//! so the quicker ways apply all the way down.

use super::block::Block;
use super::fold::{Fold, Folded};
use super::plan::{Hanging, Plan};
use super::tables::Tables;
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

/// A block that is being valued.
struct Frame {
    block: Block,
    method: Method,
}

enum Method {
    /// As a two-colour problem.
    Posed(Problem),
    /// As an equal graph of smaller blocks.
    Parted(Fold),
    Tried(Trial),
}

/// The valuing of a block's options.
struct Trial {
    /// The plan of the block as it stands.
    uncut: Plan,
    due: Vec<Change>,
    /// The option being valued, and the colour of the move to it.
    current: Option<(Colour, Fold)>,
    options: Options,
}

impl Frame {
    fn new(block: Block, names: &[Vertex], tables: &mut Tables) -> Result<Self, Halt> {
        let method = if let Some(problem) = block.pose(names, tables) {
            Method::Posed(problem)
        } else if let Some(plan) = block.shape.parted(tables) {
            Method::Parted(Fold::new(plan, &block.loads))
        } else {
            Method::Tried(Trial::new(&block, tables.arena)?)
        };
        Ok(Self { block, method })
    }

    fn bytes(&self) -> usize {
        400 + 160 * self.block.shape.edges.len()
    }

    fn advance(&mut self, tables: &mut Tables, meter: &mut Meter) -> Result<Folded, Halt> {
        match &mut self.method {
            Method::Posed(problem) => {
                tables.cycles.solve(problem, meter).map(|number| Folded::Value(tables.arena.number(number)))
            }
            Method::Parted(fold) => fold.advance(tables, meter),
            Method::Tried(trial) => trial.advance(&mut self.block, tables, meter),
        }
    }
}

impl Trial {
    fn new(block: &Block, arena: &mut Arena) -> Result<Self, Halt> {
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
        Ok(Self { uncut, due, current: None, options: Options::default() })
    }

    fn open_next(&mut self, Block { shape, loads }: &mut Block, tables: &mut Tables) -> Option<(Colour, Fold)> {
        Some(match self.due.pop()? {
            Change::Cut(edge) => (shape.edges[edge].colour, Fold::new(shape.without(edge, tables), loads)),
            Change::Lighten(vertex, player, option) => {
                let load = core::mem::replace(&mut loads[vertex], option);
                let fold = Fold::new(self.uncut.clone(), loads);
                loads[vertex] = load;
                (player.of([Colour::Left, Colour::Right]), fold)
            }
        })
    }

    fn advance(&mut self, block: &mut Block, tables: &mut Tables, meter: &mut Meter) -> Result<Folded, Halt> {
        loop {
            if self.current.is_none() {
                self.current = self.open_next(block, tables);
                meter.count(block.shape.edges.len());
            }
            let Some((colour, fold)) = &mut self.current else {
                return tables.arena.game(&self.options, meter).map(Folded::Value);
            };
            let option = match fold.advance(tables, meter)? {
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
}

impl Search {
    pub fn new(whole: Fold) -> Self {
        Self { whole, stack: Vec::new(), stack_bytes: 0 }
    }

    pub fn advance(&mut self, tables: &mut Tables, meter: &mut Meter) -> Result<Value, Halt> {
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
