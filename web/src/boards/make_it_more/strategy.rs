//! The counts over all games, and the strategy as a tree to unfold.

use crate::dom::{El, html};
use crate::table::Table;
use coppice_games::make_it_more::{Forecast, MakeItMore};
use coppice_games::{Prospect, Rules};
use coppice_values::{Grouped, Player};
use leptos::prelude::*;
use web_sys::Event;

pub(super) fn view(table: Table<MakeItMore>) -> El {
    html("div", "why").live_children(move || {
        let (now, names) = (table.now(), table.look().names());
        let Forecast { outcome, census } = now.forecast();
        if now.result(Player::Left).is_some() {
            return vec![html("p", "").text("The sheet is full. Undo a move, or restart, to see the strategy from there.")];
        }
        let shares = [("left", census.left), ("draw", census.draws), ("right", census.right)].map(|(class, count)| {
            let share = html("span", class);
            share.set_style("flex-grow", &(count * 10 / census.total().div_ceil(1000)).to_string());
            share
        });
        let [total, left, right, draws] = [census.total(), census.left, census.right, census.draws].map(Grouped);
        let best = outcome.winner(Player::Left).map_or("it is a draw".into(), |winner| format!("{} wins", winner.of(names)));
        vec![
            html("p", "").text(&format!("Of the {total} possible games from here, {} wins {left}, {} wins {right}, and {draws} are drawn. With best play, {best}.", names[0], names[1])),
            html("div", "census").children(shares),
            html("p", "quiet").text("Open a move to see the replies. Bold moves are the best for the player who makes them."),
            html("div", "tree").attr("tabindex", "0").children(branches(&now, names)),
        ]
    })
}

fn branches(sheet: &MakeItMore, names: [&'static str; 2]) -> Vec<El> {
    let Some(player) = sheet.turn() else { return Vec::new() };
    let prospect = |sheet: &MakeItMore| Prospect::of(player, Some(sheet.forecast().outcome), player);
    let branch = |digit: u8| {
        let after = sheet.play(digit);
        let winner = after.forecast().outcome.winner(player);
        let verdict = winner.map_or("a draw".into(), |winner| format!("{} wins", winner.of(names)));
        let best = prospect(&after) == prospect(sheet) && prospect(sheet) != Prospect::Loss;
        let line = |tag| {
            html(tag, "")
                .child(html(if best { "b" } else { "span" }, "").text(&format!("{} writes {digit}", player.of(names))))
                .text(": ")
                .child(html("span", winner.map_or("quiet", Player::name)).text(&verdict))
        };
        if after.result(player).is_some() {
            return line("p").text(&format!(", {} to {}", after.number(Player::Left), after.number(Player::Right)));
        }
        let open = RwSignal::new(false);
        let replies =
            html("div", "").live_children(move || if open.get() { branches(&after, names) } else { Vec::new() });
        html("details", "").child(line("summary")).child(replies).on("toggle", move |_: Event| {
            if !open.get() {
                open.set(true);
            }
        })
    };
    sheet.moves(player).map(branch).collect()
}
