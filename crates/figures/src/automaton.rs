//! A small automaton as a picture, and any automaton as text for Graphviz.

use crate::{Curve, Ink, Label, Path, Picture, Point, Rect, Shape};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::f64::consts::{PI, TAU};

const RADIUS: f64 = 0.36;
const TEXT_SIZE: f64 = 0.3;
/// Beyond these, a picture is a tangle.
const MAX_STATES: usize = 7;
const MAX_ARROWS: usize = 22;
const MAX_LETTERS_ON_AN_ARROW: usize = 8;

/// It reads a column of binary digits at a time, and starts in state 0.
#[derive(Clone, Copy)]
pub struct Diagram<'a> {
    pub counts: &'a [String],
    pub accepting: &'a [bool],
    /// For each state, the next one after each column. The first count has the lowest bit.
    pub next: &'a [Vec<Option<usize>>],
}

/// The states at its two ends, and the columns that follow it.
struct Arrow {
    ends: [usize; 2],
    letters: Vec<String>,
}

fn heading(angle: f64) -> Point {
    Point::new(libm::cos(angle), libm::sin(angle))
}

fn arrow_shapes(curve: Curve, ink: Ink, width: f64) -> [Shape; 2] {
    let (tip, back) = (curve.at(1.0), curve.heading(1.0) * -0.19);
    let head = Path::polygon([tip + back + back.left() * 0.42, tip, tip + back - back.left() * 0.42]);
    [Path::curves(&[curve]).stroke(ink, width), head.fill(ink)]
}

