//! The pieces of a picture, which fade while a move that would take them is pointed at, and then fall.

use super::StageModel;
use crate::ui::{effect, shapes};
use coppice_figures::{Piece, Point, Shape};
use coppice_solver::Game;
use leptos::prelude::*;
use leptos::svg::G;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// With more pieces than this, they vanish without falling.
const MOST_ANIMATED: usize = 500;
/// So many pieces of a larger picture are drawn together.
const BATCH: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Presence {
    Here,
    /// The move that is pointed at would take it.
    Doomed,
    Gone,
}

impl Presence {
    fn class(self) -> &'static str {
        match self {
            Self::Here => "here",
            Self::Doomed => "doomed",
            Self::Gone => "gone",
        }
    }

    fn show(self, shapes: &[Shape]) -> impl IntoView + use<> {
        view! { <g class=self.class()>{shapes::paths(shapes)}</g> }
    }
}

/// What leaves moves as one body: it turns about its own middle, and slides away from what stays.
#[derive(Clone, Copy, Default, PartialEq)]
struct Fall {
    pivot: Point,
    away: Point,
}

impl Fall {
    fn apply_to(self, piece: &HtmlElement) {
        let lengths = [self.pivot.to_svg(), self.away.to_svg()];
        for (name, length) in ["--x", "--y", "--dx", "--dy"].into_iter().zip(lengths.as_flattened()) {
            let _ = piece.style().set_property(name, &length.to_string());
        }
    }
}

#[component]
pub(super) fn Pieces(stage: StageModel) -> impl IntoView {
    let styled = |piece: Piece| Piece { shapes: stage.board.styled(piece.shapes), ..piece };
    let pieces: Vec<_> = stage.layout.read_value().pieces().into_iter().map(styled).collect();
    let present = Memo::new(move |_| stage.layout.read_value().present(&stage.now()));
    let presences = Memo::new(move |_| {
        let spared = stage.pointed().map(|chosen| stage.layout.read_value().present(&stage.now().play(chosen)));
        let presence = |(index, &is_present): (usize, &bool)| match spared.as_ref().and_then(|spared| spared.get(index))
        {
            _ if !is_present => Presence::Gone,
            Some(false) => Presence::Doomed,
            _ => Presence::Here,
        };
        present.read().iter().enumerate().map(presence).collect::<Vec<_>>()
    });

    if pieces.len() > MOST_ANIMATED {
        view! { <BatchedPieces pieces presences /> }.into_any()
    } else {
        view! { <AnimatedPieces stage pieces present presences /> }.into_any()
    }
}

#[component]
fn AnimatedPieces(
    stage: StageModel,
    pieces: Vec<Piece>,
    present: Memo<Vec<bool>>,
    presences: Memo<Vec<Presence>>,
) -> impl IntoView {
    let centres: Vec<_> = pieces.iter().map(|piece| piece.centre).collect();
    let fall = Memo::new(move |_| {
        let before = stage.trail.read().iter().rev().nth(1).map(|before| stage.layout.read_value().present(before));
        let (present, before) = (present.read(), before.unwrap_or_default());
        let middle_of = |wanted: bool| {
            let pieces = centres.iter().zip(present.iter().zip(&before));
            Point::mean(pieces.filter(|&(_, (&is, &was))| was && is == wanted).map(|(&centre, _)| centre))
        };
        Fall { pivot: middle_of(false), away: (middle_of(false) - middle_of(true)).unit() }
    });

    // One effect restyles the few pieces that change. An effect for each piece would make every click slow.
    let (group, mut shown) = (NodeRef::<G>::new(), presences.get_untracked());
    let drawn = pieces.iter().zip(&shown).map(|(piece, presence)| presence.show(&piece.shapes)).collect_view();
    effect(move || {
        let (Some(group), wanted) = (group.get(), presences.get()) else { return };
        for (index, &presence) in wanted.iter().enumerate().filter(|&(index, new)| shown.get(index) != Some(new)) {
            let Some(node) = group.child_nodes().get(index as u32) else { break };
            let node: &HtmlElement = node.unchecked_ref();
            let _ = node.set_attribute("class", presence.class());
            if presence == Presence::Gone {
                fall.get().apply_to(node);
            }
        }
        shown = wanted;
    });
    view! { <g class="animated" node_ref=group>{drawn}</g> }
}

/// A browser takes time over every path at every move, so each batch of pieces is drawn as a few long paths.
#[component]
fn BatchedPieces(pieces: Vec<Piece>, presences: Memo<Vec<Presence>>) -> impl IntoView {
    let batch = |(number, pieces): (usize, &[Piece])| {
        let pieces = pieces.to_vec();
        let own = Memo::new(move |_| Vec::from_iter(presences.read().iter().skip(number * BATCH).take(BATCH).copied()));
        let those_that_are = move |wanted: Presence| {
            let own = own.read();
            let chosen = pieces.iter().zip(own.iter()).filter(|&(_, &presence)| presence == wanted);
            wanted.show(&Piece::merged(chosen.map(|(piece, _)| piece)))
        };
        move || Vec::from([Presence::Doomed, Presence::Here].map(&those_that_are))
    };
    view! { <g>{pieces.chunks(BATCH).enumerate().map(batch).collect_view()}</g> }
}
