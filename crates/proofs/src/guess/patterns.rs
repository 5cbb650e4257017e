//! The kinds of formula that papers find, which are too long for the general search to reach.
//!
//! Each kind is written out as claims, with its constants varied. They are read and tested as any claim would be.

use super::{Fact, Facts};
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_rules::expression::{Grundy, Names, Term};

/// The most values that a formula for a repeating pattern may list.
const MAX_LISTED: usize = 40;

fn plus(term: &str, constant: i32) -> String {
    match constant {
        0 => term.into(),
        1.. => format!("{term} + {constant}"),
        _ => format!("{term} - {}", -constant),
    }
}

fn times(constant: i32, term: &str) -> String {
    if constant == 1 { term.into() } else { format!("{constant} * {term}") }
}

fn bracketed(term: String) -> String {
    if term.contains(' ') { format!("({term})") } else { term }
}

/// Formulas in powers of two and binary digits, such as that of Maximum Nim.
fn binary_formulas(count: &str) -> Vec<String> {
    let of_number = |m: String| {
        let lowest_bit = format!("bitand({}, -{m})", m.trim_matches(['(', ')']));
        let forms = [
            format!("{m} / (2 * {lowest_bit})"),
            format!("{m} / {lowest_bit}"),
            format!("floor_log2({lowest_bit})"),
            format!("floor_log2({m})"),
            format!("{m} - 2^floor_log2({m})"),
            format!("popcount({m})"),
        ];
        let reduced =
            forms.clone().into_iter().flat_map(|form| (2..=4).map(move |modulus| format!("({form}) mod {modulus}")));
        forms.into_iter().chain(reduced)
    };
    (0..=3).flat_map(|shift| of_number(bracketed(plus(count, shift)))).collect()
}

/// The formula of values that repeat, after a few exceptions, with a constant added each time.
fn repeating_formula(count: &str, rows: &[Fact]) -> Option<String> {
    let values = Vec::from_iter(
        rows.iter().zip(0..).take_while(|(fact, heap)| fact.counts[0] == *heap).map(|(fact, _)| fact.grundy),
    );
    let fits = |&(start, period): &(usize, usize)| {
        values.len() > 8 * (start + period)
            && values[start..]
                .windows(period + 1)
                .all(|run| run[period] - run[0] == values[start + period] - values[start])
    };
    let (start, period) =
        (1..=MAX_LISTED).flat_map(|listed| (0..listed).map(move |start| (start, listed - start))).find(fits)?;
    let rise = values[start + period] - values[start];
    let mut remainders = BTreeMap::<i32, Vec<usize>>::new();
    for (heap, value) in values.iter().enumerate().skip(start).take(period) {
        remainders.entry(value - rise * (heap / period) as i32).or_default().push(heap % period);
    }
    let (last, _) = remainders.pop_last()?;
    let case = |(offset, own): (&i32, &Vec<usize>)| match &own[..] {
        [only] => format!("if {count} mod {period} = {only} then {offset} else "),
        _ => format!(
            "if {count} mod {period} in {{{}}} then {offset} else ",
            Vec::from_iter(own.iter().map(usize::to_string)).join(", ")
        ),
    };
    let offset = String::from_iter(remainders.iter().map(case)) + &last.to_string();
    let exceptions = String::from_iter(
        values[..start].iter().enumerate().map(|(heap, value)| format!("if {count} = {heap} then {value} else ")),
    );
    Some(
        exceptions
            + &if rise == 0 {
                offset
            } else {
                format!("{} + {}", times(rise, &format!("({count} / {period})")), bracketed(offset))
            },
    )
}

/// A remainder plus a multiple of the xor of the quotients.
fn block_formulas(counts: &[String]) -> Vec<String> {
    let of_size = |size: i32| {
        let each = |operator: &str| {
            Vec::from_iter(counts.iter().map(|count| format!("({count} {operator} {size})"))).join(" xor ")
        };
        let blocks = each("/");
        [format!("({}) mod {size}", counts.join(" + ")), format!("({})", each("mod"))]
            .map(|within| format!("{size} * ({blocks}) + {within}"))
    };
    (2..=12).flat_map(of_size).collect()
}

