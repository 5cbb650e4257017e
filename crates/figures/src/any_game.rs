//! The picture of a position of any game in the catalogue.

use crate::{Depict, Look, Picture, Shape};
use alloc::vec::Vec;
use coppice_games::catalogue::{MoveName, Position};
use coppice_games::with_shape;
use coppice_values::Fault;

/// The trail as positions of the same type as `_like`.
fn typed_trail<G: Depict>(_like: &G, trail: &[Position]) -> Vec<G> {
    trail.iter().filter_map(Position::typed).cloned().collect()
}

impl Depict for Position {
    fn picture(trail: &[Self], look: Look) -> Result<Picture, Fault> {
        let Some(start) = trail.first() else { return Ok(Picture::default()) };
        with_shape!(start, typed => Depict::picture(&typed_trail(typed, trail), look))
    }

    fn mark(trail: &[Self], chosen: MoveName, look: Look) -> Option<Vec<Shape>> {
        with_shape!(trail.first()?, typed => Depict::mark(&typed_trail(typed, trail), chosen.typed()?, look))
    }
}
