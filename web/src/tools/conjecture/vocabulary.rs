//! What the words in a claim mean.

use crate::ui::glossary;
use coppice_explore::families::Family;
use leptos::prelude::*;

type Meanings = &'static [(&'static str, &'static str)];

const OPERATORS: Meanings = &[
    ("+ - * ^", "Add, subtract, multiply, and raise to a power."),
    ("/ mod", "Whole division and its remainder: 7 / 2 = 3 and 7 mod 2 = 1."),
    ("xor", "Add in binary without carrying: 5 xor 3 = 6."),
    ("= != < <= > >=", "Compare two numbers. != means “is not equal to”."),
    ("not and or", "“not” reverses a statement, and the others join two. “or” is also true when both are."),
    ("implies", "If the left side is true, then so is the right."),
    ("iff", "If and only if: the two sides are both true or both false."),
    ("gcd min max", "The greatest common divisor, the least and the greatest: gcd(4, 6) = 2."),
    ("abs", "A number without its sign: abs(-3) = 3."),
    ("ceil_log2", "How many doublings take 1 to the number or past it: ceil_log2(5) = 3."),
    ("floor_log2", "How many doublings of 1 stay at or below the number: floor_log2(5) = 2."),
    ("isqrt", "The square root, rounded down: isqrt(10) = 3."),
    ("isprime", "True when the number is prime, as in isprime(7)."),
    ("popcount", "How many ones a number has in binary: popcount(5) = 2."),
    ("bitand bitor", "The binary digits that both numbers have, or that either has: bitand(5, 3) = 1."),
    ("if then else", "One number or another: if n < 5 then 0 else 1."),
];

/// The meanings of the names that are not counts.
const OTHER_NAMES: Meanings = &[
    (
        "grundy",
        "The Grundy value: the size of the Nim heap that the position plays like. It is 0 exactly when the player to move loses.",
    ),
    ("losing", "True when the player whose turn it is will lose. That is called a P-position."),
    ("minturns", "The number of turns in the shortest game from n."),
    ("greedyturns", "The number of turns if every move subtracts the largest divisor allowed."),
    (
        "gapcount",
        "How many gaps there are. A gap is a positive multiple of the gcd of a and b that cannot be made by adding them.",
    ),
    ("largestgap", "The largest gap, or 0 if there is none."),
];

fn variables(family: &Family) -> Vec<(String, &'static str)> {
    let (counts, all) = (family.rules().names(), family.variables());
    let meaning = match family.variant().map(|variant| variant.game().name) {
        Err(_) => "The two starting numbers, with a less than b.",
        Ok("subdivvy") => "The number that the game starts from.",
        Ok("chocolate") => "The numbers of grooves where the bar can be broken, in each of its directions.",
        Ok(_) => "The counts of the position.",
    };
    let others = OTHER_NAMES.iter().filter(|(name, _)| all[counts.len()..].iter().any(|own| own == name));
    let elsewhere = family.has_grundy().then(|| {
        (
            format!("grundy({})", counts.join(", ")),
            "The Grundy value of another position. Put its counts in the brackets.",
        )
    });
    [(counts.join(" "), meaning)]
        .into_iter()
        .chain(others.map(|&(name, meaning)| (name.into(), meaning)))
        .chain(elsewhere)
        .collect()
}

#[component]
pub(super) fn Variables(family: Family) -> impl IntoView {
    view! {
        <div class="section">
            <p>"A claim can use these names."</p>
            {glossary(variables(&family))}
        </div>
    }
}

#[component]
pub(super) fn Operators() -> impl IntoView {
    view! {
        <details class="section">
            <summary>"What the operators mean"</summary>
            {glossary(OPERATORS.iter().copied())}
        </details>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_variable_has_a_meaning() {
        for family in ["subdivvy", "triangle", "pairs", "cutcake"].map(|name| Family::find(name, None, false).unwrap())
        {
            let meanings = variables(&family);
            let explained: Vec<_> = meanings.iter().flat_map(|(words, _)| words.split(' ')).collect();
            assert!(family.variables().iter().all(|variable| explained.contains(&variable.as_str())));
        }
    }
}
