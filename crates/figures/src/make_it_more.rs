//! The playing sheet of Make It More: a row of boxes for each player, filled from the right.

use crate::{Ink, Label, Path, Picture, Point, Rect};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_games::make_it_more::MakeItMore;
use coppice_values::Player;

const PITCH: f64 = 1.15;

fn centre(turn: usize) -> Point {
    Point::new(-PITCH * (turn / 2) as f64, if turn.is_multiple_of(2) { 0.64 } else { -0.64 })
}

/// A line under the digit that was written last.
pub fn underline_last_digit(sheet: &MakeItMore) -> Path {
    let last = sheet.digits().len().checked_sub(1).map(centre);
    last.map(|at| Path::line([-0.26, 0.26].map(|x| at + Point::new(x, -0.42)))).unwrap_or_default()
}

fn describe(sheet: &MakeItMore, names: [&str; 2]) -> String {
    let [left, right] = Player::BOTH.map(|player| match sheet.number(player) {
        0 => format!("{} has written nothing", player.of(names)),
        number => format!("{} has {number}", player.of(names)),
    });
    format!("Make It More. Columns: {}. {left}, and {right}.", sheet.columns())
}

pub fn sheet(sheet: &MakeItMore, names: [&str; 2]) -> Picture {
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
        let size = (2.5 / player.of(names).chars().count() as f64).min(0.36);
        write(player.of(names).into(), at + Point::UP * 0.16, size, Ink::of(Some(player)));
        write(format!("player {}", turn + 1), at - Point::UP * 0.22, 0.25, Ink::Text);
    }
    let bounds = Rect { min: Point::new(margin - 0.75, -1.7), max: Point::new(0.75, 1.7) };
    Picture { tags: Vec::new(), bounds, shapes, labels, description: describe(sheet, names) }
}

/// The game so far, with a row for each turn.
pub fn table(sheet: &MakeItMore, names: [&str; 2]) -> Picture {
    const ROW: f64 = 0.62;
    let mut rows = Vec::from([["Turn", "Player", "At most", "Writes", names[0], names[1]].map(String::from)]);
    let mut numbers = [String::new(), String::new()];
    for (turn, digit) in sheet.digits().iter().enumerate() {
        let most = turn.checked_sub(1).map_or(9, |last| sheet.multiplier() * sheet.digits()[last] % 10);
        numbers[turn % 2].insert_str(0, &digit.to_string());
        let [left, right] = numbers.clone();
        rows.push([(turn + 1).to_string(), names[turn % 2].into(), most.to_string(), digit.to_string(), left, right]);
    }
    let (mut picture, mut x) = (Picture { description: describe(sheet, names), ..Picture::default() }, 0.0);
    for column in 0..6 {
        let width = 0.21 * rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0) as f64 + 0.45;
        for (index, row) in rows.iter().enumerate() {
            let is_movers = index > 0 && (column == 3 || column == 4 + (index - 1) % 2);
            let ink = if is_movers { Ink::of(Some(Player::BOTH[(index - 1) % 2])) } else { Ink::Text };
            let at = Point::new(x + width / 2.0, -ROW * index as f64);
            picture.labels.push(Label { at, text: row[column].clone(), size: 0.36, ink });
        }
        x += width;
    }
    let rule = |row: f64, width| Path::line([0.0, x].map(|x| Point::new(x, -ROW * row))).stroke(Ink::Text, width);
    picture.shapes = [rule(-0.55, 0.03), rule(0.5, 0.015), rule(rows.len() as f64 - 0.45, 0.03)].into();
    picture.cropped(0.15)
}
