//! Which moves of a game threw something away.

use crate::History;
use alloc::vec::Vec;
use coppice_games::catalogue::MoveName;
use coppice_solver::{Game, Prospect, Study, advise};

/// What one move did to its maker's prospect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub before: Prospect,
    pub after: Prospect,
    /// A move that would have kept the prospect, if this one is proved to have lowered it.
    pub better: Option<MoveName>,
}

/// A verdict on each turn that stands.
pub async fn review(history: &History, study: &Study) -> Vec<Verdict> {
    let mut verdicts = Vec::new();
    // The end is solved first: it is the easiest, and what it teaches serves the rest.
    let mut later = history.now().outcome(study).await;
    for (count, turn) in history.turns()[..history.cursor()].iter().enumerate().rev() {
        let (position, player) = (history.position(count), turn.player);
        let earlier = if study.carry_on().await { position.outcome(study).await } else { None };
        let (before, after) = (Prospect::of(player, earlier, player), Prospect::of(player, later, player.opponent()));
        let slipped = after < before && earlier.is_some() && later.is_some();
        let advice = if slipped { advise(position, player, study).await } else { None };
        verdicts.push(Verdict {
            before,
            after,
            better: advice.filter(|advice| advice.prospect == Some(before)).map(|advice| advice.chosen),
        });
        later = earlier;
    }
    verdicts.reverse();
    verdicts
}
