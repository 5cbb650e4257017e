//! A value, played as a game: its options stand in braces, Left's before the bar and Right's after it.

use super::BoardModel;
use super::chips::MoveChip;
use crate::game::use_game;
use crate::ui::Roving;
use crate::ui::shapes::Drawing;
use coppice_games::catalogue::MoveName;
use coppice_games::value_game::{Choice, ValueGame, Written};
use coppice_values::Player;
use leptos::prelude::*;

/// A longer value is shown by its options alone.
const MAX_HEADING: usize = 28;

#[component]
pub(super) fn ValueBoard(model: BoardModel) -> impl IntoView {
    let trail = model.trail();
    if model.is_still {
        let drawing = move || model.picture(&trail.read()).map(|picture| view! { <Drawing picture /> });
        return view! { <div class="column"><div class="bar">{drawing}</div></div> }.into_any();
    }
    let names = use_game().select(|session| session.settings().names.clone());
    let now = Memo::new(move |_| model.now::<ValueGame>());
    let heading = move || Some(now.get()?.written().shown.clone()).filter(|shown| shown.chars().count() <= MAX_HEADING);
    let side = move |player: Player| {
        let chip = move |(index, option): (usize, &Written)| {
            let (name, label) = (MoveName::of(Choice::new(player, index)), option.shown.clone());
            let action = format!("{} moves to {label}", names.read().of(player));
            view! { <MoveChip model name label action class=player.name() /> }
        };
        let chips = move || now.get().map(|now| now.options(player).iter().enumerate().map(chip).collect_view());
        view! {
            <div class=format!("side {}", player.name())>
                <p>{move || names.read().of(player).to_string()}</p>
                <div class="chips">{chips}</div>
            </div>
        }
    };
    view! {
        <div class="value-board" tabindex="0">
            <p class=move || format!("current {}", model.last_move_class().unwrap_or_default())>{heading}</p>
            <Roving label="The options">
                <div class="braces">
                    <Brace path="M11 1C2 1 9 50 1 50c8 0 1 49 10 49" />
                    {side(Player::Left)}
                    <Brace path="M6 4v92" />
                    {side(Player::Right)}
                    <Brace path="M1 1c9 0 2 49 10 49-8 0-1 49-10 49" />
                </div>
            </Roving>
        </div>
    }
    .into_any()
}

#[component]
fn Brace(path: &'static str) -> impl IntoView {
    view! { <div class="brace"><svg viewBox="0 0 12 100" preserveAspectRatio="none" aria-hidden="true"><path d=path /></svg></div> }
}
