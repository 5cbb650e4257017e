//! Values a block from its options, without valuing those that are proved not to matter.
//!
//! Suppose that some of the options make a game worth `V`. Giving Left another option `X` leaves the value alone
//! unless `X ≥ V`, and likewise for Right (the *gift horse principle*). To compare `X` with `V` is far cheaper than to
//! value it. So the block is worth `V` as soon as every option that was left out has failed that comparison.

use super::block::{Block, Question};
use super::comparison::Probe;
use super::fold::Fold;
use super::moves::{Move, moves};
use super::step::Step;
use super::tables::Tables;
use alloc::vec::Vec;
use coppice_values::{Arena, Halt, Meter, Options, Player, Value};

/// The progress made in valuing a block.
pub(super) struct OptionSearch {
    /// The moves that have not been looked at, the next last.
    unseen: Vec<Move>,
    options: Options,
    /// The value of `options`, once it has been worked out.
    value: Option<Value>,
    /// The moves that are not among `options`, each with a player who may make it.
    left_out: Vec<(Move, Player)>,
    /// So many of `left_out` are known not to change `value`.
    cleared: usize,
    /// The comparison of the next of them with `value`.
    probe: Option<Probe>,
    /// A move that is being valued, to be added to `options`.
    taking_in: Option<(Move, Fold)>,
}

impl OptionSearch {
    pub fn new(block: &Block, arena: &mut Arena) -> Result<Self, Halt> {
        let mut unseen = moves(block, &Player::BOTH, arena)?;
        unseen.reverse();
        let (options, left_out) = Default::default();
        Ok(Self { unseen, options, value: None, left_out, cleared: 0, probe: None, taking_in: None })
    }

    pub fn advance(&mut self, block: &Block, tables: &mut Tables, meter: &mut Meter) -> Result<Step<Value>, Halt> {
        loop {
            if let Some((chosen, fold)) = &mut self.taking_in {
                let chosen = *chosen;
                match fold.advance(tables, meter)? {
                    Step::Done(option) => self.take_in(chosen, option),
                    needs => return Ok(needs),
                }
            } else if let Some(chosen) = self.unseen.pop() {
                if chosen.is_easy(block, tables) {
                    self.taking_in = Some((chosen, chosen.fold(block, tables)));
                } else {
                    self.left_out.extend(chosen.players().map(|player| (chosen, player)));
                }
            } else {
                let value = self.value.map_or_else(|| tables.arena.game(&self.options, meter), Ok)?;
                self.value = Some(value);
                let Some(&(chosen, player)) = self.left_out.get(self.cleared) else { return Ok(Step::Done(value)) };
                let start = || Probe::new(chosen.fold(block, tables), Question { player, value });
                match self.probe.get_or_insert_with(start).advance(tables, meter)? {
                    Step::Done(true) => self.taking_in = Some((chosen, chosen.fold(block, tables))),
                    Step::Done(false) => self.cleared += 1,
                    Step::Needs(need) => return Ok(Step::Needs(need)),
                }
                self.probe = None;
            }
            tables.arena.make_room(0)?;
            meter.progress(block.shape.edges.len())?;
        }
    }

    fn take_in(&mut self, chosen: Move, option: Value) {
        chosen.players().for_each(|player| self.options.of_mut(player).push(option));
        self.left_out.retain(|&(other, _)| other != chosen);
        (self.value, self.cleared, self.taking_in) = (None, 0, None);
    }
}
