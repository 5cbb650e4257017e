//! The columns of Make It More, and the digits written so far.

use super::number::NumberInput;
use super::typed_position;
use crate::studio::model::{NumberField, sheet_text};
use crate::studio::use_studio;
use crate::ui::Button;
use coppice_games::make_it_more::MakeItMore;
use coppice_solver::Game;
use coppice_values::Player;
use leptos::prelude::*;

#[component]
pub(super) fn MakeItMoreFields() -> impl IntoView {
    let sheet = typed_position::<MakeItMore>(use_studio());
    let taken_back = Signal::derive(move || {
        let sheet = sheet.get()?;
        Some(sheet_text(sheet.columns(), sheet.multiplier().into(), sheet.digits().split_last()?.1))
    });
    let digit_button = move |digit: u8| {
        let allows = move |sheet: &MakeItMore| Player::BOTH.into_iter().any(|player| sheet.allows(player, digit));
        let result = Signal::derive(move || Some(sheet.get().filter(allows)?.play(digit).to_string()));
        view! { <PositionButton label=digit.to_string() result /> }
    };
    view! {
        <NumberInput label="Columns" field=NumberField::Columns />
        <NumberInput label="Multiplier" field=NumberField::Multiplier />
        <PositionButton label="Take back" result=taken_back />
        <div class="choices next-digits" role="group" aria-label="Next digit">
            {(0..10).map(digit_button).collect_view()}
        </div>
    }
}

/// A button that leads to a position, and is disabled while there is none.
#[component]
fn PositionButton(#[prop(into)] label: String, result: Signal<Option<String>>) -> impl IntoView {
    let studio = use_studio();
    let go = move || {
        if let Some(position) = result.get() {
            studio.set_position(position);
        }
    };
    view! { <Button label enabled=Signal::derive(move || result.read().is_some()) on_press=go /> }
}
