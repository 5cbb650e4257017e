//! The row of buttons under the board.

use super::panels::{Panel, PanelButton};
use super::use_game;
use crate::ui::{Button, Toggle, icons};
use coppice_games::puzzle::Kind;
use coppice_session::{Event, Mode, Session};
use leptos::prelude::*;

#[component]
pub(super) fn Controls(panel: RwSignal<Option<Panel>>, shows_values: RwSignal<bool>) -> impl IntoView {
    let game = use_game();
    let mode = game.select(|session| session.settings().mode);
    let is_puzzle = move || mode.get() == Mode::Puzzle;
    let is_played_freely = move || !matches!(mode.get(), Mode::Puzzle | Mode::Watch);
    let asks_for_move =
        game.select(|session| session.settings().mode == Mode::Puzzle && session.puzzle_kind() == Kind::Move);
    let is_seeded = game.select(|session| session.puzzle_number().is_some());
    let is_unanswered = game.select(Session::is_unanswered_puzzle);
    let [can_undo, can_redo, can_hint, is_reviewing, is_misere, may_switch_rule] = [
        Session::can_undo,
        Session::can_redo,
        Session::can_hint,
        Session::is_reviewing,
        Session::is_misere,
        Session::may_switch_rule,
    ]
    .map(|fact| game.select(fact));
    let can_restart = game.select(|session| session.history().is_some_and(|history| history.cursor() > 0));
    let can_review = game.select(|session| session.history().is_some_and(|history| !history.turns().is_empty()));
    view! {
        <div class="controls" part="controls" data-region="" tabindex="-1">
            <div class="steps">
                <Show when=is_played_freely>
                    <Button label="Undo" icon=icons::UNDO enabled=can_undo on_press=game.sender(Event::Undo) />
                    <Button label="Redo" icon=icons::REDO enabled=can_redo on_press=game.sender(Event::Redo) />
                </Show>
                <Show when=move || !is_puzzle()>
                    <Button label="Restart" icon=icons::RESTART enabled=can_restart on_press=game.sender(Event::Restart) />
                </Show>
                <Show when=move || is_seeded.get()>
                    <Button label="Next puzzle" class="next" icon=icons::NEXT on_press=game.sender(Event::NextPuzzle) />
                </Show>
            </div>
            <div>
                <Show when=move || is_played_freely() || asks_for_move.get()>
                    <Button label="Hint" icon=icons::HINT enabled=can_hint on_press=game.sender(Event::AskForHint) />
                </Show>
                <Show when=move || mode.get() == Mode::Explore>
                    <Toggle label="Values" icon=icons::NOTES flag=shows_values />
                </Show>
                <Show when=move || may_switch_rule.get()>
                    <Button label="Misère" icon=icons::MISERE pressed=is_misere on_press=game.sender(Event::ToggleMisere) />
                </Show>
                <Show when=move || !is_puzzle()>
                    <Button
                        label="Review"
                        icon=icons::REVIEW
                        enabled=can_review
                        pressed=is_reviewing
                        on_press=game.sender(Event::ToggleReview)
                    />
                </Show>
                <Show when=move || !is_unanswered.get()>
                    <PanelButton own=Panel::Why panel />
                </Show>
                <PanelButton own=Panel::Share panel />
            </div>
        </div>
    }
}
