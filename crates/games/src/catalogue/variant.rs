//! A game of the catalogue, with everything that changes how it is played.

use super::{Game, Position};
use crate::counts::CountGame;
use crate::infinite::mentions_omega;
use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use coppice_values::{Fault, Reader, plain_word};

/// ```
/// use coppice_games::{Solve, Study, catalogue::Variant};
/// use coppice_values::Outcome;
///
/// let position = Variant::find("subtraction/1,2", None)?.with_misere(true).read("4")?;
/// let study = Study::unlimited();
/// assert_eq!(study.finish(position.outcome(&study)), Some(Outcome::Second));
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    game: &'static Game,
    parameter: Option<Arc<str>>,
    /// The rules of the game `rules`, whether it stands alone or in a sum.
    typed_rules: Option<Arc<str>>,
    is_misere: bool,
}

/// Reads what may be the name of a game, with its parameter.
pub(crate) fn read_game_name<'t>(reader: &mut Reader<'t>) -> &'t str {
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
    pub fn of(game: &'static Game) -> Self {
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
        let typed_rules = typed_rules.filter(|_| game.takes_rules() || !game.is_summand);
        let variant = Self { game, parameter, typed_rules: typed_rules.map(Arc::from), is_misere: false };
        if variant.is_on_counts() {
            variant.count_game()?;
        } else if let Some(rules) = typed_rules {
            CountGame::typed(rules)?;
        }
        Ok(variant)
    }

    pub fn with_misere(self, is_misere: bool) -> Self {
        Self { is_misere, ..self }
    }

    pub fn game(&self) -> &'static Game {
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

    /// Whether the game is written in the language of typed rules.
    pub fn is_on_counts(&self) -> bool {
        self.game.define.is_some()
    }

    pub fn count_game(&self) -> Result<CountGame, Fault> {
        let refusal = || Fault::input(format!("{} is not a game on named counts", self.game.title));
        self.game.define.ok_or_else(refusal)?(self)
    }

    /// The position that is shown when none is given.
    pub fn example(&self) -> Result<String, Fault> {
        self.game.own_example.map_or_else(|| Ok(self.game.example.into()), |example| example(self))
    }

    pub fn read(&self, text: &str) -> Result<Position, Fault> {
        match self.game.infinite_variant.filter(|_| mentions_omega(text)) {
            Some(game) => Self { game, ..self.clone() }.read_as_written(text),
            None => self.read_as_written(text),
        }
    }

    /// Reads a position of this very game, and never of its infinite variant.
    pub(crate) fn read_as_written(&self, text: &str) -> Result<Position, Fault> {
        if self.is_misere && !self.game.is_finite {
            return Err(Fault::input("misère play is only for finite positions"));
        }
        (self.game.read)(self, text).map(|state| Position::new(self.clone(), state))
    }
}
