//! A sum of Hackenbush, chocolate and SubDivvy only, whose parts are an enum to match on. It hands
//! its reading and solving to [`GameSum`], which holds any game.

use super::GameSum;
use crate::catalogue::{self, Position, Shape, Variant};
use crate::chocolate::{Break, Chocolate};
use crate::hackenbush::{EdgeId, Hackenbush};
use crate::subdivvy::SubDivvy;
use crate::{Appraisal, Explain, Rules, Solve, Step, Study};
use alloc::boxed::Box;
use alloc::string::ToString;
use alloc::vec::Vec;
use coppice_values::{Fault, Outcome, Player};
use core::fmt;
use core::str::FromStr;

#[derive(Clone, Debug)]
pub enum Part {
    Hackenbush(Hackenbush),
    Chocolate(Chocolate),
    SubDivvy(SubDivvy),
}

/// Evaluates `$body` with `$game` bound to a part's game, whichever that is.
#[macro_export]
macro_rules! with_part {
    ($part:expr, $game:ident => $body:expr) => {
        match $part {
            $crate::sum::Part::Hackenbush($game) => $body,
            $crate::sum::Part::Chocolate($game) => $body,
            $crate::sum::Part::SubDivvy($game) => $body,
        }
    };
}

/// A move in any part: a number, after a letter where the game has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Local(Option<char>, u64);

/// A game that can be part of a sum.
pub trait Summand: Rules + PartialEq {
    fn into_part(self) -> Part;
    fn from_part(part: &Part) -> Option<&Self>;
    fn to_local(chosen: Self::Move) -> Local;
    fn from_local(local: Local) -> Option<Self::Move>;

    /// The move of this game that a move of a sum means.
    fn own_move(&self, chosen: SumMove) -> Option<Self::Move> {
        Self::from_local(chosen.local)
    }

    fn move_in(&self, part: usize, chosen: Self::Move) -> SumMove {
        SumMove { part, local: Self::to_local(chosen) }
    }
}

macro_rules! summand {
    ($game:ident, $own:pat => $to_local:expr, $local:pat => $from_local:expr) => {
        impl Summand for $game {
            fn into_part(self) -> Part {
                Part::$game(self)
            }

            fn from_part(part: &Part) -> Option<&Self> {
                if let Part::$game(game) = part { Some(game) } else { None }
            }

            fn to_local($own: Self::Move) -> Local {
                $to_local
            }

            fn from_local(local: Local) -> Option<Self::Move> {
                if let $local = local { $from_local } else { None }
            }
        }
    };
}

summand!(Hackenbush, EdgeId(id) => Local(None, id.into()), Local(None, id) => id.try_into().ok().map(EdgeId));
summand!(Chocolate, Break { letter, to } => Local(Some(letter), to), Local(Some(letter), to) => Some(Break { letter, to }));
summand!(SubDivvy, divisor => Local(None, divisor), Local(None, divisor) => Some(divisor));

/// A move in one part. It is written `2:y1`, with parts counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SumMove {
    /// Counted from 0.
    pub part: usize,
    local: Local,
}

impl fmt::Display for SumMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:", self.part + 1)?;
        self.local.0.iter().try_for_each(|letter| letter.fmt(f))?;
        self.local.1.fmt(f)
    }
}

impl FromStr for SumMove {
    type Err = core::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (part, local) = text.split_once(':').unwrap_or_default();
        let local = local.parse().map(SubDivvy::to_local).or_else(|_| local.parse().map(Chocolate::to_local))?;
        Ok(Self { part: part.parse::<core::num::NonZeroUsize>()?.get() - 1, local })
    }
}

/// ```
/// use coppice_games::{Rules, sum::Sum};
///
/// let sum = Sum::read("Hackenbush rl + l + chocolate 4,6,2 + subdivvy 12")?;
/// assert_eq!(sum.play("3:4".parse()?).to_string(), "hackenbush rl + l + chocolate 4,6,2 + subdivvy 8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sum(Vec<Part>);

