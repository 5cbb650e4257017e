//! One piece of the picture, with the values of its branches written on it as buttons.

use crate::ui::effect;
use crate::ui::shapes::{cross, labels, paths};

use coppice_figures::excerpt::Excerpt;
use coppice_figures::{Path, Tag};
use coppice_protocol::{PieceValues, Reason};
use leptos::prelude::*;

/// The pixels to an edge. The pieces shrink to the smaller size to stay in one row, and further only if one of them
/// would be too wide or too tall by itself.
const UNIT: f64 = 68.0;
const SMALL_UNIT: f64 = 54.0;
const MAX_HEIGHT: f64 = 400.0;
/// The room that a sign beside a piece takes, the room for the total, and the size of a value's text, in pixels.
const SIGN_WIDTH: f64 = 24.0;
const TOTAL_WIDTH: f64 = 72.0;
const TEXT_SIZE: f64 = 15.0;

/// What is pointed out on every piece.
#[derive(Clone, Copy)]
pub(super) struct Marks {
    pub shown: Memo<Option<Reason>>,
    pub picked: RwSignal<Option<Reason>>,
    pub winning_move: Memo<Option<String>>,
    /// Whether a picture shows the winning move. None does if its piece is left out, or if the steps are refused.
    pub is_move_lit: RwSignal<bool>,
    /// The width in pixels that a piece may take.
    pub room: Memo<f64>,
}

/// All the pieces side by side.
#[derive(Clone, Copy)]
pub(super) struct Row {
    /// In edges.
    pub width: f64,
    pub count: usize,
}

impl Row {
    fn unit(self, room: f64) -> f64 {
        ((room - SIGN_WIDTH * self.count as f64 - TOTAL_WIDTH) / self.width).clamp(SMALL_UNIT, UNIT)
    }
}

/// `subject` says to a screen reader what has the value.
#[component]
pub(super) fn ValueButton(reason: Reason, subject: String, marks: Marks) -> impl IntoView {
    let (text, value) = (reason.label().to_string(), reason.value.as_deref().unwrap_or("a long value"));
    let spoken = format!("{subject} is worth {value}");
    let reason = StoredValue::new(reason);
    let is_shown = move || if marks.shown.read().as_ref() == Some(&*reason.read_value()) { "true" } else { "false" };
    view! {
        <button type="button" class="worth" part="worth" aria-label=spoken aria-pressed=is_shown on:click=move |_| marks.picked.set(Some(reason.get_value()))>
            {text}
        </button>
    }
}

#[component]
pub(super) fn PiecePicture(excerpt: Excerpt, values: PieceValues, marks: Marks, row: Row) -> impl IntoView {
    let (size, excerpt) = (excerpt.picture.bounds.size(), StoredValue::new(excerpt));
    let unit = move || {
        let room = marks.room.get().max(200.0);
        row.unit(room).min(MAX_HEIGHT / size.y).min((room - SIGN_WIDTH) / size.x)
    };
    let spines = move |edges: &[String]| {
        let excerpt = excerpt.read_value();
        let spines = edges.iter().filter_map(|edge| Some(Path::line(excerpt.target(edge)?.spine.iter().copied())));
        spines.fold(Path::default(), Path::and).to_string()
    };
    effect(move || {
        if marks.winning_move.read().as_ref().is_some_and(|edge| excerpt.read_value().target(edge).is_some()) {
            marks.is_move_lit.set(true);
            on_cleanup(move || _ = marks.is_move_lit.try_set(false));
        }
    });
    let picked = move || marks.picked.read().as_ref().map(|reason| spines(&reason.edges)).unwrap_or_default();
    let crosses = move || {
        let (excerpt, shown) = (excerpt.read_value(), marks.shown.read());
        // A value may be written on the middle of the edge, so the cross goes nearer one end.
        let place = |edge: &String| excerpt.target(edge).map(|target| target.spine[target.spine.len() / 4]);
        shown
            .iter()
            .flat_map(|reason| &reason.cuts)
            .filter_map(place)
            .map(cross)
            .fold(Path::default(), Path::and)
            .to_string()
    };
    move || {
        let picture = excerpt.read_value().annotated(&values.notes(), TEXT_SIZE / unit());
        let (bounds, size) = (picture.bounds, picture.bounds.size());
        let button = |(edge, reason): &(String, Reason)| {
            let tag = picture.tags.iter().find(|tag| tag.chosen.as_str() == edge)?;
            let [left, top] = [(tag.at.x - bounds.min.x) / size.x, (bounds.max.y - tag.at.y) / size.y]
                .map(|share| format!("{:.2}%", 100.0 * share));
            let subject = format!("The branch from {}", excerpt.read_value().target(edge)?.spoken);
            Some(view! {
                <span class="tag" data-for=edge.clone() style:left=left style:top=top><ValueButton reason=reason.clone() subject marks /></span>
            })
        };
        view! {
            <div class="annotated" style:width=format!("{:.0}px", size.x * unit())>
                <svg viewBox=bounds.view_box() aria-hidden="true">
                    <path class="picked" d=picked />
                    <path class="winning" d=move || spines(marks.winning_move.read().as_slice()) />
                    {paths(&picture.shapes)}
                    {labels(&picture.labels)}
                    {paths(&Vec::from_iter(picture.tags.iter().flat_map(Tag::leader)))}
                    <path class="cross rim" d=crosses />
                    <path class="cross" d=crosses />
                </svg>
                {values.branches.iter().filter_map(button).collect_view()}
            </div>
        }
    }
}
