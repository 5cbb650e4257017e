//! The value of a Hackenbush position.
//!
//! The solver rests on the colon principle: whatever hangs from a single vertex may be replaced by anything of
//! equal value. That value is called the vertex's *load*. So the graph is split at its cut vertices into
//! [`blocks`], which [`fold`] values from the top down to the ground. Single edges and all-neutral blocks have
//! closed forms, and only the remaining blocks need a [`search`]. Before any search, [`bounds`] tries to decide
//! who wins, and [`outline`] finds the number part and the atomic weight.

mod block;
mod blocks;
mod bounds;
mod comparison;
pub(crate) mod estimate;
mod fold;
mod load;
mod moves;
mod numeral;
mod options;
mod outline;
mod plan;
mod search;
mod shape;
mod step;
mod tables;

use super::{Colour, Drawing, Hackenbush};
use alloc::vec::Vec;
use coppice_solver::{Appraisal, Bound, Study};
use fold::Fold;
use plan::Plan;
use search::Search;
use step::Step;
use tables::Tables;

impl Hackenbush {
    /// What is left when every neutral edge is cut. Its value is within an infinitesimal of this one's: see `fold`.
    fn without_neutral_edges(&self) -> Self {
        let coloured = self.edges().map(|(_, edge)| edge).filter(|edge| edge.colour != Colour::Neutral);
        Drawing::from(Vec::from_iter(coloured)).into()
    }

    /// Finds who wins. It goes on to find the value if that is wanted, or if nothing cheaper can decide the
    /// winner.
    pub(crate) async fn solve(&self, wants_value: bool, study: &Study) -> Appraisal {
        let mut fold = Fold::new(Plan::of_position(self, study), &[]);
        let (mut outcome, mut outline, mut value) = (None, None, None);
        let has_outline = outline::is_worth_finding(self);
        if !has_outline {
            value = match study.persist(|known, meter| fold.advance(&mut Tables::of(known), meter)).await {
                Ok(Step::Done(value)) => Some(Ok(value)),
                Ok(Step::Needs(_)) => None,
                Err(halt) => Some(Err(halt)),
            };
        }
        if value.is_none() {
            let bounds = bounds::narrow_until_decided(self, study).await;
            outcome = Bound::outcome(bounds, &study.arena());
            value = (bounds[0].value == bounds[1].value).then_some(Ok(bounds[0].value));
        }
        if has_outline && (wants_value || outcome.is_none()) {
            outline = outline::find(self, study).await;
            outcome = outcome.or_else(|| outline?.outcome(&study.arena()));
        }
        let value = match value {
            Some(value) => value,
            None if outcome.is_some() && !wants_value => return Appraisal { outcome, ..Appraisal::default() },
            None => Search::new(fold).finish(study).await,
        };
        let appraisal = study.appraisal(value).await;
        if appraisal.halted.is_none() {
            return Appraisal { outline, ..appraisal };
        }
        let bounds = bounds::narrow_until_decided(self, study).await;
        let outcome = outcome.or(Bound::outcome(bounds, &study.arena())).or_else(|| estimate::obvious_outcome(self));
        Appraisal { outcome, bounds: Some(bounds), outline, ..appraisal }
    }
}
