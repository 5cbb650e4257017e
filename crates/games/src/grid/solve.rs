//! Boards on the general solver.

use super::board::Board;
use super::{GridPosition, GridRules};
use alloc::vec::Vec;
use coppice_solver::{Ruleset, Solver, Study};
use coppice_values::{Halt, Player, Value};

/// A region with more blocks of two squares by two is not searched. That is a board of six by six, whose canonical
/// form is far out of reach, and saying so at once lets the computer answer at once.
const MAX_BLOCKS: usize = 24;

#[derive(Clone, PartialEq)]
struct Moves<const N: usize>(&'static GridRules);

impl<const N: usize> Ruleset for Moves<N> {
    type Position = Board<N>;

    fn options(&self, board: &Board<N>, player: Player) -> impl Iterator<Item = Board<N>> {
        board.placings(self.0, player).into_iter().map(|placing| board.after(placing))
    }

    fn split(&self, board: &Board<N>) -> Option<Vec<Board<N>>> {
        Some(board.regions(self.0).collect())
    }

    fn normal_form(&self, board: Board<N>) -> Board<N> {
        board.normal_form(self.0)
    }
}

impl GridPosition {
    pub(super) async fn value(&self, study: &Study) -> Result<Value, Halt> {
        let regions: Vec<_> = self.board.regions(self.rules).map(|region| region.cropped()).collect();
        if regions.iter().any(|region| region.blocks() > MAX_BLOCKS) {
            return Err(Halt::Full);
        }
        let mut total = Value::ZERO;
        for region in regions {
            let value = match region.resized::<1>() {
                Some(small) => {
                    Solver::new(&Moves(self.rules), study).value(&small).await.map_err(|reason| study.halt(reason))?
                }
                None => {
                    Solver::new(&Moves(self.rules), study).value(&region).await.map_err(|reason| study.halt(reason))?
                }
            };
            total = study.persist(|known, meter| known.arena.sum(total, value, meter)).await?;
        }
        Ok(total)
    }
}
