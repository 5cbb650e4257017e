//! The boards `..#/...` and `3x4`, and the move `r1c2-r2c2`.

use super::{Cell, GridMove, GridPosition, GridRules, Square};
use crate::count_list::read_size;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::{Fault, Reader, Source, is_space};
use core::fmt::{self, Write};
use core::str::FromStr;

const ROW_ENDS: &str = "/|;,\n\r";

impl GridRules {
    pub fn read(&'static self, text: &str) -> Result<GridPosition, Fault> {
        let source = Source::new(text)?;
        let reader = &mut source.reader();
        reader.skip_space();
        let (start, has_size) = (*reader, reader.peek().is_some_and(|c| c.is_ascii_digit()));
        let position = match self.start.filter(|_| has_size) {
            Some(usual) => {
                let size = read_size(reader)
                    .ok_or_else(|| reader.fault_here("a size is written as in 3x4, for 3 rows of 4 squares"))?;
                GridPosition::new(self, size, usual)
            }
            None => {
                let rows = self.read_rows(reader)?;
                GridPosition::new(self, [rows.len(), rows[0].len()], |square| rows[square.row][square.column])
            }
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
            } else if self.is_strip && !rows.is_empty() {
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
        let mut row = Vec::new();
        while let Some(letter) = reader.peek().filter(|&c| !(ROW_ENDS.contains(c) || (ends_at_space && is_space(c)))) {
            let is_written = |letters: &str| letters.chars().any(|own| own.eq_ignore_ascii_case(&letter));
            match self.symbols.iter().find(|symbol| is_written(symbol.letters)) {
                Some(symbol) => row.push(symbol.cell),
                // Editors turn three dots into one character.
                None if letter == '…' => row.extend([self.symbols[0].cell; 3]),
                None if is_space(letter) => {}
                None => return Err(reader.fault_here(format!("“{letter}” is not a square; {}", self.key()))),
            }
            reader.next_char();
        }
        Ok(row)
    }

    fn letter(&self, cell: Cell) -> char {
        self.symbol(cell).letters.chars().next().unwrap_or('.')
    }

    /// How squares are written, as a clause.
    pub fn key(&self) -> String {
        let entry = |cell: Cell| {
            let owner = cell.owner().map_or("", |owner| owner.of([" of Left’s", " of Right’s"]));
            let noun = self.symbol(cell).noun;
            format!("“{}” for {} {noun}{owner}", self.letter(cell), if noun.starts_with('e') { "an" } else { "a" })
        };
        let entries: Vec<_> = self.symbols.iter().map(|symbol| entry(symbol.cell)).collect();
        format!("write {}{}", entries.join(", "), if self.is_strip { "" } else { ", and “/” between rows" })
    }
}

impl fmt::Display for GridPosition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for square in self.squares() {
            if square.column == 0 && square.row > 0 {
                f.write_char('/')?;
            }
            f.write_char(self.rules.letter(self.board.get(self.board.index(square))))?;
        }
        Ok(())
    }
}

impl fmt::Display for GridMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { from, to } = self;
        write!(f, "r{}c{}-r{}c{}", from.row + 1, from.column + 1, to.row + 1, to.column + 1)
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
        let ends = text.to_ascii_lowercase().split_once('-').and_then(|(from, to)| square(from).zip(square(to)));
        ends.map(|(from, to)| Self { from, to }).ok_or_else(|| Fault::input("a move is written as in r1c2-r2c2"))
    }
}
