//! The attributes that say where a game opens. A link carries them, so it opens what was on the screen.

use crate::play::Play;
use crate::{Mode, Session};
use coppice_values::{Fault, FaultKind, Player};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opening {
    /// Without it, the game's example is shown, or a puzzle is generated.
    pub position: Option<String>,
    /// A game played from the position, to review.
    pub moves: Option<String>,
    /// The number of those moves that have been made when the review opens.
    pub step: Option<String>,
    /// An earlier position, and the moves that led from it to this one.
    pub from: Option<String>,
    pub played: Option<String>,
}

impl Opening {
    pub fn at(position: impl Into<String>) -> Self {
        Self { position: Some(position.into()), ..Self::default() }
    }

    pub fn read(position: Option<String>, attribute: &dyn Fn(&str) -> Option<String>) -> Self {
        let [moves, step, from, played] = ["moves", "step", "from", "played"].map(attribute);
        Self { position, moves, step, from, played }
    }

    /// The attributes that [`Self::read`] reads, with no value where one is to be left out.
    pub fn attributes(self) -> [(&'static str, Option<String>); 5] {
        let Self { position, moves, step, from, played } = self;
        [("position", position), ("moves", moves), ("step", step), ("from", from), ("played", played)]
    }
}

impl Session {
    /// The game that `from` and `played` describe, if it leads to the position, with `first` to move.
    /// If it does not, the author has changed the position since, and the position is what counts.
    pub(crate) fn game_leading_to(&self, opening: &Opening) -> Result<Option<Play>, Fault> {
        let Opening { position: Some(position), from: Some(from), played: Some(played), .. } = opening else {
            return Ok(None);
        };
        let mover = self.settings.first;
        let start = match Play::new(&self.variant, from.clone(), mover) {
            Ok(start) => start,
            Err(fault) if fault.kind == FaultKind::LeftOut => return Err(fault),
            Err(_) => return Ok(None),
        };
        let replays = Player::BOTH.into_iter().filter_map(|first| start.with_moves(first, played).ok());
        Ok(replays
            .filter(|play| play.position_text() == position.trim())
            .min_by_key(|play| play.history.mover() != mover))
    }

    /// Puts the author's moves on the game that has just opened: to review or, in a figure, to show.
    pub(crate) fn add_authors_moves(&mut self, opening: &Opening) -> Result<(), Fault> {
        let (Some(play), Some(moves)) = (&mut self.play, &opening.moves) else { return Ok(()) };
        *play = play.with_moves(play.first(), moves)?;
        let count = play.history.cursor();
        play.is_authors = count > 0;
        if count > 0 && self.settings.mode != Mode::Figure {
            play.review_began_at = Some(count);
            play.history.go_to(0);
        }
        if let Some(step) = opening.step.as_deref().map(str::trim).filter(|step| !step.is_empty()) {
            let cause = || format!("the attribute step is “{step}”, but must be a whole number from 0 to {count}");
            play.history.go_to(step.parse().ok().filter(|&step| step <= count).ok_or_else(|| Fault::input(cause()))?);
        }
        Ok(())
    }

    /// What opens the board as it is now, and who is to move at that opening's position.
    /// A puzzle is shared unanswered.
    pub fn opening(&self) -> Option<(Opening, Player)> {
        let play = self.play.as_ref()?;
        let (history, cursor) = (&play.history, play.history.cursor());
        Some(if self.settings.mode == Mode::Puzzle {
            (Opening::at(self.puzzle.posed.clone()?), Player::Left)
        } else if self.is_reviewing() {
            let (moves, step) = (Some(history.record_of(usize::MAX)), (cursor > 0).then(|| cursor.to_string()));
            (Opening { moves, step, ..Opening::at(&play.text) }, play.first())
        } else {
            let (from, played) = (cursor > 0).then(|| (play.text.clone(), history.record())).unzip();
            (Opening { from, played, ..Opening::at(play.position_text()) }, history.mover())
        })
    }
}
