//! The longest, the greedy and the shortest game, and a plot of their lengths.

use crate::ask::{Timing, use_answer};
use crate::ui::shapes::Drawing;
use coppice_figures::{Ink, Label, Path, Picture, Point, Rect};
use coppice_games::subdivvy::{MAX_EXACT, SubDivvy, ceil_log2};
use coppice_protocol::{GameLengths, LengthsFrom, MeasureLengths};
use coppice_values::Grouped;
use leptos::prelude::*;

#[component]
pub(super) fn Lengths(now: Memo<Option<SubDivvy>>) -> impl IntoView {
    let found = use_answer(Timing::USUAL, move || Some(MeasureLengths { start: now.get()?.to_string() }));
    let content = move || match (found.get(), now.get_untracked()) {
        (Some(Ok(lengths)), Some(start)) => view! { <Found start=start.number() lengths /> }.into_any(),
        (Some(Err(refusal)), _) => view! { <p>{refusal.to_string()}</p> }.into_any(),
        _ => view! { <p class="waiting">"Counting turns…"</p> }.into_any(),
    };
    view! { <div class="lengths">{content}</div> }
}

fn turns(count: u64) -> String {
    format!("{} turn{}", Grouped(count), if count == 1 { "" } else { "s" })
}

#[component]
fn Found(start: u64, lengths: GameLengths) -> impl IntoView {
    let GameLengths { greedy, shortest, at_least, plot: rows } = lengths;
    let (fewest_found, path) = (shortest.len() as u64 - 1, shortest.join(" → "));
    let (fewest, how) = if fewest_found == at_least as u64 {
        (turns(fewest_found), path)
    } else {
        let caveat = "Above a million, the exact length is not worked out. It lies between these two numbers.";
        (
            format!("between {at_least} and {}", turns(fewest_found)),
            format!("{caveat} The shortest game found is {path}"),
        )
    };
    let halving = "No game is shorter, since a move at most halves the number.";
    view! {
        <Length class="longest" name="Longest game" length=turns(start - 1) how="Subtract 1 every time." />
        <Length class="greedy" name="Largest divisor every time" length=turns(greedy.len() as u64 - 1) how=greedy.join(" → ") />
        <Length class="shortest" name="Shortest game" length=fewest how />
        <Length class="bound" name="⌈log₂ n⌉" length=ceil_log2(start).to_string() how=halving />
        <Drawing picture=plot(start, &rows) />
        <p class="quiet">
            "A ring marks each number from which always taking the largest divisor is not the quickest way."
            {(start > MAX_EXACT).then_some(" The plot shows small numbers, where the lengths are exact.")}
        </p>
    }
}

#[component]
fn Length(class: &'static str, name: &'static str, length: String, #[prop(into)] how: String) -> impl IntoView {
    view! {
        <div>
            <p><b class=class>{name}</b> ": " {length}</p>
            <p class="quiet path" tabindex="0">{how}</p>
        </div>
    }
}

fn plot(own: u64, rows: &[LengthsFrom]) -> Picture {
    const SIZE: Point = Point::new(10.0, 3.6);
    let (first, last) = (rows.first().map_or(2, |row| row.start), rows.last().map_or(3, |row| row.start));
    let (low, high) = (ceil_log2(first.into()) - 1, rows.iter().map(|row| row.greedy).max().unwrap_or(1) + 1);
    let at = |n: u32, turns: u32| {
        Point::new(
            SIZE.x * f64::from(n - first) / f64::from(last - first),
            SIZE.y * f64::from(turns - low) / f64::from(high - low),
        )
    };
    let (mut shapes, mut labels) = (Vec::new(), Vec::new());
    let mut write = |text: String, at: Point| labels.push(Label { at, text, size: 0.38, ink: Ink::Text });
    for turns in (low..=high).filter(|turns| turns % 2 == 0) {
        shapes.push(Path::line([at(first, turns), at(last, turns)]).stroke(Ink::Soil, 0.025));
        write(turns.to_string(), at(first, turns) - Point::new(0.45, 0.0));
    }
    for n in [first, first.midpoint(last), last] {
        write(format!("{}{}", if n == first { "n = " } else { "" }, Grouped(n.into())), at(n, low) - Point::UP * 0.4);
    }
    if let Some(own) = u32::try_from(own).ok().filter(|own| (first..=last).contains(own)) {
        shapes.push(Path::line([at(own, low), at(own, high)]).stroke(Ink::Soil, 0.18));
    }
    shapes.push(
        Path::line((first..=last).take_while(|n| n - 1 <= high).map(|n| at(n, n - 1))).stroke(Ink::Neutral, 0.03),
    );
    let half_step = Point::new(SIZE.x / f64::from(last - first) / 2.0, 0.0);
    let steps =
        (first..=last).map(|n| at(n, ceil_log2(n.into()))).flat_map(|point| [point - half_step, point + half_step]);
    shapes.push(Path::line(steps).stroke(Ink::Ground, 0.035));
    for &LengthsFrom { start: n, shortest, greedy } in rows {
        shapes.push(Path::circle(at(n, shortest), 0.065).fill(Ink::Left));
        shapes.extend((greedy > shortest).then(|| Path::circle(at(n, greedy), 0.085).stroke(Ink::Right, 0.04)));
    }
    let description = format!("A plot of the lengths of games from n = {first} to {last}, against the logarithm of n.");
    Picture {
        tags: Vec::new(),
        bounds: Rect { min: Point::new(-1.2, -0.7), max: SIZE + Point::new(0.9, 0.25) },
        shapes,
        labels,
        description,
    }
}
