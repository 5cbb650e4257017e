//! The buttons above and below the canvas.

use super::Studio;
use crate::button::{self, button};
use crate::dom::{El, html};
use coppice_figures::Look;
use coppice_figures::hackenbush::{Draft, Tool};
use coppice_games::hackenbush::Colour;
use leptos::prelude::*;

const LEAF: &str = "M4 17 16 3m-7 8C8 7 9 5 8 3.5 5 6 5.5 9.5 9 11";
const BERRY: &str = "m4 17 4.2-5m3.6-4.2L16 3M10 7.2a2.7 2.7 0 1 0 .01 0";
const DASHES: &str = "m4 17 2-2.3m2.7-3.2 2.3-2.7m3-3.5L16 3";
const MOVE: &str = "M10 2v16M2 10h16M7.5 4.5 10 2l2.5 2.5m-5 11L10 18l2.5-2.5m-8-8L2 10l2.5 2.5m11-5L18 10l-2.5 2.5";
const SELECT: &str = "M3 6V3h3m3 0h2m3 0h3v3m0 3v2m0 3v3h-3m-3 0H9m-3 0H3v-3m0-3V9";
const ERASE: &str = "m8 17-5-5 9-9 6 6-8 8zM7 8l6 6m-3 3h7";
const COPY: &str = "M7 7h10v10H7zm-2 6H3V3h10v2";
const MIRROR: &str = "M10 2v16M7 6v8H2zm6 0v8h5z";
const SWAP: &str = "M3 7h13l-3-3m4 9H4l3 3";
const ARRANGE: &str = "M2 17h16M5 17V8m5 9V3m5 14v-6";
const DELETE: &str = "M3 5h14M8 5V3h4v2M5 5l1 12h8l1-12";

fn row(label: &str) -> El {
    html("div", "controls").attr("role", "group").attr("aria-label", label)
}

pub(super) fn tools(studio: Studio) -> El {
    let tool = move |label, icon, tool| {
        let take = move || {
            // A pen that is taken up colours the selection, and lets go of it.
            match tool {
                Tool::Pen(colour) if studio.work.read().draft.has_selection() => studio.redraw(|draft| {
                    draft.recolour(colour);
                    draft.select(|_| false);
                }),
                _ => {}
            }
            studio.tool.set(tool);
        };
        button(label, icon, take).pressed(move || studio.tool.get() == tool)
    };
    let pens = [(Colour::Left, LEAF), (Colour::Right, BERRY), (Colour::Neutral, DASHES)].map(|(colour, icon)| {
        tool(Look::default().colour_name(colour.owner()), icon, Tool::Pen(colour))
            .attr("data-colour", &colour.letter().to_string())
    });
    let hands =
        [tool("Move", MOVE, Tool::Move), tool("Select", SELECT, Tool::Select), tool("Erase", ERASE, Tool::Erase)];
    row("Tools").children([html("div", "").children(pens), html("div", "").children(hands)])
}

pub(super) fn steps(studio: Studio) -> El {
    row("Edits").child(html("div", "").children([
        button("Undo", button::UNDO, move || studio.step(true)).enabled(move || !studio.past.read().is_empty()),
        button("Redo", button::REDO, move || studio.step(false)).enabled(move || !studio.future.read().is_empty()),
    ]))
}

pub(super) fn edits(studio: Studio) -> El {
    let edit = move |label, icon, title, edit: fn(&mut Draft)| {
        button(label, icon, move || studio.redraw(edit))
            .attr("title", title)
            .enabled(move || !studio.work.read().draft.strokes().is_empty())
    };
    let has_selection = move || studio.work.read().draft.has_selection();
    steps(studio).child(html("div", "").children([
        edit("Copy", COPY, "Copy the selection, or everything", Draft::copy),
        edit("Mirror", MIRROR, "Mirror the selection, or everything", Draft::mirror),
        edit("Swap", SWAP, "Swap green and violet in the selection, or everywhere", Draft::swap_colours),
        edit("Line up", ARRANGE, "Set the pieces side by side", Draft::arrange),
        edit("Delete", DELETE, "Delete the selection", Draft::delete).shown(has_selection),
        edit("Clear", DELETE, "Delete everything", Draft::delete).shown(move || !has_selection()),
    ]))
}
