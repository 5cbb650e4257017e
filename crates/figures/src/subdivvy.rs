//! A game of SubDivvy as hops along the number line, from its start down toward 1.

use crate::{Curve, Ink, Label, Path, Picture, Point, Rect};
use alloc::string::ToString;
use alloc::vec::Vec;
use alloc::{format, vec};
use coppice_games::subdivvy::SubDivvy;

const LENGTH: f64 = 10.0;
const TEXT: f64 = 0.4;
const MOST_TICKS: u64 = 80;
const MOST_LANDINGS: usize = 48;

/// The last position of the trail.
pub(crate) fn picture(trail: &[SubDivvy]) -> Picture {
    let Some((start, &now)) = trail.first().map(|start| start.number()).zip(trail.last()) else {
        return Picture::default();
    };
    let at = |n: u64| Point::new(LENGTH * (n - 1) as f64 / (start - 1).max(1) as f64, 0.0);
    let ticks = if start <= MOST_TICKS { (1..=start).collect() } else { vec![1, start] };
    let axis = ticks.into_iter().fold(Path::line([at(1), Point::new(LENGTH, 0.0)]), |axis, n| {
        axis.and(Path::line([at(n), at(n) - Point::UP * 0.1]))
    });
    let mut shapes = vec![axis.stroke(Ink::Ground, 0.03)];

    let mut labels: Vec<Label> = Vec::new();
    let mut write = |text: alloc::string::String, at: Point, ink| {
        let half = |text: &str| 0.3 * TEXT * text.chars().count() as f64 + 0.06;
        let at = Point::new(at.x.max(half(&text) - 0.5).min(LENGTH + 0.5 - half(&text)), at.y);
        let touches = |other: &Label| {
            (other.at.x - at.x).abs() < half(&other.text) + half(&text) && (other.at.y - at.y).abs() < TEXT
        };
        if !labels.iter().any(touches) {
            labels.push(Label { at, text, size: TEXT, ink });
        }
    };
    // Where labels would touch, the number now wins, then the ends, then the latest.
    for n in [now.number(), 1, start].into_iter().chain(trail.iter().rev().map(|met| met.number())) {
        write(n.to_string(), at(n) - Point::UP * 0.5, Ink::Text);
    }
    for hop in trail.windows(2).rev() {
        let [from, to] = [hop[0].number(), hop[1].number()];
        let arc = Curve::arc(at(to), at(from), (0.45 * (at(from) - at(to)).x).clamp(0.1, 0.95));
        shapes
            .extend([Path::curves(&[arc]).stroke(Ink::Neutral, 0.04), Path::circle(at(from), 0.07).fill(Ink::Neutral)]);
        write(format!("−{}", from - to), arc.at(0.5) + Point::UP * 0.3, Ink::Text);
    }
    for divisor in now.divisors().into_iter().rev().take(MOST_LANDINGS) {
        let landing = Path::circle(at(now.number() - divisor), 0.075);
        shapes.extend([landing.clone().fill(Ink::Paper), landing.stroke(Ink::Left, 0.035)]);
    }
    shapes.push(Path::circle(at(now.number()), 0.13).fill(Ink::Text));
    let bounds = Rect { min: Point::new(-0.55, -0.85), max: Point::new(LENGTH + 0.55, 1.55) };
    Picture {
        tags: Vec::new(),
        bounds,
        shapes,
        labels,
        description: format!("SubDivvy on a number line. It started at {start}, and stands at {now}."),
    }
}
