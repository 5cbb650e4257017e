//! Stepping through a game, with a verdict on each move.

use super::{Aside, Table};
use crate::boards::Board;
use crate::button::button;
use crate::dom::{El, html, watch};
use coppice_protocol::{Prospect, Question, Verdict};
use leptos::prelude::*;

/// What the next move did, and the move that would have been better.
fn comment<G: Board>(table: Table<G>, verdicts: Option<&Vec<Verdict>>) -> (String, Option<G::Move>) {
    let history = table.history.read();
    let (count, before) = (history.cursor(), history.now());
    let Some(turn) = history.turn(count + 1) else {
        let slips = verdicts.map(|verdicts| match verdicts.iter().filter(|verdict| verdict.is_slip()).count() {
            0 if verdicts.iter().any(Verdict::is_open) => {
                " No slip was found, but some moves could not be judged.".into()
            }
            0 => " No move threw anything away.".into(),
            1 => " One move threw something away.".into(),
            slips => format!(" {slips} moves threw something away."),
        });
        return (format!("That is the whole game so far.{}", slips.unwrap_or_default()), None);
    };
    let name = table.settings.read().name(turn.player);
    let verdict = verdicts.and_then(|verdicts| verdicts.get(count));
    let better = verdict.and_then(|verdict| verdict.better.as_ref()?.parse().ok());
    let instead = better
        .map_or(String::new(), |better| format!(" The marked move, {}, would have kept it.", before.name_move(better)));
    let judgement = match verdict.map(|verdict| (verdict.before, verdict.after)) {
        None => "Judging it…".into(),
        Some((_, Prospect::Win)) => "That kept the win.".into(),
        Some((Prospect::Loss, _)) => "Every move here loses against best play.".into(),
        Some((Prospect::Unknown, _) | (_, Prospect::Unknown)) => {
            "This position could not be solved, so there is no verdict.".into()
        }
        Some((Prospect::Draw, Prospect::Draw)) => "That held the draw.".into(),
        Some((Prospect::Draw, _)) => format!("That threw away the draw.{instead}"),
        Some((Prospect::Win, _)) => format!("That threw away the win.{instead}"),
    };
    (format!("From here {name} {}. {judgement}", before.narrate(turn.chosen, &turn.after)), better)
}

pub(super) fn view<G: Board>(table: Table<G>) -> El {
    // No move can be made during a review, so the turns are read once.
    let history = table.history.get();
    let (count, verdicts) = (history.turns().len(), RwSignal::new(None::<Vec<Verdict>>));
    table.ask(&Question { played: history.record_of(count), ..table.question("review") }, 0, move |found| {
        verdicts.set(Some(found))
    });
    watch(move || {
        table.aside.set(Aside { hint: comment(table, verdicts.read().as_ref()).1, ..Aside::saying(String::new()) })
    });

    let stop = |i: usize| {
        let (class, label) = history
            .turn(i + 1)
            .map_or(("", "End".into()), |turn| (turn.player.name(), history.position(i).name_move(turn.chosen)));
        button(&label, "", move || table.go_to(i)).attr("tabindex", "-1").live(move |stop| {
            let slip = verdicts.read().as_ref().and_then(|verdicts| verdicts.get(i)).is_some_and(Verdict::is_slip);
            stop.set("class", Some(&format!("plain {class} {}", if slip { "slip" } else { "" })));
        })
    };
    let stops: Vec<_> = (0..=count).map(stop).collect();
    let strip = html("div", "strip")
        .attr("tabindex", "0")
        .attr("role", "group")
        .attr("aria-label", "The moves played")
        .children(stops.clone());
    let strip = strip.live(move |strip| {
        let cursor = table.history.read().cursor();
        stops.iter().enumerate().for_each(|(i, stop)| stop.set("aria-current", (i == cursor).then_some("step")));
        stops.get(cursor).into_iter().for_each(|stop| strip.centre_on(stop));
    });
    let cursor = move || table.history.read().cursor();
    html("div", "review").attr("part", "review").attr("role", "group").attr("aria-label", "Review").children([
        html("div", "stepper").children([
            button("Back", "", move || table.go_to(cursor() - 1)).enabled(move || cursor() > 0),
            strip,
            button("Next", "", move || table.go_to(cursor() + 1)).enabled(move || cursor() < count),
        ]),
        html("p", "").attr("role", "status").live_text(move || comment(table, verdicts.read().as_ref()).0),
    ])
}
