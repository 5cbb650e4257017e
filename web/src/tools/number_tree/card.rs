//! The facts about the chosen number.

use super::names::{form, name_with_epsilon};
use super::state::Tree;
use crate::tools::StalkFigure;
use crate::tools::formula::Formula;
use crate::tools::tool::Tool;
use crate::ui::Button;
use coppice_hackenbush::infinite::ordinal_name;
use coppice_surreal::{Normal, Signs};
use leptos::prelude::*;

/// A stalk with more edges or stretches than this is not drawn.
const MAX_DRAWN: u64 = 40;

#[component]
pub(super) fn NumberCard(tool: Tool<Tree>) -> impl IntoView {
    let node = tool.select(|tree| tree.node.clone());
    let value = Memo::new(move |_| node.read().value().ok());
    let text = move || value.read().as_ref().map(|value| value.written().text);
    let figure = move || {
        let node = node.read();
        let size = node.length().as_finite().unwrap_or(0).max(node.stretches().count() as u64);
        (size <= MAX_DRAWN).then(|| view! { <StalkFigure stalk=node.to_string() /> })
    };
    view! {
        <div class="card" part="value" aria-live="polite" data-value=text>
            <div class="facts" tabindex="0">
                {move || value.get().map(|value| view! { <Facts node=node.get() value /> })}
            </div>
            {figure}
        </div>
    }
}

#[component]
fn Facts(node: Signs, value: Normal) -> impl IntoView {
    let written = value.written();
    let before = name_with_epsilon(&value).map(|name| format!("{name} = "));
    let uses_epsilon = before.is_some();
    let stalk = if node.items().is_empty() { "no edges".into() } else { node.to_string() };
    view! {
        <Formula before=before.unwrap_or_default() mathml=written.math() text=written.text />
        <p><span class="quiet">"Born on day "</span>{ordinal_name(&node.length())}</p>
        <p><span class="quiet">"Form "</span>{form(&node)}</p>
        <p><span class="quiet">"Stalk "</span>{stalk}</p>
        {uses_epsilon.then(|| view! { <p class="quiet">"ε (epsilon) is 1/ω."</p> })}
    }
}

/// Says that the chosen number is only on the way to the one that was asked for.
#[component]
pub(super) fn GoalNote(tool: Tool<Tree>) -> impl IntoView {
    let note = tool.select(|tree| {
        let (formula, steps) = (&tree.goal.as_ref()?.formula, ordinal_name(&tree.node.length()));
        Some(format!("The path to {formula} is too long to show whole. This is where it has got to by step {steps}."))
    });
    let can_go_on = tool.select(|tree| tree.edge_to_goal().is_some());
    view! {
        <Show when=move || note.read().is_some()>
            <div class="goal">
                <p part="status" role="status">{move || note.get()}</p>
                <Button label="Next step" enabled=can_go_on on_press=move || tool.change(Tree::step_to_goal) />
            </div>
        </Show>
    }
}
