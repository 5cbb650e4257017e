//! Any value, played as a game. A move goes to one of the player's options in the canonical form.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use coppice_solver::explain::by_options;
use coppice_solver::{Appraisal, Game, Step, Study};
use coppice_values::{Arena, Expression, Fault, Halt, Meter, Player, Typeset, Value};
use core::fmt;
use core::str::FromStr;

/// A value as it is printed, and as it is shown to a reader.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    pub printed: String,
    /// With short names, in Unicode.
    pub shown: String,
}

impl Written {
    fn of(value: Value, arena: &mut Arena) -> Option<Self> {
        let printed = arena.print_within(value, ValueGame::MAX_LENGTH)?;
        Some(Self { shown: Typeset::new(&arena.name(value, usize::MAX)?).unicode, printed })
    }
}

/// ```
/// use coppice_solver::Game;
/// use coppice_games::value_game::ValueGame;
///
/// assert_eq!(ValueGame::read("1 + +-2")?.play("R1".parse()?).to_string(), "-1");
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct ValueGame {
    own: Written,
    /// Left's and Right's, unless there are too many to list.
    options: Option<Arc<[Vec<Written>; 2]>>,
}

/// A player's option by its place in the canonical form, counted from 0. It is written `L1` or `R2`, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    is_rights: bool,
    pub index: usize,
}

impl Choice {
    pub fn new(player: Player, index: usize) -> Self {
        Self { is_rights: player == Player::Right, index }
    }

    pub fn player(self) -> Player {
        if self.is_rights { Player::Right } else { Player::Left }
    }
}

impl ValueGame {
    /// The most characters in the canonical form.
    pub const MAX_LENGTH: usize = 20_000;
    /// A page reads the value on its own thread, so it gets only this many of a meter's shortest slices.
    const MAX_SLICES: usize = 300;

    pub fn read(text: &str) -> Result<Self, Fault> {
        let (mut expression, arena, meter) = (Expression::read(text)?, &mut Arena::new(), &mut Meter::new(|| 0.0, 0.0));
        let mut attempts = core::iter::repeat_with(|| expression.evaluate(arena, meter)).take(Self::MAX_SLICES);
        let value = attempts.find(|attempt| *attempt != Err(Halt::Pause)).and_then(Result::ok);
        let too_large = || Fault::limit("this value’s canonical form is too large to play");
        let (value, own) = value.and_then(|value| Some((value, Written::of(value, arena)?))).ok_or_else(too_large)?;
        let options =
            arena.options(value).ok().filter(|options| options.widest() <= Arena::MAX_OPTIONS).and_then(|options| {
                let [left, right] = Player::BOTH.map(|player| {
                    options.of(player).iter().map(|&option| Written::of(option, arena)).collect::<Option<_>>()
                });
                Some(Arc::new([left?, right?]))
            });
        Ok(Self { own, options })
    }

    pub fn written(&self) -> &Written {
        &self.own
    }

    pub fn options(&self, player: Player) -> &[Written] {
        self.options.as_ref().map_or(&[], |options| &options[player as usize])
    }

    pub fn option(&self, chosen: Choice) -> Option<&Written> {
        self.options(chosen.player()).get(chosen.index)
    }
}

impl fmt::Display for ValueGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.own.printed)
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.player().of(['L', 'R']), self.index + 1)
    }
}

impl FromStr for Choice {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let read = |player: Player| {
            let number: u16 = text.strip_prefix(player.of([['L', 'l'], ['R', 'r']]))?.parse().ok()?;
            Some(Self::new(player, number.checked_sub(1)?.into()))
        };
        Player::BOTH.into_iter().find_map(read).ok_or_else(|| Fault::input("an option is written as in L1 or R2"))
    }
}

impl Game for ValueGame {
    type Move = Choice;

    fn moves(&self, player: Player) -> impl Iterator<Item = Choice> {
        (0..self.options(player).len()).map(move |index| Choice::new(player, index))
    }

    fn move_in_words(&self, chosen: Choice) -> Option<String> {
        Some(format!("option {}", chosen.index + 1))
    }

    fn move_as_deed(&self, chosen: Choice) -> Option<String> {
        self.option(chosen).filter(|option| option.shown.len() < 60).map(|option| format!("moved to {}", option.shown))
    }

    fn play(&self, chosen: Choice) -> Self {
        self.option(chosen).and_then(|option| Self::read(&option.printed).ok()).unwrap_or_else(|| self.clone())
    }

    fn check_playable(&self) -> Result<(), Fault> {
        self.options.as_ref().map(drop).ok_or_else(|| Fault::too_many("options for a player", Arena::MAX_OPTIONS))
    }

    async fn appraise(&self, study: &Study) -> Appraisal {
        let Ok(mut expression) = Expression::read(&self.own.printed) else {
            return study.appraisal(Err(Halt::Full)).await;
        };
        study.appraisal(study.persist(|known, meter| expression.evaluate(&mut known.arena, meter)).await).await
    }

    async fn explain(&self, names: [&str; 2], study: &Study) -> Result<Vec<Step<Choice>>, Fault> {
        by_options(self, names, study, |value| format!("No option can be simplified, so the game is {value}.")).await
    }
}
