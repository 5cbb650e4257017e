//! Stepping through a game, with a verdict on each move.

use super::use_game;
use crate::focus::{find_all, is};
use crate::ui::{Button, effect, reveal};
use coppice_protocol::Verdict;
use coppice_session::{Event, Session, visible_name};
use coppice_values::Player;
use leptos::html::Div;
use leptos::prelude::*;

/// A place in the strip of moves: a move, or the end.
#[derive(Clone, PartialEq)]
struct Stop {
    label: String,
    player: Option<Player>,
}

fn stops(session: &Session) -> Vec<Stop> {
    let turns = session.history().map_or(&[][..], |history| history.turns()).iter();
    let start = session.history().map(|history| history.position(0));
    let befores = start.into_iter().chain(turns.clone().map(|turn| &turn.after));
    let moves = turns.zip(befores).zip(1..).map(|((turn, before), number)| Stop {
        label: visible_name(before, turn.chosen, session.settings().legend).unwrap_or_else(|| format!("move {number}")),
        player: Some(turn.player),
    });
    moves.chain([Stop { label: "End".into(), player: None }]).collect()
}

#[component]
pub(super) fn Review(verdicts: Signal<Option<Vec<Verdict>>>) -> impl IntoView {
    let game = use_game();
    let stops = game.select(stops);
    let step = game.select(|session| session.history().map_or(0, |history| history.cursor()));
    let can_play_on = game.select(|session| session.result().is_none());
    let go_to = move |step| game.send(Event::ReviewStep(step));
    let strip = NodeRef::<Div>::new();
    effect(move || _ = strip.get().map(|strip| centre_stop(&strip, step.get())));
    // Only a review that the reader has just asked for is brought onto the screen.
    effect(move || {
        let review = strip.get().and_then(|strip| strip.closest(".review").ok()?);
        let is_in_use =
            |review: &web_sys::Element| review.parent_element().is_some_and(|card| is(&card, ":hover, :focus-within"));
        if let Some(review) = review.filter(is_in_use) {
            reveal(&review);
        }
    });
    let stop = move |(index, Stop { label, player }): (usize, Stop)| {
        let class = move || {
            let is_slip = verdicts.read().as_ref().and_then(|all| all.get(index)).is_some_and(Verdict::is_slip);
            format!("plain {} {}", player.map_or("", Player::name), if is_slip { "slip" } else { "" })
        };
        let current = move || (step.get() == index).then_some("step");
        view! {
            <button type="button" part="button" tabindex="-1" class=class aria-current=current on:click=move |_| go_to(index)>
                {label}
            </button>
        }
    };
    view! {
        <div class="review" part="review" role="group" aria-label="Review">
            <div class="stepper">
                <Button label="Back" enabled=Signal::derive(move || step.get() > 0) on_press=move || go_to(step.get() - 1) />
                <div class="strip" tabindex="0" role="group" aria-label="The moves played" node_ref=strip>
                    {move || stops.get().into_iter().enumerate().map(stop).collect_view()}
                </div>
                <Button
                    label="Next"
                    enabled=Signal::derive(move || step.get() + 1 < stops.read().len())
                    on_press=move || go_to(step.get() + 1)
                />
            </div>
            <div class="comment">
                <p role="status">{move || game.session.read().review_comment(verdicts.read().as_deref())}</p>
                <Button label="Play from here" enabled=can_play_on on_press=game.sender(Event::PlayFromHere) />
            </div>
        </div>
    }
}

/// Scrolls the strip sideways to bring a stop to the middle, and leaves the page where it is.
fn centre_stop(strip: &web_sys::Element, index: usize) -> Option<()> {
    let stop = find_all(strip, "button").into_iter().nth(index)?;
    strip.set_scroll_left(stop.offset_left() + (stop.client_width() - strip.client_width()) / 2);
    Some(())
}
