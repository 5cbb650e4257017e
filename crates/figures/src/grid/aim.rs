//! Which move a pointer means on a board of squares, where many moves share a square.

use super::{centre, handle, square_at};
use crate::board::{Aim, FINGER_DOUBT_PIXELS, Pointer, Showing};
use alloc::vec::Vec;
use coppice_games::grid::{GridMove, GridPosition, Pieces, Square};
use coppice_solver::Game;
use coppice_values::Player;

/// How near a mouse must be to the gap between two stones, to take one with the other in a single click.
const GAP_REACH: f64 = 0.2;

/// A domino is the nearest that covers the square. A toad or a frog has at most one move. A stone is picked up first,
/// and then the stone that it takes is chosen.
pub fn aim(now: &GridPosition, pointer: Pointer, showing: Showing<GridMove>) -> Option<Aim<GridMove>> {
    let (square, pieces) = (square_at(now, pointer.at)?, now.rules().pieces);
    let distance = |chosen: GridMove| (pointer.at - handle(pieces, chosen)).length();
    let all = Player::BOTH.into_iter().flat_map(|player| now.moves(player));
    let mut here: Vec<_> = all.filter(|chosen| [chosen.from, chosen.to].contains(&square)).collect();
    here.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    let offered: Vec<_> = here.iter().copied().filter(|&chosen| (showing.offers)(chosen)).collect();
    let Some(&nearest) = offered.first() else {
        // Pointing at the other player's move earns a word about whose it is.
        return here.into_iter().find(|chosen| pieces == Pieces::Dominoes || chosen.from == square).map(Aim::At);
    };
    let if_here = |shown: Option<GridMove>| shown.filter(|shown| offered.contains(shown)).map(Aim::At);
    if pieces == Pieces::Stones {
        let is_in_gap = !pointer.is_finger
            && (pointer.at - centre(pieces, nearest.from).toward(centre(pieces, nearest.to), 0.5)).length() < GAP_REACH;
        let direct =
            if_here(showing.hinted.filter(|hinted| hinted.to == square)).or(is_in_gap.then_some(Aim::At(nearest)));
        return Some(aim_with_stones(square, &offered, showing.previewed, direct));
    }
    let doubt = distance(nearest) + FINGER_DOUBT_PIXELS / pointer.pixels_per_unit;
    let has_rival = pointer.is_finger && offered.get(1).is_some_and(|&next| distance(next) < doubt);
    if_here(showing.previewed).or(if_here(showing.hinted)).or(Some(if has_rival {
        Aim::Unsure(nearest)
    } else {
        Aim::At(nearest)
    }))
}

/// `offered` holds the moves that start or end on the square, the nearest first, and is not empty. `direct` is a move
/// that needs no stone to be picked up.
fn aim_with_stones(
    square: Square,
    offered: &[GridMove],
    picked: Option<GridMove>,
    direct: Option<Aim<GridMove>>,
) -> Aim<GridMove> {
    let taking =
        picked.map(|picked| GridMove { from: picked.from, to: square }).filter(|taking| offered.contains(taking));
    let picking = offered.iter().find(|chosen| chosen.from == square).unwrap_or(&offered[0]);
    taking.map(Aim::At).or(direct).unwrap_or(Aim::Unsure(*picking))
}
