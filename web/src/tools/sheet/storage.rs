//! A pupil's work, which the browser keeps for each sheet.

use super::state::ProblemSheet;
use crate::tools::tool::{Tool, ToolState};
use crate::ui::effect;
use leptos::prelude::*;

/// Takes up the work on these problems where it was left, and stores each change. Where the page may not store anything,
/// the work lasts until the page is left.
pub(super) fn keep_work(tool: Tool<ProblemSheet>) {
    let Ok(Some(storage)) = window().local_storage() else { return };
    let key = tool.select(|sheet| format!("coppice sheet {:?}", (sheet.rules(), sheet.position())));
    let (work, mut opened) = (tool.select(|sheet| sheet.work.clone()), None);
    effect(move || {
        let (key, work) = (key.get(), work.get());
        let is_new = opened.replace(key.clone()).as_ref() != Some(&key);
        let stored = storage.get_item(&key).ok().flatten().and_then(|text| serde_json::from_str(&text).ok());
        match stored {
            Some(stored) if is_new => tool.state.write().work = stored,
            None if is_new => {}
            _ => drop(serde_json::to_string(&work).map(|text| storage.set_item(&key, &text))),
        }
    });
}
