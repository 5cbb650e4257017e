//! A board as bits, with its moves, its independent regions and its mirror images.

use super::bits::Bits;
use super::{Cell, Direction, GridRules, Pattern, Square};
use alloc::vec::Vec;
use coppice_values::Player;

/// Squares are numbered along each row in turn. A void square ends each row, so that no line runs on into the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Board<const N: usize> {
    /// The low and the high bit of each square's [`Cell`].
    planes: [Bits<N>; 2],
    /// The squares in a row, with the void one.
    stride: u16,
}

/// A pattern at one place on a board.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub pattern: &'static Pattern,
    first: usize,
    /// From each of its squares to the next.
    step: isize,
}

impl Placing {
    pub fn indices(self) -> impl Iterator<Item = usize> {
        (0..self.pattern.before.len() as isize).map(move |along| self.first.wrapping_add_signed(along * self.step))
    }
}

impl<const N: usize> Board<N> {
    pub fn void(columns: usize) -> Self {
        Self { planes: [Bits::EMPTY; 2], stride: columns as u16 + 1 }
    }

    pub fn columns(&self) -> usize {
        self.stride() - 1
    }

    /// As far as the last that is not void.
    pub fn rows(&self) -> usize {
        self.used().highest().map_or(0, |last| last / self.stride() + 1)
    }

    fn stride(&self) -> usize {
        self.stride.into()
    }

    pub fn index(&self, square: Square) -> usize {
        square.row * self.stride() + square.column
    }

    pub fn square(&self, index: usize) -> Square {
        Square { row: index / self.stride(), column: index % self.stride() }
    }

    pub fn get(&self, index: usize) -> Cell {
        let [low, high] = self.planes.map(|plane| usize::from(plane.has(index)));
        [Cell::Void, Cell::Left, Cell::Right, Cell::Free][low + 2 * high]
    }

    pub fn set(&mut self, index: usize, cell: Cell) {
        let square = Bits::one(index);
        for (plane, bit) in self.planes.iter_mut().zip([1, 2]) {
            *plane = if cell as u8 & bit == 0 { *plane & !square } else { *plane | square };
        }
    }

    /// The squares that are not void.
    pub fn used(&self) -> Bits<N> {
        self.planes[0] | self.planes[1]
    }

    /// For each kind of cell, the squares that hold it. Void ones are left out.
    fn by_cell(&self) -> [Bits<N>; 4] {
        let [low, high] = self.planes;
        [Bits::EMPTY, low & !high, high & !low, low & high]
    }

    fn step(&self, direction: Direction) -> isize {
        let [down, across] = direction.step();
        down * self.stride as isize + across
    }

    /// The first squares of the lines that match the pattern.
    fn matches(by_cell: &[Bits<N>; 4], pattern: &Pattern, step: isize) -> Bits<N> {
        pattern
            .before
            .iter()
            .rev()
            .fold(None, |rest: Option<Bits<N>>, &cell| {
                Some(rest.map_or(by_cell[cell as usize], |rest| rest.moved(-step) & by_cell[cell as usize]))
            })
            .unwrap_or(Bits::EMPTY)
    }

    pub fn placings(&self, rules: &GridRules, player: Player) -> Vec<Placing> {
        let (by_cell, mut placings) = (self.by_cell(), Vec::new());
        for (pattern, direction) in rules.lines().filter(|(pattern, _)| pattern.player == player) {
            let step = self.step(direction);
            placings.extend(Self::matches(&by_cell, pattern, step).indices().map(|first| Placing {
                pattern,
                first,
                step,
            }));
        }
        placings
    }

    pub fn after(mut self, placing: Placing) -> Self {
        for (index, &cell) in placing.indices().zip(placing.pattern.after) {
            self.set(index, cell);
        }
        self
    }

    /// The squares that some later move might use.
    ///
    /// Each square starts with what it holds, and gains whatever a move could put there if all those possibilities
    /// held at once. That overcounts, so a square that is never reached in this way takes no part in any real move.
    fn live(&self, rules: &GridRules) -> Bits<N> {
        let (mut possible, mut live) = (self.by_cell(), Bits::EMPTY);
        loop {
            let known = possible;
            for (pattern, direction) in rules.lines() {
                let step = self.step(direction);
                let mut squares = Self::matches(&possible, pattern, step);
                for &cell in pattern.after {
                    live = live | squares;
                    possible[cell as usize] = possible[cell as usize] | squares;
                    squares = squares.moved(step);
                }
            }
            if possible[1..] == known[1..] {
                return live;
            }
        }
    }

    /// The groups of live squares that touch. A move uses squares that touch, so it lies in one group.
    pub fn regions(self, rules: &GridRules) -> impl Iterator<Item = Self> + use<N> {
        let (mut left, stride) = (self.live(rules), self.stride());
        core::iter::from_fn(move || {
            let mut region = Bits::one(left.lowest()?);
            loop {
                let grown = (region | region << 1 | region >> 1 | region << stride | region >> stride) & left;
                if grown == region {
                    left = left & !region;
                    return Some(Self { planes: self.planes.map(|plane| plane & region), ..self });
                }
                region = grown;
            }
        })
    }

    /// How many blocks of two squares by two have no void square.
    pub fn blocks(&self) -> usize {
        let pairs = self.used() & self.used() >> 1;
        (pairs & pairs >> self.stride()).count()
    }

    /// The board without the void rows and columns round it, and its mirror image from top to bottom.
    fn cropped_with_image(&self) -> [Self; 2] {
        let (used, stride) = (self.used(), self.stride());
        let Some((first, last)) = used.lowest().zip(used.highest()) else { return [Self::void(0); 2] };
        let rows = first / stride..last / stride + 1;
        let columns = rows.clone().fold(Bits::EMPTY, |all, row| all | used >> (row * stride)) & Bits::first(stride - 1);
        let (left, right) = (columns.lowest().unwrap_or(0), columns.highest().unwrap_or(0));
        let ([mut upright, mut image], width) = ([Self::void(right - left + 1); 2], right - left + 1);
        for row in rows.clone() {
            for plane in 0..2 {
                let squares = self.planes[plane] >> (row * stride + left) & Bits::first(width);
                upright.planes[plane] = upright.planes[plane] | squares << ((row - rows.start) * (width + 1));
                image.planes[plane] = image.planes[plane] | squares << ((rows.end - 1 - row) * (width + 1));
            }
        }
        [upright, image]
    }

    pub fn cropped(&self) -> Self {
        self.cropped_with_image()[0]
    }

    /// One board to stand for this one wherever it lies, and for its mirror images if they are the same game.
    pub fn normal_form(&self, rules: &GridRules) -> Self {
        let [upright, image] = self.cropped_with_image();
        let Some(length) = (upright.rows() * upright.stride()).checked_sub(1).filter(|_| rules.is_symmetric) else {
            return upright;
        };
        let half_turn = |board: Self| Self { planes: board.planes.map(|plane| plane.reversed(length)), ..board };
        upright.min(image).min(half_turn(upright)).min(half_turn(image))
    }

    /// The same board in another number of words, if its rows fit.
    pub fn resized<const M: usize>(&self) -> Option<Board<M>> {
        let board = Board { planes: self.planes.map(Bits::resized), stride: self.stride };
        (self.rows() * self.stride() <= Bits::<M>::CAPACITY + 1).then_some(board)
    }
}
