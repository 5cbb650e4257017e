//! The buttons above and below the canvas.

use super::model::Editor;
use super::use_studio;
use crate::ui::{Button, icons, ignore_second_click};
use coppice_figures::Look;
use coppice_figures::hackenbush::{Draft, Tool};
use coppice_hackenbush::Colour;
use leptos::prelude::*;

const LEAF: &str = "M4 17 16 3m-7 8C8 7 9 5 8 3.5 5 6 5.5 9.5 9 11";
const THORNS: &str = "M4 17 16 3M7.2 13.3 5.6 8.4l3.4 2.8m1.4-1.7 5 .9-3.2-3";
const DASHES: &str = "m4 17 2-2.3m2.7-3.2 2.3-2.7m3-3.5L16 3";
const MOVE: &str = "M10 2v16M2 10h16M7.5 4.5 10 2l2.5 2.5m-5 11L10 18l2.5-2.5m-8-8L2 10l2.5 2.5m11-5L18 10l-2.5 2.5";
const SELECT: &str = "M3 6V3h3m3 0h2m3 0h3v3m0 3v2m0 3v3h-3m-3 0H9m-3 0H3v-3m0-3V9";
const ERASE: &str = "m8 17-5-5 9-9 6 6-8 8zM7 8l6 6m-3 3h7";
const COPY: &str = "M7 7h10v10H7zm-2 6H3V3h10v2";
const MIRROR: &str = "M10 2v16M7 6v8H2zm6 0v8h5z";
const SWAP: &str = "M3 7h13l-3-3m4 9H4l3 3";
const ARRANGE: &str = "M2 17h16M5 17V8m5 9V3m5 14v-6";
const DELETE: &str = "M3 5h14M8 5V3h4v2M5 5l1 12h8l1-12";

#[component]
pub(super) fn ToolButtons() -> impl IntoView {
    let pen = |colour: Colour, icon, class| {
        view! { <ToolButton label=Look::default().colour_name(colour.owner()) icon class tool=Tool::Pen(colour) /> }
    };
    view! {
        <div class="controls" role="group" aria-label="Tools">
            <div>
                {pen(Colour::Left, LEAF, "pen left")}
                {pen(Colour::Right, THORNS, "pen right")}
                {pen(Colour::Neutral, DASHES, "pen neutral")}
            </div>
            <div>
                <ToolButton label="Move" icon=MOVE tool=Tool::Move />
                <ToolButton label="Select" icon=SELECT tool=Tool::Select />
                <ToolButton label="Erase" icon=ERASE tool=Tool::Erase />
            </div>
        </div>
    }
}

#[component]
fn ToolButton(
    label: &'static str,
    icon: &'static str,
    tool: Tool,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let studio = use_studio();
    let is_chosen = Memo::new(move |_| studio.pointer.read().tool == tool);
    let choose = move || {
        // Choosing a pen colours the selection, and ends it.
        let has_selection = studio.work.read().draft.has_selection();
        if let (Tool::Pen(colour), true) = (tool, has_selection) {
            studio.edit_draft(|draft| {
                draft.recolour(colour);
                draft.select(|_| false);
            });
        }
        studio.pointer.update(|pointer| {
            pointer.cancel();
            pointer.tool = tool;
        });
    };
    view! { <Button label icon class pressed=is_chosen on_press=choose /> }
}

#[component]
pub(super) fn EditButtons(has_canvas: Memo<bool>) -> impl IntoView {
    let studio = use_studio();
    let (can_undo, can_redo) = (studio.select(Editor::can_undo), studio.select(Editor::can_redo));
    view! {
        <div class="controls" role="group" aria-label="Edits">
            <div>
                <Button label="Undo" icon=icons::UNDO enabled=can_undo on_press=move || studio.edit(Editor::undo) />
                <Button label="Redo" icon=icons::REDO enabled=can_redo on_press=move || studio.edit(Editor::redo) />
            </div>
            <Show when=move || has_canvas.get()>
                <DraftButtons />
            </Show>
        </div>
    }
}

#[component]
fn DraftButtons() -> impl IntoView {
    let studio = use_studio();
    let enabled = studio.select(|editor| !editor.work().draft.strokes().is_empty());
    let has_selection = studio.select(|editor| editor.work().draft.has_selection());
    let button = move |label: &'static str, icon, title: &'static str, edit: fn(&mut Draft)| {
        view! { <Button label icon enabled attr:title=title on_press=move || studio.edit_draft(edit) /> }
    };
    view! {
        <div>
            {button("Copy", COPY, "Copy the selection, or everything", Draft::copy)}
            {button("Mirror", MIRROR, "Mirror the selection, or everything", Draft::mirror)}
            {button("Swap", SWAP, "Swap green and violet in the selection, or everywhere", Draft::swap_colours)}
            {button("Line up", ARRANGE, "Set the pieces side by side", Draft::arrange)}
            <div on:click:capture=ignore_second_click>
                <Button
                    label=Signal::derive(move || if has_selection.get() { "Delete" } else { "Clear" }.to_string())
                    icon=DELETE
                    enabled
                    attr:title=move || if has_selection.get() { "Delete the selection" } else { "Delete everything" }
                    on_press=move || studio.edit_draft(Draft::delete)
                />
            </div>
        </div>
    }
}
