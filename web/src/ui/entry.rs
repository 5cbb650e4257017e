//! A field for notation, with a button that submits it.

use super::Button;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

/// A key handler that submits a field. A `<form>` would do nothing in a sandboxed frame.
pub(crate) fn on_enter(submit: impl Fn() + 'static) -> impl Fn(KeyboardEvent) {
    move |event| {
        if event.key() == "Enter" && !event.repeat() && !event.is_composing() {
            event.prevent_default();
            submit();
        }
    }
}

#[component]
pub(crate) fn Entry(
    /// What a screen reader calls the field.
    label: &'static str,
    /// The button's label.
    action: &'static str,
    /// The text in the field, which follows the typing.
    text: RwSignal<String>,
    #[prop(into)] on_submit: Callback<()>,
    #[prop(optional)] placeholder: &'static str,
) -> impl IntoView {
    view! {
        <div class="entry">
            <input
                aria-label=label
                placeholder=placeholder
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                enterkeyhint="go"
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event))
                on:keydown=on_enter(move || on_submit.run(()))
            />
            <Button label=action on_press=on_submit />
        </div>
    }
}
