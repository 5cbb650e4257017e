//! The ways to give a tool its text.

use super::tool::{Tool, ToolState};
use crate::ui::{Button, Entry, ErrorMessage, OutageMessage, Refusal};
use leptos::prelude::*;

/// The tool's field, over the place where it says what went wrong.
#[component]
pub(super) fn Field<S: ToolState>(
    tool: Tool<S>,
    label: &'static str,
    action: &'static str,
    #[prop(optional)] placeholder: &'static str,
) -> impl IntoView {
    let refusal = tool.select(S::refusal);
    view! {
        <div node_ref=tool.revealed(refusal)>
            <Entry label action placeholder text=tool.draft on_submit=move || tool.submit(tool.draft.get_untracked()) />
            {move || refusal.get().map(|Refusal { failure, text }| view! { <ErrorMessage failure text /> })}
            <OutageMessage />
        </div>
    }
}

/// A button that submits its own label.
#[component]
pub(super) fn Suggestion<S: ToolState>(tool: Tool<S>, #[prop(into)] text: String) -> impl IntoView {
    let label = text.clone();
    view! { <Button label on_press=move || tool.submit(text.clone()) /> }
}

#[component]
pub(super) fn Examples<S: ToolState>(tool: Tool<S>, texts: &'static [&'static str]) -> impl IntoView {
    let example = |&text: &&'static str| view! { <Suggestion tool text /> };
    view! { <div class="choices examples">{texts.iter().map(example).collect_view()}</div> }
}
