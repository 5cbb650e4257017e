//! The rules of Hackenbush in sentences, each worked with the numbers of one branch.
//!
//! An equation always follows a colon and ends its sentence, so that a test can read it back.

use crate::Colour;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_solver::explain::{added, listed};
use coppice_values::{Dyadic, Player, Typeset};

/// A longer chain of numbers has its middle left out.
const MAX_CHAIN: usize = 6;

fn shown(number: &Dyadic) -> String {
    Typeset::new(&number.to_string()).unicode
}

/// The terms numbered 0 to `count` − 1.
fn chain(count: usize, joint: &str, term: impl Fn(usize) -> Dyadic) -> String {
    let term = |index| shown(&term(index));
    let terms = match count {
        ..=MAX_CHAIN => Vec::from_iter((0..count).map(term)),
        _ => [term(0), term(1), "…".into(), term(count - 1)].into(),
    };
    terms.join(joint)
}

pub(super) fn one_edge(owner: Option<&str>, value: &str) -> String {
    match owner {
        Some(name) => format!("This edge is one spare move for {name}, so it is worth {value}."),
        None => format!(
            "Either player can cut this dashed edge, and then it is gone. Its value is called {value}, or star."
        ),
    }
}

pub(super) fn one_colour(count: usize, name: &str, value: &str) -> String {
    format!(
        "All {count} of these edges are {name}’s, who can cut them one at a time. That is {count} spare moves, so they are worth {value}."
    )
}

pub(super) fn neutral_stalk(count: usize, value: &str) -> String {
    format!(
        "Either player can cut this stalk of {count} dashed edges down to any smaller height. That is how a heap of \
         {count} counters is played in Nim, and its value is written {value}."
    )
}

/// `colours` are from the bottom up, and the first `whole` of them are alike.
pub(super) fn stalk(colours: &[Colour], whole: usize, names: [&str; 2], value: &str) -> String {
    let sign = |colour: Colour| if colour == Colour::Right { "−" } else { "" };
    let term = |place: usize| match place {
        0 => format!("{}{whole}", sign(colours[0])),
        _ => format!("{}1/{}", sign(colours[whole + place - 1]), 1u64 << place),
    };
    let (start, sum) = (term(0), added((0..colours.len() - whole + 1).map(term)));
    let [owner, other] = if colours[0] == Colour::Left { names } else { [names[1], names[0]] };
    let base = if whole == 1 { "The bottom edge is".into() } else { format!("The bottom {whole} edges are") };
    format!(
        "{base} {owner}’s, which makes {start}. Then the colour changes, and {other}’s edge counts only a half. From there on, \
         each edge counts half as much as the one below it: {sum} = {value}."
    )
}

/// The rule for a player's edge under branches that are worth the number `top`. It is `None` if the numbers are too
/// long to write out.
pub(super) fn branch(top: &Dyadic, owner: Player, name: &str, value: &str) -> Option<String> {
    let [one, lead] = [Dyadic::from(owner.of([1, -1])), owner.of([top.clone(), -top])];
    if top.bits() > 40 {
        return None;
    }
    if lead > Dyadic::ZERO {
        let sum = added([shown(top), shown(&one)].into_iter());
        return Some(format!(
            "{name} is already ahead there, so the edge below is simply one more move: {sum} = {value}."
        ));
    }
    if lead.is_zero() {
        return Some(format!(
            "So they make no difference, and only {name}’s edge below them counts. It is worth {value}."
        ));
    }
    let count = usize::try_from((-&lead).floor()).ok()? + 2;
    let counted = |index: usize| top + &Dyadic::from(owner.of([1, -1]) * (index as i64 + 1));
    let last = counted(count - 1);
    let halved = |times: usize| Dyadic::new(last.numerator().clone(), last.exponent() + times);
    let times = match count - 1 {
        1 => "once".into(),
        2 => "twice".into(),
        more => format!("{more} times"),
    };
    let halvings = if count > 40 { value.into() } else { chain(count, " → ", halved) };
    Some(format!(
        "The edge below is {name}’s, so count {} in ones until you pass {}: {}. That took {count} steps, so halve \
         {times} (always one fewer): {halvings}.",
        owner.of(["up", "down"]),
        shown(&one),
        chain(count, ", ", counted),
    ))
}

/// The best cuts of each player, by the values that they leave.
pub(super) fn best_cuts(options: &[Vec<String>; 2], names: [&str; 2], is_number: bool, value: &str) -> String {
    let clause = |player: Player| match (player.of(names), &options[player.of([0, 1])][..]) {
        (name, []) => format!("{name} has no cut"),
        (name, [only]) => format!("{name}’s best cut leaves {only}"),
        (name, several) => format!("{name}’s best cuts leave {}", listed(several, "or")),
    };
    let rule = if is_number {
        "The value is the simplest number between those two"
    } else {
        "A game is written as its options, on either side of a bar, and then simplified"
    };
    let [left, right] = options.each_ref().map(|values| values.join(", "));
    format!(
        "Try every cut. {}, and {}. {rule}: {{{left} | {right}}} = {value}.",
        clause(Player::Left),
        clause(Player::Right)
    )
}
