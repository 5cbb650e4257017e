//! Values a graph block by block, from the top down, by the closed forms.

use super::block::Block;
use super::numeral::Numeral;
use super::plan::{Hanging, Plan};
use crate::Knowledge;
use crate::hackenbush::{Colour, GROUND, Vertex};
use alloc::rc::Rc;
use alloc::vec::Vec;
use coppice_values::{Arena, Dyadic, Halt, Meter, Plain, Value};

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

    /// Moves any number in `rest` into the numeral, and says whether only ups and a star are left.
    fn isolate_number(&mut self, arena: &mut Arena) -> bool {
        let Some(plain) = arena.as_plain(self.rest) else { return false };
        if !plain.number.is_zero() {
            let Some(numeral) = Numeral::new(&plain.number) else { return false };
            self.numeral.add(numeral);
            self.rest = arena.plain(Plain { number: Dyadic::ZERO, ups: plain.ups, nimber: plain.nimber });
        }
        true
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

    pub fn advance(&mut self, known: &mut Knowledge, meter: &mut Meter) -> Result<Folded, Halt> {
        while let Some(&(root, ref next)) = self.plan.steps.get(self.done) {
            let hanging = match (self.in_hand.take(), next) {
                (Some(load), _) => load,
                (None, &Hanging::Edge(colour, top)) => {
                    // A loop holds nothing up, so it counts as a bare edge.
                    let top = if let Some(top) = top { &mut self.loads[top as usize] } else { &mut Load::default() };
                    stand_on_edge(top, colour, &mut known.arena, meter)?
                }
                (None, Hanging::Block(shape, vertices)) => {
                    meter.count(vertices.len());
                    let mut loads = Vec::with_capacity(vertices.len());
                    loads.push(Value::ZERO);
                    for &vertex in &vertices[1..] {
                        let load = &mut self.loads[vertex as usize];
                        *load = load.value(&mut known.arena, meter)?.into();
                        loads.push(load.rest);
                    }
                    let block = Block { shape: shape.clone(), loads };
                    match block.known_value(known) {
                        Some(value) => value.into(),
                        None => return Ok(Folded::Needs(block, vertices.clone())),
                    }
                }
            };
            let load = &mut self.loads[root as usize];
            match known.arena.sum(load.rest, hanging.rest, meter) {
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
        self.loads[GROUND as usize].value(&mut known.arena, meter).map(Folded::Value)
    }
}

/// The value of an edge with `top` on it, which is the ordinal sum `edge : top`.
fn stand_on_edge(top: &mut Load, colour: Colour, arena: &mut Arena, meter: &mut Meter) -> Result<Load, Halt> {
    // Ups and stars pass through a coloured edge unchanged: the cut of the edge itself is dominated
    // by the moves in them, so by induction 1:(x + ε) = (1:x) + ε.
    if let Some(owner) = colour.owner()
        && top.isolate_number(arena)
    {
        top.numeral.stand_on_edge(owner);
        return Ok(core::mem::take(top));
    }
    let top = top.value(arena, meter)?;
    if let Some(heap) = arena.as_nimber(top).filter(|_| colour == Colour::Neutral) {
        return Ok(arena.nimber(heap + 1).into());
    }
    let edge = colour.owner().map_or(Value::STAR, |owner| arena.number(owner.sign().into()));
    arena.ordinal_sum_of_values(edge, top, meter).map(Load::from)
}
