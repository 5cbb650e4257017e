//! The way from a form to its canonical form, one option at a time, as it is done by hand.

use super::{Arena, Options, Value};
use crate::{Halt, Meter, Player};

/// Why an option does not belong in the canonical form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Its owner likes the option with this index at least as much. It is dropped.
    Dominated { by: usize },
    /// The opponent has this reply, which is at least as good for them as the whole game was. The option gives way to
    /// its owner's options from the reply.
    Reversible { through: Value },
}

/// One step, which leaves the value as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Simplification {
    pub owner: Player,
    /// The place of the option among its owner's.
    pub index: usize,
    pub flaw: Flaw,
    pub after: Options,
}

impl Arena {
    /// The next step for a form whose options are in canonical form, or `None` if the form is canonical too.
    pub fn simplify_once(&mut self, form: &Options, meter: &mut Meter) -> Result<Option<Simplification>, Halt> {
        let places =
            || Player::BOTH.into_iter().flat_map(|owner| (0..form.of(owner).len()).map(move |index| (owner, index)));
        let step = |owner, index: usize, flaw, replacements: &[Value]| {
            let mut after = form.clone();
            after.of_mut(owner).splice(index..=index, replacements.iter().copied());
            Ok(Some(Simplification { owner, index, flaw, after }))
        };
        for (owner, index) in places() {
            let side = form.of(owner);
            for by in (0..side.len()).filter(|&by| by != index) {
                if self.prefers(owner, side[by], side[index], meter)? {
                    return step(owner, index, Flaw::Dominated { by }, &[]);
                }
            }
        }
        let whole = self.game(form, meter)?;
        for (owner, index) in places() {
            for &through in self.options(form.of(owner)[index])?.of(owner.opponent()) {
                if self.prefers(owner.opponent(), through, whole, meter)? {
                    return step(owner, index, Flaw::Reversible { through }, self.options(through)?.of(owner));
                }
            }
        }
        Ok(None)
    }
}
