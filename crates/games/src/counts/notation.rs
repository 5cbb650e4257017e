//! The positions `3,5 + 2,1` and `3,5,7`, and the moves `2to5`, `1to3x5` and `2to1+3`.

use super::{CountGame, CountMove, CountPosition, Counts, Parts, counts_of};
use crate::count_list::{Count, read_counts, read_size};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_rules::Drawing;
use coppice_values::{Fault, Source, plain_char};
use core::fmt;
use core::num::NonZeroUsize;
use core::str::FromStr;

impl CountGame {
    /// Reads a position, or several with plus signs between them.
    pub fn read(&self, text: &str) -> Result<CountPosition, Fault> {
        let (mut parts, mut start) = (Vec::new(), 0);
        for (end, plus) in text.match_indices(|c| plain_char(c) == '+').chain([(text.len(), "")]) {
            self.read_term(&text[start..end], &mut parts).map_err(|fault| fault.after(&text[..start]))?;
            start = end + plus.len();
        }
        Ok(self.position(parts))
    }

    fn read_term(&self, text: &str, parts: &mut Vec<Counts>) -> Result<(), Fault> {
        let (source, width) = (Source::with_latex(text)?, self.rules.width());
        let example = if self.lists_heaps { "3,5,7" } else { &"5,8,3,2,1,4"[..2 * width - 1] };
        let reader = &mut source.reader();
        let is_cake = |size: &[usize; 2]| {
            self.rules.drawing() == Drawing::Cake && size.iter().all(|&side| side < u32::MAX as usize)
        };
        let mut given = match reader.attempt(|ahead| read_size(ahead).filter(is_cake)) {
            Some(size) => size.map(|side| Count { at: 0, value: side as u64 }).into(),
            None => read_counts(reader, example)?,
        };
        if let (&[first], Some(second)) = (&given[..], self.theorems.opening) {
            given.push(Count { value: second(first.value), ..first });
        }
        if width > 1 && given.len() != width {
            let (names, at) = (self.rules.names().join(", "), given.get(width).unwrap_or(&given[0]).at);
            let cause = format!("a position has one number for each count ({names}), but this has {}", given.len());
            return Err(reader.fault(at, cause));
        }
        for part in given.chunks(width) {
            let counts = counts_of(&Vec::from_iter(part.iter().map(|count| count.value)));
            let fault = match self.rules.objection(&counts) {
                Ok(Some(objection)) => Fault::input(objection),
                Err(fault) => fault,
                Ok(None) if parts.len() == CountPosition::MAX_PARTS => {
                    Fault::too_many(if self.lists_heaps { "heaps" } else { "parts" }, CountPosition::MAX_PARTS)
                }
                Ok(None) => {
                    parts.push(counts);
                    continue;
                }
            };
            return Err(reader.place(part[0].at, fault));
        }
        Ok(())
    }
}

impl fmt::Display for CountPosition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts: Vec<_> = self.parts().map(|counts| self.rules().written(&counts)).collect();
        f.write_str(&parts.join(if self.game.lists_heaps { "," } else { " + " }))
    }
}

impl CountMove {
    /// The longest name. It leaves room for the number of a part of a sum.
    pub(super) const MAX_BYTES: usize = 125;
}

impl fmt::Display for CountMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let written = |counts: &[u64]| counts.iter().map(u64::to_string).collect::<Vec<_>>().join("x");
        let parts: Vec<String> = self.leaves.numbers().chunks(self.leaves.width()).map(written).collect();
        match self.leaves.copies() {
            1 => write!(f, "{}to{}", self.part + 1, parts.join("+")),
            copies => write!(f, "{}to{copies}of{}", self.part + 1, parts[0]),
        }
    }
}

impl FromStr for CountMove {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let read = |text: &str| {
            let (part, leaves) = text.split_once("to")?;
            let (copies, leaves) = leaves.split_once("of").unwrap_or(("1", leaves));
            let width = leaves.split('+').next()?.split('x').count();
            let numbers = leaves.split(['+', 'x']).map(|number| number.parse().ok()).collect::<Option<Vec<_>>>()?;
            let parts = Parts::new(&numbers, width)?;
            let leaves = if copies == "1" { parts } else { parts.repeated(copies.parse().ok()?)? };
            Some(Self { part: part.parse::<NonZeroUsize>().ok()?.get() - 1, leaves })
        };
        read(&text.to_ascii_lowercase()).ok_or_else(|| Fault::input("a move is written as in 2to5, 1to3x5 or 1to2+3"))
    }
}
