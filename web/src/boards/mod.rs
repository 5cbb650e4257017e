//! How each shape of game is shown. A board is given a [`BoardModel`], and holds no rules.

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

pub(crate) use model::{BoardModel, BoardState, PlayedMove, Trail};
pub(crate) use stage::ZOOMED;
pub(crate) use subdivvy::random_subdivvy;
pub(crate) use xor_table::{XorTables, bits_for};

use crate::game::{authored, puzzle::puzzle, use_game};
use crate::why::{Verdict, use_summary};
use coppice_figures::Label;
use coppice_figures::chomp::ChompLayout;
use coppice_figures::hackenbush::HackenbushLayout;
use coppice_games::Rules;
use coppice_games::catalogue::{CHOCOLATE, FINITE_HACKENBUSH, Game, Position, SUBDIVVY, Shape, Variant};
use coppice_games::subdivvy::SubDivvy;
use coppice_protocol::{GameRecord, Note};
use coppice_session::Session;
use coppice_values::{Fault, Player};
use leptos::prelude::*;

pub(crate) const STAGE_STYLE: &str = include_str!("../../styles/stage.css");
pub(crate) const TEXT_STYLE: &str = include_str!("../../styles/text.css");
pub(crate) const CHOCOLATE_STYLE: &str = include_str!("../../styles/chocolate.css");
const COUNTS_STYLE: &str = include_str!("../../styles/counts.css");
const SUBDIVVY_STYLE: &str = include_str!("../../styles/subdivvy.css");

/// The games that a bundle holds. What it does not name here is left out of the bundle.
pub struct Games {
    /// The game of that name, with those typed rules.
    pub(crate) find: fn(&str, Option<&str>) -> Result<Variant, Fault>,
    /// Turns a word such as `random` into a position.
    pub(crate) resolve: fn(&Game, String) -> String,
    /// The board of a game from this start.
    pub(crate) board: fn(&Position, BoardModel) -> AnyView,
    /// The panel that explains positions of this shape.
    pub(crate) why: fn(&Position) -> AnyView,
    /// The rows that make a game a puzzle. The loader never asks the two smallest bundles for one.
    pub(crate) puzzle: fn() -> AnyView,
    /// The author's labels on the position now. They are not asked for these either, nor for the next.
    pub(crate) labels: fn() -> Signal<Result<Vec<Label>, Fault>>,
    /// A figure that takes only the room that its picture needs.
    pub(crate) illustration: fn(Signal<Vec<Note>>) -> AnyView,
    pub(crate) styles: &'static [&'static str],
}

pub const HACKENBUSH_ONLY: &Games = &Games {
    find: |_, _| Ok(Variant::of(&FINITE_HACKENBUSH)),
    resolve: |_, text| text,
    board: hackenbush_board,
    why: |_| derivation(),
    puzzle: || ().into_any(),
    labels: || Signal::stored(Ok(Vec::new())),
    illustration: |_| ().into_any(),
    styles: &[STAGE_STYLE],
};

/// Finite Hackenbush, chocolate and SubDivvy.
pub const THREE_GAMES: &Games = &Games {
    find: |name, _| {
        let game = [&CHOCOLATE, &SUBDIVVY].into_iter().find(|game| game.name == name);
        Ok(Variant::of(game.unwrap_or(&FINITE_HACKENBUSH)))
    },
    resolve,
    board: basic_board,
    why: basic_why,
    styles: &[STAGE_STYLE, TEXT_STYLE, CHOCOLATE_STYLE, COUNTS_STYLE, SUBDIVVY_STYLE],
    ..*HACKENBUSH_ONLY
};

pub const EVERY_GAME: &Games = &Games {
    find: Variant::find,
    resolve,
    board,
    why,
    puzzle,
    labels: authored::labels,
    illustration: authored::illustration,
    styles: &[
        STAGE_STYLE,
        TEXT_STYLE,
        CHOCOLATE_STYLE,
        crate::stills::STYLE,
        COUNTS_STYLE,
        include_str!("../../styles/grid.css"),
        include_str!("../../styles/infinite.css"),
        include_str!("../../styles/make-it-more.css"),
        include_str!("../../styles/puzzle.css"),
        SUBDIVVY_STYLE,
        include_str!("../../styles/sum.css"),
        include_str!("../../styles/value-board.css"),
        include_str!("../../styles/why.css"),
    ],
};

