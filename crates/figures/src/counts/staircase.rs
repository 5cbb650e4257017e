//! A flat bar of chocolate. Under a bound y ≤ f(z) it is a staircase, whose column i has min(f(i), y) + 1 squares,
//! and any free count is a strip that leads off from the bitter square. With no bound it is a rectangle.

use super::bar::Directions;
use super::{Place, Placed, Scheme, label};
use crate::chocolate::square;
use crate::{Ink, Path, Piece, Point, Rect, Shape, Underlay};
use alloc::vec;
use alloc::vec::Vec;
use coppice_games::counts::{CountMove, CountPosition, Counts, Rulebook};

const MAX_GROOVES: u64 = 64;
/// Right, up, left and down.
const WAYS: [[i64; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

type Square = [i64; 2];

pub(super) struct Staircase {
    directions: Directions,
    /// The count that runs each of the four ways.
    ways: Vec<usize>,
    /// For each part, where its bitter square is and the squares that it starts with.
    bars: Vec<(Point, Vec<Square>)>,
}

fn point([x, y]: Square) -> Point {
    Point::new(x as f64, y as f64)
}

impl Staircase {
    pub fn new(start: &CountPosition) -> Option<Self> {
        let (rules, directions) = (start.rules(), Directions::of(start.rules())?);
        let mut ways = [&directions.slopes[..], &directions.free].concat();
        if let Some(height) = directions.height {
            ways.insert(ways.len().min(1), height);
        }
        let grooves =
            start.parts().flat_map(|bar| ways.iter().map(move |&count| bar[count])).fold(0, u64::saturating_add);
        if directions.slopes.len() > 1 || !(2..=4).contains(&ways.len()) || grooves > MAX_GROOVES {
            return None;
        }
        let (mut layout, mut right) = (Self { directions, ways, bars: Vec::new() }, 0.0);
        for bar in start.parts() {
            let squares = layout.squares(rules, &bar)?;
            let extent = Rect::around(squares.iter().copied().map(point));
            layout.bars.push((Point::new(right - extent.min.x, 0.0), squares));
            right += extent.size().x + 3.0;
        }
        Some(layout)
    }

    /// `None` if the staircase goes down anywhere, since it would then not break as the rules say.
    fn squares(&self, rules: &Rulebook, bar: &Counts) -> Option<Vec<Square>> {
        let [right, up, left, down] = [0, 1, 2, 3].map(|way| self.ways.get(way).map_or(0, |&count| bar[count] as i64));
        if self.directions.slopes.is_empty() {
            return Some((-left..=right).flat_map(|x| (-down..=up).map(move |y| [x, y])).collect());
        }
        let heights: Vec<_> = (0..=right as u64).map(|x| self.directions.column(rules, bar, &[x]) as i64).collect();
        let stairs = heights.iter().zip(0..).flat_map(|(&height, x)| (0..height).map(move |y| [x, y]));
        let strips = (-left..0).map(|x| [x, 0]).chain((-down..0).map(|y| [0, y]));
        (heights[0] > 0 && heights.is_sorted()).then(|| stairs.chain(strips).collect())
    }

    fn squares_of(&self, now: &CountPosition, part: usize) -> Option<Vec<Square>> {
        self.squares(now.rules(), &now.pieces().get(part)?.counts)
    }
}

impl Scheme for Staircase {
    fn inked(&self, mark: Path) -> Vec<Shape> {
        [mark.clone().stroke(Ink::Groove, 0.24), mark.stroke(Ink::Cream, 0.15)].into()
    }

    fn bounds(&self) -> Rect {
        Rect::around(self.bars.iter().flat_map(|(origin, squares)| squares.iter().map(|&own| *origin + point(own))))
            .padded(1.4, 1.3)
    }

    fn holds(&self, position: &CountPosition) -> bool {
        let fits = |(part, (_, all)): (usize, &(Point, Vec<Square>))| {
            let is_small = position
                .pieces()
                .get(part)
                .is_some_and(|piece| self.ways.iter().all(|&count| piece.counts[count] <= MAX_GROOVES));
            is_small && self.squares_of(position, part).is_some_and(|own| own.iter().all(|square| all.contains(square)))
        };
        self.bars.iter().enumerate().all(fits)
    }

    fn place(&self, now: &CountPosition, chosen: CountMove) -> Option<Place> {
        let (count, left) = self.directions.broken(now, chosen)?;
        let (way, squares) =
            (WAYS[self.ways.iter().position(|&own| own == count)?], self.squares_of(now, chosen.part)?);
        // A groove runs as far as there is chocolate on both sides of it.
        let has_groove =
            |&&[x, y]: &&Square| x * way[0] + y * way[1] == left as i64 && squares.contains(&[x + way[0], y + way[1]]);
        let origin = self.bars.get(chosen.part)?.0 + point(way) * 0.5;
        let Rect { min, max } = Rect::around(squares.iter().filter(has_groove).map(|&own| origin + point(own)));
        let (along, [from, to]) =
            if way[0] == 0 { (Point::new(1.0, 0.0), [min, max]) } else { (Point::UP * -1.0, [max, min]) };
        Some(Place { spine: vec![from - along * 0.5, to + along * 0.5], anchor: to + along * 0.1, reach: 0.2 })
    }

    fn pieces(&self) -> Vec<Piece> {
        self.bars
            .iter()
            .flat_map(|(origin, squares)| squares.iter().map(|&own| square(*origin + point(own), own == [0, 0])))
            .collect()
    }

    fn present(&self, now: &CountPosition) -> Vec<bool> {
        let of_bar = |(part, (_, all)): (usize, &(Point, Vec<Square>))| {
            let own = self.squares_of(now, part).unwrap_or_default();
            Vec::from_iter(all.iter().map(|square| own.contains(square)))
        };
        self.bars.iter().enumerate().flat_map(of_bar).collect()
    }

    /// The name of each count, beside its grooves.
    fn underlay(&self, now: &CountPosition, _: &[Placed]) -> Underlay {
        let mut labels = Vec::new();
        for (bar, (origin, _)) in now.parts().zip(&self.bars) {
            let [right, down] = [0, 3].map(|way| self.ways.get(way).map_or(0.0, |&count| bar[count] as f64));
            let floor = if self.directions.slopes.is_empty() { -down - 0.95 } else { -0.95 };
            let beside_strip = if self.directions.slopes.is_empty() { right + 0.95 } else { -0.95 };
            for (way, &count) in self.ways.iter().enumerate().filter(|&(_, &count)| bar[count] > 0) {
                let middle = bar[count] as f64 / 2.0;
                let at =
                    [(middle, floor), (right + 0.95, middle), (-middle, floor), (beside_strip, -middle - 0.5)][way];
                labels.push(label(
                    *origin + Point::new(at.0, at.1),
                    now.rules().names()[count].chars().take(3).collect::<alloc::string::String>(),
                    0.45,
                ));
            }
        }
        Underlay { shapes: Vec::new(), labels }
    }
}
