//! The core's small enums, as the words that scripts see.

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
    Level = coppice_games::Level { #[default] Perfect, Casual, Random }
}

mirror! {
    Prospect = coppice_games::Prospect { Loss, Unknown, Draw, Win }
}

/// Who may make a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Mover {
    Left,
    Right,
    #[default]
    Either,
}

impl Mover {
    /// The player meant; Left, where it makes no difference.
    pub fn player(self) -> Player {
        if self == Self::Right { Player::Right } else { Player::Left }
    }
}

impl From<Player> for Mover {
    fn from(player: Player) -> Self {
        player.of([Self::Left, Self::Right])
    }
}
