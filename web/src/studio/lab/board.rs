//! The laboratory's board, with the field for its position.

use super::Shown;
use crate::studio::forms::grid::{GridFields, Painter};
use crate::studio::model::{Editor, embed};
use crate::studio::panels::embed::{ChoiceField, MarkField};
use crate::studio::use_studio;
use crate::ui::{Button, ErrorMessage, Toggle};
use leptos::html::Section;
use leptos::prelude::*;
use serde::Deserialize;

/// A part of the detail of `coppice-position`.
#[derive(Deserialize)]
struct Played {
    misere: bool,
}

#[component]
pub(super) fn Board(shown: Shown, node: NodeRef<Section>) -> impl IntoView {
    let studio = use_studio();
    let text = studio.select(|editor| editor.work().text().to_string());
    let mistake = studio.select(|editor| editor.work().mistake.clone().or_else(|| editor.refusal.clone()));
    let choices = studio.select(|editor| embed::choices(&editor.work().record));
    let offered =
        move || choices.get().into_iter().filter(|choice| ["mode", "first", "puzzle", "shade"].contains(&choice.name));
    let attributes = studio.select(|editor| embed::attributes(&editor.work().record));
    let given = move |name: &'static str| move || coppice_protocol::value_of(&attributes.read(), name);
    // The board has the switch for misère play, and the table and the guesses follow it.
    let follow_switch = move |event: web_sys::Event| {
        let detail = js_sys::Reflect::get(&event, &"detail".into()).unwrap_or_default();
        let played = serde_wasm_bindgen::from_value::<Played>(detail);
        if let Some(Played { misere }) = played.ok().filter(|played| played.misere != shown.game.read().misere) {
            let value = if misere { "misere" } else { "" };
            studio.edit(|editor| editor.edit_record(None, |record| record.set_attribute("misere", value.into())));
        }
    };
    let board_game = Memo::new(move |_| studio.variant.read().grid_game().and_then(Result::ok));
    let is_painting = RwSignal::new(false);
    let painter = move || {
        let game = board_game.get().filter(|_| is_painting.get())?;
        Some(view! {
            <div class="form">
                <div class="choices"><GridFields is_strip=game.rules().is_strip /></div>
                <Painter game />
                <div class="choices"><Button label="Play this position" on_press=move || is_painting.set(false) /></div>
            </div>
        })
    };
    view! {
        <section class="stack" aria-label="Board" node_ref=node>
            <div class="settings">
                <For each=offered key=|choice| (choice.name, choice.options.clone()) let:choice>
                    <ChoiceField choice />
                </For>
                <Show when=move || given("mode")().as_deref() == Some("figure")><MarkField /></Show>
                <label>
                    "Position"
                    <input
                        spellcheck="false"
                        autocomplete="off"
                        prop:value=move || text.get()
                        on:input=move |event| studio.edit(|editor| editor.type_text(event_target_value(&event)))
                        on:change=move |_| studio.edit(Editor::end_run)
                    />
                </label>
                <Show when=move || board_game.read().is_some()><Toggle label="Paint a position" flag=is_painting /></Show>
            </div>
            {move || mistake.get().map(|fault| view! { <ErrorMessage failure=fault.into() text=text.get() /> })}
            {painter}
            <coppice-game
                hidden=move || is_painting.get() && board_game.read().is_some()
                part="preview"
                site=studio.attribute("site")
                rules=shown.rules()
                misere=shown.misere()
                position=shown.position
                mode=given("mode")
                first=given("first")
                puzzle=given("puzzle")
                shade=given("shade")
                mark=given("mark")
                controls="undo restart next hint values misere why"
                on:coppice-position=follow_switch
            />
        </section>
    }
}
