//! What is drawn with the pieces: highlights, the marks of moves, and labels.

use super::StageModel;
use crate::boards::PlayedMove;
use crate::ui::shapes::{Tag, cross};
use coppice_figures::board::{note_size_for, place_notes};
use coppice_figures::{Path, Target, Trace};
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

/// The value after each move. Where there is not room for them all, winning moves come first.
#[component]
pub(super) fn Notes(stage: StageModel) -> impl IntoView {
    let notes = Memo::new(move |_| stage.board.state.read().notes.clone());
    let tags = move || {
        let (notes, targets, size) = (notes.read(), stage.targets.read(), note_size_for(stage.view.get()));
        let note_on = |target: &Target<MoveName>| notes.iter().find(|note| note.chosen == target.chosen.as_str());
        let noted = || targets.iter().enumerate().filter_map(|(index, target)| Some((index, note_on(target)?)));
        let in_turn: Vec<_> =
            noted().filter(|(_, note)| note.wins).chain(noted().filter(|(_, note)| !note.wins)).collect();
        let wanted: Vec<_> = in_turn.iter().map(|&(index, note)| (&targets[index], note.label.as_str())).collect();
        let mut places = vec![None; targets.len()];
        let fixed = [stage.layout.read_value().labels(), stage.board.labels.get()].concat();
        for (&(index, _), place) in in_turn.iter().zip(place_notes(&wanted, size, &fixed)) {
            places[index] = place;
        }
        let tag = |(index, note): (usize, &coppice_protocol::Note)| {
            Some(view! { <Tag at=places[index]? size label=note.label.clone() is_gold=note.wins /> })
        };
        noted().filter_map(tag).collect_view()
    };
    view! { <g class="notes" aria-hidden="true">{tags}</g> }
}
