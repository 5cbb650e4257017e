//! What a value means, where its symbols alone would not tell a reader.

use crate::values::weight_beside_number;
use coppice_solver::{Outline, Study, short_name};
use coppice_values::{Player, Value};

/// The longest number or atomic weight that is written in these sentences.
const MAX_QUOTED: usize = 24;

/// What a long form amounts to: “The value is 2, plus an infinitesimal of atomic weight 3.”
pub(crate) async fn gist(value: Value, names: [&str; 2], study: &Study) -> Option<String> {
    let stops = Player::BOTH.map(|first| {
        let stop = study.arena().stop(value, first).clone();
        study.arena().number(stop)
    });
    let quoted = |value| short_name(value, MAX_QUOTED, study);
    let stop = quoted(Some(stops[0]))?;
    if stops[0] != stops[1] {
        let ([left, right], other) = (names, quoted(Some(stops[1]))?);
        return Some(format!(
            "The game is hot: best play reaches {stop} if {left} starts, and {other} if {right} does."
        ));
    }
    let weight = quoted(weight_beside_number(value, study).await.ok().flatten());
    Some(beside_number(&stop, weight))
}

/// The same sentence, from an outline.
pub(crate) fn outline_in_words(outline: Outline, study: &Study) -> Option<String> {
    let number = short_name(Some(outline.number), MAX_QUOTED, study)?;
    let Some(weight) = outline.weight else { return Some(format!("The value is infinitely close to {number}.")) };
    let weight = study.arena().number(weight.into());
    Some(beside_number(&number, short_name(Some(weight), MAX_QUOTED, study)))
}

fn beside_number(number: &str, weight: Option<String>) -> String {
    let number = if number == "0" { String::new() } else { format!("{number}, plus ") };
    let weight = weight.map(|weight| format!(" of atomic weight {weight}")).unwrap_or_default();
    format!("The value is {number}an infinitesimal{weight}.")
}

/// How to say a rare symbol in a value that is written with short names.
pub(crate) fn gloss(name: &str) -> Option<&'static str> {
    let glosses = [
        ("Tiny", "⧾ is read “tiny”."),
        ("Miny", "⧿ is read “miny”."),
        ("^<", "Each power of ↑ is far smaller than the last."),
        ("v<", "Each power of ↓ is far nearer 0 than the last."),
        ("^[", "↑[n] is ↑ + ↑² + … + ↑ⁿ."),
        ("v[", "↓[n] is ↓ + ↓² + … + ↓ⁿ."),
    ];
    glosses.into_iter().find(|(symbol, _)| name.contains(symbol)).map(|(_, gloss)| gloss)
}
