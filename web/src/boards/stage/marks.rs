//! What is drawn with the pieces: highlights, the marks of moves, and labels.

use super::StageModel;
use crate::boards::PlayedMove;
use crate::ui::shapes::{cross, note};

use coppice_figures::{Path, Tag, Trace};
use coppice_games::catalogue::MoveName;
use leptos::prelude::*;

/// The lines of those moves, as path data.
fn spines(stage: StageModel, moves: impl IntoIterator<Item = MoveName>) -> String {
    let targets = stage.targets.read();
    let found = moves.into_iter().filter_map(|chosen| targets.iter().find(|target| target.chosen == chosen));
    found.fold(Path::default(), |path, target| path.and(Path::line(target.spine.iter().copied()))).to_string()
}

/// An outline goes behind the pieces, so that their colours show. The other highlights go over them.
#[component]
pub(super) fn Highlights(stage: StageModel, is_behind: bool) -> impl IntoView {
    let state = stage.board.state;
    if is_behind {
        let outlined = move || spines(stage, state.read().outlined.clone());
        return view! { <path class="outlined rim" d=outlined /> <path class="outlined face" d=outlined /> }.into_any();
    }
    let hinted = move || spines(stage, state.read().hint);
    view! { <path class="pointed" d=move || spines(stage, stage.pointed()) /> <path class="hinted" d=hinted /> }
        .into_any()
}

/// The mark of the last move and, in a review, of the one that was made next.
#[component]
pub(super) fn MoveTraces(stage: StageModel) -> impl IntoView {
    let played = Memo::new(move |_| stage.board.state.with(|state| [state.last, state.next]));
    let mark = move |class: &str, played: PlayedMove, moves_ago: usize, is_crossed: bool| {
        let Trace { outline, cut } =
            stage.layout.read_value().trace(stage.trail.read().iter().rev().nth(moves_ago), played.name);
        let cross = cut.filter(|_| is_crossed).map(cross).unwrap_or_default().to_string();
        view! {
            <g class=format!("{class} {}", played.player.name())>
                <path class="trace" d=outline.to_string() />
                <path class="cross rim" d=cross.clone() />
                <path class="cross" d=cross />
            </g>
        }
    };
    move || {
        let [last, next] = played.get();
        (last.map(|last| mark("last-move", last, 1, next.is_none())), next.map(|next| mark("next-move", next, 0, true)))
    }
}

/// The value after each move.
#[component]
pub(super) fn Notes(stage: StageModel, tags: Memo<Vec<Tag>>) -> impl IntoView {
    let wins = move |tag: &Tag| stage.board.state.read_untracked().note(tag.chosen).is_some_and(|own| own.wins);
    let drawn = move |tag: &Tag| note(&Tag { chosen: stage.board.full_name(tag.chosen), ..tag.clone() }, wins(tag));
    view! { <g class="notes" aria-hidden="true">{move || tags.read().iter().map(drawn).collect_view()}</g> }
}
