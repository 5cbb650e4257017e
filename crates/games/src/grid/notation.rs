//! The boards `..#/...` and `3x4`, and the move `r1c2-r2c2`.

use super::board::Board;
use super::{Cell, GridGame, GridMove, GridPosition, Square};
use crate::count_list::read_size;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::{Fault, Reader, Source, is_space};
use core::fmt;
use core::str::FromStr;

const ROW_ENDS: &str = "/|;,\n\r";

impl GridGame {
    pub fn read(&self, text: &str) -> Result<GridPosition, Fault> {
        let source = Source::new(text)?;
        let reader = &mut source.reader();
        reader.skip_space();
        let (start, has_size) = (*reader, reader.peek().is_some_and(|c| c.is_ascii_digit()));
        let has_size = has_size && (!self.rules.is_strip || self.is_typed);
        let position = if has_size {
            let refusal = |reader: &Reader| reader.fault_here("a size is written as in 3x4, for 3 rows of 4 squares");
            self.rectangle(read_size(reader).ok_or_else(|| refusal(reader))?)
        } else {
            let rows = self.read_rows(reader)?;
            GridPosition::new(self, [rows.len(), rows[0].len()], |square| rows[square.row][square.column])
        };
        position.map_err(|fault| start.place(start.at(), fault))
    }

    /// At least one row, and all of one length.
    fn read_rows(&self, reader: &mut Reader) -> Result<Vec<Vec<Cell>>, Fault> {
        // Lines that are pasted into a field arrive with spaces between them.
        let text = { *reader }.run(&|_| true).trim();
        let is_long = |run: &str| run.chars().count() > 1 || run == "…";
        let spaces_end_rows = !text.contains(|c| ROW_ENDS.contains(c)) && text.split(is_space).any(is_long);
        let mut rows: Vec<Vec<Cell>> = Vec::new();
        while rows.is_empty() || reader.peek().is_some() {
            let (at, row) = (reader.at(), self.read_row(reader, spaces_end_rows)?);
            if row.is_empty() {
                return Err(reader.fault(at, format!("a row of squares is missing here; {}", self.key())));
            } else if self.rules.is_strip && !rows.is_empty() {
                return Err(reader.fault(at, "this game is played on a single row"));
            } else if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
                let squares = if row.len() == 1 { "square" } else { "squares" };
                return Err(reader
                    .fault(at, format!("this row has {} {squares}, but the first has {}", row.len(), first.len())));
            }
            rows.push(row);
            reader.run(&|c| ROW_ENDS.contains(c) || is_space(c));
        }
        Ok(rows)
    }

    fn read_row(&self, reader: &mut Reader, ends_at_space: bool) -> Result<Vec<Cell>, Fault> {
        let cells = if self.is_typed { Cell::ALL.into() } else { self.cells() };
        let mut row = Vec::new();
        while let Some(letter) = reader.peek().filter(|&c| !(ROW_ENDS.contains(c) || (ends_at_space && is_space(c)))) {
            let is_written = |letters: &str| letters.chars().any(|own| own.eq_ignore_ascii_case(&letter));
            match cells.iter().find(|&&cell| is_written(self.letters(cell))) {
                Some(&cell) => row.push(cell),
                // Editors turn three dots into one character.
                None if letter == '…' => row.extend([Cell::Empty; 3]),
                None if is_space(letter) => {}
                None => return Err(reader.fault_here(format!("“{letter}” is not a square; {}", self.key()))),
            }
            reader.next_char();
        }
        Ok(row)
    }

    pub(super) fn written<const N: usize>(&self, board: &Board<N>, rows: usize) -> String {
        let letter = |square| self.letter(board.get(board.index(square)).or(self.inert).unwrap_or(Cell::Blocked));
        let row = |row| String::from_iter((0..board.columns()).map(|column| letter(Square { row, column })));
        Vec::from_iter((0..rows).map(row)).join("/")
    }
}

impl fmt::Display for GridPosition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.game.written(&self.board, self.rows))
    }
}

impl fmt::Display for GridMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let others = Some(self.to).filter(|&to| to != self.from).into_iter().chain(self.arrow);
        for (index, Square { row, column }) in [self.from].into_iter().chain(others).enumerate() {
            write!(f, "{}r{}c{}", if index == 0 { "" } else { "-" }, row + 1, column + 1)?;
        }
        // Past z the letters go on with za, zb and so on.
        self.rival.map_or(Ok(()), |rival| {
            write!(f, "{}{}", "z".repeat(usize::from(rival / 26)), char::from(b'a' + rival % 26))
        })
    }
}

impl FromStr for GridMove {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let index = |number: &str| Some(usize::from(number.parse::<u16>().ok()?.checked_sub(1)?));
        let square = |text: &str| {
            let (row, column) = text.strip_prefix('r')?.split_once('c')?;
            Some(Square { row: index(row)?, column: index(column)? })
        };
        let read = |text: &str| {
            let (squares, letters) = text.split_at(text.trim_end_matches(|c: char| c.is_ascii_lowercase()).len());
            let rival =
                letters.bytes().last().map(|last| u8::try_from(26 * (letters.len() - 1) + usize::from(last - b'a')));
            let (from, to, arrow) = match squares.split('-').map(square).collect::<Option<Vec<_>>>()?[..] {
                [only] => (only, only, None),
                [from, to] => (from, to, None),
                [from, to, arrow] => (from, to, Some(arrow)),
                _ => return None,
            };
            Some(Self { from, to, arrow, rival: rival.transpose().ok()? })
        };
        read(&text.to_ascii_lowercase()).ok_or_else(|| Fault::input("a move is written as in r1c2-r2c2"))
    }
}
