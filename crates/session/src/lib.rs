//! A game in progress: its history, its mode, its review and its puzzle. It knows nothing of the
//! screen. Components show it, and change it only by [`Session::apply`].
//!
//! ```
//! use coppice_games::catalogue::Variant;
//! use coppice_session::{Event, Opening, Session, Settings};
//!
//! let mut session = Session::new(Variant::find("subdivvy", None)?, Settings::default());
//! session.apply(Event::Open(Opening::at("68")));
//! session.apply(Event::Choose("17".parse()?));
//! assert_eq!(session.position_text().as_deref(), Some("51"));
//! assert!(session.is_computers_turn());
//! # Ok::<(), coppice_values::Fault>(())
//! ```

mod apply;
mod controls;
mod event;
mod legend;
mod opening;
mod play;
mod puzzle;
mod review;
mod saved;
mod settings;
mod status;
mod wording;

pub use controls::{Control, Controls};
pub use event::{Event, Notice};
pub use legend::Legend;
pub use opening::Opening;
pub use puzzle::{Attempt, Rebuttal, Ruling, StalkEdit};
pub use saved::SavedSession;
pub use settings::{Mode, Settings};
pub use status::{Phase, Status};
pub use wording::{name_move, visible_name};

use coppice_games::Entry;
use coppice_games::catalogue::{MoveName, Position, Variant};
use coppice_play::History;
use coppice_protocol::{Failure, GameRecord, Prospect};
use coppice_solver::Game;
use coppice_values::{Outcome, Player};
use play::Play;
use puzzle::PuzzleState;

#[derive(Clone, Debug)]
pub struct Session {
    /// The reader may switch it to misère play, and back.
    variant: Variant,
    settings: Settings,
    /// `None` until a good position has been given.
    play: Option<Play>,
    /// Games that another has replaced, the latest last. Undo goes back to them.
    replaced: Vec<Play>,
    /// Games that Undo has gone back from, the latest first to return.
    undone: Vec<Play>,
    puzzle: PuzzleState,
    remark: Remark,
    failure: Option<Failure>,
    is_outgrown: bool,
}

/// What is being said about the position now. Any change of position clears it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Remark {
    #[default]
    Nothing,
    Moved {
        was_guess: bool,
    },
    SeekingHint,
    Hint {
        chosen: MoveName,
        prospect: Option<Prospect>,
    },
    /// The reader pointed at a move that is not theirs to make.
    NotYours(MoveName),
    /// A move waits for a second tap, because a touch fell between two or only picked up a stone. Any hint stays.
    TapAgain {
        chosen: MoveName,
        hint: Option<MoveName>,
    },
    /// The reader is adding stalks to a puzzle.
    Building,
    /// The game was put in the place of another, which Undo brings back.
    Replaced,
}

impl Session {
    /// A session with no position yet. [`Event::Open`] gives it one.
    pub fn new(variant: Variant, settings: Settings) -> Self {
        Self {
            variant: variant.with_misere(settings.is_misere),
            settings,
            play: None,
            replaced: Vec::new(),
            undone: Vec::new(),
            puzzle: PuzzleState::default(),
            remark: Remark::Nothing,
            failure: None,
            is_outgrown: false,
        }
    }

    pub fn game(&self) -> &'static Entry {
        self.variant.game()
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    pub fn is_misere(&self) -> bool {
        self.variant.is_misere()
    }

    /// Whether the reader may switch between normal and misère play.
    pub fn may_switch_rule(&self) -> bool {
        self.is_played_freely() && self.history().is_some_and(|history| history.position(0).game().is_finite())
    }

    fn is_played_freely(&self) -> bool {
        matches!(self.settings.mode, Mode::Play | Mode::Pair | Mode::Explore)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn history(&self) -> Option<&History> {
        self.play.as_ref().map(|play| &play.history)
    }

    pub fn now(&self) -> Option<&Position> {
        self.history().map(History::now)
    }

    /// The rules of the game on the board, with the players called by their names.
    pub fn rules_in_words(&self) -> Option<String> {
        let [left, right] = self.settings.names.both();
        let words = self.now()?.rules_in_words();
        Some(Vec::from_iter(words.split("Green").map(|part| part.replace("Violet", right))).join(left))
    }

    /// The position now. Until a move is made, it is the author's own text.
    pub fn position_text(&self) -> Option<String> {
        self.play.as_ref().map(Play::position_text)
    }

    /// The game so far, as an engine is told of it.
    pub fn record(&self) -> Option<GameRecord> {
        self.play.as_ref().map(|play| play.record(play.history.cursor()))
    }

    /// What went wrong last, or else what is wrong with an attribute.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref().or(self.settings.mistake.as_ref())
    }

    /// Whether it was given a position that this build leaves out.
    pub fn is_outgrown(&self) -> bool {
        self.is_outgrown
    }

    /// How the game has ended. An exploration goes on while either player can move.
    pub fn result(&self) -> Option<Outcome> {
        let (now, mover) = self.history().map(|history| (history.now(), history.mover()))?;
        now.result(mover).filter(|_| self.settings.mode != Mode::Explore || now.result(mover.opponent()).is_some())
    }

    pub fn is_computers_turn(&self) -> bool {
        let is_readers_turn = self.history().is_some_and(|history| history.mover() == self.settings.side);
        let computer_moves = match self.settings.mode {
            Mode::Play => !is_readers_turn,
            Mode::Watch => true,
            Mode::Puzzle => self.is_refuting_on_board() || (self.is_playing_on() && !is_readers_turn),
            Mode::Pair | Mode::Explore | Mode::Figure => false,
        };
        computer_moves && self.play.is_some() && !self.is_reviewing() && self.result().is_none()
    }

    /// Whether the reader may move for that player now.
    pub fn offers(&self, player: Player) -> bool {
        match self.settings.mode {
            _ if self.is_reviewing() => false,
            Mode::Figure | Mode::Watch => false,
            Mode::Explore => true,
            Mode::Puzzle if !self.awaits_move() && !self.is_playing_on() => false,
            Mode::Play | Mode::Pair | Mode::Puzzle => {
                self.history().is_some_and(|history| history.mover() == player) && !self.is_computers_turn()
            }
        }
    }

    pub fn can_hint(&self) -> bool {
        self.result().is_none() && Player::BOTH.into_iter().any(|player| self.offers(player))
    }

    /// The player for whom a hint is being sought.
    pub fn hint_wanted(&self) -> Option<Player> {
        self.hinted_player().filter(|_| self.remark == Remark::SeekingHint)
    }

    /// The player to move or, in an exploration where only the other can, the other.
    fn hinted_player(&self) -> Option<Player> {
        let (now, mover) = self.history().map(|history| (history.now(), history.mover()))?;
        Some(if now.result(mover).is_some() { mover.opponent() } else { mover })
    }

    pub fn hint(&self) -> Option<MoveName> {
        match self.remark {
            Remark::Hint { chosen, .. } => Some(chosen),
            Remark::TapAgain { hint, .. } => hint,
            _ => None,
        }
    }

    /// Whether the reader may put another position on the board. An author's puzzle or game stays.
    pub fn may_replace(&self) -> bool {
        let is_authors = self.play.as_ref().is_some_and(|play| play.is_authors);
        self.is_played_freely() && !is_authors
    }
}
