//! A session as it is stored, across a reload or while its element is off the page.

use crate::play::Play;
use crate::puzzle::{PuzzleState, Sequence};
use crate::{Mode, Session};
use coppice_protocol::GameRecord;
use coppice_values::Fault;
use serde::{Deserialize, Serialize};

/// The settings are left out, since the element's attributes still hold them. A puzzle comes back
/// unanswered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedSession {
    /// The replaced games, and then the one on the board.
    games: Vec<SavedGame>,
    #[serde(default)]
    undone: Vec<SavedGame>,
    posed: Option<String>,
    sequence: Option<Sequence>,
    stalks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedGame {
    /// With the moves that were undone too.
    record: GameRecord,
    standing: u32,
    review_began_at: Option<u32>,
    is_authors: bool,
    #[serde(default)]
    ended_in_other_hands: bool,
}

impl Session {
    /// `None` if there is no game yet.
    pub fn save(&self) -> Option<SavedSession> {
        let save = |play: &Play| SavedGame {
            record: play.record(usize::MAX),
            standing: play.history.cursor() as u32,
            review_began_at: play.review_began_at.map(|count| count as u32),
            is_authors: play.is_authors,
            ended_in_other_hands: play.ended_in_other_hands,
        };
        let games = self.replaced.iter().chain([self.play.as_ref()?]).map(save).collect();
        let PuzzleState { posed, sequence, stalks, .. } = self.puzzle.clone();
        Some(SavedSession { games, undone: self.undone.iter().map(save).collect(), posed, sequence, stalks })
    }

    pub(crate) fn restore(
        &mut self,
        SavedSession { games, undone, posed, sequence, stalks }: SavedSession,
    ) -> Result<(), Fault> {
        if let Some(last) = games.last() {
            // Under other amounts or other rules, the moves would be of another game.
            let saved = last.record.game.variant()?;
            if (saved.parameter(), saved.typed_rules()) != (self.variant.parameter(), self.variant.typed_rules()) {
                return Ok(());
            }
            self.variant = self.variant.clone().with_misere(last.record.game.misere);
        }
        let restore = |SavedGame { record, standing, review_began_at, is_authors, ended_in_other_hands }| {
            let first = record.first.into();
            let mut play = Play::new(&self.variant, record.start, first)?.with_moves(first, &record.moves)?;
            play.history.go_to(standing as usize);
            Ok(Play {
                review_began_at: review_began_at.map(|count| count as usize),
                is_authors,
                ended_in_other_hands,
                ..play
            })
        };
        self.undone = undone.into_iter().map(restore).collect::<Result<_, Fault>>()?;
        self.replaced = games.into_iter().map(restore).collect::<Result<_, Fault>>()?;
        if let Some(play) = self.replaced.pop() {
            self.start(play);
        }
        self.puzzle = PuzzleState::unanswered(posed, sequence, stalks);
        if self.settings.mode == Mode::Puzzle {
            // If it was saved in another mode, the start of its game is the question.
            self.puzzle.posed = self.puzzle.posed.take().or_else(|| Some(self.play.as_ref()?.text.clone()));
            self.try_again()?;
        }
        Ok(())
    }
}
