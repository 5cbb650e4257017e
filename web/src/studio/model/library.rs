//! The saved drawings. Each has its own key, so that two tabs can clash over one drawing at most.

use super::Record;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

const DRAWING: &str = "coppice.drawing.";
const DELETED: &str = "coppice.deleted.";
const OPEN: &str = "coppice.open.";
/// This key is present from an export until the next change.
const EXPORTED: &str = "coppice.exported";

/// A store such as the browser's `localStorage`.
pub trait KeyValues {
    fn keys(&self) -> Vec<String>;
    fn read(&self, key: &str) -> Option<String>;
    /// Says whether there was room.
    fn write(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
}

/// A store that the browser forbids is `None`, and keeps nothing.
impl<Store: KeyValues> KeyValues for Option<Store> {
    fn keys(&self) -> Vec<String> {
        self.as_ref().map(Store::keys).unwrap_or_default()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.as_ref()?.read(key)
    }

    fn write(&self, key: &str, text: &str) -> bool {
        self.as_ref().is_some_and(|store| store.write(key, text))
    }

    fn remove(&self, key: &str) {
        if let Some(store) = self {
            store.remove(key);
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: String,
    pub record: Record,
}

pub struct Library {
    /// Shared by every tab.
    lasting: Box<dyn KeyValues>,
    /// This tab's own store, which outlasts a reload.
    tab: Box<dyn KeyValues>,
    is_forbidden: bool,
    /// What the lasting store refused, by key. It is also put in the tab's store.
    unsaved: BTreeMap<String, String>,
    /// Milliseconds since 1970.
    now: fn() -> u64,
    pub new_id: fn() -> String,
}

/// The title, with a number after it if it is among those taken.
fn free_name(record: &Record, taken: &BTreeSet<String>) -> String {
    if !taken.contains(record.title()) {
        return record.name.clone();
    }
    let mut numbered = (2..).map(|number| format!("{} {number}", record.title()));
    numbered.find(|name| !taken.contains(name)).unwrap_or_default()
}

/// Whether a name is that title, perhaps with a number after it.
pub(super) fn is_numbered(name: &str, title: &str) -> bool {
    let is_number = |suffix: &str| suffix.strip_prefix(' ').is_some_and(|number| number.parse::<u32>().is_ok());
    name.strip_prefix(title).is_some_and(|suffix| suffix.is_empty() || is_number(suffix))
}

impl Library {
    pub fn new<Store: KeyValues + 'static>(
        lasting: Option<Store>,
        tab: Option<Store>,
        now: fn() -> u64,
        new_id: fn() -> String,
    ) -> Self {
        let keys = tab.keys().into_iter().filter(|key| key.starts_with(DRAWING) || key.starts_with(DELETED));
        let unsaved = keys.filter_map(|key| tab.read(&key).map(|text| (key, text))).collect();
        Self { is_forbidden: lasting.is_none(), lasting: Box::new(lasting), tab: Box::new(tab), unsaved, now, new_id }
    }

    fn ids(&self, prefix: &str) -> BTreeSet<String> {
        let keys = self.lasting.keys().into_iter().chain(self.unsaved.keys().cloned());
        keys.filter_map(|key| key.strip_prefix(prefix).map(String::from)).collect()
    }

    fn read(&self, prefix: &str, id: &str) -> Option<Record> {
        let key = format!("{prefix}{id}");
        Record::from_json(&self.unsaved.get(&key).cloned().or_else(|| self.lasting.read(&key))?)
    }

    fn entries(&self, prefix: &str) -> Vec<Entry> {
        self.ids(prefix).into_iter().filter_map(|id| Some(Entry { record: self.read(prefix, &id)?, id })).collect()
    }

    fn remove(&mut self, prefix: &str, id: &str) {
        let key = format!("{prefix}{id}");
        self.unsaved.remove(&key);
        self.lasting.remove(&key);
        self.tab.remove(&key);
    }

    /// Stores whatever has not been stored, as far as there is room.
    pub fn flush(&mut self) {
        self.unsaved.retain(|key, text| {
            let is_stored = self.lasting.write(key, text);
            if is_stored {
                self.tab.remove(key);
            } else {
                self.tab.write(key, text);
            }
            !is_stored
        });
    }

    /// Why some work is held only in this tab, if any is.
    pub fn obstacle(&self) -> Option<&'static str> {
        let cause = if self.is_forbidden { "this browser forbids storing" } else { "this browser’s store is full" };
        (!self.unsaved.is_empty()).then_some(cause)
    }

