//! What the laboratory and the tester show of a proof.

mod constants;
mod walk;

pub(crate) use constants::ForWhichConstants;

use coppice_protocol::{GameName, Proof, ProofStep, Prove, Scope};
use leptos::prelude::*;
use walk::Walk;

/// A request for a proof, which searches only the smallest cases if automata cannot settle the claim.
pub(crate) fn request(family: GameName, claim: String) -> Prove {
    Prove { scope: Scope { family, up_to: Some(0.0) }, claim }
}

/// Its content is made only once it is opened.
#[component]
fn Disclosure(#[prop(into)] summary: String, children: ChildrenFn) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let follow =
        move |event: web_sys::Event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    view! {
        <details class="proof" on:toggle=follow>
            <summary>{summary}</summary>
            {move || is_open.get().then(|| children())}
        </details>
    }
}

/// `family` is what the proof is about.
#[component]
pub(crate) fn HowProved(family: GameName, proof: Proof) -> impl IntoView {
    let Proof { premise, steps, automaton, .. } = proof;
    let game = family.family().ok().and_then(|family| family.variant().ok().map(GameName::from)).unwrap_or(family);
    let opening = match premise {
        _ if steps.is_empty() => "This claim is only arithmetic, so no play comes into it.".into(),
        Some(premise) => format!("The claim was checked against {premise}, which was itself proved in three steps."),
        None => "There are three steps. Together they leave no other possibility.".to_string(),
    };
    let content = move || {
        let step = |ProofStep { heading, text, example }: ProofStep| {
            let GameName { name, rules, misere } = game.clone();
            let board = example.map(|(position, mark)| view! {
                <coppice-game mode="figure" controls="none" game=name rules=rules misere=misere.then_some("") position=position mark=mark />
            });
            view! { <li><p><b>{heading}</b>" "{text}</p>{board}</li> }
        };
        view! {
            <p>{opening.clone()}</p>
            <ol class="proof-steps">{steps.clone().into_iter().map(step).collect_view()}</ol>
            <p class="quiet">
                "A program checked this, and no person did. It wrote each statement as an automaton, a small machine that reads \
                 binary digits, and found that the machine for the exceptions accepts nothing. That covers positions of every size."
            </p>
            {automaton.clone().map(|automaton| view! { <Walk automaton /> })}
        }
    };
    view! { <Disclosure summary="How it was proved">{content()}</Disclosure> }
}
