//! A move of any game, held as its name.

use arrayvec::ArrayString;
use coppice_values::Fault;
use core::cmp::Ordering;
use core::fmt::{self, Display, Write};
use core::str::FromStr;

/// Names are ordered as a person would order them, so `y9` comes before `y10`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MoveName(ArrayString<{ MoveName::MAX_BYTES }>);

impl MoveName {
    const MAX_BYTES: usize = 128;

    /// The name of a game's own move. No game has a longer name than fits.
    pub fn of(chosen: impl Display) -> Self {
        let mut name = ArrayString::new();
        write!(name, "{chosen}").map_or_else(|_| Self::default(), |()| Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The move as a game's own type, if the name is one of that kind.
    pub fn typed<Move: FromStr>(&self) -> Option<Move> {
        self.0.parse().ok()
    }

    /// The runs of digits and of other characters. A longer run of digits is a larger number.
    fn runs(&self) -> impl Iterator<Item = (usize, &[u8])> {
        let runs = self.0.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { 0 }, run))
    }
}

impl Ord for MoveName {
    fn cmp(&self, other: &Self) -> Ordering {
        self.runs().cmp(other.runs())
    }
}

impl PartialOrd for MoveName {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Display for MoveName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for MoveName {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        ArrayString::from(text).map(Self).map_err(|_| Fault::too_many("bytes in the name of a move", Self::MAX_BYTES))
    }
}
