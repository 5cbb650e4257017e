//! A board as bits, and its mirror images.

use super::bits::Bits;
use super::{Cell, Cells, Direction, Square};

/// Squares are numbered along each row in turn. A *void* square is one that is off the board, or has been left out of a
/// region. One ends each row, so that no line runs on into the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Board<const N: usize> {
    /// The three bits of each square's code.
    planes: [Bits<N>; 3],
    /// The squares in a row, with the void one.
    stride: u16,
}

/// The code of each [`Cell`]. That of a void square is 0.
const CODES: [u8; 5] = [0b001, 0b010, 0b100, 0b110, 0b111];

/// For each [`Cell`], the squares that hold it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Contents<const N: usize>(pub [Bits<N>; 5]);

impl<const N: usize> Contents<N> {
    #[inline]
    pub fn holding(&self, cells: Cells) -> Bits<N> {
        cells.iter().fold(Bits::EMPTY, |all, cell| all | self.0[cell as usize])
    }
}

impl<const N: usize> Board<N> {
    pub fn void(columns: usize) -> Self {
        Self { planes: [Bits::EMPTY; 3], stride: columns as u16 + 1 }
    }

    pub fn columns(&self) -> usize {
        self.stride() - 1
    }

    /// As far as the last that is not void.
    pub fn rows(&self) -> usize {
        self.used().highest().map_or(0, |last| last / self.stride() + 1)
    }

    pub fn stride(&self) -> usize {
        self.stride.into()
    }

    pub fn index(&self, square: Square) -> usize {
        square.row * self.stride() + square.column
    }

    pub fn square(&self, index: usize) -> Square {
        Square { row: index / self.stride(), column: index % self.stride() }
    }

    /// From a square's number to that of its neighbour.
    pub fn step(&self, direction: Direction) -> isize {
        let [down, across] = direction.step();
        down * self.stride as isize + across
    }

    /// `None` for a void square.
    pub fn get(&self, index: usize) -> Option<Cell> {
        let code = self.planes.iter().rev().fold(0, |code, plane| code << 1 | u8::from(plane.has(index)));
        Cell::ALL.into_iter().find(|&cell| CODES[cell as usize] == code)
    }

    #[inline]
    pub fn set(&mut self, index: usize, cell: Cell) {
        let square = Bits::one(index);
        for (plane, bit) in self.planes.iter_mut().zip([1, 2, 4]) {
            *plane = if CODES[cell as usize] & bit == 0 { *plane & !square } else { *plane | square };
        }
    }

    /// The squares that are not void.
    pub fn used(&self) -> Bits<N> {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    #[inline]
    pub fn contents(&self) -> Contents<N> {
        let [a, b, c] = self.planes;
        Contents([a & !b, b & !c, c & !b, b & c & !a, a & b])
    }

    /// The board with every other square void.
    pub fn only(&self, squares: Bits<N>) -> Self {
        Self { planes: self.planes.map(|plane| plane & squares), ..*self }
    }

    /// The board with each player's pieces given to the other.
    pub fn for_other_player(&self) -> Self {
        let [a, b, c] = self.planes;
        Self { planes: [a, c, b], ..*self }
    }

    /// The squares that share a side with one of these. Some may be void.
    #[inline]
    pub fn beside(&self, squares: Bits<N>) -> Bits<N> {
        squares << 1 | squares >> 1 | squares << self.stride() | squares >> self.stride()
    }

    /// How many blocks of two squares by two have no void square.
    pub fn blocks(&self) -> usize {
        let pairs = self.used() & self.used() >> 1;
        (pairs & pairs >> self.stride()).count()
    }

    /// The board without the void rows and columns round it, its mirror image from top to bottom, and its number of rows.
    fn cropped_with_image(&self) -> ([Self; 2], usize) {
        let (used, stride) = (self.used(), self.stride());
        let Some((first, last)) = used.lowest().zip(used.highest()) else { return ([Self::void(0); 2], 0) };
        let rows = first / stride..last / stride + 1;
        let columns = rows.clone().fold(Bits::EMPTY, |all, row| all | used >> (row * stride)) & Bits::first(stride - 1);
        let left = columns.lowest().unwrap_or(0);
        let width = columns.highest().unwrap_or(0) - left + 1;
        let [mut upright, mut image] = [Self::void(width); 2];
        for plane in (0..3).filter(|&plane| self.planes[plane] != Bits::EMPTY) {
            for row in rows.clone() {
                let squares = self.planes[plane] >> (row * stride + left) & Bits::first(width);
                upright.planes[plane] = upright.planes[plane] | squares << ((row - rows.start) * (width + 1));
                image.planes[plane] = image.planes[plane] | squares << ((rows.end - 1 - row) * (width + 1));
            }
        }
        ([upright, image], rows.len())
    }

    pub fn cropped(&self) -> Self {
        self.cropped_with_image().0[0]
    }

    /// One board to stand for this one wherever it lies. `mirrors` says whether it also stands for its mirror image from
    /// top to bottom, and from left to right.
    pub fn normal_form(&self, mirrors: [bool; 2]) -> Self {
        let ([upright, image], rows) = self.cropped_with_image();
        let Some(length) = (rows * upright.stride()).checked_sub(1) else { return upright };
        let reversed = |plane: Bits<N>| if plane == Bits::EMPTY { plane } else { plane.reversed(length) };
        let half_turn = |board: Self| Self { planes: board.planes.map(reversed), ..board };
        match mirrors {
            [false, false] => upright,
            [true, false] => upright.min(image),
            [false, true] => upright.min(half_turn(image)),
            [true, true] => upright.min(image).min(half_turn(upright)).min(half_turn(image)),
        }
    }

    /// The same board in another number of words, if its rows fit.
    pub fn resized<const M: usize>(&self) -> Option<Board<M>> {
        let board = Board { planes: self.planes.map(Bits::resized), stride: self.stride };
        (self.rows() * self.stride() <= Bits::<M>::CAPACITY + 1).then_some(board)
    }
}
