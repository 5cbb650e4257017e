//! How each shape of game is shown. A board is given a [`BoardModel`], and holds no rules.

use crate::patience::Patience;
use crate::why::{HackenbushWhy, Verdict, use_summary};
use coppice_figures::grid::Style;
use coppice_games::catalogue::{Position, SUBDIVVY, Shape};
use coppice_games::{EVERY_GAME, Entry};
use coppice_solver::Game;
use leptos::prelude::*;

mod by_typing;
mod chips;
mod chocolate;
mod counts;
mod infinite;
mod make_it_more;
mod model;
mod options;
mod stage;
mod subdivvy;
mod sum;
mod value;
mod xor_table;

pub(crate) use model::{Annotations, BoardModel, BoardState, PlayedMove, Trail};
pub(crate) use stage::ZOOMED;
pub(crate) use subdivvy::random_subdivvy;
pub(crate) use xor_table::{XorTables, bits_for};

pub(crate) const STAGE_STYLE: &str = include_str!("../../styles/stage.css");
pub(crate) const TEXT_STYLE: &str = include_str!("../../styles/text.css");
pub(crate) const CHOCOLATE_STYLE: &str = include_str!("../../styles/chocolate.css");

const LIGHT_STYLES: &[&str] = &[
    STAGE_STYLE,
    TEXT_STYLE,
    CHOCOLATE_STYLE,
    crate::stills::STYLE,
    include_str!("../../styles/counts.css"),
    include_str!("../../styles/puzzle.css"),
    include_str!("../../styles/why.css"),
];
const OTHER_STYLES: &[&str] = &[
    include_str!("../../styles/grid.css"),
    include_str!("../../styles/infinite.css"),
    include_str!("../../styles/make-it-more.css"),
    include_str!("../../styles/subdivvy.css"),
    include_str!("../../styles/sum.css"),
    include_str!("../../styles/value-board.css"),
];

/// The style sheets of the boards that this bundle holds.
pub(crate) fn styles() -> Vec<&'static str> {
    if EVERY_GAME { [LIGHT_STYLES, OTHER_STYLES].concat() } else { LIGHT_STYLES.into() }
}

/// Turns a word such as `random` into a position.
pub(crate) fn resolve(game: &Entry, text: String) -> String {
    if *game == SUBDIVVY && text.trim().eq_ignore_ascii_case("random") { random_subdivvy() } else { text }
}

/// The board of a game from this start.
pub(crate) fn board(start: &Position, model: BoardModel) -> AnyView {
    match start.shape() {
        Shape::Hackenbush(_) => stage::staged(model, 0, "hackenbush"),
        Shape::Infinite(_) => view! { <infinite::InfiniteBoard model /> }.into_any(),
        Shape::Chocolate(_) => view! { <chocolate::ChocolateBoard model /> }.into_any(),
        Shape::SubDivvy(_) => view! { <subdivvy::SubDivvyBoard model /> }.into_any(),
        Shape::MakeItMore(_) => view! { <make_it_more::MakeItMoreBoard model /> }.into_any(),
        Shape::Counts(_) => view! { <counts::CountBoard model /> }.into_any(),
        Shape::Chomp(_) => stage::staged_chomp(model),
        Shape::Grid(own) => view! { <stage::GridBoard model style=Style::of(own.rules()) /> }.into_any(),
        Shape::Value(_) => view! { <value::ValueBoard model /> }.into_any(),
        Shape::Sum(sum) => view! { <sum::SumBoard start=sum.clone() model /> }.into_any(),
    }
}

/// The panel that explains positions of this shape. A game with no explanation of its own is explained by its options.
pub(crate) fn why(position: &Position) -> AnyView {
    match position.shape() {
        Shape::Hackenbush(_) | Shape::Infinite(_) => view! { <HackenbushWhy /> }.into_any(),
        Shape::MakeItMore(_) => view! { <make_it_more::Strategy /> }.into_any(),
        _ if position.is_misere() => view! { <options::OptionsWhy patience=Patience::new() /> }.into_any(),
        Shape::Chocolate(_) => view! { <chocolate::ChocolateWhy /> }.into_any(),
        Shape::SubDivvy(_) => view! { <subdivvy::SubDivvyWhy /> }.into_any(),
        Shape::Sum(_) => view! { <sum::SumWhy /> }.into_any(),
        Shape::Counts(_) | Shape::Chomp(_) | Shape::Grid(_) | Shape::Value(_) => {
            let patience = Patience::new();
            let verdict = (!position.is_impartial()).then(|| view! { <Verdict summary=use_summary(patience) /> });
            view! { <div class="why">{verdict}<options::OptionsWhy patience /></div> }.into_any()
        }
    }
}
