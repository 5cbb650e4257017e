//! The value of a board, by the general solver, and who wins it, by whichever search ends first.

use super::bits::Bits;
use super::board::Board;
use super::{GridGame, GridPosition, WORDS, loops, winner};
use alloc::vec::Vec;
use coppice_solver::{Ruleset, Solver, Study};
use coppice_values::{Fault, Halt, Outcome, Player, Value};

/// Boards with more blocks of two squares by two than these are not searched for their value, or for their winner. They
/// are far out of reach, and saying so at once lets the computer answer at once.
const MAX_BLOCKS_FOR_VALUE: usize = 24;
const MAX_BLOCKS_FOR_WINNER: usize = 36;
/// The steps that the search for values gets at its first turn.
const FIRST_TURN: u64 = 20_000;
/// The search for the winner gets this many times as many.
const SHARE_OF_WINNER: u64 = 24;

#[derive(Clone, PartialEq)]
struct Moves<const N: usize>(GridGame);

impl<const N: usize> Ruleset for Moves<N> {
    type Position = Board<N>;

    fn options(&self, board: &Board<N>, player: Player) -> impl Iterator<Item = Board<N>> {
        let mut options = Vec::with_capacity(16);
        board.placings(&self.0.rules, player, |placing| options.push(board.after(&self.0.rules, placing)));
        options.into_iter()
    }

    fn is_impartial(&self) -> bool {
        self.0.rules.is_impartial()
    }

    fn split(&self, board: &Board<N>) -> Option<Vec<Board<N>>> {
        Some(board.regions(&self.0).map(|squares| board.only(squares)).collect())
    }

    fn normal_form(&self, board: Board<N>) -> Board<N> {
        board.normal_form(self.0.mirrors)
    }

    fn endless(&self, cycle: &[Board<N>]) -> Fault {
        loops::endless(cycle.first().map(|board| (&self.0, board)))
    }
}

pub(super) async fn value_of<const N: usize>(game: &GridGame, region: &Board<N>, study: &Study) -> Result<Value, Halt> {
    if region.blocks() > MAX_BLOCKS_FOR_VALUE {
        return Err(region.find_loop(game).map_or(Halt::Full, |fault| study.halt(fault.into())));
    }
    let region = region.cropped();
    let value = match (region.resized::<1>(), region.resized::<WORDS>()) {
        (Some(small), _) => Solver::new(&Moves(game.clone()), study).value(&small).await,
        (None, large) => Solver::new(&Moves(game.clone()), study).value(&large.ok_or(Halt::Full)?).await,
    };
    value.map_err(|reason| study.halt(reason))
}

async fn add(first: Value, second: Value, study: &Study) -> Result<Value, Halt> {
    study.persist(|known, meter| known.arena.sum(first, second, meter)).await
}

/// Boards, with a game of a known value beside them.
pub(crate) struct Boards {
    /// What is left of each board that has a region whose value is not known.
    open: Vec<(GridGame, Board<WORDS>)>,
    rest: Value,
}

impl Boards {
    pub fn new<'a>(boards: impl IntoIterator<Item = &'a GridPosition>, rest: Value) -> Self {
        Self { open: boards.into_iter().map(|own| (own.game.clone(), own.board)).collect(), rest }
    }

    /// Adds to the rest each region whose value is found in that many steps.
    async fn value_regions(&mut self, steps: u64, study: &Study) -> Result<(), Halt> {
        for (game, board) in &mut self.open {
            let mut unsolved = Bits::EMPTY;
            for squares in Vec::from_iter(board.regions(game)) {
                let with_region =
                    async { add(self.rest, value_of(game, &board.only(squares), study).await?, study).await };
                match study.briefly(steps, with_region).await {
                    Ok(total) => self.rest = total,
                    Err(_) => unsolved = unsolved | squares,
                }
            }
            *board = board.only(unsolved).cropped();
        }
        self.open.retain(|(_, board)| board.rows() > 0);
        study.check().map_err(|_| Halt::Full)
    }

    /// Whether the values of all the boards are found at once.
    pub async fn are_easy(&mut self, study: &Study) -> bool {
        self.value_regions(FIRST_TURN, study).await.is_ok() && self.open.is_empty()
    }

    /// Whether that player wins by moving first. Either search may be far the quicker, so they take longer and longer turns.
    pub async fn is_won_by(&mut self, mover: Player, study: &Study) -> Result<bool, Halt> {
        let mut steps = FIRST_TURN;
        loop {
            self.value_regions(steps, study).await?;
            if self.open.iter().map(|(_, board)| board.blocks()).sum::<usize>() > MAX_BLOCKS_FOR_WINNER {
                return Err(Halt::Full);
            }
            match study.briefly(SHARE_OF_WINNER * steps, winner::is_won(&self.open, self.rest, mover, study)).await {
                Err(Halt::Pause) if study.carry_on().await => steps *= 3,
                ending => return ending,
            }
        }
    }

    pub async fn outcome(&mut self, study: &Study) -> Result<Outcome, Halt> {
        let left_wins = self.is_won_by(Player::Left, study).await?;
        Ok(Outcome::from_order(!self.is_won_by(Player::Right, study).await?, !left_wins))
    }
}

impl GridPosition {
    pub(super) fn alone(&self) -> Boards {
        Boards::new([self], Value::ZERO)
    }

    pub(super) async fn value(&self, study: &Study) -> Result<Value, Halt> {
        let mut regions = Vec::from_iter(self.board.regions(&self.game).map(|squares| self.board.only(squares)));
        // The largest comes first, since it may be refused at once.
        regions.sort_by_key(|region| core::cmp::Reverse(region.blocks()));
        let mut total = Value::ZERO;
        for region in regions {
            total = add(total, value_of(&self.game, &region, study).await?, study).await?;
        }
        Ok(total)
    }
}
