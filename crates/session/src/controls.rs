//! The buttons that an author allows.

use coppice_protocol::Attributes;

/// A button under the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Undo,
    Redo,
    Restart,
    Next,
    Hint,
    Values,
    Misere,
    Review,
    Why,
    Share,
}

impl Control {
    /// The words of the attribute `controls`, in the order of the variants.
    pub const WORDS: [&str; 11] =
        ["undo", "redo", "restart", "next", "hint", "values", "misere", "review", "why", "share", "none"];
}

/// One to a bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls(u16);

impl Controls {
    pub fn read(attributes: &mut Attributes) -> Self {
        let Some(list) = attributes.text("controls") else { return Self(u16::MAX) };
        let words = list.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
        let places =
            words.filter_map(|word| attributes.place_among("controls", &word.replace('è', "e"), &Control::WORDS));
        Self(places.fold(0, |bits, place| bits | 1 << place))
    }

    /// Whether the author has listed the buttons.
    pub fn are_listed(self) -> bool {
        self.0 != u16::MAX
    }

    pub fn has(self, control: Control) -> bool {
        self.0 >> control as u16 & 1 == 1
    }
}
