//! The few kinds of mark that every picture is made of.

use crate::{Curve, Ink, Point, Rect};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
}

/// An outline. `Display` writes it as SVG path data.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub(crate) Vec<Segment>);

impl Path {
    pub fn line(points: impl IntoIterator<Item = Point>) -> Self {
        let segment = |(i, point)| if i == 0 { Segment::Move(point) } else { Segment::Line(point) };
        Self(points.into_iter().enumerate().map(segment).collect())
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        Self::line(points).closed()
    }

    pub fn rectangle(Rect { min, max }: Rect) -> Self {
        Self::polygon([min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)])
    }

    pub fn rounded(Rect { min, max }: Rect, radius: f64) -> Self {
        let corners = [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)];
        let mut segments = Vec::new();
        for (index, &corner) in corners.iter().enumerate() {
            let [from, to] = [3, 1].map(|turn| corner + (corners[(index + turn) % 4] - corner).unit() * radius);
            segments.push(if index == 0 { Segment::Move(from) } else { Segment::Line(from) });
            segments.push(Segment::Curve([from.toward(corner, 0.55), to.toward(corner, 0.55), to]));
        }
        Self(segments).closed()
    }

    /// Curves that follow on from each other.
    pub fn curves(curves: &[Curve]) -> Self {
        let start = curves.first().map(|curve| Segment::Move(curve.0[0]));
        Self(start.into_iter().chain(curves.iter().map(|&Curve([_, b, c, d])| Segment::Curve([b, c, d]))).collect())
    }

    pub fn circle(centre: Point, radius: f64) -> Self {
        let [a, b] = [-radius, radius].map(|x| centre + Point::new(x, 0.0));
        Self::curves(&[Curve::arc(a, b, radius), Curve::arc(b, a, radius)]).closed()
    }

    pub fn closed(mut self) -> Self {
        self.0.push(Segment::Close);
        self
    }

    /// Both outlines as one.
    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn fill(self, ink: Ink) -> Shape {
        Shape { path: self, ink, paint: Paint::Fill }
    }

    pub fn stroke(self, ink: Ink, width: f64) -> Shape {
        Shape { path: self, ink, paint: Paint::Stroke { width, dashed: false } }
    }

    pub fn dashed(self, ink: Ink, width: f64) -> Shape {
        Shape { path: self, ink, paint: Paint::Stroke { width, dashed: true } }
    }
}

impl Point {
    /// SVG units to one of ours. Whole SVG units are fine enough, and keep a file short.
    pub const SVG_SCALE: f64 = 200.0;

    pub fn svg_length(length: f64) -> i32 {
        libm::round(length * Self::SVG_SCALE) as i32
    }

    pub fn to_svg(self) -> [i32; 2] {
        [self.x, -self.y].map(Self::svg_length)
    }
}

impl Rect {
    /// The box as an SVG `viewBox`.
    pub fn view_box(self) -> String {
        let [x, y] = Point::new(self.min.x, self.max.y).to_svg();
        format!("{x} {y} {} {}", Point::svg_length(self.size().x), Point::svg_length(self.size().y))
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for segment in &self.0 {
            let (command, points) = match segment {
                Segment::Move(point) => ("M", core::slice::from_ref(point)),
                Segment::Line(point) => ("L", core::slice::from_ref(point)),
                Segment::Curve(points) => ("C", &points[..]),
                Segment::Close => ("Z", &[][..]),
            };
            f.write_str(command)?;
            for (i, [x, y]) in points.iter().map(|point| point.to_svg()).enumerate() {
                write!(f, "{}{x} {y}", if i == 0 { "" } else { " " })?;
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Fill,
    /// With round ends and joins.
    Stroke {
        width: f64,
        dashed: bool,
    },
}

impl Paint {
    /// The lengths of a dash and of a gap.
    pub const DASHES: [f64; 2] = [0.085, 0.125];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub path: Path,
    pub ink: Ink,
    pub paint: Paint,
}

impl Shape {
    /// Points that the shape passes through, enough of them to tell how far it reaches.
    pub(crate) fn points(&self) -> Vec<Point> {
        let mut points: Vec<Point> = Vec::new();
        for segment in &self.path.0 {
            match *segment {
                Segment::Move(to) | Segment::Line(to) => points.push(to),
                Segment::Curve([b, c, d]) => {
                    points.extend(Curve([points.last().copied().unwrap_or(b), b, c, d]).samples())
                }
                Segment::Close => {}
            }
        }
        points
    }

    /// The shape under a map that enlarges by `scale`.
    pub(crate) fn moved(&self, place: &dyn Fn(Point) -> Point, scale: f64) -> Self {
        let segment = |segment: &Segment| match *segment {
            Segment::Move(to) => Segment::Move(place(to)),
            Segment::Line(to) => Segment::Line(place(to)),
            Segment::Curve(points) => Segment::Curve(points.map(place)),
            Segment::Close => Segment::Close,
        };
        let paint = match self.paint {
            Paint::Fill => Paint::Fill,
            Paint::Stroke { width, dashed } => Paint::Stroke { width: width * scale, dashed },
        };
        Self { path: Path(self.path.0.iter().map(segment).collect()), ink: self.ink, paint }
    }
}
