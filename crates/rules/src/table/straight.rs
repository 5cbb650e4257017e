//! Moves whose targets lie on straight lines through the table, as in `split into (k), (n - k) for k in 1..n - 1`.
//!
//! Each count of such a target changes by a fixed amount from one value of the `for` to the next. So the moves are one
//! stretch of the range. If both its ends are inside the array, then so is everything between, and the values can be
//! read off at a fixed stride.

use super::store::Store;
use crate::rulebook::{Rule, Variables};
use crate::{MAX_WIDTH, Rulebook};
use core::ops::RangeInclusive;

/// The cells of one part, along the `for`.
#[derive(Clone, Copy, Default)]
struct Line {
    first: isize,
    stride: isize,
}

/// The moves of one position: a line for each part that they leave, and their number.
pub(super) struct Stretch {
    lines: [Line; 2],
    is_split: bool,
    pub moves: usize,
}

/// Whether the rule's moves lie on lines, along its last `for`.
pub(super) fn is_straight(book: &Rulebook, rule: &Rule) -> bool {
    let is_linear = |last| rule.targets.iter().all(|target| target.is_linear_in(book.width() + last));
    let is_unconditional =
        rule.is_plain() && rule.condition.is_none() && book.keeps.is_empty() && book.requirements.is_empty();
    is_unconditional && rule.targets.len() <= 2 * book.width() && rule.loops.len().checked_sub(1).is_some_and(is_linear)
}

impl Stretch {
    /// `None` if a move leaves the array, or a number is large. `variable` is that of the last `for`.
    pub fn of(
        rule: &Rule,
        range: &RangeInclusive<i128>,
        variables: &mut Variables,
        variable: usize,
        store: &Store,
    ) -> Option<Self> {
        let length =
            i64::from(i32::try_from(range.end().checked_sub(*range.start())?).ok().filter(|&length| length >= 0)?);
        // Each count at the start of the range, and its change at each step.
        let mut counts = [(0, 0); 2 * MAX_WIDTH];
        let (mut first, mut last) = (0, length);
        for (target, count) in rule.targets.iter().zip(&mut counts) {
            let mut at = |value: i128| {
                variables[variable] = value;
                i32::try_from(target.value(variables).ok()?).ok().map(i64::from)
            };
            let start = at(*range.start())?;
            let change = (at(*range.end())? - start) / length.max(1);
            *count = (start, change);
            match change {
                1.. => first = first.max(-start.div_euclid(change)),
                0 if start >= 0 => {}
                0 => last = -1,
                _ => last = last.min(start.div_euclid(-change)),
            }
        }
        let moves = usize::try_from(last - first + 1).unwrap_or(0);
        let mut lines = [Line::default(); 2];
        for (index, &(start, change)) in counts[..rule.targets.len()].iter().enumerate().filter(|_| moves > 0) {
            let (line, count) = (&mut lines[index / store.width], index % store.width);
            let ends = [first, last].map(|step| start + change * step);
            (ends[0].max(ends[1]) as u64 <= store.largest[count]).then_some(())?;
            line.first += ends[0] as isize * store.strides[count] as isize;
            line.stride += if moves > 1 { change as isize * store.strides[count] as isize } else { 0 };
        }
        Some(Self { lines, is_split: rule.targets.len() > store.width, moves })
    }

    /// Gives `found` the value of each move. It is `None` at the first that the array does not hold yet.
    pub fn read(&self, store: &Store, mut found: impl FnMut(u32)) -> Option<()> {
        let cell = |line: Line, step: usize| line.first + line.stride * step as isize;
        let value = |line: Line, step: usize| store.at(cell(line, step) as usize);
        let [one, other] = self.lines;
        if !self.is_split {
            return (0..self.moves).try_for_each(|step| value(one, step).map(&mut found));
        }
        // Where the parts only change places, the second half of the moves repeats the first.
        let is_mirrored = one.stride == -other.stride && other.first == cell(one, self.moves.saturating_sub(1));
        for step in 0..if is_mirrored { self.moves.div_ceil(2) } else { self.moves } {
            found(value(one, step)? ^ value(other, step)?);
        }
        Some(())
    }
}
