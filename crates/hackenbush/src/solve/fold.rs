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
use super::load::Load;
use super::outline;
use super::plan::{Hanging, Plan};
use super::step::{Need, Step};
use super::tables::Tables;
use crate::{Colour, GROUND};
use alloc::vec::Vec;
use coppice_values::{Halt, Meter, Value};

pub(super) struct Fold {
    plan: Plan,
    done: usize,
    loads: Vec<Load>,
    /// The value of the next block, kept in case there is a pause while it is added to its root's load.
    pending: Option<Load>,
    /// The vertices whose loads are wanted only in outline. It is empty in an exact fold.
    outlined: Vec<bool>,
}

impl Fold {
    /// A fold over a graph whose first vertices already carry loads of these values.
    pub fn new(plan: Plan, carried: &[Value]) -> Self {
        let load = |vertex: usize| carried.get(vertex).copied().unwrap_or_default().into();
        Self { loads: (0..plan.vertex_count).map(load).collect(), plan, done: 0, pending: None, outlined: Vec::new() }
    }

    /// A fold that gives a number plus as many ups as the atomic weight: see `outline`.
    pub fn in_outline(plan: Plan) -> Self {
        Self { outlined: outline::outlined_vertices(&plan), ..Self::new(plan, &[]) }
    }

    pub fn with_load(mut self, vertex: usize, load: Value) -> Self {
        self.loads[vertex] = load.into();
        self
    }

    /// Whether the block that it needs hangs from vertex 0, and no larger one does.
    pub fn is_at_largest_root_block(&self) -> bool {
        matches!(&self.plan.steps[self.done], (GROUND, Hanging::Block(shape, _)) if shape.edges.len() == self.plan.largest_root_block)
    }

    /// Makes the fold continue as if the block that it needs had this value.
    pub fn assume(&mut self, value: Value) {
        self.pending = Some(value.into());
    }

    pub fn advance(&mut self, tables: &mut Tables, meter: &mut Meter) -> Result<Step<Value>, Halt> {
        while let Some(&(root, ref next)) = self.plan.steps.get(self.done) {
            let is_outlined = self.outlined.get(root as usize) == Some(&true);
            let mut hanging = match (self.pending.take(), next) {
                (Some(load), _) => load,
                (None, &Hanging::Edge(colour, top)) => {
                    // A loop holds nothing up, so it counts as a bare edge.
                    let top = if let Some(top) = top { &mut self.loads[top as usize] } else { &mut Load::default() };
                    if is_outlined && colour == Colour::Neutral {
                        outline::on_neutral_edge(top, tables.arena, meter)?.into()
                    } else {
                        top.stand_on_edge(colour, tables.arena, meter)?;
                        core::mem::take(top)
                    }
                }
                (None, Hanging::Block(shape, vertices)) => {
                    meter.count(vertices.len());
                    let mut loads = Vec::with_capacity(vertices.len());
                    loads.push(Value::ZERO);
                    for &vertex in &vertices[1..] {
                        let [load, below] =
                            self.loads.get_disjoint_mut([vertex as usize, root as usize]).or(Err(Halt::Full))?;
                        if shape.is_coloured {
                            below.take_infinitesimal(load, tables.arena, meter)?;
                        }
                        let value = load.value(tables.arena, meter)?;
                        *load = value.into();
                        loads.push(value);
                    }
                    let block = Block { shape: shape.clone(), loads };
                    match block.known_value(tables) {
                        Some(value) if is_outlined => outline::of_value(value, tables, meter)?.into(),
                        Some(value) => value.into(),
                        None => return Ok(Step::Needs(Need { block, names: vertices.clone(), question: None })),
                    }
                }
            };
            if let Err(halt) = self.loads[root as usize].take_in(&mut hanging, tables.arena, meter) {
                self.pending = Some(hanging);
                return Err(halt);
            }
            self.done += 1;
            meter.progress(1)?;
        }
        self.loads[GROUND as usize].value(tables.arena, meter).map(Step::Done)
    }
}
