//! What the calculator shows under a result.

use super::charts::{GrowthChart, NewtonPolygon};
use super::state::Calculator;
use crate::tools::field::Suggestion;
use crate::tools::formula::Formula;
use crate::tools::tool::Tool;
use crate::tools::{Replay, StalkFigure, with_minus_signs};
use crate::ui::Button;
use coppice_protocol::{Calculation, Corner, DefinedOption, Definition, GrownEdge, Series, Surreal};
use leptos::prelude::*;

/// A stalk with a longer text than this, or with more edges, is not drawn.
const MAX_DRAWN_TEXT: usize = 24;
const MAX_DRAWN_EDGES: usize = 29;

#[component]
pub(super) fn Sections(tool: Tool<Calculator>, calculation: Calculation) -> impl IntoView {
    let Calculation { result, words, series, stalk, growth, definition, polygon, .. } = calculation;
    let edge_count = growth.len();
    view! {
        {series.map(|series| view! { <SeriesSection series /> })}
        {definition.map(|definition| view! { <DefinitionSection tool definition /> })}
        {(edge_count > 1).then(|| view! { <GrowthSection edges=growth /> })}
        {stalk.filter(|stalk| !stalk.is_empty()).map(|stalk| view! { <StalkSection stalk edge_count /> })}
        {(polygon.len() > 1).then(|| view! { <PolygonSection corners=polygon words /> })}
        {result.map(|result| view! { <CopySection result /> })}
    }
}

#[component]
fn Section(title: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="section">
            <p><b>{title}</b></p>
            {children()}
        </div>
    }
}

#[component]
fn TextToCopy(label: &'static str, text: String) -> impl IntoView {
    view! {
        <label class="copy">
            <span class="quiet">{label}</span>
            <input readonly value=text />
        </label>
    }
}

#[component]
fn SeriesSection(series: Series) -> impl IntoView {
    view! {
        <Section title="As a series">
            <Formula mathml=series.mathml text=series.value />
        </Section>
    }
}

#[component]
fn DefinitionSection(tool: Tool<Calculator>, definition: Definition) -> impl IntoView {
    let Definition { rule, forms, options, conclusion } = definition;
    let row = move |(index, option)| view! { <OptionRow tool index option /> };
    view! {
        <Section title="By Conway’s definition">
            <p>{rule}</p>
            <p>{with_minus_signs(forms)}</p>
            <div class="staggered">{options.into_iter().enumerate().map(row).collect_view()}</div>
            <p>{with_minus_signs(conclusion)}</p>
            <p class="quiet">
                "Each button is a simpler calculation that this one uses. Press it to see how that one is done."
            </p>
        </Section>
    }
}

#[component]
fn OptionRow(tool: Tool<Calculator>, index: usize, option: DefinedOption) -> impl IntoView {
    let DefinedOption { left, value, formula, rests_on } = option;
    let working = if formula == value { formula } else { format!("{formula} = {value}") };
    view! {
        <div class="choices" style=("--n", index.to_string())>
            <span>
                <b class=if left { "left" } else { "right" }>{if left { "Left: " } else { "Right: " }}</b>
                {with_minus_signs(working)}
            </span>
            {rests_on.into_iter().map(|text| view! { <Suggestion tool text /> }).collect_view()}
        </div>
    }
}

#[component]
fn GrowthSection(edges: Vec<GrownEdge>) -> impl IntoView {
    let version = RwSignal::new(0);
    view! {
        <Section title="Its stalk, edge by edge">
            <div>
                <Replay version>
                    <GrowthChart edges=edges.clone() />
                </Replay>
            </div>
            <div>
                <Button label="Grow again" on_press=move || *version.write() += 1 />
            </div>
        </Section>
    }
}

#[component]
fn StalkSection(stalk: String, edge_count: usize) -> impl IntoView {
    let is_drawn = stalk.len() <= MAX_DRAWN_TEXT && (stalk.contains('w') || edge_count <= MAX_DRAWN_EDGES);
    let text = stalk.clone();
    view! {
        <Section title="Its stalk">
            <TextToCopy label="Position" text />
            {is_drawn.then(|| view! { <StalkFigure stalk /> })}
        </Section>
    }
}

#[component]
fn PolygonSection(corners: Vec<Corner>, words: String) -> impl IntoView {
    view! {
        <Section title="The Newton polygon">
            <NewtonPolygon corners />
            <p class="quiet">{words}</p>
        </Section>
    }
}

#[component]
fn CopySection(result: Surreal) -> impl IntoView {
    view! {
        <div class="section">
            <TextToCopy label="Plain text" text=result.value />
            <TextToCopy label="LaTeX" text=result.latex />
        </div>
    }
}
