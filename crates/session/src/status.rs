//! Whose turn it is, what just happened, and who won, in words.

use crate::{Mode, Remark, Session, wording};
use coppice_games::catalogue::{MoveName, Position};
use coppice_play::History;
use coppice_protocol::{Prospect, Question};
use coppice_solver::Game;
use coppice_values::Player;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Waiting,
    Thinking,
    Over,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub phase: Phase,
    /// The player whom the headline is about.
    pub player: Option<Player>,
    pub headline: String,
    pub remark: String,
    /// The name of the move just made, for a listener who cannot see its mark.
    pub spoken: String,
}

impl Session {
    /// `is_stalled` says that the computer cannot get an answer from its engine just now.
    pub fn status(&self, is_stalled: bool) -> Status {
        let Some(history) = self.history() else { return Status::default() };
        let phase = match self.result() {
            Some(_) => Phase::Over,
            None if self.is_computers_turn() && !is_stalled => Phase::Thinking,
            None => Phase::Waiting,
        };
        let (player, headline) = if is_stalled && self.is_computers_turn() {
            (Some(history.mover()), format!("{} cannot move yet.", self.settings.name(history.mover())))
        } else {
            self.headline(history)
        };
        let last = history.turn(history.cursor()).filter(|_| matches!(self.remark, Remark::Moved { .. }));
        let spoken = last.map(|turn| {
            format!("The move was {}.", wording::name_move(&turn.after, turn.chosen, self.settings.legend))
        });
        Status { phase, player, headline, remark: self.remark(history), spoken: spoken.unwrap_or_default() }
    }

    fn headline(&self, history: &History) -> (Option<Player>, String) {
        let (settings, now, mover) = (&self.settings, history.now(), history.mover());
        let (name, task) = (settings.name(mover), |player| wording::task(history, player, settings.look()));
        if settings.mode == Mode::Puzzle && !self.is_playing_on() && !self.is_refuting_on_board() {
            return (None, self.question(now));
        }
        if let Some(result) = self.result() {
            let winner = result.winner(mover);
            let is_readers_game = self.play.as_ref().is_some_and(|play| !play.ended_in_other_hands);
            let is_against_computer = is_readers_game && (settings.mode == Mode::Play || self.is_playing_on());
            let verdict = match winner {
                None => "A draw.".into(),
                Some(winner) if is_against_computer && winner == settings.side => "You win!".into(),
                Some(winner) => format!("{} wins.", settings.name(winner)),
            };
            return (winner, format!("{verdict} {}", wording::ending(now, mover, &settings.names)));
        }
        let (made, all) = (history.cursor(), history.turns().len());
        let headline = match settings.mode {
            _ if self.is_refuting_on_board() => return (None, "Best play on both sides…".into()),
            _ if self.is_reviewing() && made == all => "Review: the game so far.".into(),
            _ if self.is_reviewing() => format!("Review: move {} of {all}.", made + 1),
            Mode::Explore if now.turn().is_some() => format!("Explore: {} for {name}.", task(None)),
            Mode::Explore | Mode::Figure => return (None, format!("Explore: {}.", task(None))),
            Mode::Watch => format!("Best play on both sides: {name} to move."),
            Mode::Pair => format!("{name}’s turn: {}.", task(Some(mover))),
            Mode::Play | Mode::Puzzle if mover != settings.side => format!("{name} is thinking…"),
            Mode::Play | Mode::Puzzle if wording::task_names_player(now) && settings.names_are_colours() => {
                format!("Your turn: {}.", task(Some(mover)))
            }
            Mode::Play | Mode::Puzzle => format!("Your turn, {name}: {}.", task(Some(mover))),
        };
        (Some(mover), headline)
    }

    fn question(&self, now: &Position) -> String {
        let (kind, name) = (self.puzzle_kind(), self.settings.name(self.settings.side));
        let question = match kind {
            Question::Move if now.is_impartial() => format!("You start, as {name}. Find a move that wins."),
            _ => kind.in_words(false, name),
        };
        self.puzzle_number().map_or_else(|| question.clone(), |number| format!("Puzzle {number}. {question}"))
    }

    fn remark(&self, history: &History) -> String {
        let (settings, now) = (&self.settings, history.now());
        match self.remark {
            Remark::Nothing if self.is_misere() => now.misere_rule().into(),
            Remark::Nothing if settings.mode == Mode::Play && history.cursor() == 0 && !self.is_reviewing() => {
                let [own, other] = [settings.side, settings.side.opponent()].map(|player| settings.name(player));
                format!("You are {own}, and the computer is {other}.")
            }
            Remark::Nothing => String::new(),
            Remark::Moved { was_guess } => history.turn(history.cursor()).map_or(String::new(), |turn| {
                let deed =
                    wording::narrate(history.position(history.cursor() - 1), turn.chosen, &turn.after, settings.legend);
                let caveat = if was_guess { " That was its best guess: it could not solve the position." } else { "" };
                format!("{} {deed}.{caveat}", settings.name(turn.player))
            }),
            Remark::SeekingHint => "Looking for a move…".into(),
            Remark::Hint { chosen, prospect } => self.hint_in_words(now, chosen, prospect),
            Remark::NotYours(chosen) => {
                let owner = Player::BOTH.into_iter().find(|&player| now.allows(player, chosen));
                owner.map_or(String::new(), |owner| {
                    let (theirs, own) = (settings.name(owner), settings.name(owner.opponent()));
                    let (noun, verb) = if wording::task_names_player(now) { ("edge", "cut") } else { ("move", "make") };
                    format!("That {noun} is {theirs}’s, so {own} cannot {verb} it.")
                })
            }
            Remark::TapAgain { chosen, .. } => wording::confirmation(now, chosen).into(),
            Remark::Building if self.stalks().last().is_some_and(String::is_empty) => {
                "Your edges are outlined. The next one starts a new stalk.".into()
            }
            Remark::Building => "Your edges are outlined. The next one goes on top of the last.".into(),
            Remark::Replaced => "This is a new game. Undo brings back the one before.".into(),
        }
    }

    fn hint_in_words(&self, now: &Position, chosen: MoveName, prospect: Option<Prospect>) -> String {
        let name = self.settings.name(self.hinted_player().unwrap_or(self.settings.side));
        let marked = wording::marked_move(now, chosen, self.settings.legend);
        match prospect {
            Some(Prospect::Win) => format!("The {marked} wins for {name}."),
            Some(Prospect::Draw) => {
                format!("{name} cannot force a win, but the {marked} holds the draw.")
            }
            Some(Prospect::Loss) => {
                format!("{name} loses against best play, whatever the move. The {marked} is one to try.")
            }
            Some(Prospect::Unknown) | None => {
                format!("The {marked} is a guess: the position could not be solved.")
            }
        }
    }
}
