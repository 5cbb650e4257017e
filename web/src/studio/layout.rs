//! The studio's frame: the header, the position with its value and text, and the panels beside them.

use super::canvas::Canvas;
use super::export::ExportReminder;
use super::forms::Form;
use super::header::{Header, Notice};
use super::model::{Editor, is_drawn};
use super::panels::Panels;
use super::toolbar::{EditButtons, ToolButtons};
use super::{Studio, use_studio};
use crate::panels::ValueRow;
use crate::ui::{ErrorMessage, OutageMessage};
use coppice_protocol::{GameRecord, Names, Solve};
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent};

#[component]
pub(super) fn StudioCard() -> impl IntoView {
    let studio = use_studio();
    let on_key = move |event| undo_by_key(studio, &event);
    // Safari gives a clicked button no focus. The card takes it instead, and so still hears the keys.
    view! {
        <div class="table live">
            <div class="studio" part="table" data-region="" tabindex="-1" on:keydown=on_key>
                <Header />
                <Notice />
                <EditingArea />
                <Panels />
            </div>
        </div>
    }
}

fn undo_by_key(studio: Studio, event: &KeyboardEvent) {
    // A text field has an undo of its own, and a game in a panel is not the drawing.
    let is_elsewhere = crate::focus::is(&event_target::<Element>(event), "input, textarea, coppice-game");
    if is_elsewhere || event.alt_key() || !(event.ctrl_key() || event.meta_key()) {
        return;
    }
    match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
        ("z", false) => studio.edit(Editor::undo),
        ("z" | "y", _) => studio.edit(Editor::redo),
        _ => return,
    }
    event.prevent_default();
}

#[component]
fn EditingArea() -> impl IntoView {
    let studio = use_studio();
    let has_canvas = Memo::new(move |_| is_drawn(studio.game.get()));
    let has_values = Memo::new(move |_| studio.game.get().has_values());
    let refusal = studio.select(|editor| editor.refusal.clone());
    let is_misere = studio.select(|editor| editor.work().record.played().misere);
    let request = Memo::new(move |_| {
        let record = GameRecord::new(&studio.variant.get().with_misere(is_misere.get()), studio.skeleton.get());
        Some(Solve { record, names: Names::default() })
    });
    view! {
        <div class="desk" data-region="" tabindex="-1">
            <OutageMessage />
            {move || view! { <ValueRow request has_values=has_values.get() /> }}
            <Show when=move || is_misere.get()><p class="quiet">"That is under misère play, as set under Embed."</p></Show>
            <Show when=move || has_canvas.get() fallback=Form>
                <ToolButtons />
                <Canvas />
            </Show>
            {move || refusal.get().map(|fault| view! { <ErrorMessage failure=fault.into() /> })}
            <EditButtons has_canvas />
            <PositionText has_canvas />
            <ExportReminder />
        </div>
    }
}

#[component]
fn PositionText(has_canvas: Memo<bool>) -> impl IntoView {
    let studio = use_studio();
    let text = studio.select(|editor| editor.work().text().to_string());
    let mistake = studio.select(|editor| editor.work().mistake.clone());
    view! {
        <div class="position-text">
            <p class="quiet">
                {move || if has_canvas.get() { "The same drawing as text. You can edit it, as in l(r;rl) + rl" } else { "As text" }}
            </p>
            <textarea
                rows="2"
                aria-label="Position as text"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                prop:value=move || text.get()
                on:input=move |event| studio.edit(|editor| editor.type_text(event_target_value(&event)))
                on:change=move |_| studio.edit(Editor::end_run)
            ></textarea>
            {move || mistake.get().map(|fault| view! { <ErrorMessage failure=fault.into() text=text.get() /> })}
        </div>
    }
}
