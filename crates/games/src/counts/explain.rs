//! Why a position on counts has its value, in a partizan game: the values that each player can move to.

use super::CountPosition;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_solver::explain::MAX_OPTIONS;
use coppice_solver::{Game, Study, worth};
use coppice_values::Player;

/// The most different values that a step lists.
const MAX_LISTED: usize = 16;

impl CountPosition {
    /// The player's options, unless they are too many.
    fn few_options(&self, player: Player) -> Option<Vec<Self>> {
        let options: Vec<_> = self.moves(player).take(MAX_OPTIONS + 1).map(|chosen| self.play(chosen)).collect();
        (options.len() <= MAX_OPTIONS).then_some(options)
    }

    pub(super) async fn reason_by_options(&self, names: [&str; 2], study: &Study) -> String {
        let mut clauses = Vec::new();
        for player in Player::BOTH {
            let (options, mut reached) = (self.few_options(player), Vec::new());
            for option in options.iter().flatten() {
                let value = worth(option.appraise(study).await.value, study);
                reached.extend((!reached.contains(&value)).then_some(value));
            }
            clauses.push(match (options, reached.len(), player.of(names)) {
                (Some(_), 0, name) => format!("{name} has no move"),
                (Some(_), ..=MAX_LISTED, name) => format!("{name} can move to {}", reached.join(" or ")),
                (.., name) => format!("{name} has too many moves to list"),
            });
        }
        clauses.join(", and ") + "."
    }
}
