//! The longest, the greedy and the shortest game, and a plot of their lengths.

use crate::boards::shapes;
use crate::dom::{El, html, watch};
use crate::table::Table;
use coppice_figures::{Ink, Label, Path, Picture, Point, Rect};
use coppice_games::subdivvy::{MAX_EXACT, SubDivvy, ceil_log2};
use coppice_protocol::GameLengths;
use coppice_values::Grouped;
use leptos::prelude::*;

pub(super) fn view(table: Table<SubDivvy>) -> El {
    let found = RwSignal::new(None::<(u64, GameLengths)>);
    watch(move || {
        let n = table.now().number();
        table.ask(&table.question("lengths"), 0, move |lengths| found.set(Some((n, lengths))));
    });
    html("div", "lengths").live_children(move || {
        let Some((n, lengths)) = found.get() else { return vec![html("p", "waiting").text("Counting turns…")] };
        let turns = |count: u64| format!("{} turn{}", Grouped(count), if count == 1 { "" } else { "s" });
        let (shortest, at_least) = (lengths.shortest.len() as u64 - 1, lengths.at_least as u64);
        let (fewest, path) = match shortest == at_least {
            true => (turns(shortest), lengths.shortest.join(" → ")),
            false => (format!("between {at_least} and {}", turns(shortest)), format!("These are bounds: above a million the exact figure is not worked out. The shortest game found is {}", lengths.shortest.join(" → "))),
        };
        let entry = |class, name: &str, length: String, how: String| {
            html("div", "").child(html("p", "").child(html("b", class).text(name)).text(&format!(": {length}"))).child(html("p", "quiet path").attr("tabindex", "0").text(&how))
        };
        vec![
            entry("longest", "Longest game", turns(n - 1), "Subtract 1 every time.".into()),
            entry("greedy", "Largest divisor every time", turns(lengths.greedy.len() as u64 - 1), lengths.greedy.join(" → ")),
            entry("shortest", "Shortest game", fewest, path),
            entry("bound", "⌈log₂ n⌉", ceil_log2(n).to_string(), "No game is shorter, since a move at most halves the number.".into()),
            shapes::picture(&plot(n, &lengths.plot)),
            html("p", "quiet").text("A ring is drawn only where the largest divisor is the slower way.").text(if n > MAX_EXACT { " The plot shows small numbers, where the lengths are exact." } else { "" }),
        ]
    })
}

/// `rows` holds a number, its shortest game and its greedy game.
fn plot(own: u64, rows: &[[u32; 3]]) -> Picture {
    const SIZE: Point = Point::new(10.0, 3.6);
    let (first, last) = (rows.first().map_or(2, |row| row[0]), rows.last().map_or(3, |row| row[0]));
    let (low, high) = (ceil_log2(first.into()) - 1, rows.iter().map(|row| row[2]).max().unwrap_or(1) + 1);
    let at = |n: u32, turns: u32| {
        Point::new(
            SIZE.x * f64::from(n - first) / f64::from(last - first),
            SIZE.y * f64::from(turns - low) / f64::from(high - low),
        )
    };
    let (mut shapes, mut labels) = (Vec::new(), Vec::new());
    let mut write = |text: String, at: Point| labels.push(Label { at, text, size: 0.38, ink: Ink::Text });
    for turns in (low..=high).filter(|turns| turns % 2 == 0) {
        shapes.push(Path::line([at(first, turns), at(last, turns)]).stroke(Ink::Soil, 0.025));
        write(turns.to_string(), at(first, turns) - Point::new(0.45, 0.0));
    }
    for n in [first, first.midpoint(last), last] {
        write(format!("{}{}", if n == first { "n = " } else { "" }, Grouped(n.into())), at(n, low) - Point::UP * 0.4);
    }
    if let Some(own) = u32::try_from(own).ok().filter(|own| (first..=last).contains(own)) {
        shapes.push(Path::line([at(own, low), at(own, high)]).stroke(Ink::Soil, 0.18));
    }
    shapes.push(
        Path::line((first..=last).take_while(|n| n - 1 <= high).map(|n| at(n, n - 1))).stroke(Ink::Neutral, 0.03),
    );
    let half_step = Point::new(SIZE.x / f64::from(last - first) / 2.0, 0.0);
    let steps =
        (first..=last).map(|n| at(n, ceil_log2(n.into()))).flat_map(|point| [point - half_step, point + half_step]);
    shapes.push(Path::line(steps).stroke(Ink::Ground, 0.035));
    for &[n, shortest, greedy] in rows {
        shapes.push(Path::circle(at(n, shortest), 0.065).fill(Ink::Left));
        shapes.extend((greedy > shortest).then(|| Path::circle(at(n, greedy), 0.085).stroke(Ink::Right, 0.04)));
    }
    let description = format!("A plot of the lengths of games from n = {first} to {last}, against the logarithm of n.");
    Picture {
        bounds: Rect { min: Point::new(-1.2, -0.7), max: SIZE + Point::new(0.9, 0.25) },
        shapes,
        labels,
        description,
    }
}
