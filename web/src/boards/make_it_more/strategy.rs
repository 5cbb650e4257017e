//! The counts over all games, and the strategy as a tree to unfold.

use crate::game::use_game;
use coppice_games::make_it_more::{Census, MakeItMore};
use coppice_protocol::Names;
use coppice_solver::{Game, Prospect};
use coppice_values::{Grouped, Player};
use leptos::prelude::*;

fn best_result(sheet: &MakeItMore, names: &Names) -> (Option<Player>, String) {
    let winner = sheet.forecast().outcome.winner(Player::Left);
    (winner, winner.map_or("it is a draw".into(), |winner| format!("{} wins", names.of(winner))))
}

#[component]
pub(in crate::boards) fn Strategy() -> impl IntoView {
    let game = use_game();
    let (now, names) = (game.typed_position::<MakeItMore>(), game.select(|session| session.settings().names.clone()));
    let content = move || {
        match now.get().filter(|sheet| sheet.result(Player::Left).is_none()) {
        None => view! { <p>"The sheet is full. Undo a move, or restart, to see the strategy from there."</p> }.into_any(),
        Some(sheet) => view! {
            <AllGames sheet=sheet.clone() names=names.get() />
            <p class="quiet">"Open a move to see the replies. Bold moves are the best for the player who makes them."</p>
            <div class="tree" tabindex="0"><Branches sheet names /></div>
        }
        .into_any(),
    }
    };
    view! { <div class="why">{content}</div> }
}

#[component]
fn AllGames(sheet: MakeItMore, names: Names) -> impl IntoView {
    let census @ Census { left, right, draws } = sheet.forecast().census;
    let share = |count: u64| (count * 10 / census.total().div_ceil(1000)).to_string();
    let summary = format!(
        "With best play, {}. If we count every possible game from here, good or bad, the total is {}. {} wins {}, {} wins {}, and {} {} drawn.",
        best_result(&sheet, &names).1,
        Grouped(census.total()),
        names.0[0],
        Grouped(left),
        names.0[1],
        Grouped(right),
        Grouped(draws),
        if draws == 1 { "is" } else { "are" },
    );
    view! {
        <p>{summary}</p>
        <div class="census">
            <span class="left" style:flex-grow=share(left)></span>
            <span class="draw" style:flex-grow=share(draws)></span>
            <span class="right" style:flex-grow=share(right)></span>
        </div>
    }
}

#[component]
fn Branches(sheet: MakeItMore, names: Memo<Names>) -> AnyView {
    let player = sheet.turn().unwrap_or(Player::Left);
    let prospect = |sheet: &MakeItMore| Prospect::of(player, Some(sheet.forecast().outcome), player);
    let branch = |digit: u8| {
        let after = sheet.play(digit);
        let is_best = prospect(&after) == prospect(&sheet) && prospect(&sheet) != Prospect::Loss;
        let (winner, result) = best_result(&after, &names.read());
        let line = view! {
            <span class=is_best.then_some("best")>{format!("{} writes {digit}", names.read().of(player))}</span>
            ": "
            <span class=winner.map_or("quiet", Player::name)>{result}</span>
        };
        if after.result(player).is_some() {
            let numbers = format!(", {} to {}", after.number(Player::Left), after.number(Player::Right));
            return view! { <p>{line} {numbers}</p> }.into_any();
        }
        let is_unfolded = RwSignal::new(false);
        view! {
            <details on:toggle=move |_| is_unfolded.set(true)>
                <summary>{line}</summary>
                <div><Show when=move || is_unfolded.get()><Branches sheet=after.clone() names /></Show></div>
            </details>
        }
        .into_any()
    };
    sheet.moves(player).map(branch).collect_view().into_any()
}
