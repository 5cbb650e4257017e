//! A bar too large to draw: a field for each count, to type what should be left of it.

use crate::boards::Seat;
use crate::dom::{El, html};
use coppice_games::Rules;
use coppice_games::chocolate::Chocolate;
use coppice_games::subdivvy::SubDivvy;
use coppice_values::{Grouped, Player};
use leptos::prelude::*;
use web_sys::Event;

pub(super) fn view(seat: Seat<Chocolate>) -> El {
    let complaint = RwSignal::new(String::new());
    let rows = (0..seat.start.counts().len()).map(|direction| row(seat.clone(), direction, complaint));
    html("div", "by-counts")
        .attr("tabindex", "0")
        .child(html("p", "quiet").text("This bar is too large to draw, so it is played by its counts."))
        .children(rows)
        .child(html("p", "complaint").attr("role", "alert").live_text(move || complaint.get()))
}

fn row(seat: Seat<Chocolate>, direction: usize, complaint: RwSignal<String>) -> El {
    let (letter, shown) = (seat.start.bar().letter(direction), seat.shown.clone());
    let count = html("span", "count").child(super::direction_mark(&seat.start, direction));
    let count =
        count.child(html("span", "").live_text(move || format!(" = {}", Grouped(shown().now.counts()[direction]))));
    let (typed, start) = (RwSignal::new(String::new()), seat.start);
    let field = html("input", "")
        .attr("inputmode", "numeric")
        .attr("placeholder", "leave…")
        .attr("aria-label", &format!("What to leave of {letter}"));
    let own = field.clone();
    let shown = seat.shown.clone();
    let field = field.on("input", move |_: Event| typed.set(own.value())).live(move |field| {
        let hinted =
            shown().hint.filter(|hint| hint.letter == letter).map(|hint| hint.to.to_string()).unwrap_or_default();
        field.set_value(&hinted);
        typed.set(hinted);
    });
    // SubDivvy's notation is a whole number as people type it, though it has no zero.
    let chosen = move || {
        let text = typed.get();
        let to = text.trim().parse().ok().or_else(|| SubDivvy::read(&text).ok().map(SubDivvy::number))?;
        Some(start.break_at(direction, to))
    };
    let (shown, submit) = (seat.shown.clone(), html("button", "plain chip").text("Break"));
    let submit = submit.live(move |submit| {
        let shown = shown();
        ["data-move", "aria-label", "data-hinted"].into_iter().for_each(|name| submit.set(name, None));
        submit.set("aria-disabled", (!shown.offered.contains(&true)).then_some("true"));
        if let Some(chosen) = chosen().filter(|&chosen| shown.offers(chosen)) {
            shown.offer(submit.clone(), chosen, &format!("Break {letter} to {}", chosen.to));
        }
    });
    html("form", "row").children([count, field, submit]).on("submit", move |event: Event| {
        event.prevent_default();
        let now = (seat.shown)().now;
        complaint.set(match (chosen().filter(|&chosen| now.allows(Player::Left, chosen)), now.counts()[direction]) {
            (Some(chosen), _) => {
                (seat.choose)(chosen);
                String::new()
            }
            (None, 0) => format!("{letter} is already 0."),
            (None, count) => format!("Type a whole number from 0 to {} for {letter}.", Grouped(count - 1)),
        });
    })
}
