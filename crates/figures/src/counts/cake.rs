//! A cake of rows and columns. Each cut is a line in the colour of whoever may make it, and the pieces stay where they lay.

use super::{Place, Placed, Scheme};
use crate::{Ink, Path, Point, Rect, Underlay};
use alloc::vec;
use alloc::vec::Vec;
use coppice_games::counts::{CountMove, CountPosition, Piece};

const MAX_ROWS: u64 = 20;
/// The most columns in all the cakes together.
const MAX_COLUMNS: u64 = 30;
/// How far each piece stands back from its cuts.
const MARGIN: f64 = 0.09;

struct Whole {
    home: usize,
    /// Its rows and its columns.
    size: [u64; 2],
    left: f64,
}

pub(super) struct Cake(Vec<Whole>);

fn far_corner(piece: &Piece) -> [u64; 2] {
    [0, 1].map(|side| piece.offset[side] + piece.counts[side])
}

impl Cake {
    pub fn new(start: &CountPosition) -> Option<Self> {
        let mut wholes: Vec<Whole> = Vec::new();
        for piece in start.pieces() {
            let corner = far_corner(piece);
            match wholes.iter_mut().find(|whole| whole.home == piece.home) {
                Some(whole) => whole.size = [0, 1].map(|side| whole.size[side].max(corner[side])),
                None => wholes.push(Whole { home: piece.home, size: corner, left: 0.0 }),
            }
        }
        let mut columns = 0;
        for whole in &mut wholes {
            whole.left = columns as f64;
            columns =
                Some(columns + whole.size[1] + 1).filter(|&end| end <= MAX_COLUMNS + 1 && whole.size[0] <= MAX_ROWS)?;
        }
        Some(Self(wholes))
    }

    fn outline(&self, piece: &Piece) -> Option<Rect> {
        let whole = self.0.iter().find(|whole| whole.home == piece.home)?;
        let point = |[row, column]: [u64; 2]| Point::new(whole.left + column as f64, -(row as f64));
        (0..2)
            .all(|side| far_corner(piece)[side] <= whole.size[side])
            .then(|| Rect::around([piece.offset, far_corner(piece)].map(point)))
    }
}

impl Scheme for Cake {
    fn bounds(&self) -> Rect {
        let corners = self
            .0
            .iter()
            .map(|whole| Point::new(whole.left + whole.size[1].max(1) as f64, -(whole.size[0].max(1) as f64)));
        Rect::around(corners.chain([Point::default()])).padded(0.4, 0.4)
    }

    fn holds(&self, position: &CountPosition) -> bool {
        position.pieces().iter().all(|piece| self.outline(piece).is_some())
    }

    /// A move has a place if it makes one straight cut, whether or not it keeps both sides.
    fn place(&self, now: &CountPosition, chosen: CountMove) -> Option<Place> {
        let (piece, kept) = (now.pieces().get(chosen.part)?, chosen.leaves.first());
        let side = (0..2)
            .find(|&side| (1..piece.counts[side]).contains(&kept[side]) && kept[1 - side] == piece.counts[1 - side])?;
        let mut rest = piece.counts;
        rest[side] -= kept[side];
        if piece.counts[1 - side] == 0 || chosen.leaves.iter().skip(1).ne(chosen.leaves.is_split().then_some(rest)) {
            return None;
        }
        let (Rect { min, max }, inset) = (self.outline(piece)?, MARGIN + 0.12);
        let (from, to) = match side {
            0 => (Point::new(min.x + inset, max.y - kept[0] as f64), Point::new(max.x - inset, max.y - kept[0] as f64)),
            _ => (Point::new(min.x + kept[1] as f64, max.y - inset), Point::new(min.x + kept[1] as f64, min.y + inset)),
        };
        Some(Place { spine: vec![from, to], anchor: from + (to - from).unit() * (0.5 - inset), reach: 0.22 })
    }

    fn underlay(&self, now: &CountPosition, moves: &[Placed]) -> Underlay {
        let mut shapes = Vec::new();
        for outline in now
            .pieces()
            .iter()
            .filter_map(|piece| self.outline(piece))
            .filter(|outline| outline.size().x * outline.size().y > 0.0)
        {
            let slab = Path::rectangle(outline.padded(-MARGIN - 0.05, -MARGIN - 0.05));
            shapes.extend([
                slab.clone().stroke(Ink::Shine, 0.13),
                slab.clone().fill(Ink::Cream),
                slab.stroke(Ink::Cream, 0.04),
            ]);
        }
        let ink = |placed: &Placed| if placed.ink == Ink::Neutral { Ink::Shine } else { placed.ink };
        shapes.extend(
            moves.iter().map(|placed| Path::line(placed.place.spine.iter().copied()).stroke(ink(placed), 0.06)),
        );
        Underlay { shapes, labels: Vec::new() }
    }
}
