//! The engine for surreal numbers and closed sets.

mod wasm;

use coppice_engine::{calculator, explorations, surreal};

wasm::serve!(
    surreal::evaluate,
    surreal::find_stalk,
    surreal::find_path,
    surreal::find_roots,
    surreal::multiply_units,
    calculator::calculate,
    explorations::find_closure,
    explorations::contains,
    explorations::explain_membership,
);
