//! Requests about closed sets and claims.

use crate::{Operation, requests};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

requests! {
    Numbers: FindClosure -> ClosedSet;
    Numbers: Contains -> bool;
    Numbers: ExplainMembership -> String;
    Numbers: Refute -> Refutation;
    Numbers: MapClaim -> ClaimMap;
}

/// The starting numbers of a closed set, as typed. The text may name another operation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindClosure {
    pub operation: Operation,
    pub set: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contains {
    pub closure: FindClosure,
    pub number: String,
}

/// A sentence on why a number is in a closure, or is not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainMembership {
    pub closure: FindClosure,
    pub number: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ClaimText {
    pub family: String,
    pub claim: String,
    /// The family's usual range, if none is given.
    pub up_to: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refute {
    pub claim: ClaimText,
    /// One stage of the search: the first and last sum of the counts in a case.
    pub sums: Option<[u32; 2]>,
}

/// The small cases of a claim, as a map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapClaim {
    pub claim: ClaimText,
}

/// The least closed set that holds some integers. Integers travel as decimal strings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ClosedSet {
    pub gcd: String,
    /// Whether it is every multiple of the gcd, on both sides of zero.
    pub two_sided: bool,
    /// The farthest from zero of the multiples of the gcd, of the set's own sign, that it misses.
    pub largest_gap: Option<String>,
    pub gap_count: String,
    /// The generators that are not sums of others, in ascending order.
    pub minimal: Vec<String>,
}

/// The result of testing a claim. Finding no counterexample proves nothing beyond the cases checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Refutation {
    /// The first position where the claim fails.
    pub counterexample: Option<String>,
    /// The values there of the claim's variables.
    pub values: Option<String>,
    /// The number of cases tried, the counterexample included.
    pub checked: u32,
}

/// A square of the map of a claim: the first case in it that fails, or else any that holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Square {
    pub position: String,
    pub values: String,
    pub holds: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClaimMap {
    /// The number that each column stands for. In SubDivvy it is added to the row's.
    pub columns: Vec<u64>,
    /// From the top. A row with no case in it is left out.
    pub rows: Vec<MapRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapRow {
    pub number: u64,
    pub squares: Vec<Option<Square>>,
}
