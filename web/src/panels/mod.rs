//! The panels that a game element and the studio both show.

mod derivation;
mod share;
mod value;

pub(crate) use derivation::Derivation;
pub(crate) use share::{CopyField, SaveFile, SharePanel, Shared};
pub(crate) use value::{VALUE_BUDGET, ValueRow};
