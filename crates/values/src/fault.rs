//! The error type for everything that is reported to a person.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// The text has a mistake in it.
    Input,
    /// The text makes sense, but asks for more than a stated limit allows.
    Limit,
    /// The rules let play go on for ever.
    Endless,
    /// This build of the program leaves out the game that was asked for. A larger build has it.
    LeftOut,
}

/// An error with its cause and, where there is one, its place in the text.
///
/// ```
/// use coppice_values::Fault;
///
/// let fault = Fault::input("“x” is not an edge").at("ωlx", 3);
/// assert_eq!(fault.to_string(), "At character 3: “x” is not an edge.");
/// assert_eq!(fault.offset, Some(2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    /// A clause, with no capital and no full stop.
    pub cause: String,
    /// Counted in UTF-16 units, as JavaScript counts.
    pub offset: Option<usize>,
    /// Whether the place is in typed rules, and not in the position or the claim that was read under them.
    pub is_in_rules: bool,
}

impl Fault {
    pub fn input(cause: impl Display) -> Self {
        Self::new(FaultKind::Input, &cause)
    }

    pub fn limit(cause: impl Display) -> Self {
        Self::new(FaultKind::Limit, &cause)
    }

    pub fn endless(cause: impl Display) -> Self {
        Self::new(FaultKind::Endless, &cause)
    }

    pub fn left_out(what: &str) -> Self {
        Self::new(FaultKind::LeftOut, &format!("this build leaves out {what}"))
    }

    /// The error for having more than `most` of `things`.
    pub fn too_many(things: &str, most: usize) -> Self {
        Self::limit(format!("there are more than {} {things}, which is the limit", Grouped(most as u64)))
    }

    fn new(kind: FaultKind, cause: &dyn Display) -> Self {
        Self { kind, cause: cause.to_string(), offset: None, is_in_rules: false }
    }

    /// Places the fault at byte `at` of `text`.
    pub fn at(mut self, text: &str, at: usize) -> Self {
        self.offset = Some(0);
        self.after(text.get(..at).unwrap_or(text))
    }

    /// Moves the place along, for a fault in text that followed `prefix`.
    pub fn after(mut self, prefix: &str) -> Self {
        self.offset = self.offset.map(|offset| offset + prefix.encode_utf16().count());
        self
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(offset) = self.offset {
            return write!(f, "At character {}: {}.", offset + 1, self.cause);
        }
        let mut letters = self.cause.chars();
        let first = letters.next().unwrap_or(' ').to_ascii_uppercase();
        write!(f, "{first}{}.", letters.as_str())
    }
}

impl core::error::Error for Fault {}

/// A count written for people: `1,000,000`.
#[derive(Clone, Copy, Debug)]
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            n @ ..1000 => write!(f, "{n}"),
            n => write!(f, "{},{:03}", Self(n / 1000), n % 1000),
        }
    }
}
