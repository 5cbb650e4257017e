//! Which move a pointer means. It is judged from where the pointer is, and not from the element that
//! the browser reports, because moves overlap and a browser moves a touch to the nearest button.

use crate::{Point, Target};

/// A move that is this much further from a finger than the nearest may be the one that was meant.
pub(crate) const FINGER_DOUBT_PIXELS: f64 = 5.0;
/// Half the width of a highlight, in units.
const HIGHLIGHT: f64 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub at: Point,
    pub pixels_per_unit: f64,
    pub is_finger: bool,
}

impl Pointer {
    /// How far from a move a pointer may land, in pixels.
    pub const REACH: f64 = 22.0;
}

/// What a board is showing, which bears on what a pointer means.
#[derive(Clone, Copy)]
pub struct Showing<'a, Move> {
    /// The move that an earlier touch has picked out.
    pub previewed: Option<Move>,
    pub hinted: Option<Move>,
    /// Whether the reader may make a move.
    pub offers: &'a dyn Fn(Move) -> bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim<Move> {
    At(Move),
    /// A move that is only shown, until the pointer confirms it or picks another.
    Unsure(Move),
}

impl<Move> Aim<Move> {
    pub fn map<Other>(self, convert: impl FnOnce(Move) -> Other) -> Aim<Other> {
        match self {
            Self::At(chosen) => Aim::At(convert(chosen)),
            Self::Unsure(chosen) => Aim::Unsure(convert(chosen)),
        }
    }
}

/// The nearest move within reach, whoever it belongs to. A move in `highlighted` is meant wherever
/// its highlight lies, even where another crosses it, and the first of them comes first. The aim is unsure
/// if another move is nearly as close to a finger.
pub fn aim<Move: Copy + PartialEq>(
    targets: &[Target<Move>],
    pointer: Pointer,
    highlighted: &[Move],
) -> Option<Aim<Move>> {
    let distances = || {
        targets.iter().map(|target| (pointer.at.distance_to(&target.spine) * pointer.pixels_per_unit, target.chosen))
    };
    let (least, nearest) =
        distances().min_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(least, _)| least < Pointer::REACH)?;
    let doubt = if pointer.is_finger { least + FINGER_DOUBT_PIXELS } else { least };
    let on_highlight = doubt.max(HIGHLIGHT * pointer.pixels_per_unit);
    let is_pointed_at =
        |&wanted: &Move| distances().any(|(distance, chosen)| chosen == wanted && distance <= on_highlight);
    if let Some(chosen) = highlighted.iter().copied().find(is_pointed_at) {
        return Some(Aim::At(chosen));
    }
    let has_rival = distances().any(|(distance, chosen)| chosen != nearest && distance < doubt);
    Some(if has_rival { Aim::Unsure(nearest) } else { Aim::At(nearest) })
}
