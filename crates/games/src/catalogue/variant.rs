//! A game of the catalogue, with everything that changes how it is played.

use super::{INFINITE_HACKENBUSH, Position, Shape};
use crate::chocolate::Chocolate;
use crate::chomp::Chomp;
use crate::counts::CountGame;
use crate::grid::{BoardRules, GridGame};
use crate::make_it_more::MakeItMore;
use crate::subdivvy::SubDivvy;
use crate::sum::GameSum;
use crate::value_game::ValueGame;
use crate::{EVERY_GAME, Entry, Form};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use coppice_hackenbush::Hackenbush;
use coppice_hackenbush::infinite::{Forest, mentions_omega};
use coppice_values::{Fault, Reader, plain_word};

/// ```
/// use coppice_solver::{Game, Study};
/// use coppice_games::catalogue::Variant;
/// use coppice_values::Outcome;
///
/// let position = Variant::find("subtraction/1,2", None)?.with_misere(true).read("4")?;
/// let study = Study::unlimited();
/// assert_eq!(study.finish(position.outcome(&study)), Some(Outcome::Second));
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    game: &'static Entry,
    parameter: Option<Arc<str>>,
    /// The rules of the game `rules`, whether it stands alone or in a sum.
    typed_rules: Option<Arc<str>>,
    is_misere: bool,
}

/// Reads what may be the name of a game, with its parameter.
pub fn read_game_name<'t>(reader: &mut Reader<'t>) -> &'t str {
    reader.skip_space();
    let start = reader.at();
    reader.run(&|c| c.is_ascii_alphabetic() || c == '-');
    // A parameter ends at the first space that follows neither the slash nor a comma.
    let mut separator = "/";
    while reader.eat(separator) {
        reader.skip_space();
        reader.run(&|c| c.is_ascii_digit() || c == '.' || c == '·');
        separator = ",";
    }
    reader.typed_since(start)
}

impl Variant {
    /// The name of the game whose rules are typed.
    pub const TYPED: &str = "rules";
    /// The rules that stand in until a reader has typed their own.
    pub const EXAMPLE_RULES: &str = "counts n\nmove to n - k for k in 1, 3, 4\n";

    /// The usual form of the game.
    pub fn of(game: &'static Entry) -> Self {
        let parameter = game.parameter.as_ref().map(|parameter| parameter.example.into());
        Self { game, parameter, typed_rules: game.takes_rules().then(|| Self::EXAMPLE_RULES.into()), is_misere: false }
    }

    /// The game that a name such as `octal/0.77` means. The place of a fault is a place in the rules.
    pub fn find(name: &str, typed_rules: Option<&str>) -> Result<Self, Fault> {
        let name = plain_word(name);
        let (name, parameter) = name.split_once('/').map_or((&*name, None), |(name, rest)| (name, Some(rest)));
        let game = super::find(name)?;
        match (&game.parameter, parameter) {
            (Some(wanted), None) => {
                let (name, example) = (game.name, wanted.example);
                return Err(Fault::input(format!("the name {name} is followed by a slash, as in {name}/{example}")));
            }
            (None, Some(_)) => return Err(Fault::input(format!("nothing follows a slash in the name {}", game.name))),
            _ => {}
        }
        let parameter =
            parameter.map(|text| text.replace([',', ';'], " ").split_whitespace().collect::<Vec<_>>().join(",").into());
        let typed_rules = typed_rules.filter(|_| matches!(game.form, Form::Typed | Form::Sum));
        let variant = Self { game, parameter, typed_rules: typed_rules.map(Arc::from), is_misere: false };
        if let Some(board) = variant.grid_game() {
            board?;
        } else if game.is_on_counts() || typed_rules.is_some() {
            variant.count_game()?;
        }
        Ok(variant)
    }

    pub fn with_misere(self, is_misere: bool) -> Self {
        Self { is_misere, ..self }
    }

