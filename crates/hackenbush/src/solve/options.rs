//! Values a block from its options, without valuing those that are proved not to matter.
//!
//! Suppose that some of the options make a game worth `V`. Giving Left another option `X` leaves the value alone
//! unless `X ≥ V`, and likewise for Right (the *gift horse principle*). One reply by Right, from `X` to a position
//! that is at most `V`, shows that `X ≥ V` is false. A reply that breaks up the block is far cheaper to value than
//! `X` is. So the block is worth `V` as soon as every option that was left out has been refuted against `V`.

use super::block::Block;
use super::fold::{Fold, Folded};
use super::tables::Tables;
use crate::{Colour, Graph};
use alloc::vec::Vec;
use coppice_values::{Arena, Halt, Meter, Options, Player, Value};

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Cut(usize),
    /// A move within a load, to an option of its canonical form.
    InLoad {
        vertex: usize,
        option: Value,
    },
}

#[derive(Clone, Copy, PartialEq)]
struct BlockMove {
    change: Change,
    /// Says which players may make the move.
    colour: Colour,
    /// How far it is from the root. Lower moves change the value more, so they are looked at first.
    height: u32,
}

/// A cut that is tried as a reply.
struct Reply {
    edge: usize,
    /// The edges in the largest block that it leaves at the root, which is a guess at what it costs to value.
    cost: usize,
}

/// A player's move that is not among the options that make the value so far.
struct LeftOut {
    chosen: BlockMove,
    player: Player,
    /// Its value, which is found only when no reply refutes it.
    value: Option<Value>,
    next_reply: usize,
    /// The values of the replies that have been tried.
    replies: Vec<Value>,
}

/// What the fold in progress will give the value of.
#[derive(Clone, Copy)]
enum Purpose {
    /// A move that leaves no block at the root. It is cheap, so it is taken in without question.
    Easy(Colour),
    Reply,
    Unrefuted(BlockMove),
}

/// The progress made in valuing a block.
pub(super) struct OptionSearch {
    /// The moves that have not been looked at, the lowest last.
    unseen: Vec<BlockMove>,
    /// The cheapest first.
    replies: Vec<Reply>,
    options: Options,
    /// The value of `options`, once it has been worked out.
    value: Option<Value>,
    left_out: Vec<LeftOut>,
    /// So many of `left_out` are refuted against `value`.
    refuted: usize,
    current: Option<(Purpose, Fold)>,
}

impl OptionSearch {
    pub fn new(block: &Block, arena: &mut Arena) -> Result<Self, Halt> {
        let heights = Graph::new(block.shape.edges.to_vec()).heights();
        let mut unseen = Vec::new();
        for (i, edge) in block.shape.edges.iter().enumerate() {
            let height = edge.ends.iter().map(|&end| heights[end as usize]).sum();
            unseen.push(BlockMove { change: Change::Cut(i), colour: edge.colour, height });
        }
        for (vertex, &load) in block.loads.iter().enumerate() {
            let (options, height) = (arena.options(load)?, 2 * heights[vertex] + 1);
            for (player, colour) in [(Player::Left, Colour::Left), (Player::Right, Colour::Right)] {
                let move_to = |&option| BlockMove { change: Change::InLoad { vertex, option }, colour, height };
                unseen.extend(options.of(player).iter().map(move_to));
            }
        }
        unseen.sort_unstable_by_key(|chosen| u32::MAX - chosen.height);
        let (replies, left_out, options) = Default::default();
        Ok(Self { unseen, replies, options, value: None, left_out, refuted: 0, current: None })
    }

