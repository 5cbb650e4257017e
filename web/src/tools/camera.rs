//! A view of the endless tree of numbers.
//!
//! Every node's subtree looks like the whole, so the view is held relative to a nearby ancestor, and
//! that ancestor is changed as the view moves. No coordinate ever grows large or small.

use coppice_surreal::{Item, Signs};
use coppice_values::Player;

/// How many levels above the view its anchor is kept, where the tree has that many.
const HEADROOM: f64 = 20.0;

#[derive(Clone, Debug)]
pub(super) struct Camera {
    pub anchor: Signs,
    /// The middle of the view, from 0 to 1 across the anchor's subtree.
    across: f64,
    /// The level below the anchor at which one subtree fills the view.
    level: f64,
}

/// A node in view: `x` from 0 to 1 across it, and `row` down from the level that fills it.
pub(super) struct Spot {
    pub signs: Signs,
    pub x: f64,
    pub row: f64,
    /// Its parent's `x`, and the colour of the edge from there.
    pub parent: Option<(f64, Player)>,
}

pub(super) fn child(signs: &Signs, edge: Player) -> Signs {
    signs.with(Item::Run(edge, 1.into()))
}

/// A node's parent, and the edge from it. A node born on a limit day has none.
pub(super) fn parent(signs: &Signs) -> Option<(Signs, Player)> {
    let length = signs.length();
    signs.split(&length.approach(0)).filter(|_| length.split_finite().1 > 0)
}

impl Camera {
    pub fn at(node: &Signs) -> Self {
        Self { anchor: node.clone(), across: 0.5, level: -1.0 }.moved(0.0, 0.0)
    }

    /// Pans by a share of the view's width, and zooms in by a number of levels.
    pub fn moved(mut self, pan: f64, zoom: f64) -> Self {
        (self.across, self.level) = (self.across + pan / self.level.exp2(), self.level + zoom);
        while self.level < HEADROOM
            && let Some((parent, edge)) = parent(&self.anchor)
        {
            self = Self { anchor: parent, across: (self.across + edge.of([1.0, 0.0])) / 2.0, level: self.level + 1.0 };
        }
        self.level = self.level.max(if self.anchor.items().is_empty() { 0.0 } else { -0.01 });
        let margin = (0.5 / self.level.exp2()).min(0.5);
        self.across = self.across.clamp(margin, 1.0 - margin);
        while self.level > HEADROOM + 2.0 {
            let edge = if self.across < 0.5 { Player::Right } else { Player::Left };
            self = Self {
                anchor: child(&self.anchor, edge),
                across: 2.0 * self.across - edge.of([1.0, 0.0]),
                level: self.level - 1.0,
            };
        }
        self
    }

    /// The nodes of that many rows, with a few beyond each side.
    pub fn spots(&self, rows: f64) -> Vec<Spot> {
        let x = |depth: u32, index: u64| {
            ((index as f64 + 0.5) / f64::from(depth).exp2() - self.across) * self.level.exp2() + 0.5
        };
        let edge = |bit: u64| if bit & 1 == 1 { Player::Left } else { Player::Right };
        let row = |depth: u32| {
            let (count, reach) = (f64::from(depth).exp2(), 0.5 / self.level.exp2());
            let indexes =
                ((self.across - reach) * count - 1.0) as u64..((self.across + reach) * count + 2.0).min(count) as u64;
            indexes.map(move |index| Spot {
                signs: (0..depth).rev().fold(self.anchor.clone(), |signs, bit| child(&signs, edge(index >> bit))),
                x: x(depth, index),
                row: f64::from(depth) - self.level,
                parent: (depth > 0).then(|| (x(depth - 1, index / 2), edge(index))),
            })
        };
        ((self.level - 0.5).max(0.0) as u32..=(self.level + rows) as u32).flat_map(row).collect()
    }
}
