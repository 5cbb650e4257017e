//! The exact search of a two-colour Hackenbush block, whose value is always a number.
//!
//! Each rule that prunes it is named in bold beside its code, with its reason.
//!
//! ```
//! use coppice_cycles::{Edge, Solver};
//! use coppice_values::{Meter, Player::*};
//!
//! let arch = [([0, 1], Left), ([1, 2], Right), ([2, 0], Left)].map(|(ends, owner)| Edge { ends, owner });
//! let mut solver = Solver::default();
//! let mut problem = solver.pose(0, &arch, &[]).expect("three edges fit");
//! assert_eq!(solver.solve(&mut problem, &mut Meter::unlimited())?.to_string(), "1");
//! # Ok::<(), coppice_values::Halt>(())
//! ```
#![no_std]

extern crate alloc;

mod atlas;
mod cuts;
mod glance;
mod number;
mod search;
mod table;

use alloc::rc::Rc;
use alloc::vec::Vec;
use atlas::{Atlas, Part};
use coppice_values::{Dyadic, Halt, Meter, Player};
use core::cell::RefCell;
use glance::Glance;
use number::simplest;
use search::Search;
use table::{Floors, Table};

/// The most edges in a problem, with its loads written as stalks: its value must fit 64 bits.
pub const MAX_EDGES: usize = 55;

/// A vertex, by any number that the caller likes. What is learnt carries over to a later problem
/// as far as its vertices keep their names.
pub type Name = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub ends: [Name; 2],
    pub owner: Player,
}

/// An atlas, and what is known of its pieces.
#[derive(Debug)]
struct Chart {
    atlas: Atlas,
    table: Table,
}

/// A block whose value is being narrowed down.
#[derive(Debug)]
pub struct Problem {
    chart: Rc<RefCell<Chart>>,
    piece: Part,
    floors: Floors,
    effort: u64,
}

impl Problem {
    /// Its edges, with those of the stalks that stand for its loads.
    pub fn size(&self) -> usize {
        self.piece.size() as usize
    }

    /// How many positions have been searched for it.
    pub fn effort(&self) -> u64 {
        self.effort
    }

    pub fn value(&self) -> Option<Dyadic> {
        self.floors.is_exact().then(|| number::to_dyadic(self.floors.low(Player::Left)))
    }

    /// A short number that the value is proved to be at least as good as for the player, and whether
    /// it is proved to be better.
    pub fn assured(&self, player: Player) -> (Dyadic, bool) {
        let low = self.floors.low(player);
        let short = simplest(low - (self.floors.high(player) - low) / 16, low);
        (number::to_dyadic(player.sign() * short), short < low)
    }
}

/// Everything learnt, kept from one problem to the next.
#[derive(Debug)]
pub struct Solver {
    /// The one used last comes first.
    charts: Vec<Rc<RefCell<Chart>>>,
    max_bytes: usize,
}

impl Default for Solver {
    fn default() -> Self {
        Self::within(Self::MAX_BYTES)
    }
}

impl Solver {
    /// Room for one table of four million pieces, and one a quarter of that size.
    pub const MAX_BYTES: usize = 160 << 20;
    /// A problem of no more edges than this takes a moment, and is not worth remembering.
    pub const SMALL: usize = 14;
    const IDLE_CHARTS: usize = 8;

    /// A solver whose tables stop growing at about this many bytes in all.
    pub fn within(max_bytes: usize) -> Self {
        Self { charts: Vec::new(), max_bytes }
    }

