//! A cursor over typed text, shared by every notation.
//!
//! `winnow` reads the tokens. Nesting is left to each notation's own explicit stack, since the
//! input controls its depth.

use crate::Fault;
use core::fmt::Display;
use winnow::Parser;
use winnow::error::EmptyError;
use winnow::token::{any, take_while};

/// White space, with the commonest invisible characters. Seeds leave these out, so the list must not change.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}')
}

/// The hyphen, the minus sign, and the dashes that editors put in their place.
pub fn is_minus(c: char) -> bool {
    matches!(c, '-' | '−' | '\u{2010}'..='\u{2013}')
}

#[derive(Clone, Copy, Debug)]
pub struct Reader<'t> {
    typed: &'t str,
    text: &'t str,
    rest: &'t str,
    /// As in [`Source`](crate::Source). It is empty if the text is read as it was typed.
    origins: &'t [u32],
}

impl<'t> Reader<'t> {
    /// The most bytes of text that any notation accepts.
    pub const MAX_TEXT: usize = 4_000_000;

    /// Reads the text exactly as it is. What a person has typed is read through a [`Source`](crate::Source).
    pub fn new(text: &'t str) -> Result<Self, Fault> {
        if text.len() > Self::MAX_TEXT {
            return Err(Fault::too_many("bytes of text", Self::MAX_TEXT));
        }
        Ok(Self::rewritten(text, text, &[]))
    }

    pub(crate) fn rewritten(typed: &'t str, text: &'t str, origins: &'t [u32]) -> Self {
        Self { typed, text, rest: text, origins }
    }

    /// The cursor's place, in bytes of the text as it was typed.
    pub fn at(&self) -> usize {
        let read = self.text.len() - self.rest.len();
        self.origins.get(read).map_or(read, |&origin| origin as usize)
    }

    /// What was typed from byte `start` up to the cursor.
    pub fn typed_since(&self, start: usize) -> &'t str {
        self.typed.get(start..self.at()).unwrap_or("")
    }

    /// Moves on only if `read` finds something.
    pub fn attempt<O>(&mut self, read: impl FnOnce(&mut Self) -> Option<O>) -> Option<O> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// Runs a parser, and moves on only if it matches.
    pub fn take<O>(&mut self, mut parser: impl Parser<&'t str, O, EmptyError>) -> Option<O> {
        let mut rest = self.rest;
        let output = parser.parse_next(&mut rest).ok()?;
        self.rest = rest;
        Some(output)
    }

    pub fn next_char(&mut self) -> Option<char> {
        self.take(any)
    }

    /// Reads one character, if it is any of `choices`.
    pub fn eat(&mut self, choices: &str) -> bool {
        self.eat_if(&|c| choices.contains(c))
    }

    pub fn eat_if(&mut self, wanted: &dyn Fn(char) -> bool) -> bool {
        self.peek().is_some_and(wanted) && self.next_char().is_some()
    }

    /// Reads the longest run of `wanted` characters, which may be empty.
    pub fn run(&mut self, wanted: &dyn Fn(char) -> bool) -> &'t str {
        self.take(take_while(0.., wanted)).unwrap_or("")
    }

    pub fn digits(&mut self) -> Option<&'t str> {
        Some(self.run(&|c| c.is_ascii_digit())).filter(|digits| !digits.is_empty())
    }

    /// Skips white space, and says whether there was any.
    pub fn skip_space(&mut self) -> bool {
        !self.run(&is_space).is_empty()
    }

    /// An input fault at byte `at`.
    pub fn fault(&self, at: usize, cause: impl Display) -> Fault {
        self.place(at, Fault::input(cause))
    }

    /// An input fault at the cursor.
    pub fn fault_here(&self, cause: impl Display) -> Fault {
        self.fault(self.at(), cause)
    }

    pub fn place(&self, at: usize, fault: Fault) -> Fault {
        fault.at(self.typed, at)
    }
}
