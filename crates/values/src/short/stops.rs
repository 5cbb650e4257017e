//! Left and Right stops, which place a game among the numbers and settle most comparisons.

use super::{Arena, Options, Value};
use crate::{Dyadic, Player};
use core::cmp::Ordering;

impl Arena {
    /// The number reached with best play when `first` starts and play stops at the first number.
    pub fn stop(&self, value: Value, first: Player) -> &Dyadic {
        const ZERO: &Dyadic = &Dyadic::ZERO;
        let stops = self.entry(value).stops;
        stops.and_then(|stops| self.as_plain(first.of(stops))).map_or(ZERO, |plain| &plain.number)
    }

    /// The best stop that the player can reach by a move, as a plain value with that number.
    pub(super) fn best_stop(&self, options: &Options, player: Player) -> Option<Value> {
        let replies = options.of(player).iter().filter_map(|option| self.entry(*option).stops);
        replies.map(|stops| player.opponent().of(stops)).reduce(|best, stop| {
            if self.compare_stops(stop, best) == player.of([Ordering::Greater, Ordering::Less]) { stop } else { best }
        })
    }

    /// Compares the numbers of two plain values.
    pub(super) fn compare_stops(&self, a: Value, b: Value) -> Ordering {
        let rough = |value: Value| self.entry(value).rough_stops.map(|[stop, _]| stop);
        rough(a).cmp(&rough(b)).then_with(|| self.stop(a, Player::Left).cmp(self.stop(b, Player::Left)))
    }

    pub(super) fn note_stops(&mut self, form: Value, stops: [Value; 2]) {
        let [left, right] = stops.map(|stop| self.entry(stop).rough_stops);
        self.entry_mut(form).rough_stops = left.zip(right).map(|(left, right)| [left[0], right[0]]);
    }

    /// Whether `a ≤ b`, if their stops plainly say. Stops keep order, and a game lies within an
    /// infinitesimal of the span of its stops.
    pub(super) fn order_by_stops(&self, a: Value, b: Value) -> Option<bool> {
        let [a, b] = [self.entry(a).rough_stops?, self.entry(b).rough_stops?];
        if a[0] > b[0] || a[1] > b[1] { Some(false) } else { (a[0] < b[1]).then_some(true) }
    }
}
