//! The conjecture tester.

mod map;
mod run;
mod state;
mod vocabulary;

use super::field::Field;
use super::tool::Tool;
use crate::ask::Timing;
use crate::ui::{Button, on_enter};
use crate::{Host, Widget};
use coppice_games::claims::Family;
use leptos::prelude::*;
use map::{CaseBoard, CaseMap, case_in_words};
use run::Run;
use state::Tester;
use vocabulary::{Operators, Variables};

const STYLE: &str = include_str!("../../../styles/conjecture.css");
/// The reader decides when to give up.
const NO_BUDGET: Timing = Timing::within(f64::INFINITY);
const FAMILIES: [&str; 6] = ["subdivvy", "triangle", "triangle/3", "steps/2", "rectangle", "pairs"];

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
    let tester = Tester::new(host.attribute("family"), host.attribute("up-to"));
    Tool::mount(host, STYLE, tester, |tool| view! { <TesterTool tool /> })
}

#[component]
fn TesterTool(tool: Tool<Tester>) -> impl IntoView {
    tool.keep_asking(NO_BUDGET, |tester| tester.run()?.stage_request(), Tester::receive_stage);
    tool.keep_asking(NO_BUDGET, |tester| tester.run()?.map_request(), Tester::receive_map);
    let family = tool.select(|tester| tester.fields.family().ok());
    let counterexample =
        tool.select(|tester| tester.run().and_then(|run| Some((run.family, run.counterexample.clone()?))));
    let map = tool.select(|tester| tester.run().and_then(|run| Some((run.family, run.map.clone()?))));
    let counterexample = move || {
        let (family, case) = counterexample.get()?;
        Some(view! {
            <div class="section">
                <p>{case_in_words(&case)}</p>
                <CaseBoard family position=case.position />
            </div>
        })
    };
    view! {
        <Range tool family />
        <Field tool label="Claim" action="Test" />
        <Verdict tool />
        {move || family.get().map(|family| view! { <Variables family /> })}
        {counterexample}
        {move || map.get().map(|(family, map)| view! { <CaseMap family map /> })}
        <Operators />
        <OtherClaims tool />
    }
}

/// The fields that say which cases to try.
#[component]
fn Range(tool: Tool<Tester>, family: Memo<Option<Family>>) -> impl IntoView {
    let test = move || tool.submit(tool.draft.get_untracked());
    let name = tool.select(|tester| tester.fields.family.clone());
    let up_to = tool.select(|tester| tester.fields.up_to.clone());
    view! {
        <div class="choices range">
            <label>
                "About "
                <input
                    list="families"
                    autocapitalize="off"
                    spellcheck="false"
                    prop:value=name
                    on:input=move |event| tool.state.write().fields.family = event_target_value(&event)
                    on:keydown=on_enter(test)
                />
            </label>
            <label>
                "up to "
                <input
                    inputmode="numeric"
                    placeholder=move || family.get().map(|family| family.ranges()[0])
                    prop:value=up_to
                    on:input=move |event| tool.state.write().fields.up_to = event_target_value(&event)
                    on:keydown=on_enter(test)
                />
            </label>
            <datalist id="families">{FAMILIES.map(|name| view! { <option value=name></option> })}</datalist>
        </div>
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
            <p class="verdict" part="status" role="status">{move || verdict.get()}</p>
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
