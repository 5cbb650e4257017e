//! The engine that plays finite Hackenbush, chocolate and SubDivvy, and nothing else. It keeps a post with those light.

mod wasm;

use coppice_engine::games;
use coppice_games::chocolate::Chocolate;
use coppice_games::hackenbush::Hackenbush;
use coppice_games::subdivvy::SubDivvy;
use coppice_games::{Rules, Study};
use coppice_protocol::{ChooseMove, FindWinner, LabelMoves, ReviewGame, Solve};

/// Hands a request to the function of that name for its game.
macro_rules! by_game {
    ($request:ty, $answerer:ident) => {
        async |request: $request, study: &Study| match request.record.game.name.as_str() {
            Chocolate::NAME => games::$answerer::<Chocolate>(request, study).await,
            SubDivvy::NAME => games::$answerer::<SubDivvy>(request, study).await,
            _ => games::$answerer::<Hackenbush>(request, study).await,
        }
    };
}

wasm::serve!(
    by_game!(Solve, solve),
    by_game!(FindWinner, find_winner),
    by_game!(ChooseMove, choose_move),
    by_game!(LabelMoves, label_moves),
    by_game!(ReviewGame, review_game),
);
