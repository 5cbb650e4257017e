//! Boards on the general solver, and the order in which their moves are tried.

use super::board::Board;
use super::{GridMove, GridPosition, GridRules};
use crate::explain::by_options;
use crate::{Appraisal, Explain, Ruleset, Solve, Solver, Step, Study, Unsolved};
use alloc::format;
use alloc::vec::Vec;
use coppice_values::{Fault, Halt, Player, Value};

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
    async fn value(&self, study: &Study) -> Result<Value, Halt> {
        let regions: Vec<_> = self.board.regions(self.rules).map(|region| region.cropped()).collect();
        if regions.iter().any(|region| region.blocks() > MAX_BLOCKS) {
            return Err(Halt::Full);
        }
        let mut total = Value::ZERO;
        for region in regions {
            let value = match region.resized::<1>() {
                Some(small) => Solver::new(&Moves(self.rules), study).value(&small).await.map_err(Unsolved::halt)?,
                None => Solver::new(&Moves(self.rules), study).value(&region).await.map_err(Unsolved::halt)?,
            };
            total = study.persist(|known, meter| known.arena.sum(total, value, meter)).await?;
        }
        Ok(total)
    }
}

impl Solve for GridPosition {
    async fn appraise(&self, study: &Study) -> Appraisal {
        study.appraisal(self.value(study).await).await
    }

    /// First come the moves that leave the player the most moves ahead. The very first is the guess on a board that
    /// cannot be solved.
    async fn candidates(&self, player: Player, _: &Study) -> Vec<GridMove> {
        let mut placings = self.board.placings(self.rules, player);
        placings.sort_by_cached_key(|&placing| {
            let count = |player| self.board.after(placing).placings(self.rules, player).len() as isize;
            count(player.opponent()) - count(player)
        });
        placings.into_iter().map(|placing| self.move_of(placing)).collect()
    }
}

impl Explain for GridPosition {
    async fn explain(&self, names: [&str; 2], study: &Study) -> Result<Vec<Step<GridMove>>, Fault> {
        let regions = self.regions();
        if regions.len() < 2 {
            return by_options(self, names, study, |value| {
                format!("With all its options simplified, the board is worth {value}.")
            })
            .await;
        }
        let mut steps = Vec::new();
        for region in &regions {
            let place = self.square_in_words(region.squares[0]);
            let text = |value: &str| {
                format!("No move elsewhere affects the region at {place}. By itself it is worth {value}.")
            };
            steps.push(Step::about(&region.position, Vec::new(), study, text).await?);
        }
        steps.push(
            Step::about(self, Vec::new(), study, |value| format!("The values of the regions add up, to {value}."))
                .await?,
        );
        Ok(steps)
    }
}
