//! The request for a picture.

use crate::{GameRecord, requests};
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
    /// Those of an element. The ones that say how a position is shown are read.
    pub attributes: Vec<(String, String)>,

    /// Whether chocolate is drawn in outline, for a worksheet.
    pub pale: bool,
}

/// Asks where a claim holds, among the squares of the picture at the end of a record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShadeSquares {
    pub record: GameRecord,
    pub claim: String,
}

requests! {
    ShadeSquares -> Vec<usize>;
    DrawFigure -> String;
}
