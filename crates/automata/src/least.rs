//! The least member of a set.

use crate::build::CELLS_IN_A_STEP;
use crate::{Automaton, Letter, Linear, Track};
use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::Study;
use coppice_values::Halt;
use dashu_int::UBig;

impl Automaton {
    /// The numbers on these tracks of a member where none of them is negative. The first is as small as it can be, then
    /// the second, and so on. It is `None` if there is no such member.
    pub async fn least(&self, tracks: &[Track], study: &Study) -> Result<Option<Vec<UBig>>, Halt> {
        let mut set = self.clone();
        for &track in tracks {
            let is_natural = Self::at_most(&Linear::default(), &Linear::of(track), study).await?;
            set = set.and(&is_natural, study).await?;
        }
        if set.is_empty() {
            return Ok(None);
        }
        let mut numbers = Vec::new();
        for &track in tracks {
            let number = set.least_on(track, study).await?;
            set = set.and(&Self::number(track, &number, study).await?, study).await?;
            numbers.push(number);
        }
        Ok(Some(numbers))
    }

    /// The set must have a member, and none with a negative number on the track. The fewest digits that will do are
    /// found first, and then each digit from the highest down.
    async fn least_on(&self, track: Track, study: &Study) -> Result<UBig, Halt> {
        let index = self.tracks.partition_point(|&own| own < track);
        let with_digit =
            |digit: usize| Vec::from_iter((0..self.letters()).filter(|letter| letter >> index & 1 == digit));
        let [zeros, ones] = [0, 1].map(with_digit);
        let steps = 1 + self.letters() / (4 * CELLS_IN_A_STEP);

        let mut wanted = self.endings(&[&zeros], study).await?;
        // The states after each number of digits.
        let mut layers = Vec::new();
        let mut layer = vec![0];
        while !layer.iter().any(|&state| wanted[state as usize]) {
            let mut is_reached = vec![false; wanted.len()];
            for &state in &layer {
                self.row(state).iter().for_each(|cell| is_reached[cell.next() as usize] = true);
                study.spend(steps).await?;
            }
            let next = (0..self.states()).filter(|&state| is_reached[state as usize]).collect();
            layers.push(core::mem::replace(&mut layer, next));
        }

        let mut number = UBig::ZERO;
        for (place, layer) in layers.iter().enumerate().rev() {
            let leading_on = |letters: &[Letter]| {
                let mut leads_on = vec![false; wanted.len()];
                for &state in layer {
                    leads_on[state as usize] = letters.iter().any(|&letter| wanted[self.next(state, letter) as usize]);
                }
                leads_on
            };
            let mut earlier = leading_on(&zeros);
            if !earlier.contains(&true) {
                number.set_bit(place);
                earlier = leading_on(&ones);
            }
            wanted = earlier;
            study.spend(steps * layer.len()).await?;
        }
        Ok(number)
    }
}
