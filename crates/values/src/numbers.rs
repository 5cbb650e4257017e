//! Numbers as people type them.

use crate::{Fault, Reader, is_space};
use alloc::format;
use alloc::string::String;

/// Reads a text that is one whole number, 0 or more, such as `68` or `1,000,000`.
pub fn read_whole(text: &str) -> Result<u64, Fault> {
    let mut reader = Reader::new(text)?;
    let unexpected = |reader: &Reader| {
        reader.fault_here(match reader.peek() {
            Some(other) => format!("“{other}” is not expected here; write one whole number, such as 68 or 1,000,000"),
            None => "a whole number is missing here".into(),
        })
    };
    reader.skip_space();
    let start = reader.at();
    let first = reader.digits().ok_or_else(|| unexpected(&reader))?;
    // Groups of three may follow. A full stop is left out, since 1.000 may mean one.
    let (mut digits, mut ahead) = (String::from(first), reader);
    while first.len() <= 3
        && ahead.eat_if(&|c| ",_'’".contains(c) || (is_space(c) && c != '\n'))
        && let Some(group) = ahead.digits().filter(|group| group.len() == 3)
    {
        digits += group;
        reader = ahead;
    }
    reader.skip_space();
    if reader.peek().is_some() {
        return Err(unexpected(&reader));
    }
    digits.parse().map_err(|_| reader.place(start, Fault::limit("this number is above the limit of 2^64 − 1")))
}
