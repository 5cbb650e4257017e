//! The canonical form: drop dominated options, and bypass reversible ones. Neither changes the value.

use super::operations::{Descent, Stop};
use super::{Arena, Options, Task, Value};
use crate::{Halt, Player};
use alloc::vec::Vec;
use hashbrown::HashSet;

impl Descent<'_> {
    pub fn game(&mut self, mut options: Options) -> Result<Value, Stop> {
        for player in Player::BOTH {
            self.drop_dominated(player, options.of_mut(player))?;
        }
        let form = self.arena.draft(options);
        if self.arena.is_canonical(form) { Ok(form) } else { self.recall(Task::Simplify(form)) }
    }

    pub fn simplify(&mut self, form: Value) -> Result<Value, Stop> {
        let mut options = Options::clone(&*self.arena.options(form)?);
        if !self.is_gap_between_numbers(&options) {
            for player in Player::BOTH {
                let side = options.of_mut(player);
                self.bypass_reversible(player, form, side)?;
                self.drop_dominated(player, side)?;
            }
        }
        Ok(self.arena.settle(options))
    }

    /// Such a form is the simplest number in the gap, however long the chains of reversals are.
    fn is_gap_between_numbers(&self, options: &Options) -> bool {
        let number = |&option: &Value| self.arena.as_number(option);
        let (low, high) = (options.left.first().and_then(number), options.right.first().and_then(number));
        options.left.iter().chain(&options.right).all(|option| number(option).is_some())
            && low.zip(high).is_none_or(|(low, high)| low < high)
    }

    /// An option is dominated when its owner likes another at least as much.
    fn drop_dominated(&mut self, player: Player, side: &mut Vec<Value>) -> Result<(), Stop> {
        let mut kept: Vec<Value> = Vec::new();
        'options: for &option in side.iter() {
            let mut i = 0;
            while let Some(&rival) = kept.get(i) {
                if self.prefers(player, rival, option)? {
                    continue 'options;
                } else if self.prefers(player, option, rival)? {
                    kept.swap_remove(i);
                } else {
                    i += 1;
                }
            }
            if kept.len() == Arena::MAX_OPTIONS {
                return Err(Halt::Full.into());
            }
            kept.push(option);
        }
        *side = kept;
        Ok(())
    }

    /// An option is reversible when the opponent has a reply that suits her as well as the whole
    /// game did. She will make it, so the option stands for the owner's moves from there.
    fn bypass_reversible(&mut self, player: Player, form: Value, side: &mut Vec<Value>) -> Result<(), Stop> {
        let mut open = core::mem::take(side);
        let mut bypassed = HashSet::new();
        'options: while let Some(option) = open.pop() {
            for &reply in self.arena.options(option)?.of(player.opponent()) {
                if self.prefers(player.opponent(), reply, form)? {
                    if bypassed.insert(reply) {
                        open.extend(self.arena.options(reply)?.of(player));
                    }
                    continue 'options;
                }
            }
            side.push(option);
        }
        Ok(())
    }
}
