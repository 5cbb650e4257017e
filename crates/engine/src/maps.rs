//! Requests that lay the positions of a family out on a map.

use crate::families::{filtered, up_to};
use crate::record::replay;
use coppice_explore::families::{Finding, Survey, Worth};
use coppice_games::counts::{CountPosition, Counts, counts_of};
use coppice_protocol::{Cell, ClaimMap, MapClaim, MapFamily, MapRow, ShadeSquares, Slice, Square};
use coppice_solver::Study;
use coppice_values::Fault;
use std::collections::{BTreeMap, BTreeSet};

/// The rows and the columns in the map of a claim.
const SIDE: u64 = 14;
/// The largest count in the map of a claim, for each number of counts.
const LARGEST_COUNT: [u64; 6] = [SIDE * SIDE, SIDE + 1, 2 * SIDE, 8, 5, 3];

/// The numbers of the column and of the row that a case goes in, if it is on the map of a claim.
///
/// A single count fills the rows in turn, from 1. Otherwise the first count runs along the columns and the last up the
/// rows, and a square stands for all small values of any others.
fn square_of(counts: &[u64]) -> Option<[u64; 2]> {
    match *counts {
        [] | [0] => None,
        [count] => {
            let column = (count - 1) % SIDE;
            Some([column, count - column])
        }
        [first, last] => Some([first, last]),
        [first, .., last] => (first < SIDE && last < SIDE).then_some([first, last]),
    }
}

/// The first columns, or the first rows, that have any case in them.
fn numbers_along(axis: usize, squares: &BTreeMap<[u64; 2], Finding>) -> Vec<u64> {
    let numbers: BTreeSet<_> = squares.keys().map(|square| square[axis]).collect();
    numbers.into_iter().take(SIDE as usize).collect()
}

pub async fn map_claim(MapClaim { scope, claim }: MapClaim, study: &Study) -> Result<ClaimMap, Fault> {
    let family = scope.family.family()?;
    let width = family.rules().width();
    let largest = up_to(&scope, family.range().usual).min(LARGEST_COUNT[width - 1]);
    let survey = Survey::new(&family, largest)?.with_claim(&claim)?;

    // Each square keeps its first case that fails, or else its last.
    let mut squares: BTreeMap<[u64; 2], Finding> = BTreeMap::new();
    let keep = |finding: Finding| {
        if let Some(square) = square_of(&finding.counts[..width])
            && squares.get(&square).is_none_or(|kept| kept.holds)
        {
            squares.insert(square, finding);
        }
        true
    };
    let shown = survey.cases().filter(|counts| square_of(&counts[..width]).is_some());
    survey.run(shown, study, keep).await?;

    let describe = |finding: &Finding| Square {
        position: family.name(&finding.counts),
        values: survey.describe(finding),
        holds: finding.holds,
    };
    let columns = numbers_along(0, &squares);
    let mut rows = Vec::new();
    for number in numbers_along(1, &squares) {
        let in_row = columns.iter().map(|&column| squares.get(&[column, number]).map(describe));
        rows.push(MapRow { number, squares: in_row.collect() });
    }
    if width > 1 {
        rows.reverse();
    }
    Ok(ClaimMap { columns, rows })
}

fn cell(finding: &Finding) -> Cell {
    match finding.worth.filter(|_| finding.holds) {
        None => Cell::Filtered,
        Some(Worth::Grundy(grundy)) => Cell::Grundy(grundy),
        Some(worth) => Cell::Outcome(worth.outcome().into()),
    }
}

pub async fn map_family(request: MapFamily, study: &Study) -> Result<Vec<Cell>, Fault> {
    let MapFamily { family, filter, slice, rows: [first_row, end_row] } = request;
    let family = family.family()?;
    let [columns, rows] = slice.size;
    if columns.max(rows) > Slice::MAX_SIDE {
        return Err(Fault::too_many("cells along one side of the map", Slice::MAX_SIDE as usize));
    }
    let counts_at = |column, row| counts_of(&slice.counts(column, row)[..family.rules().width()]);
    let largest = counts_at(columns.saturating_sub(1), rows.saturating_sub(1));
    let survey = filtered(Survey::within(&family, largest)?, filter.as_deref())?;

    let mut cases: Vec<Counts> = Vec::new();
    for row in first_row..end_row.min(rows) {
        cases.extend((0..columns).map(|column| counts_at(column, row)));
    }
    // The survey passes over the cases that are no position, and so leaves their cells as they are.
    let mut cells = vec![Cell::NoPosition; cases.len()];
    let mut place = 0;
    let paint = |finding: Finding| {
        while cases[place] != finding.counts {
            place += 1;
        }
        cells[place] = cell(&finding);
        place += 1;
        true
    };
    survey.run(cases.iter().copied(), study, paint).await?;
    Ok(cells)
}

/// Any counts that the board does not show are held as they are now.
pub async fn shade_squares(ShadeSquares { record, claim }: ShadeSquares, study: &Study) -> Result<Vec<usize>, Fault> {
    let history = replay(&record)?;
    let (squares, now) = (coppice_figures::squares(&history.trail()), history.now().typed::<CountPosition>());
    let refusal =
        || Fault::input("“shade” needs a game that is drawn as squares, such as Wythoff’s, or else a table’s map");
    let held = now.and_then(|now| now.parts().next()).filter(|_| !squares.is_empty()).ok_or_else(refusal)?;
    let cases = Vec::from_iter(squares.iter().map(|square| {
        let mut counts = held;
        (counts[0], counts[1]) = (square.column as u64, square.row.map_or(held[1], |row| row as u64));
        counts
    }));
    let largest = std::array::from_fn(|count| cases.iter().map(|counts| counts[count]).max().unwrap_or(0));
    let (family, mut shaded) = (record.game.family()?, Vec::new());
    let in_shade =
        |fault: Fault| Fault { cause: format!("in the attribute shade, {}", fault.cause), offset: None, ..fault };
    let survey = Survey::within(&family, largest)?.with_claim(&claim).map_err(in_shade)?;
    let note = |finding: Finding| {
        shaded.extend(cases.iter().position(|counts| finding.holds && *counts == finding.counts));
        true
    };
    survey.run(cases.iter().copied(), study, note).await?;
    Ok(shaded)
}
