//! The card of a game: its status, its board, and the rows under the board.

use super::authored::Authored;
use super::controls::Controls;
use super::panels::{Panel, PanelButton, Panels};
use super::puzzle::puzzle;
use super::review::Review;
use super::{GameContext, use_game};
use crate::ask::{Outage, Timing, use_answer};
use crate::boards::{self, Annotations, BoardModel, BoardState, PlayedMove, Trail};
use crate::panels::{VALUE_BUDGET, ValueRow};
use crate::ui::{ErrorMessage, OutageMessage, effect};

use coppice_play::Turn;
use coppice_protocol::{LabelMoves, Note, Palette, ReviewGame, Solve, Verdict};
use coppice_session::{Control, Mode, Phase, Session, Settings};
use coppice_values::Player;
use leptos::prelude::*;

#[component]
pub(super) fn GameCard() -> impl IntoView {
    let game = use_game();
    let is_live = game.select(|session| session.now().is_some() && session.settings().mode != Mode::Figure);
    let is_exploring = game.select(|session| session.now().is_some() && session.settings().mode == Mode::Explore);
    let is_puzzle = game.select(|session| session.settings().mode == Mode::Puzzle);
    let is_reviewing = game.select(|session| session.is_reviewing() && session.settings().mode != Mode::Figure);
    let authored = Authored::new();
    let annotations = authored.annotations();
    let failure = Memo::new(move |_| game.session.read().failure().cloned().or_else(|| annotations.get().err()));
    let annotations = Signal::derive(move || annotations.get().unwrap_or_default());
    let is_illustration = Memo::new(move |_| is_illustration(game));
    let is_noted = game.select(|session| session.settings().shows_values);
    let has_share_corner = game.select(|session| {
        let Settings { mode, is_inline, controls, .. } = *session.settings();
        mode == Mode::Figure && !is_inline && controls.has(Control::Share) && session.now().is_some()
    });
    let is_rebutted = game.select(|session| session.ruling().is_some_and(|ruling| ruling.rebuttal.is_some()));
    let value_request =
        game.select(|session| Some(Solve { record: session.record()?, names: session.settings().names.clone() }));
    let has_values = game.session.read_untracked().game().has_values();
    let panel = RwSignal::new(game.attribute("panel").and_then(|name| Panel::named(&name)));
    // The reader can switch them only while exploring.
    let shows_values = RwSignal::new(false);
    effect(move || shows_values.set(is_noted.get()));
    let is_showing_values = move || if is_exploring.get() { shows_values.get() } else { is_noted.get() };

    let notes = use_answer(VALUE_BUDGET, move || {
        let Solve { record, names } = value_request.get().filter(|_| is_showing_values())?;
        Some(LabelMoves { record, names })
    });
    let verdicts =
        use_answer(Timing::USUAL, move || Some(ReviewGame { record: game.session.read().reviewed_record()? }));
    let notes = Signal::derive(move || notes.get().and_then(Result::ok).unwrap_or_default());
    let verdicts = Signal::derive(move || verdicts.get().and_then(Result::ok));

    let class = move || {
        let Settings { palette, is_plain, is_inline, .. } = *game.session.read().settings();
        let classes = [
            (palette == Palette::Classic, " classic"),
            (is_plain, " textbook"),
            (is_inline, " inline"),
            (is_illustration.get(), " natural"),
            (is_live.get(), " live"),
            (!is_live.get(), " still"),
        ];
        classes.into_iter().filter(|&(applies, _)| applies).fold(String::from("table"), |all, (_, class)| all + class)
    };
    view! {
        <div class=class data-region="" tabindex="-1">
            <div class="main" part="table" data-region="" tabindex="-1" data-rebutted=move || is_rebutted.get().then_some("")>
                <Show when=move || is_live.get()>
                    <StatusLine />
                </Show>
                {move || failure.get().map(|failure| view! { <ErrorMessage failure /> })}
                <OutageMessage />
                <div class="board" part="board" data-region="" tabindex="-1">
                    <Show when=move || !is_illustration.get() fallback=move || untrack(|| authored.illustration(notes))>
                        <LiveBoard notes verdicts annotations />
                    </Show>
                    <Show when=move || has_share_corner.get()>
                        <div class="corner"><PanelButton own=Panel::Share panel /></div>
                    </Show>
                </div>
                <Show when=move || is_exploring.get()>
                    <ValueRow request=value_request has_values />
                </Show>
                {move || is_puzzle.get().then(|| untrack(puzzle))}
                <Show when=move || is_live.get()>
                    <Controls panel shows_values />
                </Show>
            </div>
            <Show when=move || is_reviewing.get()>
                <Review verdicts />
            </Show>
            <Show when=move || is_live.get() || has_share_corner.get()>
                <Panels panel shows_values=Signal::derive(is_showing_values) />
            </Show>
        </div>
    }
}

