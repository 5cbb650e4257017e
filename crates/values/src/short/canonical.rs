//! The canonical form: drop dominated options, and bypass reversible ones. Neither changes the value.

use super::operations::{Evaluator, Interruption};
use super::{Arena, Options, Task, Value};
use crate::{Dyadic, Halt, HashSet, Player};
use alloc::vec::Vec;

impl Evaluator<'_> {
    pub fn game(&mut self, mut options: Options) -> Result<Value, Interruption> {
        let stops = match Player::BOTH.map(|player| self.arena.best_stop(&options, player)) {
            [Some(left), Some(right)] if self.arena.compare_stops(left, right).is_ge() => [left, right],
            stops => return self.number_between(&options, stops),
        };
        for player in Player::BOTH {
            self.drop_dominated(player, options.of_mut(player))?;
        }
        let form = self.arena.store_form(options);
        if self.arena.is_canonical(form) {
            return Ok(form);
        }
        self.arena.note_stops(form, stops);
        self.memoised(Task::Simplify(form))
    }

    pub fn simplify(&mut self, form: Value) -> Result<Value, Interruption> {
        let mut options = Options::clone(&*self.arena.options(form)?);
        for player in Player::BOTH {
            let side = options.of_mut(player);
            self.bypass_reversible(player, form, side)?;
            self.drop_dominated(player, side)?;
        }
        Ok(self.arena.store_canonical(options))
    }

    /// If the best Left stop is below the best Right stop, or one is missing, the game is a number. It is the
    /// simplest number that neither player can match with a move. Every number strictly between the stops
    /// qualifies, and each stop may or may not.
    fn number_between(&mut self, options: &Options, stops: [Option<Value>; 2]) -> Result<Value, Interruption> {
        let mut limits = [None, None];
        for player in Player::BOTH {
            let Some(stop) = player.of(stops) else { continue };
            let number = self.arena.stop(stop, player).clone();
            let (end, mut is_reached) = (self.arena.number(number.clone()), false);
            for &option in options.of(player) {
                is_reached = is_reached || self.prefers(player, option, end)?;
            }
            let step = Dyadic::new(if is_reached { 0 } else { player.sign() }, number.exponent());
            limits[player as usize] = Some(&number - &step);
        }
        Ok(self.arena.number(Dyadic::simplest(limits[0].as_ref(), limits[1].as_ref())))
    }

    /// An option is dominated when its owner likes another at least as much.
    fn drop_dominated(&mut self, player: Player, side: &mut Vec<Value>) -> Result<(), Interruption> {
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

    /// An option is reversible when the opponent has a reply that is at least as good for her as the original
    /// game. She can be assumed to make it, so the option is replaced by the owner's options from that reply.
    fn bypass_reversible(&mut self, player: Player, form: Value, side: &mut Vec<Value>) -> Result<(), Interruption> {
        let mut open = core::mem::take(side);
        let mut bypassed = HashSet::default();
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
