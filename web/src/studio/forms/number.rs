//! A field for a whole number.

use crate::studio::model::{Editor, NumberField};
use crate::studio::use_studio;
use leptos::prelude::*;

/// A field is never narrower than this many digits, nor wider than the longest number.
const WIDTHS: std::ops::RangeInclusive<usize> = 3..=20;

#[component]
pub(super) fn NumberInput(#[prop(into)] label: String, field: NumberField) -> impl IntoView {
    let studio = use_studio();
    let typed = move || studio.workspace.read().editor().typed_number.clone().filter(|typed| typed.field == field);
    let value = move || field.value(studio.work.read().position.as_ref()?);
    let text = Memo::new(move |_| match typed() {
        Some(typed) => typed.text,
        None => value().map(|value| value.to_string()).unwrap_or_default(),
    });
    let digits = move || text.read().chars().count().clamp(*WIDTHS.start(), *WIDTHS.end()).to_string();
    view! {
        <label>
            {label}
            <input
                inputmode="numeric"
                autocomplete="off"
                aria-describedby="number-remark"
                aria-invalid=move || typed().is_some_and(|typed| typed.is_refused).then_some("true")
                style=("--digits", digits)
                prop:value=move || text.get()
                on:focus=move |_| studio.edit(Editor::end_run)
                on:input=move |event| studio.edit(|editor| editor.type_number(field, event_target_value(&event)))
            />
        </label>
    }
}

/// Why the number that was last typed was refused, or what else it changed.
#[component]
pub(super) fn NumberRemark() -> impl IntoView {
    let typed = use_studio().select(|editor| editor.typed_number.clone());
    let is_refused = move || typed.get().is_some_and(|typed| typed.is_refused);
    view! {
        <p class="number-remark" class:refused=is_refused id="number-remark" role="status">
            {move || typed.get().map(|typed| typed.remark)}
        </p>
    }
}
