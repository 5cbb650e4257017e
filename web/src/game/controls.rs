//! The row of buttons under the board.

use super::panels::{Panel, PanelButton};
use super::use_game;
use crate::ui::{Button, Toggle, icons};
use coppice_protocol::Question;
use coppice_session::{Control, Event, Mode, Session};
use leptos::prelude::*;

/// Whether the button has a use in the session's mode, and the author allows it.
fn is_shown(session: &Session, control: Control) -> bool {
    let mode = session.settings().mode;
    let is_played_freely = !matches!(mode, Mode::Puzzle | Mode::Watch);
    // Unless the author lists it, a button that has nothing to do yet stays out of sight, and misère play is the page's.
    let is_listed = session.settings().controls.are_listed();
    let has_moves = session.history().is_some_and(|history| !history.turns().is_empty());
    session.settings().controls.has(control)
        && match control {
            Control::Undo => is_played_freely,
            Control::Redo => is_played_freely && (is_listed || session.can_redo()),
            Control::Restart => mode != Mode::Puzzle,
            Control::Review => mode != Mode::Puzzle && (is_listed || has_moves),
            Control::Next => session.puzzle_number().is_some(),
            Control::Hint => is_played_freely || (mode == Mode::Puzzle && session.puzzle_kind() == Question::Move),
            Control::Values => mode == Mode::Explore,
            Control::Misere => is_listed && session.may_switch_rule(),
            Control::Why => !session.is_unanswered_puzzle(),
            Control::Share => true,
        }
}

#[component]
pub(super) fn Controls(panel: RwSignal<Option<Panel>>, shows_values: RwSignal<bool>) -> impl IntoView {
    let game = use_game();
    let [can_undo, can_redo, can_hint, is_reviewing, is_misere] =
        [Session::can_undo, Session::can_redo, Session::can_hint, Session::is_reviewing, Session::is_misere]
            .map(|fact| game.select(fact));
    let can_restart = game.select(|session| session.history().is_some_and(|history| history.cursor() > 0));
    let can_review = game.select(|session| session.history().is_some_and(|history| !history.turns().is_empty()));
    let button = move |control| {
        match control {
        Control::Undo => view! { <Button label="Undo" icon=icons::UNDO enabled=can_undo on_press=game.sender(Event::Undo) /> }.into_any(),
        Control::Redo => view! { <Button label="Redo" icon=icons::REDO enabled=can_redo on_press=game.sender(Event::Redo) /> }.into_any(),
        Control::Restart => {
            view! { <Button label="Restart" icon=icons::RESTART enabled=can_restart on_press=game.sender(Event::Restart) /> }.into_any()
        }
        Control::Next => {
            view! { <Button label="Next puzzle" class="next" icon=icons::NEXT on_press=game.sender(Event::NextPuzzle) /> }.into_any()
        }
        Control::Hint => view! { <Button label="Hint" icon=icons::HINT enabled=can_hint on_press=game.sender(Event::AskForHint) /> }.into_any(),
        Control::Values => view! { <Toggle label="Values" icon=icons::NOTES flag=shows_values /> }.into_any(),
        Control::Misere => {
            view! { <Button label="Misère" icon=icons::MISERE pressed=is_misere on_press=game.sender(Event::ToggleMisere) /> }.into_any()
        }
        Control::Review => {
            let toggle = game.sender(Event::ToggleReview);
            view! { <Button label="Review" icon=icons::REVIEW enabled=can_review pressed=is_reviewing on_press=toggle /> }.into_any()
        }
        Control::Why => view! { <PanelButton own=Panel::Why panel /> }.into_any(),
        Control::Share => view! { <PanelButton own=Panel::Share panel /> }.into_any(),
    }
    };
    let group = move |controls: &[Control]| {
        let if_shown = |&control: &Control| {
            let is_shown = Memo::new(move |_| is_shown(&game.session.read(), control));
            move || is_shown.get().then(|| untrack(|| button(control)))
        };
        controls.iter().map(if_shown).collect_view()
    };
    view! {
        <div class="controls" part="controls" data-region="" tabindex="-1">
            <div class="steps">{group(&[Control::Undo, Control::Redo, Control::Restart, Control::Next])}</div>
            <div>{group(&[Control::Hint, Control::Values, Control::Misere, Control::Review, Control::Why, Control::Share])}</div>
        </div>
    }
}
