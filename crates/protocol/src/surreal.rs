//! Requests about surreal numbers.

use crate::requests;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

requests! {
    Evaluate -> Surreal;
    FindStalk -> String;
    FindPath -> TreePath;
    FindRoots -> Vec<Root>;
    Calculate -> Calculation;
    MultiplyUnits -> Vec<i8>;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluate {
    pub formula: String,
}

/// The Hackenbush stalk that is worth this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindStalk {
    pub formula: String,
}

/// The way down the tree of numbers to this one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindPath {
    pub formula: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TreePath {
    pub stalk: String,
    /// False where the path is too long to show, and the stalk is only its beginning.
    pub is_whole: bool,
}

/// The most changes of direction in a path that the tree shows.
pub const MAX_TURNS: usize = 400;

/// The beginning of a path that is too long to show goes this many steps past the whole numbers.
pub const PATH_PLACES: u8 = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindRoots {
    pub polynomial: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calculate {
    pub formula: String,
}

/// The products of all sixteen units, row by row. Each is ±(1 + the index of the unit that it is).
// A struct without braces would travel as `undefined`, which the runner takes for no request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MultiplyUnits {}

/// The value of a formula. For a comparison, `value` is `true` or `false`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Surreal {
    /// Plain ASCII. If it is not exact, these are leading terms with decimal coefficients.
    pub value: String,
    pub exact: bool,
    /// -1, 0 or 1; null off the ordered line. For a comparison, the sign of left less right.
    pub sign: Option<i8>,
    pub latex: String,
    pub mathml: String,
}

/// A root of a polynomial.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Root {
    pub value: String,
    pub exact: bool,
    pub multiplicity: usize,
    pub latex: String,
    pub mathml: String,
}

/// The leading terms of an exact quotient.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub value: String,
    pub mathml: String,
}

/// An edge of a number's stalk, with the value of the stalk up to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GrownEdge {
    pub left: bool,
    pub value: String,
    /// For plotting only.
    pub height: f64,
}

/// One step of Conway's recursive definition of a sum, a product or a reciprocal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Definition {
    pub rule: String,
    /// The forms of the operands.
    pub forms: String,
    pub options: Vec<DefinedOption>,
    pub conclusion: String,
}

/// An option of a result, with the formula that the definition gives for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DefinedOption {
    pub left: bool,
    pub value: String,
    pub formula: String,
    /// The simpler sums or products in the formula.
    pub rests_on: Vec<String>,
}

/// A point of a Newton polygon.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Corner {
    pub power: usize,
    /// For plotting only.
    pub height: f64,
    pub exponent: String,
    /// Where an edge starts here: the size of its roots.
    pub edge: Option<String>,
}

/// All that the calculator shows of a formula. What does not apply is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Calculation {
    pub result: Option<Surreal>,
    pub words: String,
    pub series: Option<Series>,
    pub stalk: Option<String>,
    pub growth: Vec<GrownEdge>,
    pub definition: Option<Definition>,
    pub roots: Vec<Root>,
    pub polygon: Vec<Corner>,
}
