//! The rules of a game in words. They are written from the variant, so that no setting can make them false.

use super::{Position, Shape, Variant};
use crate::make_it_more::MakeItMore;
use crate::{EVERY_GAME, Form};
use alloc::format;
use alloc::string::String;

impl Variant {
    pub fn moves_in_words(&self) -> String {
        self.game().parameter.as_ref().map_or(self.game().moves.into(), |own| (own.moves_in_words)(self.parameter()))
    }

    /// How to move, and who wins.
    pub fn rules_in_words(&self) -> String {
        let game = self.game();
        if EVERY_GAME && matches!(game.form, Form::MakeItMore) {
            return MakeItMore::default().with_misere(self.is_misere()).rules_in_words();
        }
        let moves = self.moves_in_words();
        match game.endings {
            [_, ending] if self.is_misere() => format!("{moves} {ending} That is misère play."),
            [ending, _] => format!("{moves} {ending}"),
        }
    }
}

impl Position {
    /// Those of its variant, unless the position has settings of its own.
    pub fn rules_in_words(&self) -> String {
        match self.shape() {
            Shape::MakeItMore(sheet) => sheet.rules_in_words(),
            _ => self.variant().rules_in_words(),
        }
    }

    /// What misère play changes.
    pub fn misere_rule(&self) -> &'static str {
        match self.shape() {
            Shape::MakeItMore(_) => "Misère play: the smaller number wins.",
            _ => "Misère play: whoever cannot move wins.",
        }
    }
}
