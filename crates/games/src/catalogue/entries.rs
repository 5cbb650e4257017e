//! The entries of the games that have solvers and boards of their own.

use crate::{Entry, Form};

const HACKENBUSH_MOVES: &str =
    "Cut an edge of your colour, or a dashed one. Any edge that is no longer joined to the ground falls away.";
const HACKENBUSH_ENDINGS: [&str; 2] =
    ["The first player with nothing to cut loses.", "The first player with nothing to cut wins."];

pub const HACKENBUSH: Entry = Entry {
    moves: HACKENBUSH_MOVES,
    endings: HACKENBUSH_ENDINGS,
    summary: "Cut edges, and be the last who can.",
    ..Entry::new("hackenbush", "Hackenbush", "l(r(l;r);l(r;rl)) + rl + r", Form::Hackenbush)
};

/// It also reads finite stalks, of any length, since those are what a cut in an infinite one leaves.
pub const INFINITE_HACKENBUSH: Entry = Entry {
    moves: HACKENBUSH_MOVES,
    endings: HACKENBUSH_ENDINGS,
    ..Entry::new("infinite-hackenbush", "Infinite Hackenbush", "l^w + r^5", Form::Infinite)
};

pub const CHOCOLATE: Entry = Entry {
    moves: "Break the bar along a groove, and eat the part without the bitter piece.",
    endings: ["Whoever is left with only the bitter piece loses.", "Whoever is left with only the bitter piece wins."],
    summary: "Break the bar, and leave the bitter piece to someone else.",
    ..Entry::new("chocolate", "Chocolate", "4,6,2", Form::Chocolate)
};

pub const SUBDIVVY: Entry = Entry {
    moves: "Subtract any divisor of the number, except the number itself.",
    endings: ["Whoever makes 1 wins.", "Whoever makes 1 loses."],
    summary: "Subtract divisors, and be the one to reach 1.",
    ..Entry::new("subdivvy", "SubDivvy", "68", Form::SubDivvy)
};

pub const MAKE_IT_MORE: Entry = Entry {
    summary: "Write the larger number, one digit at a time.",
    ..Entry::new("make-it-more", "Make It More", "", Form::MakeItMore)
};

/// The game whose rules a reader types.
pub const TYPED: Entry = Entry {
    moves: "The moves are those that the typed rules allow.",
    endings: ["Whoever has no move loses.", "Whoever has no move wins."],
    summary: "Type the rules of a new game, and play it.",
    ..Entry::new("rules", "Your own rules", "20", Form::Typed)
};

pub const SUM: Entry = Entry {
    moves: "Several games are played as one: on your turn, move in any one of them.",
    endings: ["Whoever has no move left in any of them loses.", "Whoever has no move left in any of them wins."],
    summary: "Play several games at once, and watch their values add.",
    ..Entry::new("sum", "Sum", "hackenbush e(l;r) + chocolate 2,2,1 + subdivvy 12", Form::Sum)
};

pub const CHOMP: Entry = Entry {
    moves: "Eat a square, with everything above it and to its right.",
    endings: [
        "Whoever is left with only the bitter square loses.",
        "Whoever is left with only the bitter square wins.",
    ],
    task: "bite a square",
    summary: "Bite the corner off a bar, and leave the bitter square.",
    ..Entry::new("chomp", "Chomp", "6,6,6,6", Form::Chomp)
};

pub const VALUE: Entry = Entry {
    moves: "Green’s options stand to the left of the bar, and Violet’s to the right. Choose one of yours, and it \
        becomes the game.",
    endings: ["Whoever has none loses.", "Whoever has none wins."],
    task: "choose an option",
    summary: "Work out any value, and then play it.",
    ..Entry::new("value", "Value", "{2,{4|1}|{0|-1}}", Form::Value)
};