/// Whether the element is a figure that takes only the room that its picture needs.
fn is_illustration(game: GameContext) -> bool {
    let session = game.session.read();
    let is_asked_for = || ["--coppice-unit", "view"].into_iter().any(|name| game.attribute(name).is_some());
    session.settings().mode == Mode::Figure && (session.settings().is_inline || is_asked_for())
}

#[component]
fn StatusLine() -> impl IntoView {
    let (game, outage) = (use_game(), expect_context::<Outage>());
    let status = Memo::new(move |_| game.session.read().status(outage.failure.read().is_some()));
    let class = move || {
        let phase = match status.read().phase {
            Phase::Waiting => "",
            Phase::Thinking => "thinking",
            Phase::Over => "over",
        };
        format!("status {phase} {}", status.read().player.map_or("nobody", Player::name))
    };
    view! {
        <div class=class part="status" role="status">
            <p class="headline">{move || status.read().headline.clone()}</p>
            <p class="remark">{move || status.read().remark.clone()}</p>
            <p class="spoken">{move || status.read().spoken.clone()}</p>
        </div>
    }
}

/// The board of the game now. Each new game gets a new board.
#[component]
fn LiveBoard(
    notes: Signal<Vec<Note>>,
    verdicts: Signal<Option<Vec<Verdict>>>,
    annotations: Signal<Annotations>,
) -> impl IntoView {
    let game = use_game();
    let start = game.select(|session| Trail::new(session.history().map(|history| history.position(0).clone())));
    let look = game.select(|session| session.settings().look());
    let is_still = game.select(|session| session.settings().mode == Mode::Figure);
    let is_plain = game.select(|session| session.settings().is_plain);
    move || {
        let start = start.read().first()?.clone();
        let own_start = start.clone();
        // This may run once more after another game has begun. It then keeps to the game that it was laid out for.
        let state = Memo::new(move |previous: Option<&BoardState>| {
            let session = game.session.read();
            let is_own = session.history().is_some_and(|history| history.position(0).is_copy_of(&own_start));
            let fresh = is_own.then(|| board_state(&session, notes.get(), verdicts.get().as_deref())).flatten();
            fresh.or_else(|| previous.cloned()).unwrap_or_else(|| BoardState::at(own_start.clone()))
        });
        let send = Callback::new(move |event| game.send(event));
        let model = BoardModel {
            state,
            look: look.get(),
            is_still: is_still.get(),
            is_plain: is_plain.get(),
            annotations,
            part: None,
            send,
        };
        Some(untrack(|| boards::board(&start, model)))
    }
}

fn board_state(session: &Session, notes: Vec<Note>, verdicts: Option<&[Verdict]>) -> Option<BoardState> {
    let history = session.history()?;
    let played = |turn: &Turn| PlayedMove { player: turn.player, name: turn.chosen };
    Some(BoardState {
        trail: Trail::new(history.trail()),
        last: history.turn(history.cursor()).map(played),
        next: history.turn(history.cursor() + 1).filter(|_| session.is_reviewing()).map(played),
        offered: Player::BOTH.map(|player| session.offers(player)),
        hint: session.hint().or_else(|| session.better_move(verdicts?)),
        outlined: session.added_edges(),
        notes,
        may_replace: session.may_replace(),
    })
}
