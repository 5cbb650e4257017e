//! The pieces of a picture, which fade while a move that would take them is pointed at, and then fall.

use super::StageModel;
use crate::ui::shapes;
use coppice_figures::Point;
use coppice_games::Rules;
use leptos::prelude::*;

/// With more pieces than this, they vanish without falling.
const MOST_ANIMATED: usize = 500;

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
}

/// What leaves moves as one body: it turns about its own middle, and slides away from what stays.
#[derive(Clone, Copy, Default, PartialEq)]
struct Fall {
    pivot: Point,
    away: Point,
}

#[component]
pub(super) fn Pieces(stage: StageModel) -> impl IntoView {
    let pieces = stage.scene.read_value().pieces();
    let present = Memo::new(move |_| stage.scene.read_value().present(&stage.now()));
    let presences = Memo::new(move |_| {
        let spared = stage.pointed().map(|chosen| stage.scene.read_value().present(&stage.now().play(chosen)));
        let presence = |(index, &is_present): (usize, &bool)| match spared.as_ref().and_then(|spared| spared.get(index))
        {
            _ if !is_present => Presence::Gone,
            Some(false) => Presence::Doomed,
            _ => Presence::Here,
        };
        present.read().iter().enumerate().map(presence).collect::<Vec<_>>()
    });

    let centres: Vec<_> = pieces.iter().map(|piece| piece.centre).collect();
    let fall = Memo::new(move |_| {
        let before = stage.trail.read().iter().rev().nth(1).map(|before| stage.scene.read_value().present(before));
        let (present, before) = (present.read(), before.unwrap_or_default());
        let middle_of = |wanted: bool| {
            let pieces = centres.iter().zip(present.iter().zip(&before));
            Point::mean(pieces.filter(|&(_, (&is, &was))| was && is == wanted).map(|(&centre, _)| centre))
        };
        Fall { pivot: middle_of(false), away: (middle_of(false) - middle_of(true)).unit() }
    });

    let piece = move |(index, piece): (usize, coppice_figures::Piece)| {
        let class = move || presences.read().get(index).map_or("", |presence| presence.class());
        view! { <g class=class>{shapes::paths(&stage.board.styled(piece.shapes))}</g> }
    };
    let class = if pieces.len() > MOST_ANIMATED { "" } else { "animated" };
    view! {
        <g
            class=class
            style=("--x", move || fall.get().pivot.to_svg()[0].to_string())
            style=("--y", move || fall.get().pivot.to_svg()[1].to_string())
            style=("--dx", move || fall.get().away.to_svg()[0].to_string())
            style=("--dy", move || fall.get().away.to_svg()[1].to_string())
        >
            {pieces.into_iter().enumerate().map(piece).collect_view()}
        </g>
    }
}
