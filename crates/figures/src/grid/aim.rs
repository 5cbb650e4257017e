//! Which move a pointer means on a board of squares, where many moves share a square.

use super::style::handle;
use super::{Style, square_at};
use crate::board::{Aim, FINGER_DOUBT_PIXELS, Pointer, Showing};
use crate::{Path, Target};
use alloc::format;
use alloc::vec::Vec;
use coppice_games::grid::{GridMove, GridPosition, Pieces, Square};
use coppice_values::Player;

/// How near a mouse must be to the gap between two stones, to take one with the other in a single click.
const GAP_REACH: f64 = 0.2;

/// Whether a move can be made by pointing at that square.
fn is_made_at(pieces: Pieces, GridMove { from, to, .. }: GridMove, square: Square) -> bool {
    let is_between = |own: usize, [a, b]: [usize; 2]| (a.min(b)..=a.max(b)).contains(&own);
    match pieces {
        Pieces::Dominoes => {
            is_between(square.row, [from.row, to.row]) && is_between(square.column, [from.column, to.column])
        }
        Pieces::Standing | Pieces::Crates => square == from,
        Pieces::Stones | Pieces::Frogs | Pieces::Paint | Pieces::Queens => square == from || square == to,
    }
}

/// A stone that moves is picked up first, and then the square that it goes to is chosen. Any other move is the nearest
/// of those on the square.
pub fn aim(now: &GridPosition, pointer: Pointer, showing: Showing<GridMove>) -> Option<Aim<GridMove>> {
    let (square, style) = (square_at(now, pointer.at)?, Style::of(now.rules()));
    let distance = |chosen: GridMove| (pointer.at - handle(now, chosen)).length();
    let mut here = Vec::from_iter(
        now.all_moves().map(|(chosen, _)| chosen).filter(|&chosen| is_made_at(style.pieces, chosen, square)),
    );
    here.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    let offered: Vec<_> = here.iter().copied().filter(|&chosen| (showing.offers)(chosen)).collect();
    let Some(&nearest) = offered.first() else {
        // Pointing at the other player's move earns a word about whose it is.
        return here.into_iter().find(|chosen| style.pieces == Pieces::Dominoes || chosen.from == square).map(Aim::At);
    };
    let if_here = |shown: Option<GridMove>| shown.filter(|shown| offered.contains(shown));
    if is_picked_up(now, nearest) {
        let gap = style.centre(nearest.from).toward(style.centre(nearest.to), 0.5);
        let is_in_gap = !pointer.is_finger && (pointer.at - gap).length() < GAP_REACH;
        let hinted = if_here(showing.hinted.filter(|hinted| hinted.to == square));
        let finishes =
            |own: &&GridMove| showing.previewed.is_some_and(|picked| picked.from == own.from) && own.to == square;
        let picking = offered.iter().find(|chosen| chosen.from == square).unwrap_or(&nearest);
        let made = offered.iter().find(finishes).copied().or(hinted).or(is_in_gap.then_some(nearest));
        return Some(made.map_or(Aim::Unsure(*picking), Aim::At));
    }
    let doubt = distance(nearest) + FINGER_DOUBT_PIXELS / pointer.pixels_per_unit;
    // A tile that is shown is meant anywhere on its squares, but the two halves of any other square stay apart.
    let is_meant = |&shown: &GridMove| style.pieces == Pieces::Dominoes || distance(shown) < doubt;
    if let Some(shown) = if_here(showing.previewed).filter(is_meant).or(if_here(showing.hinted).filter(is_meant)) {
        return Some(Aim::At(shown));
    }
    let has_rival = pointer.is_finger && offered.get(1).is_some_and(|&next| distance(next) < doubt);
    Some(if has_rival { Aim::Unsure(nearest) } else { Aim::At(nearest) })
}

/// Whether the move is made by picking a piece up, and then choosing where it goes.
pub fn is_picked_up(now: &GridPosition, chosen: GridMove) -> bool {
    chosen.from != chosen.to && matches!(now.rules().pieces, Pieces::Stones | Pieces::Paint | Pieces::Queens)
}

/// An amazon's move is chosen in three steps: the amazon, where she goes, and where she shoots. These are the squares
/// that can be chosen next, after what has `begun`. Each is a move, or a move with its later squares left out. It is `None`
/// in a game with no amazons.
pub fn steps(now: &GridPosition, begun: Option<GridMove>, offered: [bool; 2]) -> Option<Vec<Target<GridMove>>> {
    let style = now.rules().has_amazons.then(|| Style::of(now.rules()))?;
    let is_offered = |player: Option<Player>| player.map_or(offered.contains(&true), |player| player.of(offered));
    let moved = begun.filter(|begun| begun.from != begun.to);
    let mut steps = Vec::new();
    for (chosen, _) in now.all_moves().filter(|&(_, player)| is_offered(player)) {
        let [picked, gone] = [chosen.from, chosen.to].map(|to| GridMove::between(chosen.from, to));
        match (moved, chosen.arrow) {
            (Some(moved), Some(arrow)) if moved == gone => {
                steps.extend([(arrow, chosen, "Shoot at"), (gone.to, picked, "Go back from")])
            }
            (Some(_), _) => {}
            (None, None) if chosen.from == chosen.to => steps.push((chosen.to, chosen, "Play on")),
            (None, None) if begun == Some(picked) => steps.push((chosen.to, chosen, "Move to")),
            (None, Some(_)) if begun == Some(picked) => {
                steps.extend([(chosen.to, gone, "Move to"), (chosen.from, picked, "The piece on")])
            }
            (None, _) => steps.push((chosen.from, picked, "The piece on")),
        }
    }
    steps.sort_unstable();
    steps.dedup();
    let target = |(square, chosen, words): (Square, GridMove, &str)| Target {
        chosen,
        spine: [style.centre(square); 2].into(),
        area: Path::rounded(style.covering([square; 2], 0.04), 0.12),
        anchor: style.centre(square),
        spoken: format!("{words} {}", now.square_in_words(square)),
    };
    Some(steps.into_iter().map(target).collect())
}