    pub fn game(&self) -> &'static Entry {
        self.game
    }

    /// What follows the slash in its name.
    pub fn parameter(&self) -> &str {
        self.parameter.as_deref().unwrap_or("")
    }

    pub fn typed_rules(&self) -> Option<&str> {
        self.typed_rules.as_deref()
    }

    pub fn is_misere(&self) -> bool {
        self.is_misere
    }

    /// The name that [`Self::find`] reads.
    pub fn name(&self) -> String {
        [self.game.name, if self.parameter.is_some() { "/" } else { "" }, self.parameter()].concat()
    }

    /// The rules of a game on counts. A sum has them only if it was given typed rules.
    pub fn count_game(&self) -> Result<CountGame, Fault> {
        match (self.game.form, self.typed_rules()) {
            _ if !EVERY_GAME => Err(Fault::left_out("games on counts")),
            (Form::Counts(define), _) => define(self.parameter()),
            (_, Some(rules)) if BoardRules::is_meant_by(rules) => {
                Err(Fault::input("these rules are about a board, and not about counts"))
            }
            (_, Some(rules)) => CountGame::typed(rules),
            (Form::Typed, None) => {
                Err(Fault::input("the game “rules” needs its rules, in the option or attribute of that name"))
            }
            _ => Err(Fault::input(format!("{} is not a game on named counts", self.game.title))),
        }
    }

    /// The rules of a game on a board or a strip, if it is one.
    pub fn grid_game(&self) -> Option<Result<GridGame, Fault>> {
        match (self.game.form, self.typed_rules()) {
            _ if !EVERY_GAME => None,
            (Form::Grid(rules), _) => Some(GridGame::new(rules)),
            (_, rules) => rules.filter(|rules| BoardRules::is_meant_by(rules)).map(GridGame::typed),
        }
    }

    /// The title and the text of its rules, if it is written in the language of typed rules.
    pub fn source(&self) -> Option<(Option<String>, String)> {
        match self.grid_game() {
            Some(board) => board.ok().map(|game| (game.rules().title.clone(), game.rules().text.clone())),
            None => {
                self.count_game().ok().map(|game| (game.rules().title().map(String::from), game.rules().text().into()))
            }
        }
    }

    /// The position that is shown when none is given.
    pub fn example(&self) -> Result<String, Fault> {
        if !self.game.takes_rules() {
            return Ok(self.game.example.into());
        }
        if let Some(board) = self.grid_game() {
            let game = board?;
            return game.rules().start.clone().map_or_else(|| Ok(game.start()?.to_string()), |(text, _)| Ok(text));
        }
        let game = self.count_game()?;
        Ok(game.rules().written(&game.rules().start()?))
    }

    /// Reads a position. A Hackenbush text with ω in it is a position of infinite Hackenbush.
    pub fn read(&self, text: &str) -> Result<Position, Fault> {
        if matches!(self.game.form, Form::Hackenbush) && mentions_omega(text) {
            return Self { game: &INFINITE_HACKENBUSH, ..self.clone() }.read_as_written(text);
        }
        self.read_as_written(text)
    }

    /// Reads a position of this very game, and never of infinite Hackenbush in its place.
    pub(crate) fn read_as_written(&self, text: &str) -> Result<Position, Fault> {
        if self.is_misere && !self.game.is_finite() {
            return Err(Fault::input("misère play is only for finite positions"));
        }
        let shape = match self.game.form {
            Form::Hackenbush => Shape::Hackenbush(Hackenbush::read(text)?),
            Form::Chocolate => Shape::Chocolate(Chocolate::read(text)?),
            _ if !EVERY_GAME => return Err(Fault::left_out(self.game.name)),
            Form::Infinite => Shape::Infinite(Forest::read(text)?),
            Form::SubDivvy => Shape::SubDivvy(SubDivvy::read(text)?),
            Form::MakeItMore => Shape::MakeItMore(MakeItMore::read(text)?.with_misere(self.is_misere)),
            Form::Counts(_) | Form::Typed | Form::Grid(_) => match self.grid_game() {
                Some(game) => Shape::Grid(game?.read(text)?),
                None => Shape::Counts(self.count_game()?.read(text)?),
            },
            Form::Chomp => Shape::Chomp(Chomp::read(text)?),
            Form::Value => Shape::Value(ValueGame::read(text)?),
            Form::Sum => Shape::Sum(GameSum::read(text, self.typed_rules())?),
        };
        Ok(Position::new(self.clone(), shape))
    }
}
