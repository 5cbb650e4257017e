//! The requests that each size of engine answers. Each answers those of the size before it too.

use super::{Job, Order};
use crate::{
    calculator, derivation, explain, explorations, families, games, maps, pictures, problems, proofs, puzzles, surreal,
    values, worksheet,
};

/// Hands the order to the first of these functions that takes its kind of request.
macro_rules! first_of {
    ($order:expr, $($answerer:path),* $(,)?) => {
        None$(.or_else(|| $order.start($answerer)))*
    };
}

/// What a board asks.
pub fn light(order: &Order) -> Option<Job> {
    first_of!(
        order,
        games::solve,
        games::find_winner,
        games::choose_move,
        games::label_moves,
        games::review_game,
        games::list_moves,
        derivation::summarise,
        derivation::derive,
        explain::list_options
    )
}

/// What a figure, an equation or a puzzle asks.
pub fn games(order: &Order) -> Option<Job> {
    first_of!(
        order,
        explain::explain,
        explain::value_each,
        explain::appraise_each,
        explain::measure_lengths,
        explain::measure_parts,
        pictures::draw_figure,
        puzzles::generate_puzzle,
        puzzles::judge_value,
        values::canonical,
        values::realise,
        values::measure,
        values::compare,
        values::fill_in
    )
    .or_else(|| light(order))
}

/// What the calculators, the laboratory and the other tools ask.
pub fn tools(order: &Order) -> Option<Job> {
    first_of!(
        order,
        calculator::calculate,
        explorations::find_closure,
        explorations::contains,
        explorations::explain_membership,
        families::refute,
        maps::map_claim,
        families::tabulate,
        maps::map_family,
        maps::shade_squares,
        pictures::draw_shaded_figure,
        families::guess_formulas,
        families::find_period,
        proofs::prove,
        proofs::prove_winners,
        problems::answer_problem,
        surreal::evaluate,
        surreal::find_stalk,
        surreal::find_path,
        surreal::find_roots,
        surreal::multiply_units,
        values::cool,
        worksheet::work_out,
        worksheet::examine
    )
    .or_else(|| games(order))
}
