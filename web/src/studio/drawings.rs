//! The panel that lists the saved drawings, and carries them to and from a file.

use super::Studio;
use super::record::{Record, read_file, write_file};
use super::shelf::{self, Listing, Slot};
use crate::button::button;
use crate::dom::{El, html, keep};
use coppice_protocol::Question;
use coppice_values::Grouped;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlInputElement};

const MAX_FILE_BYTES: u64 = 8_000_000;

pub(super) fn view(studio: Studio) -> El {
    let (news, deleted) = (RwSignal::new(String::new()), RwSignal::new(Vec::<Record>::new()));
    // Whatever there is news of may have changed the list.
    let list = html("ul", "drawings").live_children(move || {
        news.track();
        let (open, Listing { drawings, unreadable }) = (studio.slot.get().map(|slot| slot.id), shelf::list());
        let remark = match (drawings.len(), unreadable) {
            (0, 0) => "Nothing is saved yet. A drawing is saved in this browser from its first change.".into(),
            (_, 0) => String::new(),
            (_, count) => format!("Saved entries that this release cannot read, and leaves as they are: {count}."),
        };
        let rows = drawings
            .into_iter()
            .map(|(slot, record)| row(studio, open.as_ref() == Some(&slot.id), slot, record, deleted, news));
        rows.chain((!remark.is_empty()).then(|| html("li", "quiet").text(&remark))).collect()
    });
    El(window().unchecked_into()).on("storage", move |_: Event| news.notify());

    let exported = RwSignal::new(None);
    let export = button("Export all", "", move || {
        let records: Vec<_> = shelf::list().drawings.into_iter().map(|(_, record)| record).collect();
        exported.set(Some(if records.is_empty() {
            write_file(&[studio.work.get().record])
        } else {
            write_file(&records)
        }));
    });
    let export = export.live(move |_| {
        let Some(text) = exported.get() else { return };
        let question = Question { call: "save".into(), caption: "drawings.json".into(), text, ..Question::default() };
        studio
            .host
            .get_value()
            .ask("share", &question, 0, move |done| news.set(done.unwrap_or_else(|refusal| refusal)));
    });
    let restore = move || {
        let Some(mut record) = deleted.write().pop() else { return };
        let trouble = Slot::new().save(&mut record);
        news.set(format!("“{}” is back. {trouble}", record.name));
    };
    let restore = button("Undo delete", "", restore).shown(move || !deleted.read().is_empty());
    html("div", "stack").children([
        html("div", "choices").children([export, importer(news), restore]),
        html("p", "quiet").attr("role", "status").live_text(move || news.get()),
        list,
    ])
}

fn row(
    studio: Studio,
    is_open: bool,
    slot: Slot,
    record: Record,
    deleted: RwSignal<Vec<Record>>,
    news: RwSignal<String>,
) -> El {
    let (name, id) =
        (if record.name.trim().is_empty() { "Untitled".into() } else { record.name.clone() }, slot.id.clone());
    let open =
        button(&name, "", move || Slot::open(&id).into_iter().for_each(|(slot, record)| studio.take_up(slot, record)));
    let (label, game) = (format!("Delete {name}"), record.game);
    let summary = match game.check(&record.position).map_or(0, |draft| draft.strokes().len()) {
        0 => game.title().into(),
        1 => "1 edge".into(),
        edges => format!("{edges} edges"),
    };
    let delete = move || {
        slot.remove();
        deleted.write().push(record.clone());
        news.set(format!("“{name}” was deleted."));
        if is_open {
            studio.switch_to(game);
        }
    };
    let open = open.child(html("small", "quiet").text(&summary)).pressed(move || is_open);
    html("li", "").child(open).child(button("Delete", "", delete).attr("aria-label", &label))
}

fn importer(news: RwSignal<String>) -> El {
    let chosen = RwSignal::new_local(None::<web_sys::File>);
    let input = html("input", "").attr("type", "file").attr("accept", ".json,application/json").attr("hidden", "");
    let field: HtmlInputElement = input.0.clone().unchecked_into();
    let own = field.clone();
    let input = input.on("change", move |_: Event| {
        chosen.set(own.files().and_then(|files| files.get(0)));
        own.set_value("");
    });
    let input = input.live(move |_| {
        let Some(file) = chosen.get() else { return };
        if file.size() > MAX_FILE_BYTES as f64 {
            return news.set(format!(
                "Nothing was imported: the file is over {} bytes, which is the limit.",
                Grouped(MAX_FILE_BYTES)
            ));
        }
        let read = Closure::<dyn FnMut(JsValue)>::new(move |text: JsValue| {
            news.set(import(&text.as_string().unwrap_or_default()))
        });
        let _ = file.text().then2(&read, &read);
        keep(read);
    });
    html("div", "").child(button("Import", "", move || field.click())).child(input)
}

/// Adds a file's drawings beside those already here, and says what happened.
fn import(text: &str) -> String {
    let records = match read_file(text) {
        Ok(records) => records,
        Err(cause) => return format!("Nothing was imported: {cause}. Your drawings are as they were."),
    };
    let (kept, mut trouble) = (shelf::list().drawings, String::new());
    let (mut added, mut known, mut refused) = (0, 0, Vec::new());
    for (record, number) in records.into_iter().zip(1..) {
        match record {
            Ok(record) if kept.iter().any(|(_, own)| own.is_like(&record)) => known += 1,
            Ok(mut record) => (trouble, added) = (Slot::new().save(&mut record), added + 1),
            Err(cause) => refused.push(format!("Drawing {number} was left out: {cause}. ")),
        }
    }
    let known = if known > 0 { format!("Already here: {known}. ") } else { String::new() };
    let more = if refused.len() > 3 { format!("So were {} more. ", refused.len() - 3) } else { String::new() };
    refused.truncate(3);
    format!("Imported: {added}. {known}{}{more}{trouble}", refused.concat())
}
