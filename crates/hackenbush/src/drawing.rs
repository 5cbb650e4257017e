//! What a position's text says beyond its graph: names, coordinates and bends.

use super::{Edge, Graph, Vertex};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// A length in thousandths of a unit, so that it is written back exactly as it was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Length(pub i32);

impl Length {
    pub fn units(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = self.0.unsigned_abs();
        write!(f, "{}{}", if self.0 < 0 { "-" } else { "" }, size / 1000)?;
        match size % 1000 {
            0 => Ok(()),
            part if part % 100 == 0 => write!(f, ".{}", part / 100),
            part if part % 10 == 0 => write!(f, ".{:02}", part / 10),
            part => write!(f, ".{part:03}"),
        }
    }
}

/// A point of a drawing. The ground is y = 0, and y grows upward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub x: Length,
    pub y: Length,
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "@{},{}", self.x, self.y)
    }
}

/// How an edge was drawn. Its ends have spots of their own because the ground is a whole line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    pub ends: [Spot; 2],
    /// How far the middle lies to the left of the straight way from the first end to the second.
    /// For a loop, how far it reaches.
    pub bend: Length,
}

#[derive(Clone, Debug)]
pub struct Drawing {
    pub graph: Graph,
    /// The first name given to each named vertex, in order of vertex.
    pub names: Vec<(Vertex, String)>,
    /// One for each edge, or `None` for the automatic layout.
    pub pens: Option<Vec<Pen>>,
}

impl From<Vec<Edge>> for Drawing {
    /// With no names, and the automatic layout.
    fn from(edges: Vec<Edge>) -> Self {
        Self { graph: Graph::new(edges), names: Vec::new(), pens: None }
    }
}

impl Drawing {
    pub fn name(&self, vertex: Vertex) -> Option<&str> {
        let found = self.names.binary_search_by_key(&vertex, |&(named, _)| named);
        found.ok().map(|i| self.names[i].1.as_str())
    }
}
