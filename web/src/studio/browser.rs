//! The page's one [`Library`], kept in the browser's stores.

use super::model::{KeyValues, Library};
use crate::ui::listen;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use web_sys::Storage;

thread_local! {
    /// It outlives each element, because it may hold work that the browser refused to store.
    static LIBRARY: RefCell<Library> = RefCell::new(Library::new(
        window().local_storage().ok().flatten(),
        window().session_storage().ok().flatten(),
        || js_sys::Date::now() as u64,
        || format!("{:x}", (js_sys::Math::random() * 9e15) as u64),
    ));
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static HAS_ASKED_TO_PERSIST: Cell<bool> = const { Cell::new(false) };
}

impl KeyValues for Storage {
    fn keys(&self) -> Vec<String> {
        (0..self.length().unwrap_or(0)).filter_map(|index| self.key(index).ok()?).collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.get_item(key).ok()?
    }

    fn write(&self, key: &str, text: &str) -> bool {
        self.set_item(key, text).is_ok()
    }

    fn remove(&self, key: &str) {
        let _ = self.remove_item(key);
    }
}

/// A fact about the library, which follows the changes that any tab makes.
pub(super) fn use_library<T: PartialEq + Send + Sync + 'static>(fact: fn(&Library) -> T) -> Memo<T> {
    Memo::new(move |_| {
        CHANGED.with(ArcTrigger::track);
        LIBRARY.with_borrow(fact)
    })
}

pub(super) fn with_library<T>(act: impl FnOnce(&mut Library) -> T) -> T {
    let result = LIBRARY.with_borrow_mut(act);
    CHANGED.with(ArcTrigger::notify);
    result
}

/// Asks the browser not to clear its store unbidden. Some browsers put the question to the author, so it waits until
/// there is work to keep.
pub(super) fn ask_to_persist() {
    let has_stored_work = || LIBRARY.with_borrow(|library| library.needs_export() && library.obstacle().is_none());
    if !HAS_ASKED_TO_PERSIST.get() && has_stored_work() {
        HAS_ASKED_TO_PERSIST.set(true);
        // A page that is not served securely has no storage manager, and the call then fails harmlessly.
        let _ = window().navigator().storage().persist();
    }
}

/// Follows other tabs, and has the browser ask before it leaves a page that holds the only copy of a drawing.
pub(super) fn watch_the_page() {
    listen(&window(), "storage", |_| CHANGED.with(ArcTrigger::notify));
    listen(&window(), "beforeunload", |event| {
        with_library(|library| {
            library.flush();
            if library.obstacle().is_some() {
                event.prevent_default();
            }
        });
    });
    // iOS gives no warning of leaving, so the last chance to store anything is when the page is hidden.
    listen(&document(), "visibilitychange", |_| with_library(Library::flush));
}
