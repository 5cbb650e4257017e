//! Who wins some boards, without their values.
//!
//! The search stops at the first winning move, tries the likeliest first, and remembers each position up to symmetry.
//! A region that has become small is taken off its board, and its value is added to the *rest*, which is played as a game
//! beside the boards.

use super::bits::Bits;
use super::board::Board;
use super::solve::value_of;
use super::{GridGame, WORDS, loops};
use crate::sum::GameSum;
use alloc::rc::Rc;
use alloc::vec::Vec;
use coppice_solver::{Study, Unsolved};
use coppice_values::{Arena, Dyadic, Halt, HashMap, Meter, Player, Value};
use core::cell::RefCell;

/// The most squares in a region that is replaced by its value.
const SMALL: usize = 7;
const MAX_TABLE_BYTES: usize = 100 << 20;
const MAX_DEPTH: usize = 20_000;

/// `K` boards of `N` words each, the rest, and the player to move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Turn<const N: usize, const K: usize> {
    boards: [Board<N>; K],
    rest: Value,
    mover: Player,
}

/// What has been learnt about sums of boards of these games.
struct Table<const N: usize, const K: usize> {
    games: Vec<GridGame>,
    /// Whether the mover wins, and the logarithm of the work that it took to find.
    wins: HashMap<Turn<N, K>, (bool, u8)>,
    /// The value of each small region, by the number of its game.
    values: HashMap<(u8, Board<N>), Value>,
}

impl<const N: usize, const K: usize> Table<N, K> {
    /// A full table forgets what was quickest to find.
    fn remember(&mut self, turn: Turn<N, K>, wins: bool, work: u64) {
        if self.wins.len() == self.wins.capacity() && 2 * self.wins.allocation_size() > MAX_TABLE_BYTES {
            let (mut least, full) = (0, self.wins.len());
            let mut kept = Vec::from_iter(self.wins.drain());
            while kept.len() > full / 2 {
                least += 1;
                kept.retain(|&(_, (_, work))| work >= least);
            }
            self.wins.extend(kept);
        }
        self.wins.insert(turn, (wins, work.max(1).ilog2() as u8));
    }
}

/// A position whose options are being tried.
struct Frame<const N: usize, const K: usize> {
    turn: Turn<N, K>,
    /// Where its options start, in the search's list of those that have not been tried.
    first_option: usize,
    /// The positions that had been opened before it.
    opened: u64,
}

/// Why the search cannot go on for now.
enum Wait<const N: usize> {
    Unsolved(Unsolved),
    /// It needs the value of this region, in the game of that number.
    Region(u8, Board<N>),
}

impl<const N: usize> From<Halt> for Wait<N> {
    fn from(halt: Halt) -> Self {
        Self::Unsolved(halt.into())
    }
}

struct Search<const N: usize, const K: usize> {
    stack: Vec<Frame<N, K>>,
    /// The options of each frame that have not been tried. The next is last.
    options: Vec<Turn<N, K>>,
    /// The options of the position that is being opened, each with the number of the board that was moved on.
    listed: Vec<(usize, Turn<N, K>)>,
    /// Those of them that need a search, each with its merit.
    open_options: Vec<(i32, Turn<N, K>)>,
    opened: u64,
}

/// What one step of the search works with.
struct Context<'a, const N: usize, const K: usize> {
    table: &'a mut Table<N, K>,
    arena: &'a mut Arena,
    meter: &'a mut Meter,
}

