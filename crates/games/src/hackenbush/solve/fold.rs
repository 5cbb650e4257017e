//! Values a graph block by block, from the top down, by the closed forms.
//!
//! Every position is worth a number and an infinitesimal. The number is what the edges are worth that
//! reach the ground without a neutral edge: a neutral cut is open to both players, so it leaves a game
//! that is confused with the whole, and so has the same number. A cut among those edges lowers its
//! maker's number, and is dominated while any infinitesimal is left. So infinitesimals pass unchanged
//! through coloured edges, and coloured blocks, down to the vertex that those hang from.

use super::block::Block;
use super::numeral::Numeral;
use super::plan::{Hanging, Plan};
use super::tables::Tables;
use crate::hackenbush::{Colour, GROUND, Vertex};
use alloc::rc::Rc;
use alloc::vec::Vec;
use coppice_values::{Arena, Halt, Meter, Player, Value};

/// The value of all that hangs from a vertex: `numeral + rest`.
#[derive(Clone, Default)]
struct Load {
    numeral: Numeral,
    rest: Value,
}

impl From<Value> for Load {
    fn from(rest: Value) -> Self {
        Self { numeral: Numeral::default(), rest }
    }
}

impl Load {
    fn value(&self, arena: &mut Arena, meter: &mut Meter) -> Result<Value, Halt> {
        if self.numeral.is_zero() {
            return Ok(self.rest);
        }
        let number = self.numeral.to_dyadic();
        meter.count(number.exponent() / 16);
        let number = arena.number(number);
        arena.sum(number, self.rest, meter)
    }

    /// Moves the number in `rest` into the numeral, which leaves an infinitesimal.
    fn isolate_number(&mut self, arena: &mut Arena, meter: &mut Meter) -> Result<(), Halt> {
        let number = arena.stop(self.rest, Player::Left);
        if !number.is_zero() {
            let (numeral, debt) = (Numeral::new(number).ok_or(Halt::Full)?, -number);
            let debt = arena.number(debt);
            self.rest = arena.sum(self.rest, debt, meter)?;
            self.numeral.add(numeral);
        }
        Ok(())
    }
}

pub(super) enum Folded {
    Value(Value),
    /// This block has to be searched before the fold can go on. Its vertices have these numbers in the graph.
    Needs(Block, Rc<[Vertex]>),
}

pub(super) struct Fold {
    plan: Plan,
    done: usize,
    loads: Vec<Load>,
    /// The value of the next block, kept in case adding it to its root is paused.
    in_hand: Option<Load>,
}

impl Fold {
    /// A fold over a graph whose first vertices already carry loads of these values.
    pub fn new(plan: Plan, carried: &[Value]) -> Self {
        let load = |vertex: usize| carried.get(vertex).copied().unwrap_or_default().into();
        Self { loads: (0..plan.vertex_count).map(load).collect(), plan, done: 0, in_hand: None }
    }

    /// Goes on as if the block that it needs had this value.
    pub fn assume(&mut self, value: Value) {
        self.in_hand = Some(value.into());
    }

    pub fn advance(&mut self, tables: &mut Tables, meter: &mut Meter) -> Result<Folded, Halt> {
        while let Some(&(root, ref next)) = self.plan.steps.get(self.done) {
            let hanging = match (self.in_hand.take(), next) {
                (Some(load), _) => load,
                (None, &Hanging::Edge(colour, top)) => {
                    // A loop holds nothing up, so it counts as a bare edge.
                    let top = if let Some(top) = top { &mut self.loads[top as usize] } else { &mut Load::default() };
                    stand_on_edge(top, colour, tables.arena, meter)?
                }
                (None, Hanging::Block(shape, vertices)) => {
                    meter.count(vertices.len());
                    let mut loads = Vec::with_capacity(vertices.len());
                    loads.push(Value::ZERO);
                    for &vertex in &vertices[1..] {
                        let [load, below] =
                            self.loads.get_disjoint_mut([vertex as usize, root as usize]).or(Err(Halt::Full))?;
                        if shape.is_coloured && tables.arena.as_number(load.rest).is_none() {
                            load.isolate_number(tables.arena, meter)?;
                            below.rest = tables.arena.sum(below.rest, load.rest, meter)?;
                            load.rest = Value::ZERO;
                        }
                        *load = load.value(tables.arena, meter)?.into();
                        loads.push(load.rest);
                    }
                    let block = Block { shape: shape.clone(), loads };
                    match block.known_value(tables) {
                        Some(value) => value.into(),
                        None => return Ok(Folded::Needs(block, vertices.clone())),
                    }
                }
            };
            let load = &mut self.loads[root as usize];
            match tables.arena.sum(load.rest, hanging.rest, meter) {
                Ok(rest) => load.rest = rest,
                Err(halt) => {
                    self.in_hand = Some(hanging);
                    return Err(halt);
                }
            }
            load.numeral.add(hanging.numeral);
            self.done += 1;
            meter.progress(1)?;
        }
        self.loads[GROUND as usize].value(tables.arena, meter).map(Folded::Value)
    }
}

/// The value of an edge with `top` on it, which is the ordinal sum `edge : top`.
fn stand_on_edge(top: &mut Load, colour: Colour, arena: &mut Arena, meter: &mut Meter) -> Result<Load, Halt> {
    if let Some(owner) = colour.owner() {
        top.isolate_number(arena, meter)?;
        top.numeral.stand_on_edge(owner);
        return Ok(core::mem::take(top));
    }
    let top = top.value(arena, meter)?;
    match arena.as_nimber(top) {
        Some(heap) => Ok(arena.nimber(heap + 1).into()),
        None => arena.ordinal_sum_of_values(Value::STAR, top, meter).map(Load::from),
    }
}
