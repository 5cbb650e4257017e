//! The stage of every game on a grid or a strip: pieces that slide, a preview of each move, and the regions.

use super::{StageModel, staged_with};
use crate::ask::use_answer;
use crate::boards::BoardModel;
use crate::game::use_game;
use crate::panels::VALUE_BUDGET;
use crate::ui::shapes::{Tag, paths};
use coppice_figures::Target;
use coppice_figures::board::{Aim, Pointer, Showing};
use coppice_figures::grid::{self, Style};
use coppice_games::EVERY_GAME;
use coppice_games::catalogue::MoveName;
use coppice_games::grid::{GridMove, GridPosition, Pieces, Region, Token};
use coppice_protocol::{GameRecord, MeasureParts, PartHeat};
use coppice_session::Mode;
use leptos::prelude::*;

#[component]
pub(in crate::boards) fn GridBoard(model: BoardModel, style: Style) -> impl IntoView {
    let shows_values = use_game().select(|session| session.settings().mode == Mode::Explore && !session.is_misere());
    let now = Memo::new(move |_| model.now::<GridPosition>());
    // A single region is the whole game, and needs no outline.
    let regions = Memo::new(move |_| {
        let regions = now.read().as_ref().filter(|_| !model.is_still).map(GridPosition::regions);
        regions.filter(|regions| regions.len() > 1).unwrap_or_default()
    });
    let answer = use_answer(VALUE_BUDGET, move || {
        let position = model.state.read().now().clone();
        let is_wanted = shows_values.get() && !regions.read().is_empty();
        is_wanted.then(|| MeasureParts { record: GameRecord::new(position.variant(), position.text()) })
    });
    let heats = Signal::derive(move || answer.get().and_then(Result::ok).unwrap_or_default());
    let layer = move |stage| {
        view! {
            <RegionOutlines regions heats />
            <Tokens now style />
            <Previews stage now />
            <Show when=move || model.state.read().notes.is_empty()>
                <RegionValues regions heats />
            </Show>
        }
        .into_any()
    };
    let class = match style.pieces {
        Pieces::Dominoes => "grid dominoes",
        Pieces::Standing => "grid standing",
        _ => "grid",
    };
    view! {
        <div class="column">
            <div class="bar">{staged_with(model, 0, class, aim, Box::new(layer))}</div>
            <Show when=move || shows_values.get()>
                <p class="heat quiet" part="regions">{move || heat_in_words(&heats.read())}</p>
            </Show>
        </div>
    }
}

/// The next steps of a move, on a board where a move is chosen in steps.
pub(super) fn steps(board: BoardModel, begun: RwSignal<Option<MoveName>>) -> Option<Vec<Target<GridMove>>> {
    let state = board.state.read();
    let now = state.now().typed::<GridPosition>().filter(|_| EVERY_GAME)?;
    let steps = grid::steps(now, begun.get().and_then(|name| name.typed()), state.offered)?;
    Some(if board.is_still { Vec::new() } else { steps })
}

/// The button that a browser reports is passed over, since the squares leave no doubt.
fn aim(stage: StageModel, pointer: Pointer, _: Option<MoveName>) -> Option<Aim<MoveName>> {
    if let Some(steps) = &*stage.steps.read() {
        let is_under = |step: &&Target<MoveName>| {
            (pointer.at - step.anchor).x.abs().max((pointer.at - step.anchor).y.abs()) <= 0.5
        };
        return steps.iter().find(is_under).map(|step| Aim::At(step.chosen));
    }
    let state = stage.board.state.read();
    let showing = Showing {
        previewed: stage.previewed.get().and_then(|name| name.typed()),
        hinted: state.hint.and_then(|name| name.typed()),
        offers: &|chosen| state.offers(MoveName::of(chosen)),
    };
    grid::aim(state.now().typed()?, pointer, showing).map(|aim| aim.map(MoveName::of))
}

fn heat_in_words(heats: &[PartHeat]) -> String {
    let hottest: Vec<_> = heats.iter().filter(|heat| heat.is_hottest).collect();
    match (hottest.len(), hottest.first().and_then(|heat| heat.temperature.as_ref())) {
        _ if heats.is_empty() => String::new(),
        (1, Some(temperature)) => format!("The gold region is the hottest, at temperature {temperature}."),
        (_, Some(temperature)) => format!("The gold regions are the hottest, at temperature {temperature}."),
        _ if heats.iter().any(|heat| heat.temperature.is_none()) => "A region marked ? could not be solved.".into(),
        _ => "The values of the regions add up. None is hot.".into(),
    }
}

#[component]
fn Tokens(now: Memo<Option<GridPosition>>, style: Style) -> impl IntoView {
    let tokens = Memo::new(move |_| now.read().as_ref().map(|now| now.tokens().to_vec()).unwrap_or_default());
    let token = move |own: Token| {
        let place = move || {
            let square = tokens.read().iter().find(|other| other.number == own.number).unwrap_or(&own).square;
            let [x, y] = style.centre(square).to_svg();
            format!("translate({x}px, {y}px)")
        };
        view! { <g class="token" style:transform=place>{paths(&grid::token(style.pieces, own.kind))}</g> }
    };
    view! { <g><For each=move || tokens.get() key=|own| (own.number, own.kind) children=token /></g> }
}

/// The move under the pointer and the hint. A stone that has been picked up shows all its moves.
#[component]
fn Previews(stage: StageModel, now: Memo<Option<GridPosition>>) -> impl IntoView {
    let shapes = move || {
        let (now, state) = (now.get()?, stage.board.state.read());
        let picked: Option<GridMove> = stage.previewed.get().and_then(|name| name.typed());
        let steps = steps(stage.board, stage.previewed);
        let is_beside = |own: &GridMove| {
            steps.is_none() && grid::is_picked_up(&now, *own) && picked.is_some_and(|picked| picked.from == own.from)
        };
        let pointed = [stage.pointed(), state.hint, state.next.map(|next| next.name)].into_iter().flatten();
        let pointed = Vec::from_iter(pointed.filter_map(|name| name.typed::<GridMove>()));
        let shown = now.all_moves().map(|(own, _)| own).filter(|own| is_beside(own) || pointed.contains(own));
        let begun = picked.zip(steps.as_ref()).map(|(begun, steps)| grid::preview_of_steps(&now, begun, steps));
        Some(paths(&Vec::from_iter(begun.into_iter().flatten().chain(shown.flat_map(|own| grid::preview(&now, own))))))
    };
    view! { <g class="previews">{shapes}</g> }
}

#[component]
fn RegionOutlines(regions: Memo<Vec<Region>>, heats: Signal<Vec<PartHeat>>) -> impl IntoView {
    let outline = move |(index, region): (usize, &Region)| {
        let is_hottest = move || heats.read().get(index).is_some_and(|heat| heat.is_hottest);
        view! { <path class="region" class:hottest=is_hottest d=grid::outline(region).to_string() /> }
    };
    view! { <g>{move || regions.read().iter().enumerate().map(outline).collect_view()}</g> }
}

#[component]
fn RegionValues(regions: Memo<Vec<Region>>, heats: Signal<Vec<PartHeat>>) -> impl IntoView {
    let tag = |(region, heat): (&Region, PartHeat)| {
        view! { <Tag at=grid::tag_place(region) size=0.26 label=heat.label.unwrap_or("?".into()) is_gold=heat.is_hottest /> }
    };
    view! { <g class="notes region-values">{move || regions.read().iter().zip(heats.get()).map(tag).collect_view()}</g> }
}
