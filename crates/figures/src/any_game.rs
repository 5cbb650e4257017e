//! The picture of a position of any game in the catalogue.

use crate::board::{laid_out_after, lay_out};
use crate::chomp::ChompLayout;
use crate::hackenbush::HackenbushLayout;
use crate::infinite::InfiniteLayout;
use crate::{
    Ink, Look, Path, Picture, Square, Target, chocolate, counts, game_tree, grid, make_it_more, subdivvy, sum,
};
use alloc::vec;
use alloc::vec::Vec;
use coppice_games::catalogue::{MoveName, Position, Shape, all_typed};
use coppice_values::Fault;

/// The last position of `trail`, as the board shows it after a game that went through them all.
pub fn picture(trail: &[Position], look: Look) -> Result<Picture, Fault> {
    let Some(now) = trail.last() else { return Ok(Picture::default()) };
    match now.shape() {
        Shape::Hackenbush(_) => Picture::of::<HackenbushLayout>(&all_typed(trail), look),
        Shape::Infinite(_) => {
            let forests = all_typed(trail);
            Picture::of::<InfiniteLayout>(&forests[InfiniteLayout::drawn_from(&forests)..], look)
        }
        Shape::Chocolate(_) => chocolate::picture(&all_typed(trail), look),
        Shape::SubDivvy(_) => Ok(subdivvy::picture(&all_typed(trail))),
        Shape::MakeItMore(sheet) => Ok(make_it_more::sheet(sheet, look.names())),
        Shape::Counts(_) => counts::picture(&all_typed(trail), look),
        Shape::Chomp(_) => Picture::of::<ChompLayout>(&all_typed(trail), look),
        Shape::Grid(_) => grid::picture(&all_typed(trail), look),
        Shape::Value(game) => Ok(game_tree::picture(game, look)),
        Shape::Sum(_) => sum::side_by_side(&all_typed(trail), |_, part_trail| picture(part_trail, look)),
    }
}

/// The squares of that picture, if it is a board for a token.
pub fn squares(trail: &[Position]) -> Vec<Square> {
    laid_out_after(trail)
        .and_then(|first| lay_out(&trail[first], Look::default()))
        .map(|board| board.squares())
        .unwrap_or_default()
}

/// Where each move is made in that picture.
pub(crate) fn targets(trail: &[Position], look: Look) -> Option<Vec<Target<MoveName>>> {
    Some(lay_out(&trail[laid_out_after(trail)?], look)?.targets(trail.last()?))
}

/// Shapes to lay over that picture, which point out a move. `None` if it is not in the picture.
pub fn mark(trail: &[Position], chosen: MoveName, look: Look) -> Option<Vec<crate::Shape>> {
    let target = || targets(trail, look)?.into_iter().find(|target| target.chosen == chosen);
    match trail.last()?.shape() {
        Shape::Hackenbush(_) | Shape::Infinite(_) => {
            Some(vec![Path::circle(target()?.anchor, 0.33).stroke(Ink::Text, 0.045)])
        }
        Shape::Chocolate(_) => Some(vec![Path::line(target()?.spine).stroke(Ink::Cream, 0.14)]),
        Shape::Chomp(_) => Some(vec![Path::circle(target()?.anchor, 0.25).stroke(Ink::Cream, 0.08)]),
        Shape::Grid(now) => grid::mark(now, chosen.typed()?),
        Shape::Counts(now) => counts::CountLayout::of_trail(&all_typed(trail))?.1.mark(now, chosen.typed()?),
        Shape::SubDivvy(_) | Shape::MakeItMore(_) | Shape::Value(_) | Shape::Sum(_) => None,
    }
}
