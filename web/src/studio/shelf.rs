//! Where drawings are kept. Each has its own key, so that two tabs can clash over one drawing at most.

use super::record::Record;
use crate::dom::El;
use leptos::prelude::window;
use std::cell::RefCell;
use std::collections::BTreeMap;
use wasm_bindgen::JsCast;
use web_sys::{Event, Storage};

const DRAWING: &str = "coppice.drawing.";
const OPEN: &str = "coppice.open.";

thread_local! {
    /// What the browser refused to store, by key. It is also put in the tab's own store, for a reload.
    static REFUSED: RefCell<BTreeMap<String, String>> = RefCell::new(entries(tab()).collect());
}

fn lasting() -> Option<Storage> {
    window().local_storage().ok()?
}

fn tab() -> Option<Storage> {
    window().session_storage().ok()?
}

fn entries(store: Option<Storage>) -> impl Iterator<Item = (String, String)> {
    let count = store.as_ref().and_then(|store| store.length().ok()).unwrap_or(0);
    (0..count).filter_map(move |i| {
        let key = store.as_ref()?.key(i).ok()??;
        Some((key.strip_prefix(DRAWING)?.into(), store.as_ref()?.get_item(&key).ok()??))
    })
}

fn read(id: &str) -> Option<String> {
    let refused = REFUSED.with_borrow(|refused| refused.get(id).cloned());
    refused.or_else(|| lasting()?.get_item(&format!("{DRAWING}{id}")).ok()?)
}

/// Stores whatever has not been stored, and says what stands in the way.
fn flush() -> Option<&'static str> {
    REFUSED.with_borrow_mut(|refused| {
        refused.retain(|id, text| {
            let key = format!("{DRAWING}{id}");
            let is_stored = lasting().is_some_and(|store| store.set_item(&key, text).is_ok());
            let _ = tab().map(|tab| if is_stored { tab.remove_item(&key) } else { tab.set_item(&key, text) });
            !is_stored
        });
        (!refused.is_empty()).then(|| match lasting() {
            Some(_) => {
                "Not saved: this browser’s store is full. Your work is held in this tab; export it under Drawings."
            }
            None => "Not saved: this browser forbids storing. Your work is held in this tab; export it under Drawings.",
        })
    })
}

/// Has the browser ask before it leaves a page that holds the only copy of a drawing.
pub(super) fn guard() {
    El(window().unchecked_into()).on("beforeunload", |event: Event| {
        if flush().is_some() {
            event.prevent_default();
        }
    });
}

pub(super) struct Listing {
    /// The latest first.
    pub drawings: Vec<(Slot, Record)>,
    /// Entries that are damaged, or from a later release. They are left as they are.
    pub unreadable: usize,
}

pub(super) fn list() -> Listing {
    let mut texts: BTreeMap<_, _> = entries(lasting()).collect();
    REFUSED.with_borrow(|refused| texts.extend(refused.clone()));
    let mut drawings: Vec<_> = texts.keys().filter_map(|id| Slot::open(id)).collect();
    drawings.sort_by(|a, b| b.1.saved.total_cmp(&a.1.saved));
    Listing { unreadable: texts.len() - drawings.len(), drawings }
}

/// The name, with a number after it if a drawing already has it.
pub(super) fn free_name(name: &str) -> String {
    let drawings = list().drawings;
    let mut names = [name.to_string()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    names.find(|name| drawings.iter().all(|(_, record)| record.name != *name)).unwrap_or_default()
}

/// A drawing's place.
#[derive(Clone)]
pub(super) struct Slot {
    pub id: String,
    /// What this tab last saw there.
    seen: Option<String>,
}

impl Slot {
    pub fn new() -> Self {
        Self { id: format!("{:x}", (js_sys::Math::random() * 9e15) as u64), seen: None }
    }

    pub fn open(id: &str) -> Option<(Self, Record)> {
        let text = read(id)?;
        Record::from_json(&text).map(|record| (Self { id: id.into(), seen: Some(text) }, record))
    }

    /// Notes that the studio which began from `start` has this drawing open in this tab.
    pub fn mark_open(&self, start: &str) {
        let _ = tab().map(|tab| tab.set_item(&format!("{OPEN}{start}"), &self.id));
    }

    pub fn marked_open(start: &str) -> Option<(Self, Record)> {
        Self::open(&tab()?.get_item(&format!("{OPEN}{start}")).ok()??)
    }

    /// Gives what there is to say of it, if anything. Another tab's change is never written over:
    /// this version moves to a new place, under a new name.
    pub fn save(&mut self, record: &mut Record) -> String {
        let mut news = String::new();
        if read(&self.id).is_some_and(|found| Some(&found) != self.seen.as_ref()) {
            let theirs = record.name.clone();
            (*self, record.name) = (Self::new(), free_name(&format!("{theirs} (copy)")));
            news = format!("“{theirs}” was changed in another tab, so this version is kept as “{}”.", record.name);
        }
        let text = Record { saved: js_sys::Date::now(), ..record.clone() }.to_json();
        self.seen = Some(text.clone());
        REFUSED.with_borrow_mut(|refused| refused.insert(self.id.clone(), text));
        flush().map_or(news, String::from)
    }

    pub fn remove(&self) {
        REFUSED.with_borrow_mut(|refused| refused.remove(&self.id));
        for store in [lasting(), tab()].into_iter().flatten() {
            let _ = store.remove_item(&format!("{DRAWING}{}", self.id));
        }
        flush();
    }
}
