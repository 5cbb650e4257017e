//! The divisors as buttons. Where there are many, they come in ranges that open into smaller ones.

use crate::boards::Seat;
use crate::boards::roving::Roving;
use crate::dom::{El, html, settled};
use coppice_games::subdivvy::SubDivvy;
use coppice_values::Grouped;
use leptos::prelude::*;
use std::ops::Range;

/// The most buttons at once, for short numbers and for long ones.
const MOST: [usize; 2] = [32, 8];

pub(super) fn view(seat: Seat<SubDivvy>) -> El {
    let shown = seat.shown.clone();
    let divisors = settled(move || shown().now.divisors());
    // The ranges that have been opened, each inside the last, and the divisors that they belong to.
    let opened = RwSignal::new((0, Vec::<Range<usize>>::new()));
    let now = move |seat: &Seat<SubDivvy>| (seat.shown)().now.number();
    let own = seat.clone();
    let roving = Roving::clickable(move |key| match key.split_once("..") {
        Some((start, end)) => opened.update(|(number, ranges)| {
            if std::mem::replace(number, now(&own)) != *number {
                ranges.clear();
            }
            match start.parse().ok().zip(end.parse().ok()) {
                Some((start, end)) => ranges.push(start..end),
                None => drop(ranges.pop()),
            }
        }),
        None => key.parse().into_iter().for_each(|divisor| (own.choose)(divisor)),
    });
    let chips = html("div", "chips");
    roving.group.clone().attr("aria-label", "Divisors").child(chips.clone()).live(move |_| {
        let (shown, divisors, (number, ranges)) = ((seat.shown)(), divisors.read(), opened.get());
        let inner = ranges.last().filter(|range| number == shown.now.number() && range.end <= divisors.len());
        let range = inner.cloned().unwrap_or(0..divisors.len());
        let most = MOST[usize::from(shown.now.number() > 1_000_000)];
        let chip = |divisor: u64| {
            let spoken = format!("Subtract {}", Grouped(divisor));
            shown.chip(divisor, &format!("−{}", Grouped(divisor)), &spoken)
        };
        let opener = |key: &str| html("span", "chip range").attr("role", "button").attr("data-key", key);
        let mut buttons: Vec<_> = inner.map(|_| opener("..").text("← Wider")).into_iter().collect();
        let listed = if range.len() <= most { &divisors[range.clone()] } else { &[] };
        let pinned = shown.hint.into_iter().chain([1].into_iter().filter(|_| inner.is_none() && shown.hint != Some(1)));
        buttons.extend(
            pinned
                .filter(|divisor| !listed.contains(divisor) && !divisors.is_empty())
                .chain(listed.iter().copied())
                .map(chip),
        );
        let size = range.len().div_ceil(MOST[1]).max(MOST[1]);
        for start in range.clone().step_by(size).filter(|_| listed.is_empty()) {
            let end = (start + size).min(range.end);
            let span = format!("{} to {}", Grouped(divisors[start]), Grouped(divisors[end - 1]));
            buttons.push(
                opener(&format!("{start}..{end}"))
                    .text(&span)
                    .child(html("small", "").text(&format!(" {} divisors", Grouped((end - start) as u64)))),
            );
        }
        roving.redraw(&chips, buttons);
    })
}
