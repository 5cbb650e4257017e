//! The panels that open under the board, one at a time.

use super::{Table, share};
use crate::boards::Board;
use crate::button::{self, button};
use crate::dom::{El, html};
use leptos::prelude::*;

struct Panel<G: Board> {
    /// Its button's label and, in lower case, its name in the `panel` attribute.
    name: &'static str,
    icon: &'static str,
    view: fn(Table<G>) -> El,
}

fn all<G: Board>() -> impl Iterator<Item = Panel<G>> {
    let why = G::WHY.map(|view| Panel { name: "Why", icon: button::WHY, view });
    why.into_iter().chain([Panel { name: "Share", icon: button::SHARE, view: share::view }])
}

pub(super) fn buttons<G: Board>(table: Table<G>) -> impl Iterator<Item = El> {
    all::<G>().map(move |Panel { name, icon, .. }| {
        let is_open = move || table.panel.read().eq_ignore_ascii_case(name);
        button(name, icon, move || table.panel.set(if is_open() { String::new() } else { name.into() }))
            .live(move |button| button.set("aria-expanded", Some(if is_open() { "true" } else { "false" })))
    })
}

pub(super) fn view<G: Board>(table: Table<G>) -> El {
    html("div", "rows").live_children(move || {
        let open = table.panel.get();
        let panel = |Panel { name, view, .. }| {
            html("div", "panel")
                .attr("part", "panel")
                .attr("role", "group")
                .attr("aria-label", name)
                .child(untrack(|| view(table)))
        };
        all::<G>().filter(|panel| panel.name.eq_ignore_ascii_case(&open)).map(panel).collect()
    })
}
