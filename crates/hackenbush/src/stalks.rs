//! Stalks that are worth a given value, and standing them beside a position.

use super::{Hackenbush, Length, Spot};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::{Game, Study};
use coppice_values::{Dyadic, Fault, Plain, Player, Value};

/// The height of the stalks that are tried for a value with no name.
const TALLEST_TRIED: usize = 5;

/// Stalks, each a word in `l`, `r` and `e`, whose values add up to `value`.
pub async fn stalks_worth(value: Value, study: &Study) -> Result<Vec<String>, Fault> {
    let [number, other_stop] = Player::BOTH.map(|first| study.arena().stop(value, first).clone());
    if number != other_stop {
        return Err(Fault::input(
            "that value is hot: each side gains by moving in it, and no Hackenbush position is hot",
        ));
    }
    let plain = study.arena().as_plain(value).cloned();
    let mut stalks = vec![number_stalk(&number)?];
    stalks.extend(match plain {
        Some(plain) => ups_and_star(&plain)?,
        None => by_trial(value, &number, study).await?,
    });
    stalks.retain(|stalk| !stalk.is_empty());
    fit(stalks.iter().map(String::len).sum::<usize>())?;
    Ok(stalks)
}

fn fit(edges: impl TryInto<usize>) -> Result<usize, Fault> {
    let most = Hackenbush::MAX_PLAYABLE_EDGES;
    edges.try_into().ok().filter(|&edges| edges <= most).ok_or_else(|| Fault::too_many("edges to draw", most))
}

/// The stalk for a number: an edge for each whole move, a change of colour, then the fraction's binary digits.
fn number_stalk(number: &Dyadic) -> Result<String, Fault> {
    let [own, other] = if number.favours() == Some(Player::Right) { ['r', 'l'] } else { ['l', 'r'] };
    let size = number.abs();
    let mut stalk = vec![own; fit(size.floor())?];
    if fit(size.exponent())? > 0 {
        let digits: Vec<_> = size.fraction_bits().skip(1).collect();
        stalk.extend([own, other].into_iter().chain(digits.iter().rev().map(|&one| if one { own } else { other })));
    }
    Ok(stalk.into_iter().collect())
}

/// Each `el` is worth ↑∗. One neutral stalk is added to correct the nimber part.
fn ups_and_star(plain: &Plain) -> Result<Vec<String>, Fault> {
    let ups = fit(plain.ups.unsigned_abs())?;
    let mut stalks = vec![String::from(if plain.ups > 0 { "el" } else { "er" }); ups];
    stalks.push("e".repeat(fit(plain.nimber ^ (ups as u64 % 2))?));
    Ok(stalks)
}

/// Two short stalks on neutral edges, and perhaps a star, that are worth `value − number`.
async fn by_trial(value: Value, number: &Dyadic, study: &Study) -> Result<Vec<String>, Fault> {
    let mut words = vec![String::new(), String::from("e")];
    for i in 1.. {
        if words[i].len() == TALLEST_TRIED {
            break;
        }
        words.extend(['e', 'l', 'r'].map(|top| format!("{}{top}", words[i])));
    }
    let mut values = Vec::new();
    for word in &words {
        values.push(Hackenbush::read(word)?.appraise(study).await.value);
    }
    for (star, nimber) in [("", 0), ("e", 1)] {
        for (word, &taken) in words.iter().zip(&values) {
            let Some(taken) = taken else { continue };
            let rest = study.persist(|known, meter| {
                let arena = &mut known.arena;
                let (shift, taken) =
                    (arena.plain(Plain { number: -number, ups: 0, nimber }), arena.negative(taken, meter)?);
                let shifted = arena.sum(value, shift, meter)?;
                arena.sum(shifted, taken, meter)
            });
            let rest =
                rest.await.map_err(|_| Fault::limit("no position of that value was found in the time allowed"))?;
            if let Some(other) = values.iter().position(|&value| value == Some(rest)) {
                return Ok(vec![words[other].clone(), word.clone(), star.into()]);
            }
        }
    }
    Err(Fault::limit("no sum of a few short stalks has that value, though a larger position may"))
}

impl Hackenbush {
    /// The text of this position with stalks standing to its right.
    pub fn beside(&self, stalks: &[String]) -> String {
        let ends = || self.drawing.pens.iter().flatten().map(|pen| pen.ends);
        let spans = ends().map(|[a, b]| i64::from((a.x.0 - b.x.0).abs().max((a.y.0 - b.y.0).abs())));
        let unit = (spans.sum::<i64>() / ends().count().max(1) as i64).max(1) as i32;
        let rightmost = ends().flatten().map(|spot| spot.x.0).max();
        let mut text = self.to_string();
        for (stalk, place) in stalks.iter().filter(|stalk| !stalk.is_empty()).zip(1..) {
            let spot = |level: i32| {
                let at = |rightmost: i32| Spot {
                    x: Length(rightmost.saturating_add(unit.saturating_mul(place))),
                    y: Length(unit.saturating_mul(level)),
                };
                rightmost.map(|rightmost| at(rightmost).to_string()).unwrap_or_default()
            };
            text += if text.is_empty() { "" } else { " + " };
            text += &spot(0);
            stalk.chars().zip(1..).for_each(|(letter, level)| text += &format!("{letter}{}", spot(level)));
        }
        text
    }
}
