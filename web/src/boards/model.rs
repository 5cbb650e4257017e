//! A board's whole view of the game.

use coppice_figures::{Label, Look, Picture, Shape, plain};
use coppice_games::catalogue::{MoveName, Position, all_typed};
use coppice_protocol::Note;
use coppice_session::Event;
use coppice_solver::Game;
use coppice_values::Player;
use leptos::prelude::*;
use std::ops::Deref;

/// The start of a game, and each position since. Trails are equal only if they are of the very same
/// game, which takes no time to tell.
#[derive(Clone, Debug)]
pub(crate) struct Trail(Vec<Position>);

impl Trail {
    pub fn new(positions: impl IntoIterator<Item = Position>) -> Self {
        Self(positions.into_iter().collect())
    }

    pub fn typed<G: Game>(&self) -> Vec<G> {
        all_typed(self)
    }
}

impl Deref for Trail {
    type Target = [Position];

    fn deref(&self) -> &[Position] {
        &self.0
    }
}

impl PartialEq for Trail {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().zip(other.iter()).all(|(own, other)| own.is_copy_of(other))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlayedMove {
    pub player: Player,
    pub name: MoveName,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoardState {
    /// It is never empty.
    pub trail: Trail,
    pub last: Option<PlayedMove>,
    /// In a review, the move that was made from here.
    pub next: Option<PlayedMove>,
    /// Whether the reader may move for Left, and for Right.
    pub offered: [bool; 2],
    pub hint: Option<MoveName>,
    /// The edges that the reader has added to a puzzle.
    pub outlined: Vec<MoveName>,
    pub notes: Vec<Note>,
    /// Whether the reader may put another position on the board.
    pub may_replace: bool,
}

impl BoardState {
    /// A position with nothing marked, and nothing to click.
    pub fn at(start: Position) -> Self {
        Self {
            trail: Trail::new([start]),
            last: None,
            next: None,
            offered: [false; 2],
            hint: None,
            outlined: Vec::new(),
            notes: Vec::new(),
            may_replace: false,
        }
    }

    pub fn now(&self) -> &Position {
        &self.trail[self.trail.len() - 1]
    }

    pub fn offers(&self, chosen: MoveName) -> bool {
        Player::BOTH.into_iter().any(|player| player.of(self.offered) && self.now().allows(player, chosen))
    }

    pub fn note(&self, chosen: MoveName) -> Option<&Note> {
        self.notes.iter().find(|note| note.chosen == chosen.as_str())
    }

    /// What a screen reader calls a move's button.
    pub fn spoken(&self, chosen: MoveName, action: &str) -> String {
        let [leaves, label] = self.note(chosen).map_or([""; 2], |note| [", leaves ", &note.label]);
        [action, leaves, label, if self.hint == Some(chosen) { ", hinted" } else { "" }].concat()
    }
}

/// What the author has added to the picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Annotations {
    pub labels: Vec<Label>,
    pub marks: Vec<Shape>,
    pub shading: Option<Shape>,
}

#[derive(Clone, Copy)]
pub(crate) struct BoardModel {
    pub state: Memo<BoardState>,
    pub look: Look,
    /// Whether it is a picture, with nothing to click.
    pub is_still: bool,
    pub is_plain: bool,
    pub annotations: Signal<Annotations>,
    /// Which part of a sum it is, counted from 0.
    pub part: Option<usize>,
    pub send: Callback<Event>,
}

impl BoardModel {
    /// A move's name in the whole game.
    pub fn full_name(self, chosen: MoveName) -> MoveName {
        self.part.map_or(chosen, |part| MoveName::of(format_args!("{}:{chosen}", part + 1)))
    }

    pub fn choose(self, chosen: MoveName) {
        self.send.run(Event::Choose(self.full_name(chosen)));
    }

    pub fn trail(self) -> Memo<Trail> {
        Memo::new(move |_| self.state.read().trail.clone())
    }

    /// The position now, as the type that this board shows.
    pub fn now<G: Game>(self) -> Option<G> {
        self.state.read().now().typed().cloned()
    }

    /// The picture that an export would show.
    pub fn picture(self, trail: &Trail) -> Option<Picture> {
        coppice_figures::picture(trail, self.look)
            .ok()
            .map(|picture| Picture { shapes: self.styled(picture.shapes), ..picture })
    }

    /// The shapes in the look that the author has chosen.
    pub fn styled(self, shapes: Vec<Shape>) -> Vec<Shape> {
        if self.is_plain { plain(shapes) } else { shapes }
    }

    /// The class of the last move's mark, or none in a still.
    pub fn last_move_class(self) -> Option<String> {
        self.state.read().last.filter(|_| !self.is_still).map(|last| format!("last-move {}", last.player.name()))
    }
}