impl Diagram<'_> {
    /// States are called A, B, C and so on, so that none is taken for a digit. Past Z they go on with A1.
    pub fn name_of(state: usize) -> String {
        let letter = char::from(b'A' + (state % 26) as u8);
        if state < 26 { letter.into() } else { format!("{letter}{}", state / 26) }
    }

    /// The columns of a position's digits, the lowest first.
    pub fn letters_of(counts: &[u64]) -> Vec<usize> {
        let length = counts.iter().map(|count| u64::BITS - count.leading_zeros()).max().unwrap_or(0).max(1);
        let letter = |place| counts.iter().rev().fold(0, |letter, count| letter << 1 | (count >> place & 1) as usize);
        (0..length).map(letter).collect()
    }

    /// The state at the start and after each column, for as long as there is an arrow to follow.
    pub fn walk(self, letters: &[usize]) -> Vec<usize> {
        let mut letters = letters.iter();
        core::iter::successors(Some(0), |&state| self.next[state][*letters.next()?]).collect()
    }

    /// A column, with the digit of the first count first.
    pub fn written(self, letter: usize) -> String {
        (0..self.counts.len()).map(|count| if letter >> count & 1 == 1 { '1' } else { '0' }).collect()
    }

    fn arrows(self) -> Vec<Arrow> {
        let mut arrows = Vec::new();
        for (from, row) in self.next.iter().enumerate() {
            let mut steps = Vec::from_iter(row.iter().zip(0..).filter_map(|(&to, own)| Some((to?, self.written(own)))));
            steps.sort_unstable();
            arrows.extend(steps.chunk_by(|a, b| a.0 == b.0).map(|same| Arrow {
                ends: [from, same[0].0],
                letters: same.iter().map(|(_, letter)| letter.clone()).collect(),
            }));
        }
        arrows
    }

    fn key(self) -> String {
        format!("It reads the binary digits of {}, the lowest first.", self.counts.join(", "))
    }

    /// The names of the counts are letters, digits and underscores, and so need no escaping.
    pub fn graphviz(self) -> String {
        let mut text = format!("digraph losing {{\n  label = \"{}\";\n  rankdir = LR;\n", self.key());
        text += "  start [shape = point];\n  start -> A;\n";
        for (state, &accepts) in self.accepting.iter().enumerate() {
            text +=
                &format!("  {} [shape = {}];\n", Self::name_of(state), if accepts { "doublecircle" } else { "circle" });
        }
        for Arrow { ends, letters } in self.arrows() {
            let [from, to] = ends.map(Self::name_of);
            text += &format!("  {from} -> {to} [label = \"{}\"];\n", letters.join(", "));
        }
        text + "}\n"
    }

    /// The states stand in a ring, clockwise from the left.
    fn angle_of(self, state: usize) -> f64 {
        let turn = TAU / self.next.len() as f64;
        PI - turn * (state as f64 + if self.next.len() == 4 { 0.5 } else { 0.0 })
    }

    fn centre_of(self, state: usize) -> Point {
        let count = self.next.len();
        heading(self.angle_of(state)) * if count == 1 { 0.0 } else { 0.75 + 0.36 * count as f64 }
    }

    /// A loop points away from the ring. Any other arrow bends to its left, clear of the one that comes back.
    fn curve_of(self, [from, to]: [usize; 2]) -> Curve {
        let [start, end] = [from, to].map(|state| self.centre_of(state));
        if from == to {
            let outward = if self.centre_of(from).y < -0.01 { -PI / 2.0 } else { PI / 2.0 };
            let [first, second] = [0.5, -0.5].map(|turn| heading(outward + turn));
            return Curve([
                start + first * RADIUS,
                start + first * 1.15,
                start + second * 1.15,
                start + second * RADIUS,
            ]);
        }
        let along = (end - start).unit();
        let [leaving, arriving] = [along + along.left() * 0.4, along.left() * 0.4 - along].map(Point::unit);
        let (start, end) = (start + leaving * RADIUS, end + arriving * RADIUS);
        let reach = (end - start).length() / 3.0;
        Curve([start, start + (leaving + along) * 0.5 * reach, end + (arriving - along) * 0.5 * reach, end])
    }

    /// The columns of an arrow, two to a line. They lie on the arrow itself, where no others are.
    fn label_arrow(arrow: &Arrow, curve: Curve, taken: &[Rect]) -> (Rect, Vec<Label>) {
        let lines = Vec::from_iter(arrow.letters.chunks(2).map(|pair| pair.join(" ")));
        let height = 1.1 * TEXT_SIZE * (lines.len() - 1) as f64;
        let at = |along: f64| {
            let mut middle = curve.at(along);
            if arrow.ends[0] == arrow.ends[1] {
                middle.y += (middle.y - curve.at(0.0).y).signum() * (0.75 * TEXT_SIZE + height / 2.0);
            }
            let line = |(text, index): (&String, u8)| Label {
                at: middle + Point::UP * (height / 2.0 - 1.1 * TEXT_SIZE * f64::from(index)),
                text: text.clone(),
                size: TEXT_SIZE,
                ink: Ink::Text,
            };
            let labels = Vec::from_iter(lines.iter().zip(0..).map(line));
            (labels[0].bounds().holding(labels.iter().map(Label::bounds)).padded(0.03, 0.0), labels)
        };
        let overlap = |own: Rect| -> f64 {
            let shared = |other: &Rect| {
                let width = own.max.x.min(other.max.x) - own.min.x.max(other.min.x);
                width.max(0.0) * (own.max.y.min(other.max.y) - own.min.y.max(other.min.y)).max(0.0)
            };
            taken.iter().map(shared).sum()
        };
        let places: &[f64] = if arrow.ends[0] == arrow.ends[1] { &[0.5] } else { &[0.38, 0.5, 0.28, 0.62, 0.2, 0.72] };
        at(places.iter().copied().min_by(|&a, &b| overlap(at(a).0).total_cmp(&overlap(at(b).0))).unwrap_or(0.5))
    }

    /// `walked` holds the states that have been gone through, of which the last is lit. It is `None` if the automaton
    /// is too large to draw.
    pub fn picture(self, walked: &[usize]) -> Option<Picture> {
        let arrows = self.arrows();
        let is_crowded =
            arrows.len() > MAX_ARROWS || arrows.iter().any(|own| own.letters.len() > MAX_LETTERS_ON_AN_ARROW);
        if self.next.len() > MAX_STATES || is_crowded {
            return None;
        }
        let description = format!("An automaton with {} states. {}", self.next.len(), self.key());
        let mut picture = Picture { description, ..Picture::default() };
        let entry = self.centre_of(0) - Point::new(RADIUS, 0.0);
        picture.shapes.extend(arrow_shapes(Curve::arc(entry - Point::new(0.5, 0.0), entry, 0.0), Ink::Text, 0.025));
        let mut taken = Vec::new();
        let mut gaps = Vec::new();
        for arrow in &arrows {
            let (curve, is_lit) = (self.curve_of(arrow.ends), walked.ends_with(&arrow.ends));
            picture.shapes.extend(if is_lit {
                arrow_shapes(curve, Ink::Right, 0.06)
            } else {
                arrow_shapes(curve, Ink::Neutral, 0.025)
            });
            let (room, labels) = Self::label_arrow(arrow, curve, &taken);
            gaps.push(Path::rounded(room, 0.08).fill(if is_lit { Ink::Highlight } else { Ink::Paper }));
            taken.push(room);
            picture.labels.extend(labels);
        }
        picture.shapes.extend(gaps);
        for (state, &accepts) in self.accepting.iter().enumerate() {
            let at = self.centre_of(state);
            let ring = |radius| Path::circle(at, radius);
            picture.shapes.push(ring(RADIUS).fill(if walked.last() == Some(&state) {
                Ink::Highlight
            } else {
                Ink::Paper
            }));
            picture.shapes.push(ring(RADIUS).stroke(Ink::Text, 0.025));
            picture.shapes.extend(accepts.then(|| ring(RADIUS - 0.07).stroke(Ink::Text, 0.025)));
            picture.labels.push(Label { at, text: Self::name_of(state), size: 0.34, ink: Ink::Text });
        }
        Some(picture.cropped(0.15))
    }
}
