//! Questions in, answers out. Each program in `src/bin` is one WebAssembly module that exports
//! `start(question)`, which gives a [`Job`] for the caller to work on a slice at a time.

mod calculator;
mod explorations;
pub mod insights;
mod job;
pub mod pictures;
mod puzzles;
pub mod solver;
pub mod surreal;

pub use job::{Answer, Job, answer};

use coppice_figures::Look;
use coppice_games::{History, Rules};
use coppice_protocol::Question;
use coppice_values::Fault;

/// Evaluates `$body` with `$G` standing for the game that `$name` names.
macro_rules! with_game {
    ($name:expr, $G:ident => $body:expr) => {
        $crate::with_game!(@among [
            coppice_games::hackenbush::Hackenbush,
            coppice_games::chocolate::Chocolate,
            coppice_games::subdivvy::SubDivvy,
            coppice_games::make_it_more::MakeItMore,
            coppice_games::sum::Sum
        ] $name, $G => $body)
    };
    (@among [$($game:ty),*] $name:expr, $G:ident => $body:expr) => {
        match $name.trim() {
            $(name if name.eq_ignore_ascii_case(<$game as coppice_games::Rules>::NAME) => {
                type $G = $game;
                $body
            })*
            name => {
                let games = [$(<$game as coppice_games::Rules>::NAME),*].join(", ");
                Err(coppice_values::Fault::input(format!("“{name}” is not a game; the games are {games}")))
            }
        }
    };
}
pub(crate) use with_game;

/// The game that a question is about.
fn history<G: Rules>(question: &Question) -> Result<History<G>, Fault> {
    History::replay(G::read(&question.text)?, question.first.player(), &question.played)
}

fn look(question: &Question) -> Look {
    Look { classic: question.classic, root: question.root }
}
