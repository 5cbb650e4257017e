//! The numbers that the forms have fields for, and what typing in each does to a position.

use coppice_games::catalogue::{Position, Shape};
use coppice_games::chocolate::Chocolate;
use coppice_games::grid::GridPosition;
use coppice_games::make_it_more::MakeItMore;
use coppice_values::{Fault, read_whole};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberField {
    /// The grooves in one direction of a bar.
    Grooves(usize),
    /// The number that SubDivvy starts from.
    Start,
    Columns,
    Multiplier,
    /// The rows of a board of squares, or its columns.
    Side(usize),
    /// One of a list of heaps, or a row of Chomp.
    Heap(usize),
    /// One of the named counts of a position that has a single part.
    Count(usize),
}

pub struct Edit {
    pub position: String,
    /// What else had to change. It is empty if nothing did.
    pub remark: String,
}

impl From<String> for Edit {
    fn from(position: String) -> Self {
        Self { position, remark: String::new() }
    }
}

impl NumberField {
    pub fn value(self, position: &Position) -> Option<u64> {
        match (self, position.shape()) {
            (Self::Grooves(direction), Shape::Chocolate(bar)) => bar.counts().get(direction).copied(),
            (Self::Start, Shape::SubDivvy(start)) => Some(start.number()),
            (Self::Columns, Shape::MakeItMore(sheet)) => Some(sheet.columns() as u64),
            (Self::Multiplier, Shape::MakeItMore(sheet)) => Some(sheet.multiplier().into()),
            (Self::Side(side), Shape::Grid(board)) => Some(board.size()[side] as u64),
            (Self::Heap(index) | Self::Count(index), _) => heaps_of(position).get(index).copied(),
            _ => None,
        }
    }

    pub fn apply(self, position: &Position, text: &str) -> Result<Edit, Fault> {
        let number = read_whole(text)?;
        match (self, position.shape()) {
            (Self::Grooves(direction), Shape::Chocolate(bar)) => set_grooves(bar, direction, number),
            (Self::Start, Shape::SubDivvy(_)) => Ok(number.to_string().into()),
            (Self::Columns, Shape::MakeItMore(sheet)) => set_columns(sheet, number),
            (Self::Multiplier, Shape::MakeItMore(sheet)) => Ok(set_multiplier(sheet, number)),
            (Self::Side(side), Shape::Grid(board)) => set_side(board, side, number),
            (Self::Heap(index) | Self::Count(index), _) => {
                let sizes =
                    heaps_of(position).into_iter().enumerate().map(|(i, size)| if i == index { number } else { size });
                Ok(heaps_text(sizes).into())
            }
            _ => Err(Fault::input("this game has no such number")),
        }
    }
}

/// The numbers of a position that is written as one list. Any other position has none.
pub fn heaps_of(position: &Position) -> Vec<u64> {
    match position.shape() {
        Shape::Counts(own) if own.game().lists_heaps() || own.pieces().len() == 1 => {
            own.parts().flat_map(|counts| counts.into_iter().take(own.rules().width())).collect()
        }
        Shape::Chomp(bar) => bar.rows().iter().map(|&length| length.into()).collect(),
        _ => Vec::new(),
    }
}

pub fn heaps_text(sizes: impl IntoIterator<Item = u64>) -> String {
    Vec::from_iter(sizes.into_iter().map(|size| size.to_string())).join(",")
}

/// The text of a Make It More position, in its shortest form if it is one.
pub fn sheet_text(columns: usize, multiplier: u64, digits: &[u8]) -> String {
    let text =
        digits.iter().fold(format!("columns/{columns} times/{multiplier}"), |text, digit| format!("{text} {digit}"));
    MakeItMore::read(&text).map_or(text, |sheet| sheet.to_string())
}

fn set_grooves(bar: &Chocolate, direction: usize, count: u64) -> Result<Edit, Fault> {
    let resized = bar.resized(direction, count);
    let letter = |direction| bar.bar().letter(direction);
    if let Some(most) = resized.counts().get(direction).filter(|&&most| most != count) {
        return Err(Fault::input(format!("in this bar, {} can be at most {most}", letter(direction))));
    }
    let counts = bar.counts().iter().zip(resized.counts()).enumerate();
    let lowered = counts.filter(|&(other, (old, new))| other != direction && old != new);
    let remarks = lowered.map(|(other, (old, new))| format!("To fit, {} went from {old} to {new}.", letter(other)));
    Ok(Edit { position: resized.to_string(), remark: Vec::from_iter(remarks).join(" ") })
}

/// New squares are as they would be at the usual start of the game.
fn set_side(board: &GridPosition, side: usize, length: u64) -> Result<Edit, Fault> {
    let (game, mut size) = (board.game(), board.size());
    size[side] = length.try_into().unwrap_or(usize::MAX);
    Ok(GridPosition::new(game, size, |square| board.cell(square).unwrap_or_else(|| game.usual(square)))?
        .to_string()
        .into())
}

fn set_columns(sheet: &MakeItMore, columns: u64) -> Result<Edit, Fault> {
    let most = MakeItMore::MAX_COLUMNS;
    let columns = usize::try_from(columns).ok().filter(|columns| (1..=most).contains(columns));
    let columns = columns.ok_or_else(|| Fault::input(format!("there must be from 1 to {most} columns")))?;
    let (kept, dropped) = sheet.digits().split_at(sheet.digits().len().min(2 * columns));
    let remark = if dropped.is_empty() { "" } else { "The digits that no longer fit were taken back." };
    Ok(Edit { position: sheet_text(columns, sheet.multiplier().into(), kept), remark: remark.into() })
}

fn set_multiplier(sheet: &MakeItMore, multiplier: u64) -> Edit {
    let text = |kept: usize| sheet_text(sheet.columns(), multiplier, &sheet.digits()[..kept]);
    let kept = (0..=sheet.digits().len()).rfind(|&kept| MakeItMore::read(&text(kept)).is_ok()).unwrap_or(0);
    let remark =
        if kept == sheet.digits().len() { "" } else { "The digits that are no longer allowed were taken back." };
    Edit { position: text(kept), remark: remark.into() }
}
