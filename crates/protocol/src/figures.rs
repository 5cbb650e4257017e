//! The request for a picture.

use crate::{GameRecord, Ground, Palette, requests};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Svg,
    Tikz,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawFigure {
    pub record: GameRecord,
    pub format: Format,
    pub palette: Palette,
    pub ground: Ground,
    pub caption: String,
    /// A move to point out.
    pub mark: Option<String>,
    /// Whether chocolate is drawn in outline, for a worksheet.
    pub pale: bool,
}

requests! {
    Pictures: DrawFigure -> String;
}
