//! An author's labels: `edge 1: a; vertex 2: $v$; piece 1: G`.

use crate::board::lay_out;
use crate::hackenbush::HackenbushLayout;
use crate::math::Text;
use crate::{Ink, Label, Layout, Look, Point, Rect, Square, grid};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_games::catalogue::{Position, Shape};
use coppice_values::{Fault, plain_word};
use core::fmt;

const MAX_LABELS: usize = 200;
const MAX_LENGTH: usize = 80;
const SIZE: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Edge,
    /// The vertex at which the edge of that number ends.
    Vertex,
    /// In Hackenbush, what meets the rest only at the ground. Elsewhere, a square or a counter.
    Piece,
    /// A square of a track, or of that row of a board. Its index is its first count, which is written from 0.
    Square {
        row: Option<usize>,
    },
}

const PARTS: [(&str, Part); 3] = [("edge", Part::Edge), ("vertex", Part::Vertex), ("piece", Part::Piece)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub part: Part,
    /// Counted from 0, and written from 1.
    pub index: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.part {
            Part::Square { row: Some(row) } => write!(f, "square {},{row}", self.index),
            Part::Square { row: None } => write!(f, "square {}", self.index),
            part => write!(
                f,
                "{} {}",
                PARTS.iter().find(|(_, own)| *own == part).map_or("", |(word, _)| word),
                self.index + 1
            ),
        }
    }
}

/// Where a place is in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Site {
    pub place: Place,
    pub at: Point,
    /// The side on which its label stands. It is zero for a label that is written on the thing itself.
    pub side: Point,
    pub ink: Ink,
    /// False once it has fallen, or been eaten.
    pub is_present: bool,
}

/// `Display` writes what [`Labels::read`] reads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels(pub Vec<(Place, String)>);

/// Reads `edge 3:`, and gives the text after it.
fn read_place(text: &str) -> Option<(Place, &str)> {
    let (name, rest) = text.split_once(':')?;
    let name = plain_word(name).to_ascii_lowercase();
    if let Some(counts) = name.strip_prefix("square") {
        let counts = counts
            .split(',')
            .map(|count| count.trim().parse().ok())
            .collect::<Option<Vec<_>>>()
            .filter(|counts| counts.len() <= 2)?;
        return Some((Place { part: Part::Square { row: counts.get(1).copied() }, index: counts[0] }, rest));
    }
    let (number, part) = PARTS.into_iter().find_map(|(word, part)| Some((name.strip_prefix(word)?, part)))?;
    Some((Place { part, index: number.trim().parse::<usize>().ok()?.checked_sub(1)? }, rest))
}

impl Labels {
    /// A semicolon ends a label only where another place follows it.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let mut labels: Vec<(Place, String)> = Vec::new();
        for entry in text.trim().trim_end_matches(';').split([';', '\r', '\n']).filter(|_| !text.trim().is_empty()) {
            match (read_place(entry), labels.last_mut()) {
                (Some((place, own)), _) => labels.push((place, own.into())),
                (None, Some(_)) if entry.trim().is_empty() => {}
                (None, Some((_, earlier))) => *earlier += &format!(";{entry}"),
                (None, None) => {
                    return Err(Fault::input(format!(
                        "the label “{:.20}” has no place; write it as in “edge 1: a; vertex 2: b; piece 1: G”",
                        entry.trim()
                    )));
                }
            }
        }
        if labels.len() > MAX_LABELS {
            return Err(Fault::too_many("labels", MAX_LABELS));
        } else if labels.iter().any(|(_, text)| text.chars().count() > MAX_LENGTH) {
            return Err(Fault::too_many("characters in a label", MAX_LENGTH));
        }
        Ok(Self(labels.into_iter().map(|(place, text)| (place, text.trim().into())).collect()))
    }

    /// The labels of whatever is still there at the end of the trail. Their formulas are still LaTeX.
    pub fn placed(&self, trail: &[Position], look: Look, has_math: bool) -> Result<Vec<Label>, Fault> {
        let sites = if self.0.is_empty() { Vec::new() } else { sites(trail, look) };
        let (mut labels, mut taken) = (Vec::new(), Vec::<Rect>::new());
        // An edge has two sides to choose from, so its label comes last, and gives way.
        let among = |edges: bool| self.0.iter().filter(move |(place, _)| (place.part == Part::Edge) == edges);
        for (place, text) in among(false).chain(among(true)) {
            let site = sites.iter().find(|site| site.place == *place);
            let site = site.ok_or_else(|| {
                Fault::input(format!("there is a label for {place}, but this picture has no {place}"))
            })?;
            let in_label = |fault: Fault| Fault::input(format!("in the label for {place}, {}", fault.cause));
            let shown = if has_math { Text::read(text).map_err(in_label)?.unicode() } else { text.clone() };
            let half = Label { at: Point::default(), text: shown, size: SIZE, ink: site.ink }.bounds().max;
            let away = site.side * 0.17 + Point::new(site.side.x * half.x, site.side.y * half.y);
            let room = |at: Point| Rect { min: at - half, max: at + half };
            let gives_way = place.part == Part::Edge && taken.iter().any(|other| other.overlaps(room(site.at + away)));
            let at = if gives_way { site.at - away } else { site.at + away };
            taken.push(room(at));
            let size = if matches!(place.part, Part::Square { row: Some(_) }) { 1.5 * SIZE } else { SIZE };
            labels.extend(site.is_present.then(|| Label { at, text: text.clone(), size, ink: site.ink }));
        }
        Ok(labels)
    }
}

impl fmt::Display for Labels {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(|(place, text)| format!("{place}: {text}"))).join("; "))
    }
}

fn site_on_piece(index: usize, at: Point, ink: Ink, is_present: bool) -> Site {
    Site { place: Place { part: Part::Piece, index }, at, side: Point::default(), ink, is_present }
}

fn sites_on_pieces(start: &Position, now: &Position, look: Look) -> Vec<Site> {
    let Some(board) = lay_out(start, look) else { return Vec::new() };
    let pieces = board.pieces().into_iter().zip(board.present(now)).enumerate();
    pieces.map(|(index, (piece, is_present))| site_on_piece(index, piece.centre, Ink::Cream, is_present)).collect()
}

/// Every place that can have a label, in the picture of a game that went through these positions.
pub fn sites(trail: &[Position], look: Look) -> Vec<Site> {
    let Some((start, now)) = trail.first().zip(trail.last()) else { return Vec::new() };
    match (start.shape(), now.shape()) {
        (Shape::Hackenbush(start), Shape::Hackenbush(now)) => {
            HackenbushLayout::new(start, look).map(|layout| layout.sites(now)).unwrap_or_default()
        }
        (Shape::Chocolate(_) | Shape::Chomp(_), _) => sites_on_pieces(start, now, look),
        (Shape::Counts(_), _) => {
            // The middle of a square on a track has its number.
            let site = |Square { column, row, centre }| Site {
                place: Place { part: Part::Square { row }, index: column },
                ..site_on_piece(column, centre + Point::UP * if row.is_some() { 0.0 } else { 0.32 }, Ink::Text, true)
            };
            sites_on_pieces(start, now, look).into_iter().chain(crate::squares(trail).into_iter().map(site)).collect()
        }
        (Shape::Grid(board), _) => board
            .squares()
            .enumerate()
            .map(|(index, square)| site_on_piece(index, grid::Style::of(board.rules()).centre(square), Ink::Text, true))
            .collect(),
        _ => Vec::new(),
    }
}
