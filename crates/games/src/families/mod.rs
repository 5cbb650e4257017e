//! Every position of a game up to a size: as a table, as cases for a claim, and as evidence for a pattern.
//!
//! ```
//! use coppice_games::Study;
//! use coppice_games::families::{Family, Survey};
//!
//! let (family, study) = (Family::find("subtraction/1,3,4", None, false)?, Study::unlimited());
//! let survey = Survey::new(&family, 100)?.with_claim("losing iff n mod 7 = 0")?;
//! let (counterexamples, _) = study.finish(survey.refute(survey.cases(), 1, &study))?;
//! assert_eq!(family.name(&counterexamples[0].counts), "2");
//! # Ok::<(), coppice_values::Fault>(())
//! ```

mod cases;
mod guess;
mod survey;

pub use cases::Cases;
pub use guess::{Guess, guess};
pub use survey::{Finding, Survey, Worth};

use crate::catalogue::{self, GAMES, Position, Variant};
use crate::chocolate::Chocolate;
use crate::counts::{CountGame, Counts, Period, Rulebook, counts_of};
use crate::subdivvy::{MAX_EXACT, SubDivvy};
use crate::{Rules, Stop, Study};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_values::{Fault, Grouped, Halt, plain_word};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Counts,
    Bars,
    SubDivvy,
    /// The closure of two numbers under addition. It is no game, and its rules only say which pairs exist.
    Pairs,
}

/// The positions of one game, each named by its counts.
#[derive(Clone, Debug, PartialEq)]
pub struct Family {
    kind: Kind,
    /// The game of the catalogue in which its positions are played.
    variant: Variant,
    game: CountGame,
    /// What stands before the counts in a position: the shape of a bar.
    prefix: String,
}

impl Family {
    /// The heaps that [`Self::period`] looks at, unless it is told otherwise, and the most that it may.
    pub const PERIOD_RANGES: [u64; 2] = [20_000, 10_000_000];

    pub fn find(name: &str, typed_rules: Option<&str>, is_misere: bool) -> Result<Self, Fault> {
        let name = plain_word(name).to_ascii_lowercase();
        let bar = ["0,0,0", "0,0,0,0,0,0"].iter().find_map(|zeros| Chocolate::read(&format!("{name} {zeros}")).ok());
        let on_counts =
            catalogue::find(name.split('/').next().unwrap_or("")).is_ok_and(|game| Variant::of(game).is_on_counts());
        let family = match (name.as_str(), bar) {
            ("subdivvy", _) => Self::subdivvy()?,
            ("pairs", _) => Self::pairs()?,
            (_, Some(bar)) if name.starts_with(char::is_alphabetic) && bar.counts().iter().all(|&count| count == 0) => {
                Self::bars(bar)?
            }
            _ if on_counts => {
                let variant = Variant::find(&name, typed_rules)?;
                Self { kind: Kind::Counts, game: variant.count_game()?, variant, prefix: String::new() }
            }
            _ => {
                let games = GAMES.iter().map(Variant::of).filter(Variant::is_on_counts).map(|variant| variant.name());
                let own = "subdivvy, triangle, triangle/k, steps/k, rectangle, centre, pairs";
                let games = games.collect::<Vec<_>>().join(", ");
                return Err(Fault::input(format!("“{name}” is not a family; the families are {own}, {games}")));
            }
        };
        Ok(Self { variant: family.variant.with_misere(is_misere), ..family })
    }

    fn built_in(kind: Kind, game: &str, rules: &str) -> Result<Self, Fault> {
        Ok(Self { kind, variant: Variant::find(game, None)?, game: CountGame::typed(rules)?, prefix: String::new() })
    }

    pub(crate) fn subdivvy() -> Result<Self, Fault> {
        Self::built_in(Kind::SubDivvy, SubDivvy::NAME, SubDivvy::RULES)
    }

    pub(crate) fn bars(shape: Chocolate) -> Result<Self, Fault> {
        let prefix = shape.to_string().split_once(' ').map_or_else(String::new, |(bar, _)| format!("{bar} "));
        // Claims call the counts of a rectangle x, y and z, as they do for the other bars.
        let rules = shape.bar().rules().replace("a, b, c\n", "x, y, z\n");
        Ok(Self { prefix, ..Self::built_in(Kind::Bars, Chocolate::NAME, &rules)? })
    }

    pub(crate) fn pairs() -> Result<Self, Fault> {
        Self::built_in(Kind::Pairs, SubDivvy::NAME, "counts a, b; require 1 <= a and a < b")
    }

