//! A claim, put to the prover for each small value of a constant of the rules.

use super::{Disclosure, request};
use crate::ask::{Timing, ask};
use crate::ui::effect;
use coppice_games::catalogue::Variant;
use coppice_protocol::{Failure, GameName, Proof, Standing};
use leptos::prelude::*;

const LARGEST: usize = 12;
/// The time for each value.
const BUDGET: Timing = Timing::within(3_000.0);

#[component]
pub(crate) fn ForWhichConstants(family: GameName, claim: String) -> impl IntoView {
    let rules = family.family().ok().map(|own| own.rules().clone())?;
    let of_constant = |name: String| {
        let game = GameName { name: Variant::TYPED.into(), rules: Some(rules.text().into()), misere: family.misere };
        let subject = StoredValue::new((game, claim.clone(), name.clone()));
        view! { <Disclosure summary=format!("For which {name}?")><Verdicts subject /></Disclosure> }
    };
    Some(rules.constants().iter().map(|constant| of_constant(constant.name.clone())).collect_view())
}

/// `subject` holds the game, the claim and the name of the constant.
#[component]
fn Verdicts(subject: StoredValue<(GameName, String, String)>) -> impl IntoView {
    let answers = RwSignal::new(Vec::<Result<Proof, Failure>>::new());
    let next = Memo::new(move |_| answers.read().len() + 1);
    effect(move || {
        let (game, claim, name) = subject.get_value();
        if next.get() <= LARGEST {
            let rules = game.rules.map(|rules| format!("{rules}\nset {name} = {}", next.get()));
            ask(&request(GameName { rules, ..game }, claim), BUDGET, move |answer| answers.write().push(answer));
        }
    });
    let name = subject.read_value().2.clone();
    let entry = move |value: usize| {
        let verdict = Memo::new(move |_| match answers.read().get(value - 1) {
            None => (None, "…".to_string(), None),
            Some(Ok(Proof { verdict: Standing::Proved, .. })) => (Some("proved"), "proved".into(), None),
            Some(Ok(Proof { counterexample: Some(position), .. })) => {
                (Some("false"), format!("fails at {position}"), None)
            }
            Some(Ok(proof)) => (Some("unknown"), "unknown".into(), Some(proof.words.clone())),
            Some(Err(failure)) => (Some("unknown"), "no such game".into(), Some(failure.to_string())),
        });
        view! {
            <li data-verdict=move || verdict.get().0 title=move || verdict.get().2>
                <b>{format!("{name} = {value}")}</b>" "<span>{move || verdict.get().1}</span>
            </li>
        }
    };
    view! { <ul class="constants">{(1..=LARGEST).map(entry).collect_view()}</ul> }
}
