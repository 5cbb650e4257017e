//! The engine for finite Hackenbush alone, which keeps a Hackenbush post light.

mod wasm;

use coppice_engine::games;
use coppice_games::hackenbush::Hackenbush;

wasm::serve!(
    games::solve::<Hackenbush>,
    games::find_winner::<Hackenbush>,
    games::choose_move::<Hackenbush>,
    games::label_moves::<Hackenbush>,
    games::review_game::<Hackenbush>,
);
