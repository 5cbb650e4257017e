//! Decides a claim: by arithmetic alone, by induction if it gives each position a value, or else from a theorem.

use super::formula::{Meaning, Others, Translator, either};
use super::{Checked, Induction, Obstacle, Origin, Theorem, VALUE, lightest, moves};
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use coppice_automata::{Automaton, Linear, Track};
use coppice_rules::Rulebook;
use coppice_rules::expression::{Operation, Term};
use coppice_solver::Study;
use dashu_int::UBig;

pub struct Claim {
    pub text: String,
    pub term: Term,
    /// The names of the counts, and then any of `grundy`, `losing` and others.
    pub variables: Vec<String>,
}

pub enum Decision {
    /// It holds at every position. Unless that is a matter of arithmetic alone, this theorem is the reason.
    Holds(Option<Rc<Theorem>>),
    /// It fails at these counts. The least counterexample is the one with the least sum, and then the least first count.
    Fails { counts: Vec<UBig>, is_least: bool },
    /// At these counts it asks for the value of a position that does not exist, and it holds at all before them.
    Strays(Vec<UBig>),
}

fn any_part(term: &Term, test: &dyn Fn(&Term) -> bool) -> bool {
    test(term) || term.operands().iter().any(|operand| any_part(operand, test))
}

impl Claim {
    fn is_named(&self, term: &Term, name: &str) -> bool {
        matches!(term, Term::Variable(variable) if self.variables[*variable] == name)
    }

    fn is_grundy(&self, term: &Term) -> bool {
        self.is_named(term, "grundy") || matches!(term, Term::Grundy(..))
    }

    pub(crate) fn is_about_play(&self) -> bool {
        any_part(&self.term, &|term| self.is_grundy(term) || self.is_named(term, "losing"))
    }

    pub(crate) fn is_about_others(&self) -> bool {
        any_part(&self.term, &|term| matches!(term, Term::Grundy(..)))
    }

    /// Whether it asks more of a Grundy value than whether that is 0.
    pub(crate) fn needs_grundy(&self) -> bool {
        let looks_into_grundy = |term: &Term| match term {
            Term::Apply(Operation::Equal | Operation::Unequal | Operation::Greater, _, sides) => {
                !sides.contains(&Term::Constant(0)) && sides.iter().any(|side| self.is_grundy(side))
            }
            _ => term.operands().iter().any(|operand| self.is_grundy(operand)),
        };
        any_part(&self.term, &looks_into_grundy)
    }

    fn translator<'a>(&self, width: usize, study: &'a Study) -> Translator<'a> {
        let meaning = |(name, index): (&String, Track)| match name.as_str() {
            _ if usize::from(index) < width => Meaning::Number(Linear::of(index)),
            "grundy" => Meaning::Number(Linear::of(VALUE)),
            "losing" => Meaning::Losing,
            _ => Meaning::Unknown(name.clone()),
        };
        Translator::of_claim(self.variables.iter().zip(0..).map(meaning).collect(), study)
    }

    /// For a claim that is not about play.
    pub(crate) async fn decide_by_arithmetic(&self, rules: &Rulebook, study: &Study) -> Result<Decision, Obstacle> {
        let holds = self.translator(rules.width(), study).statement(&self.term).await?;
        let failures = moves::positions(rules, study).await?.without(&holds, study).await?;
        let least = lightest(&failures, &vec![1; rules.width()], study).await?;
        Ok(least.map_or(Decision::Holds(None), |counts| Decision::Fails { counts, is_least: true }))
    }

    /// `None` if the claim allows some position two values.
    pub(crate) async fn decide_by_induction(
        &self,
        game: &Rc<Induction>,
        study: &Study,
    ) -> Result<Option<Decision>, Obstacle> {
        let values = self.translator(game.moves.width, study).statement(&self.term).await?;
        Ok(match game.check(&values, self.needs_grundy(), Origin::Formula(self.text.clone()), study).await? {
            Checked::True(theorem) => Some(Decision::Holds(Some(theorem.into()))),
            Checked::FalseAt(counts) => {
                Some(Decision::Fails { counts, is_least: game.weights.iter().all(|&weight| weight == 1) })
            }
            Checked::Ambiguous => None,
        })
    }

    pub(crate) async fn decide_from(&self, theorem: Rc<Theorem>, study: &Study) -> Result<Decision, Obstacle> {
        if self.needs_grundy() && !theorem.has_grundy() {
            return Err(Obstacle::NoPattern);
        }
        let moves = &theorem.game.moves;
        let is_zero = Automaton::zero(&Linear::of(VALUE), study).await?;
        let values = either(&moves.positions, [theorem.values.clone(), is_zero], study).await?;
        let others = Others { positions: moves.positions.clone(), values };
        let mut translator = self.translator(moves.width, study);
        translator.others = Some(&others);
        let strays = translator.strays(&self.term).await?;
        let holds = translator.statement(&self.term).await?.without(&strays, study).await?;

        let failures = theorem.values.without(&holds, study).await?;
        let plain = vec![1; moves.width];
        let Some(counts) = lightest(&failures, &plain, study).await? else { return Ok(Decision::Holds(Some(theorem))) };
        let first_stray = lightest(&theorem.values.and(&strays, study).await?, &plain, study).await?;
        Ok(match first_stray {
            Some(stray) if stray == counts => Decision::Strays(stray),
            _ => Decision::Fails { counts, is_least: true },
        })
    }
}
