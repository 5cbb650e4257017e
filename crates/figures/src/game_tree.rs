//! A game as a tree. As in the books, Left's options hang to the left of a position, and Right's to the right.

use crate::{Ink, Label, Look, Path, Picture, Point, Rect};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_games::value_game::{ValueGame, Written};
use coppice_values::Player;

const TEXT_SIZE: f64 = 0.4;
const LEVEL_HEIGHT: f64 = 1.45;
/// A longer name is shown by its two ends.
const MAX_NAME: usize = 24;
/// The most options of one player in the picture of a value.
const MAX_OPTIONS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Emphasis {
    #[default]
    Plain,
    /// The option is being removed.
    Struck,
    /// The position is the reason for that.
    Ringed,
}

/// Drawing one recurses, so it should be only a few levels deep.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameTree {
    pub name: String,
    pub emphasis: Emphasis,
    /// Left's, and then Right's.
    pub options: [Vec<GameTree>; 2],
}

impl GameTree {
    pub fn leaf(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    fn label(&self, at: Point) -> Label {
        Label::abridged(at, &self.name, MAX_NAME, TEXT_SIZE, Ink::Text)
    }

    /// How far the tree reaches to the left of its root, and to the right.
    fn reach(&self) -> [f64; 2] {
        let own = self.label(Point::default()).bounds().max.x + 0.3;
        self.options.each_ref().map(|side| own.max(side.iter().flat_map(Self::reach).sum()))
    }

    fn draw(&self, at: Point, picture: &mut Picture) {
        for owner in Player::BOTH {
            let side = &self.options[owner as usize];
            let mut x = at.x - owner.of([side.iter().flat_map(Self::reach).sum(), 0.0]);
            for option in side {
                let [left, right] = option.reach();
                let below = Point::new(x + left, at.y - LEVEL_HEIGHT);
                let (branch, ink) =
                    (Path::line([at - Point::UP * 0.36, below + Point::UP * 0.38]), Ink::of(Some(owner)));
                picture.shapes.push(if option.emphasis == Emphasis::Struck {
                    branch.dashed(ink, 0.04)
                } else {
                    branch.stroke(ink, 0.04)
                });
                option.draw(below, picture);
                x += left + right;
            }
        }
        let (label, room) = (self.label(at), self.label(at).bounds().padded(0.16, 0.09));
        picture.shapes.extend(match self.emphasis {
            Emphasis::Plain => None,
            Emphasis::Struck => Some(Path::line([room.min, room.max]).stroke(Ink::Text, 0.025)),
            Emphasis::Ringed => Some(Path::rounded(room, 0.25).stroke(Ink::Text, 0.025)),
        });
        picture.bounds = Rect::around([picture.bounds.min, picture.bounds.max, room.min, room.max]);
        picture.labels.push(label);
    }

    pub fn picture(&self, look: Look) -> Picture {
        let mut picture = Picture::default();
        self.draw(Point::default(), &mut picture);
        let side = |owner: Player| {
            let names: Vec<_> =
                self.options[owner as usize].iter().map(|option| option.label(Point::default()).text).collect();
            let name = owner.of(look.names());
            if names.is_empty() {
                format!("{name} has no move.")
            } else {
                format!("{name} can move to {}.", names.join(" or "))
            }
        };
        let description =
            format!("The game {}. {}", self.label(Point::default()).text, Player::BOTH.map(side).join(" "));
        Picture { bounds: picture.bounds.padded(0.2, 0.15), description, ..picture }
    }
}

/// A value, with its options under it.
pub(crate) fn picture(now: &ValueGame, look: Look) -> Picture {
    let side = |all: &[Written]| {
        let rest = (all.len() > MAX_OPTIONS).then(|| format!("{} more", all.len() - MAX_OPTIONS));
        all.iter().take(MAX_OPTIONS).map(|option| option.shown.clone()).chain(rest).map(GameTree::leaf).collect()
    };
    let options = Player::BOTH.map(|player| side(now.options(player)));
    GameTree { options, ..GameTree::leaf(&now.written().shown) }.picture(look)
}
