//! Requests about surreal numbers.

use crate::requests;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

requests! {
    Numbers: Evaluate -> Surreal;
    Numbers: FindStalk -> String;
    Numbers: FindRoots -> Vec<Root>;
    Numbers: Calculate -> Calculation;
    Numbers: MultiplyUnits -> Vec<i8>;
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindRoots {
    pub polynomial: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calculate {
    pub formula: String,
}

/// The products of all sixteen units, row by row. Each is ±(1 + the index of the unit that it is).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MultiplyUnits;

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

/// A value on the way to a number: an edge of its stalk, or an option of its form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Approach {
    pub left: bool,
    pub value: String,
    /// For plotting only.
    pub height: f64,
    pub formula: String,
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
    /// As MathML.
    pub series: Option<String>,
    pub stalk: Option<String>,
    pub growth: Vec<Approach>,
    /// The recursive definition that applies, its operands' forms, and its conclusion.
    pub definition: Vec<String>,
    pub options: Vec<Approach>,
    pub roots: Vec<Root>,
    pub polygon: Vec<Corner>,
}
