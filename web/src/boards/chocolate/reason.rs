//! Why a bar is won or lost: by the xor of its counts where a theorem says so, and otherwise by its options.

use crate::boards::options::OptionsWhy;
use crate::boards::xor_table::{XorTables, bits_for};
use coppice_games::chocolate::{Bar, Chocolate, Reason};
use coppice_solver::Game;
use leptos::prelude::*;

#[component]
pub(super) fn Reasoning(bar: Chocolate) -> impl IntoView {
    let win = bar.proved_wins().first().copied();
    let win_name = win.map(|win| format!("{} to {}", win.letter, win.to)).unwrap_or_default();
    let method = match bar.reason() {
        None => return view! { <WithoutFormula bar /> }.into_any(),
        Some(Reason::OneBite) => {
            let why = "One side of the bitter piece has no grooves, so that break leaves the bitter piece by itself.";
            return view! { <p><b>{format!("Whoever moves here wins, by breaking {win_name}.")}</b>" "{why}</p> }
                .into_any();
        }
        Some(Reason::Nim) => {
            "Each break here lowers just one count, so this is the game of Nim. Write the counts in binary."
        }
        Some(Reason::ShiftedNim) => {
            "A triangle is won like Nim, once you take 1 from x and 1 from z. Write the three numbers in binary."
        }
    };
    let after = win.map(|win| bar.play(win)).filter(|after| after.reason() == bar.reason());
    let verdict = match win {
        None => "Whoever must move here loses.".into(),
        Some(_) => format!("Whoever moves here wins, by breaking {win_name}."),
    };
    let conclusion = match (win, after) {
        (None, _) => "The xor is 0. Every break spoils that, and the other player can then make it 0 again.",
        (_, Some(_)) => "The xor is not 0 now, and that break makes it 0. Keep making it 0, and you will win.",
        (_, None) => "The xor is not 0. That break leaves two equal counts and no third, so you can copy each reply.",
    };
    let bits = bits_for(bar.counts());
    view! {
        <div class="reason">
            <p><b>{verdict}</b></p>
            <p>{method} " Add each column without carrying. The result is called their xor."</p>
            <div class="sums" tabindex="0">
                <XorTables title="Now" rows=nim_heaps(&bar) bits />
                {after.map(|after| view! { <XorTables title="After the break" rows=nim_heaps(&after) bits /> })}
            </div>
            <p>{conclusion}</p>
        </div>
    }
    .into_any()
}

fn nim_heaps(bar: &Chocolate) -> Vec<(String, u64)> {
    let heap = |(direction, count): (usize, &u64)| {
        let shift = bar.shift(direction);
        (format!("{}{}", bar.bar().letter(direction), if shift > 0 { " − 1" } else { "" }), count - shift)
    };
    bar.counts().iter().enumerate().map(heap).collect()
}

/// A bar that the solver values from its options, and what is known about bars of its shape.
#[component]
fn WithoutFormula(bar: Chocolate) -> impl IntoView {
    let is_xor = matches!(bar.bar(), Bar::Steps { k } if k % 2 == 0);
    let known = match bar.bar() {
        _ if is_xor => {
            "There is a short cut for this staircase, because its steps have an even length. Nakamura and Miyadera proved \
             in 2015 that its Grundy value is the xor of x, y and z: write them in binary, and add each column without carrying."
        }
        Bar::Triangle { k: 3 | 7 | 11 } => {
            "A bar of this shape is lost exactly when the xor of x, y and z is 0. The laboratory proves that for bars of every size."
        }
        Bar::Triangle { k: 5 | 9 | 13 } => {
            "A bar of this shape follows the same rule as the plain triangle. The laboratory proves that for bars of every size."
        }
        _ => {
            "We know no short formula for bars of this shape. The values above were found by working up from the smallest bars."
        }
    };
    let table = is_xor.then(|| {
        view! { <div class="sums" tabindex="0"><XorTables title="The counts" rows=nim_heaps(&bar) bits=bits_for(bar.counts()) /></div> }
    });
    view! { <OptionsWhy patience=crate::patience::Patience::new() /><p>{known}</p>{table} }
}
