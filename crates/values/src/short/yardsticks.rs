//! Comparisons with a few small infinitesimals, which settle most comparisons between games that have equal stops.
//!
//! The *yardsticks* are the games `k·↑ + *n`, for `k` from −7 to 7 and `n` from 0 to 3. If a yardstick lies between
//! `a` and `b`, then `a ≤ b`. If one is at most `a` and not at most `b`, then `a ≤ b` is false. Every option of a
//! yardstick is a yardstick, so a form's comparisons with them follow from those of its options, with no search.

use super::Plain;
use crate::Player;

const COUNT: usize = 60;

/// Options come before the games that have them.
fn yardstick(index: usize) -> Plain {
    let row = index as i64 / 4;
    Plain { ups: if row % 2 == 0 { -row / 2 } else { (row + 1) / 2 }, ..Plain::star(index as u64 % 4) }
}

fn set_of(belongs: &dyn Fn(&Plain) -> bool) -> u64 {
    (0..COUNT).map(|index| u64::from(belongs(&yardstick(index))) << index).sum()
}

/// How a game compares with the yardsticks, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Measure {
    /// The yardsticks that are at most the game.
    below: u64,
    /// The yardsticks that are at least the game.
    above: u64,
}

impl Measure {
    pub fn of_plain(plain: &Plain) -> Self {
        const ALL: u64 = (1 << COUNT) - 1;
        match plain.number.favours() {
            Some(Player::Left) => Self { below: ALL, above: 0 },
            Some(Player::Right) => Self { below: 0, above: ALL },
            None => Self { below: set_of(&|stick| stick.at_most(plain)), above: set_of(&|stick| plain.at_most(stick)) },
        }
    }

    /// Whether this game is at most the other, if the yardsticks say.
    pub fn at_most(self, other: Self) -> Option<bool> {
        if self.below & !other.below != 0 || other.above & !self.above != 0 {
            Some(false)
        } else {
            (self.above & other.below != 0).then_some(true)
        }
    }
}

/// The Left and the Right options of each yardstick.
#[derive(Debug)]
pub(super) struct Yardsticks([[u64; 2]; COUNT]);

impl Yardsticks {
    pub fn new() -> Self {
        let options = |index, player| {
            let options = yardstick(index).options(player);
            set_of(&|stick| options.contains(stick))
        };
        Self(core::array::from_fn(|index| Player::BOTH.map(|player| options(index, player))))
    }

    /// The measure of a form, by the definition: `G ≤ H` unless some `Gᴸ ≥ H` or some `Hᴿ ≤ G`.
    pub fn measure(&self, left: impl Iterator<Item = Measure>, right: impl Iterator<Item = Measure>) -> Measure {
        let below_a_left_option = left.fold(0, |all, option| all | option.below);
        let above_a_right_option = right.fold(0, |all, option| all | option.above);
        let (mut below, mut above) = (0, 0);
        for (index, [stick_left, stick_right]) in self.0.iter().enumerate() {
            above |= (u64::from(stick_right & below == 0) << index) & !below_a_left_option;
            below |= (u64::from(stick_left & above == 0) << index) & !above_a_right_option;
        }
        Measure { below, above }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_yardstick_is_measured_from_its_options_as_from_its_name() {
        let yardsticks = Yardsticks::new();
        for stick in (0..COUNT).map(yardstick) {
            let [left, right] = Player::BOTH.map(|player| stick.options(player));
            let found = yardsticks.measure(left.iter().map(Measure::of_plain), right.iter().map(Measure::of_plain));
            assert_eq!(found, Measure::of_plain(&stick), "{stick}");
        }
    }
}
