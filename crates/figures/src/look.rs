//! An author's choices of appearance, and the roles that colours play.

use coppice_values::Player;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// Blue, red and green, for green, violet and grey.
    pub classic: bool,
    /// Hackenbush's ground is one vertex, not a line.
    pub root: bool,
}

impl Look {
    /// What the players are called, Left first.
    pub fn names(self) -> [&'static str; 2] {
        if self.classic { ["Blue", "Red"] } else { ["Green", "Violet"] }
    }

    /// An ink's colour on white paper, as `0xRRGGBB`.
    pub fn colour(self, ink: Ink) -> u32 {
        match (ink, self.classic) {
            (Ink::Left, false) | (Ink::Neutral, true) => 0x1f7a45,
            (Ink::Right, false) => 0x7440c4,
            (Ink::Neutral, false) => 0x73767c,
            (Ink::Left, true) => 0x1d5fd1,
            (Ink::Right, true) => 0xc92f2f,
            (Ink::Text, _) => 0x26241f,
            (Ink::Paper, _) => 0xffffff,
            (Ink::Ground, _) => 0x8a7355,
            (Ink::Soil, _) => 0xece9e4,
            (Ink::Chocolate, _) => 0x7b4726,
            (Ink::Shine, _) => 0xa06a43,
            (Ink::Shade, _) => 0x5b351c,
            (Ink::Groove, _) => 0x3b2212,
            (Ink::Bitter, _) => 0x1a0e08,
            (Ink::Cream, _) => 0xf6e7cf,
            (Ink::Highlight, _) => 0xf7d58b,
        }
    }

    /// What the colour of a player's edges, or of neutral ones, is called.
    pub fn colour_name(self, owner: Option<Player>) -> &'static str {
        owner.map_or("Neutral", |owner| owner.of(self.names()))
    }
}

/// What a colour is for. A board's style sheet gives each a colour that suits its page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    Left,
    Right,
    Neutral,
    Text,
    Paper,
    Ground,
    Soil,
    Chocolate,
    Shine,
    Shade,
    Groove,
    Bitter,
    Cream,
    Highlight,
}

impl Ink {
    pub fn of(owner: Option<Player>) -> Self {
        owner.map_or(Self::Neutral, |owner| owner.of([Self::Left, Self::Right]))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Neutral => "neutral",
            Self::Text => "text",
            Self::Paper => "paper",
            Self::Ground => "ground",
            Self::Soil => "soil",
            Self::Chocolate => "chocolate",
            Self::Shine => "shine",
            Self::Shade => "shade",
            Self::Groove => "groove",
            Self::Bitter => "bitter",
            Self::Cream => "cream",
            Self::Highlight => "highlight",
        }
    }
}
