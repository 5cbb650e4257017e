//! What the words in a claim mean.

use coppice_games::claims::Family;
use leptos::prelude::*;

type Meanings = &'static [(&'static str, &'static str)];

const OPERATORS: Meanings = &[
    ("+ - * ^", "Add, subtract, multiply, and raise to a power."),
    ("/ mod", "Whole division and its remainder: 7 / 2 = 3 and 7 mod 2 = 1."),
    ("xor", "Add in binary without carrying: 5 xor 3 = 6."),
    ("= != < <= > >=", "Compare two numbers. != means “is not equal to”."),
    ("not and or", "Deny a statement, or join two. “or” is also true when both are."),
    ("implies", "If the left side is true, then so is the right."),
    ("iff", "If and only if: the two sides are both true or both false."),
    ("gcd min max", "The greatest common divisor, the least and the greatest: gcd(4, 6) = 2."),
    ("abs", "A number without its sign: abs(-3) = 3."),
    ("ceil_log2", "How many doublings take 1 to the number or past it: ceil_log2(5) = 3."),
];

fn variables(family: Family) -> Meanings {
    match family {
        Family::SubDivvy => &[
            ("n", "The number that the game starts from."),
            ("grundy", "Its Grundy value, which is 0 exactly when the player to move loses."),
            ("minturns", "The turns in the shortest game from n."),
            ("greedyturns", "The turns if each one subtracts the largest divisor that it may."),
        ],
        Family::Bars(_) => &[
            ("x y z", "The numbers of grooves where the bar can be broken, in each of its three directions."),
            ("grundy", "The bar’s Grundy value, which is 0 exactly when the player to move loses."),
        ],
        Family::Pairs => &[
            ("a b", "The two starting numbers, with a less than b."),
            ("gapcount", "How many gaps there are: positive multiples of their gcd that no sum of them makes."),
            ("largestgap", "The largest gap, or 0 if there is none."),
        ],
    }
}

#[component]
fn Glossary(meanings: Meanings) -> impl IntoView {
    let entry = |&(words, meaning): &(&'static str, &'static str)| {
        view! {
            <dt><code>{words}</code></dt>
            <dd>{meaning}</dd>
        }
    };
    view! { <dl class="glossary">{meanings.iter().map(entry).collect_view()}</dl> }
}

#[component]
pub(super) fn Variables(family: Family) -> impl IntoView {
    view! {
        <div class="section">
            <p>"A claim can use these names."</p>
            <Glossary meanings=variables(family) />
        </div>
    }
}

#[component]
pub(super) fn Operators() -> impl IntoView {
    view! {
        <details class="section">
            <summary>"What the operators mean"</summary>
            <Glossary meanings=OPERATORS />
        </details>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_variable_has_a_meaning() {
        for family in ["subdivvy", "triangle", "pairs"].map(|name| Family::read(name).unwrap()) {
            let explained: Vec<_> = variables(family).iter().flat_map(|(words, _)| words.split(' ')).collect();
            assert_eq!(explained.len(), family.variables().len());
            assert!(family.variables().iter().all(|variable| explained.contains(variable)));
        }
    }
}
