//! Sums of multiples of tracks.

use crate::Track;
use alloc::vec::Vec;
use coppice_values::Halt;

/// A constant plus a multiple of each of some tracks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Linear {
    /// Each track is here at most once, and no multiple is 0.
    pub(crate) multiples: Vec<(Track, i128)>,
    pub(crate) constant: i128,
}

impl Linear {
    pub fn of(track: Track) -> Self {
        Self { multiples: [(track, 1)].into(), constant: 0 }
    }

    pub fn constant(constant: i128) -> Self {
        Self { multiples: Vec::new(), constant }
    }

    pub fn as_constant(&self) -> Option<i128> {
        self.multiples.is_empty().then_some(self.constant)
    }

    pub fn as_track(&self) -> Option<Track> {
        if let (&[(track, 1)], 0) = (&self.multiples[..], self.constant) { Some(track) } else { None }
    }

    /// This plus `factor` times the other. It halts where a number would not fit.
    pub fn plus(&self, factor: i128, other: &Self) -> Result<Self, Halt> {
        let add = |own: i128, more: i128| more.checked_mul(factor).and_then(|more| more.checked_add(own));
        let mut sum = self.clone();
        sum.constant = add(self.constant, other.constant).ok_or(Halt::Full)?;
        for &(track, more) in &other.multiples {
            let own = sum.multiples.extract_if(.., |(own, _)| *own == track).last().map_or(0, |(_, own)| own);
            let multiple = add(own, more).ok_or(Halt::Full)?;
            sum.multiples.extend((multiple != 0).then_some((track, multiple)));
        }
        Ok(sum)
    }
}