impl<const N: usize, const K: usize> Context<'_, N, K> {
    /// Takes the small regions off one board, and puts the position in the form that the table knows it by.
    fn simplified(&mut self, mut turn: Turn<N, K>, number: usize) -> Result<Turn<N, K>, Wait<N>> {
        let games = &self.table.games;
        if let Some(game) = games.get(number) {
            let (board, mut large) = (turn.boards[number], Bits::EMPTY);
            for squares in board.regions(game) {
                if squares.count() > SMALL {
                    large = large | squares;
                    continue;
                }
                let key = (number as u8, board.only(squares).normal_form(game.mirrors));
                let value = *self.table.values.get(&key).ok_or(Wait::Region(key.0, key.1))?;
                turn.rest = self.arena.sum(turn.rest, value, self.meter)?;
            }
            turn.boards[number] = board.only(large);
        }
        // Where the players are alike, Right's turn is Left's in the negative position.
        if turn.mover == Player::Right && games.iter().all(|game| game.is_fair) {
            let rest = self.arena.negative(turn.rest, self.meter)?;
            turn = Turn { boards: turn.boards.map(|board| board.for_other_player()), rest, mover: Player::Left };
        }
        turn.boards.iter_mut().zip(games).for_each(|(board, game)| *board = board.normal_form(game.mirrors));
        Ok(turn)
    }

    /// Whether the mover wins, if bounds on the value of the boards settle that. Those of no board at all are exact.
    fn by_bounds(&mut self, turn: &Turn<N, K>) -> Result<Option<bool>, Halt> {
        let mut total = [0, 0];
        for (board, game) in turn.boards.iter().zip(&self.table.games).filter(|(board, _)| board.used() != Bits::EMPTY)
        {
            if !game.has_bounds {
                return Ok(None);
            }
            let [lower, upper] = board.bounds(&game.rules);
            total = [total[0] + lower, total[1] + upper];
        }
        // The mover loses just when the opponent likes the whole at least as much as 0.
        let mut loses_with = |bound: i32| {
            let stop = self.arena.rough_stops(turn.rest).map(|stops| turn.mover.of(stops));
            if let Some(stop) = stop.filter(|&stop| bound.abs() < 1 << 10 && stop != -bound << 20) {
                return Ok((stop < -bound << 20) == (turn.mover == Player::Left));
            }
            let level = self.arena.number(Dyadic::from(i64::from(-bound)));
            let [low, high] = turn.mover.of([[turn.rest, level], [level, turn.rest]]);
            self.arena.at_most(low, high, self.meter)
        };
        let [worst, best] = [turn.mover, turn.mover.opponent()].map(|player| player.of(total));
        if !loses_with(worst)? {
            return Ok(Some(true));
        }
        Ok((best == worst || loses_with(best)?).then_some(false))
    }

    /// A guess at how good the position is for the player who has just moved.
    fn merit(&self, turn: &Turn<N, K>) -> i32 {
        let player = turn.mover.opponent();
        let boards: i32 =
            turn.boards.iter().zip(&self.table.games).map(|(board, game)| board.merit(game, player)).sum();
        let [left, right] = self.arena.rough_stops(turn.rest).unwrap_or_default();
        boards + player.of([96, -96]) * ((left >> 16) + (right >> 16)) / 16
    }

    fn known(&mut self, turn: &Turn<N, K>) -> Result<Option<bool>, Halt> {
        match self.table.wins.get(turn) {
            Some(&(wins, _)) => Ok(Some(wins)),
            None => self.by_bounds(turn),
        }
    }
}

impl<const N: usize> Board<N> {
    /// A guess at how good the board is for the player who has just left it. Of two that are as good, the one with fewer
    /// replies is the quicker to search.
    pub fn merit(&self, game: &GridGame, player: Player) -> i32 {
        let [own, other] = [player, player.opponent()].map(|own| self.freedom(&game.rules, own));
        if game.has_bounds && !game.is_fair {
            let [lower, upper] = self.bounds(&game.rules);
            return player.of([64, -64]) * (lower + upper) + 32 * (own - other);
        }
        64 * (own - other) - other
    }
}

impl<const N: usize, const K: usize> Search<N, K> {
    /// Lists the options of a position that are not known to lose, and says whether one is known to win.
    fn list(&mut self, turn: Turn<N, K>, context: &mut Context<N, K>) -> Result<bool, Wait<N>> {
        self.listed.clear();
        let next = Turn { mover: turn.mover.opponent(), ..turn };
        for (number, (board, game)) in turn.boards.iter().zip(&context.table.games).enumerate() {
            board.placings(&game.rules, turn.mover, |placing| {
                let mut option = next;
                option.boards[number] = board.after(&game.rules, placing);
                self.listed.push((number, option));
            });
        }
        self.listed
            .extend(context.arena.options(turn.rest)?.of(turn.mover).iter().map(|&rest| (K, Turn { rest, ..next })));
        context.meter.count(N * self.listed.len());
        self.open_options.clear();
        for &(number, option) in &self.listed {
            let option = context.simplified(option, number)?;
            match context.known(&option)? {
                Some(false) => return Ok(true),
                Some(true) => {}
                None => self.open_options.push((context.merit(&option), option)),
            }
        }
        Ok(false)
    }

    /// Puts a position on the stack, and says whether an option is already known to win it.
    fn open(&mut self, turn: Turn<N, K>, context: &mut Context<N, K>) -> Result<bool, Wait<N>> {
        if self.stack.len().is_power_of_two() && self.stack.iter().any(|frame| frame.turn == turn) {
            return Err(Wait::Unsolved(loops::endless(context.table.games.iter().zip(&turn.boards)).into()));
        } else if self.stack.len() == MAX_DEPTH {
            return Err(Halt::Full.into());
        }
        context.arena.make_room(size_of_val(&self.options[..]))?;
        let is_won = self.list(turn, context)?;
        self.open_options.sort_unstable_by_key(|&(merit, _)| merit);
        self.options.pop();
        self.stack.push(Frame { turn, first_option: self.options.len(), opened: self.opened });
        self.options.extend(self.open_options.iter().map(|&(_, option)| option));
        self.opened += 1;
        Ok(is_won)
    }

