//! Coloured multigraphs with one vertex for the whole of the ground.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::Player;
use core::fmt;
use core::str::FromStr;

pub type Vertex = u32;
pub const GROUND: Vertex = 0;

/// An edge, by its place in the text of the starting position, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EdgeId(pub u32);

impl EdgeId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for EdgeId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for EdgeId {
    type Err = core::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Left,
    Right,
    Neutral,
}

impl Colour {
    /// The one player who may cut such an edge.
    pub fn owner(self) -> Option<Player> {
        match self {
            Self::Left => Some(Player::Left),
            Self::Right => Some(Player::Right),
            Self::Neutral => None,
        }
    }

    /// The colour that the edge has in the negative of its position.
    pub fn swapped(self) -> Self {
        self.owner().map_or(self, |owner| owner.of([Self::Right, Self::Left]))
    }

    pub fn yields_to(self, player: Player) -> bool {
        self.owner() != Some(player.opponent())
    }

    pub fn letter(self) -> char {
        self.owner().map_or('e', |owner| owner.of(['l', 'r']))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    pub ends: [Vertex; 2],
    pub colour: Colour,
}

impl Edge {
    /// The end that is not `here`; for a loop, `here`.
    pub fn beyond(self, here: Vertex) -> Vertex {
        self.ends[0] ^ self.ends[1] ^ here
    }

    pub fn is_loop(self) -> bool {
        self.ends[0] == self.ends[1]
    }

    /// The ends, each once.
    fn vertices(&self) -> &[Vertex] {
        &self.ends[usize::from(self.is_loop())..]
    }
}

#[derive(Clone, Debug)]
pub struct Graph {
    edges: Vec<Edge>,
    /// The edges at vertex v are `touching[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    touching: Vec<EdgeId>,
}

impl Graph {
    pub fn new(edges: Vec<Edge>) -> Self {
        let vertex_count = 1 + edges.iter().flat_map(|edge| edge.ends).max().unwrap_or(GROUND) as usize;
        let mut starts = vec![0; vertex_count + 1];
        for &vertex in edges.iter().flat_map(Edge::vertices) {
            starts[vertex as usize] += 1;
        }
        for vertex in 0..vertex_count {
            starts[vertex + 1] += starts[vertex];
        }
        let mut touching = vec![EdgeId(0); starts[vertex_count] as usize];
        for (i, edge) in edges.iter().enumerate().rev() {
            for &vertex in edge.vertices() {
                starts[vertex as usize] -= 1;
                touching[starts[vertex as usize] as usize] = EdgeId(i as u32);
            }
        }
        Self { edges, starts, touching }
    }

    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub fn edge(&self, id: EdgeId) -> Edge {
        self.edges[id.index()]
    }

    pub fn edges(&self) -> impl Iterator<Item = (EdgeId, Edge)> {
        self.edges.iter().enumerate().map(|(i, &edge)| (EdgeId(i as u32), edge))
    }

    /// The edges at a vertex, in order of number. A loop is listed once.
    pub fn touching(&self, vertex: Vertex) -> &[EdgeId] {
        &self.touching[self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize]
    }

    /// For each vertex, the fewest edges between it and the ground. It is `u32::MAX` if there is no way there.
    pub(crate) fn heights(&self) -> Vec<u32> {
        let mut heights = vec![u32::MAX; self.vertex_count()];
        let mut open = VecDeque::from([(GROUND, 0)]);
        while let Some((vertex, height)) = open.pop_front() {
            if height < heights[vertex as usize] {
                heights[vertex as usize] = height;
                open.extend(self.touching(vertex).iter().map(|&id| (self.edge(id).beyond(vertex), height + 1)));
            }
        }
        heights
    }

    /// Which of the `present` edges have a way to the ground along present edges.
    pub fn grounded(&self, present: &[bool]) -> Vec<bool> {
        let mut grounded = vec![false; self.edges.len()];
        let mut reached = vec![false; self.vertex_count()];
        let mut open = vec![GROUND];
        while let Some(vertex) = open.pop() {
            if core::mem::replace(&mut reached[vertex as usize], true) {
                continue;
            }
            for &id in self.touching(vertex).iter().filter(|id| present[id.index()]) {
                grounded[id.index()] = true;
                open.push(self.edge(id).beyond(vertex));
            }
        }
        grounded
    }
}
