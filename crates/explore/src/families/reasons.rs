//! The steps of a proof in words, each with an example from the game itself.

use super::{Cases, Family};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_games::catalogue::MoveName;
use coppice_proofs::Theorem;
use coppice_rules::Counts;
use coppice_solver::{Game, Study};
use coppice_values::Player;

/// The largest count in an example, for each number of counts.
const LARGEST: [u64; 6] = [14, 6, 5, 3, 2, 2];
/// The most moves of an example that are looked at.
const MAX_MOVES: usize = 200;

pub struct Reason {
    pub heading: &'static str,
    pub text: String,
    /// A position, and the move to point out.
    pub example: Option<(String, MoveName)>,
}

/// A small move, with the values before and after it. Where there are no Grundy values, a won position has 1.
#[derive(Clone, Copy)]
struct Example {
    counts: [Counts; 2],
    values: [u64; 2],
}

struct Teller<'a> {
    family: &'a Family,
    theorem: &'a Theorem,
    study: &'a Study,
}

impl Teller<'_> {
    async fn value(&self, counts: &Counts) -> u64 {
        self.theorem.grundy(counts, self.study).await.ok().flatten().unwrap_or(1)
    }

    /// A move whose values pass the test. It is from one of the largest small positions, with no count 0 if possible.
    async fn example(&self, suits: fn([u64; 2]) -> bool) -> Option<Example> {
        let rules = self.family.rules();
        let mut cases = Vec::from_iter(Cases::new(rules.width(), self.family.corner(LARGEST[rules.dimensions() - 1])));
        cases.retain(|counts| rules.has(counts) == Ok(true));
        cases.sort_by_key(|counts| counts.iter().filter(|&&count| count > 0).count());
        for before in cases.into_iter().rev().take(MAX_MOVES) {
            let value = self.value(&before).await;
            for after in rules.moves(before, Player::Left).take(MAX_MOVES).flatten().map(|parts| parts.first()) {
                let values = [value, self.value(&after).await];
                if suits(values) {
                    return Some(Example { counts: [before, after], values });
                }
                self.study.carry_on().await.then_some(())?;
            }
        }
        None
    }

    /// `illustrate` is given the names of the two positions.
    async fn reason(
        &self,
        [heading, general]: [&'static str; 2],
        suits: fn([u64; 2]) -> bool,
        illustrate: impl FnOnce([String; 2], Example) -> String,
    ) -> Reason {
        let Some(example @ Example { counts: [before, after], .. }) = self.example(suits).await else {
            return Reason { heading, text: general.into(), example: None };
        };
        let names = [before, after].map(|counts| self.family.rules().written(&counts));
        let chosen =
            self.family.position(&before).ok().zip(self.family.position(&after).ok()).and_then(|(from, to)| {
                from.moves(Player::Left).take(MAX_MOVES).find(|&chosen| from.play(chosen) == to)
            });
        let text = format!("{general} {}", illustrate(names, example));
        Reason { heading, text, example: chosen.map(|chosen| (self.family.name(&before), chosen)) }
    }

    async fn ending(&self) -> Reason {
        let terms = self.theorem.weights().iter().zip(self.family.rules().names()).filter(|&(&weight, _)| weight > 0);
        let term =
            |(&weight, name): (&u64, &String)| if weight == 1 { name.clone() } else { format!("{weight}{name}") };
        let sum = Vec::from_iter(terms.map(term)).join(" + ");
        let weigh = |counts: Counts| {
            counts.iter().zip(self.theorem.weights()).map(|(&a, &b)| u128::from(a) * u128::from(b)).sum::<u128>()
        };
        let illustrate = |[from, to]: [String; 2], example: Example| {
            let [before, after] = example.counts.map(weigh);
            format!("From {from} to {to} it falls from {before} to {after}.")
        };
        let mut reason = self.reason(["Play ends.", ""], |_| true, illustrate).await;
        reason.text = format!("Every move lowers {sum}, which cannot go below 0.{}", reason.text);
        reason
    }
}

/// The three steps that prove a theorem.
pub async fn reasons(family: &Family, theorem: &Theorem, study: &Study) -> [Reason; 3] {
    let teller = Teller { family, theorem, study };
    let ending = teller.ending().await;
    if theorem.has_grundy() {
        let differs = teller.reason(
            ["No move keeps the value.", "The formula never gives a position and one of its options the same value."],
            |[before, after]| before > 0 && after != before,
            |[from, to], Example { values: [before, after], .. }| {
                format!("It gives {before} at {from}, and {after} at {to}.")
            },
        );
        let covers = teller.reason(
            [
                "Every smaller value is reached.",
                "So the formula gives the least value that no move reaches, which is the Grundy value.",
            ],
            |[before, after]| after + 1 == before,
            |[from, to], Example { values: [before, after], .. }| {
                format!("From {from}, worth {before}, the move to {to} reaches {after}.")
            },
        );
        return [ending, differs.await, covers.await];
    }
    let leaves = teller.reason(
        [
            "No move stays in the set.",
            "The set is that of the positions said to be losing. Every move from one of them leaves it.",
        ],
        |[before, _]| before == 0,
        |[from, to], _| format!("For example, {from} is in the set, and {to} is not."),
    );
    let general = if family.variant.is_misere() {
        "A position with no move is a win, and is outside the set. From any other outside it, a player can move in, and do so again after every reply."
    } else {
        "A player outside the set can move in, and do so again after every reply. So that player makes the last move."
    };
    let returns = teller.reason(
        ["From anywhere else, some move enters the set.", general],
        |[_, after]| after == 0,
        |[from, to], _| format!("From {from}, the move is to {to}."),
    );
    [ending, leaves.await, returns.await]
}
