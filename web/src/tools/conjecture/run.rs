//! One test of a claim. The search is asked for in stages, so that it shows progress and can be stopped.

use coppice_games::claims::Family;
use coppice_protocol::{ClaimMap, ClaimText, Failure, MapClaim, Refutation, Refute, Square};
use coppice_values::Grouped;

const STAGES: u64 = 40;

#[derive(Debug)]
pub(super) struct Run {
    pub family: Family,
    pub counterexample: Option<Square>,
    pub map: Option<ClaimMap>,
    claim: ClaimText,
    /// Cases are tried in order of the sum of their numbers. These are the next sum to try, and the last.
    next_sum: u64,
    last_sum: u64,
    checked: u64,
    is_mapping: bool,
    is_stopped: bool,
}

impl Run {
    pub fn new(family: Family, family_name: &str, claim: &str, up_to: u64) -> Self {
        // The engine refuses a range that is too large, and says what the limit is.
        let [_, most] = family.ranges();
        Self {
            family,
            counterexample: None,
            map: None,
            claim: ClaimText { family: family_name.into(), claim: claim.into(), up_to: Some(up_to as f64) },
            next_sum: 0,
            last_sum: family.last_sum(up_to.min(most)),
            checked: 0,
            is_mapping: true,
            is_stopped: false,
        }
    }

    fn has_cases_left(&self) -> bool {
        self.counterexample.is_none() && self.next_sum <= self.last_sum
    }

    fn end_of_stage(&self) -> u64 {
        (self.next_sum + self.last_sum / STAGES).min(self.last_sum)
    }

    pub fn stage_request(&self) -> Option<Refute> {
        let sums = Some([self.next_sum, self.end_of_stage()].map(|sum| sum as u32));
        (self.has_cases_left() && !self.is_stopped).then(|| Refute { claim: self.claim.clone(), sums })
    }

    pub fn receive_stage(&mut self, Refutation { counterexample, values, checked }: Refutation) {
        self.next_sum = self.end_of_stage() + 1;
        self.checked += u64::from(checked);
        self.counterexample =
            counterexample.zip(values).map(|(position, values)| Square { position, values, holds: false });
    }

    pub fn map_request(&self) -> Option<MapClaim> {
        (self.is_mapping && !self.is_stopped).then(|| MapClaim { claim: self.claim.clone() })
    }

    /// The search reports a mistake in the claim. One that lies past the first counterexample only costs the map.
    pub fn receive_map(&mut self, map: Result<ClaimMap, Failure>) {
        self.map = map.ok().filter(|map| !map.rows.is_empty());
        self.is_mapping = false;
    }

    pub fn stop(&mut self) {
        self.is_stopped = true;
    }

    pub fn is_running(&self) -> bool {
        !self.is_stopped && (self.has_cases_left() || self.is_mapping)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.next_sum as f64 / (self.last_sum + 1) as f64
    }

    fn failure_on_map(&self) -> Option<&Square> {
        self.map.as_ref()?.rows.iter().flat_map(|row| &row.squares).flatten().find(|square| !square.holds)
    }

    pub fn verdict(&self) -> String {
        if let Some(first) = &self.counterexample {
            return format!("False. The smallest counterexample is {}.", first.position);
        }
        if !self.has_cases_left() {
            return match self.checked {
                0 => "There are no cases in this range, so nothing was checked. Raise “up to”.".into(),
                1 => "It holds for the one case checked. That is not a proof.".into(),
                count => format!("It holds for all {} cases checked. That is evidence, not a proof.", Grouped(count)),
            };
        }
        match (self.failure_on_map(), self.checked) {
            _ if !self.is_stopped => "Checking…".into(),
            (Some(Square { position, .. }), _) => {
                format!("Stopped. The claim is false: it fails at {position}. There may be a smaller counterexample.")
            }
            (None, 0) => "Stopped. The search had not got through any cases, so there is no verdict.".into(),
            (None, 1) => "Stopped. The first case holds, but the search did not finish.".into(),
            (None, count) => {
                format!("Stopped. The first {} cases hold, but the search did not finish.", Grouped(count))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use coppice_protocol::MapRow;

    fn run(up_to: u64) -> Run {
        Run::new(Family::SubDivvy, "subdivvy", "n < 50", up_to)
    }

    fn passed(checked: u32) -> Refutation {
        Refutation { counterexample: None, values: None, checked }
    }

    #[test]
    fn the_stages_cover_each_sum_once() {
        for up_to in [1, 39, 40, 41, 10_000] {
            let (mut run, mut sums) = (run(up_to), Vec::new());
            while let Some([first, last]) = run.stage_request().and_then(|request| request.sums) {
                sums.extend(first..=last);
                run.receive_stage(passed(0));
            }
            assert!(sums.into_iter().eq(0..=up_to as u32));
            assert!(run.verdict().contains("nothing was checked"));
        }
    }

    #[test]
    fn a_stopped_run_asks_for_nothing_and_claims_no_evidence() {
        let mut run = run(1000);
        run.stop();
        assert_eq!((run.stage_request(), run.map_request(), run.is_running()), (None, None, false));
        assert!(run.verdict().contains("no verdict"));
        run.receive_stage(passed(24));
        assert_eq!(run.verdict(), "Stopped. The first 24 cases hold, but the search did not finish.");
    }

    #[test]
    fn a_stopped_run_agrees_with_its_map() {
        let mut run = run(1000);
        let squares = vec![Some(Square { position: "50".into(), values: "n = 50".into(), holds: false })];
        run.receive_map(Ok(ClaimMap { columns: vec![0], rows: vec![MapRow { number: 50, squares }] }));
        run.stop();
        assert!(run.verdict().contains("it fails at 50"));
    }

    #[test]
    fn a_map_can_be_stopped_after_the_search_has_ended() {
        let mut run = run(1000);
        run.receive_stage(Refutation { counterexample: Some("50".into()), values: Some("n = 50".into()), checked: 49 });
        assert!(run.is_running());
        run.stop();
        assert_eq!((run.map_request(), run.verdict()), (None, "False. The smallest counterexample is 50.".into()));
    }
}
