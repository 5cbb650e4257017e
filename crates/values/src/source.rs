//! Typed text, rewritten in ordinary characters before any notation reads it.

use crate::{Fault, Reader, is_invisible, plain_char};
use alloc::string::String;
use alloc::vec::Vec;

/// Text in ordinary characters, which remembers where each of them was typed.
///
/// ```
/// let source = coppice_values::Source::new("１\u{200b}𝟐!")?;
/// let mut reader = source.reader();
/// assert_eq!(reader.digits(), Some("12"));
/// assert_eq!(reader.fault_here("this is not a digit").offset, Some(4));
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Debug)]
pub struct Source<'t> {
    pub(crate) typed: &'t str,
    pub(crate) text: String,
    /// For each byte of `text`, and for its end, the byte of `typed` that it came from.
    pub(crate) origins: Vec<u32>,
}

impl<'t> Source<'t> {
    /// Drops invisible characters and outer dollar signs, and replaces look-alikes.
    pub fn new(typed: &'t str) -> Result<Self, Fault> {
        Reader::new(typed)?;
        let mut source = Self::empty(typed);
        let has_dollars = typed.chars().find(|&c| !c.is_whitespace() && !is_invisible(c)) == Some('$');
        let mut end = 0;
        for (at, c) in typed.char_indices() {
            match plain_char(c) {
                _ if is_invisible(c) => continue,
                '$' if has_dollars => continue,
                '‖' | '∥' => {
                    source.push('|', at);
                    source.push('|', at);
                }
                plain => source.push(plain, at),
            }
            end = at + c.len_utf8();
        }
        source.origins.push(end as u32);
        Ok(source)
    }

    pub(crate) fn empty(typed: &'t str) -> Self {
        Self { typed, text: String::new(), origins: Vec::new() }
    }

    pub(crate) fn push(&mut self, c: char, origin: usize) {
        self.text.push(c);
        self.origins.resize(self.text.len(), origin as u32);
    }

    /// A reader of the ordinary characters, whose places are those of the text as typed.
    pub fn reader(&self) -> Reader<'_> {
        Reader::rewritten(self.typed, &self.text, &self.origins)
    }
}