fn resolve(game: &Game, text: String) -> String {
    if game.name == SubDivvy::NAME && text.trim().eq_ignore_ascii_case("random") { random_subdivvy() } else { text }
}

fn basic_board(start: &Position, model: BoardModel) -> AnyView {
    match start.shape() {
        Shape::Chocolate(_) => view! { <chocolate::ChocolateBoard model /> }.into_any(),
        Shape::SubDivvy(_) => view! { <subdivvy::SubDivvyBoard model /> }.into_any(),
        _ => hackenbush_board(start, model),
    }
}

fn board(start: &Position, model: BoardModel) -> AnyView {
    match start.shape() {
        Shape::Hackenbush(_) | Shape::Chocolate(_) | Shape::SubDivvy(_) => basic_board(start, model),
        Shape::Infinite(_) => view! { <infinite::InfiniteBoard model /> }.into_any(),
        Shape::MakeItMore(_) => view! { <make_it_more::MakeItMoreBoard model /> }.into_any(),
        Shape::Counts(_) => view! { <counts::CountBoard model /> }.into_any(),
        Shape::Chomp(_) => stage::staged::<ChompLayout>(model, 0, "chocolate chomp"),
        Shape::Grid(own) => view! { <stage::GridBoard model pieces=own.rules().pieces /> }.into_any(),
        Shape::Value(_) => view! { <value::ValueBoard model /> }.into_any(),
        Shape::Sum(sum) => view! { <sum::SumBoard start=sum.clone() model /> }.into_any(),
    }
}

/// A game with no explanation of its own is explained by its options.
fn basic_why(position: &Position) -> AnyView {
    match (position.shape(), position.is_misere()) {
        (Shape::Hackenbush(_) | Shape::Infinite(_), _) => derivation(),
        (Shape::Chocolate(_), false) => view! { <chocolate::ChocolateWhy /> }.into_any(),
        (Shape::SubDivvy(_), false) => view! { <subdivvy::SubDivvyWhy /> }.into_any(),
        _ => view! { <options::OptionsWhy /> }.into_any(),
    }
}

fn why(position: &Position) -> AnyView {
    match position.shape() {
        Shape::MakeItMore(_) => view! { <make_it_more::Strategy /> }.into_any(),
        Shape::Sum(_) if !position.is_misere() => view! { <sum::SumWhy /> }.into_any(),
        Shape::Counts(_) | Shape::Grid(_) | Shape::Value(_) if !position.is_impartial() && !position.is_misere() => {
            view! { <div class="why"><Verdict summary=use_summary() /><options::OptionsWhy /></div> }.into_any()
        }
        _ => basic_why(position),
    }
}

fn hackenbush_board(_: &Position, model: BoardModel) -> AnyView {
    stage::staged::<HackenbushLayout>(model, 0, "hackenbush")
}

/// The figure `view="why"` of the game so far. The loader fetches a bundle that holds it, if this one does not.
fn derivation() -> AnyView {
    let game = use_game();
    let record = game.select(Session::record);
    let field = move |read: fn(GameRecord) -> Option<String>| move || record.get().and_then(read);
    let [palette, ground, names, look] = ["palette", "ground", "names", "look"].map(|name| game.attribute(name));
    view! {
        <coppice-game
            exportparts="verdict, worth, rule"
            game="hackenbush"
            mode="figure"
            view="why"
            controls="none"
            position=field(|record| Some(record.start))
            moves=field(|record| Some(record.moves))
            first=field(|record| Some(Player::from(record.first).name().into()))
            misere=field(|record| record.game.misere.then(String::new))
            palette=palette
            ground=ground
            names=names
            look=look
        />
    }
    .into_any()
}
