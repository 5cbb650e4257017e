//! The cuts that a player need consider in a piece with two feet or more, and what each leaves.

use crate::atlas::{Part, Set, first, is_single, members};
use crate::glance::Glance;
use alloc::vec::Vec;
use coppice_values::Player;

/// What a cut leaves: one piece, or two.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cut {
    pub larger: Part,
    /// Empty if there is only one.
    pub smaller: Part,
    pub edge: u8,
    /// Cuts of higher rank are tried first.
    pub rank: u16,
}

/// A vertex of a spanning tree, and all that lies beyond it in that tree.
#[derive(Clone, Copy, Default)]
struct Bough {
    part: Part,
    /// The edges, feet aside, with just one end in it.
    links: Set,
    parent: u8,
}

/// Scratch space for a spanning tree.
pub(crate) struct Tree([Bough; 64]);

impl Tree {
    pub fn new() -> Self {
        Self([Bough::default(); 64])
    }

    /// Spans the piece from the top of a foot, without passing through the ground. Gives every bough
    /// but the whole; one with a single link is all that lies beyond a bridge.
    fn span(&mut self, glance: &Glance) -> &[Bough] {
        let Glance { atlas, piece, feet, .. } = *glance;
        let boughs = &mut self.0;
        let mut seen = atlas.ends[first(feet)] & piece.vertices;
        boughs[0].part.vertices = seen;
        let (mut next, mut count, mut used) = (0, 1, feet);
        while next < count {
            let bough = &mut boughs[next % 64];
            bough.part.edges = atlas.around[first(bough.part.vertices)] & piece.edges;
            bough.links = bough.part.edges & !feet;
            let onward = bough.links & !used;
            used |= onward;
            for edge in members(onward) {
                let vertices = atlas.ends[edge] & !seen;
                seen |= vertices;
                let child = &mut boughs[count % 64];
                (child.part.vertices, child.parent) = (vertices, next as u8);
                count += usize::from(vertices != 0);
            }
            next += 1;
        }
        for i in (1..count).rev() {
            let Bough { part, links, parent } = boughs[i % 64];
            let parent = &mut boughs[usize::from(parent) % 64];
            parent.part =
                Part { edges: parent.part.edges | part.edges, vertices: parent.part.vertices | part.vertices };
            parent.links ^= links;
        }
        &boughs[1..count]
    }

    /// Adds the player's cuts to the list, and gives the edges that hang from a bridge, with it.
    pub fn list_cuts(&mut self, glance: &Glance, player: Player, cuts: &mut Vec<Cut>) -> Set {
        let Glance { piece, feet, .. } = *glance;
        let own = glance.owned(player);
        let mut add = |edge: Set, larger, smaller| cuts.push(Cut { larger, smaller, edge: first(edge) as u8, rank: 0 });
        let (mut bridges, mut hanging) = (0, 0);
        for &Bough { part, links: bridge, .. } in self.span(glance).iter().filter(|bough| is_single(bough.links)) {
            bridges |= bridge;
            let (near, far) = (piece.without(part), Part { edges: part.edges ^ bridge, ..part });
            if far.edges & feet == 0 {
                hanging |= part.edges;
                // **Waste.** A cut that fells another of her edges is worse than cutting that one,
                // which leaves the first cut still to be made.
                if part.edges & own == bridge {
                    add(bridge, near, Part::default());
                }
            } else if bridge & own != 0 {
                if near.size() >= far.size() { add(bridge, near, far) } else { add(bridge, far, near) }
            }
        }
        for edge in members(own & !bridges & !props(glance, player)) {
            add(1 << edge, Part { edges: piece.edges ^ 1 << edge, ..piece }, Part::default());
        }
        hanging
    }
}

/// **Props.** A prop is a foot of hers with nothing on it but one edge of his, which leads on into
/// the piece. She is no worse off with a prop than without: copying his moves from one to the other,
/// she is only ever left with an extra piece on a foot of her own. So when she cuts the foot he can
/// cut its leg, and stand as well as before. Such a cut is reversible, and gives way to her cuts in
/// the piece without the prop, which her cuts here dominate. That ends only at the last foot, whose
/// cut leaves 0.
fn props(glance: &Glance, player: Player) -> Set {
    let Glance { atlas, piece, feet, .. } = *glance;
    let legs = glance.owned(player.opponent()) & !feet;
    let is_prop = |&foot: &usize| {
        let above = atlas.around[first(atlas.ends[foot] & piece.vertices)] & piece.edges ^ 1 << foot;
        is_single(above) && above & legs != 0
    };
    members(feet & glance.owned(player)).filter(is_prop).fold(0, |props, foot| props | 1 << foot)
}
