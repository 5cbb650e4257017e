//! Saving every drawing as a file, and reminding the author to.

use super::browser::{use_library, with_library};
use super::model::{Library, write_file};
use super::use_studio;
use crate::ask::{Timing, ask};
use crate::panels::SaveFile;
use crate::ui::{Button, effect};
use leptos::prelude::*;

/// `news` is set to what happened.
#[component]
pub(super) fn ExportButton(label: &'static str, news: RwSignal<String>) -> impl IntoView {
    let studio = use_studio();
    let file = RwSignal::new(None::<SaveFile>);
    effect(move || {
        if let Some(file) = &*file.read() {
            ask(file, Timing::USUAL, move |saved| match saved {
                Ok(name) => {
                    news.set(format!("Saved as {name}."));
                    with_library(Library::mark_exported);
                }
                Err(refusal) => news.set(refusal.to_string()),
            });
        }
    });
    let export = move || {
        let mut records: Vec<_> =
            with_library(|library| library.drawings()).into_iter().map(|own| own.record).collect();
        if records.is_empty() {
            records.push(studio.work.get().record);
        }
        file.set(Some(SaveFile { name: "drawings.json", text: write_file(&records) }));
    };
    view! { <Button label on_press=export /> }
}

#[component]
pub(super) fn ExportReminder() -> impl IntoView {
    let needs_export = use_library(Library::needs_export);
    let news = RwSignal::new(String::new());
    effect(move || {
        if needs_export.get() {
            news.set(String::new());
        }
    });
    view! {
        <div class="reminder quiet" part="reminder" data-region="" tabindex="-1">
            <Show when=move || needs_export.get()>
                <p>"Only this browser has your latest work, and browsers sometimes erase it. Safari does so after a week without a visit."</p>
                <ExportButton label="Export a copy" news />
            </Show>
            <span role="status">{move || news.get()}</span>
        </div>
    }
}
