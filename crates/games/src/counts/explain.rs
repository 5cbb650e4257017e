//! Why a position on counts has its value: each part's value from its options, and then their sum.

use super::{CountMove, CountPosition};
use crate::explain::unsolved;
use crate::{Explain, Impartial, Rules, Solve, Step, Study, worth};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_values::{Fault, Player};

/// The most options whose values a step looks at, and the most different values that it lists.
const MAX_OPTIONS: usize = 200;
const MAX_LISTED: usize = 16;

impl CountPosition {
    /// The player's options, unless they are too many.
    fn few_options(&self, player: Player) -> Option<Vec<Self>> {
        let options: Vec<_> = self.moves(player).take(MAX_OPTIONS + 1).map(|chosen| self.play(chosen)).collect();
        (options.len() <= MAX_OPTIONS).then_some(options)
    }

    async fn reason_by_mex(&self, study: &Study) -> Result<String, Fault> {
        let (options, mut reached) = (self.few_options(Player::Left), Vec::new());
        for option in options.iter().flatten() {
            reached.push(option.grundy(study).await.map_err(unsolved)?);
        }
        reached.sort_unstable();
        reached.dedup();
        let listed = reached.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
        Ok(match (options, reached.len()) {
            (Some(_), 0) => "It has no move".into(),
            (Some(_), ..=MAX_LISTED) => {
                format!("Its moves reach the Grundy values {listed}, and its own is the least one missing")
            }
            _ => "Its Grundy value is the least one that none of its moves reaches".into(),
        })
    }

    async fn reason_by_options(&self, names: [&str; 2], study: &Study) -> String {
        let mut clauses = Vec::new();
        for player in Player::BOTH {
            let (options, mut reached) = (self.few_options(player), Vec::new());
            for option in options.iter().flatten() {
                let value = worth(option.appraise(study).await.value, study);
                reached.extend((!reached.contains(&value)).then_some(value));
            }
            clauses.push(match (options, reached.len(), player.of(names)) {
                (Some(_), 0, name) => format!("{name} has no move"),
                (Some(_), ..=MAX_LISTED, name) => format!("{name} can move to {}", reached.join(" or ")),
                (.., name) => format!("{name} has too many moves to list"),
            });
        }
        clauses.join(", and ")
    }
}

impl Explain for CountPosition {
    async fn explain(&self, names: [&str; 2], study: &Study) -> Result<Vec<Step<CountMove>>, Fault> {
        let mut steps = Vec::new();
        for (counts, number) in self.parts().zip(1..) {
            let alone = self.game.position([counts]);
            let reason = if self.is_impartial() {
                alone.reason_by_mex(study).await?
            } else {
                alone.reason_by_options(names, study).await
            };
            let subject = match (self.game.lists_heaps, self.pieces.len()) {
                (true, _) => format!("Heap {number}, of size {alone},"),
                (false, 1) => format!("The position {alone}"),
                (false, _) => format!("Part {number}, which is {alone},"),
            };
            steps.push(
                Step::about(&alone, Vec::new(), study, |value| format!("{subject} is worth {value}. {reason}."))
                    .await?,
            );
        }
        if self.pieces.len() > 1 {
            let rule = if self.is_impartial() { "Grundy values add by xor" } else { "the values of the parts add up" };
            let text = |value: &str| format!("The whole is worth {value}, because {rule}.");
            steps.push(Step::about(self, Vec::new(), study, text).await?);
        }
        Ok(steps)
    }
}
