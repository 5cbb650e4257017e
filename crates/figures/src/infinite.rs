//! Infinite stalks, with edges that shrink toward each limit.

use crate::hackenbush::marks;
use crate::layout::trace_along_target;
use crate::{Curve, Ink, Label, Layout, Look, Paint, Path, Piece, Point, Rect, Shape, Target, Trace};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use coppice_hackenbush::Colour;
use coppice_hackenbush::infinite::{Cut, Forest, cut_name, ordinal_name};
use coppice_solver::Game;
use coppice_surreal::{Item, Ordinal, Stretch};
use coppice_values::{Fault, Player};

const EDGE: f64 = 0.9;
/// Each part of an infinite run is drawn this many times as long as the one before.
const RATIO: f64 = 0.78;
/// The shortest edge that is drawn, and then the shortest that can be clicked.
const SHORTEST_DRAWN: f64 = 0.045;
const SHORTEST_OFFERED: f64 = 0.16;
const STALK_GAP: f64 = 1.7;

/// One drawn edge, or a mark that stands for edges too many or too small to draw.
#[derive(Clone, Debug)]
struct DrawnPart {
    stalk: usize,
    start: Ordinal,
    piece: Piece,
    /// For an edge that is large enough to point at.
    edge: Option<(Player, Curve)>,
}

/// The edges and labels of an infinite Hackenbush position.
#[derive(Clone, Debug)]
pub struct InfiniteLayout {
    drawn: Vec<DrawnPart>,
    labels: Vec<Label>,
    bounds: Rect,
    look: Look,
}

fn height(stretch: &Stretch) -> f64 {
    match stretch.part(1) {
        None => EDGE,
        Some(second) if second.as_edge().is_some() => 3.8,
        Some(_) => 6.5,
    }
}

impl InfiniteLayout {
    fn add(&mut self, stalk: usize, start: &Ordinal, shapes: Vec<Shape>, centre: Point, edge: Option<(Player, Curve)>) {
        self.drawn.push(DrawnPart { stalk, start: start.clone(), piece: Piece { shapes, centre }, edge });
    }

    fn draw(&mut self, stalk: usize, stretch: &Stretch, from: Point, to: Point) {
        let length = (to - from).length();
        if let Some(owner) = stretch.as_edge() {
            let (scale, side) = ((length / EDGE).min(1.0), self.drawn.len());
            let curve = Curve::arc(from, to, [0.04, -0.04][side % 2] * scale);
            let whole = marks::stem(
                &Curve(curve.0.map(|point| point * (1.0 / scale))),
                owner.of([Colour::Left, Colour::Right]),
                4,
                side,
            );
            let shapes = whole.iter().map(|shape| shape.moved(&|point| point * scale, scale.max(0.3))).collect();
            return self.add(
                stalk,
                &stretch.start,
                shapes,
                curve.at(0.5),
                (length >= SHORTEST_OFFERED).then_some((owner, curve)),
            );
        }
        let ink = if let Item::Run(owner, _) = stretch.item { Ink::of(Some(owner)) } else { Ink::Neutral };
        if let Some(count) = stretch.count().filter(|_| length > 1.0) {
            // A long finite run shows its two ends.
            let at = |slot: u64| from.toward(to, slot as f64 / 6.0);
            for (slot, part) in [(0, 0), (1, 1), (4, count - 2), (5, count - 1)]
                .into_iter()
                .filter_map(|(slot, n)| Some((slot, stretch.part(n)?)))
            {
                self.draw(stalk, &part, at(slot), at(slot + 1));
            }
            let gap =
                Shape { paint: Paint::Stroke { width: 0.04, dashed: true }, ..Path::line([at(2), at(4)]).fill(ink) };
            if let Some(part) = stretch.part(2) {
                self.add(stalk, &part.start, vec![gap], at(3), None);
            }
            return;
        }
        let (mut left, mut rest) = (1.0, stretch.start.clone());
        for part in (0..).map_while(|n| stretch.part(n)).take_while(|_| stretch.count().is_none()) {
            rest = part.start.clone();
            if left * (1.0 - RATIO) * length < SHORTEST_DRAWN {
                break;
            }
            self.draw(stalk, &part, to.toward(from, left), to.toward(from, left * RATIO));
            left *= RATIO;
        }
        let limit = Path::circle(to, (0.03 * length).min(0.09));
        let shapes = vec![
            Path::line([to.toward(from, left), to]).stroke(ink, 0.02),
            limit.clone().fill(Ink::Paper),
            limit.stroke(Ink::Text, (0.012 * length).min(0.03)),
        ];
        self.add(stalk, &rest, shapes, to, None);
    }
}

impl Layout for InfiniteLayout {
    type Game = Forest;

