//! The engine for every game of the catalogue.

mod wasm;

use coppice_engine::{derivation, explain, families, games, problems, puzzles, values, worksheet};
use coppice_games::catalogue::Position;

wasm::serve!(
    games::solve::<Position>,
    games::find_winner::<Position>,
    games::choose_move::<Position>,
    games::label_moves::<Position>,
    games::review_game::<Position>,
    games::list_moves,
    derivation::summarise,
    derivation::derive,
    explain::explain,
    explain::value_each,
    explain::appraise_each,
    explain::measure_lengths,
    explain::list_options,
    explain::measure_parts,
    families::refute,
    families::map_claim,
    families::tabulate,
    families::map_family,
    families::guess_formulas,
    families::find_period,
    values::canonical,
    values::realise,
    values::measure,
    values::compare,
    values::cool,
    values::fill_in,
    worksheet::work_out,
    worksheet::examine,
    puzzles::generate_puzzle,
    puzzles::judge_value,
    problems::answer_problem,
);
