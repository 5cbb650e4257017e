//! The number, the game so far on a number line, and the divisors as buttons.

mod divisors;
mod lengths;

use super::BoardModel;
use crate::game::use_game;
use crate::ui::shapes::Drawing;
use crate::ui::{Button, random_below};
use coppice_games::subdivvy::SubDivvy;
use coppice_session::Event;
use coppice_values::Grouped;
use leptos::prelude::*;

pub(crate) fn random_subdivvy() -> String {
    (20 + random_below(180)).to_string()
}

#[component]
pub(super) fn SubDivvyBoard(model: BoardModel) -> impl IntoView {
    let (trail, now) = (model.trail(), Memo::new(move |_| model.now::<SubDivvy>()));
    let may_replace = Memo::new(move |_| model.state.read().may_replace);
    let last_move = move || {
        let [before, after] = *trail.read().typed::<SubDivvy>().last_chunk()?;
        let [before, after] = [before.number(), after.number()];
        let sum = format!("{} − {} = {}", Grouped(before), Grouped(before - after), Grouped(after));
        Some(view! { <p class=model.last_move_class()?>{sum}</p> })
    };
    view! {
        <div class="column subdivvy">
            <div class="heading">
                <div class="number" part="number">{move || now.get().map(|number| view! { <Number number /> })}</div>
                <Show when=move || may_replace.get()>
                    <Button label="Random start" on_press=move || model.send.run(Event::Replace(random_subdivvy())) />
                </Show>
            </div>
            {(!model.is_still).then(|| view! { <div class="subtraction">{last_move}</div> })}
            {move || model.picture(&trail.read()).map(|picture| view! { <Drawing picture /> })}
            {(!model.is_still).then(|| view! { <divisors::Divisors model now /> })}
        </div>
    }
}

/// The number, and its prime factors.
#[component]
fn Number(number: SubDivvy) -> impl IntoView {
    let (digits, factors) = (Grouped(number.number()).to_string(), number.factors());
    let is_prime = matches!(factors[..], [(_, 1)]);
    let factor = |(index, (prime, power)): (usize, (u64, u8))| {
        (
            format!("{}{prime}", if index == 0 { "= " } else { " × " }),
            (power > 1).then(|| view! { <sup>{power.to_string()}</sup> }),
        )
    };
    let class = if digits.len() > 9 { "digits many" } else { "digits" };
    view! {
        <p class=class>{digits}</p>
        <p class="quiet factors">
            {is_prime.then_some("a prime")}
            {(!is_prime).then(|| factors.into_iter().enumerate().map(factor).collect_view())}
        </p>
    }
}

#[component]
pub(super) fn SubDivvyWhy() -> impl IntoView {
    let now = use_game().typed_position::<SubDivvy>();
    view! {
        <div class="why">
            <p>{move || now.get().map(reason)}</p>
            <lengths::Lengths now />
        </div>
    }
}

fn reason(now: SubDivvy) -> String {
    let (n, odd) = (Grouped(now.number()), Grouped(now.advised()));
    match now.number().trailing_zeros() {
        _ if now.number() == 1 => "1 has no divisor but itself, so the player to move has lost.".into(),
        0 => format!(
            "{n} is odd, so whoever moves here loses. Its divisors are all odd, so every move leaves an even number. \
             The other player then subtracts an odd divisor, and hands back an odd number, all the way down to 1."
        ),
        twos => format!(
            "{n} is even, so whoever moves here wins: subtract an odd divisor, such as {odd}. That leaves an odd \
             number, whose divisors are all odd, so the reply must be even again, and can never be 1. The number of times that {n} can be halved is {twos}, and that is its Grundy value."
        ),
    }
}
