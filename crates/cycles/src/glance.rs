//! What can be proved of a piece by looking at it.
//!
//! Two facts are used throughout. Cutting an edge always leaves its owner strictly worse off. And a
//! graph whose feet are all one player's is a win for her.

use crate::atlas::{Atlas, Part, Set, first, members};
use crate::number::{Number, grain};
use crate::table::Floors;
use coppice_values::Player;

/// A piece, with its feet and its *safe* edges: those that reach the ground through their owner's
/// colour alone, so that no cut of her opponent's can fell them.
pub(crate) struct Glance<'a> {
    pub atlas: &'a Atlas,
    pub piece: Part,
    pub feet: Set,
    /// For each player, the vertices that her safe edges hold up, and every edge at them.
    havens: [Part; 2],
}

impl<'a> Glance<'a> {
    pub fn new(atlas: &'a Atlas, piece: Part) -> Self {
        let feet = atlas.feet(piece);
        let haven = |player| atlas.spread(piece, feet & atlas.owned(player), atlas.owned(player));
        Self { atlas, piece, feet, havens: [haven(Player::Left), haven(Player::Right)] }
    }

    pub fn owned(&self, player: Player) -> Set {
        self.piece.edges & self.atlas.owned(player)
    }

    pub fn safe(&self, player: Player) -> Part {
        let haven = self.havens[player as usize];
        Part { edges: haven.edges & self.owned(player), ..haven }
    }

    pub fn exposed(&self, player: Player) -> Set {
        self.owned(player) & !self.safe(player).edges
    }

    /// **The count.** A player can spend her safe edges from the top down, wasting none, and her
    /// opponent gets at most one move for each edge that he has.
    pub fn count(&self, player: Player) -> Number {
        self.atlas.lead(self.safe(player).edges | self.owned(player.opponent()), player)
    }

    pub fn floors(&self) -> Floors {
        Floors([self.floor(Player::Left), self.floor(Player::Right)])
    }

    fn floor(&self, player: Player) -> Number {
        let (atlas, theirs, safe) = (self.atlas, self.owned(player.opponent()), self.safe(player).edges);
        // **Clearing.** A clump of his exposed edges is held up by her edges alone, so she can cut it
        // all away. The piece is worth more to her than what that leaves, which is counted instead.
        let (mut kept, mut count) = (self.piece, self.count(player));
        let mut clumps = self.exposed(player.opponent());
        while clumps != 0 {
            let clump = atlas.spread(kept, 1 << first(clumps), theirs);
            clumps &= !clump.edges;
            let cleared = kept.without(clump);
            let feet = self.feet & cleared.edges;
            let standing = atlas.spread(cleared, feet, cleared.edges);
            let still_safe = if clump.edges & safe == 0 && kept == self.piece {
                safe
            } else {
                atlas.spread(standing, feet & safe, safe).edges & safe
            };
            let recount = atlas.lead(still_safe | standing.edges & theirs, player);
            if recount >= count {
                (kept, count) = (standing, recount);
                clumps &= kept.edges;
            }
        }
        // The count ignores edges that she has, and each of them is worth something.
        let grain = grain(self.piece.size());
        let floor = if kept != self.piece || self.exposed(player) != 0 { count + grain } else { count };
        if self.feet & theirs == 0 { floor.max(grain) } else { floor }
    }

    /// A guess at the value, which decides only what is tried first.
    pub fn guess(&self, player: Player) -> Number {
        let exposed = self.exposed(player) | self.exposed(player.opponent());
        self.atlas.lead(self.piece.edges, player) - self.atlas.lead(exposed, player) / 2
    }

    /// For each of the player's edges, how many clumps of her opponent's lie on its best way to the
    /// ground. The more there are, the less the edge tends to be worth.
    pub fn tiers(&self, player: Player) -> [u8; 64] {
        let mut tiers = [0; 64];
        let haven = self.havens[player as usize];
        let mut met = haven.edges | self.feet;
        let mut rest = self.piece.without(self.safe(player));
        let (mut colour, mut tier) = (player, 0);
        while rest.edges & self.owned(player) != 0 {
            colour = colour.opponent();
            let along = rest.edges & self.owned(colour);
            let layer = self.atlas.spread(rest, met & along, along);
            met |= layer.edges;
            rest = rest.without(Part { edges: layer.edges & along, ..layer });
            if colour == player {
                tier += 1;
                members(layer.edges & along).for_each(|edge| tiers[edge] = tier);
            }
        }
        tiers
    }
}
