//! And, or, not, and “there is”.

use crate::build::{CELLS_IN_A_STEP, explore, in_order, sub_letters};
use crate::{Automaton, Cell, Letter, Track};
use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::Study;
use coppice_values::Halt;

impl Automaton {
    /// The tuples that it does not hold.
    pub fn complement(mut self) -> Self {
        self.cells.iter_mut().for_each(|cell| *cell = Cell::new(cell.next(), !cell.accepts()));
        self
    }

    pub async fn and(&self, other: &Self, study: &Study) -> Result<Self, Halt> {
        self.combine(other, |a, b| a && b, study).await
    }

    pub async fn or(&self, other: &Self, study: &Study) -> Result<Self, Halt> {
        self.combine(other, |a, b| a || b, study).await
    }

    pub async fn without(&self, other: &Self, study: &Study) -> Result<Self, Halt> {
        self.combine(other, |a, b| a && !b, study).await
    }

    /// Runs both at once. `join` says whether a tuple is accepted, from whether each of them accepts it.
    pub async fn combine(&self, other: &Self, join: fn(bool, bool) -> bool, study: &Study) -> Result<Self, Halt> {
        let tracks = in_order(self.tracks.iter().chain(&other.tracks).copied())?;
        let [own_letters, other_letters] = [self, other].map(|part| sub_letters(&tracks, &part.tracks));
        // Where one part's dead state decides the matter, the state of the other is forgotten.
        let own_end = self.dead_state().filter(|_| join(false, false) == join(false, true));
        let other_end = other.dead_state().filter(|_| join(false, false) == join(true, false));
        let step = |&(own, others): &(u32, u32), letter: Letter, next: &mut (u32, u32)| {
            let [own, others] = [self.row(own)[own_letters[letter]], other.row(others)[other_letters[letter]]];
            *next = match (own.next(), others.next()) {
                (own, _) if Some(own) == own_end => (own, 0),
                (_, others) if Some(others) == other_end => (0, others),
                both => both,
            };
            join(own.accepts(), others.accepts())
        };
        explore(tracks, (0, 0), study, step).await
    }

    /// The same set, with each number read from another track. Two may be read from one.
    pub async fn renamed(&self, rename: impl Fn(Track) -> Track, study: &Study) -> Result<Self, Halt> {
        let new_tracks = Vec::from_iter(self.tracks.iter().map(|&track| rename(track)));
        self.read_from(&new_tracks, study).await
    }

    async fn read_from(&self, new_tracks: &[Track], study: &Study) -> Result<Self, Halt> {
        let tracks = in_order(new_tracks.iter().copied())?;
        let letters = sub_letters(&tracks, new_tracks);
        let step = |&(state, ()): &(u32, ()), letter: Letter, next: &mut (u32, ())| {
            let cell = self.row(state)[letters[letter]];
            next.0 = cell.next();
            cell.accepts()
        };
        explore(tracks, (0, ()), study, step).await
    }

    /// The tuples that it holds for some number on the hidden track. A state is the set of states that it might be in.
    pub async fn exists(&self, hidden: Track, study: &Study) -> Result<Self, Halt> {
        let Some(index) = self.tracks.iter().position(|&track| track == hidden) else { return Ok(self.clone()) };
        let mut tracks = self.tracks.clone();
        tracks.remove(index);
        let with_digit = |letter: Letter| {
            let low = letter & ((1 << index) - 1);
            [0, 1].map(|digit| (letter - low) << 1 | digit << index | low)
        };
        let choices = Vec::from_iter((0..self.letters() / 2).map(with_digit));
        let may_end = self.endings(&choices, study).await?;
        let dead = self.dead_state();
        let step = |states: &Vec<u32>, letter: Letter, next: &mut Vec<u32>| {
            next.clear();
            next.extend(states.iter().flat_map(|&state| choices[letter].map(|choice| self.next(state, choice))));
            next.retain(|&state| Some(state) != dead);
            next.sort_unstable();
            next.dedup();
            states.iter().any(|&state| may_end[state as usize * choices.len() + letter])
        };
        explore(tracks, vec![0], study, step).await
    }

    /// For each state and each group of letters, whether some word of that group's letters is accepted from the state.
    /// A hidden number may have more digits than all the others, and this lets it go on after they have ended.
    pub(crate) async fn endings(&self, groups: &[impl AsRef<[Letter]>], study: &Study) -> Result<Vec<bool>, Halt> {
        let mut may_end = vec![false; self.states() as usize * groups.len()];
        let mut has_grown = true;
        while core::mem::take(&mut has_grown) {
            for state in (0..self.states()).rev() {
                for (index, group) in groups.iter().enumerate() {
                    let place = |state: u32| state as usize * groups.len() + index;
                    let mut cells = group.as_ref().iter().map(|&letter| self.row(state)[letter]);
                    if !may_end[place(state)] && cells.any(|cell| cell.accepts() || may_end[place(cell.next())]) {
                        may_end[place(state)] = true;
                        has_grown = true;
                    }
                }
                study.spend(1 + self.letters() / (4 * CELLS_IN_A_STEP)).await?;
            }
        }
        Ok(may_end)
    }
}
