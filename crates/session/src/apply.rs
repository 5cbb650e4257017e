//! How each event changes a session.

use crate::play::Play;
use crate::puzzle::PuzzleState;
use crate::{Attempt, Event, Mode, Notice, Opening, Remark, Session, Settings};
use coppice_games::catalogue::{MoveName, Variant};
use coppice_play::puzzle::has_seeds;
use coppice_protocol::{Prospect, Reply};
use coppice_solver::Game;
use coppice_values::{Fault, FaultKind, Player};

/// The most replaced games that Undo can go back through.
const MAX_REPLACED: usize = 20;

impl Session {
    /// Gives what the page is to be told.
    pub fn apply(&mut self, event: Event) -> Vec<Notice> {
        let (before, old_rules) = (self.now().cloned(), self.rules_in_words());
        let mut notices = self.handle(event).unwrap_or_else(|fault| {
            if fault.kind == FaultKind::LeftOut {
                self.is_outgrown = true;
                return Vec::new();
            }
            let notice = Notice::Refused { message: fault.to_string(), offset: fault.offset };
            self.failure = Some(fault.into());
            vec![notice]
        });
        if self.now().is_some_and(|now| before.is_none_or(|before| !before.is_copy_of(now))) {
            let (game, misere) = (self.variant.name(), self.is_misere());
            notices.extend(self.position_text().map(|position| Notice::Changed { game, position, misere }));
            // Typed rules may go wrong only once play has reached some position.
            if let Some(Err(fault)) = self.now().map(Game::check_playable) {
                self.failure = Some(fault.into());
            }
        }
        if let Some(words) = self.rules_in_words().filter(|words| Some(words) != old_rules.as_ref()) {
            let usual = words == Variant::of(self.game()).rules_in_words();
            notices.push(Notice::Rules { words, usual });
        }
        notices
    }

    fn handle(&mut self, event: Event) -> Result<Vec<Notice>, Fault> {
        match event {
            Event::Choose(chosen) => return Ok(self.choose(chosen)),
            Event::ComputerMoved(reply) => return Ok(self.move_for_computer(&reply)),
            Event::WinnerFound(outcome) => return self.rule_on_winner(outcome.map(Into::into)),
            Event::ValueJudged(difference) => return Ok(self.rule_on_value(difference)),
            Event::Configure(settings) => self.configure(settings)?,
            Event::Open(opening) => self.open(&opening, self.settings.remembers)?,
            Event::Restore(saved) => self.restore(saved)?,
            Event::Replace(text) if self.may_replace() => self.replace(text)?,
            Event::Replace(_) => {}
            Event::Preview(chosen) => self.remark = Remark::TapAgain { chosen, hint: self.hint() },
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            Event::Restart => self.go_to(Some(0)),
            Event::AskForHint if self.can_hint() => self.remark = Remark::SeekingHint,
            Event::AskForHint => {}
            Event::HintFound(Reply { chosen, prospect }) if self.remark == Remark::SeekingHint => {
                self.remark = Remark::Hint { chosen: chosen.parse()?, prospect };
                return Ok(vec![Notice::Hinted {}]);
            }
            Event::HintFound(_) => {}
            Event::ToggleMisere if self.may_switch_rule() => self.set_misere(!self.is_misere())?,
            Event::ToggleMisere => {}
            Event::ToggleReview => self.toggle_review(),
            Event::ReviewStep(count) => self.go_to(self.is_reviewing().then_some(count)),
            Event::PlayFromHere => self.play_from_here(),
            Event::NextPuzzle => self.puzzle.ask_for_next(),
            Event::PuzzleFound(text) => self.pose_generated(text)?,
            Event::EditStalks(edit) => self.edit_stalks(edit)?,
            Event::Answer(attempt) => self.answer(attempt),
            Event::TryAgain => self.try_again()?,
            Event::Failed(failure) => {
                self.puzzle.withdraw_unjudged_answer();
                if self.remark == Remark::SeekingHint {
                    self.remark = Remark::Nothing;
                }
                self.failure = Some(failure);
            }
        }
        Ok(Vec::new())
    }

    fn configure(&mut self, settings: Settings) -> Result<(), Fault> {
        let has_changed_hands =
            self.result().is_some() && (settings.side, settings.mode) != (self.settings.side, self.settings.mode);
        if let Some(play) = &mut self.play {
            play.ended_in_other_hands |= has_changed_hands;
        }
        let old = std::mem::replace(&mut self.settings, settings);
        if self.settings.is_misere != old.is_misere {
            self.set_misere(self.settings.is_misere)?;
        }
        if !self.settings.restarts(&old) {
            return Ok(());
        }
        let start = self.puzzle.posed.clone().or_else(|| Some(self.play.as_ref()?.text.clone()));
        let position = start.filter(|_| self.puzzle.sequence.is_none());
        if self.play.is_none() && self.puzzle.sequence.is_none() {
            return Ok(());
        }
        self.open(&Opening { position, ..Opening::default() }, self.settings.remembers)
    }

    fn set_misere(&mut self, is_misere: bool) -> Result<(), Fault> {
        if is_misere == self.is_misere() {
            return Ok(());
        }
        let variant = self.variant.clone().with_misere(is_misere);
        if let Some(play) = &self.play {
            self.start(play.in_variant(&variant)?);
        }
        for games in [&mut self.replaced, &mut self.undone] {
            *games = games.iter().filter_map(|play| play.in_variant(&variant).ok()).collect();
        }
        self.variant = variant;
        Ok(())
    }

