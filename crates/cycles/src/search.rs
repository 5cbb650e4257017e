//! Asks whether a piece is worth more than a target, which one good cut can settle, and finds
//! values by asking that on the way down the tree of numbers.
//!
//! Every answer is a bound: above the target and at most the value, or at most the target and at
//! least the value. Values are always to the player named, so one rule serves both.
//!
//! A pause unwinds the search, and the table leads the next one back to the same place. A call has
//! fewer edges than its caller or an earlier-born target, so the stack stays shallow.

use crate::atlas::{Atlas, Part, first, is_single};
use crate::cuts::{Cut, Tree};
use crate::glance::Glance;
use crate::number::{BEYOND, Number, ONE, grain, off_edge, on_edge, right_option, simplest};
use crate::table::{Floors, Table};
use alloc::vec::Vec;
use coppice_values::{Halt, Meter, Player};

pub(crate) struct Search<'a> {
    atlas: &'a Atlas,
    table: &'a mut Table,
    meter: &'a mut Meter,
    /// The cuts still to try, of every call under way.
    cuts: Vec<Cut>,
    tree: Tree,
    /// How many times a piece's cuts have been listed.
    pub effort: u64,
}

impl<'a> Search<'a> {
    pub fn new(atlas: &'a Atlas, table: &'a mut Table, meter: &'a mut Meter) -> Self {
        Self { atlas, table, meter, cuts: Vec::new(), tree: Tree::new(), effort: 0 }
    }

    /// Narrows the floors of a piece by one question about `aim`, a number between them.
    pub fn narrow(&mut self, piece: Part, floors: &mut Floors, aim: Number) -> Result<(), Halt> {
        let rises = aim < floors.high(Player::Left) && (aim >= 0 || aim == floors.low(Player::Left));
        let (player, target) = if rises { (Player::Left, aim) } else { (Player::Right, -aim) };
        let bound = self.test(piece, player, target)?;
        if bound > target {
            floors.raise(player, bound)
        } else {
            floors.raise(player.opponent(), -bound)
        }
        Ok(())
    }

    fn value(&mut self, piece: Part, player: Player) -> Result<Number, Halt> {
        if Player::BOTH.iter().any(|&owner| piece.edges & self.atlas.owned(owner) == 0) {
            return Ok(self.atlas.lead(piece.edges, player));
        }
        let mut floors = self.table.get(piece).unwrap_or(Floors::UNKNOWN);
        if !floors.is_exact() && is_single(self.atlas.feet(piece)) {
            let (owner, top) = self.off_foot(piece);
            let worth = on_edge(self.sum(top, owner)?);
            floors = Floors([owner.sign() * worth, -owner.sign() * worth]);
            self.table.put(piece, floors);
        }
        while !floors.is_exact() {
            let aim = simplest(floors.low(Player::Left), floors.high(Player::Left));
            self.narrow(piece, &mut floors, aim)?;
        }
        Ok(floors.low(player))
    }

    fn sum(&mut self, part: Part, player: Player) -> Result<Number, Halt> {
        self.atlas.pieces(part).try_fold(0, |sum, piece| Ok(sum + self.value(piece, player)?))
    }

    /// **Pieces add.** All but the largest are valued, and moved into the target.
    fn test_sum(&mut self, part: Part, player: Player, target: Number) -> Result<Number, Halt> {
        let Some(largest) = self.atlas.pieces(part).max_by_key(|piece| piece.size()) else { return Ok(0) };
        let rest = self.sum(part.without(largest), player)?;
        Ok(rest + self.test(largest, player, target - rest)?)
    }

    fn test(&mut self, piece: Part, player: Player, target: Number) -> Result<Number, Halt> {
        if piece.vertices == 0 {
            return Ok(self.atlas.lead(piece.edges, player));
        }
        let known = self.table.get(piece);
        if let Some(bound) = known.and_then(|floors| floors.verdict(player, target)) {
            return Ok(bound);
        }
        let glance = Glance::new(self.atlas, piece);
        let mut floors = known.unwrap_or_else(|| glance.floors());
        if let Some(bound) = floors.verdict(player, target) {
            self.table.put(piece, floors);
            return Ok(bound);
        }
        // **Grain.** The value is a multiple of this, so targets and bounds are rounded to one.
        let grain = grain(piece.size());
        let target = target & -grain;
        let bound = if is_single(glance.feet) {
            self.test_on_foot(piece, player, target)?
        } else {
            let mark = self.cuts.len();
            let bound = self.test_by_cuts(&glance, player, target)?;
            self.cuts.truncate(mark);
            bound
        };
        let (winner, floor) = if bound > target { (player, bound) } else { (player.opponent(), -bound) };
        floors.raise(winner, (floor + grain - 1) & -grain);
        self.table.put(piece, floors);
        self.meter.progress(2)?;
        Ok(if bound > target { floors.low(player) } else { floors.high(player) })
    }

