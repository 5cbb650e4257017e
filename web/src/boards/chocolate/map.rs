//! A map of Grundy values, with one count held, beside the same map for a rectangle.

use crate::boards::roving::Roving;
use crate::dom::{El, html, settled};
use crate::table::Table;
use coppice_games::Rules;
use coppice_games::chocolate::Chocolate;
use coppice_protocol::Question;
use leptos::prelude::*;
use web_sys::Event;

const SIDE: u64 = 12;
/// The most that a held count can be.
const DEPTH: u64 = 22;

/// The bars of a slice, a row at a time from the top. `None` marks counts that no bar has.
#[derive(Clone, PartialEq)]
struct Slice {
    axes: [usize; 2],
    bars: Vec<Option<Chocolate>>,
}

impl Slice {
    /// Counts that are neither held nor on an axis stay as they are in `like`.
    fn new(like: &Chocolate, held: usize, at: u64) -> Self {
        let free: Vec<_> = (0..like.counts().len()).filter(|&direction| direction != held).collect();
        let rest = free[2..].iter().map(|&direction| (direction, like.counts()[direction].min(DEPTH)));
        let bar = |i: u64| {
            like.with_counts(
                &rest
                    .clone()
                    .chain([(held, at), (free[0], i % SIDE), (free[1], SIDE - 1 - i / SIDE)])
                    .collect::<Vec<_>>(),
            )
        };
        Self { axes: [free[0], free[1]], bars: (0..SIDE * SIDE).map(bar).collect() }
    }
}

pub(super) fn view(table: Table<Chocolate>) -> El {
    let directions = settled(move || table.now().bar().letters());
    html("div", "").live_children(move || {
        let letters = directions.get();
        untrack(|| maps(table, letters))
    })
}

fn maps(table: Table<Chocolate>, letters: &'static str) -> Vec<El> {
    let (held, at) = (RwSignal::new(1), RwSignal::new(0));
    let options = letters.chars().map(|letter| html("option", "").text(&letter.to_string()));
    let which = html("select", "").attr("aria-label", "The count to hold").children(options);
    which.set_value(&letters[1..2]);
    let own = which.clone();
    let which = which.on("change", move |_: Event| held.set(letters.find(&own.value()).unwrap_or(0)));
    let slider =
        html("input", "").attr("type", "range").attr("min", "0").show("max", &DEPTH).attr("aria-label", "Its value");
    let own = slider.clone();
    let slider = slider.on("input", move |_: Event| at.set(own.value().parse().unwrap_or(0))).live(move |slider| {
        // The slice follows the game, where the game is on the map.
        let count = table.now().counts().get(held.get()).copied().filter(|&count| count <= DEPTH).unwrap_or(2);
        slider.set_value(&count.to_string());
        at.set(count);
    });
    let controls =
        html("div", "choices").child(html("b", "").text("Map of Grundy values")).text("holding").child(which);
    let controls = controls.child(html("span", "held").live_text(move || format!("at {}", at.get()))).child(slider);

    let slice_of = move |like: fn(Chocolate) -> Option<Chocolate>| {
        settled(move || {
            like(table.now())
                .filter(|like| held.get() < like.counts().len())
                .map(|like| Slice::new(&like, held.get(), at.get()))
        })
    };
    let rectangle = |bar: Chocolate| {
        let counts: Vec<_> =
            bar.counts().iter().take(if bar.counts().len() == 4 { 4 } else { 3 }).map(u64::to_string).collect();
        Chocolate::read(&format!("rectangle {}", counts.join(","))).ok()
    };
    let both = html("div", "maps").child(grid(table, "This shape", slice_of(Some))).child(grid(
        table,
        "A rectangle",
        slice_of(rectangle),
    ));
    vec![
        controls,
        both,
        html("p", "quiet")
            .text("Filled squares are 0: the player to move loses there. Choose a square to play that bar. The map shows only small bars, up to 11 each way, and a dot marks a value that is out of reach."),
    ]
}

fn grid(table: Table<Chocolate>, title: &'static str, slice: RwSignal<Option<Slice>>) -> El {
    let roving = Roving::clickable(move |text| table.open_text(text.into()));
    let (cells, values) = (html("div", "grid"), RwSignal::new(Vec::<Option<String>>::new()));
    let heading = html("p", "").live(move |heading| {
        values.set(Vec::new());
        let Some(Slice { axes, bars }) = slice.get() else { return heading.set_children(Vec::new()) };
        let letter = |axis: usize| bars.iter().flatten().next().map_or('?', |bar| bar.bar().letter(axes[axis]));
        let axes = if bars.iter().any(Option::is_some) {
            format!(": {} across, {} up", letter(0), letter(1))
        } else {
            ": no such bars".into()
        };
        heading.set_children(vec![html("span", "").text(title).text(&axes)]);
        let positions = bars.iter().flatten().map(Chocolate::to_string).collect();
        table.ask(
            &Question { call: "values".into(), game: Chocolate::NAME.into(), positions, ..Question::default() },
            0,
            move |found| values.set(found),
        );
    });
    let group = roving.group.clone().attr("aria-label", title).child(cells.clone());
    let group = group.live(move |_| {
        let (slice, values, now) = (slice.get(), values.get(), table.now());
        let (mut values, mut drawn) = (values.into_iter(), Vec::new());
        let number = |n: u64| html("span", "axis").attr("aria-hidden", "true").text(&n.to_string());
        for (i, bar) in (0..).zip(slice.iter().flat_map(|slice| &slice.bars)) {
            drawn.extend((i % SIDE == 0).then(|| number(SIDE - 1 - i / SIDE)));
            drawn.push(bar.map_or_else(|| html("span", ""), |bar| cell(bar, values.next().flatten(), bar == now)));
        }
        drawn.extend(slice.iter().flat_map(|_| [html("span", "")].into_iter().chain((0..SIDE).map(number))));
        roving.redraw(&cells, drawn);
    });
    html("div", "map").child(heading).child(group)
}

fn cell(bar: Chocolate, value: Option<String>, is_now: bool) -> El {
    let grundy = value.as_deref().map_or("·", |value| if value == "∗" { "1" } else { value.trim_start_matches('∗') });
    let cell = html("span", if grundy == "0" { "lost" } else { "" })
        .attr("role", "button")
        .show("data-key", &bar)
        .text(grundy);
    cell.set("aria-current", is_now.then_some("true"));
    cell.set_style("--depth", &format!("{}%", 4 + grundy.parse().unwrap_or(0u32).min(24) * 3 / 2));
    cell.attr("aria-label", &format!("{bar}: {}", if value.is_some() { grundy } else { "value not known" }))
}
