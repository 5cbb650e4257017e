//! The laboratory's board, with the field for its position.

use super::Shown;
use crate::studio::model::{Editor, embed};
use crate::studio::panels::embed::ChoiceField;
use crate::studio::use_studio;
use crate::ui::ErrorMessage;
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
    view! {
        <section class="stack" aria-label="Board" node_ref=node>
            <div class="settings">
                <For each=offered key=|choice| (choice.name, choice.options.clone()) let:choice>
                    <ChoiceField choice />
                </For>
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
            </div>
            {move || mistake.get().map(|fault| view! { <ErrorMessage failure=fault.into() text=text.get() /> })}
            <coppice-game
                part="preview"
                site=studio.attribute("site")
                rules=shown.rules()
                misere=shown.misere()
                position=shown.position
                mode=given("mode")
                first=given("first")
                puzzle=given("puzzle")
                shade=given("shade")
                controls="undo restart next hint values misere why"
                on:coppice-position=follow_switch
            />
        </section>
    }
}