    pub fn advance(&mut self, block: &Block, tables: &mut Tables, meter: &mut Meter) -> Result<Folded, Halt> {
        loop {
            if let Some((purpose, fold)) = &mut self.current {
                let purpose = *purpose;
                match fold.advance(tables, meter)? {
                    Folded::Value(found) => self.record(purpose, found),
                    needs => return Ok(needs),
                }
                self.current = None;
            } else if let Some(chosen) = self.unseen.pop() {
                self.look_at(chosen, block, tables);
                meter.progress(block.shape.edges.len())?;
                tables.arena.make_room(0)?;
            } else {
                let value = self.value.map_or_else(|| tables.arena.game(&self.options, meter), Ok)?;
                self.value = Some(value);
                if self.refuted == self.left_out.len() {
                    return Ok(Folded::Value(value));
                }
                self.try_to_refute(value, block, tables, meter)?;
            }
        }
    }

    /// Starts to value the move if that is cheap, and otherwise leaves it out for now.
    fn look_at(&mut self, chosen: BlockMove, block: &Block, tables: &mut Tables) {
        if let Change::Cut(edge) = chosen.change {
            let plan = block.shape.without([Some(edge), None], tables);
            let cost = plan.largest_block_at_root();
            // Other coloured cuts refute too seldom to pay for their search.
            if cost == 0 || chosen.colour == Colour::Neutral {
                self.replies.insert(self.replies.partition_point(|reply| reply.cost <= cost), Reply { edge, cost });
            }
            if cost == 0 {
                self.current = Some((Purpose::Easy(chosen.colour), Fold::new(plan, &block.loads)));
                return;
            }
        }
        for player in Player::BOTH.into_iter().filter(|&player| chosen.colour.yields_to(player)) {
            self.left_out.push(LeftOut { chosen, player, value: None, next_reply: 0, replies: Vec::new() });
        }
    }

    fn record(&mut self, purpose: Purpose, found: Value) {
        match purpose {
            Purpose::Easy(colour) => {
                for player in Player::BOTH.into_iter().filter(|&player| colour.yields_to(player)) {
                    self.options.of_mut(player).push(found);
                }
            }
            Purpose::Reply => self.left_out[self.refuted].replies.push(found),
            Purpose::Unrefuted(chosen) => {
                for left_out in self.left_out.iter_mut().filter(|left_out| left_out.chosen == chosen) {
                    left_out.value = Some(found);
                }
            }
        }
    }

    /// Takes one step with the first move that is not yet refuted: refutes it, takes it in, or starts a fold.
    fn try_to_refute(
        &mut self,
        value: Value,
        block: &Block,
        tables: &mut Tables,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let left_out = &mut self.left_out[self.refuted];
        let (chosen, player) = (left_out.chosen, left_out.player);
        if let Some(option) = left_out.value {
            if tables.arena.prefers(player, option, value, meter)? {
                self.left_out.remove(self.refuted);
                self.options.of_mut(player).push(option);
                (self.value, self.refuted) = (None, 0);
            } else {
                self.refuted += 1;
            }
            return Ok(());
        }
        for &reply in left_out.replies.iter().rev() {
            if tables.arena.prefers(player.opponent(), reply, value, meter)? {
                self.refuted += 1;
                return Ok(());
            }
        }
        let reply = self.replies[left_out.next_reply..].iter().map(|reply| reply.edge).find(|&edge| {
            left_out.next_reply += 1;
            chosen.change != Change::Cut(edge) && block.shape.edges[edge].colour.yields_to(player.opponent())
        });
        let purpose = if reply.is_some() { Purpose::Reply } else { Purpose::Unrefuted(chosen) };
        self.current = Some((purpose, fold_after(block, chosen.change, reply, tables)));
        meter.count(block.shape.edges.len());
        Ok(())
    }
}

/// A fold of what is left after the change, and after the reply if there is one. No one cut in a block brings
/// down another of its edges, so the reply is always there to be made.
fn fold_after(block: &Block, change: Change, reply: Option<usize>, tables: &mut Tables) -> Fold {
    let mut loads = block.loads.clone();
    let cut = match change {
        Change::Cut(edge) => Some(edge),
        Change::InLoad { vertex, option } => {
            loads[vertex] = option;
            None
        }
    };
    Fold::new(block.shape.without([cut, reply], tables), &loads)
}
