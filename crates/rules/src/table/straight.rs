//! Moves whose targets lie on straight lines through the table, as in `split into (k), (n - k) for k in 1..n - 1`.
//!
//! Each count of such a target lies between its values at the two ends of the `for`. So if both ends are moves inside
//! the array, then so is everything between, and the values can be read off at a fixed stride.

use super::store::Store;
use crate::rulebook::Rule;
use crate::{Parts, Rulebook};

/// The cells of one part, along the `for`.
#[derive(Clone, Copy)]
struct Line {
    first: usize,
    stride: isize,
}

/// Whether the rule's moves lie on lines, along its last `for`.
pub(super) fn is_straight(book: &Rulebook, rule: &Rule) -> bool {
    let is_linear = |last| rule.targets.iter().all(|target| target.is_linear_in(book.width() + last));
    let is_unconditional =
        rule.is_plain() && rule.condition.is_none() && book.keeps.is_empty() && book.requirements.is_empty();
    is_unconditional && rule.targets.len() <= 2 * book.width() && rule.loops.len().checked_sub(1).is_some_and(is_linear)
}

/// Gives `found` the value of each move from `first` to `last`, which are `steps` apart. It is `None` at the first
/// that the array does not hold.
pub(super) fn read([first, last]: [&Parts; 2], steps: usize, store: &Store, mut found: impl FnMut(u32)) -> Option<()> {
    let mut lines = first.iter().zip(last.iter()).map(|(first, last)| {
        let (first, last) = (store.index(&first)?, store.index(&last)?);
        Some(Line { first, stride: (last as isize - first as isize) / steps as isize })
    });
    let value = |line: Line, step: usize| store.at(line.first.wrapping_add_signed(line.stride * step as isize));
    let (one, other) = (lines.next()??, lines.next());
    let Some(other) = other else { return (0..steps + 1).try_for_each(|step| value(one, step).map(&mut found)) };
    let other = other?;
    // Where the parts only change places, the second half of the moves repeats the first.
    let is_mirrored =
        one.stride == -other.stride && other.first == one.first.wrapping_add_signed(one.stride * steps as isize);
    for step in 0..if is_mirrored { steps / 2 } else { steps } + 1 {
        found(value(one, step)? ^ value(other, step)?);
    }
    Some(())
}
