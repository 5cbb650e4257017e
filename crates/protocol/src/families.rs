//! Requests about every position of a game up to a size: claims, tables, maps and patterns.

use crate::{GameName, Outcome, requests};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

requests! {
    Refute -> Refutation;
    MapClaim -> ClaimMap;
    Tabulate -> Table;
    MapFamily -> Vec<Cell>;
    GuessFormulas -> Vec<Guess>;
    FindPeriod -> Option<Period>;
}

/// A family, and how far into it to look.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Scope {
    pub family: GameName,
    /// The largest count. Each request has a usual one.
    pub up_to: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refute {
    pub scope: Scope,
    pub claim: String,
    /// One stage of the search: the first and last sum of the counts in a case.
    pub sums: Option<[u32; 2]>,
    /// The search stops at this many counterexamples.
    pub most: Option<u32>,
}

/// The small cases of a claim, as a map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapClaim {
    pub scope: Scope,
    pub claim: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tabulate {
    pub scope: Scope,
    /// Only positions where this claim holds are listed.
    pub filter: Option<String>,
    /// As in [`Refute`].
    pub sums: Option<[u32; 2]>,
    /// The table stops at this many rows.
    pub most: Option<u32>,
}

/// Which position each cell of a map stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slice {
    /// The count that grows to the right, and the one that grows upward. If they are the same, the count runs
    /// along each row in turn, from the top.
    pub axes: [usize; 2],
    /// The number of columns, and of rows.
    pub size: [u32; 2],
    /// The values of the other counts.
    pub fixed: [u32; 6],
}

impl Slice {
    pub const MAX_SIDE: u32 = 1024;

    pub fn is_wrapped(&self) -> bool {
        self.axes[0] == self.axes[1]
    }

    pub fn counts(&self, column: u32, row: u32) -> [u64; 6] {
        let mut counts = self.fixed.map(u64::from);
        let wrapped = u64::from(row) * u64::from(self.size[0]) + u64::from(column);
        counts[self.axes[1] % 6] = row.into();
        counts[self.axes[0] % 6] = if self.is_wrapped() { wrapped } else { column.into() };
        counts
    }
}

/// The cells of some rows of a map, a row at a time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapFamily {
    pub family: GameName,
    pub filter: Option<String>,
    pub slice: Slice,
    /// The first row, and the one after the last.
    pub rows: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GuessFormulas {
    pub scope: Scope,
    #[serde(default)]
    pub recurrences: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindPeriod {
    pub scope: Scope,
}

/// The result of testing a claim. Finding no counterexample proves nothing beyond the cases checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Refutation {
    /// The first position where the claim fails.
    pub counterexample: Option<String>,
    /// The values there of the claim's variables.
    pub values: Option<String>,
    /// The number of cases tried, the counterexample included.
    pub checked: u32,
    /// Each position where the claim was seen to fail, in order. With the option `all`, that is every one in range.
    pub counterexamples: Vec<Counterexample>,
    /// Whether a false claim has no small counterexample once each `^` in it is read as xor.
    #[serde(default, rename = "holdsWithXor", skip_serializing_if = "std::ops::Not::not")]
    pub holds_with_xor: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Counterexample {
    pub position: String,
    /// The values there of the claim's variables.
    pub values: String,
}

/// A square of the map of a claim: the first case in it that fails, or else any that holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Square {
    pub position: String,
    pub values: String,
    pub holds: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClaimMap {
    /// The number that each column stands for. In a family with one count it is added to the row's.
    pub columns: Vec<u64>,
    /// From the top. A row with no case in it is left out.
    pub rows: Vec<MapRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapRow {
    pub number: u64,
    pub squares: Vec<Option<Square>>,
}

/// The rows of a table. There may be a million, so they are packed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// A line for each row: the position, a semicolon, and an index into `results`.
    pub lines: String,
    pub results: Vec<(Outcome, Option<String>)>,
}

/// A row of a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Row {
    pub position: String,
    pub outcome: Outcome,
    /// The value, as `solve` gives it. Null under misère play, and for a board whose value is out of reach.
    pub value: Option<String>,
}

impl Table {
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        self.lines.lines().filter_map(|line| {
            let (position, index) = line.split_once(';')?;
            let (outcome, value) = self.results.get(index.parse::<usize>().ok()?)?.clone();
            Some(Row { position: position.into(), outcome, value })
        })
    }
}

/// A cell of a map. It travels as one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "i32", into = "i32")]
pub enum Cell {
    Grundy(u32),
    /// Who wins, where there are no Grundy values.
    Outcome(Outcome),
    NoPosition,
    /// The claim that filters the map does not hold here.
    Filtered,
}

/// The cells that are sent as −1, −2 and so on.
const OTHER_CELLS: [Cell; 6] = [
    Cell::NoPosition,
    Cell::Filtered,
    Cell::Outcome(Outcome::Second),
    Cell::Outcome(Outcome::First),
    Cell::Outcome(Outcome::Left),
    Cell::Outcome(Outcome::Right),
];

impl From<i32> for Cell {
    fn from(code: i32) -> Self {
        let other = || OTHER_CELLS.get(!code as usize).copied().unwrap_or(Self::NoPosition);
        code.try_into().map_or_else(|_| other(), Self::Grundy)
    }
}

impl From<Cell> for i32 {
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Grundy(grundy) => grundy as Self,
            _ => !(OTHER_CELLS.iter().position(|&other| other == cell).unwrap_or(0) as Self),
        }
    }
}

/// A formula that fits every position that was checked. It is a guess, and no proof.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Guess {
    /// It starts `grundy = ` or `losing iff `, and can be given to `refute`.
    pub claim: String,
    /// The number of positions on which it was checked.
    pub checked: u32,
}

/// g(n + period) = g(n) for every n from the preperiod on. Both are the least possible.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Period {
    pub preperiod: u32,
    pub period: u32,
    /// Whether a theorem proves it for every heap. If not, it has only been checked.
    pub proved: bool,
}
