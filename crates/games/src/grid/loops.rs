//! Finds a way in which play returns to a board, to show to whoever wrote the rules.

use super::GridGame;
use super::board::Board;
use alloc::format;
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Fault, HashSet, Player};

/// The most boards that are looked at, and that are shown.
const MAX_SEARCHED: usize = 5_000;
const MAX_SHOWN: usize = 8;

impl<const N: usize> Board<N> {
    /// The shortest loop from this board, by moves of either player, if one is soon found.
    pub fn find_loop(&self, game: &GridGame) -> Option<Fault> {
        // Each board, with the place of the one that it was reached from.
        let mut reached = vec![(*self, 0)];
        let mut seen = HashSet::default();
        for place in 0.. {
            let &(board, _) = reached.get(place).filter(|_| reached.len() < MAX_SEARCHED)?;
            for player in Player::BOTH {
                board.placings(&game.rules, player, |placing| {
                    let after = board.after(&game.rules, placing);
                    reached.extend(seen.insert(after).then_some((after, place)));
                });
            }
            if seen.contains(self) {
                let places = core::iter::successors(Some(place), |&own| (own > 0).then(|| reached[own].1));
                let mut shown = Vec::from_iter(places.map(|own| game.written(&reached[own].0, self.rows())));
                shown.reverse();
                if shown.len() > MAX_SHOWN {
                    shown.splice(MAX_SHOWN.., ["…".into()]);
                }
                let shown = format!("{} → {}", shown.join(" → "), shown[0]);
                return Some(Fault::endless(format!(
                    "under these rules play can go round in a loop, {shown}, so the game need not end"
                )));
            }
        }
        None
    }
}

/// The fault of boards that a search has come back to, perhaps as mirror images.
pub(super) fn endless<'a, const N: usize>(boards: impl IntoIterator<Item = (&'a GridGame, &'a Board<N>)>) -> Fault {
    let shown = boards.into_iter().find_map(|(game, board)| board.find_loop(game));
    shown.unwrap_or_else(|| {
        Fault::endless("under these rules play can go round in a long loop, so the game need not end")
    })
}
