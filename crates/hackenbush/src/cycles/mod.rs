//! The exact search of a two-colour Hackenbush block, whose value is always a number.
//!
//! Each rule that prunes the search is named in bold beside its code, with its proof. The proofs call the player
//! in question "she" and her opponent "he". In the diagrams she is Left: `L` and `R` mark the owners of edges,
//! `o` is a vertex and `===` is the ground. A *load* is the value of whatever hangs from a vertex of the block.
//!
//! ```
//! use coppice_hackenbush::cycles::{Edge, Solver};
//! use coppice_values::{Meter, Player::*};
//!
//! let arch = [([0, 1], Left), ([1, 2], Right), ([2, 0], Left)].map(|(ends, owner)| Edge { ends, owner });
//! let mut solver = Solver::default();
//! let mut problem = solver.pose(0, &arch, &[]).expect("three edges fit");
//! assert_eq!(solver.solve(&mut problem, &mut Meter::unlimited())?.to_string(), "1");
//! # Ok::<(), coppice_values::Halt>(())
//! ```

mod bit_graph;
mod cuts;
mod lower_bounds;
mod number;
mod position;
mod search;
mod sketch;
mod static_bounds;
mod structure;
mod table;

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;
use bit_graph::BitGraph;
use coppice_values::{Dyadic, Halt, Meter, Player};
use core::cell::RefCell;
use lower_bounds::LowerBounds;
use number::{resolution, simplest};
use position::Position;
use search::Search;
use static_bounds::StaticBounds;
use table::Table;

/// The most edges in a problem, counting each load as the stalk of the same value. The limit lets every value
/// fit in 64 bits.
pub const MAX_EDGES: usize = 55;

/// The caller's number for a vertex. A later problem reuses earlier results where its vertices have the same
/// numbers.
pub type Name = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub ends: [Name; 2],
    pub owner: Player,
}

/// A graph that similar problems share, and the bounds proved for its components.
#[derive(Debug)]
struct CachedGraph {
    graph: BitGraph,
    table: Table,
}

impl CachedGraph {
    /// What is known of a component without any more search.
    fn bounds(&self, component: &Position) -> LowerBounds {
        let static_bounds = StaticBounds::new(&self.graph, component, self.graph.ground_edges(component.subgraph));
        let resolution = resolution(component.size());
        let counted = LowerBounds(Player::BOTH.map(|player| static_bounds.lower_bound(player, resolution)));
        self.table.bounds(component).and(counted)
    }
}

/// A cached graph with a new problem inserted into a copy of it.
struct Fit {
    /// How many edges the copy gained.
    added: u32,
    cached: Rc<RefCell<CachedGraph>>,
    graph: BitGraph,
    component: Position,
}

/// A block whose value is being narrowed down.
#[derive(Debug)]
pub struct Problem {
    cached: Rc<RefCell<CachedGraph>>,
    component: Box<Position>,
    bounds: LowerBounds,
    effort: u64,
}

impl Problem {
    /// The number of edges, including the stalks that stand for loads.
    pub fn size(&self) -> usize {
        self.component.size() as usize
    }

    /// How many positions have been searched for it.
    pub fn effort(&self) -> u64 {
        self.effort
    }

    pub fn value(&self) -> Option<Dyadic> {
        self.bounds.is_exact().then(|| number::to_dyadic(self.bounds.low(Player::Left)))
    }

    /// A proved lower bound from the player's point of view, rounded to a simple number, and whether the value
    /// is proved to be strictly better for her. The number is given as a value to Left.
    pub fn assured(&self, player: Player) -> (Dyadic, bool) {
        let low = self.bounds.low(player);
        let short = simplest(low - (self.bounds.high(player) - low) / 16, low);
        (number::to_dyadic(player.sign() * short), short < low)
    }
}

/// The solver's tables, which are kept from one problem to the next.
#[derive(Debug)]
pub struct Solver {
    /// The most recently used comes first.
    cache: Vec<Rc<RefCell<CachedGraph>>>,
    max_bytes: usize,
}

impl Default for Solver {
    fn default() -> Self {
        Self::within(Self::MAX_BYTES)
    }
}

impl Solver {
    /// Room for a table of half a million bounds, with some to spare for the tables of other graphs.
    pub const MAX_BYTES: usize = 64 << 20;
    /// A problem with at most this many edges is solved so quickly that its table is not kept.
    pub const SMALL: usize = 14;
    const MAX_IDLE_GRAPHS: usize = 8;

