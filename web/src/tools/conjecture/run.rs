//! One test of a claim. It goes to the prover, and to a search that is asked for in stages, so that it shows progress
//! and can be stopped.

use crate::proof;
use crate::tools::scope::Stages;
use coppice_explore::families::Family;
use coppice_protocol::{
    ClaimMap, Counterexample, Failure, GameName, MapClaim, Proof, Prove, Refutation, Refute, Scope, Square, Standing,
};
use coppice_values::Grouped;

/// The most counterexamples that are listed.
const MAX_LISTED: usize = 5_000;

#[derive(Debug)]
pub(super) struct Run {
    pub family: Family,
    pub map: Option<ClaimMap>,
    scope: Scope,
    claim: String,
    /// The stages as they were at the start, and as they are now.
    start: Stages,
    stages: Stages,
    counterexamples: Vec<Square>,
    /// The search ends when it has found this many.
    wanted: usize,
    checked: u64,
    holds_with_xor: bool,
    is_mapping: bool,
    is_proving: bool,
    /// What the prover said, unless it refused the claim.
    proof: Option<Proof>,
    is_stopped: bool,
}

impl Run {
    pub fn new(family: Family, (scope, stages): (Scope, Stages), claim: &str) -> Self {
        let (map, counterexamples, checked, is_stopped) = Default::default();
        Self {
            family,
            map,
            scope,
            claim: claim.into(),
            start: stages,
            stages,
            counterexamples,
            wanted: 1,
            checked,
            holds_with_xor: false,
            is_mapping: true,
            is_proving: true,
            proof: None,
            is_stopped,
        }
    }

    fn has_cases_left(&self) -> bool {
        self.counterexamples.len() < self.wanted && self.stages.next().is_some() && self.theorem().is_none()
    }

    pub fn stage_request(&self) -> Option<Refute> {
        let (sums, most) = (self.stages.next(), Some((self.wanted - self.counterexamples.len()) as u32));
        (self.has_cases_left() && !self.is_stopped).then(|| Refute {
            scope: self.scope.clone(),
            claim: self.claim.clone(),
            sums,
            most,
        })
    }

    pub fn receive_stage(&mut self, Refutation { counterexamples, checked, holds_with_xor, .. }: Refutation) {
        self.holds_with_xor |= holds_with_xor;
        self.stages.advance();
        self.checked += u64::from(checked);
        let square = |Counterexample { position, values }| Square { position, values, holds: false };
        self.counterexamples.extend(counterexamples.into_iter().map(square));
    }

    pub fn counterexample(&self) -> Option<&Square> {
        self.counterexamples.first()
    }

    pub fn can_list_all(&self) -> bool {
        self.wanted == 1 && self.counterexample().is_some()
    }

    /// Starts the search again, to go on past the first counterexample.
    pub fn list_all(&mut self) {
        (self.stages, self.wanted, self.checked, self.is_stopped) = (self.start, MAX_LISTED, 0, false);
        self.counterexamples.clear();
    }

    pub fn listed(&self) -> &[Square] {
        if self.wanted > 1 { &self.counterexamples } else { &[] }
    }

    pub fn map_request(&self) -> Option<MapClaim> {
        (self.is_mapping && !self.is_stopped).then(|| MapClaim { scope: self.scope.clone(), claim: self.claim.clone() })
    }

    /// The search reports a mistake in the claim. One that lies past the first counterexample only costs the map.
    pub fn receive_map(&mut self, map: Result<ClaimMap, Failure>) {
        self.map = map.ok().filter(|map| !map.rows.is_empty());
        self.is_mapping = false;
    }

    pub fn proof_request(&self) -> Option<Prove> {
        let is_wanted = self.is_proving && !self.is_stopped && self.counterexample().is_none();
        is_wanted.then(|| proof::request(self.scope.family.clone(), self.claim.clone()))
    }

    /// The search reports any mistake in the claim.
    pub fn receive_proof(&mut self, proof: Result<Proof, Failure>) {
        self.proof = proof.ok();
        self.is_proving = false;
    }

    /// The proof, if the claim has been proved.
    pub fn theorem(&self) -> Option<&Proof> {
        self.proof.as_ref().filter(|proof| proof.verdict == Standing::Proved)
    }

    pub fn subject(&self) -> (GameName, String) {
        (self.scope.family.clone(), self.claim.clone())
    }

    pub fn stop(&mut self) {
        self.is_stopped = true;
    }

    pub fn is_running(&self) -> bool {
        !self.is_stopped && (self.has_cases_left() || self.is_mapping || self.proof_request().is_some())
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.stages.progress()
    }

    fn failure_on_map(&self) -> Option<&Square> {
        self.map.as_ref()?.rows.iter().flat_map(|row| &row.squares).flatten().find(|square| !square.holds)
    }

    /// The verdict in a word, once there is one.
    pub fn standing(&self) -> Option<Standing> {
        match self.proof.as_ref().map(|proof| proof.verdict) {
            _ if self.counterexample().is_some() => Some(Standing::False),
            settled @ Some(Standing::Proved | Standing::False) => settled,
            _ => (!self.has_cases_left() && self.proof_request().is_none()).then_some(Standing::Unknown),
        }
    }

    pub fn verdict(&self) -> String {
        if let Some(first) = self.counterexample() {
            let [found, checked] = [self.counterexamples.len() as u64, self.checked].map(Grouped);
            let others = match self.listed().len() {
                0 => String::new(),
                MAX_LISTED => format!(" These are the first {found}, which is as many as can be listed."),
                _ if self.has_cases_left() => format!(" It fails in {found} of the {checked} cases checked so far."),
                _ => format!(" It fails in {found} of the {checked} cases in this range."),
            };
            let slip = if self.holds_with_xor {
                " Here ^ is a power. With xor in its place, the claim holds in the small cases."
            } else {
                ""
            };
            return format!("False. The smallest counterexample is {}.{others}{slip}", first.position);
        }
        if let Some(proof) = self.proof.as_ref().filter(|proof| proof.verdict != Standing::Unknown) {
            return proof.words.clone();
        }
        if !self.has_cases_left() {
            let evidence = match self.checked {
                0 => "There are no cases in this range, so nothing was checked. Raise “up to”.".into(),
                1 => "It holds for the one case checked. That is not a proof.".into(),
                count => format!("It holds for all {} cases checked. That is evidence, not a proof.", Grouped(count)),
            };
            let obstacle = self.proof.as_ref().and_then(|proof| proof.obstacle.as_deref());
            let sequel = obstacle.or(self.proof_request().map(|_| "Looking for a proof…"));
            return Vec::from_iter([evidence.as_str()].into_iter().chain(sequel)).join(" ");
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
    use crate::tools::scope::ScopeFields;
    use coppice_protocol::MapRow;

    fn run(up_to: u64) -> Run {
        let fields = ScopeFields { game: "subdivvy".into(), up_to: up_to.to_string() };
        let family = fields.family().unwrap();
        Run::new(family.clone(), fields.stages(&family).unwrap(), "n < 50")
    }

    fn passed(checked: u32) -> Refutation {
        Refutation { counterexample: None, values: None, checked, counterexamples: Vec::new(), holds_with_xor: false }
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
        run.receive_stage(Refutation {
            counterexamples: vec![Counterexample { position: "50".into(), values: "n = 50".into() }],
            ..passed(49)
        });
        assert!(run.is_running());
        run.stop();
        assert_eq!((run.map_request(), run.verdict()), (None, "False. The smallest counterexample is 50.".into()));
    }
}
