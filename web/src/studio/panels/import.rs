//! The button that reads a file of drawings.

use crate::studio::browser::{ask_to_persist, with_library};
use crate::studio::model::import;
use crate::ui::Button;
use coppice_values::Grouped;
use leptos::html::Input;
use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};

const MAX_FILE_BYTES: u64 = 8_000_000;

/// Says what happened.
async fn import_file(file: File) -> String {
    if file.size() > MAX_FILE_BYTES as f64 {
        return format!(
            "Nothing was imported: the file is over {} bytes, which is the limit.",
            Grouped(MAX_FILE_BYTES)
        );
    }
    let Some(text) = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()) else {
        return "Nothing was imported: the browser could not read the file.".into();
    };
    let report = with_library(|library| import(library, &text));
    ask_to_persist();
    report
}

/// `news` is set to what happened.
#[component]
pub(super) fn ImportButton(news: RwSignal<String>) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let browse = move || {
        if let Some(input) = input.get() {
            input.click();
        }
    };
    let read = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            spawn_local(async move { drop(news.try_set(import_file(file).await)) });
        }
        // Otherwise choosing the same file again would not count as a change.
        input.set_value("");
    };
    view! {
        <Button label="Import" on_press=browse />
        <input node_ref=input type="file" accept=".json,application/json" hidden on:change=read />
    }
}
