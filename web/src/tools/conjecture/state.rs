//! The tester's fields, and the run that they started.

use super::run::Run;
use crate::tools::scope::ScopeFields;
use crate::tools::tool::ToolState;
use crate::ui::Refusal;
use coppice_protocol::{Attributes, ClaimMap, Failure, Proof, Refutation};
use serde::{Deserialize, Serialize};

/// The most characters of a claim that a sentence quotes.
const MAX_QUOTED: usize = 120;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Fields {
    pub scope: ScopeFields,
    pub claim: String,
}

#[derive(Debug)]
pub(super) struct Tester {
    fields: Fields,
    /// The scope as the attributes last gave it.
    given: ScopeFields,
    /// Whether a claim from the page is tested without waiting for the reader.
    runs_at_once: bool,
    /// `None` until the reader presses Test.
    test: Option<Result<Run, Refusal>>,
}

impl Fields {
    fn start(&self) -> Result<Run, Refusal> {
        let family = self.scope.family()?;
        self.scope.stages(&family).map(|stages| Run::new(family, stages, &self.claim))
    }
}

impl Tester {
    pub const USUAL_FAMILY: &str = "subdivvy";

    /// A figure has no button to press.
    pub fn runs_at_once(attribute: &dyn Fn(&str) -> Option<String>) -> bool {
        let attributes = Attributes::new(attribute);
        attributes.is_on("run") || attributes.says("mode", "figure")
    }

    pub fn new(scope: ScopeFields, runs_at_once: bool) -> Self {
        Self { given: scope.clone(), fields: Fields { scope, claim: String::new() }, runs_at_once, test: None }
    }

    pub fn try_example(&mut self, family: &str, claim: &str) {
        self.fields.scope = ScopeFields { game: family.into(), up_to: String::new() };
        self.submit(claim.into());
    }

    pub fn scope(&self) -> &ScopeFields {
        &self.fields.scope
    }

    /// A verdict is about the cases that it was found for, so it goes when they change.
    pub fn edit_scope(&mut self, edit: impl FnOnce(&mut ScopeFields)) {
        edit(&mut self.fields.scope);
        self.test = None;
    }

    pub fn run(&self) -> Option<&Run> {
        self.test.as_ref()?.as_ref().ok()
    }

    fn update_run(&mut self, change: impl FnOnce(&mut Run)) {
        if let Some(Ok(run)) = &mut self.test {
            change(run);
        }
    }

    pub fn receive_stage(&mut self, answer: Result<Refutation, Failure>) {
        match answer {
            Ok(found) => self.update_run(|run| run.receive_stage(found)),
            Err(failure) => self.test = Some(Err(self.fields.scope.refusal(failure, &self.fields.claim))),
        }
    }

    pub fn receive_map(&mut self, answer: Result<ClaimMap, Failure>) {
        self.update_run(|run| run.receive_map(answer));
    }

    pub fn receive_proof(&mut self, answer: Result<Proof, Failure>) {
        self.update_run(|run| run.receive_proof(answer));
    }

    pub fn list_all(&mut self) {
        self.update_run(Run::list_all);
    }

    pub fn stop(&mut self) {
        self.update_run(Run::stop);
    }

    /// `None` while a refusal is shown instead.
    pub fn verdict(&self) -> Option<String> {
        let Some(test) = &self.test else {
            let mut claim = self.fields.claim.chars();
            let quoted: String = claim.by_ref().take(MAX_QUOTED).collect();
            let rest = if claim.next().is_some() { "…" } else { "" };
            return Some(format!("Does {quoted}{rest} always hold? Edit it if you like, and press Test."));
        };
        test.as_ref().ok().map(Run::verdict)
    }
}

impl ToolState for Tester {
    const ELEMENT: &'static str = "conjecture";
    const STILLS: &'static [(&'static str, &'static str)] = &[("", "the verdict")];
    const EXAMPLE: &'static str = "minturns = greedyturns";
    type Saved = Fields;

    fn configure(&mut self, attribute: &dyn Fn(&str) -> Option<String>) {
        let scope = ScopeFields::read(attribute, Self::USUAL_FAMILY);
        self.runs_at_once = Self::runs_at_once(attribute);
        if scope != self.given {
            (self.fields.scope, self.given) = (scope.clone(), scope);
            self.open(self.fields.claim.clone());
        }
    }

    /// The claim waits for the reader, but a mistake in the attributes is shown at once.
    fn open(&mut self, claim: String) {
        self.fields.claim = claim;
        self.test = Some(self.fields.start()).filter(|test| self.runs_at_once || test.is_err());
    }

    fn submit(&mut self, claim: String) {
        self.fields.claim = claim;
        self.test = Some(self.fields.start());
    }

    fn text(&self) -> &str {
        &self.fields.claim
    }

    fn position(&self) -> String {
        self.fields.claim.clone()
    }

    fn attributes(&self) -> Vec<(String, String)> {
        let run = self.run().map(|_| ("run".into(), String::new()));
        self.fields.scope.attributes().into_iter().chain(run).chain([("position".into(), self.position())]).collect()
    }

    fn refusal(&self) -> Option<Refusal> {
        self.test.as_ref()?.as_ref().err().cloned()
    }

    fn save(&self) -> Fields {
        self.fields.clone()
    }

    fn restore(&mut self, fields: Fields) {
        self.fields = fields.clone();
        self.open(fields.claim);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use coppice_values::Fault;

    fn tested(up_to: &str) -> Tester {
        let mut tester = Tester::new(ScopeFields { game: "subdivvy".into(), up_to: up_to.into() }, false);
        tester.submit("n > 1".into());
        tester
    }

    #[test]
    fn the_range_is_read_as_people_write_it() {
        let range = |text| tested(text).run()?.stage_request()?.scope.up_to;
        assert_eq!([" ", "1,000", "0"].map(range), [Some(10_000.0), Some(1000.0), None]);
    }

    #[test]
    fn a_refusal_quotes_the_field_at_fault_and_ends_the_run() {
        assert_eq!(tested("12x").refusal().unwrap().text, "12x");
        let mut tester = tested("");
        tester.receive_stage(Err(Fault::input("this divides by zero").into()));
        assert_eq!(tester.refusal().unwrap().text, "n > 1");
        assert!(tester.run().is_none() && tester.verdict().is_none());
    }

    #[test]
    fn a_verdict_goes_when_its_cases_change() {
        let mut tester = tested("");
        tester.edit_scope(|scope| scope.game.misere = true);
        assert!(tester.run().is_none() && tester.verdict().unwrap().starts_with("Does"));
    }

    #[test]
    fn a_claim_from_the_page_waits_for_the_reader() {
        let mut tester = tested("");
        tester.open("n > 2".into());
        assert!(tester.run().is_none() && tester.verdict().unwrap().starts_with("Does n > 2 always hold?"));
    }
}
