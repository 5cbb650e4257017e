//! Every position of a game up to a size: as a table, as cases for a claim, and as evidence for a pattern.
//!
//! ```
//! use coppice_solver::Study;
//! use coppice_explore::families::{Family, Survey};
//!
//! let (family, study) = (Family::find("subtraction/1,3,4", None, false)?, Study::unlimited());
//! let survey = Survey::new(&family, 100)?.with_claim("losing iff n mod 7 = 0")?;
//! let (counterexamples, _) = study.finish(survey.refute(survey.cases(), 1, &study))?;
//! assert_eq!(family.name(&counterexamples[0].counts), "2");
//! # Ok::<(), coppice_values::Fault>(())
//! ```

mod boards;
mod cases;
mod columns;
mod guess;
mod prove;
mod reasons;
mod survey;

pub use boards::BoardTable;
pub use cases::Cases;
pub use columns::Column;
pub use guess::{Guess, guess};
pub use prove::{Proof, Verdict, prove, prove_winners};
pub use reasons::{Reason, reasons};
pub use survey::{Finding, Survey, Worth};

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_games::Entry;
use coppice_games::catalogue::{self, CHOCOLATE, GAMES, Position, SUBDIVVY, Variant};
use coppice_games::chocolate::Chocolate;
use coppice_games::counts::{CountGame, Counts, Period, Rulebook, counts_of};
use coppice_games::subdivvy::{MAX_EXACT, SubDivvy};
use coppice_solver::{Study, Unsolved};
use coppice_values::{Fault, Grouped, plain_word};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Counts,
    Bars,
    SubDivvy,
    /// The closure of two numbers under addition. It is no game, and its rules only say which pairs exist.
    Pairs,
}

/// The largest count that is looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    /// This is used unless another is given.
    pub usual: u64,
    /// No larger one may be given.
    pub most: u64,
}

impl Range {
    fn check(self, up_to: u64) -> Result<(), Fault> {
        if up_to > self.most {
            return Err(Fault::limit(format!("this family is tested up to {} at most", Grouped(self.most))));
        }
        Ok(())
    }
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
    /// How far [`Self::period`] looks.
    pub const PERIOD_RANGE: Range = Range { usual: 20_000, most: 10_000_000 };

    pub fn find(name: &str, typed_rules: Option<&str>, is_misere: bool) -> Result<Self, Fault> {
        let name = plain_word(name).to_ascii_lowercase();
        let family = if name == SUBDIVVY.name {
            Self::new(Kind::SubDivvy, Variant::of(&SUBDIVVY), CountGame::typed(SubDivvy::RULES)?)
        } else if name == "pairs" {
            Self::new(
                Kind::Pairs,
                Variant::of(&SUBDIVVY),
                CountGame::typed("counts a, b; require 1 <= a and a < b; lower a")?,
            )
        } else if let Some(bar) = smallest_bar(&name) {
            Self::bars(bar)?
        } else if BoardTable::find(&name, typed_rules, is_misere).is_some() {
            return Err(Fault::input("the positions of this game are boards, and a claim or a map needs counts"));
        } else if is_game_on_counts(&name) {
            let variant = Variant::find(&name, typed_rules)?;
            let game = variant.count_game()?;
            Self::new(Kind::Counts, variant, game)
        } else {
            return Err(unknown_family(&name));
        };
        Ok(Self { variant: family.variant.with_misere(is_misere), ..family })
    }

    fn new(kind: Kind, variant: Variant, game: CountGame) -> Self {
        Self { kind, variant, game, prefix: String::new() }
    }

    /// The bars of the same shape as this one.
    fn bars(example: Chocolate) -> Result<Self, Fault> {
        let prefix = match example.to_string().split_once(' ') {
            Some((shape, _)) => format!("{shape} "),
            None => String::new(),
        };
        // Claims call the counts of a rectangle x, y and z, as they do for the other bars.
        let rules = example.bar().rules().replace("a, b, c\n", "x, y, z\n");
        Ok(Self { prefix, ..Self::new(Kind::Bars, Variant::of(&CHOCOLATE), CountGame::typed(&rules)?) })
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
            _ if self.variant.is_misere() => Some("there are no Grundy values under misère play"),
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

    /// How far its tables and claims go.
    pub fn range(&self) -> Range {
        let by_width = |sizes: [u64; 6]| sizes[self.rules().dimensions() - 1];
        let most = by_width([10_000_000, 2_000, 200, 60, 25, 14]);
        match self.kind {
            Kind::SubDivvy => Range { usual: 10_000, most: MAX_EXACT },
            Kind::Pairs => Range { usual: 60, most: 1000 },
            Kind::Bars if self.rules().width() == 3 => Range { usual: 25, most },
            _ if self.is_tabled() => Range { usual: by_width([1000, 60, 20, 10, 6, 5]), most },
            _ => Range { usual: by_width([30, 12, 6, 4, 3, 2]), most },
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
            if index > 0 {
                text.push(',');
            }
            // This is several times as fast as `write!`.
            let highest_place = count.checked_ilog10().unwrap_or(0);
            for place in (0..=highest_place).rev() {
                let digit = count / 10u64.pow(place) % 10;
                text.push(char::from(b'0' + digit as u8));
            }
        }
    }

    pub fn position(&self, counts: &Counts) -> Result<Position, Fault> {
        self.variant()?.read(&self.name(counts))
    }

    /// The period of the Grundy values of one heap, from the heaps up to `up_to`.
    pub async fn period(&self, up_to: u64, study: &Study) -> Result<Option<Period>, Fault> {
        if let Some(reason) = self.why_no_grundy() {
            return Err(Fault::input(reason));
        }
        if self.rules().width() > 1 {
            return Err(Fault::input(format!(
                "only a game with one count has a period, and this has {}",
                self.rules().width()
            )));
        }
        Self::PERIOD_RANGE.check(up_to)?;
        self.game.period(up_to, false, study).await.map_err(Unsolved::into_range_fault)
    }

    /// The largest counts that the rules allow, with none above `up_to`.
    fn corner(&self, up_to: u64) -> Counts {
        counts_of(&Vec::from_iter(
            (0..self.rules().width()).map(|count| self.rules().ceiling(count).map_or(up_to, |most| most.min(up_to))),
        ))
    }
}

/// The bar with no grooves, if the name is that of a shape of bar.
fn smallest_bar(name: &str) -> Option<Chocolate> {
    let bar =
        Chocolate::read(&format!("{name} 0,0,0")).or_else(|_| Chocolate::read(&format!("{name} 0,0,0,0,0,0"))).ok()?;
    // A name such as `rectangle 5` would give a bar too.
    let is_shape_alone = name.starts_with(char::is_alphabetic) && bar.counts().iter().all(|&count| count == 0);
    is_shape_alone.then_some(bar)
}

fn is_game_on_counts(name: &str) -> bool {
    let without_parameter = name.split_once('/').map_or(name, |(game, _)| game);
    catalogue::find(without_parameter).is_ok_and(Entry::is_on_counts)
}

fn unknown_family(name: &str) -> Fault {
    let own = "subdivvy, triangle, triangle/k, steps/k, rectangle, centre, pairs";
    let games: Vec<_> = GAMES.iter().filter(|game| game.is_on_counts()).map(|game| Variant::of(game).name()).collect();
    Fault::input(format!("“{name}” is not a family; the families are {own}, {}", games.join(", ")))
}
