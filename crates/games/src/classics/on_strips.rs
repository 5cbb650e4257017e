//! The classic games on a strip.

use crate::{Entry, Form};

/// By Richard Guy.
pub const TOADS_AND_FROGS: Entry = Entry {
    moves: "Green’s toads go right, and Violet’s frogs go left. An animal steps into an empty square, or hops into \
        one over a single animal of the other kind.",
    task: "step or hop",
    summary: "Step and hop past each other, and do not get stuck.",
    ..Entry::new("toads-and-frogs", "Toads and Frogs", "TT.T..FFF", Form::Grid(TOADS_AND_FROGS_RULES))
};

const TOADS_AND_FROGS_RULES: &str = r#"game Toads and Frogs
strip
left "l." -> ".l" going east
left "lr." -> ".rl" going east
right "r." -> ".r" going west
right "rl." -> ".lr" going west
draw frogs
start TT.T..FFF
"#;

/// By Albert, Nowakowski and Wolfe.
pub const TOPPLING_DOMINOES: Entry = Entry {
    moves: "Topple a domino of your colour, or a grey one, to the left or the right. It goes, with all that it knocks over.",
    task: "topple a domino",
    summary: "Topple a domino, and every one beyond it falls too.",
    ..Entry::new("toppling-dominoes", "Toppling Dominoes", "lrrelrl", Form::Grid(TOPPLING_DOMINOES_RULES))
};

const TOPPLING_DOMINOES_RULES: &str = r#"game Toppling Dominoes
strip
left "[le] [lre]* [.|]" -> ". .* ."
right "[re] [lre]* [.|]" -> ". .* ."
draw standing
start lrrelrl
"#;

pub const PUSH: Entry = Entry {
    moves: "Move one of your crates one square left, pushing the crates that touch it. A crate that leaves the strip is lost.",
    task: "push a crate to the left",
    summary: "Push crates toward the edge, and make yours last longer.",
    ..Entry::new("push", "Push", ".lr.lr", Form::Grid(PUSH_RULES))
};

const PUSH_RULES: &str = r#"game Push
strip
left "l [lr]* [.|]" -> ". l [lr]*" going west
right "r [lr]* [.|]" -> ". r [lr]*" going west
draw crates
start .lr.lr
"#;

pub const SHOVE: Entry = Entry {
    moves: "Move one of your crates one square left, with every crate to its left. A crate that leaves the strip is lost.",
    task: "shove a crate to the left",
    summary: "Shove a crate, and all those before it move too.",
    ..Entry::new("shove", "Shove", ".lr.lr", Form::Grid(SHOVE_RULES))
};

const SHOVE_RULES: &str = r#"game Shove
strip
left "l [lr.]* |" -> ". l [lr.]*" going west
right "r [lr.]* |" -> ". r [lr.]*" going west
draw crates
start .lr.lr
"#;
