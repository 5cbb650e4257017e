//! Each piece's value, in the soil beneath it.

use crate::ask::use_answer;
use crate::panels::VALUE_BUDGET;
use crate::studio::use_studio;
use crate::ui::shapes::Tag;
use coppice_figures::hackenbush::Draft;
use coppice_figures::{Point, Rect};
use coppice_games::catalogue::HACKENBUSH;
use coppice_hackenbush::EdgeId;
use coppice_protocol::ValueEach;
use leptos::prelude::*;

/// With more pieces than this, their values would crowd each other out.
const MAX_PIECES: usize = 24;
const MAX_TAG_LENGTH: usize = 9;

/// The pieces that get a value. A single piece needs none, since its value is that of the whole.
fn valued_pieces(draft: &Draft) -> Vec<Draft> {
    let (position, mut pieces) = (draft.position(), draft.pieces());
    pieces.retain(|piece| position.stands(EdgeId(piece[0] as u32)));
    if !(2..=MAX_PIECES).contains(&pieces.len()) {
        return Vec::new();
    }
    pieces.iter().map(|piece| draft.part(piece)).collect()
}

fn tag(piece: &Draft, value: Option<String>, size: f64) -> impl IntoView + use<> {
    let feet = piece.strokes().iter().flat_map(|stroke| stroke.pen.ends).filter(|end| end.y.0 == 0);
    let at = Point::mean(feet.map(Point::from)) - Point::UP * 0.45;
    let label = match value {
        Some(value) if value.chars().count() <= MAX_TAG_LENGTH => value,
        Some(_) => "…".into(),
        None => "?".into(),
    };
    view! { <Tag at size label /> }
}

#[component]
pub(super) fn PieceValues(viewport: ReadSignal<Rect>) -> impl IntoView {
    let studio = use_studio();
    let is_misere = studio.select(|editor| editor.work().record.played().misere);
    let pieces = Memo::new(move |_| if is_misere.get() { Vec::new() } else { valued_pieces(&studio.trial.read()) });
    let values = use_answer(VALUE_BUDGET, move || {
        let positions: Vec<_> = pieces.read().iter().map(Draft::skeleton).collect();
        (!positions.is_empty()).then(|| ValueEach { game: HACKENBUSH.name.into(), positions })
    });
    let tags = move || {
        let extent = viewport.get().size();
        let size = (extent.y / 22.0).max(extent.x / 30.0).min(0.42);
        let values = values.get().and_then(Result::ok).unwrap_or_default();
        pieces.read().iter().zip(values).map(|(piece, value)| tag(piece, value, size)).collect_view()
    };
    view! { <g class="notes" part="pieces">{tags}</g> }
}
