//! Why a bar is won or lost: its counts in binary, and their xor.

use crate::boards::xor_table::{XorTables, bits_for};
use coppice_games::Rules;
use coppice_games::chocolate::{Bar, Chocolate, Reason};
use leptos::prelude::*;

#[component]
pub(super) fn Reasoning(bar: Chocolate) -> impl IntoView {
    let win = bar.proved_wins().first().copied();
    let win_name = win.map(|win| format!("{} to {}", win.letter, win.to)).unwrap_or_default();
    let lead = match bar.reason() {
        None => return view! { <p>{unproved(bar.bar())}</p> }.into_any(),
        Some(Reason::OneBite) => {
            let why = "There are no grooves on one side of the bitter piece, so one break leaves it alone";
            return view! { <p>{format!("{why}: take {win_name}, and win.")}</p> }.into_any();
        }
        Some(Reason::Nim) => "No break here drags another count down, so this is Nim. Write the counts in binary",
        Some(Reason::ShiftedNim) => {
            "The triangle plays like Nim once x and z are each lowered by one. Write the three numbers in binary"
        }
    };
    let after = win.map(|win| bar.play(win)).filter(|after| after.reason() == bar.reason());
    let conclusion = match (win, after) {
        (None, _) => "The xor is 0. Every break spoils that, so whoever must move here loses.".into(),
        (_, Some(_)) => format!("The xor is not 0, so whoever moves here wins: breaking {win_name} makes it 0."),
        (_, None) => format!(
            "The xor is not 0, so whoever moves here wins: breaking {win_name} leaves two equal counts and no third."
        ),
    };
    let bits = bits_for(bar.counts());
    view! {
        <div class="reason">
            <p>{lead} ", and add each column without carrying: that is their xor."</p>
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

fn unproved(bar: Bar) -> String {
    let pattern = match bar {
        Bar::Triangle { k: 3 | 7 | 11 } => {
            " Small bars of this shape are lost just when x, y and z xor to 0, but that is a checked pattern, and is not relied on."
        }
        Bar::Triangle { k: 5 | 9 | 13 } => {
            " Small bars of this shape follow the plain triangle’s rule, but that is a checked pattern, and is not relied on."
        }
        Bar::Steps { k: 2 | 4 | 6 } => {
            " For counts up to 24 it equals the xor of x, y and z, but that is a checked pattern, and is not relied on."
        }
        _ => "",
    };
    format!(
        "No proved formula is used for this bar. Its Grundy value comes from a table: it is the least number that is not \
         the value of a bar one break away, and the player to move loses just when it is 0.{pattern}"
    )
}