/// Conditions for being in the Beatty sequence of a quadratic irrational, as the losing squares of Wythoff's game are.
fn beatty_conditions(counts: &[String]) -> Vec<String> {
    let slopes = (2..=40i32).filter(|radicand| radicand.isqrt().pow(2) != *radicand).flat_map(|radicand| {
        (-5..=5).filter(move |shift| shift + radicand.isqrt() >= 2).map(move |shift| match (radicand, shift) {
            (5, 1) => "phi".into(),
            _ => format!("{} / 2", bracketed(plus(&format!("sqrt({radicand})"), shift))),
        })
    });
    let of_slope = |slope: String| match counts {
        [n] => Vec::from([format!("{n} = floor(ceil({n} / {}) * {slope})", bracketed(slope.clone()))]),
        [x, y] => Vec::from_iter((1..=5).map(|gap| match gap {
            1 => format!("min({x}, {y}) = floor(abs({x} - {y}) * {slope})"),
            _ => format!("{x} = {y} (mod {gap}) and min({x}, {y}) = floor(abs({x} - {y}) / {gap} * {slope})"),
        })),
        _ => Vec::new(),
    };
    slopes.flat_map(of_slope).collect()
}

/// Claims that start `grundy = `, the simpler first.
pub(super) fn formulas(facts: &Facts) -> Vec<String> {
    let formulas = match &facts.names[..] {
        [count] => binary_formulas(count).into_iter().chain(repeating_formula(count, &facts.rows)).collect(),
        counts => block_formulas(counts),
    };
    formulas.into_iter().map(|formula| format!("grundy = {formula}")).collect()
}

/// Claims that start `losing iff `.
pub(super) fn conditions(facts: &Facts) -> Vec<String> {
    let powers =
        facts.names.iter().flat_map(|count| (0..=3).map(move |shift| format!("popcount({}) = 1", plus(count, shift))));
    powers.chain(beatty_conditions(&facts.names)).map(|condition| format!("losing iff {condition}")).collect()
}

/// Claims such as `grundy(2 * n + 1) = grundy(n)`.
pub(super) fn recurrences(facts: &Facts) -> Vec<String> {
    let [n] = &facts.names[..] else { return Vec::new() };
    let of_class = |(factor, shift): (i32, i32)| {
        let smaller = (1..factor).flat_map(move |own| (0..=2).map(move |added| plus(&times(own, n), added)));
        let sides = smaller.flat_map(|term| [format!("grundy({term})"), term]);
        sides.map(move |side| format!("grundy({}) = {side}", plus(&times(factor, n), shift)))
    };
    (2..=5).flat_map(|factor| (0..factor).map(move |shift| (factor, shift))).flat_map(of_class).collect()
}

/// Whether a claim holds in the first sixth of the rows, from which no recurrence looks beyond the table.
pub(super) fn fits(claim: &str, facts: &Facts) -> bool {
    let width = facts.names.len();
    let variables = facts.names.iter().cloned().chain(["grundy".into(), "losing".into()]).collect();
    let Ok(term) = Term::read_claim(claim, &Names { variables, grundy: Grundy::Function(width), ..Names::default() })
    else {
        return false;
    };
    facts.rows.iter().take(facts.rows.len().min(20_000) / 6).all(|fact| {
        let values = Vec::from_iter(
            fact.counts[..width].iter().copied().chain([fact.grundy, (fact.grundy == 0).into()]).map(i128::from),
        );
        let mut grundy = |counts: &[i128]| {
            let row = facts.rows.binary_search_by_key(&counts[0], |own| own.counts[0].into()).ok()?;
            Some(facts.rows[row].grundy.into())
        };
        term.value_with(&values, &mut grundy) == Ok(1)
    })
}
