//! Chomp on a bar of chocolate, with the bitter square at the bottom left. Pointing at a square bites there.

use crate::chocolate::square;
use crate::{Layout, Look, Path, Piece, Point, Rect, Shape, Target, Trace};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use coppice_games::chomp::{Bite, Chomp};
use coppice_solver::Game;
use coppice_values::Fault;

#[derive(Clone, Debug)]
pub struct ChompLayout(Chomp);

fn centre(Bite { row, column }: Bite) -> Point {
    Point::new(column.into(), row.into())
}

impl Layout for ChompLayout {
    type Game = Chomp;

    fn new(start: &Chomp, _: Look) -> Result<Self, Fault> {
        start.check_playable().map(|()| Self(start.clone()))
    }

    fn bounds(&self) -> Rect {
        Rect::around(self.0.squares().map(centre)).padded(0.9, 0.9)
    }

    fn backdrop(&self) -> Vec<Shape> {
        Vec::new()
    }

    fn pieces(&self) -> Vec<Piece> {
        self.0.squares().map(|own| square(centre(own), own == Chomp::BITTER)).collect()
    }

    fn present(&self, now: &Chomp) -> Vec<bool> {
        self.0
            .squares()
            .map(|Bite { row, column }| now.rows().get(usize::from(row)).is_some_and(|&length| column < length))
            .collect()
    }

    fn targets(&self, now: &Chomp) -> Vec<Target<Bite>> {
        let target = |chosen: Bite| Target {
            chosen,
            spine: vec![centre(chosen); 2],
            area: Path::rectangle(Rect::around([centre(chosen)]).padded(0.5, 0.5)),
            anchor: centre(chosen),
            spoken: format!("Bite at {}", now.move_in_words(chosen).unwrap_or_default()),
        };
        now.squares().filter(|&own| own != Chomp::BITTER).map(target).collect()
    }

    fn describe(&self, now: &Chomp) -> String {
        format!(
            "A chocolate bar with a bitter corner. From the bottom, the lengths of its rows are {}.",
            now.to_string().replace(',', ", ")
        )
    }

    /// The outline of the square that was bitten.
    fn trace(&self, _: Option<&Chomp>, chosen: Bite) -> Trace {
        Trace { outline: Path::rectangle(Rect::around([centre(chosen)]).padded(0.36, 0.36)), cut: None }
    }
}

/// Whether a point is inside the bitter square.
pub fn is_bitter(at: Point) -> bool {
    let away = at - centre(Chomp::BITTER);
    away.x.abs().max(away.y.abs()) <= 0.5
}
