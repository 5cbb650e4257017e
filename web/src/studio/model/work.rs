//! A record, and the position that its text was read as.

use super::Record;
use coppice_figures::hackenbush::Draft;
use coppice_games::Rules;
use coppice_games::catalogue::{Game, Position, Shape};
use coppice_games::infinite::mentions_omega;
use coppice_values::Fault;

/// Whether the game's positions are drawn edge by edge. The others have forms.
pub fn is_drawn(game: &'static Game) -> bool {
    game.read(game.example).is_ok_and(|example| matches!(example.shape(), Shape::Hackenbush(_)))
}

pub fn read_draft(text: &str) -> Result<Draft, Fault> {
    if mentions_omega(text) {
        return Err(Fault::input("the studio draws finite positions; for an infinite one, type its value under Ask"));
    }
    Draft::read(text)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub record: Record,
    /// The strokes of a game that is drawn. Any other has none.
    pub draft: Draft,
    /// The position of a game that has a form.
    pub position: Option<Position>,
    /// What is wrong with the record's typed text.
    pub mistake: Option<Fault>,
}

impl Work {
    /// A position that cannot be read is kept as typed text, over a blank one.
    pub fn new(record: Record) -> Self {
        let mut work = Self { record: record.clone(), draft: Draft::default(), position: None, mistake: None };
        for text in [Record::blank(record.game).position, record.position].into_iter().chain(record.typed) {
            work.type_text(text);
        }
        work
    }

    /// Takes a text as the position. If it is not one, nothing changes.
    pub fn set_position(&mut self, text: String) -> Result<(), Fault> {
        if is_drawn(self.record.game) {
            self.draft = read_draft(&text)?;
        } else {
            let position = self.record.game.read(&text)?;
            position.check_playable()?;
            self.position = Some(position);
        }
        (self.record.position, self.record.typed, self.mistake) = (text, None, None);
        Ok(())
    }

    /// Takes a text as the position or, if it is not one, keeps it beside the last that was.
    pub fn type_text(&mut self, text: String) {
        if let Err(mistake) = self.set_position(text.clone()) {
            (self.record.typed, self.mistake) = (Some(text), Some(mistake));
        }
    }

    /// A draft that differs only in its selection leaves the author's text as it is.
    pub fn set_draft(&mut self, draft: Draft) -> Result<(), Fault> {
        draft.position().check_playable()?;
        let text = draft.to_string();
        if text != self.draft.to_string() {
            (self.record.position, self.record.typed, self.mistake) = (text, None, None);
        }
        self.draft = draft;
        Ok(())
    }

    /// What the text field shows.
    pub fn text(&self) -> &str {
        self.record.typed.as_deref().unwrap_or(&self.record.position)
    }

    /// The position for an embed: the author's own text, unless that has loose edges.
    pub fn published(&self) -> String {
        let standing = self.draft.position();
        let has_loose_edges = standing.edges().count() < self.draft.strokes().len();
        if has_loose_edges { standing.to_string() } else { self.record.position.clone() }
    }
}
