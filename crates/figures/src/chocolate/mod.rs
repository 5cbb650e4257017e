//! A chocolate bar, drawn as pieces with bevelled sides. Only the grooves that are moves are drawn.

mod grid;

use crate::layout::trace_along_target;
use crate::{Ink, Label, Layout, Look, Path, Picture, Piece, Point, Rect, Shape, Target, Trace};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use coppice_games::chocolate::{Break, Chocolate};
use coppice_values::Fault;
use grid::{Cell, Grid};

/// The pieces and grooves of a chocolate bar.
#[derive(Clone, Debug)]
pub struct ChocolateLayout {
    grid: Grid,
    cells: Vec<Cell>,
}

impl ChocolateLayout {
    /// The most grooves in a bar that is drawn. A larger bar is played by its counts.
    pub const MAX_GROOVES: u64 = 64;

    pub fn can_draw(bar: &Chocolate) -> bool {
        bar.counts().iter().sum::<u64>() <= Self::MAX_GROOVES
    }

    /// The way from the bitter piece across the grooves of a direction.
    pub fn outward(bar: &Chocolate, direction: usize) -> Point {
        Grid::of(bar).outward(direction)
    }

    /// For each direction, the middle of the bar's far side, and the step that adds one groove.
    pub fn sides(&self, bar: &Chocolate) -> Vec<[Point; 2]> {
        let side = |direction| {
            let outward = self.grid.outward(direction);
            let corners = || self.cells.iter().flat_map(|cell| cell.corners.iter().copied());
            let far = corners().map(|corner| corner.dot(outward)).fold(0.0, f64::max);
            let Rect { min, max } = Rect::around(corners().filter(|corner| corner.dot(outward) > far - 1e-6));
            [min.toward(max, 0.5), outward * (self.grid.groove(direction, 1) - self.grid.groove(direction, 0))]
        };
        (0..bar.counts().len()).map(side).collect()
    }

    fn groove(&self, now: &Chocolate, direction: usize, index: u64) -> Target<Break> {
        // A groove runs as far as there is chocolate on both sides of it.
        let (outward, offset) = (self.grid.outward(direction), self.grid.groove(direction, index));
        // It is followed downward or, if it is level, to the right.
        let along = outward.left() * outward.left().dot(Point::new(0.1, -1.0)).signum();
        let [inner, outer] = [index, index + 1].map(|band| {
            let cells = self.cells.iter().filter(|cell| cell.bands[direction] == band && cell.is_in(now));
            let corners =
                cells.flat_map(|cell| &cell.corners).filter(|corner| (corner.dot(outward) - offset).abs() < 1e-6);
            Rect::around(corners.map(|corner| Point::new(corner.dot(along), 0.0)))
        });
        let [from, to] =
            [inner.min.x.max(outer.min.x), inner.max.x.min(outer.max.x)].map(|t| outward * offset + along * t);
        // The band runs half a piece past one end, which moves its middle off every crossing.
        let (tab, side) = (to + along * 0.5, outward * 0.13);
        let letter = now.bar().letter(direction);
        Target {
            chosen: now.break_at(direction, index),
            spine: vec![from, to],
            area: Path::polygon([from - side, from + side, tab + side, tab - side]),
            anchor: to + along * 0.45,
            spoken: format!("Break so that {letter} goes from {} to {index}", now.counts()[direction]),
        }
    }
}

/// A convex outline with every side moved inward.
fn inset(corners: &[Point], by: f64) -> Vec<Point> {
    let corner = |i: usize| {
        let [before, here, after] = [corners.len() - 1, 0, 1].map(|step| corners[(i + step) % corners.len()]);
        let (a, b) = ((here - before).unit().left(), (after - here).unit().left());
        here + (a + b) * (by / (1.0 + a.dot(b)))
    };
    (0..corners.len()).map(corner).collect()
}

fn piece(cell: &Cell) -> Piece {
    let (rim, top) = (inset(&cell.corners, 0.022), inset(&cell.corners, 0.105));
    let centre = Point::mean(cell.corners.iter().copied());
    let mut shapes = vec![
        Path::polygon(cell.corners.iter().copied()).stroke(Ink::Groove, 0.03),
        Path::polygon(cell.corners.iter().copied()).fill(Ink::Groove),
    ];
    if cell.bands == [0; 6] {
        let reach = if cell.corners.len() == 3 { 0.085 } else { 0.17 };
        let stroke = |x: f64| Path::line([-1.0, 1.0].map(|way| centre + Point::new(x, reach) * way));
        shapes.extend([
            Path::polygon(rim).fill(Ink::Bitter),
            stroke(reach).and(stroke(-reach)).stroke(Ink::Cream, 0.055),
        ]);
        return Piece { shapes, centre };
    }
    // The light comes from the upper left.
    let sides = (0..rim.len()).map(|i| (i, (i + 1) % rim.len()));
    let lit = sides.filter(|&(i, j)| (rim[j] - rim[i]).left().dot(Point::new(0.8, -1.0)) > 0.0);
    let highlight = lit.fold(Path::default(), |path, (i, j)| path.and(Path::polygon([rim[i], rim[j], top[j], top[i]])));
    shapes.extend([
        Path::polygon(rim).fill(Ink::Shade),
        highlight.fill(Ink::Shine),
        Path::polygon(top).fill(Ink::Chocolate),
    ]);
    Piece { shapes, centre }
}

