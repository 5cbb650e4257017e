//! The panels that a game element and the studio both show.

mod download;
mod share;
mod value;

pub(crate) use download::{SaveFile, use_download};
pub(crate) use share::{CopyField, SharePanel, Shared};
pub(crate) use value::{VALUE_BUDGET, ValueRow};
