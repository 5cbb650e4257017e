//! A view of the endless tree of numbers.
//!
//! Every node's subtree looks like the whole, so the view is held relative to a nearby ancestor, and
//! that ancestor is changed as the view moves. No coordinate ever grows large or small.

use coppice_surreal::{Item, Signs};
use coppice_values::Player;

/// How many levels above the view its anchor is kept, where the tree has that many.
const HEADROOM: f64 = 20.0;
/// Zooming in on one side by this many levels moves the middle of the view by about the view's width.
const LEVELS_PER_WIDTH: f64 = 3.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Camera {
    anchor: Signs,
    /// The middle of the view, from 0 to 1 across the anchor's subtree.
    across: f64,
    /// The level below the anchor at which one subtree fills the view.
    level: f64,
}

/// A node in view: `x` from 0 to 1 across it, and `row` down from the level that fills it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct NodeInView {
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

    /// How near the middle of the view may come to a side of the anchor's subtree.
    fn margin(&self) -> f64 {
        (0.5 / self.level.exp2()).min(0.5)
    }

    /// As [`Self::moved`], but a pan that meets the side of the tree goes on down that side, since that is
    /// where the further numbers are. A finger's upward swipe scrolls the page, so this is its way down.
    pub fn dragged(self, pan: f64, zoom: f64) -> Self {
        let room = (if pan < 0.0 { self.across } else { 1.0 - self.across } - self.margin()) * self.level.exp2();
        let blocked = (pan.abs() - room).max(0.0);
        let further = if blocked > 0.0 { pan.signum() * (blocked * LEVELS_PER_WIDTH).exp2() } else { 0.0 };
        self.moved(pan + further, zoom + blocked * LEVELS_PER_WIDTH)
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
        self.across = self.across.clamp(self.margin(), 1.0 - self.margin());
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
    pub fn nodes(&self, rows: f64) -> Vec<NodeInView> {
        let x = |depth: u32, index: u64| {
            ((index as f64 + 0.5) / f64::from(depth).exp2() - self.across) * self.level.exp2() + 0.5
        };
        let edge = |bit: u64| if bit & 1 == 1 { Player::Left } else { Player::Right };
        let row = |depth: u32| {
            let (count, reach) = (f64::from(depth).exp2(), 0.5 / self.level.exp2());
            let indexes =
                ((self.across - reach) * count - 1.0) as u64..((self.across + reach) * count + 2.0).min(count) as u64;
            indexes.map(move |index| NodeInView {
                signs: (0..depth).rev().fold(self.anchor.clone(), |signs, bit| child(&signs, edge(index >> bit))),
                x: x(depth, index),
                row: f64::from(depth) - self.level,
                parent: (depth > 0).then(|| (x(depth - 1, index / 2), edge(index))),
            })
        };
        ((self.level - 0.5).max(0.0) as u32..=(self.level + rows) as u32).flat_map(row).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sideways_drag_from_the_root_goes_down_that_side() {
        for (pan, first) in [(0.05, "lll"), (-0.05, "rrr")] {
            let camera = (0..20).fold(Camera::at(&Signs::default()), |camera, _| camera.dragged(pan, 0.0));
            let is_in_the_middle = |node: &NodeInView| node.signs.to_string() == first && (node.x - 0.5).abs() < 0.01;
            assert!(camera.nodes(1.0).iter().any(is_in_the_middle), "{camera:?}");
        }
    }
}
