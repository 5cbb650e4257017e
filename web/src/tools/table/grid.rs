//! The cells of a map, their colours and its axes. The screen and the exports both draw from here.

use coppice_explore::families::Family;
use coppice_games::counts::{Counts, counts_of};
use coppice_protocol::{Cell, Outcome, Slice};

/// Red, green, blue and opacity. The faint colours let a light page or a dark one show through.
pub(super) type Colour = [u8; 4];

const LOST: Colour = [200, 84, 24, 255];
const WON: Colour = [140, 130, 115, 56];
const FILTERED: Colour = [140, 130, 115, 16];
const LEFT: Colour = [46, 150, 90, 255];
const RIGHT: Colour = [140, 96, 214, 255];
/// From the least Grundy value above 0 to the greatest. Each is darker than the last, so the order shows in grey too.
const RAMP: [Colour; 4] = [[238, 240, 205, 255], [138, 202, 178, 255], [52, 136, 178, 255], [44, 52, 120, 255]];

#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub slice: Slice,
    /// A row at a time, as far as they have arrived.
    pub cells: Vec<Cell>,
    /// The claim that it is shaded by, if any. Where that fails, a cell is [`Cell::Filtered`].
    shade: String,
}

impl Grid {
    pub fn new(slice: Slice, shade: &str) -> Self {
        Self { slice, cells: Vec::new(), shade: shade.into() }
    }

    pub fn legend(&self, shows_values: bool) -> Vec<(Colour, String)> {
        if self.shade.is_empty() { self.palette(shows_values).legend() } else { vec![(LOST, self.shade.clone())] }
    }

    pub fn rows_done(&self) -> u32 {
        self.cells.len() as u32 / self.slice.size[0]
    }

    pub fn is_complete(&self) -> bool {
        self.rows_done() >= self.slice.size[1]
    }

    pub fn cell(&self, [column, row]: [u32; 2]) -> Cell {
        self.cells.get((row * self.slice.size[0] + column) as usize).copied().unwrap_or(Cell::NoPosition)
    }

    /// The row that is drawn on that line from the top. It also turns a row into its line.
    pub fn row_on(&self, line: u32) -> u32 {
        if self.slice.is_wrapped() { line } else { self.slice.size[1] - 1 - line }
    }

    /// The places of the cells as they are drawn, a line at a time from the top.
    pub fn lines(&self) -> impl Iterator<Item = impl Iterator<Item = [u32; 2]>> {
        (0..self.slice.size[1]).map(move |line| (0..self.slice.size[0]).map(move |column| [column, self.row_on(line)]))
    }

    pub fn counts(&self, family: &Family, [column, row]: [u32; 2]) -> Counts {
        counts_of(&self.slice.counts(column, row)[..family.rules().width()])
    }

    /// Where a position is on the map, if it is.
    pub fn place_of(&self, family: &Family, counts: &Counts) -> Option<[u32; 2]> {
        let (Slice { axes, size, .. }, columns) = (self.slice, u64::from(self.slice.size[0]));
        let place = if self.slice.is_wrapped() {
            [counts[0] % columns, counts[0] / columns]
        } else {
            axes.map(|axis| counts[axis])
        };
        let place = [0, 1].map(|axis| place[axis].min(size[axis].into()) as u32);
        (place[0] < size[0] && place[1] < size[1] && self.counts(family, place) == *counts).then_some(place)
    }

    /// The places along an axis that get a number, each with that number.
    pub fn ticks(&self, axis: usize, most: u32) -> impl Iterator<Item = (u32, u32)> + use<> {
        let side = self.slice.size[axis];
        let unit = if axis == 1 && self.slice.is_wrapped() { self.slice.size[0] } else { 1 };
        (0..side).step_by(side.div_ceil(most).next_power_of_two() as usize).map(move |place| (place, place * unit))
    }

    /// What is written at the end of each axis.
    pub fn axis_names(&self, family: &Family) -> [String; 2] {
        let [across, up] = self.slice.axes.map(|axis| family.rules().names()[axis].clone());
        [if self.slice.is_wrapped() { "+".into() } else { across }, up]
    }

    /// The counts that are on neither axis.
    pub fn held(&self, family: &Family) -> Vec<usize> {
        (0..family.rules().width()).filter(|count| !self.slice.axes.contains(count)).collect()
    }

    /// Which position is where, in a sentence.
    pub fn describe(&self, family: &Family) -> String {
        let (names, [across, up]) = (family.rules().names(), self.axis_names(family));
        if self.slice.is_wrapped() {
            return format!("To find {up} for a cell, add the numbers of its row and its column.");
        }
        let held: String = self
            .held(family)
            .into_iter()
            .map(|count| format!(", {} = {}", names[count], self.slice.fixed[count]))
            .collect();
        format!("{across} runs across and {up} runs up{held}.")
    }

