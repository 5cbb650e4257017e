//! Requests that settle a claim for every position.

use crate::families::up_to;
use coppice_explore::families::{self, Family, Reason, Verdict, reasons};
use coppice_proofs::{Origin, Theorem};
use coppice_protocol::{Automaton, Proof, ProofStep, Prove, ProveWinners, Standing};
use coppice_solver::Study;
use coppice_values::Fault;

/// The most cells of an automaton that is sent.
const MAX_CELLS: usize = 20_000;

/// The state from which no position is lost is left out.
fn automaton(family: &Family, theorem: &Theorem) -> Option<Automaton> {
    let losing = theorem.losing();
    let dead = losing.dead_state().filter(|&dead| dead > 0);
    let states = || (0..losing.states()).filter(|&state| Some(state) != dead);
    let number =
        |state: u32| (Some(state) != dead).then(|| state as usize - usize::from(dead.is_some_and(|dead| dead < state)));
    let row = |state| (0..losing.letters()).map(|letter| number(losing.next(state, letter))).collect();
    (losing.states() as usize * losing.letters() <= MAX_CELLS).then(|| Automaton {
        counts: family.rules().names().into(),
        accepting: states().map(|state| losing.may_end_in(state)).collect(),
        next: states().map(row).collect(),
    })
}

async fn answer(family: &Family, claim: Option<&str>, proof: families::Proof, study: &Study) -> Proof {
    let families::Proof { verdict, words, obstacle } = proof;
    let unknown = Proof {
        verdict: Standing::Unknown,
        counterexample: None,
        words,
        obstacle,
        premise: None,
        steps: Vec::new(),
        automaton: None,
    };
    match verdict {
        Verdict::Unknown => unknown,
        Verdict::False(position) => Proof { verdict: Standing::False, counterexample: Some(position), ..unknown },
        Verdict::Proved(None) => Proof { verdict: Standing::Proved, ..unknown },
        Verdict::Proved(Some(theorem)) => {
            let step = |Reason { heading, text, example }| ProofStep {
                heading: heading.into(),
                text,
                example: example.map(|(position, chosen)| (position, chosen.to_string())),
            };
            let premise = match theorem.origin() {
                Origin::Formula(formula) => {
                    (Some(formula.as_str()) != claim).then(|| format!("the theorem “{formula}”"))
                }
                Origin::Automaton => claim.map(|_| "an automaton for the losing positions".into()),
            };
            Proof {
                verdict: Standing::Proved,
                premise,
                steps: reasons(family, &theorem, study).await.map(step).into(),
                automaton: automaton(family, &theorem),
                ..unknown
            }
        }
    }
}

pub async fn prove(Prove { scope, claim }: Prove, study: &Study) -> Result<Proof, Fault> {
    let family = scope.family.family()?;
    Ok(answer(&family, Some(&claim), families::prove(&family, &claim, up_to(&scope, u64::MAX), study).await?, study)
        .await)
}

pub async fn prove_winners(ProveWinners { family }: ProveWinners, study: &Study) -> Result<Proof, Fault> {
    let family = family.family()?;
    Ok(answer(&family, None, families::prove_winners(&family, study).await?, study).await)
}
