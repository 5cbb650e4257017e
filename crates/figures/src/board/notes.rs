//! Places for the values that are written on moves. Each lies on its own move or has a line to it, and no two overlap.

use crate::{Ink, Label, Path, Point, Rect, Shape, Target};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use coppice_games::catalogue::MoveName;
use coppice_values::HashMap;

/// A short text to write on a move.
pub type Note = (MoveName, String);

/// How far along its move a tag may lie, best first.
const ALONG: [f64; 6] = [0.6, 0.4, 0.75, 0.25, 0.9, 0.1];
/// The longest gap between the points that stand for a line.
const STEP: f64 = 0.12;
/// In so many rings round a move, a place is taken only if the line to it passes under no other tag.
const CAREFUL_RINGS: u32 = 8;

/// A note in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Tag {
    pub chosen: MoveName,
    pub text: String,
    pub at: Point,
    pub size: f64,
    /// The point of its move that a line joins it to, if it does not lie there itself.
    pub foot: Option<Point>,
}

impl Tag {
    pub fn bounds(&self) -> Rect {
        let half = half_size(&self.text, self.size);
        Rect::around([self.at]).padded(half.x, half.y)
    }

    /// The line to its move, with a dot at the end.
    pub fn leader(&self) -> Vec<Shape> {
        let Some(foot) = self.foot else { return Vec::new() };
        vec![
            Path::line([foot, self.at]).stroke(Ink::Text, 0.07 * self.size),
            Path::circle(foot, 0.24 * self.size).fill(Ink::Paper),
            Path::circle(foot, 0.24 * self.size).stroke(Ink::Text, 0.09 * self.size),
        ]
    }

    /// All of it but the text.
    pub fn shapes(&self) -> Vec<Shape> {
        let line = note_line(self.at, &self.text, self.size);
        let face = [line.clone().stroke(Ink::Neutral, self.size * 1.55), line.stroke(Ink::Paper, self.size * 1.42)];
        self.leader().into_iter().chain(face).collect()
    }

    pub fn label(&self) -> Label {
        Label { at: self.at, text: self.text.clone(), size: self.size, ink: Ink::Text }
    }
}

/// Half the width and half the height of a rounded label with that text.
fn half_size(text: &str, size: f64) -> Point {
    Point::new(0.32 * size * (text.chars().count() as f64 - 1.0) + 0.8 * size, 0.8 * size)
}

/// The size of text that suits the notes on a picture of those bounds.
pub fn note_size_for(bounds: Rect) -> f64 {
    (bounds.size().y / 24.0).max(bounds.size().x / 36.0).clamp(0.17, 0.3)
}

/// The line that, drawn thick, is the rounded label behind that text.
pub fn note_line(at: Point, text: &str, size: f64) -> Path {
    let half = half_size(text, size);
    Path::line([-1.0, 1.0].map(|side| at + Point::new(side * (half.x - half.y), 0.0)))
}

/// Boxes that are in the way, each with the move that it belongs to. They are filed by the unit squares that they touch.
#[derive(Default)]
struct Obstacles(HashMap<[i32; 2], Vec<(Rect, Option<MoveName>)>>);

impl Obstacles {
    fn squares(Rect { min, max }: Rect) -> impl Iterator<Item = [i32; 2]> {
        (min.x as i32..=max.x as i32).flat_map(move |x| (min.y as i32..=max.y as i32).map(move |y| [x, y]))
    }

    fn add(&mut self, room: Rect, owner: Option<MoveName>) {
        Self::squares(room).for_each(|square| self.0.entry(square).or_default().push((room, owner)));
    }

    fn add_line(&mut self, line: &[Point], owner: Option<MoveName>) {
        points_along(line).for_each(|point| self.add(spot(point, STEP / 2.0), owner));
    }

    /// Whether anything is there that does not belong to `own`.
    fn block(&self, room: Rect, own: Option<MoveName>) -> bool {
        let mut near = Self::squares(room).filter_map(|square| self.0.get(&square)).flatten();
        near.any(|&(other, owner)| other.overlaps(room) && (own.is_none() || owner != own))
    }
}

fn spot(at: Point, radius: f64) -> Rect {
    Rect::around([at]).padded(radius, radius)
}

fn points_along(line: &[Point]) -> impl Iterator<Item = Point> {
    line.windows(2).flat_map(|ends| {
        let steps = ((ends[1] - ends[0]).length() / STEP) as u32 + 1;
        (0..=steps).map(move |step| ends[0].toward(ends[1], f64::from(step) / f64::from(steps)))
    })
}

