//! The playing sheet, the doubling, and the digits allowed.

mod strategy;

pub(super) use strategy::Strategy;

use super::BoardModel;
use super::chips::MoveChip;
use crate::game::use_game;
use crate::ui::Roving;
use crate::ui::shapes::Drawing;
use coppice_figures::Picture;
use coppice_figures::make_it_more::{sheet, underline_last_digit};
use coppice_games::catalogue::MoveName;
use coppice_games::make_it_more::MakeItMore;
use coppice_solver::Game;
use coppice_values::Player;
use leptos::prelude::*;

#[component]
pub(super) fn MakeItMoreBoard(model: BoardModel) -> impl IntoView {
    let (names, now) =
        (use_game().select(|session| session.settings().names.clone()), Memo::new(move |_| model.now::<MakeItMore>()));
    let drawing = move || {
        let (picture, underline) = (sheet(&now.get()?, names.read().both()), underline_last_digit(&now.get()?));
        let picture = Picture { shapes: model.styled(picture.shapes), ..picture };
        let mark = model
            .last_move_class()
            .map(|class| view! { <g class=class><path class="cross" d=underline.to_string() /></g> });
        Some(view! { <Drawing picture>{mark}</Drawing> })
    };
    let digits =
        move || now.get().map(|now| Vec::from_iter(now.moves(now.turn().unwrap_or(Player::Left)))).unwrap_or_default();
    let chip = move |digit: u8| view! { <MoveChip model name=MoveName::of(digit) label=digit.to_string() action=format!("Write {digit}") /> };
    view! {
        <div class="column sheet">
            {drawing}
            <Show when=move || !model.is_still>
                <p class="doubling" part="doubling">{move || now.read().as_ref().map(doubling)}</p>
                <Roving label="Digits">
                    <div class="chips">
                        <For each=digits key=|&digit| digit children=chip />
                    </div>
                </Roving>
            </Show>
        </div>
    }
}

fn doubling(sheet: &MakeItMore) -> String {
    match sheet.digits().last() {
        _ if sheet.result(Player::Left).is_some() => String::new(),
        None => "Start in the ones column, with any digit but 0 or 5.".into(),
        Some(last) => {
            let (times, product) = (sheet.times_in_words().replace("twice", "Twice"), sheet.multiplier() * last);
            let ending = if product < 10 { String::new() } else { format!(" which ends in {},", product % 10) };
            format!("{times} {last} is {product},{ending} so the next digit is at most {}.", product % 10)
        }
    }
}
