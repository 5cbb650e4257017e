//! The board of any game that is played on a picture: point at a move to see what would go, and
//! click to see it go.

mod buttons;
mod grid;
mod marks;
mod pieces;
mod pointing;

pub(super) use grid::GridBoard;

use super::{BoardModel, Trail};
use crate::ui::{Roving, Toggle, effect, icons, shapes};
use buttons::MoveButtons;
use coppice_figures::board::{Board, lay_out, note_size_for, place_notes};
use coppice_figures::{Label, Point, Rect, Tag, Target, Underlay};
use coppice_games::catalogue::{MoveName, Position};
use coppice_protocol::notes_to_draw;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::svg::Svg;
use marks::{Highlights, MoveTraces, Notes};
use pieces::Pieces;
use pointing::{Aiming, Pointing, aim_at_lines, aim_at_squares};

/// The length of a unit that a small picture is enlarged to.
const LARGEST: &str = "var(--coppice-unit, 105px)";
/// The pixels to a unit that zooming gives.
pub(crate) const ZOOMED: f64 = 48.0;

/// What the layers of a stage share.
#[derive(Clone, Copy)]
struct StageModel {
    board: BoardModel,
    layout: StoredValue<Box<dyn Board>>,
    /// The game from the position that was laid out. It is never empty.
    trail: Memo<Trail>,
    /// Both players' moves.
    targets: Memo<Vec<Target<MoveName>>>,
    /// Where a move is chosen in steps, those that can come next. They have buttons, in the place of the moves.
    steps: Memo<Option<Vec<Target<MoveName>>>>,
    /// The move under the mouse or the keyboard's focus.
    hovered: RwSignal<Option<MoveName>>,
    /// The move that a first tap has picked out, for a second to confirm.
    previewed: RwSignal<Option<MoveName>>,
}

impl StageModel {
    fn pointed(self) -> Option<MoveName> {
        self.hovered.get().or(self.previewed.get())
    }

    /// Whether it is a step toward a move, and not yet a move.
    fn is_step(self, chosen: MoveName) -> bool {
        self.steps.read().iter().flatten().any(|step| step.chosen == chosen) && !self.board.state.read().offers(chosen)
    }

    fn now(self) -> Position {
        let trail = self.trail.read();
        trail[trail.len() - 1].clone()
    }
}

/// The stage of a game that is laid out from the position after `first` moves.
pub(super) fn staged(board: BoardModel, first: usize, class: &'static str) -> AnyView {
    staged_with(board, first, class, aim_at_lines, Box::new(|stage| view! { <Pieces stage /> }.into_any()))
}

pub(super) fn staged_chomp(board: BoardModel) -> AnyView {
    staged_with(board, 0, "chocolate chomp", aim_at_squares, Box::new(|stage| view! { <Pieces stage /> }.into_any()))
}

/// Draws whatever changes from move to move.
type Layer = Box<dyn FnOnce(StageModel) -> AnyView + Send>;

fn staged_with(board: BoardModel, first: usize, class: &'static str, aiming: Aiming, pieces: Layer) -> AnyView {
    let start = board.state.read_untracked().trail.get(first).cloned();
    let layout = start.as_ref().and_then(|start| lay_out(start, board.look));
    let Some((start, layout)) = start.zip(layout) else { return ().into_any() };
    view! { <Stage board layout start first class aiming pieces /> }.into_any()
}

