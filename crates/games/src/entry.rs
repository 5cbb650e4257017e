//! What the catalogue says of one game.

use crate::counts::CountGame;
use alloc::string::String;
use coppice_values::Fault;
use core::hash::{Hash, Hasher};

/// Gives the rules of a game on counts, from what follows the slash in its name.
pub type Define = fn(&str) -> Result<CountGame, Fault>;

/// How a game's positions are read, which decides their [`Shape`](crate::catalogue::Shape).
#[derive(Clone, Copy, Debug)]
pub enum Form {
    Hackenbush,
    Infinite,
    Chocolate,
    SubDivvy,
    MakeItMore,
    Counts(Define),
    /// A game on counts or on a board, whose rules the reader types.
    Typed,
    Chomp,
    /// A game on a board or a strip, with its rules.
    Grid(&'static str),
    Value,
    Sum,
}

/// What follows the slash in a name such as `subtraction/1,3,4`.
#[derive(Debug)]
pub struct Parameter {
    /// What people call it.
    pub label: &'static str,
    pub example: &'static str,
    /// What a move is, given the parameter. It takes the place of [`Entry::moves`].
    pub moves_in_words: fn(&str) -> String,
}

#[derive(Debug)]
pub struct Entry {
    /// What calls, elements and sums call it.
    pub name: &'static str,
    /// What people call it.
    pub title: &'static str,
    /// What a move is, in a sentence or two.
    pub moves: &'static str,
    /// Who wins under normal play, and under misère play.
    pub endings: [&'static str; 2],
    /// How to tell who wins under each of those, if there is a short rule.
    pub reasons: [&'static str; 2],
    /// One line for a list of games.
    pub summary: &'static str,
    /// What a turn asks of a player, where the shape of the game does not say.
    pub task: &'static str,
    /// The position that is shown when none is given.
    pub example: &'static str,

    pub parameter: Option<Parameter>,
    pub form: Form,
}

impl Entry {
    pub const fn new(name: &'static str, title: &'static str, example: &'static str, form: Form) -> Self {
        let endings = ["Whoever cannot move loses.", "Whoever cannot move wins."];
        Self {
            name,
            title,
            moves: "",
            endings,
            reasons: [""; 2],
            summary: "",
            task: "make a move",
            example,
            parameter: None,
            form,
        }
    }

    /// The entry of a game that is written in the language of typed rules.
    pub const fn on_counts(name: &'static str, title: &'static str, example: &'static str, define: Define) -> Self {
        Self::new(name, title, example, Form::Counts(define))
    }

    /// Whether it is the game that a reader defines.
    pub fn takes_rules(&self) -> bool {
        matches!(self.form, Form::Typed)
    }

    /// Whether its positions are counts, or may be if its rules are typed.
    pub fn is_on_counts(&self) -> bool {
        matches!(self.form, Form::Counts(_) | Form::Typed)
    }

    /// Whether positions have values, and not only outcomes.
    pub fn has_values(&self) -> bool {
        !matches!(self.form, Form::MakeItMore)
    }

    /// Whether every position has a limited number of moves. Only then is there misère play.
    pub fn is_finite(&self) -> bool {
        !matches!(self.form, Form::Infinite)
    }

    /// Whether a position may be a part of a sum.
    pub fn is_summand(&self) -> bool {
        !matches!(self.form, Form::Infinite | Form::MakeItMore | Form::Sum)
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Entry {}

impl Hash for Entry {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}
