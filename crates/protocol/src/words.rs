//! The core's small enums, as the words that scripts see.

use coppice_figures::Look;
use coppice_values::Player;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Declares an enum with the same variants as one of the core's, and converts both ways.
macro_rules! mirror {
    ($(#[$meta:meta])* $name:ident = $core:ty { $($(#[$variant_meta:meta])* $variant:ident),* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        $(#[$meta])*
        pub enum $name { $($(#[$variant_meta])* $variant),* }

        impl From<$core> for $name {
            fn from(core: $core) -> Self {
                match core { $(<$core>::$variant => Self::$variant),* }
            }
        }

        impl From<$name> for $core {
            fn from(word: $name) -> Self {
                match word { $($name::$variant => Self::$variant),* }
            }
        }
    };
}

mirror! {
    /// Who wins under best play.
    #[derive(Tsify)]
    Outcome = coppice_values::Outcome { Left, Right, First, Second, Draw }
}

mirror! {
    #[derive(Default)]
    Level = coppice_play::Level { #[default] Perfect, Casual, Random }
}

mirror! {
    Prospect = coppice_solver::Prospect { Loss, Unknown, Draw, Win }
}

mirror! {
    Side = Player { Left, Right }
}

mirror! {
    PuzzleKind = coppice_play::puzzle::Kind { Move, Value, Zero }
}

mirror! {
    Difficulty = coppice_play::puzzle::Difficulty { Easy, Medium, Hard }
}

mirror! {
    Operation = coppice_explore::closure::Operation { Add, Subtract }
}

mirror! {
    /// How one game compares with another. They are confused, `||`, if whoever starts wins their difference.
    #[derive(Tsify)]
    Relation = coppice_explore::worksheet::Relation {
        #[serde(rename = "<")] Less,
        #[serde(rename = "=")] Equal,
        #[serde(rename = ">")] Greater,
        #[serde(rename = "||")] Confused
    }
}

/// Who may make a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Mover {
    Left,
    Right,
    Either,
}

impl Mover {
    /// The player meant; Left, where it makes no difference.
    pub fn player(self) -> Player {
        if self == Self::Right { Player::Right } else { Player::Left }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Palette {
    /// Green and violet.
    #[default]
    Default,
    /// Blue and red.
    Classic,
}

/// How Hackenbush's ground is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ground {
    #[default]
    Line,
    Root,
}

impl Palette {
    /// What the players are called, Left first.
    pub fn names(self) -> [&'static str; 2] {
        self.on(Ground::Line).names()
    }

    pub fn on(self, ground: Ground) -> Look {
        Look { classic: self == Self::Classic, root: ground == Ground::Root }
    }
}

/// What the players are called, Left first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Names(pub [String; 2]);

impl Names {
    pub fn both(&self) -> [&str; 2] {
        self.0.each_ref().map(String::as_str)
    }

    pub fn of(&self, player: Player) -> &str {
        player.of(self.both())
    }
}

impl From<Palette> for Names {
    fn from(palette: Palette) -> Self {
        Self(palette.names().map(String::from))
    }
}

impl Default for Names {
    fn default() -> Self {
        Palette::Default.into()
    }
}
