//! A position's number part and atomic weight, which can be in reach when its canonical form is not.
//!
//! Atomic weights add, and they pass down through coloured edges with the infinitesimals that have them. On a neutral
//! edge, only the sign of a weight counts. So a fold may replace each infinitesimal by as many ups as it weighs. That
//! is not known to be safe for the loads of a block with a neutral edge, so those are valued exactly.

use super::fold::Fold;
use super::load::Load;
use super::plan::{Hanging, Plan};
use super::search::Search;
use super::tables::Tables;
use crate::{Colour, Hackenbush};
use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::{Outline, Study};
use coppice_values::{Arena, Dyadic, Halt, Meter, Plain, Player, Value};

/// Whether the position is large enough to be hard, and has both a neutral edge and a coloured one.
pub(super) fn is_worth_finding(position: &Hackenbush) -> bool {
    const ALWAYS_QUICK: usize = 16;
    let edges = position.edges().count();
    let neutral = position.edges().filter(|(_, edge)| edge.colour == Colour::Neutral).count();
    edges > ALWAYS_QUICK && (1..edges).contains(&neutral)
}

pub(super) async fn find(position: &Hackenbush, study: &Study) -> Option<Outline> {
    let coloured = Fold::new(Plan::of_position(&position.without_neutral_edges(), study), &[]);
    let number = Search::new(coloured).finish(study).await.ok()?;
    let in_outline = Search::new(Fold::in_outline(Plan::of_position(position, study))).finish(study).await;
    let weight = in_outline.ok().and_then(|value| Some(study.arena().as_plain(value)?.ups));
    Some(Outline { number, weight })
}

/// Marks the vertices that no block with a neutral edge holds up.
pub(super) fn outlined_vertices(plan: &Plan) -> Vec<bool> {
    let mut outlined = vec![true; plan.vertex_count];
    for (root, hanging) in plan.steps.iter().rev() {
        let (above, passes_down) = match hanging {
            Hanging::Edge(_, top) => (top.as_slice(), true),
            Hanging::Block(shape, vertices) => (&vertices[1..], shape.is_coloured),
        };
        for &vertex in above {
            outlined[vertex as usize] = passes_down && outlined[*root as usize];
        }
    }
    outlined
}

/// The outline of `∗ : top`.
///
/// A remote star is `∗` with another remote star on it. So `∗ : top` exceeds it exactly when `top` does, which is when
/// `top` has a positive number part, or has none and weighs at least 1. The move to 0 keeps the weight within 1 of 0.
pub(super) fn on_neutral_edge(top: &mut Load, arena: &mut Arena, meter: &mut Meter) -> Result<Value, Halt> {
    let ups = top.favours(arena, meter)?.map_or(0, Player::sign);
    Ok(arena.plain(Plain { ups, ..Plain::default() }))
}

/// The outline of a block's value. It gives up on a weight that is no integer, since ups cannot stand for that.
pub(super) fn of_value(value: Value, tables: &mut Tables, meter: &mut Meter) -> Result<Value, Halt> {
    let Tables { arena, weights, .. } = tables;
    let weight = weights.beside_number(value, arena, meter)?.and_then(|weight| arena.as_number(weight));
    let integer = |weight: &Dyadic| weight.floor().try_into().ok().filter(|_| weight.exponent() == 0);
    let ups = weight.and_then(integer).ok_or(Halt::Full)?;
    Ok(arena.plain(Plain { number: arena.stop(value, Player::Left).clone(), ups, nimber: 0 }))
}
