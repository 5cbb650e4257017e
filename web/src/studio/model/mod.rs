//! The studio's state as plain data, which knows nothing of the screen or the browser.

mod editor;
pub(super) mod embed;
mod examples;
mod file;
mod library;
mod number_field;
mod pointer;
mod record;
#[cfg(test)]
mod tests;
mod work;
mod workspace;

pub(super) use editor::{Editor, Source};
use examples::FIRST_EXAMPLE;
pub(super) use examples::examples;
pub(super) use file::{import, write_file};
pub(super) use library::{Entry, KeyValues, Library};
pub(super) use number_field::{NumberField, heaps_of, heaps_text, sheet_text};
pub(super) use pointer::{KEY_REACH, Pointer};
pub(super) use record::Record;
pub(super) use work::{Work, is_drawn, read_draft};
pub(super) use workspace::{Bookmark, Workspace};
