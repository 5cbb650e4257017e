//! Values a graph block by block, from the top down, by the closed forms.

use super::block::Block;
use super::blocks::Blocks;
use super::numeral::Numeral;
use crate::Knowledge;
use crate::hackenbush::{Colour, Edge, EdgeId, GROUND, Graph, Vertex};
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Arena, Dyadic, Halt, Meter, Options, Plain, Player, Value};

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
    Needs(Block, Vec<Vertex>),
}

pub(super) struct Fold {
    graph: Graph,
    blocks: Blocks,
    done: usize,
    loads: Vec<Load>,
    /// The value of the next block, kept in case adding it to its root is paused.
    in_hand: Option<Load>,
    /// Scratch space for renumbering a block's vertices. Zero stands for unnumbered.
    labels: Vec<Vertex>,
}

impl Fold {
    /// A fold over a graph whose first vertices already carry loads of these values.
    pub fn new(graph: Graph, carried: &[Value]) -> Self {
        let mut loads: Vec<Load> = carried.iter().map(|&value| value.into()).collect();
        loads.resize(graph.vertex_count(), Load::default());
        Self { blocks: Blocks::of(&graph), labels: vec![0; loads.len()], graph, done: 0, loads, in_hand: None }
    }

    /// Goes on as if the block that it needs had this value.
    pub fn assume(&mut self, value: Value) {
        self.in_hand = Some(value.into());
    }

    pub fn advance(&mut self, known: &mut Knowledge, meter: &mut Meter) -> Result<Folded, Halt> {
        while let Some((root, edges)) = self.blocks.get(self.done) {
            let hanging = match (self.in_hand.take(), edges) {
                (Some(load), _) => load,
                (None, &[id]) => {
                    let edge = self.graph.edge(id);
                    // A loop holds nothing up, so it counts as a bare edge.
                    let top =
                        if edge.is_loop() { &mut Load::default() } else { &mut self.loads[edge.beyond(root) as usize] };
                    stand_on_edge(top, edge.colour, &mut known.arena, meter)?
                }
                (None, _) => {
                    let (edges, vertices) = renumber(&self.graph, root, edges, &mut self.labels);
                    meter.count(edges.len());
                    let mut loads = vec![Value::ZERO];
                    for &vertex in &vertices[1..] {
                        let load = &mut self.loads[vertex as usize];
                        *load = load.value(&mut known.arena, meter)?.into();
                        loads.push(load.rest);
                    }
                    let block = Block { edges, loads };
                    match block.closed_form(&mut known.arena).or_else(|| known.blocks.get(&block).copied()) {
                        Some(value) => value.into(),
                        None => return Ok(Folded::Needs(block, vertices)),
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
    let [left, right] = Player::BOTH.map(|player| vec![Value::ZERO; colour.yields_to(player).into()]);
    arena.ordinal_sum(&Options { left, right }, top, meter).map(Load::from)
}

/// A block's edges with its root as vertex 0, and the old numbers of vertices 0, 1, and so on.
fn renumber(graph: &Graph, root: Vertex, ids: &[EdgeId], labels: &mut [Vertex]) -> (Vec<Edge>, Vec<Vertex>) {
    let mut vertices = Vec::with_capacity(ids.len());
    vertices.push(root);
    let mut label = |vertex: Vertex| {
        if vertex != root && labels[vertex as usize] == 0 {
            labels[vertex as usize] = vertices.len() as Vertex;
            vertices.push(vertex);
        }
        labels[vertex as usize]
    };
    let edges =
        ids.iter().map(|&id| graph.edge(id)).map(|edge| Edge { ends: edge.ends.map(&mut label), ..edge }).collect();
    vertices.iter().for_each(|&vertex| labels[vertex as usize] = 0);
    (edges, vertices)
}