/// One square piece.
pub(crate) fn square(centre: Point, is_bitter: bool) -> Piece {
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(x, y)| centre + Point::new(x, y));
    piece(&Cell { corners: corners.into(), bands: [u64::from(!is_bitter); 6] })
}

/// Turns the picture of a bar into an outline, whose pieces can be counted and marked with a pencil.
/// A white mark on a groove becomes a black one.
pub fn make_pale(picture: &mut Picture) {
    for shape in &mut picture.shapes {
        shape.ink = match shape.ink {
            Ink::Chocolate | Ink::Shine => Ink::Paper,
            Ink::Shade => Ink::Cream,
            Ink::Groove => Ink::Ground,
            Ink::Paper => Ink::Text,
            other => other,
        };
    }
}

fn counts(bar: &Chocolate) -> impl Iterator<Item = String> {
    bar.bar().letters().chars().zip(bar.counts()).map(|(letter, count)| format!("{letter} = {count}"))
}

impl Layout for ChocolateLayout {
    type Game = Chocolate;

    fn new(start: &Chocolate, _: Look) -> Result<Self, Fault> {
        if !Self::can_draw(start) {
            return Err(Fault::too_many("grooves to draw", Self::MAX_GROOVES as usize));
        }
        let grid = Grid::of(start);
        Ok(Self { cells: grid.cells(start), grid })
    }

    fn bounds(&self) -> Rect {
        Rect::around(self.cells.iter().flat_map(|cell| cell.corners.iter().copied())).padded(0.62, 0.62)
    }

    fn backdrop(&self) -> Vec<Shape> {
        Vec::new()
    }

    fn pieces(&self) -> Vec<Piece> {
        self.cells.iter().map(piece).collect()
    }

    fn present(&self, now: &Chocolate) -> Vec<bool> {
        self.cells.iter().map(|cell| cell.is_in(now)).collect()
    }

    fn targets(&self, now: &Chocolate) -> Vec<Target<Break>> {
        let grooves =
            |(direction, &count): (usize, &u64)| (0..count).map(move |index| self.groove(now, direction, index));
        now.counts().iter().enumerate().flat_map(grooves).collect()
    }

    fn describe(&self, now: &Chocolate) -> String {
        format!("A chocolate bar with one bitter piece. Grooves: {}.", counts(now).collect::<Vec<_>>().join(", "))
    }

    /// A large bar is shown closer once most of it has been eaten.
    fn view(&self, now: &Chocolate) -> Rect {
        let left = self.cells.iter().filter(|cell| cell.is_in(now)).flat_map(|cell| cell.corners.iter().copied());
        let (whole, left) = (self.bounds(), Rect::around(left).padded(1.0, 1.0));
        let is_large = whole.size().x.max(whole.size().y) > 9.0;
        let is_mostly_eaten = left.size().x < 0.75 * whole.size().x || left.size().y < 0.75 * whole.size().y;
        if is_large && is_mostly_eaten { left } else { whole }
    }

    fn trace(&self, before: Option<&Chocolate>, chosen: Break) -> Trace {
        Trace { cut: None, ..before.map(|before| trace_along_target(self, before, chosen)).unwrap_or_default() }
    }
}

/// The last position of the trail.
pub(crate) fn picture(trail: &[Chocolate], look: Look) -> Result<Picture, Fault> {
    if let Some(first) = trail.iter().position(ChocolateLayout::can_draw) {
        return Picture::of::<ChocolateLayout>(&trail[first..], look);
    }
    // Too large to draw: a wrapper, with the counts printed on it.
    let Some(now) = trail.last() else { return Ok(Picture::default()) };
    let shape = now.to_string().split_once(' ').map_or("triangle".into(), |(shape, _)| shape.to_string());
    let lines = [shape].into_iter().chain(counts(now)).enumerate();
    let labels: Vec<_> = lines
        .map(|(i, text)| Label { at: Point::new(0.0, -0.55 * i as f64), text, size: 0.36, ink: Ink::Cream })
        .collect();
    let wrapper = Rect::around(labels.iter().map(|label| label.at)).padded(2.9, 0.6);
    let description = format!("A chocolate bar too large to draw: {now}.");
    Ok(Picture {
        tags: Vec::new(),
        bounds: wrapper.padded(0.3, 0.3),
        shapes: vec![Path::rectangle(wrapper).fill(Ink::Chocolate)],
        labels,
        description,
    })
}
