//! A list of whole numbers, such as the counts of a bar or the sizes of heaps: `4,6,2`, `{3 5 7}`.

use alloc::vec::Vec;
use coppice_rules::MAX_COUNT;
use coppice_values::{Fault, Reader, Setting, Whole, check_thousands, is_minus};
use winnow::ascii::Caseless;

#[derive(Clone, Copy)]
pub(crate) struct Count {
    /// The byte at which it is written.
    pub at: usize,
    pub value: u64,
}

#[derive(Debug, thiserror::Error)]
enum Mistake<'a> {
    #[error("a count cannot be negative")]
    Negative,
    #[error("a whole number is missing here, as in {0}")]
    Missing(&'a str),
    #[error("“{0}” is not expected here; counts are whole numbers, as in {1}")]
    Unexpected(char, &'a str),
    #[error("a closing “{0}” is missing")]
    Unclosed(char),
}

/// Reads the rest of the text as a list. A refusal quotes the `example`.
pub(crate) fn read_counts(reader: &mut Reader, example: &str) -> Result<Vec<Count>, Fault> {
    reader.skip_space();
    check_thousands(*reader)?;
    let brackets = [("{", '}'), ("(", ')'), ("[", ']'), ("<", '>'), ("⟨", '⟩')];
    let closer = brackets.into_iter().find(|(opener, _)| reader.eat(opener)).map(|(_, closer)| closer);
    let mut counts = Vec::new();
    loop {
        reader.skip_space();
        let at = reader.at();
        let mistake = match (read_count(reader)?, reader.peek()) {
            (Some(value), _) => {
                counts.push(Count { at, value });
                reader.skip_space();
                reader.eat(",;");
                continue;
            }
            (None, next) if next == closer && !counts.is_empty() => break,
            (None, Some(minus)) if is_minus(minus) => Mistake::Negative,
            (None, None) => closer.map_or(Mistake::Missing(example), Mistake::Unclosed),
            (None, Some(',' | ';')) => Mistake::Missing(example),
            (None, Some(other)) => Mistake::Unexpected(other, example),
        };
        return Err(reader.fault(at, mistake));
    }
    reader.next_char();
    reader.skip_space();
    reader.peek().map_or(Ok(counts), |extra| Err(reader.fault_here(Mistake::Unexpected(extra, example))))
}

/// Reads one number, if one is next.
pub(crate) fn read_count(reader: &mut Reader) -> Result<Option<u64>, Fault> {
    let at = reader.at();
    let Some(whole) = Whole::read(reader, Setting::InList) else { return Ok(None) };
    let number = whole.to_u128().and_then(|number| number.try_into().ok()).filter(|&number| number <= MAX_COUNT);
    number.map(Some).ok_or_else(|| reader.place(at, Fault::limit("this number is above the limit of 10^18")))
}

/// Reads the rest of the text if it is a size, such as `3x4`.
pub(crate) fn read_size(reader: &mut Reader) -> Option<[usize; 2]> {
    let side = |reader: &mut Reader| {
        reader.skip_space();
        let length = reader.digits().map(|digits| digits.parse().unwrap_or(usize::MAX));
        reader.skip_space();
        length
    };
    let rows = side(reader).filter(|_| reader.eat("xX×*·") || reader.take(Caseless("by")).is_some())?;
    Some([rows, side(reader)?]).filter(|_| reader.peek().is_none())
}
