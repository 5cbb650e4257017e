//! Requests about closed sets.

use crate::{Operation, requests};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

requests! {
    FindClosure -> ClosedSet;
    Contains -> bool;
    ExplainMembership -> String;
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
