//! Chomp: eat a square of the bar, with every square at or beyond both its row and its column.
//! The bitter square, which starts the first row, is never eaten.

use crate::count_list::{Count, read_counts, read_size};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use coppice_solver::explain::{by_best_move, by_mex};
use coppice_solver::{Appraisal, Game, Ruleset, Solver, Step, Study};
use coppice_values::{Fault, Outcome, Player, Source};
use core::fmt;
use core::str::FromStr;

/// The lengths of the rows. None is 0, and none is longer than the one before.
///
/// ```
/// use coppice_solver::Game;
/// use coppice_games::chomp::Chomp;
///
/// assert_eq!(Chomp::read("5, 5, 3")?.play("r2c3".parse()?).to_string(), "5,2,2");
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chomp(Vec<u8>);

/// The square at the corner of a bite, counted from 0. It is written `r2c3`, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bite {
    pub row: u8,
    pub column: u8,
}

impl Chomp {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 100;

    pub const BITTER: Bite = Bite { row: 0, column: 0 };
    /// The most squares in a bar that is drawn, or whose moves are listed.
    pub const MAX_PLAYABLE: usize = 900;

    pub fn read(text: &str) -> Result<Self, Fault> {
        let source = Source::with_latex(text)?;
        let reader = &mut source.reader();
        let rows = match reader.attempt(read_size) {
            Some([rows, length]) => vec![
                Count { at: 0, value: if rows == 0 { 0 } else { length as u64 } };
                rows.clamp(1, Self::MAX_SIDE + 1)
            ],
            None => read_counts(reader, "5,5,3")?,
        };
        if let Some([before, row]) = rows.array_windows().find(|[before, row]| row.value > before.value) {
            let cause = format!(
                "this row has a length of {}, but it cannot be longer than the {} before it",
                row.value, before.value
            );
            return Err(reader.fault(row.at, cause));
        }
        if rows[0].value == 0 {
            return Err(reader.fault(rows[0].at, "the first row starts with the bitter square, so it has at least 1"));
        }
        if let Some(excess) = rows.get(Self::MAX_SIDE).or(rows.first().filter(|row| row.value > Self::MAX_SIDE as u64))
        {
            return Err(reader.place(excess.at, Fault::too_many("squares along one side", Self::MAX_SIDE)));
        }
        Ok(Self(rows.iter().map(|row| row.value as u8).filter(|&length| length > 0).collect()))
    }

    /// Every square, a row at a time.
    pub fn squares(&self) -> impl DoubleEndedIterator<Item = Bite> {
        self.0
            .iter()
            .zip(0..self.0.len() as u8)
            .flat_map(|(&length, row)| (0..length).map(move |column| Bite { row, column }))
    }

    pub fn rows(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn transposed(&self) -> Self {
        Self((0..self.0[0]).map(|column| self.0.partition_point(|&length| length > column) as u8).collect())
    }
}

impl fmt::Display for Chomp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(u8::to_string).collect::<Vec<_>>().join(","))
    }
}

impl fmt::Display for Bite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", u16::from(self.row) + 1, u16::from(self.column) + 1)
    }
}

impl FromStr for Bite {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let index = |number: &str| number.parse::<u8>().ok()?.checked_sub(1);
        let read = |text: &str| {
            let (row, column) = text.strip_prefix('r')?.split_once('c')?;
            Some(Self { row: index(row)?, column: index(column)? })
        };
        read(&text.to_ascii_lowercase()).ok_or_else(|| Fault::input("a bite is written as in r2c3"))
    }
}

#[derive(Clone, PartialEq)]
struct Bites;

impl Ruleset for Bites {
    type Position = Chomp;

    fn options(&self, bar: &Chomp, player: Player) -> impl Iterator<Item = Chomp> {
        bar.moves(player).map(|bite| bar.play(bite))
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn normal_form(&self, bar: Chomp) -> Chomp {
        if bar.0.len() < bar.0[0].into() { bar } else { bar.transposed().max(bar) }
    }
}

impl Game for Chomp {
    type Move = Bite;

    fn is_impartial(&self) -> bool {
        true
    }

    /// The smallest bites come first.
    fn moves(&self, _: Player) -> impl Iterator<Item = Bite> {
        self.squares().rev().filter(|&bite| bite != Self::BITTER)
    }

    fn move_in_words(&self, Bite { row, column }: Bite) -> Option<String> {
        Some(format!("row {}, column {}", u16::from(row) + 1, u16::from(column) + 1))
    }

    fn move_as_deed(&self, bite: Bite) -> Option<String> {
        Some(format!("bit at {}", self.move_in_words(bite)?))
    }

    fn check_playable(&self) -> Result<(), Fault> {
        let too_many = || Fault::too_many("squares to draw or to take move by move", Self::MAX_PLAYABLE);
        self.squares().nth(Self::MAX_PLAYABLE).map_or(Ok(()), |_| Err(too_many()))
    }

    fn play(&self, bite: Bite) -> Self {
        let left = |(row, &length): (usize, &u8)| if row < bite.row.into() { length } else { length.min(bite.column) };
        let rows: Vec<_> = self.0.iter().enumerate().map(left).filter(|&length| length > 0).collect();
        if rows.is_empty() { self.clone() } else { Self(rows) }
    }

    async fn appraise(&self, study: &Study) -> Appraisal {
        let appraisal =
            study.nimber(Solver::new(&Bites, study).grundy(self).await.map_err(|reason| study.halt(reason)));
        Appraisal { outcome: appraisal.outcome.or_else(|| self.proved_outcome()), ..appraisal }
    }

    /// A rectangle is won by the player to move. If eating the far corner has a winning reply, that reply could
    /// have been played at once instead (Gale). The argument names no move.
    fn proved_outcome(&self) -> Option<Outcome> {
        (self.0 != [1] && self.0.last() == self.0.first()).then_some(Outcome::First)
    }

    async fn explain(&self, _: [&str; 2], study: &Study) -> Result<Vec<Step<Self::Move>>, Fault> {
        let reason = by_mex(self, study).await?;
        by_best_move(self, study, |value| format!("The bar is worth {value}. {reason}")).await
    }
}
