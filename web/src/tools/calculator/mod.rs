//! The surreal calculator.

mod algebras;
mod charts;
mod sections;
mod state;

use super::Replay;
use super::field::{Examples, Field};
use super::formula::Formula;
use super::tool::{Tool, ToolState};
use crate::ask::Timing;
use crate::stills::StillCard;
use crate::{Host, Widget};
use algebras::Algebras;
use coppice_protocol::{Calculation, Root};
use leptos::prelude::*;
use sections::Sections;
use state::Calculator;

const STYLE: &str = include_str!("../../../styles/calculator.css");
const EXAMPLES: &[&str] = &["1/(ω+1)", "{ω/2|ω}", "1/3", "3/4 × 3/2", "π", "√(ω+1)", "(ω+i)(ω−i)", "x^3 − ωx + 1"];

pub fn mount(host: Host) -> Widget {
    Tool::mount_with_still(host, STYLE, Calculator::default(), |tool| view! { <CalculatorTool tool /> }, still)
}

fn still(tool: Tool<Calculator>) -> AnyView {
    tool.keep_asking(Timing::USUAL, Calculator::request, Calculator::receive);
    let (result, refusal) = (tool.select(Calculator::result), tool.select(Calculator::refusal));
    view! {
        <StillCard element="surreal" attributes=tool.given subject=tool.still_subject() refusal>
            <div class="result" part="value">{move || result.get().map(|calculation| view! { <Answer calculation /> })}</div>
        </StillCard>
    }
    .into_any()
}

#[component]
fn CalculatorTool(tool: Tool<Calculator>) -> impl IntoView {
    tool.keep_asking(Timing::USUAL, Calculator::request, Calculator::receive);
    let (result, is_waiting) = (tool.select(Calculator::result), tool.select(Calculator::is_waiting));
    let (explained, version) = (tool.select(Calculator::last_calculation), tool.select(Calculator::answers_received));
    let exact_value = move || result.get()?.result.filter(|result| result.exact).map(|result| result.value);
    view! {
        <Field tool label="Formula" action="Work out" />
        <Examples tool texts=EXAMPLES />
        <div class="result" part="value" aria-live="polite" data-value=exact_value node_ref=tool.revealed(result)>
            <Show when=move || is_waiting.get()>
                <p class="waiting">"Working it out…"</p>
            </Show>
            {move || result.get().map(|calculation| view! { <Answer calculation /> })}
        </div>
        <div class="why" class:stale=is_waiting>
            <Replay version>
                {explained.get_untracked().map(|calculation| view! { <Sections tool calculation /> })}
            </Replay>
        </div>
        <Algebras tool />
    }
}

#[component]
fn Answer(calculation: Calculation) -> impl IntoView {
    let Calculation { result, words, roots, .. } = calculation;
    match result {
        Some(result) => view! {
            <Formula before=if result.exact { "" } else { "≈ " } mathml=result.mathml text=result.value />
            <p class="quiet">{words}</p>
        }
        .into_any(),
        None if roots.is_empty() => view! { <p>"A constant that is not zero has no roots."</p> }.into_any(),
        None => roots.into_iter().map(|root| view! { <RootRow root /> }).collect_view().into_any(),
    }
}

#[component]
fn RootRow(root: Root) -> impl IntoView {
    let Root { value, exact, multiplicity, mathml, .. } = root;
    let text = value.clone();
    view! {
        <div class="root" data-root=value>
            <Formula before=if exact { "x = " } else { "x ≈ " } mathml text />
            <span class="quiet note">
                {if exact { "exact" } else { "not exact" }}
                {(multiplicity > 1).then(|| format!(", {multiplicity} times"))}
            </span>
        </div>
    }
}
