//! Numbers as people type them. Every notation reads its numbers here, from a [`Source`](crate::Source).

mod lists;
mod numeral;
mod whole;

pub use lists::check_thousands;
pub use numeral::Numeral;
pub use whole::{Whole, read_whole};

use crate::Reader;
use alloc::string::String;

pub(crate) const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
pub(crate) const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
/// What LaTeX's `{,}` is rewritten as. It is part of a number, and never parts a list.
pub(crate) const TIGHT_COMMA: char = '‚';

/// Where a number stands, which decides what a comma or a space after its digits means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// It may be part of the number, as in `1,000,000` and `0,75`.
    Alone,
    /// It ends the number.
    InList,
}

impl Reader<'_> {
    fn script_digits(&mut self, script: &[char; 10]) -> Option<String> {
        let mut digits = String::new();
        while let Some(digit) = script.iter().position(|&c| Some(c) == self.peek()) {
            digits.push((b'0' + digit as u8) as char);
            self.next_char();
        }
        (!digits.is_empty()).then_some(digits)
    }

    /// Reads an exponent such as `¹⁰` as ordinary digits. The top of `³/₄` is not one.
    pub fn raised_digits(&mut self) -> Option<String> {
        let mut ahead = *self;
        let digits = ahead.script_digits(&SUPERSCRIPTS)?;
        let end = ahead;
        if ahead.eat("/") && ahead.lowered_digits().is_some() {
            return None;
        }
        *self = end;
        Some(digits)
    }

    /// Reads an index such as `₁₂` as ordinary digits.
    pub fn lowered_digits(&mut self) -> Option<String> {
        self.script_digits(&SUBSCRIPTS)
    }

    /// Reads digits, with any groups of three that follow. A full stop joins no groups, since 1.000 may mean one.
    fn grouped_digits(&mut self, setting: Setting) -> Option<String> {
        let mut digits = String::from(self.digits()?);
        let is_mark = |c: char| match c {
            '_' | '\'' | '’' | TIGHT_COMMA => true,
            _ => setting == Setting::Alone && (c == ',' || (c.is_whitespace() && c != '\n')),
        };
        let (may_group, mut ahead) = (digits.len() <= 3, *self);
        while may_group
            && ahead.eat_if(&is_mark)
            && let Some(group) = ahead.digits().filter(|group| group.len() == 3)
        {
            digits += group;
            *self = ahead;
        }
        Some(digits)
    }
}
