//! Numbers in fixed point. A graph of n edges is worth at most n, and a multiple of 2^(1−n).

use coppice_values::Dyadic;

pub(crate) type Number = i64;

const PLACES: u32 = crate::cycles::MAX_EDGES as u32;
pub(crate) const ONE: Number = 1 << PLACES;
/// More than any graph is worth.
pub(crate) const INFINITY: Number = 64 * ONE;

pub(crate) fn to_dyadic(number: Number) -> Dyadic {
    Dyadic::new(number, PLACES as usize)
}

/// Returns `None` if the number is too large or too fine to be the value of a graph that fits.
pub(crate) fn from_dyadic(number: &Dyadic) -> Option<Number> {
    let shift = (PLACES as usize).checked_sub(number.exponent()).filter(|&shift| shift > 0)?;
    i64::try_from(number.numerator())
        .ok()?
        .checked_mul(1 << shift)
        .filter(|fixed| (-INFINITY..INFINITY).contains(fixed))
}

/// The value of a graph with this many edges is a multiple of the number returned.
pub(crate) fn resolution(edges: u32) -> Number {
    ONE >> (edges - 1)
}

/// The earliest-born number from `low` to `high`, both included.
pub(crate) fn simplest(low: Number, high: Number) -> Number {
    if high < 0 {
        return -simplest(-high, -low);
    }
    let whole = (low.max(0) + ONE - 1) & -ONE;
    if whole <= high {
        return whole;
    }
    let zeros = ((low - 1) ^ high).ilog2();
    high >> zeros << zeros
}

/// The nearest earlier-born number above this one. A whole number that is not negative has none.
pub(crate) fn right_option(number: Number) -> Option<Number> {
    match number & (ONE - 1) {
        0 => (number < 0).then_some(number + ONE),
        fraction => Some(number + (fraction & -fraction)),
    }
}

/// The branch rule: the value to a player of her edge with a branch on it that is worth `top` to her.
pub(crate) fn branch_rule(top: Number) -> Number {
    let lifts = ((ONE - top) >> PLACES).max(0) + 1;
    (top + lifts * ONE) >> (lifts - 1).min(63)
}

/// The inverse of [`branch_rule`], for a positive number.
pub(crate) fn inverse_branch_rule(whole: Number) -> Number {
    let halvings = PLACES.saturating_sub(whole.ilog2());
    (whole << halvings) - (Number::from(halvings) + 1) * ONE
}

/// The number of edges in the stalk that has this value.
pub(crate) fn birthday(number: Number) -> u32 {
    let (whole, fraction) = ((number.abs() >> PLACES) as u32, number & (ONE - 1));
    if fraction == 0 { whole } else { whole + 1 + PLACES - fraction.trailing_zeros() }
}

/// The nearest earlier-born number below this one.
pub(crate) fn left_option(number: Number) -> Option<Number> {
    right_option(-number).map(|option| -option)
}
