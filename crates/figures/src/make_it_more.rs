//! The playing sheet of Make It More: a row of boxes for each player, filled from the right.

use crate::{Depict, Ink, Label, Look, Path, Picture, Point, Rect};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_games::make_it_more::MakeItMore;
use coppice_values::{Fault, Player};

const PITCH: f64 = 1.15;

fn centre(turn: usize) -> Point {
    Point::new(-PITCH * (turn / 2) as f64, if turn.is_multiple_of(2) { 0.64 } else { -0.64 })
}

/// A line under the digit that was written last.
pub fn underline_last_digit(sheet: &MakeItMore) -> Path {
    let last = sheet.digits().len().checked_sub(1).map(centre);
    last.map(|at| Path::line([-0.26, 0.26].map(|x| at + Point::new(x, -0.42)))).unwrap_or_default()
}

impl Depict for MakeItMore {
    fn picture(trail: &[Self], look: Look) -> Result<Picture, Fault> {
        let Some(sheet) = trail.last() else { return Ok(Picture::default()) };
        let (mut shapes, mut labels) = (Vec::new(), Vec::new());
        let mut write = |text: String, at, size, ink| labels.push(Label { at, text, size, ink });
        for turn in 0..2 * sheet.columns() {
            let (at, ink) = (centre(turn), Ink::of(Some(Player::BOTH[turn % 2])));
            let outline = Path::rectangle(Rect::around([at]).padded(0.49, 0.55));
            shapes.push(outline.clone().fill(Ink::Soil));
            if let Some(digit) = sheet.digits().get(turn) {
                write(digit.to_string(), at, 0.8, ink);
                if turn + 1 < 2 * sheet.columns() {
                    write(
                        format!("×{}={}", sheet.multiplier(), sheet.multiplier() * digit),
                        at + Point::UP * (0.8 * at.y.signum()),
                        0.25,
                        Ink::Text,
                    );
                }
            } else if turn == sheet.digits().len() {
                shapes.push(outline.stroke(ink, 0.05));
            }
        }
        let margin = -PITCH * sheet.columns() as f64 - 0.25;
        for (turn, player) in Player::BOTH.into_iter().enumerate() {
            let at = Point::new(margin, centre(turn).y);
            write(player.of(look.names()).into(), at + Point::UP * 0.16, 0.36, Ink::of(Some(player)));
            write(format!("player {}", turn + 1), at - Point::UP * 0.22, 0.25, Ink::Text);
        }
        let written = |player: Player| match sheet.number(player) {
            0 => format!("{} has written nothing", player.of(look.names())),
            number => format!("{} has {number}", player.of(look.names())),
        };
        let description = format!(
            "Make It More. Columns: {}. {}, and {}.",
            sheet.columns(),
            written(Player::Left),
            written(Player::Right)
        );
        Ok(Picture {
            bounds: Rect { min: Point::new(margin - 0.75, -1.7), max: Point::new(0.75, 1.7) },
            shapes,
            labels,
            description,
        })
    }
}
