//! One game, from its start.

use coppice_games::catalogue::Variant;
use coppice_play::History;
use coppice_protocol::GameRecord;
use coppice_solver::Game;
use coppice_values::{Fault, Player};

#[derive(Clone, Debug)]
pub(crate) struct Play {
    /// The start, as it was written. Moves are named after it.
    pub text: String,
    pub history: History,
    /// During a review, the number of moves that stood when it began. Closing it goes back there.
    pub review_began_at: Option<usize>,
    /// Whether its moves were given by the author of the page.
    pub is_authors: bool,
    /// Whether it had ended before the reader took the side that they now have.
    pub ended_in_other_hands: bool,
}

impl Play {
    pub fn new(variant: &Variant, text: String, first: Player) -> Result<Self, Fault> {
        let start = variant.read(&text)?;
        start.check_playable()?;
        Ok(Self {
            text,
            history: History::new(start, first),
            review_began_at: None,
            is_authors: false,
            ended_in_other_hands: false,
        })
    }

    /// The same start, with these moves made from it.
    pub fn with_moves(&self, first: Player, moves: &str) -> Result<Self, Fault> {
        Ok(Self { history: History::replay(self.history.position(0).clone(), first, moves)?, ..self.clone() })
    }

    /// The same game under another rule for who wins.
    pub fn in_variant(&self, variant: &Variant) -> Result<Self, Fault> {
        let mut history =
            History::replay(variant.read(&self.text)?, self.first(), &self.history.record_of(usize::MAX))?;
        history.go_to(self.history.cursor());
        Ok(Self { history, ..self.clone() })
    }

    pub fn first(&self) -> Player {
        self.history.mover_after(0)
    }

    pub fn position_text(&self) -> String {
        if self.history.cursor() == 0 { self.text.clone() } else { self.history.now().text() }
    }

    /// The record of the first `count` moves.
    pub fn record(&self, count: usize) -> GameRecord {
        GameRecord {
            game: self.history.now().variant().into(),
            start: self.text.clone(),
            first: self.first().into(),
            moves: self.history.record_of(count),
        }
    }
}