    /// The problem of edges that hang from `root`, where some vertices carry loads worth numbers.
    ///
    /// `None` if that makes more than [`MAX_EDGES`], if there is a loop or a load on the root, or if
    /// the edges do not reach the root and hold together without it.
    pub fn pose(&mut self, root: Name, edges: &[Edge], loads: &[(Name, &Dyadic)]) -> Option<Problem> {
        let is_held = |name| name != root && edges.iter().any(|edge| edge.ends.contains(&name));
        let in_reach = |&(name, load)| number::from_dyadic(load).filter(|_| is_held(name)).map(|load| (name, load));
        let loads: Vec<_> = loads.iter().map(in_reach).collect::<Option<_>>()?;
        let size = edges.len() + loads.iter().map(|&(_, load)| number::stalk(load).count()).sum::<usize>();
        if size > MAX_EDGES || edges.iter().any(|edge| edge.ends[0] == edge.ends[1]) {
            return None;
        }
        let lay = |mut atlas: Atlas| atlas.lay(root, edges, &loads).map(|piece| (atlas, piece));
        let (atlas, piece) = lay(Atlas::EMPTY)?;
        if atlas.pieces(piece).count() != 1 {
            return None;
        }
        let fit = |chart: &Rc<RefCell<Chart>>| {
            let known = &chart.borrow().atlas;
            let (atlas, piece) = lay(known.clone())?;
            let added = atlas.edge_count() - known.edge_count();
            (added <= piece.size() / 3).then(|| (added, chart.clone(), atlas, piece))
        };
        let worth_keeping = size > Self::SMALL;
        let (chart, piece) = match self.charts.iter().filter(|_| worth_keeping).filter_map(fit).min_by_key(|fit| fit.0)
        {
            Some((_, chart, atlas, piece)) => {
                chart.borrow_mut().atlas = atlas;
                (chart, piece)
            }
            None => (Rc::new(RefCell::new(Chart { atlas, table: Table::new() })), piece),
        };
        let known = chart.borrow().table.get(piece);
        let floors = known.unwrap_or_else(|| Glance::new(&chart.borrow().atlas, piece).floors());
        Some(Problem { chart, piece, floors, effort: 0 })
    }

    pub fn solve(&mut self, problem: &mut Problem, meter: &mut Meter) -> Result<Dyadic, Halt> {
        loop {
            match problem.value() {
                Some(value) => return Ok(value),
                None => self.narrow(problem, None, meter)?,
            }
        }
    }

    /// Narrows the bounds by one question: about `aim` if the value may be that, or else about the
    /// simplest number that it may be.
    pub fn narrow(&mut self, problem: &mut Problem, aim: Option<&Dyadic>, meter: &mut Meter) -> Result<(), Halt> {
        let room = self.make_room(problem);
        let Chart { atlas, table } = &mut *problem.chart.borrow_mut();
        table.room = room;
        let (low, high) = (problem.floors.low(Player::Left), problem.floors.high(Player::Left));
        let aim = aim.and_then(number::from_dyadic).filter(|aim| (low..=high).contains(aim));
        let mut search = Search::new(atlas, table, meter);
        let ending = search.narrow(problem.piece, &mut problem.floors, aim.unwrap_or(simplest(low, high)));
        problem.effort += search.effort;
        ending
    }

    /// The bytes that the tables take.
    pub fn bytes(&self) -> usize {
        self.charts.iter().map(|chart| chart.borrow().table.bytes()).sum()
    }

    /// Drops old charts that no problem holds until this one's table could grow, and gives the bytes
    /// that it may take.
    fn make_room(&mut self, problem: &Problem) -> usize {
        if problem.size() <= Self::SMALL {
            return self.max_bytes;
        }
        self.charts.retain(|chart| !Rc::ptr_eq(chart, &problem.chart));
        let grown = problem.chart.borrow().table.bytes() * Table::GROWTH;
        while (self.charts.len() > Self::IDLE_CHARTS
            || grown <= self.max_bytes && self.bytes() + grown > self.max_bytes)
            && let Some(idle) = self.charts.iter().rposition(|chart| Rc::strong_count(chart) == 1)
        {
            self.charts.remove(idle);
        }
        let room = self.max_bytes.saturating_sub(self.bytes());
        self.charts.insert(0, problem.chart.clone());
        room
    }
}
