//! A thermograph, with the tax rising up the page and, as in the books, larger values to the left.
//!
//! Every label is an exact fraction. Only the places where things are drawn are rounded.

use crate::{Ink, Label, Look, Path, Picture, Point, Rect, Shape};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_values::{Corner, Dyadic, Player, Thermograph};

/// The length that the longer side of the graph is drawn at.
const SIZE: f64 = 5.0;
const TEXT_SIZE: f64 = 0.3;
/// A longer fraction is shown by its two ends.
const MAX_WRITTEN: usize = 14;

fn written(number: &Dyadic) -> String {
    number.to_string().replace('-', "−")
}

/// Both axes have one scale, so that a wall leans at 45 degrees.
struct Frame {
    /// The value at the left end of the axis.
    largest: Dyadic,
    /// What [`SIZE`] stands for.
    span: Dyadic,
    width: f64,
    height: f64,
}

impl Frame {
    fn new(graphs: &[&Thermograph], highest_tax: Dyadic) -> Self {
        let corners = || graphs.iter().flat_map(|graph| &graph.walls).flat_map(|wall| &wall.0);
        let [largest, least] = [corners().map(|corner| &corner.stop).max(), corners().map(|corner| &corner.stop).min()]
            .map(|stop| stop.cloned().unwrap_or_default());
        let top = corners().map(|corner| corner.tax.clone()).fold(highest_tax, Dyadic::max);
        let (spread, span) = (&largest - &least, (&largest - &least).max(top.clone()));
        Self { width: SIZE * spread.share_of(&span), height: SIZE * top.share_of(&span) + 0.5, largest, span }
    }

    fn place(&self, Corner { tax, stop }: &Corner) -> Point {
        Point::new((&self.largest - stop).share_of(&self.span), tax.share_of(&self.span)) * SIZE
    }

    /// Each wall is in the colour of the player who starts, and they go on together as the mast.
    fn walls(&self, graph: &Thermograph, stroke: impl Fn(Path, Ink) -> Shape) -> Vec<Shape> {
        let foot = self.place(&mast_foot(graph));
        let wall = |first: Player| {
            let corners = graph.walls[first as usize].0.iter().map(|corner| self.place(corner));
            stroke(Path::line(corners.chain([foot])), Ink::of(Some(first)))
        };
        let mast = stroke(Path::line([foot, Point::new(foot.x, self.height)]), Ink::Text);
        Player::BOTH.into_iter().filter(|_| graph.temperature > Dyadic::ZERO).map(wall).chain([mast]).collect()
    }
}

fn mast_foot(graph: &Thermograph) -> Corner {
    Corner { tax: graph.temperature.clone().max(Dyadic::ZERO), stop: graph.mean.clone() }
}

/// Numbers along the two axes. One that would overlap an earlier one is left out.
fn add_ticks(picture: &mut Picture, frame: &Frame, corners: &[Corner], left: f64) {
    for corner in corners {
        let at = frame.place(corner);
        let stop = Label::abridged(Point::new(at.x, -0.36), &written(&corner.stop), MAX_WRITTEN, TEXT_SIZE, Ink::Text);
        let mut tax = Label::abridged(Point::new(0.0, at.y), &written(&corner.tax), MAX_WRITTEN, TEXT_SIZE, Ink::Text);
        tax.at.x = left - 0.2 - tax.bounds().max.x;
        let ticks =
            [[Point::new(at.x, 0.0), Point::new(at.x, -0.1)], [Point::new(left, at.y), Point::new(left - 0.1, at.y)]];
        for (label, tick) in [stop, tax].into_iter().zip(ticks) {
            if !picture.labels.iter().any(|other| other.bounds().padded(0.08, 0.0).overlaps(label.bounds())) {
                picture.shapes.push(Path::line(tick).stroke(Ink::Neutral, 0.02));
                picture.labels.push(label);
            }
        }
    }
}

/// `behind` are drawn faintly, and `tax` is a level to mark on both walls.
pub fn picture(graph: &Thermograph, behind: &[Thermograph], tax: Option<&Dyadic>, look: Look) -> Picture {
    let all: Vec<_> = [graph].into_iter().chain(behind).collect();
    let frame = Frame::new(&all, graph.taxes().pop().unwrap_or_default());
    let margin = ((SIZE - frame.width) / 2.0).max(0.0) + 0.5;
    let (left, right, foot) = (-margin, frame.width + margin, frame.place(&mast_foot(graph)));
    let mut picture = Picture { description: describe(graph, look), ..Picture::default() };
    let axes = Path::line([Point::new(left, frame.height), Point::new(left, 0.0), Point::new(right, 0.0)]);
    let guides = Path::line([Point::new(left, foot.y), foot, Point::new(foot.x, 0.0)]);
    picture.shapes.extend([axes.stroke(Ink::Neutral, 0.02), guides.dashed(Ink::Neutral, 0.012)]);
    picture
        .shapes
        .extend(behind.iter().flat_map(|option| frame.walls(option, |path, _| path.stroke(Ink::Ground, 0.022))));
    picture.shapes.extend(frame.walls(graph, |path, ink| path.stroke(ink, 0.065)));
    if let Some(tax) = tax {
        let ends = graph.walls.each_ref().map(|wall| frame.place(&Corner { tax: tax.clone(), stop: wall.at(tax) }));
        picture.shapes.push(Path::line([left, right].map(|x| Point::new(x, ends[0].y))).stroke(Ink::Text, 0.014));
        picture.shapes.extend(ends.map(|end| Path::circle(end, 0.09).fill(Ink::Text)));
    }
    let walls = || all.iter().flat_map(|graph| &graph.walls).map(|wall| &wall.0);
    let (feet, bends) = (walls().take(2).filter_map(|wall| wall.first()), walls().flatten());
    add_ticks(
        &mut picture,
        &frame,
        &Vec::from_iter([&mast_foot(graph)].into_iter().chain(feet).chain(bends).cloned()),
        left,
    );
    let titles =
        [(Point::new(left, frame.height + 0.25), "tax"), (Point::new((left + right) / 2.0, -0.85), "← larger values")];
    picture.labels.extend(titles.map(|(at, text)| Label {
        at,
        text: text.into(),
        size: 0.9 * TEXT_SIZE,
        ink: Ink::Neutral,
    }));
    let corners = picture.labels.iter().flat_map(|label| [label.bounds().min, label.bounds().max]);
    Picture { bounds: Rect::around(corners.chain([Point::new(right, 0.0)])).padded(0.15, 0.1), ..picture }
}

fn describe(graph: &Thermograph, look: Look) -> String {
    let [left, right] = graph.walls.each_ref().map(|wall| written(&wall.at(&Dyadic::ZERO)));
    let (Corner { tax, stop }, [first, second]) = (mast_foot(graph), look.names());
    format!(
        "A thermograph. With no tax, play stops at {left} if {first} starts, and at {right} if {second} does. From a tax \
         of {} upward, it stops at {} whoever starts.",
        written(&tax),
        written(&stop)
    )
}
