//! Keeps the text of a picture readable when the picture is shown small.

use crate::counts::numbers_a_heap;
use crate::{Ink, Label, Point};
use alloc::vec::Vec;

/// A picture whose text would have to grow more than this is a thumbnail, and is left as it is.
const MAX_GROWTH: f64 = 2.0;
/// A heap's number has only this much room, and is otherwise left out.
const MAX_GROWTH_BY_A_HEAP: f64 = 1.4;

/// The labels, with any that is smaller than `least` grown to that size. Where they then crowd each other, the numbers of
/// a scale are thinned out, and words move up or down.
pub fn legible(labels: &[Label], least: f64) -> Vec<Label> {
    let (mut small, mut shown): (Vec<_>, Vec<_>) =
        labels.iter().cloned().partition(|label| (least / MAX_GROWTH..least).contains(&label.size));
    small.retain(|label| !numbers_a_heap(label) || least < MAX_GROWTH_BY_A_HEAP * label.size);
    // The larger and the darker get their places first.
    small.sort_by(|a, b| b.size.total_cmp(&a.size).then((b.ink == Ink::Text).cmp(&(a.ink == Ink::Text))));
    for label in small {
        let is_number = label.text.trim_start_matches('−').parse::<u64>().is_ok();
        let gap = least * if label.text.starts_with('−') { 0.45 } else { 0.15 };
        let grown = |rise: &f64| Label { at: label.at + Point::UP * (rise * least), size: least, ..label.clone() };
        let is_clear = |own: &Label| shown.iter().all(|other| !other.bounds().overlaps(own.bounds().padded(gap, 0.0)));
        let clear = [0.0, 0.4, -0.4][..if is_number { 1 } else { 3 }].iter().map(grown).find(is_clear);
        shown.extend(clear.or((!is_number).then_some(label)));
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::ToString;

    #[test]
    fn a_scale_is_thinned_as_its_numbers_grow() {
        let tick =
            |x: u8| Label { at: Point::new(x.into(), 0.0), text: (10 + x).to_string(), size: 0.6, ink: Ink::Text };
        let scale = Vec::from_iter((0..5).map(tick));
        let shown = |least| Vec::from_iter(legible(&scale, least).into_iter().map(|label| (label.at.x, label.size)));
        assert_eq!(legible(&scale, 0.5), scale);
        assert_eq!(shown(0.7), [0.0, 1.0, 2.0, 3.0, 4.0].map(|x| (x, 0.7)));
        assert_eq!(shown(1.0), [0.0, 2.0, 4.0].map(|x| (x, 1.0)));
    }
}