    /// Ends the top frame. A loss there is a win for the frame under it.
    fn close(&mut self, mut wins: bool, table: &mut Table<N, K>) -> Option<bool> {
        while let Some(Frame { turn, first_option, opened }) = self.stack.pop() {
            self.options.truncate(first_option);
            table.remember(turn, wins, self.opened - opened);
            if wins || self.stack.is_empty() {
                break;
            }
            wins = true;
        }
        self.stack.is_empty().then_some(wins)
    }

    /// After a wait, it carries on.
    fn advance(&mut self, start: Turn<N, K>, context: &mut Context<N, K>) -> Result<bool, Wait<N>> {
        if self.stack.is_empty() {
            let start = (0..K).try_fold(start, |turn, number| context.simplified(turn, number))?;
            match context.known(&start)? {
                Some(wins) => return Ok(wins),
                None => self.options = [start].into(),
            }
        }
        loop {
            let first_option = self.stack.last().map_or(0, |frame| frame.first_option);
            let wins = match self.options[first_option..].last().copied() {
                None => Some(false),
                // It may have been settled since it was listed.
                Some(option) if let Some(&(opponent_wins, _)) = context.table.wins.get(&option) => {
                    self.options.pop();
                    (!opponent_wins).then_some(true)
                }
                Some(option) => self.open(option, context)?.then_some(true),
            };
            if let Some(wins) = wins.and_then(|wins| self.close(wins, context.table)) {
                return Ok(wins);
            }
            context.meter.progress(2)?;
        }
    }
}

/// Only the table of the latest search is kept.
#[derive(Default)]
struct Shelf(Option<Rc<dyn core::any::Any>>);

fn table_for<const N: usize, const K: usize>(games: Vec<GridGame>, study: &Study) -> Rc<RefCell<Table<N, K>>> {
    let mut known = study.knowledge();
    let Shelf(kept) = known.tables::<Shelf>().0;
    let own = kept
        .take()
        .and_then(|kept| kept.downcast::<RefCell<Table<N, K>>>().ok())
        .filter(|own| own.borrow().games == games);
    let table =
        own.unwrap_or_else(|| Rc::new(Table { games, wins: HashMap::default(), values: HashMap::default() }.into()));
    *kept = Some(table.clone());
    table
}

/// `None` if the boards do not fit `K` of `N` words.
async fn search<const N: usize, const K: usize>(
    open: &[(GridGame, Board<WORDS>)],
    rest: Value,
    mover: Player,
    study: &Study,
) -> Option<Result<bool, Halt>> {
    let mut start = Turn { boards: [Board::<N>::void(0); K], rest, mover };
    for (number, (_, board)) in open.iter().enumerate() {
        *start.boards.get_mut(number)? = board.resized()?;
    }
    let table = table_for::<N, K>(open.iter().map(|(game, _)| game.clone()).collect(), study);
    let mut search =
        Search { stack: Vec::new(), options: Vec::new(), listed: Vec::new(), open_options: Vec::new(), opened: 0 };
    let answer = async {
        loop {
            let step = study.persist_with_rules(|known, meter| {
                match search
                    .advance(start, &mut Context { table: &mut table.borrow_mut(), arena: &mut known.arena, meter })
                {
                    Err(Wait::Unsolved(reason)) => Err(reason),
                    Err(Wait::Region(number, region)) => Ok(Err((number, region))),
                    Ok(wins) => Ok(Ok(wins)),
                }
            });
            let (number, region) = match step.await.map_err(|reason| study.halt(reason))? {
                Ok(wins) => return Ok(wins),
                Err(needed) => needed,
            };
            study.carry_on().await.then_some(()).ok_or(Halt::Pause)?;
            let value = value_of(&open[usize::from(number)].0, &region, study).await?;
            table.borrow_mut().values.insert((number, region), value);
        }
    };
    Some(answer.await)
}

/// Whether the mover wins these boards, with the rest beside them. What a search that is cut short has learnt is kept.
pub(super) async fn is_won(
    open: &[(GridGame, Board<WORDS>)],
    rest: Value,
    mover: Player,
    study: &Study,
) -> Result<bool, Halt> {
    if open.is_empty() {
        return Ok(study.persist(|known, meter| known.arena.outcome(rest, meter)).await?.winner(mover) == Some(mover));
    }
    // The smaller a position is in memory, the quicker the search.
    if let Some(answer) = search::<1, 1>(open, rest, mover, study).await {
        return answer;
    }
    if let Some(answer) = search::<2, 2>(open, rest, mover, study).await {
        return answer;
    }
    search::<WORDS, { GameSum::MAX_PARTS }>(open, rest, mover, study).await.unwrap_or(Err(Halt::Full))
}