    pub fn get(&self, id: &str) -> Option<Record> {
        self.read(DRAWING, id)
    }

    /// Whether anything is stored for that drawing, even something that cannot be read.
    pub fn contains(&self, id: &str) -> bool {
        let key = format!("{DRAWING}{id}");
        self.unsaved.contains_key(&key) || self.lasting.read(&key).is_some()
    }

    /// The latest first.
    pub fn drawings(&self) -> Vec<Entry> {
        let mut drawings = self.entries(DRAWING);
        drawings.sort_by_key(|entry| Reverse(entry.record.saved));
        drawings
    }

    /// How many entries are damaged, or from a later release. They are left as they are.
    pub fn count_unreadable(&self) -> usize {
        self.ids(DRAWING).iter().filter(|id| self.get(id).is_none()).count()
    }

    fn titles_apart_from(&self, id: &str) -> BTreeSet<String> {
        let others = self.entries(DRAWING).into_iter().filter(|entry| entry.id != id);
        others.map(|entry| entry.record.title().into()).collect()
    }

    /// The record's name, with a number after it if a drawing other than `id` has it.
    pub fn free_name(&self, id: &str, record: &Record) -> String {
        free_name(record, &self.titles_apart_from(id))
    }

    /// Stores a change, and gives the record with its new date.
    pub fn save(&mut self, id: &str, record: &Record) -> Record {
        let dated = Record { saved: (self.now)(), ..record.clone() };
        self.unsaved.insert(format!("{DRAWING}{id}"), dated.to_json());
        self.lasting.remove(EXPORTED);
        self.flush();
        dated
    }

    /// Stores new drawings with the dates that they have, and gives the names that they got.
    pub fn add(&mut self, records: Vec<Record>) -> Vec<String> {
        let (mut taken, mut names) = (self.titles_apart_from(""), Vec::new());
        for mut record in records {
            record.name = free_name(&record, &taken);
            taken.insert(record.title().into());
            self.unsaved.insert(format!("{DRAWING}{}", (self.new_id)()), record.to_json());
            names.push(record.name);
        }
        self.flush();
        names
    }

    pub fn delete(&mut self, id: &str) {
        let Some(record) = self.get(id) else { return };
        // It is removed first, so that a full store has room for it. The time in its new key orders the list.
        self.remove(DRAWING, id);
        self.unsaved.insert(format!("{DELETED}{:013}.{id}", (self.now)()), record.to_json());
        self.flush();
    }

    /// The last to be deleted comes first.
    pub fn deleted(&self) -> Vec<Entry> {
        self.entries(DELETED).into_iter().rev().collect()
    }

    /// Brings a deleted drawing back, and gives the name that it now has.
    pub fn restore(&mut self, id: &str) -> Option<String> {
        let record = self.read(DELETED, id)?;
        self.remove(DELETED, id);
        self.add(vec![record]).pop()
    }

    pub fn erase(&mut self, deleted: &[Entry]) {
        for entry in deleted {
            self.remove(DELETED, &entry.id);
        }
        self.flush();
    }

    pub fn mark_exported(&mut self) {
        self.lasting.write(EXPORTED, "");
    }

    /// Whether this browser may hold the only copy of some work.
    pub fn needs_export(&self) -> bool {
        self.lasting.read(EXPORTED).is_none() && !self.ids(DRAWING).is_empty()
    }

    /// Notes that the studio which began from `start` has this drawing open in this tab.
    pub fn mark_open(&self, start: &str, id: &str) {
        self.tab.write(&format!("{OPEN}{start}"), id);
    }

    pub fn marked_open(&self, start: &str) -> Option<String> {
        self.tab.read(&format!("{OPEN}{start}"))
    }
}
