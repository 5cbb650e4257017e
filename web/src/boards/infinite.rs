//! Infinite Hackenbush: the picture, and under it a way to open a run and reach any of its edges.

use super::roving::Roving;
use super::{Board, Seat, Shown, stage};
use crate::dom::{El, html, settled};
use crate::table::Table;
use coppice_figures::Look;
use coppice_figures::infinite::{Tower, cut_name, ordinal_name};
use coppice_games::infinite::{Cut, Forest};
use coppice_games::puzzle::Kind;
use coppice_surreal::{Item, Ordinal, Stretch};
use coppice_values::Player;
use leptos::prelude::*;
use web_sys::Event;

const PARTS_LISTED: u64 = 6;

impl Board for Forest {
    const STYLES: &[&str] = &[stage::STYLE, super::TEXT_STYLE, include_str!("../../styles/infinite.css")];
    const EXAMPLE: &str = "l^w + r^5";
    const ENGINE: &str = "numbers";
    const WHY: Option<fn(Table<Self>) -> El> = Some(|table| table.derivation(Self::ENGINE));
    const PUZZLES: &[Kind] = &[Kind::Move];

    fn view(seat: Seat<Self>) -> El {
        let (trail, own) = (seat.trail.clone(), seat.clone());
        let drawn_from = settled(move || {
            let mut trail = trail();
            trail.swap_remove(Tower::drawn_from(&trail))
        });
        let picture = html("div", "towers").live_children(move || {
            let start = drawn_from.get();
            vec![untrack(|| stage::view::<Tower>(Seat { start, ..own.clone() }))]
        });
        html("div", "column").child(picture).children((!seat.still).then(|| opener(seat)))
    }

    fn task(&self, player: Option<Player>, look: Look) -> String {
        player.map_or("cut any edge".into(), |player| {
            format!("cut a {} edge", player.of(look.names()).to_ascii_lowercase())
        })
    }

    fn narrate(&self, cut: Cut, _: &Self) -> String {
        format!("cut {}", cut_name(cut))
    }

    fn name_move(&self, cut: Cut) -> String {
        cut_name(cut)
    }

    fn ending(&self, mover: &str) -> String {
        format!("{mover} has nothing to cut.")
    }
}

/// What can be chosen at one level: the position's long runs, or some parts of the run last opened.
fn choices(now: &Forest, opened: Option<&(usize, Stretch)>, from: u64) -> Vec<(usize, Stretch)> {
    match opened {
        Some((stalk, run)) => {
            let from = from.min(run.count().map_or(u64::MAX, |count| count.saturating_sub(PARTS_LISTED)));
            (from..from + PARTS_LISTED).filter_map(|n| Some((*stalk, run.part(n)?))).collect()
        }
        None => {
            let stalks = now.stalks().iter().enumerate();
            stalks
                .flat_map(|(i, stalk)| {
                    stalk.signs.stretches().filter(|run| run.as_edge().is_none()).map(move |run| (i, run))
                })
                .collect()
        }
    }
}

fn opener(seat: Seat<Forest>) -> El {
    let (path, from, shown) = (RwSignal::new(Vec::<(usize, Stretch)>::new()), RwSignal::new(0), seat.shown.clone());
    let now = settled(move || shown().now);
    let choose = seat.choose.clone();
    let roving = Roving::clickable(move |key| match (key.parse::<Cut>(), key.parse::<usize>()) {
        (Ok(cut), _) => choose(cut),
        (_, index) => {
            let inner = index
                .ok()
                .and_then(|index| choices(&now.read(), path.read().last(), from.get()).into_iter().nth(index));
            path.update(|path| if inner.is_some() { path.extend(inner) } else { drop(path.pop()) });
        }
    });
    let field = html("input", "").attr("type", "number").attr("min", "1").show("max", &Ordinal::MAX_COUNT);
    let own = field.clone();
    let field = field
        .on("input", move |_: Event| {
            from.set(own.value().parse().unwrap_or(1).clamp(1, Ordinal::MAX_COUNT - PARTS_LISTED) - 1)
        })
        .live(move |field| {
            path.track();
            field.set_value("1");
            from.set(0);
        });
    let skip = html("label", "skip").text("Show from number ").child(field).shown(move || !path.read().is_empty());
    let chips = html("div", "chips");
    let runs = roving.group.clone().attr("aria-label", "Long runs").child(chips.clone());
    let runs = runs
        .live(move |_| {
            now.track();
            path.set(Vec::new());
        })
        .live(move |_| {
            let (shown, path) = ((seat.shown)(), path.get());
            let back = path
                .last()
                .map(|_| html("span", "chip range").attr("role", "button").attr("data-key", "back").text("← Back"));
            let hinted = shown
                .hint
                .filter(|_| path.is_empty())
                .map(|cut| shown.chip(cut, &format!("Cut {}", cut_name(cut)), &cut_name(cut)));
            let listed = choices(&shown.now, path.last(), from.get())
                .into_iter()
                .enumerate()
                .map(|(i, choice)| chip(&shown, i, choice, seat.look));
            roving.redraw(&chips, back.into_iter().chain(hinted).chain(listed).collect());
        });
    html("div", "opener").child(runs).child(skip)
}

fn chip(shown: &Shown<Forest>, index: usize, (stalk, stretch): (usize, Stretch), look: Look) -> El {
    let first = ordinal_name(&stretch.start.then(&1.into()));
    if let Some((owner, cut)) = stretch.as_edge().zip(Cut::new(stalk, &stretch.start)) {
        return shown
            .chip(cut, &first, &format!("{} {}", owner.of(look.names()), cut_name(cut)))
            .attr("data-owner", owner.name());
    }
    let colour = if let Item::Run(owner, _) = stretch.item {
        owner.of(look.names()).to_ascii_lowercase()
    } else {
        "mixed".into()
    };
    let label = format!("Open {} {colour} edges", ordinal_name(&stretch.item.length()));
    let place = html("small", "").text(&format!(" stalk {}, from edge {first}", stalk + 1));
    html("span", "chip range").attr("role", "button").show("data-key", &index).text(&label).child(place)
}