    fn new(start: &Forest, look: Look) -> Result<Self, Fault> {
        start.check_playable()?;
        let stalks = start.stalks();
        // Tips are evenly spaced, and a fork stands under the middle of its own.
        let (mut spans, mut next) = (vec![None::<[f64; 2]>; stalks.len()], 0.0);
        for (i, stalk) in stalks.iter().enumerate().rev().filter(|(_, stalk)| !stalk.signs.items().is_empty()) {
            let span = *spans[i].get_or_insert_with(|| {
                next -= STALK_GAP;
                [next; 2]
            });
            if let Some(parent) = stalk.parent {
                spans[parent] = Some([span[0], spans[parent].unwrap_or(span)[1]]);
            }
        }
        let mut layout = Self { drawn: Vec::new(), labels: Vec::new(), bounds: Rect::default(), look };
        let mut tops = vec![Point::default(); stalks.len()];
        for (i, stalk) in stalks.iter().enumerate() {
            let Some([left, right]) = spans[i] else { continue };
            let x = (left + right - next + STALK_GAP) / 2.0;
            let foot = stalk.parent.map_or(Point::new(if look.root { 0.0 } else { x }, 0.0), |parent| tops[parent]);
            let total: f64 = stalk.signs.stretches().map(|stretch| height(&stretch)).sum();
            tops[i] = Point::new(x, foot.y + total);
            let mut risen = 0.0;
            for stretch in stalk.signs.stretches() {
                let [from, to] = [risen, risen + height(&stretch)].map(|rise| foot.toward(tops[i], rise / total));
                layout.draw(i, &stretch, from, to);
                risen += height(&stretch);
                if stretch.as_edge().is_none() {
                    let text = ordinal_name(&stretch.start.then(&stretch.item.length()));
                    let size = (total / 22.0).clamp(0.32, 0.55).min(2.6 / text.chars().count() as f64);
                    let beside = |text: &str, size: f64, rise: f64| Label {
                        at: to + Point::new(0.2 + 0.28 * size * text.chars().count() as f64, rise),
                        text: text.into(),
                        size,
                        ink: Ink::Text,
                    };
                    // By itself the number would read as the stalk's value.
                    layout.labels.extend([
                        beside("height", 0.85 * size.max(0.45), 1.05 * size.max(0.45)),
                        beside(&text, size, 0.0),
                    ]);
                }
            }
        }
        let drawn = Rect::around(
            tops.into_iter()
                .chain(layout.drawn.iter().map(|drawn| drawn.piece.centre))
                .chain([Point::default(), Point::UP]),
        );
        layout.bounds =
            drawn.padded(1.6, 0.4).holding(layout.labels.iter().map(|label| label.bounds().padded(0.2, 0.2)));
        Ok(layout)
    }

    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn backdrop(&self) -> Vec<Shape> {
        if self.look.root { marks::root(Point::default()) } else { marks::ground(self.bounds) }
    }

    fn labels(&self) -> Vec<Label> {
        self.labels.clone()
    }

    fn pieces(&self) -> Vec<Piece> {
        self.drawn.iter().map(|drawn| drawn.piece.clone()).collect()
    }

    fn present(&self, now: &Forest) -> Vec<bool> {
        let lengths: Vec<_> = now.stalks().iter().map(|stalk| stalk.signs.length()).collect();
        self.drawn.iter().map(|drawn| lengths.get(drawn.stalk).is_some_and(|length| drawn.start < *length)).collect()
    }

    fn targets(&self, now: &Forest) -> Vec<Target<Cut>> {
        let target = |(drawn, present): (&DrawnPart, bool)| {
            let ((owner, curve), chosen) = (drawn.edge.filter(|_| present)?, Cut::new(drawn.stalk, &drawn.start)?);
            let spoken = format!("{} {}", owner.of(self.look.names()), cut_name(chosen));
            Some(Target {
                chosen,
                spine: curve.samples().into(),
                area: marks::reach(&curve),
                anchor: curve.at(0.5),
                spoken,
            })
        };
        self.drawn.iter().zip(self.present(now)).filter_map(target).collect()
    }

    fn describe(&self, now: &Forest) -> String {
        let lengths = now.stalks().iter().map(|stalk| stalk.signs.length()).filter(|length| !length.is_zero());
        format!(
            "Infinite Hackenbush. Stalks standing, by length: {}.",
            lengths.map(|length| ordinal_name(&length)).collect::<Vec<_>>().join(", ")
        )
    }

    /// A cut in a long run is laid out afresh, so it is marked just above what is left of its stalk.
    fn trace(&self, before: Option<&Forest>, cut: Cut) -> Trace {
        if let Some(before) = before {
            return trace_along_target(self, before, cut);
        }
        let stalk = cut.place().map_or(0, |(stalk, _)| stalk);
        let top_of = |part: &DrawnPart| part.edge.map_or(part.piece.centre, |(_, curve)| curve.at(1.0));
        let top = self.drawn.iter().rfind(|part| part.stalk == stalk).map(top_of);
        let margin = if stalk == 0 { self.bounds.min.x + 0.6 } else { self.bounds.max.x - 0.6 };
        Trace { outline: Path::default(), cut: Some(top.unwrap_or(Point::new(margin, 0.0)) + Point::UP * 0.22) }
    }
}

impl InfiniteLayout {
    /// The index of the position to lay out. A cut inside a run changes how that run is drawn, so this is the
    /// last position whose runs differ from those of the one before.
    pub fn drawn_from(trail: &[Forest]) -> usize {
        let runs = |forest: &Forest| {
            let runs = |signs: &coppice_surreal::Signs| {
                signs.stretches().filter(|stretch| stretch.as_edge().is_none()).collect::<Vec<_>>()
            };
            forest.stalks().iter().map(|stalk| runs(&stalk.signs)).collect::<Vec<_>>()
        };
        trail.windows(2).rposition(|step| runs(&step[0]) != runs(&step[1])).map_or(0, |step| step + 1)
    }
}