    pub fn palette(&self, shows_values: bool) -> Palette {
        let largest =
            self.cells.iter().filter_map(|cell| if let Cell::Grundy(value) = cell { Some(*value) } else { None }).max();
        let has = |outcome| self.cells.contains(&Cell::Outcome(outcome));
        Palette {
            largest: largest.filter(|&largest| shows_values && largest > 0),
            is_shaded: !self.shade.is_empty(),
            has_sides: has(Outcome::Left) || has(Outcome::Right),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Palette {
    /// The greatest Grundy value, if values are shown.
    largest: Option<u32>,
    has_sides: bool,
    is_shaded: bool,
}

impl Palette {
    pub fn colour(self, cell: Cell) -> Colour {
        match (cell, self.largest) {
            (Cell::NoPosition, _) => [0; 4],
            (Cell::Filtered, _) => {
                if self.is_shaded {
                    WON
                } else {
                    FILTERED
                }
            }
            _ if self.is_shaded => LOST,
            (Cell::Grundy(0) | Cell::Outcome(Outcome::Second), _) => LOST,
            (Cell::Outcome(Outcome::Left), _) => LEFT,
            (Cell::Outcome(Outcome::Right), _) => RIGHT,
            (Cell::Grundy(value), Some(largest)) => {
                let along = f64::from(value - 1) / f64::from(largest.max(3) - 1) * (RAMP.len() - 1) as f64;
                let from = (along as usize).min(RAMP.len() - 2);
                let mixed = |part: usize| {
                    f64::from(RAMP[from][part])
                        + (along - from as f64) * (f64::from(RAMP[from + 1][part]) - f64::from(RAMP[from][part]))
                };
                std::array::from_fn(|part| mixed(part) as u8)
            }
            _ => WON,
        }
    }

    /// What is written in a cell, where there is room.
    pub fn text(self, cell: Cell) -> String {
        match cell {
            _ if self.is_shaded && self.largest.is_none() => String::new(),
            Cell::Grundy(value) if self.largest.is_some() => value.to_string(),
            Cell::Grundy(0) | Cell::Outcome(Outcome::Second) => "P".into(),
            Cell::Outcome(Outcome::Left) => "L".into(),
            Cell::Outcome(Outcome::Right) => "R".into(),
            _ => String::new(),
        }
    }

    fn legend(self) -> Vec<(Colour, String)> {
        let Some(largest) = self.largest else {
            let sides = [(LEFT, "L: Green wins"), (RIGHT, "R: Violet wins")].into_iter().filter(|_| self.has_sides);
            let all =
                [(LOST, "P: the player to move loses"), (WON, "The player to move wins")].into_iter().chain(sides);
            return all.map(|(colour, words)| (colour, words.into())).collect();
        };
        let mut values: Vec<_> = (0..6).map(|step| 1 + step * (largest - 1) / 5).collect();
        values.dedup();
        let steps = values.into_iter().map(|value| (self.colour(Cell::Grundy(value)), value.to_string()));
        [(LOST, "Grundy value 0".into())].into_iter().chain(steps).collect()
    }
}

pub(super) fn css([red, green, blue, opacity]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}{opacity:02x}")
}

/// Whether white text stands out more than black on that colour. The better of the two has a contrast of at least 4.5.
pub(super) fn is_dark([red, green, blue, _]: Colour) -> bool {
    let light = |part: u8| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4);
    0.2126 * light(red) + 0.7152 * light(green) + 0.0722 * light(blue) < 0.179
}

/// What a cell says of its position, as a clause.
pub(super) fn in_words(cell: Cell) -> String {
    match cell {
        Cell::Grundy(0) => "the player to move loses, and the Grundy value is 0".into(),
        Cell::Grundy(value) => format!("the player to move wins, and the Grundy value is {value}"),
        Cell::Outcome(outcome) => winner(outcome).into(),
        Cell::Filtered => "the claim does not hold".into(),
        Cell::NoPosition => "there is no such position".into(),
    }
}

pub(super) fn winner(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::First => "the player to move wins",
        Outcome::Second => "the player to move loses",
        Outcome::Left => "Green wins",
        Outcome::Right => "Violet wins",
        Outcome::Draw => "it is a draw",
    }
}

/// The letter that textbooks use: P if the previous player wins, and N if the next does.
pub(super) fn letter(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::First => "N",
        Outcome::Second => "P",
        Outcome::Left => "L",
        Outcome::Right => "R",
        Outcome::Draw => "D",
    }
}
