//! The panel that lists the saved drawings, and those that were deleted.

use super::import::ImportButton;
use crate::studio::browser::{use_library, with_library};
use crate::studio::export::ExportButton;
use crate::studio::model::{Entry, Library, Record, Work};
use crate::studio::use_studio;
use crate::ui::{Button, ignore_second_click};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

fn restore(id: &str, news: RwSignal<String>) {
    if let Some(name) = with_library(|library| library.restore(id)) {
        news.set(format!("“{name}” is back."));
    }
}

/// A row is drawn again only when its drawing has changed.
fn row_key(entry: &Entry) -> (String, String) {
    (entry.id.clone(), entry.record.to_json())
}

#[component]
pub(in crate::studio) fn DrawingsPanel() -> impl IntoView {
    let kind = use_studio().kind;
    let own = move |all: Memo<Vec<Entry>>| {
        Memo::new(move |_| Vec::from_iter(all.get().into_iter().filter(|entry| kind.opens(&entry.record))))
    };
    let (drawings, deleted) = (own(use_library(Library::drawings)), own(use_library(Library::deleted)));
    let unreadable = use_library(Library::count_unreadable);
    let news = RwSignal::new(String::new());
    let undo_delete = move || {
        if let Some(latest) = deleted.get().first() {
            restore(&latest.id, news);
        }
    };
    let remark = move || match (drawings.read().len(), unreadable.get()) {
        (0, 0) => {
            Some(format!("Nothing is saved yet. A {} is saved in this browser from its first change.", kind.noun()))
        }
        (_, 0) => None,
        (_, count) => Some(format!("Saved entries that this release cannot read, and leaves as they are: {count}.")),
    };
    view! {
        <div class="stack" on:click:capture=ignore_second_click>
            <div class="choices">
                <ExportButton label="Export all" news />
                <ImportButton news />
                <Button
                    label="Undo delete"
                    enabled=Signal::derive(move || !deleted.read().is_empty())
                    on_press=undo_delete
                />
            </div>
            <p class="quiet library-news" role="status">{move || news.get()}</p>
            <ul class="drawings">
                <For each=move || drawings.get() key=row_key let:entry>
                    <DrawingRow entry news />
                </For>
            </ul>
            {move || remark().map(|remark: String| view! { <p class="quiet">{remark}</p> })}
            <Show when=move || !deleted.read().is_empty()>
                <DeletedDrawings deleted news />
            </Show>
        </div>
    }
}

/// What a drawing is, and when it was last changed.
fn summary(record: &Record) -> String {
    let what = match Work::new(record.clone()).draft.strokes().len() {
        0 => record.game().title.into(),
        1 => "1 edge".into(),
        edges => format!("{edges} edges"),
    };
    let date = js_sys::Date::new(&(record.saved as f64).into());
    if record.saved == 0 || date.get_time().is_nan() {
        return what;
    }
    format!("{what} · {}", date.to_locale_date_string("default", &JsValue::UNDEFINED))
}

#[component]
fn DrawingRow(entry: Entry, news: RwSignal<String>) -> impl IntoView {
    let studio = use_studio();
    let (id, name) = (StoredValue::new(entry.id), entry.record.title().to_string());
    let is_open = move || studio.workspace.read().id() == *id.read_value();
    let open = move |_| {
        studio.update(|workspace, library| workspace.open(library, &id.read_value()));
    };
    let report = format!("“{name}” was deleted.");
    let delete = move || {
        news.set(report.clone());
        studio.update(|workspace, library| workspace.delete(library, &id.read_value()));
    };
    view! {
        <li>
            <button type="button" part="button" class="plain" aria-pressed=move || is_open().to_string() on:click=open>
                <span>{name.clone()}</span>
                <small class="quiet">{summary(&entry.record)}</small>
            </button>
            <Button label="Delete" spoken=format!("Delete {name}") on_press=delete />
        </li>
    }
}

#[component]
fn DeletedDrawings(deleted: Memo<Vec<Entry>>, news: RwSignal<String>) -> impl IntoView {
    let is_confirming = RwSignal::new(false);
    let noun = use_studio().kind.noun();
    let erase = move || {
        let listed = deleted.get();
        with_library(|library| library.erase(&listed));
        news.set(format!("The deleted {noun}s were erased."));
    };
    view! {
        <div class="stack section" data-region="" tabindex="-1">
            <b>{format!("Deleted {noun}s")}</b>
            <ul class="deleted">
                <For each=move || deleted.get() key=row_key let:entry>
                    <DeletedRow entry news />
                </For>
            </ul>
            <div class="choices">
                <Button
                    label="Erase these…"
                    expanded=is_confirming
                    on_press=move || is_confirming.set(!is_confirming.get())
                />
                <Show when=move || is_confirming.get()>
                    <Button label="Erase for good" on_press=erase />
                    <span class="quiet">"This cannot be undone."</span>
                </Show>
            </div>
        </div>
    }
}

#[component]
fn DeletedRow(entry: Entry, news: RwSignal<String>) -> impl IntoView {
    let Entry { id, record } = entry;
    view! {
        <li>
            <div>
                <span>{record.title().to_string()}</span>
                <small class="quiet">{summary(&record)}</small>
            </div>
            <Button label="Restore" spoken=format!("Restore {}", record.title()) on_press=move || restore(&id, news) />
        </li>
    }
}