#[component]
fn Stage(
    board: BoardModel,
    layout: Box<dyn Board>,
    start: Position,
    first: usize,
    class: &'static str,
    aiming: Aiming,
    pieces: Layer,
) -> impl IntoView {
    let layout = StoredValue::new(layout);
    // An undo may go back past the layout. The stage is then about to be replaced, and keeps to its start.
    let trail = Memo::new(move |_| {
        let state = board.state.read();
        let own = state.trail.get(first..).filter(|own| own.first().is_some_and(|first| first.is_copy_of(&start)));
        Trail::new(own.unwrap_or(std::slice::from_ref(&start)).iter().cloned())
    });
    let of_now = move |trail: &Trail| trail[trail.len() - 1].clone();
    let needs_targets = Memo::new(move |_| !board.is_still || !board.state.read().notes.is_empty());
    let targets =
        Memo::new(
            move |_| if needs_targets.get() { layout.read_value().targets(&of_now(&trail.read())) } else { Vec::new() },
        );
    let own_view = Memo::new(move |_| {
        layout
            .read_value()
            .view(&of_now(&trail.read()))
            .holding(board.annotations.read().labels.iter().map(Label::bounds))
    });
    let previewed = RwSignal::new(None);
    let steps: Memo<Option<Vec<_>>> =
        Memo::new(move |_| Some(grid::steps(board, previewed)?.into_iter().map(Target::named).collect()));
    let notes = Memo::new(move |_| board.state.read().notes.clone());
    let tags = Memo::new(move |_| {
        let fixed = [layout.read_value().labels(), board.annotations.get().labels].concat();
        // Where a move is chosen in steps, only its last step has a place of its own.
        let (steps, targets) = (steps.read(), targets.read());
        place_notes(
            &notes_to_draw(&notes.read()),
            steps.as_ref().unwrap_or(&targets),
            note_size_for(own_view.get()),
            &fixed,
        )
    });
    let view = Memo::new(move |_| own_view.get().holding(tags.read().iter().map(Tag::bounds)));
    let stage = StageModel { board, layout, trail, targets, steps, hovered: RwSignal::new(None), previewed };
    let description = Signal::derive(move || layout.read_value().describe(&stage.now()));

    let (frame, picture, is_zoomed) = (NodeRef::<Div>::new(), NodeRef::<Svg>::new(), RwSignal::new(false));
    let is_crowded = Memo::new(move |_| !board.is_still && (view.get().size().x > 16.0 || view.get().size().y > 12.0));
    let is_enlarged = move || is_zoomed.get() && is_crowded.get();
    let pixels = move |length: f64| {
        let unit = if is_enlarged() { format!("{}px", ZOOMED as i32) } else { LARGEST.into() };
        format!("calc({} * {unit} / 200)", Point::svg_length(length))
    };
    effect(move || {
        if let Some((frame, centre)) =
            frame.get().filter(|_| is_enlarged()).and_then(|frame| Some((frame, centre_of_interest(stage)?)))
        {
            scroll_to(&frame, view.get(), centre);
        }
    });

    let underlay = move || {
        let Underlay { shapes, labels } = layout.read_value().underlay(&stage.now(), board.is_still);
        (shapes::paths(&board.styled(shapes)), shapes::labels(&labels))
    };
    let pointing = Pointing::new(stage, picture, aiming);
    let drawing = view! {
        <div
            class="stage"
            class:zoomed=is_enlarged
            class:crowded=is_crowded
            style=("--width", move || pixels(view.get().size().x))
            style=("--height", move || pixels(view.get().size().y))
            node_ref=frame
            on:pointermove=move |event| pointing.hover(&event)
            on:pointerdown=move |event| pointing.press(&event)
            on:pointerleave=move |_| stage.hovered.set(None)
            on:focusin=move |event| pointing.follow_focus(&event)
            on:focusout=move |_| stage.hovered.set(None)
            on:click=move |event| pointing.click(&event)
        >
            <svg
                class=format!("picture {class}")
                viewBox=move || view.get().view_box()
                role=board.is_still.then_some("img")
                aria-label=move || board.is_still.then(|| description.get())
                data-aiming=move || stage.pointed().is_some().then_some("")
                node_ref=picture
            >
                <g>{shapes::paths(&board.styled(layout.read_value().backdrop()))}</g>
                {shapes::labels(&layout.read_value().labels())}
                <g class="shading">{move || shapes::paths(board.annotations.read().shading.as_slice())}</g>
                <g>{underlay}</g>
                {(!board.is_still).then(|| view! { <Highlights stage is_behind=true /> })}
                {pieces(stage)}
                {(!board.is_still).then(|| view! {
                    <MoveTraces stage />
                    <Highlights stage is_behind=false />
                })}
                <g class="author-marks">{move || shapes::paths(&board.annotations.read().marks)}</g>
                <g class="author-labels">{move || shapes::labels(&board.annotations.read().labels)}</g>
                <Notes stage tags />
                {(!board.is_still).then(|| view! { <MoveButtons stage /> })}
            </svg>
        </div>
    };
    if board.is_still {
        return drawing.into_any();
    }
    view! {
        <Roving label=description>
            {drawing}
            <Show when=move || is_crowded.get()>
                <div class="zoom">
                    <Toggle label="Zoom" icon=icons::ZOOM flag=is_zoomed />
                </div>
            </Show>
        </Roving>
    }
    .into_any()
}

/// What a zoomed picture keeps in sight: the hint, or else the last move, or else the middle move.
fn centre_of_interest(stage: StageModel) -> Option<Point> {
    let (state, targets) = (stage.board.state.read(), stage.targets.read());
    let middle = |target: &Target<MoveName>| Point::mean(target.spine.iter().copied());
    if let Some(hinted) = targets.iter().find(|target| Some(target.chosen) == state.hint) {
        return Some(middle(hinted));
    }
    let before = stage.trail.read().iter().rev().nth(1).map(|before| stage.layout.read_value().targets(before));
    let last = before.iter().flatten().find(|target| Some(target.chosen) == state.last.map(|last| last.name));
    let centre = last.map_or_else(|| Point::mean(targets.iter().map(middle)), middle);
    targets.iter().map(middle).min_by(|&a, &b| (a - centre).length().total_cmp(&(b - centre).length()))
}

/// Brings a point to the middle of the frame, unless it is well in sight already.
fn scroll_to(frame: &web_sys::Element, view: Rect, point: Point) {
    let [x, y] = [point.x - view.min.x, view.max.y - point.y].map(|along| (along * ZOOMED) as i32);
    let is_in_sight = |at: i32, scrolled: i32, room: i32| (room / 6..5 * room / 6).contains(&(at - scrolled));
    if !is_in_sight(x, frame.scroll_left(), frame.client_width())
        || !is_in_sight(y, frame.scroll_top(), frame.client_height())
    {
        frame.set_scroll_left(x - frame.client_width() / 2);
        frame.set_scroll_top(y - frame.client_height() / 2);
    }
}