    /// A solver whose tables stop growing at about this many bytes in all.
    pub fn within(max_bytes: usize) -> Self {
        Self { cache: Vec::new(), max_bytes }
    }

    /// Sets up the problem for `edges` that hang from `root`, with numbers as `loads` on some vertices.
    ///
    /// Returns `None` if that makes more than [`MAX_EDGES`] edges, if there is a loop or a load on the root, or
    /// if the edges do not reach the root or are not connected once the root is removed.
    pub fn pose(&mut self, root: Name, edges: &[Edge], loads: &[(Name, &Dyadic)]) -> Option<Problem> {
        let is_in_block = |name| name != root && edges.iter().any(|edge| edge.ends.contains(&name));
        let to_fixed_point =
            |&(name, load)| number::from_dyadic(load).filter(|_| is_in_block(name)).map(|load| (name, load));
        let loads: Vec<_> = loads.iter().map(to_fixed_point).collect::<Option<_>>()?;
        let size = edges.len() + loads.iter().map(|&(_, load)| number::birthday(load) as usize).sum::<usize>();
        if size > MAX_EDGES || edges.iter().any(|edge| edge.ends[0] == edge.ends[1]) {
            return None;
        }
        let insert = |mut graph: BitGraph| {
            let mut position = Position::new(graph.insert(root, edges)?);
            for &(name, load) in &loads {
                position.add_loads([(graph.vertex(name)? as u8, load), (0, 0)]);
            }
            Some((graph, position))
        };
        let (graph, component) = insert(BitGraph::EMPTY)?;
        if graph.components(component.subgraph).count() != 1 {
            return None;
        }
        let fit = |cached: &Rc<RefCell<CachedGraph>>| {
            let known = &cached.borrow().graph;
            let (graph, component) = insert(known.clone())?;
            let added = graph.edge_count() - known.edge_count();
            (added <= component.subgraph.size() / 3).then(|| Fit { added, cached: cached.clone(), graph, component })
        };
        let worth_keeping = size > Self::SMALL;
        let best_fit = self.cache.iter().filter(|_| worth_keeping).filter_map(fit).min_by_key(|fit| fit.added);
        let (cached, component) = match best_fit {
            Some(Fit { cached, graph, component, .. }) => {
                cached.borrow_mut().graph = graph;
                (cached, component)
            }
            None => (Rc::new(RefCell::new(CachedGraph { graph, table: Table::default() })), component),
        };
        let bounds = cached.borrow().bounds(&component);
        Some(Problem { cached, component: Box::new(component), bounds, effort: 0 })
    }

    pub fn solve(&mut self, problem: &mut Problem, meter: &mut Meter) -> Result<Dyadic, Halt> {
        loop {
            match problem.value() {
                Some(value) => return Ok(value),
                None => self.narrow(problem, None, meter)?,
            }
        }
    }

    /// Narrows the bounds by comparing the value with one number. That number is `aim` if it lies within the
    /// bounds, and otherwise the simplest number that does.
    pub fn narrow(&mut self, problem: &mut Problem, aim: Option<&Dyadic>, meter: &mut Meter) -> Result<(), Halt> {
        let room = self.make_room(problem);
        let CachedGraph { graph, table } = &mut *problem.cached.borrow_mut();
        table.room = room;
        let (low, high) = (problem.bounds.low(Player::Left), problem.bounds.high(Player::Left));
        let aim = aim.and_then(number::from_dyadic).filter(|aim| (low..=high).contains(aim));
        let mut search = Search::new(graph, table, meter);
        let ending = search.narrow(&problem.component, &mut problem.bounds, aim.unwrap_or(simplest(low, high)));
        problem.effort += search.effort;
        ending
    }

    /// The bytes that the tables take.
    pub fn bytes(&self) -> usize {
        self.cache.iter().map(|cached| cached.borrow().table.bytes()).sum()
    }

    /// Drops old graphs that no problem uses until they leave most of the room to this problem. Returns the number of
    /// bytes that the table may take.
    fn make_room(&mut self, problem: &Problem) -> usize {
        if problem.size() <= Self::SMALL {
            return self.max_bytes;
        }
        self.cache.retain(|cached| !Rc::ptr_eq(cached, &problem.cached));
        while (self.cache.len() > Self::MAX_IDLE_GRAPHS || self.bytes() > self.max_bytes / 5)
            && let Some(idle) = self.cache.iter().rposition(|cached| Rc::strong_count(cached) == 1)
        {
            self.cache.remove(idle);
        }
        let room = self.max_bytes.saturating_sub(self.bytes());
        self.cache.insert(0, problem.cached.clone());
        room
    }
}
