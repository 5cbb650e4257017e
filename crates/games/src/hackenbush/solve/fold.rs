//! Values a graph block by block, from the top down, using closed forms. This pass is called a *fold*.
//!
//! Every position is worth a number plus an infinitesimal. The number is the value of the edges that reach the
//! ground without passing through a neutral edge. This is because either player may cut a neutral edge, so the
//! result is confused with the whole position and has the same number part.
//!
//! Cutting one of the edges that make up the number lowers it for the player who cuts, so that move is dominated
//! while any infinitesimal remains. Infinitesimals therefore pass unchanged through coloured edges and coloured
//! blocks, down to the vertex that those hang from.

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
            let (numeral, negated) = (Numeral::new(number).ok_or(Halt::Full)?, -number);
            let negated = arena.number(negated);
            self.rest = arena.sum(self.rest, negated, meter)?;
            self.numeral.add(numeral);
        }
        Ok(())
    }
}

pub(super) enum Folded {
    Value(Value),
    /// The fold cannot go on until this block has been searched. The list gives the graph's numbers for the
    /// block's vertices.
    Needs(Block, Rc<[Vertex]>),
}

pub(super) struct Fold {
    plan: Plan,
    done: usize,
    loads: Vec<Load>,
    /// The value of the next block, kept in case there is a pause while it is added to its root's load.
    pending: Option<Load>,
}

impl Fold {
    /// A fold over a graph whose first vertices already carry loads of these values.
    pub fn new(plan: Plan, carried: &[Value]) -> Self {
        let load = |vertex: usize| carried.get(vertex).copied().unwrap_or_default().into();
        Self { loads: (0..plan.vertex_count).map(load).collect(), plan, done: 0, pending: None }
    }

    /// Makes the fold continue as if the block that it needs had this value.
    pub fn assume(&mut self, value: Value) {
        self.pending = Some(value.into());
    }

    pub fn advance(&mut self, tables: &mut Tables, meter: &mut Meter) -> Result<Folded, Halt> {
        while let Some(&(root, ref next)) = self.plan.steps.get(self.done) {
            let hanging = match (self.pending.take(), next) {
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
                    self.pending = Some(hanging);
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