    /// After a bad position the game before it stays. After a bad move the position opens without its moves.
    fn open(&mut self, opening: &Opening, keeps_game: bool) -> Result<(), Fault> {
        let is_puzzle = self.settings.mode == Mode::Puzzle;
        let has_no_position = opening.position.is_none() && has_seeds(self.game());
        if is_puzzle && has_no_position {
            self.puzzle = PuzzleState::seeded();
            return Ok(());
        }
        let text = opening.position.clone().map_or_else(|| self.variant.example(), Ok)?;
        let play = match self.game_leading_to(opening)?.filter(|_| !is_puzzle && opening.moves.is_none()) {
            Some(play) => play,
            None => Play::new(&self.variant, text.clone(), self.settings.first)?,
        };
        let old = self.start(play).filter(|old| keeps_game && !is_puzzle && !old.history.turns().is_empty());
        if !keeps_game {
            self.replaced.clear();
            self.undone.clear();
        }
        self.keep(old);
        self.puzzle = if has_no_position { PuzzleState::seeded() } else { PuzzleState::default() };
        if is_puzzle {
            self.puzzle.posed = Some(text);
            return Ok(());
        }
        self.add_authors_moves(opening)
    }

    fn replace(&mut self, text: String) -> Result<(), Fault> {
        let old = self.start(Play::new(&self.variant, text, self.settings.first)?);
        self.keep(old);
        self.puzzle = PuzzleState::default();
        Ok(())
    }

    /// Puts a game on the board, and gives the one that was there.
    pub(crate) fn start(&mut self, play: Play) -> Option<Play> {
        (self.remark, self.failure) = (Remark::Nothing, None);
        self.play.replace(play)
    }

    /// Keeps a replaced game for Undo. If there are too many, one with no moves is the first to go.
    fn keep(&mut self, old: Option<Play>) {
        let Some(old) = old else { return };
        if self.replaced.len() == MAX_REPLACED {
            self.replaced.remove(self.replaced.iter().position(|play| play.history.turns().is_empty()).unwrap_or(0));
        }
        if !old.history.turns().is_empty() {
            self.remark = Remark::Replaced;
        }
        self.replaced.push(old);
    }

    fn choose(&mut self, chosen: MoveName) -> Vec<Notice> {
        let Some(now) = self.now() else { return Vec::new() };
        if !Player::BOTH.into_iter().any(|player| self.offers(player) && now.allows(player, chosen)) {
            if self.can_hint() {
                self.remark = Remark::NotYours(chosen);
            }
            return Vec::new();
        }
        let is_answer = self.awaits_move();
        let notices = self.make_move(chosen, false);
        if is_answer {
            self.answer(Attempt::Moved);
        }
        notices
    }

    fn move_for_computer(&mut self, reply: &Reply) -> Vec<Notice> {
        match reply.chosen.parse() {
            Ok(chosen) if self.is_computers_turn() => self.make_move(chosen, reply.prospect == Some(Prospect::Unknown)),
            _ => Vec::new(),
        }
    }

    fn make_move(&mut self, chosen: MoveName, was_guess: bool) -> Vec<Notice> {
        let Some(play) = &mut self.play else { return Vec::new() };
        play.ended_in_other_hands = false;
        let Some(turn) = play.history.play(chosen) else { return Vec::new() };
        let moved =
            Notice::Moved { chosen: chosen.to_string(), player: turn.player.into(), position: turn.after.text() };
        (self.remark, self.failure) = (Remark::Moved { was_guess }, None);
        [moved].into_iter().chain(self.result().map(|result| Notice::Ended { winner: result.into() })).collect()
    }

    /// Shows the game as it stood after that many moves.
    pub(crate) fn go_to(&mut self, count: Option<usize>) {
        if let (Some(play), Some(count)) = (&mut self.play, count) {
            play.history.go_to(count);
            (self.remark, self.failure) = (Remark::Nothing, None);
        }
    }

    /// Whether Undo and Redo stop after that many moves. They pass over the computer's turn.
    fn stops_at(&self, count: usize) -> bool {
        let is_readers = self
            .history()
            .is_some_and(|history| history.mover_after(count) == self.settings.side || count == history.turns().len());
        self.settings.mode != Mode::Play || self.is_reviewing() || is_readers
    }

    fn undo_target(&self) -> Option<usize> {
        (0..self.history()?.cursor()).rev().find(|&count| self.stops_at(count))
    }

    fn redo_target(&self) -> Option<usize> {
        let history = self.history()?;
        (history.cursor() + 1..=history.turns().len()).find(|&count| self.stops_at(count))
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some() || (!self.replaced.is_empty() && !self.is_reviewing())
    }

    pub fn can_redo(&self) -> bool {
        self.redo_target().is_some() || (!self.undone.is_empty() && !self.is_reviewing())
    }

    fn redo(&mut self) {
        match self.redo_target() {
            None if self.can_redo()
                && let Some(later) = self.undone.pop() =>
            {
                let earlier = self.start(later);
                self.replaced.extend(earlier);
            }
            target => self.go_to(target),
        }
    }

    fn undo(&mut self) {
        match self.undo_target() {
            None if self.can_undo()
                && let Some(earlier) = self.replaced.pop() =>
            {
                let later = self.start(earlier);
                self.undone.extend(later);
            }
            target => self.go_to(target),
        }
    }
}
