//! The conjecture tester.

mod map;
mod run;
mod state;
mod vocabulary;

use super::field::Field;
use super::scope::{CaseBoard, ScopeFields};
use super::tool::{Tool, ToolState};
use crate::ask::Timing;
use crate::proof::{ForWhichConstants, HowProved};
use crate::stills::StillCard;
use crate::ui::{Button, on_enter};
use crate::{Host, Widget};
use coppice_explore::families::Family;
use coppice_protocol::Square;
use leptos::prelude::*;
use map::{CaseMap, case_in_words};
use run::Run;
use state::Tester;
use vocabulary::{Operators, Variables};

const STYLE: &str = concat!(
    include_str!("../../../styles/conjecture.css"),
    include_str!("../../../styles/proof.css"),
    include_str!("../../../styles/glossary.css")
);
/// The reader decides when to give up.
const NO_BUDGET: Timing = Timing::within(f64::INFINITY);
const PROVING: Timing = Timing::within(30_000.0);
const FAMILIES: [&str; 11] = [
    "subdivvy",
    "triangle",
    "triangle/3",
    "steps/2",
    "rectangle",
    "centre",
    "pairs",
    "wythoff",
    "euclid",
    "kayles",
    "subtraction/1,3,4",
];

/// A family, and a claim about it.
const EXAMPLES: [(&str, &str); 6] = [
    ("subdivvy", "minturns = greedyturns"),
    ("subdivvy", "grundy = 0 iff n mod 2 = 1"),
    ("triangle", "grundy = 0 iff x xor y xor z = 0"),
    ("steps/2", "grundy = x xor y xor z"),
    ("rectangle", "grundy = x + y + z"),
    ("pairs", "largestgap < 2*a"),
];

pub fn mount(host: Host) -> Widget {
    let tester = Tester::new(
        ScopeFields::read(&|name| host.attribute(name), Tester::USUAL_FAMILY),
        Tester::runs_at_once(&|name| host.attribute(name)),
    );
    Tool::mount_with_still(host, STYLE, tester, |tool| view! { <TesterTool tool /> }, still)
}

fn keep_asking(tool: Tool<Tester>) {
    tool.keep_asking(PROVING, |tester| tester.run()?.proof_request(), Tester::receive_proof);
    tool.keep_asking(NO_BUDGET, |tester| tester.run()?.stage_request(), Tester::receive_stage);
    tool.keep_asking(NO_BUDGET, |tester| tester.run()?.map_request(), Tester::receive_map);
}

/// The claim and its verdict, as a figure.
fn still(tool: Tool<Tester>) -> AnyView {
    keep_asking(tool);
    let refusal = tool.select(Tester::refusal);
    view! {
        <StillCard element="conjecture" attributes=tool.given subject=tool.still_subject() refusal>
            <div class="claim"><AsRead tool /><Verdict tool /><Reasons tool /></div>
        </StillCard>
    }
    .into_any()
}

#[component]
fn TesterTool(tool: Tool<Tester>) -> impl IntoView {
    keep_asking(tool);
    let has_pictures = Memo::new(move |_| !tool.given.says("board", "none"));
    let family = tool.select(|tester| tester.scope().family().ok());
    let counterexample =
        tool.select(|tester| tester.run().and_then(|run| Some((run.family.clone(), run.counterexample()?.clone()))));
    let has_typed_rules = tool.select(|tester| tester.scope().game.rules.is_some());
    let map = tool.select(|tester| tester.run().and_then(|run| Some((run.family.clone(), run.map.clone()?))));
    let settled = tool.select(|tester| tester.run().filter(|run| run.standing().is_some()).map(Run::subject));
    let counterexample = move || {
        let (family, case) = counterexample.get()?;
        Some(view! {
            <div class="section">
                <p>{case_in_words(&case)}</p>
                {has_pictures.get().then(|| view! { <CaseBoard family position=case.position /> })}
            </div>
        })
    };
    view! {
        <Range tool family has_typed_rules />
        <Field tool label="Claim" action="Test" />
        <AsRead tool />
        <Verdict tool />
        <Reasons tool />
        {move || settled.get().map(|(family, claim)| view! { <ForWhichConstants family claim /> })}
        <Counterexamples tool />
        {move || family.get().map(|family| view! { <Variables family /> })}
        {counterexample}
        {move || map.get().filter(|_| has_pictures.get()).map(|(family, map)| view! { <CaseMap family map /> })}
        <Operators />
        <Show when=move || !has_typed_rules.get()>
            <OtherClaims tool />
        </Show>
    }
}

