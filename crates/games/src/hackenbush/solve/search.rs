//! Values the blocks that a fold needs, with an explicit stack so that the search can pause.
//!
//! If no faster method applies, a block is valued from its options. Each option is folded in turn, so the faster
//! methods are tried again at every level.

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
enum BlockMove {
    Cut(usize),
    /// A move within a load, to an option of its canonical form.
    InLoad {
        vertex: usize,
        player: Player,
        option: Value,
    },
}

/// A block that is being valued.
struct Frame {
    block: Block,
    method: Method,
}

enum Method {
    /// By the two-colour search in `coppice_cycles`.
    TwoColour(Problem),
    /// By folding a graph of equal value that has smaller blocks.
    Split(Fold),
    /// By valuing every option.
    ByOptions(OptionSearch),
}

/// The progress made in valuing a block's options.
struct OptionSearch {
    /// The plan of the block as it stands.
    uncut: Plan,
    untried: Vec<BlockMove>,
    current: Option<OptionInProgress>,
    options: Options,
}

struct OptionInProgress {
    /// Says which players may move to this option.
    colour: Colour,
    fold: Fold,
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
        400 + 160 * self.block.shape.edges.len()
    }

    fn advance(&mut self, tables: &mut Tables, meter: &mut Meter) -> Result<Folded, Halt> {
        match &mut self.method {
            Method::TwoColour(problem) => {
                tables.cycles.solve(problem, meter).map(|number| Folded::Value(tables.arena.number(number)))
            }
            Method::Split(fold) => fold.advance(tables, meter),
            Method::ByOptions(search) => search.advance(&mut self.block, tables, meter),
        }
    }
}

impl OptionSearch {
    fn new(block: &Block, arena: &mut Arena) -> Result<Self, Halt> {
        let mut untried: Vec<_> = (0..block.shape.edges.len()).map(BlockMove::Cut).collect();
        for (vertex, &load) in block.loads.iter().enumerate().filter(|&(_, &load)| load != Value::ZERO) {
            let options = arena.options(load)?;
            for player in Player::BOTH {
                untried.extend(options.of(player).iter().map(|&option| BlockMove::InLoad { vertex, player, option }));
            }
        }
        let vertices: Rc<[Vertex]> = (0..block.loads.len() as Vertex).collect();
        let uncut =
            Plan { vertex_count: vertices.len(), steps: [(0, Hanging::Block(block.shape.clone(), vertices))].into() };
        Ok(Self { uncut, untried, current: None, options: Options::default() })
    }

    fn next_option(&mut self, Block { shape, loads }: &mut Block, tables: &mut Tables) -> Option<OptionInProgress> {
        Some(match self.untried.pop()? {
            BlockMove::Cut(edge) => OptionInProgress {
                colour: shape.edges[edge].colour,
                fold: Fold::new(shape.without(edge, tables), loads),
            },
            BlockMove::InLoad { vertex, player, option } => {
                let load = core::mem::replace(&mut loads[vertex], option);
                let fold = Fold::new(self.uncut.clone(), loads);
                loads[vertex] = load;
                OptionInProgress { colour: player.of([Colour::Left, Colour::Right]), fold }
            }
        })
    }

    fn advance(&mut self, block: &mut Block, tables: &mut Tables, meter: &mut Meter) -> Result<Folded, Halt> {
        loop {
            if self.current.is_none() {
                self.current = self.next_option(block, tables);
                meter.count(block.shape.edges.len());
            }
            let Some(OptionInProgress { colour, fold }) = &mut self.current else {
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
