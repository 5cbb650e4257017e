//! Places on a stalk, as people read them.

use super::Cut;
use alloc::format;
use alloc::string::String;
use coppice_surreal::Ordinal;

/// An ordinal for people: `2ω+1`.
pub fn ordinal_name(ordinal: &Ordinal) -> String {
    format!("{ordinal}+").replace("^2+", "²+").trim_end_matches('+').replace("*w", "w").replace('w', "ω")
}

/// A cut for people: `edge ω+1 of stalk 2`.
pub fn cut_name(cut: Cut) -> String {
    cut.place()
        .map(|(stalk, kept)| format!("edge {} of stalk {}", ordinal_name(&kept.then(&1.into())), stalk + 1))
        .unwrap_or_default()
}