/// The fields that say which cases to try.
#[component]
fn Range(tool: Tool<Tester>, family: Memo<Option<Family>>, has_typed_rules: Memo<bool>) -> impl IntoView {
    let test = move || tool.submit(tool.draft.get_untracked());
    let name = tool.select(|tester| tester.scope().game.name.clone());
    let up_to = tool.select(|tester| tester.scope().up_to.clone());
    let is_misere = tool.select(|tester| tester.scope().game.misere);
    let switch_rule = move || tool.state.write().edit_scope(|scope| scope.game.misere ^= true);
    view! {
        <div class="choices range">
            <label hidden=has_typed_rules>
                "About "
                <input
                    list="families"
                    autocapitalize="off"
                    spellcheck="false"
                    prop:value=name
                    on:input=move |event| tool.state.write().edit_scope(|scope| scope.game.name = event_target_value(&event))
                    on:keydown=on_enter(test)
                />
            </label>
            <label>
                "up to "
                <input
                    inputmode="numeric"
                    placeholder=move || family.get().map(|family| family.range().usual)
                    prop:value=up_to
                    on:input=move |event| tool.state.write().edit_scope(|scope| scope.up_to = event_target_value(&event))
                    on:keydown=on_enter(test)
                />
            </label>
            <Button label="Misère" pressed=is_misere on_press=switch_rule />
            <datalist id="families">{FAMILIES.map(|name| view! { <option value=name></option> })}</datalist>
        </div>
    }
}

/// The claim as mathematics, so that a reader can see whether it was read as they meant it.
#[component]
fn AsRead(tool: Tool<Tester>) -> impl IntoView {
    let subject = tool.select(|tester| (tester.scope().game.clone(), tester.position()));
    let mathml = move || subject.with(|(game, claim)| game.family().and_then(|family| family.typeset(claim)).ok());
    move || {
        mathml().map(|mathml| view! { <div class="as-read" tabindex="0" role="group" aria-label="The claim, as it is read" inner_html=mathml></div> })
    }
}

#[component]
fn Verdict(tool: Tool<Tester>) -> impl IntoView {
    let verdict = tool.select(Tester::verdict);
    let is_running = tool.select(|tester| tester.run().is_some_and(Run::is_running));
    let progress = tool.select(|tester| tester.run().map(Run::progress));
    // It comes into view when a run begins. By the time that it ends, the reader may be somewhere else.
    let started = Memo::new(move |_| is_running.get().then_some(()));
    view! {
        <div node_ref=tool.revealed(started)>
            <p class="verdict" part="status" role="status" data-verdict=tool.select(|tester| Some(tester.run()?.standing()?.name()))>{move || verdict.get()}</p>
            <Show when=move || is_running.get()>
                <div class="choices">
                    <progress aria-label="Progress" value=move || progress.get()></progress>
                    <Button label="Stop" on_press=move || tool.state.write().stop() />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Reasons(tool: Tool<Tester>) -> impl IntoView {
    let proved = tool.select(|tester| tester.run().and_then(|run| Some((run.subject().0, run.theorem()?.clone()))));
    move || proved.get().map(|(family, proof)| view! { <HowProved family proof /> })
}

/// The offer to go on past the first counterexample, and the list that it gives.
#[component]
fn Counterexamples(tool: Tool<Tester>) -> impl IntoView {
    let can_list = tool.select(|tester| tester.run().is_some_and(Run::can_list_all));
    let listed = tool.select(|tester| tester.run().map(|run| run.listed().to_vec()).unwrap_or_default());
    let card =
        |case: Square| view! { <li data-position=case.position.clone() title=case.values>{case.position.clone()}</li> };
    view! {
        <Show when=move || can_list.get()>
            <div class="choices"><Button label="List every counterexample" on_press=move || tool.state.write().list_all() /></div>
        </Show>
        <ul class="failures" tabindex="0" aria-label="Counterexamples" hidden=move || listed.read().is_empty()>
            <For each=move || listed.get() key=|case| case.position.clone() children=card />
        </ul>
    }
}

#[component]
fn OtherClaims(tool: Tool<Tester>) -> impl IntoView {
    let example = |(family, claim): (&'static str, &'static str)| {
        let test = move || tool.change(|tester| tester.try_example(family, claim));
        view! { <Button label=format!("{family}: {claim}") on_press=test /> }
    };
    view! {
        <details class="section">
            <summary>"Other claims to try"</summary>
            <div class="choices">{EXAMPLES.map(example)}</div>
        </details>
    }
}
