//! The games that the laboratory offers to start from.

use coppice_games::catalogue::{GAMES, Variant};
use coppice_games::subdivvy::SubDivvy;

/// Its pattern is a theorem for an even k, and is far less tidy for an odd one.
pub const FIRST_EXAMPLE: &str = "game Staircase
counts x, y, z
let k = 2
# A move breaks off rows, or columns.
lower x, y, z
# Change this bound, and watch.
keep y <= z / k
start 2, 3, 7
";

const OTHERS: [&str; 11] = [
    "game Triangle
counts x, y, z
lower x, y, z
keep y <= x + z
start 4, 6, 2
",
    "game Block of cubes
counts x, y, z
lower x, y, z
keep y <= max(x, z) / 2
start 4, 3, 6
",
    "game Staircase with one pass
counts y, z
lower y, z
keep y <= z / 2
pass once
start 3, 7
",
    SubDivvy::RULES,
    "game Take a square
counts n
move to n - k * k for k in 1..isqrt(n)
start 30
",
    "game Take up to half
counts n
move to n - k for k in 1..n / 2
draw heaps
start 20
",
    "game Cornered knight
counts x, y
move to x - 2, y - 1
move to x - 1, y - 2
move to x - 2, y + 1
move to x + 1, y - 2
start 7, 6
",
    "game Lasker’s Nim
counts n
lower n
split into (k), (n - k) for k in 1..n / 2
start 9
",
    "game Two kinds of step
counts n
left move to n - k for k in 1, 4
right move to n - k for k in 2, 3
start 14
",
    r#"game Konane
board
# Jump over an opponent’s stone, and take it.
left "lr." -> "..l"
right "rl." -> "..r"
fill "lr"
start lrlr/r..l/lrlr/rlrl
"#,
    r##"game Peg solitaire for two
board
# Either player jumps a peg over another.
"ee." -> "..e"
start #ee#/eeee/ee.e/#ee#
"##,
];

/// The title and the rules of each. The classics of the catalogue come last.
pub fn examples() -> Vec<(String, String)> {
    let classics = GAMES.iter().filter(|game| !game.takes_rules()).map(Variant::of);
    let own = [FIRST_EXAMPLE].into_iter().chain(OTHERS).map(|rules| Variant::find(Variant::TYPED, Some(rules)));
    own.flatten()
        .chain(classics)
        .filter_map(|variant| variant.source())
        .map(|(title, text)| (title.unwrap_or_default(), text))
        .collect()
}
