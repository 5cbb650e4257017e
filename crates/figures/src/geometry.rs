//! Points, boxes and curves. One unit is about one edge long, and y grows upward.

use core::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const UP: Self = Self::new(0.0, 1.0);

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The unit vector that leans `angle` radians clockwise from straight up.
    pub fn leaning(angle: f64) -> Self {
        Self::new(libm::sin(angle), libm::cos(angle))
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        libm::sqrt(self.dot(self))
    }

    /// The same direction at length 1; up, for the zero vector.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > 1e-9 { self * (1.0 / length) } else { Self::UP }
    }

    /// A quarter turn anticlockwise.
    pub fn left(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub fn toward(self, other: Self, fraction: f64) -> Self {
        self + (other - self) * fraction
    }

    pub fn mean(points: impl IntoIterator<Item = Self>) -> Self {
        let (sum, count) =
            points.into_iter().fold((Self::default(), 0.0), |(sum, count), point| (sum + point, count + 1.0));
        sum * (1.0 / f64::max(count, 1.0))
    }

    /// The distance to the broken line through `line`.
    pub fn distance_to(self, line: &[Self]) -> f64 {
        let to_segment = |ends: &[Self]| {
            let along = ends[1] - ends[0];
            let fraction = (self - ends[0]).dot(along) / along.dot(along).max(1e-12);
            (self - ends[0].toward(ends[1], fraction.clamp(0.0, 1.0))).length()
        };
        line.windows(2).map(to_segment).fold(f64::INFINITY, f64::min)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    /// The least box that holds the points; the origin, if there are none.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let boxes = points.into_iter().map(|point| Self { min: point, max: point });
        let join = |a: Self, b: Self| Self {
            min: Point::new(a.min.x.min(b.min.x), a.min.y.min(b.min.y)),
            max: Point::new(a.max.x.max(b.max.x), a.max.y.max(b.max.y)),
        };
        boxes.reduce(join).unwrap_or_default()
    }

    /// The least box that holds this one and the others.
    pub fn holding(self, others: impl IntoIterator<Item = Self>) -> Self {
        Self::around(others.into_iter().chain([self]).flat_map(|Self { min, max }| [min, max]))
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x && self.min.y < other.max.y && other.min.y < self.max.y
    }

    pub fn padded(self, x: f64, y: f64) -> Self {
        Self { min: self.min - Point::new(x, y), max: self.max + Point::new(x, y) }
    }
}

/// A cubic Bézier curve.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Curve(pub [Point; 4]);

impl Curve {
    /// A near-circular arc whose middle lies `bend` to the left of the straight way.
    pub fn arc(from: Point, to: Point, bend: f64) -> Self {
        let chord = to - from;
        let lift = chord.unit().left() * (bend * 4.0 / 3.0);
        let inset = ((1.0 - 4.0 * bend * bend / chord.dot(chord).max(1e-9)) / 3.0).max(-0.4);
        Self([from, from + chord * inset + lift, to - chord * inset + lift, to])
    }

    /// A loop from `base` that reaches `tip`.
    pub fn petal(base: Point, tip: Point, width: f64) -> Self {
        let (top, side) = (base.toward(tip, 4.0 / 3.0), (tip - base).unit().left() * (width * 1.73));
        Self([base, top + side, top - side, base])
    }

    pub fn at(&self, t: f64) -> Point {
        let ([a, b, c, d], s) = (self.0, 1.0 - t);
        a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
    }

    pub fn heading(&self, t: f64) -> Point {
        (self.at(t + 0.01) - self.at(t - 0.01)).unit()
    }

    /// Evenly spaced points along the curve. The fifth is its middle.
    pub fn samples(&self) -> [Point; 9] {
        core::array::from_fn(|i| self.at(i as f64 / 8.0))
    }
}
