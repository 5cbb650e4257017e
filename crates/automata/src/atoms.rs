//! The sets that all others are made from.

use crate::build::{explore, in_order, sub_letters};
use crate::{Automaton, Letter, Linear, Track};
use alloc::vec::Vec;
use coppice_solver::Study;
use coppice_values::Halt;
use dashu_int::UBig;
use dashu_int::ops::BitTest;

impl Automaton {
    /// The tuples where the sum is 0.
    pub async fn zero(sum: &Linear, study: &Study) -> Result<Self, Halt> {
        Self::compare_with_zero(sum, true, study).await
    }

    /// The tuples where `small` ≤ `large`.
    pub async fn at_most(small: &Linear, large: &Linear, study: &Study) -> Result<Self, Halt> {
        Self::compare_with_zero(&large.plus(-1, small)?, false, study).await
    }

    /// The tuples where the sum is 0, or else at least 0. A state is the carry, as in adding by hand. Digits that
    /// repeat for ever stand for their own negative, since …111 is −1.
    async fn compare_with_zero(sum: &Linear, must_equal: bool, study: &Study) -> Result<Self, Halt> {
        // No carry or total below is larger than the sum of all the sizes.
        let sizes = sum.multiples.iter().map(|(_, multiple)| multiple).chain([&sum.constant]);
        sizes.into_iter().try_fold(0i128, |total, size| total.checked_add(size.checked_abs()?)).ok_or(Halt::Full)?;
        let own_tracks = Vec::from_iter(sum.multiples.iter().map(|&(track, _)| track));
        let tracks = in_order(own_tracks.clone())?;
        let total_of = |letter: Letter| -> i128 {
            sum.multiples.iter().enumerate().map(|(index, (_, own))| own * (letter >> index & 1) as i128).sum()
        };
        let totals = Vec::from_iter(sub_letters(&tracks, &own_tracks).into_iter().map(total_of));
        let step = |carry: &Option<i128>, letter: Letter, next: &mut Option<i128>| {
            let total = totals[letter];
            *next = carry.map(|carry| carry + total).filter(|sum| !must_equal || sum % 2 == 0).map(|sum| sum >> 1);
            carry.is_some_and(|carry| if must_equal { carry == total } else { carry >= total })
        };
        explore(tracks, Some(sum.constant), study, step).await
    }

    /// The tuples where each digit of `result` is that function of the digits of the two operands.
    pub async fn digit_by_digit(
        [first, second]: [Track; 2],
        result: Track,
        function: fn(bool, bool) -> bool,
        study: &Study,
    ) -> Result<Self, Halt> {
        let tracks = in_order([first, second, result])?;
        let letters = sub_letters(&tracks, &[first, second, result]);
        let step = |is_alive: &Option<()>, letter: Letter, next: &mut Option<()>| {
            let [first, second, result] = [1, 2, 4].map(|digit| letters[letter] & digit != 0);
            *next = is_alive.filter(|()| function(first, second) == result);
            next.is_some()
        };
        explore(tracks, Some(()), study, step).await
    }

    /// The tuples that have this number on that track.
    pub async fn number(track: Track, number: &UBig, study: &Study) -> Result<Self, Halt> {
        let length = number.bit_len();
        let step = |place: &Option<usize>, letter: Letter, next: &mut Option<usize>| {
            *next = place.filter(|&place| number.bit(place) == (letter == 1)).map(|place| length.min(place + 1));
            letter == 0 && *place == Some(length)
        };
        explore([track].into(), Some(0), study, step).await
    }

    /// The tuples with no negative number whose digits, up to the last letter that is not all zeros, lead from state 0
    /// to an accepting one. `next` has a row for each state, with a cell for each letter over the first `width` tracks.
    pub async fn from_table(width: usize, next: &[Vec<u32>], accepting: &[bool], study: &Study) -> Result<Self, Halt> {
        let step = |&(state, accepts): &(u32, bool), letter: Letter, after: &mut (u32, bool)| {
            let state = next[state as usize][letter];
            *after = (state, if letter == 0 { accepts } else { accepting[state as usize] });
            letter == 0 && accepts
        };
        explore(in_order(0..width as Track)?, (0, accepting[0]), study, step).await
    }
}
