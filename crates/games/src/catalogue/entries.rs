//! The entries of the games that have solvers and boards of their own.

use super::{AnyState, Game, Variant};
use crate::Rules;
use crate::chocolate::Chocolate;
use crate::counts::CountGame;
use crate::hackenbush::Hackenbush;
use crate::infinite::Forest;
use crate::make_it_more::MakeItMore;
use crate::puzzle::Kind;
use crate::subdivvy::SubDivvy;
use crate::sum::GameSum;
use coppice_values::Fault;

fn read<G: Rules + Into<AnyState>>(_: &Variant, text: &str) -> Result<AnyState, Fault> {
    G::read(text).map(G::into)
}

const HACKENBUSH_RULES: &str = "Cut an edge of your colour, or a dashed one. Any edge that is no longer joined to the \
    ground falls away. The first player with nothing to cut loses.";

/// Hackenbush without its infinite variant. A program that uses only this entry holds no surreal numbers.
pub const FINITE_HACKENBUSH: Game = Game {
    rules: HACKENBUSH_RULES,
    summary: "Cut edges, and be the last who can.",
    puzzles: &Kind::ALL,
    has_seeds: true,
    has_element: true,
    ..Game::new(Hackenbush::NAME, "Hackenbush", "l(r(l;r);l(r;rl)) + rl + r", read::<Hackenbush>)
};

/// It also reads finite stalks, of any length, since those are what a cut in an infinite one leaves.
pub const INFINITE_HACKENBUSH: Game = Game {
    rules: HACKENBUSH_RULES,
    is_finite: false,
    is_summand: false,
    puzzles: &[Kind::Move],
    ..Game::new("infinite-hackenbush", "Infinite Hackenbush", "l^w + r^5", read::<Forest>)
};

pub(super) const HACKENBUSH: Game = Game { infinite_variant: Some(&INFINITE_HACKENBUSH), ..FINITE_HACKENBUSH };

pub const CHOCOLATE: Game = Game {
    rules: "Break the bar along a groove, and eat the part without the bitter piece. Whoever is left with only the \
        bitter piece loses.",
    summary: "Break the bar, and leave the bitter piece to someone else.",
    has_seeds: true,
    has_element: true,
    ..Game::new(Chocolate::NAME, "Chocolate", "4,6,2", read::<Chocolate>)
};

pub const SUBDIVVY: Game = Game {
    rules: "Subtract any divisor of the number, except the number itself. Whoever makes 1 wins.",
    summary: "Subtract divisors, and be the one to reach 1.",
    has_element: true,
    ..Game::new(SubDivvy::NAME, "SubDivvy", "68", read::<SubDivvy>)
};

pub(super) const MAKE_IT_MORE: Game = Game {
    rules: "Each player builds a number from right to left, one digit a turn, and the larger number wins. The digits 0 \
        and 5 are never allowed. To find the largest digit that you may write, double your opponent’s last digit, and \
        keep only the final digit of the answer.",
    summary: "Write the larger number, one digit at a time.",
    has_values: false,
    is_summand: false,
    puzzles: &[Kind::Move],
    has_element: true,
    ..Game::new(MakeItMore::NAME, "Make It More", "", |variant, text| {
        MakeItMore::read(text).map(|sheet| if variant.is_misere() { sheet.in_misere() } else { sheet }.into())
    })
};

/// The game whose rules a reader types.
pub const TYPED: Game = Game {
    rules: "The moves are those that the typed rules allow. Whoever has no move loses.",
    summary: "Type the rules of a new game, and play it.",
    own_example: Some(|variant| variant.count_game().and_then(|game| Ok(game.rules().written(&game.rules().start()?)))),
    ..Game::on_counts(Variant::TYPED, "Your own rules", "20", |variant| {
        let missing = || Fault::input("the game “rules” needs its rules, in the option or attribute of that name");
        CountGame::typed(variant.typed_rules().ok_or_else(missing)?)
    })
};

pub(super) const SUM: Game = Game {
    rules: "Several games are played as one: on your turn, move in any one of them. Whoever has no move left in any \
        of them loses.",
    summary: "Play several games at once, and watch their values add.",
    is_summand: false,
    has_element: true,
    ..Game::new(GameSum::NAME, "Sum", "hackenbush e(l;r) + chocolate 2,2,1 + subdivvy 12", |variant, text| {
        GameSum::read_with(text, variant.typed_rules()).map(GameSum::into)
    })
};
