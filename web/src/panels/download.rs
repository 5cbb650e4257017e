//! Saving a file that the page has written itself.

use crate::ask::{Timing, ask, browser_requests};
use crate::ui::effect;
use leptos::prelude::*;
use serde::Serialize;

browser_requests! {
    SaveFile -> String;
}

/// A name that ends in `.png` is given the text of an SVG picture. The answer is the name.
#[derive(Clone, Serialize)]
pub(crate) struct SaveFile {
    pub name: &'static str,
    pub text: String,
}

/// Saves each file that is put in the signal, and says in `news` how that went.
pub(crate) fn use_download(news: RwSignal<String>) -> RwSignal<Option<SaveFile>> {
    let wanted = RwSignal::new(None::<SaveFile>);
    effect(move || {
        if let Some(file) = &*wanted.read() {
            ask(file, Timing::USUAL, move |saved| {
                news.set(saved.map_or_else(|refusal| refusal.to_string(), |name| format!("Saved as {name}.")));
            });
        }
    });
    wanted
}
