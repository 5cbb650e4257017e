//! A game added from outside. Run it with `cargo run --example toads_and_frogs -- TT..FF`.
//!
//! Left's toads move to the right, and Right's frogs to the left. An animal steps into an empty
//! square, or jumps into one over a single animal of the other kind.

use coppice::{Error, Player, Ruleset};

#[derive(Clone, PartialEq)]
struct ToadsAndFrogs;

impl Ruleset for ToadsAndFrogs {
    /// A strip such as `T.TF`.
    type Position = String;

    fn options(&self, strip: &String, player: Player) -> impl Iterator<Item = String> {
        let moves = match player {
            Player::Left => [("T.", ".T"), ("TF.", ".FT")],
            Player::Right => [(".F", "F."), (".TF", "FT.")],
        };
        moves.into_iter().flat_map(move |(before, after)| {
            strip.match_indices(before).map(move |(at, _)| [&strip[..at], after, &strip[at + before.len()..]].concat())
        })
    }
}

fn main() -> Result<(), Error> {
    let strip = std::env::args().nth(1).unwrap_or_else(|| "T.TFF".into());
    let solution = coppice::solve_rules(&ToadsAndFrogs, &strip)?;
    println!("{strip} is worth {}.", solution.value.as_deref().unwrap_or("a value too long to print"));
    println!("{}.", solution.outcome.in_words(["Left", "Right"]));
    println!("Under misère play: {}.", coppice::misere_outcome(&ToadsAndFrogs, &strip)?.in_words(["Left", "Right"]));
    Ok(())
}

#[test]
fn the_values_are_those_in_winning_ways() {
    for (strip, value) in [("T.F", "*"), ("T.TFF", "^"), ("TT.FF", "*"), ("T..", "2")] {
        assert_eq!(coppice::solve_rules(&ToadsAndFrogs, &strip.into()).unwrap().value.as_deref(), Some(value));
    }
}