impl Sum {
    pub const MAX_PARTS: usize = GameSum::MAX_PARTS;

    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    /// The positions that one part went through, in a game that went through `trail`.
    pub fn part_trail<G: Summand>(trail: &[Self], index: usize) -> Vec<G> {
        let mut own: Vec<G> = trail.iter().filter_map(|sum| G::from_part(sum.0.get(index)?)).cloned().collect();
        own.dedup();
        own
    }

    /// The same sum, with each edge keeping its number.
    pub fn to_general(&self) -> GameSum {
        let position = |part: &Part| {
            let game = catalogue::find(part.name()).ok()?;
            Some(Position::new(Variant::of(game), with_part!(part, typed => Clone::clone(typed).into())))
        };
        GameSum(self.0.iter().filter_map(position).collect())
    }
}

impl Part {
    pub fn name(&self) -> &'static str {
        fn name<G: Rules>(_: &G) -> &'static str {
            G::NAME
        }
        with_part!(self, game => name(game))
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = with_part!(self, game => game.to_string());
        write!(f, "{}{}{text}", self.name(), if text.is_empty() { "" } else { " " })
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(i, part)| write!(f, "{}{part}", if i == 0 { "" } else { " + " }))
    }
}

impl Rules for Sum {
    type Move = SumMove;
    const NAME: &'static str = "sum";

    fn read(text: &str) -> Result<Self, Fault> {
        let part = |position: &Position| match position.shape() {
            Shape::Hackenbush(drawing) => Ok(Part::Hackenbush(drawing.clone())),
            Shape::Chocolate(&bar) => Ok(Part::Chocolate(bar)),
            Shape::SubDivvy(&number) => Ok(Part::SubDivvy(number)),
            _ => Err(Fault::input("a Sum holds only hackenbush, chocolate and subdivvy; a GameSum holds any game")),
        };
        GameSum::read(text)?.parts().iter().map(part).collect::<Result<_, _>>().map(Self)
    }

    fn moves(&self, player: Player) -> impl Iterator<Item = SumMove> {
        self.0.iter().enumerate().flat_map(move |(i, part)| -> Box<dyn Iterator<Item = SumMove>> {
            with_part!(part, game => Box::new(game.moves(player).map(move |chosen| game.move_in(i, chosen))))
        })
    }

    fn allows(&self, player: Player, wanted: SumMove) -> bool {
        let allows =
            |part: &Part| with_part!(part, game => game.own_move(wanted).is_some_and(|own| game.allows(player, own)));
        self.0.get(wanted.part).is_some_and(allows)
    }

    fn play(&self, chosen: SumMove) -> Self {
        let mut after = self.clone();
        if let Some(part) = after.0.get_mut(chosen.part) {
            with_part!(part, game => if let Some(own) = game.own_move(chosen) {
                *game = game.play(own);
            });
        }
        after
    }

    fn check_playable(&self) -> Result<(), Fault> {
        self.0.iter().try_for_each(|part| with_part!(part, game => game.check_playable()))
    }
}

impl Solve for Sum {
    async fn appraise(&self, study: &Study) -> Appraisal {
        self.to_general().appraise(study).await
    }

    async fn outcome(&self, study: &Study) -> Option<Outcome> {
        self.to_general().outcome(study).await
    }

    async fn candidates(&self, player: Player, study: &Study) -> Vec<SumMove> {
        let moves = self.to_general().candidates(player, study).await;
        moves.iter().filter_map(|chosen| chosen.to_string().parse().ok()).collect()
    }
}

impl Explain for Sum {
    async fn explain(&self, names: [&str; 2], study: &Study) -> Result<Vec<Step<SumMove>>, Fault> {
        let unlit = |Step { text, position, value, .. }| Step { text, position, value, lit: Vec::new() };
        Ok(self.to_general().explain(names, study).await?.into_iter().map(unlit).collect())
    }
}
