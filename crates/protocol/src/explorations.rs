//! Answers about closed sets and claims.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The least closed set that holds some integers. Integers travel as decimal strings.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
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
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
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
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Square {
    pub position: String,
    pub values: String,
    pub holds: bool,
}

/// The side of that map.
pub const SURVEY_SIDE: u64 = 14;
