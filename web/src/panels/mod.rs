//! The panels that a game element and the studio both show.

mod derivation;
mod download;
mod share;
mod value;

pub(crate) use derivation::Derivation;
pub(crate) use download::{SaveFile, use_download};
pub(crate) use share::{CopyField, SharePanel, Shared};
pub(crate) use value::{VALUE_BUDGET, ValueRow};
