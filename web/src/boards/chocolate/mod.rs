//! A bar that is broken along its grooves or, while it is too large to draw, by its counts.

mod by_counts;
mod map;
mod reason;

use super::{Board, Seat, stage};
use crate::dom::{El, html, settled, svg};
use crate::table::Table;
use coppice_figures::chocolate::Slab;
use coppice_figures::{Look, Path};
use coppice_games::chocolate::{Break, Chocolate};
use coppice_values::Player;
use leptos::prelude::*;

pub(super) const STYLE: &str = include_str!("../../../styles/chocolate.css");

impl Board for Chocolate {
    const STYLES: &[&str] = &[stage::STYLE, super::TEXT_STYLE, STYLE];
    const EXAMPLE: &str = "4,6,2";
    const HAS_SEEDS: bool = true;
    const WHY: Option<fn(Table<Self>) -> El> =
        Some(|table| html("div", "why").child(reason::view(table)).child(map::view(table)));

    fn view(seat: Seat<Self>) -> El {
        let (trail, shown) = (seat.trail.clone(), seat.shown.clone());
        let drawn_from = settled(move || trail().into_iter().find(Slab::can_draw));
        let bar = html("div", "bar").live_children(move || {
            let board = |start: Option<Self>| match start {
                Some(start) => stage::view::<Slab>(Seat { start, ..seat.clone() }),
                None if seat.still => super::shapes::picture_of(&seat),
                None => by_counts::view(seat.clone()),
            };
            let start = drawn_from.get();
            vec![untrack(|| board(start))]
        });
        let counts = html("p", "counts").attr("part", "counts").live_children(move || {
            let now = shown().now;
            let count = |(direction, count): (usize, &u64)| {
                html("span", "").child(direction_mark(&now, direction)).text(&format!(" = {count}"))
            };
            now.counts().iter().enumerate().filter(|_| Slab::can_draw(&now)).map(count).collect()
        });
        html("div", "column").child(bar).child(counts)
    }

    fn task(&self, _: Option<Player>, _: Look) -> String {
        if Slab::can_draw(self) { "break along a groove" } else { "lower one count" }.into()
    }

    fn narrate(&self, chosen: Break, after: &Self) -> String {
        let changes = self.bar().letters().chars().zip(self.counts().iter().zip(after.counts()));
        let dragged = changes.filter(|&(letter, (old, new))| letter != chosen.letter && old != new);
        match dragged.map(|(letter, (_, new))| format!("{letter} to {new}")).collect::<Vec<_>>().join(", ").as_str() {
            "" => format!("broke {}", self.name_move(chosen)),
            dragged => format!("broke {}, which dragged {dragged}", self.name_move(chosen)),
        }
    }

    fn name_move(&self, chosen: Break) -> String {
        format!("{} to {}", chosen.letter, chosen.to)
    }

    fn ending(&self, mover: &str) -> String {
        format!("{mover} gets the bitter piece.")
    }
}

/// A direction's letter, with a groove of that direction drawn on its side of a dot.
fn direction_mark(bar: &Chocolate, direction: usize) -> El {
    let outward = Slab::outward(bar, direction);
    let line = Path::line([-0.04, 0.04].map(|along| outward * 0.02 + outward.left() * along));
    let dot = Path::circle(outward * -0.02, 0.004);
    let mark = svg("svg", "mark")
        .attr("viewBox", "-11 -11 22 22")
        .attr("aria-hidden", "true")
        .child(svg("path", "").show("d", &line.and(dot)));
    html("span", "").child(mark).child(html("i", "").text(&bar.bar().letter(direction).to_string()))
}
