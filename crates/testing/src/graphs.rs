//! Random Hackenbush drawings.

use coppice_hackenbush::{Colour, Drawing, Edge, Graph, Hackenbush};
use proptest::prelude::*;

pub const TWO: &[Colour] = &[Colour::Left, Colour::Right];
pub const THREE: &[Colour] = &[Colour::Left, Colour::Right, Colour::Neutral];
pub const MOSTLY_LEFT: &[Colour] = &[Colour::Left, Colour::Left, Colour::Left, Colour::Left, Colour::Right];
pub const FEW_NEUTRAL: &[Colour] = &[Colour::Left, Colour::Right, Colour::Left, Colour::Right, Colour::Neutral];
pub const MOSTLY_NEUTRAL: &[Colour] =
    &[Colour::Neutral, Colour::Neutral, Colour::Neutral, Colour::Neutral, Colour::Left];

/// Connected graphs in which about `closing` of the edges join vertices that are already there.
pub fn graphs(colours: &'static [Colour], most: usize, closing: f64) -> impl Strategy<Value = Hackenbush> {
    let edge = (prop::sample::select(colours), 0..4u32, any::<u32>(), prop::bool::weighted(closing));
    prop::collection::vec(edge, 0..=most).prop_map(|choices| {
        let mut last = 0u32;
        let edges = choices.into_iter().map(|(colour, back, other, closes)| {
            let from = last.saturating_sub(back.saturating_sub(1));
            last += u32::from(!closes);
            Edge { ends: [from, if closes { other % (last + 1) } else { last }], colour }
        });
        Drawing { graph: Graph::new(edges.collect()), names: Vec::new(), pens: None }.into()
    })
}
