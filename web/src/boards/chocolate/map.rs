//! A map of Grundy values, with one count held, beside the same map for a rectangle.

use crate::ask::{Timing, use_answer};
use crate::boards::heaps::grundy_value;
use crate::game::use_game;
use crate::ui::{Roving, effect, is_second_click};
use coppice_games::Rules;
use coppice_games::chocolate::Chocolate;
use coppice_protocol::ValueEach;
use coppice_session::Event;
use leptos::prelude::*;

const SIDE: u64 = 12;
/// The most that a held count can be.
const MAX_HELD: u64 = 22;

/// The bars on a map, a row at a time from the top. `None` marks counts that no bar has.
#[derive(Clone, PartialEq)]
struct Slice {
    across: char,
    up: char,
    bars: Vec<Option<Chocolate>>,
}

impl Slice {
    /// Counts that are neither held nor on an axis stay as they are in `like`.
    fn new(like: &Chocolate, held: usize, held_at: u64) -> Option<Self> {
        like.counts().get(held)?;
        let free: Vec<_> = (0..like.counts().len()).filter(|&direction| direction != held).collect();
        let bar = |square: u64| {
            let mut counts = vec![(held, held_at), (free[0], square % SIDE), (free[1], SIDE - 1 - square / SIDE)];
            counts.extend(free[2..].iter().map(|&direction| (direction, like.counts()[direction].min(MAX_HELD))));
            like.with_counts(&counts)
        };
        let [across, up] = [free[0], free[1]].map(|direction| like.bar().letter(direction));
        Some(Self { across, up, bars: (0..SIDE * SIDE).map(bar).collect() })
    }
}

fn rectangle_like(bar: Chocolate) -> Option<Chocolate> {
    let counts = bar.counts().iter().take(if bar.counts().len() == 4 { 4 } else { 3 });
    Chocolate::read(&format!("rectangle {}", counts.map(u64::to_string).collect::<Vec<_>>().join(","))).ok()
}

#[component]
pub(super) fn GrundyMaps(now: Memo<Option<Chocolate>>, letters: &'static str) -> impl IntoView {
    let (held, held_at) = (RwSignal::new(1), RwSignal::new(0));
    // The slice follows the game, where the game is on the map.
    effect(move || {
        let count = now.get().and_then(|bar| bar.counts().get(held.get()).copied());
        held_at.set(count.filter(|&count| count <= MAX_HELD).unwrap_or(2));
    });
    let slice_like = move |like: fn(Chocolate) -> Option<Chocolate>| {
        Memo::new(move |_| Slice::new(&like(now.get()?)?, held.get(), held_at.get()))
    };
    let option =
        |(direction, letter): (usize, char)| view! { <option selected=direction == 1>{letter.to_string()}</option> };
    view! {
        <div>
            <div class="choices">
                <b>"Map of Grundy values"</b>
                "holding"
                <select
                    aria-label="The count to hold"
                    on:change=move |event| held.set(letters.find(&event_target_value(&event)).unwrap_or(0))
                >
                    {letters.chars().enumerate().map(option).collect_view()}
                </select>
                <span class="held">{move || format!("at {}", held_at.get())}</span>
                <input
                    type="range"
                    min="0"
                    max=MAX_HELD.to_string()
                    aria-label="Its value"
                    prop:value=move || held_at.get().to_string()
                    on:input=move |event| held_at.set(event_target_value(&event).parse().unwrap_or(0))
                />
            </div>
            <div class="maps">
                <GrundyMap title="This shape" slice=slice_like(Some) now />
                <GrundyMap title="A rectangle" slice=slice_like(rectangle_like) now />
            </div>
            <p class="quiet">
                "Filled squares are 0: the player to move loses there. Choose a square to play that bar. The map shows \
                 only small bars, up to 11 each way. A square is blank while its value is being worked out, and has a \
                 question mark if the value is out of reach."
            </p>
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Grundy {
    Awaited,
    OutOfReach,
    Known(u64),
}

#[component]
fn GrundyMap(title: &'static str, slice: Memo<Option<Slice>>, now: Memo<Option<Chocolate>>) -> impl IntoView {
    let bars = move || slice.get().map(|slice| slice.bars).unwrap_or_default();
    let values = use_answer(Timing::USUAL, move || {
        Some(ValueEach {
            game: Chocolate::NAME.into(),
            positions: bars().iter().flatten().map(Chocolate::to_string).collect(),
        })
    });
    let heading = move || {
        let Slice { across, up, bars } = slice.get()?;
        let has_bars = bars.iter().any(Option::is_some);
        Some(if has_bars { format!("{title}: {across} across, {up} up") } else { format!("{title}: no such bars") })
    };
    let axis = |number: Option<u64>| view! { <span class="axis" aria-hidden="true">{number.map(|number| number.to_string())}</span> };
    let squares = move || {
        let (bars, mut squares, mut asked) = (bars(), Vec::new(), 0..);
        for (row, up) in bars.chunks(SIDE as usize).zip((0..SIDE).rev()) {
            squares.push(axis(Some(up)).into_any());
            for &bar in row {
                let Some((bar, index)) = bar.and_then(|bar| Some((bar, asked.next()?))) else {
                    squares.push(axis(None).into_any());
                    continue;
                };
                let value = Signal::derive(move || match &*values.read() {
                    None => Grundy::Awaited,
                    Some(found) => {
                        let written: Option<&Option<String>> = found.as_ref().ok().and_then(|found| found.get(index));
                        written
                            .and_then(|written| grundy_value(written.as_ref()?))
                            .map_or(Grundy::OutOfReach, Grundy::Known)
                    }
                });
                squares.push(view! { <Square bar value now /> }.into_any());
            }
        }
        let bottom = [None].into_iter().chain((0..SIDE).map(Some)).filter(|_| !bars.is_empty());
        squares.into_iter().chain(bottom.map(|number| axis(number).into_any())).collect_view()
    };
    view! {
        <div class="map">
            <p>{heading}</p>
            <Roving label=title>
                <div class="grid">{squares}</div>
            </Roving>
        </div>
    }
}

#[component]
fn Square(bar: Chocolate, value: Signal<Grundy>, now: Memo<Option<Chocolate>>) -> impl IntoView {
    let game = use_game();
    let text = move |awaited: &str, out_of_reach: &str| match value.get() {
        Grundy::Awaited => awaited.into(),
        Grundy::OutOfReach => out_of_reach.into(),
        Grundy::Known(value) => value.to_string(),
    };
    let opacity =
        move || format!("{}%", if let Grundy::Known(value) = value.get() { 4 + value.min(24) * 3 / 2 } else { 4 });
    let play = move |click| {
        if !is_second_click(&click) {
            game.send(Event::Replace(bar.to_string()));
        }
    };
    view! {
        <span
            role="button"
            class=move || if value.get() == Grundy::Known(0) { "lost" } else { "" }
            style=("--depth", opacity)
            data-key=bar.to_string()
            aria-current=move || (now.get() == Some(bar)).then_some("true")
            aria-label=move || format!("{bar}: {}", text("being worked out", "out of reach"))
            on:click=play
        >
            {move || text("", "?")}
        </span>
    }
}
