//! Builds an automaton from a rule for its states, and makes it as small as it can be.

use crate::{Automaton, Cell, Letter, Track};
use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::Study;
use coppice_values::{Halt, HashMap};
use core::hash::Hash;

/// The most memory that one automaton takes while it is built.
const MAX_BYTES: usize = 48 << 20;
/// Each track doubles the length of a row, and a row is made without a pause.
const MAX_TRACKS: usize = 14;
/// So many cells count as one step of a study.
pub(crate) const CELLS_IN_A_STEP: usize = 4;

/// What stands for a state while an automaton is built.
pub(crate) trait State: Clone + Eq + Hash {
    fn bytes(&self) -> usize {
        size_of::<Self>()
    }
}

impl<T: Copy + Eq + Hash> State for Option<T> {}

impl<A: Copy + Eq + Hash, B: Copy + Eq + Hash> State for (A, B) {}

impl State for Vec<u32> {
    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self[..])
    }
}

/// The tracks in order, each once.
pub(crate) fn in_order(tracks: impl IntoIterator<Item = Track>) -> Result<Vec<Track>, Halt> {
    let mut tracks = Vec::from_iter(tracks);
    tracks.sort_unstable();
    tracks.dedup();
    if tracks.len() > MAX_TRACKS { Err(Halt::Full) } else { Ok(tracks) }
}

/// For each letter over `tracks`, the letter that the digits of the `wanted` ones make, in that order.
pub(crate) fn sub_letters(tracks: &[Track], wanted: &[Track]) -> Vec<Letter> {
    let mut letters = vec![0];
    for track in tracks {
        let digits = wanted.iter().rev().fold(0, |digits, own| digits << 1 | usize::from(own == track));
        for index in 0..letters.len() {
            letters.push(letters[index] | digits);
        }
    }
    letters
}

/// Follows every letter from every state that can be reached. `step` writes the next state, and says whether the tuple
/// is accepted if that letter repeats for ever.
pub(crate) async fn explore<S: State>(
    tracks: Vec<Track>,
    start: S,
    study: &Study,
    mut step: impl FnMut(&S, Letter, &mut S) -> bool,
) -> Result<Automaton, Halt> {
    let letters = 1 << tracks.len();
    let mut numbers = HashMap::default();
    numbers.insert(start.clone(), 0);
    let mut next = start.clone();
    let mut states = vec![start];
    let mut cells = Vec::new();
    let mut bytes = 0;
    while let Some(state) = states.get(cells.len() / letters).cloned() {
        for letter in 0..letters {
            let accepts = step(&state, letter, &mut next);
            let number = numbers.get(&next).copied().unwrap_or_else(|| {
                bytes += 3 * next.bytes() + letters * size_of::<Cell>();
                numbers.insert(next.clone(), states.len() as u32);
                states.push(next.clone());
                states.len() as u32 - 1
            });
            cells.push(Cell::new(number, accepts));
        }
        if bytes > MAX_BYTES {
            return Err(Halt::Full);
        }
        study.spend(1 + letters * (1 + state.bytes() / 32) / CELLS_IN_A_STEP).await?;
    }
    minimise(Automaton { tracks, cells }, study).await
}

/// All states start in one class. A class is split wherever its rows differ, until none is (Moore).
async fn minimise(large: Automaton, study: &Study) -> Result<Automaton, Halt> {
    let mut classes = vec![0; large.states() as usize];
    let mut count = 1;
    let mut row = Vec::new();
    loop {
        let mut rows = HashMap::<Vec<u32>, u32>::default();
        let mut finer = Vec::with_capacity(classes.len());
        for state in 0..large.states() {
            row.clear();
            row.extend(large.row(state).iter().map(|cell| Cell::new(classes[cell.next() as usize], cell.accepts()).0));
            let new_class = rows.len() as u32;
            finer.push(*rows.entry_ref(&row[..]).or_insert(new_class));
            study.spend(1 + row.len() / (4 * CELLS_IN_A_STEP)).await?;
        }
        if rows.len() == count {
            // Classes are numbered in order of their first states, so the same classes have the same numbers.
            let mut rows = Vec::from_iter(rows);
            rows.sort_unstable_by_key(|&(_, class)| class);
            let cells = rows.into_iter().flat_map(|(row, _)| row).map(Cell).collect();
            return Ok(Automaton { cells, ..large });
        }
        count = rows.len();
        classes = finer;
    }
}
