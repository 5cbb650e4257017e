//! The classic games on a board.

use crate::{Entry, Form};

/// By Göran Andersson.
pub const DOMINEERING: Entry = Entry {
    moves: "Cover two empty squares with a domino. Green’s dominoes stand upright, and Violet’s lie level.",
    endings: ["Whoever has no room for one loses.", "Whoever has no room for one wins."],
    task: "place a domino",
    summary: "Place dominoes, and save some room for yourself.",
    ..Entry::new("domineering", "Domineering", "4x4", Form::Grid(DOMINEERING_RULES))
};

const DOMINEERING_RULES: &str = r###"game Domineering
board
left ".." -> "##" going south
right ".." -> "##" going east
start 4x4
"###;

pub const CRAM: Entry = Entry {
    moves: "Cover two empty squares with a domino, either way up.",
    endings: ["Whoever has no room for one loses.", "Whoever has no room for one wins."],
    task: "place a domino",
    summary: "Place dominoes either way up, and fit in the last.",
    ..Entry::new("cram", "Cram", "3x5", Form::Grid(CRAM_RULES))
};

const CRAM_RULES: &str = r###"game Cram
board
".." -> "##"
start 3x5
"###;

/// By Albert, Grossman and Nowakowski.
pub const CLOBBER: Entry = Entry {
    moves: "Move one of your stones onto an opponent’s stone that is beside, above or below it, and remove that \
        stone.",
    task: "take a stone next to one of yours",
    summary: "Capture the stones next to yours, and make the last capture.",
    ..Entry::new("clobber", "Clobber", "lrlr/rlrl/lrlr", Form::Grid(CLOBBER_RULES))
};

const CLOBBER_RULES: &str = r#"game Clobber
board
left "lr" -> ".l"
right "rl" -> ".r"
fill "lr"
start lrlr/rlrl/lrlr
"#;

/// By Colin Vout.
pub const COL: Entry = Entry {
    moves: "Paint an empty square in your colour, but not one that shares a side with a square of your own.",
    task: "paint a square",
    summary: "Colour a map, and keep away from your own colour.",
    ..Entry::new("col", "Col", "3x4", Form::Grid(COL_RULES))
};

const COL_RULES: &str = r#"game Col
board
left "." -> "l" unless beside "l"
right "." -> "r" unless beside "r"
draw paint
start 3x4
"#;

/// By Simon Norton.
pub const SNORT: Entry = Entry {
    moves: "Put one of your stones on an empty square that shares no side with a stone of your opponent’s.",
    task: "place a stone",
    summary: "Each stone keeps your opponent off the squares beside it.",
    ..Entry::new("snort", "Snort", "3x4", Form::Grid(SNORT_RULES))
};

const SNORT_RULES: &str = r#"game Snort
board
left "." -> "l" unless beside "r"
right "." -> "r" unless beside "l"
start 3x4
"#;

/// By Walter Zamkauskas.
pub const AMAZONS: Entry = Entry {
    moves: "Move one of your amazons like a chess queen. She then shoots an arrow, also like a queen, and the square \
        where it lands is blocked for good.",
    task: "move an amazon, and shoot",
    summary: "Move like a queen, shoot an arrow, and wall off more room.",
    ..Entry::new("amazons", "Amazons", ".l../#..#/..r.", Form::Grid(AMAZONS_RULES))
};

const AMAZONS_RULES: &str = r#"game Amazons
board
amazons
start .l../#..#/..r.
"#;
