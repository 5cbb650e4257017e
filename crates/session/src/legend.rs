//! The letters that a bar of chocolate has for its counts.

use coppice_games::chocolate::Chocolate;
use coppice_protocol::Attributes;
use coppice_values::{Fault, plain_word};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    pub is_hidden: bool,
    /// The author's own, for each direction in turn.
    letters: [Option<char>; 6],
}

impl Legend {
    /// The attribute `legend` is `none`, or letters such as `a b c`.
    pub fn read(attributes: &mut Attributes) -> Self {
        let text = attributes.text("legend").unwrap_or_default();
        if plain_word(&text).eq_ignore_ascii_case("none") {
            return Self { is_hidden: true, ..Self::default() };
        }
        let mut typed = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
        let letters = [(); 6].map(|()| typed.next());
        if typed.next().is_some() {
            attributes.mistake =
                Some(Fault::input("the attribute legend must be “none”, or a letter for each count, as in “a b c”"));
        }
        Self { is_hidden: false, letters }
    }

    /// What is written for one of the bar's usual letters.
    pub fn letter(self, bar: &Chocolate, usual: char) -> char {
        bar.bar()
            .letters()
            .chars()
            .zip(self.letters)
            .find(|&(own, _)| own == usual)
            .and_then(|(_, letter)| letter)
            .unwrap_or(usual)
    }
}