    /// The owner of a piece's one foot, and what stands on it.
    fn off_foot(&self, piece: Part) -> (Player, Part) {
        let foot = self.atlas.feet(piece);
        (self.atlas.owner(foot), piece.without(Part { edges: foot, vertices: self.atlas.ends[first(foot)] }))
    }

    /// **The branch rule** keeps order, so the question passes to what stands on the foot. The floors
    /// have already settled any target that is not on the side of the foot's owner.
    fn test_on_foot(&mut self, piece: Part, player: Player, target: Number) -> Result<Number, Halt> {
        let (owner, top) = self.off_foot(piece);
        let sign = owner.sign() * player.sign();
        let top_target = sign * off_edge(sign * target);
        let top_bound = self.test_sum(top, player, top_target)?;
        let bound = sign * on_edge(sign * top_bound);
        Ok(if top_bound > top_target { bound.max(target + 1) } else { bound })
    }

    /// A number exceeds the target exactly when a cut of the player's leaves at least the target, or
    /// the number is at least the target's Right option.
    fn test_by_cuts(&mut self, glance: &Glance, player: Player, target: Number) -> Result<Number, Halt> {
        self.effort += 1;
        let (start, rival) = (self.cuts.len(), player.opponent());
        let hanging = self.tree.list_cuts(glance, player, &mut self.cuts);

        // **A move in hand.** If no one cut can fell some exposed edge of hers, she can cut it whatever
        // he does first, and so has one move more than the count gives her.
        let in_hand =
            |player| if glance.exposed(player) & !hanging == 0 { -BEYOND } else { glance.count(player) + ONE };
        if let Some(bound) = Floors(Player::BOTH.map(in_hand)).verdict(player, target) {
            return Ok(bound);
        }

        // The most that any cut dealt with so far may leave. If every foot is hers, the cuts of props
        // that were left out stand for a cut to 0.
        let mut best = if glance.feet & glance.owned(rival) == 0 { 0 } else { -BEYOND };
        // The table is asked about every cut before any is searched.
        let mut next = start;
        while let Some(&Cut { larger, smaller, .. }) = self.cuts.get(next) {
            let beside = || if smaller.edges == 0 { Some(Floors::default()) } else { self.table.get(smaller) };
            match self.table.get(larger).and_then(|floors| Some((floors, beside()?))) {
                Some((a, b)) if a.low(player) + b.low(player) >= target => {
                    return Ok(a.low(player) + b.low(player) + 1);
                }
                Some((a, b)) if a.high(player) + b.high(player) < target => {
                    best = best.max(a.high(player) + b.high(player));
                    self.cuts.swap_remove(next);
                }
                _ => next += 1,
            }
        }

        if self.cuts.len() > start {
            if let Some(bound) = self.test_fused(glance, player, target)? {
                return Ok(bound);
            }
            let tiers = glance.tiers(player);
            for cut in &mut self.cuts[start..] {
                cut.rank = 32 * u16::from(tiers[usize::from(cut.edge) % 64]) + u16::from(cut.edge);
            }
        }
        while let Some(next) = (start..self.cuts.len()).max_by_key(|&i| self.cuts[i].rank) {
            let Cut { larger, smaller, .. } = self.cuts.swap_remove(next);
            let beside = self.value(smaller, player)?;
            let left = beside - self.test(larger, rival, beside - target)?;
            if left >= target {
                return Ok(left + 1);
            }
            best = best.max(left);
        }

        // **Simplicity.** The value is at most any number that is above all her options and whose own
        // Right option is above the value.
        let Some(ceiling) = right_option(target) else { return Ok(simplest(best + 1, BEYOND)) };
        let bound = -self.test(glance.piece, rival, -ceiling)?;
        Ok(if bound >= ceiling { bound } else { bound.min(simplest(best + 1, ceiling - 1)) })
    }

    /// **Fusing.** A player does at least as well as if her safe edges were spare moves, and their
    /// ends were on the ground. She copies moves between the two games, and answers the loss of a
    /// spare move by cutting a safe edge that no other depends on. That may take one vertex off the
    /// ground, but it has only his edges left, and what stands on those alone is good for him.
    ///
    /// The smaller game is tried for whoever looks to be ahead of the target.
    fn test_fused(&mut self, glance: &Glance, player: Player, target: Number) -> Result<Option<Number>, Halt> {
        let is_ahead = glance.guess(player) > target;
        let safe = glance.safe(if is_ahead { player } else { player.opponent() });
        if safe.edges == 0 {
            return Ok(None);
        }
        let spare = self.atlas.lead(safe.edges, player);
        let bound = spare + self.test_sum(glance.piece.without(safe), player, target - spare)?;
        Ok(((bound > target) == is_ahead).then_some(bound))
    }
}