fn part_way(line: &[Point], fraction: f64) -> Point {
    let place = fraction * (line.len() - 1) as f64;
    let index = place as usize;
    line[index].toward(line[(index + 1).min(line.len() - 1)], place - index as f64)
}

/// The picture as it fills up.
#[derive(Default)]
struct Sheet {
    /// Tags and labels, and the anchors, which must stay in sight for the lines that may end there.
    taken: Obstacles,
    /// Curved edges. A tag whose middle lay on two of them could belong to either.
    edges: Obstacles,
    /// The short lines from tags to their moves.
    leaders: Obstacles,
}

impl Sheet {
    fn place_on(&self, target: &Target<MoveName>, tag: &Tag) -> Option<Point> {
        let (own, is_curved) = (Some(target.chosen), target.spine.len() > 2);
        // The ends of an edge are those of other edges too.
        let along = ALONG[..if is_curved { 4 } else { 6 }].iter().map(|&fraction| part_way(&target.spine, fraction));
        let half = tag.bounds().size() * 0.5;
        [target.anchor].into_iter().chain(along).find(|&at| {
            !self.taken.block(spot(at, 0.01 * tag.size).padded(half.x, half.y), own)
                && !self.edges.block(spot(at, 0.3 * tag.size), own)
        })
    }

    /// The nearest free place, which may be outside the picture.
    fn place_near(&self, foot: Point, tag: &Tag) -> Point {
        let half = tag.bounds().size() * 0.5;
        let is_free = |ring: u32, at: Point| {
            let room = spot(at, 0.1 * tag.size).padded(half.x, half.y);
            let is_crossed = || points_along(&[foot, at]).any(|on| self.taken.block(spot(on, 0.0), Some(tag.chosen)));
            ![&self.taken, &self.edges, &self.leaders].iter().any(|each| each.block(room, None))
                && (ring > CAREFUL_RINGS || !is_crossed())
        };
        let in_ring = |ring: u32| {
            // Further out the rings are further apart, so that a very crowded picture is still quick.
            let gap = tag.size * f64::from(ring) * (0.7 + f64::from(ring) / 24.0);
            let count = 8 + 4 * ring;
            (0..count).find_map(|step| {
                let way = Point::leaning(core::f64::consts::TAU * (f64::from(step) + 0.5) / f64::from(count));
                Some(foot + Point::new(way.x * (half.x + gap), way.y * (half.y + gap))).filter(|&at| is_free(ring, at))
            })
        };
        (1..).find_map(in_ring).unwrap_or(foot)
    }
}

/// A tag for each note whose move is among the targets. Earlier notes get the better places, and tags with lines come
/// last, so that their lines are drawn on top. `fixed` are labels to keep clear of.
pub fn place_notes(notes: &[Note], targets: &[Target<MoveName>], size: f64, fixed: &[Label]) -> Vec<Tag> {
    let by_name: HashMap<_, _> = targets.iter().map(|target| (target.chosen, target)).collect();
    let noted = Vec::from_iter(notes.iter().filter_map(|(chosen, text)| Some((*by_name.get(chosen)?, text))));
    let mut sheet = Sheet::default();
    fixed.iter().for_each(|label| sheet.taken.add(label.bounds(), None));
    noted.iter().for_each(|(target, _)| sheet.taken.add(spot(target.anchor, 0.2 * size), Some(target.chosen)));
    for target in targets.iter().filter(|target| target.spine.len() > 2 && !noted.is_empty()) {
        sheet.edges.add_line(&target.spine, Some(target.chosen));
    }

    let (mut tags, mut crowded) = (Vec::new(), Vec::new());
    for (target, text) in noted {
        let tag = Tag { chosen: target.chosen, text: text.clone(), at: target.anchor, size, foot: None };
        let Some(at) = sheet.place_on(target, &tag) else {
            crowded.push(tag);
            continue;
        };
        tags.push(Tag { at, ..tag });
        sheet.taken.add(tags[tags.len() - 1].bounds(), None);
    }
    for tag in crowded {
        let (foot, at) = (tag.at, sheet.place_near(tag.at, &tag));
        if (at - foot).length() < 2.0 {
            sheet.leaders.add_line(&[foot, at], None);
        }
        tags.push(Tag { at, foot: Some(foot), ..tag });
        sheet.taken.add(tags[tags.len() - 1].bounds(), None);
    }
    tags
}