    pub fn rules(&self) -> &Rulebook {
        self.game.rules()
    }

    /// The game of the catalogue whose positions these are. A family that is no game has none.
    pub fn variant(&self) -> Result<&Variant, Fault> {
        let refusal = || Fault::input("pairs is not a game, so nobody wins it and it has no values");
        (self.kind != Kind::Pairs).then_some(&self.variant).ok_or_else(refusal)
    }

    /// Whether its positions have Grundy values.
    pub fn has_grundy(&self) -> bool {
        self.why_no_grundy().is_none()
    }

    fn why_no_grundy(&self) -> Option<&'static str> {
        match self.kind {
            Kind::Pairs => Some("pairs is not a game, so it has no Grundy values"),
            _ if self.variant.is_misere() => Some("there are no Grundy values under misère play; use losing instead"),
            _ if !self.rules().is_impartial() => {
                Some("the players have different moves, so there are no Grundy values")
            }
            _ => None,
        }
    }

    /// Whether its results are kept in a table. The others are searched for one at a time, which is far slower.
    fn is_tabled(&self) -> bool {
        self.rules().is_impartial() && !(self.variant.is_misere() && self.rules().splits())
    }

    /// The largest count that is looked at unless another is given, and the largest that may be given.
    pub fn ranges(&self) -> [u64; 2] {
        let index = self.rules().width() - 1;
        let most = [10_000_000, 2_000, 200, 60, 25, 14][index];
        match self.kind {
            Kind::SubDivvy => [10_000, MAX_EXACT],
            Kind::Pairs => [60, 1000],
            Kind::Bars if index == 2 => [25, most],
            _ if self.is_tabled() => [[1000, 60, 20, 10, 6, 5][index], most],
            _ => [[30, 12, 6, 4, 3, 2][index], most],
        }
    }

    /// Whether these counts are one of its cases.
    pub fn has(&self, counts: &Counts) -> Result<bool, Fault> {
        Ok((self.kind != Kind::SubDivvy || counts[0] >= 2) && self.rules().has(counts)?)
    }

    /// The case as the text of a position.
    pub fn name(&self, counts: &Counts) -> String {
        let mut name = String::new();
        self.write_name(counts, &mut name);
        name
    }

    /// Adds [`Self::name`] to a text. A table may do that a million times.
    pub fn write_name(&self, counts: &Counts, text: &mut String) {
        text.push_str(&self.prefix);
        for (index, count) in counts[..self.rules().width()].iter().enumerate() {
            text.extend((index > 0).then_some(','));
            let digits = count.checked_ilog10().unwrap_or(0);
            text.extend((0..=digits).rev().map(|place| char::from(b'0' + (count / 10u64.pow(place) % 10) as u8)));
        }
    }

    pub fn position(&self, counts: &Counts) -> Result<Position, Fault> {
        self.variant()?.read(&self.name(counts))
    }

    /// The period of the Grundy values of one heap, from the heaps up to `up_to`.
    pub async fn period(&self, up_to: u64, study: &Study) -> Result<Option<Period>, Fault> {
        if let Some(reason) = self.why_no_grundy() {
            return Err(Fault::input(reason.split(';').next().unwrap_or(reason)));
        }
        if self.rules().width() > 1 {
            return Err(Fault::input(format!(
                "only a game with one count has a period, and this has {}",
                self.rules().width()
            )));
        }
        check_range(up_to, Self::PERIOD_RANGES[1])?;
        self.game.period(up_to, false, study).await.map_err(unfinished)
    }

    /// The counts that are all `up_to`.
    fn corner(&self, up_to: u64) -> Counts {
        counts_of(&[up_to; 6][..self.rules().width()])
    }
}

fn check_range(up_to: u64, most: u64) -> Result<(), Fault> {
    if up_to > most {
        return Err(Fault::limit(format!("this family is tested up to {} at most", Grouped(most))));
    }
    Ok(())
}

/// The fault of work that had to cover every position.
fn unfinished(stop: Stop) -> Fault {
    match stop {
        Stop::Mistake(fault) => fault,
        Stop::Halted(Halt::Pause) => {
            Fault::limit("the time ran out before every position was solved; try a smaller range")
        }
        Stop::Halted(Halt::Full) => Fault::limit(
            "play reaches more positions than there is room for; the range may be too large, or the game may never end",
        ),
    }
}
