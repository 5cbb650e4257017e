//! Boards side by side. Each is given a seat that shows only its own part.

use super::{Board, Seat, Shown};
use crate::dom::{El, html, watch};
use crate::table::Table;
use coppice_figures::Look;
use coppice_games::sum::{Sum, SumMove, Summand};
use coppice_games::{Rules, with_part};
use coppice_protocol::{Note, Question};
use coppice_values::Player;
use leptos::prelude::*;
use std::rc::Rc;

impl Board for Sum {
    const STYLES: &[&str] = &[
        super::stage::STYLE,
        super::TEXT_STYLE,
        super::chocolate::STYLE,
        super::subdivvy::STYLE,
        include_str!("../../styles/sum.css"),
    ];
    const EXAMPLE: &str = "hackenbush e(l;r) + chocolate 2,2,1 + subdivvy 12";
    const WHY: Option<fn(Table<Self>) -> El> = Some(values);

    fn view(seat: Seat<Self>) -> El {
        let board = |(index, part): (usize, &coppice_games::sum::Part)| {
            let name = format!("{}. {}", index + 1, title(part.name()));
            let board = html("div", "board").child(with_part!(part, game => part_view(game, index, seat.clone())));
            html("div", "part")
                .attr("role", "group")
                .attr("aria-label", &name)
                .child(html("p", "quiet").text(&name))
                .child(board)
        };
        let parts = html("div", "parts").children(seat.start.parts().iter().enumerate().map(board));
        // When the part that has the keyboard runs out of moves, another takes it.
        parts.live(move |parts| {
            (seat.shown)();
            let parked = !parts.all(".roving:focus-visible").is_empty();
            parts.all("[data-move][tabindex='0']").first().filter(|_| parked).into_iter().for_each(El::focus);
        })
    }

    fn task(&self, _: Option<Player>, _: Look) -> String {
        "move in any one game".into()
    }

    fn narrate(&self, chosen: SumMove, after: &Self) -> String {
        let narrated = self.parts().get(chosen.part).and_then(|part| {
            with_part!(part, game => Some(game.narrate(game.own_move(chosen)?, Summand::from_part(&after.parts()[chosen.part])?)))
        });
        format!("{}, in game {}", narrated.unwrap_or_default(), chosen.part + 1)
    }

    fn name_move(&self, chosen: SumMove) -> String {
        let named = self
            .parts()
            .get(chosen.part)
            .and_then(|part| with_part!(part, game => game.own_move(chosen).map(|own| game.name_move(own))));
        format!("{} in game {}", named.unwrap_or_default(), chosen.part + 1)
    }
}

fn title(name: &str) -> &'static str {
    ["Hackenbush", "Chocolate", "SubDivvy"].into_iter().find(|title| title.eq_ignore_ascii_case(name)).unwrap_or("")
}

fn part_view<G: Summand + Board>(start: &G, index: usize, seat: Seat<Sum>) -> El {
    let (fallback, mover) = (start.clone(), start.clone());
    let shown = move || {
        let Shown { now, offered, hint, notes, .. } = (seat.shown)();
        let (now, prefix) = (G::from_part(&now.parts()[index]).unwrap_or(&fallback).clone(), format!("{}:", index + 1));
        let own = |note: Note| Some(Note { chosen: note.chosen.strip_prefix(&prefix)?.into(), ..note });
        let hint = hint.filter(|hint| hint.part == index).and_then(|hint| now.own_move(hint));
        Shown { offered, hint, lit: Vec::new(), notes: notes.into_iter().filter_map(own).collect(), now, prefix }
    };
    G::view(Seat {
        start: start.clone(),
        look: seat.look,
        still: seat.still,
        shown: Rc::new(shown),
        trail: Rc::new(move || Sum::part_trail(&(seat.trail)(), index)),
        choose: Rc::new(move |chosen| (seat.choose)(mover.move_in(index, chosen))),
        open: None,
    })
}

/// Each part's value, and their total.
fn values(table: Table<Sum>) -> El {
    let found = RwSignal::new(Vec::<Option<String>>::new());
    watch(move || {
        let now = table.now();
        let positions = now.parts().iter().map(ToString::to_string).chain([now.to_string()]).collect();
        found.set(Vec::new());
        table.ask(
            &Question { call: "values".into(), game: Sum::NAME.into(), positions, ..Question::default() },
            0,
            move |values| found.set(values),
        );
    });
    let [left, right] = table.look().names();
    let rows = html("table", "").live_children(move || {
        let (now, found) = (table.now(), found.read());
        let names = now
            .parts()
            .iter()
            .enumerate()
            .map(|(i, part)| ("", format!("{}. {}", i + 1, title(part.name()))))
            .chain([("total", "Together".into())]);
        let row = |(i, (class, name)): (usize, (&str, String))| {
            let value = found.get(i).map_or("…", |value| value.as_deref().unwrap_or("too long or too hard to show"));
            html("tr", class).child(html("th", "").text(&name)).child(html("td", "").text(value))
        };
        names.enumerate().map(row).collect()
    });
    html("div", "why").child(html("p", "").text("The values of games side by side add up.")).child(html("div", "sums").attr("tabindex", "0").child(rows)).child(
        html("p", "").text(&format!(
            "A number counts spare moves, for {left} if it is positive and for {right} if it is negative. ∗n is a Nim heap of n, and \
             heaps add by xor. Any number but 0 outweighs any heap; if the total is just a heap, whoever moves wins unless it is 0."
        )),
    )
}
