//! Why a position on counts has its value: each part's value from its options, and then their sum.

use super::{CountMove, CountPosition};
use crate::explain::{MAX_OPTIONS, by_mex, in_binary};
use crate::{Explain, Rules, Solve, Step, Study, worth};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::{Fault, Player};

/// The most different values that a step lists.
const MAX_LISTED: usize = 16;

impl CountPosition {
    /// The player's options, unless they are too many.
    fn few_options(&self, player: Player) -> Option<Vec<Self>> {
        let options: Vec<_> = self.moves(player).take(MAX_OPTIONS + 1).map(|chosen| self.play(chosen)).collect();
        (options.len() <= MAX_OPTIONS).then_some(options)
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
        clauses.join(", and ") + "."
    }
}

impl Explain for CountPosition {
    async fn explain(&self, names: [&str; 2], study: &Study) -> Result<Vec<Step<CountMove>>, Fault> {
        let mut steps = Vec::new();
        for (counts, number) in self.parts().zip(1..) {
            let alone = self.game.position([counts]);
            let reason = if self.is_impartial() {
                by_mex(&alone, study).await?
            } else {
                alone.reason_by_options(names, study).await
            };
            let subject = match (self.game.lists_heaps, self.pieces.len()) {
                (true, _) => format!("Heap {number}, of size {alone},"),
                (false, 1) => format!("The position {alone}"),
                (false, _) => format!("Part {number}, which is {alone},"),
            };
            steps.push(
                Step::about(&alone, Vec::new(), study, |value| format!("{subject} is worth {value}. {reason}")).await?,
            );
        }
        if self.pieces.len() > 1 {
            let heaps: Option<Vec<_>> = steps.iter().map(|step| study.arena().as_nimber(step.value?)).collect();
            let how = heaps.map(|heaps| format!(" {}", in_binary(&heaps))).unwrap_or_default();
            let text = |value: &str| format!("The values of the parts add up to {value}.{how}");
            steps.push(Step::about(self, Vec::new(), study, text).await?);
        }
        Ok(steps)
    }
}
