//! Derivations: steps, each with a position and its value, that end at the whole.

use crate::chocolate::{Chocolate, Reason};
use crate::chomp::Chomp;
use crate::make_it_more::MakeItMore;
use crate::subdivvy::SubDivvy;
use crate::sum::GameSum;
use crate::{Prospect, Solve, Study, advise};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_values::{Fault, Halt, Player, Typeset, Value};

#[derive(Clone, Debug)]
pub struct Step<M> {
    pub text: String,
    pub position: String,
    pub value: Option<Value>,
    /// The moves of the whole position that the step is about.
    pub lit: Vec<M>,
}

pub trait Explain: Solve {
    /// `names` lists Left first.
    fn explain(&self, names: [&str; 2], study: &Study) -> impl Future<Output = Result<Vec<Step<Self::Move>>, Fault>>;
}

/// A value as it stands in a sentence, with the field's short names, if that takes about `most` characters or fewer.
pub fn short_name(value: Option<Value>, most: usize, study: &Study) -> Option<String> {
    let shown = Typeset::new(&study.arena().name(value?, 4 * most)?).unicode;
    (shown.chars().count() <= most).then_some(shown)
}

/// A value as it stands in a sentence.
pub fn worth(value: Option<Value>, study: &Study) -> String {
    short_name(value, 80, study).unwrap_or("a value too long to write here".into())
}

/// A derivation values many positions, so it can fail where the value of the whole is known.
pub(crate) fn unsolved(halt: Halt) -> Fault {
    Fault::limit(match halt {
        Halt::Pause => "working out every step would take too long, so the steps cannot be shown",
        Halt::Full => "working out every step would take too much memory, so the steps cannot be shown",
    })
}

/// Gives up a derivation whose time is spent. Easy steps never pause, but there can be thousands of them.
pub(crate) async fn keep_to_budget(study: &Study) -> Result<(), Fault> {
    if study.carry_on().await { Ok(()) } else { Err(unsolved(Halt::Pause)) }
}

impl<M> Step<M> {
    /// A step whose text is written round the solver's value.
    pub(crate) async fn about<G: Solve<Move = M>>(
        position: &G,
        lit: Vec<M>,
        study: &Study,
        text: impl FnOnce(&str) -> String,
    ) -> Result<Self, Fault> {
        keep_to_budget(study).await?;
        let appraisal = position.appraise(study).await;
        if let Some(halt) = appraisal.halted {
            return Err(unsolved(halt));
        }
        Ok(Self {
            text: text(&worth(appraisal.value, study)),
            position: position.to_string(),
            value: appraisal.value,
            lit,
        })
    }
}

/// The best move's position, and then the whole with its reason.
async fn by_best_move<G: Solve>(
    position: &G,
    study: &Study,
    reason: impl FnOnce(&str) -> String,
) -> Result<Vec<Step<G::Move>>, Fault> {
    let mut steps = Vec::new();
    if let Some(advice) = advise(position, position.turn().unwrap_or(Player::Left), study).await {
        let after = position.play(advice.chosen);
        let text = match advice.prospect {
            Some(Prospect::Win) => format!("The player to move can leave {after}, which the other then loses."),
            Some(Prospect::Draw) => format!("The player to move can leave {after}, which holds the draw."),
            _ => format!("One move leaves {after}, which the other player then wins. So does every other."),
        };
        steps.push(Step::about(&after, [advice.chosen].into(), study, |_| text).await?);
    }
    steps.push(Step::about(position, Vec::new(), study, reason).await?);
    Ok(steps)
}

/// In a partizan game, each player's best move, and then the whole with its reason.
pub(crate) async fn by_options<G: Solve>(
    position: &G,
    names: [&str; 2],
    study: &Study,
    reason: impl FnOnce(&str) -> String,
) -> Result<Vec<Step<G::Move>>, Fault> {
    let mut steps = Vec::new();
    for player in Player::BOTH {
        let Some(advice) = advise(position, player, study).await else { continue };
        let (name, after) = (player.of(names), position.play(advice.chosen));
        let text = |value: &str| match advice.prospect {
            Some(Prospect::Win) => format!("Going first, {name} wins by leaving {after}, which is worth {value}."),
            _ => format!("Going first, {name} loses by every move. One leaves {after}, which is worth {value}."),
        };
        if advice.prospect == Some(Prospect::Unknown) {
            return Err(unsolved(Halt::Pause));
        }
        steps.push(Step::about(&after, [advice.chosen].into(), study, text).await?);
    }
    steps.push(Step::about(position, Vec::new(), study, reason).await?);
    Ok(steps)
}

impl Explain for Chocolate {
    async fn explain(&self, _: [&str; 2], study: &Study) -> Result<Vec<Step<Self::Move>>, Fault> {
        let tabled = "Its Grundy value is the least that no break reaches";
        by_best_move(self, study, |value| match self.reason() {
            Some(Reason::Nim) => format!("The counts are Nim heaps, so the value is their xor: {value}."),
            Some(Reason::ShiftedNim) => format!(
                "The bar is lost just when x − 1, y and z − 1 xor to 0, and they xor to {}. {tabled}: {value}.",
                self.nim_sum()
            ),
            Some(Reason::OneBite) | None => format!("{tabled}: {value}."),
        })
        .await
    }
}

impl Explain for Chomp {
    async fn explain(&self, _: [&str; 2], study: &Study) -> Result<Vec<Step<Self::Move>>, Fault> {
        by_best_move(self, study, |value| format!("Its Grundy value is the least that no bite reaches: {value}.")).await
    }
}

impl Explain for SubDivvy {
    async fn explain(&self, _: [&str; 2], study: &Study) -> Result<Vec<Step<u64>>, Fault> {
        by_best_move(self, study, |value| {
            format!("Even numbers win, and the Grundy value is the number of factors 2: {value}.")
        })
        .await
    }
}

impl Explain for MakeItMore {
    async fn explain(&self, names: [&str; 2], study: &Study) -> Result<Vec<Step<u8>>, Fault> {
        let forecast = self.forecast();
        let result = forecast
            .outcome
            .winner(Player::Left)
            .map_or("it is a draw".into(), |winner| format!("{} wins", winner.of(names)));
        by_best_move(self, study, |_| {
            format!("Working back from the end of every game that can follow, {result} with best play.")
        })
        .await
    }
}

impl Explain for GameSum {
    async fn explain(&self, _: [&str; 2], study: &Study) -> Result<Vec<Step<Self::Move>>, Fault> {
        let mut steps = Vec::new();
        for (part, number) in self.parts().iter().zip(1..) {
            steps.push(
                Step::about(&Self::of(part.clone()), Vec::new(), study, |value| {
                    format!("Game {number} by itself is worth {value}.")
                })
                .await?,
            );
        }
        steps.push(
            Step::about(self, Vec::new(), study, |value| {
                format!("The values of games side by side add up, to {value}.")
            })
            .await?,
        );
        Ok(steps)
    }
}
