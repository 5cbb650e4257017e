//! Elements that are not games. Each keeps its state as plain data, and has one field for its `position`.

pub mod calculator;
pub mod closure;
pub mod conjecture;
mod field;
mod footer;
mod formula;
pub mod number_tree;
mod scope;
pub mod sheet;
pub mod table;
mod tool;
pub mod value;

use leptos::prelude::*;

/// A stalk, drawn by the public element.
#[component]
fn StalkFigure(stalk: String) -> impl IntoView {
    view! { <coppice-hackenbush class="stalk" mode="figure" controls="none" position=stalk /> }
}

/// Builds its children afresh whenever `version` changes, which starts their animations again.
#[component]
fn Replay(#[prop(into)] version: Signal<u32>, children: ChildrenFn) -> impl IntoView {
    view! { <For each=move || [version.get()] key=|version| *version children=move |_| children() /> }
}

/// Writes hyphens as minus signs.
fn with_minus_signs(text: impl ToString) -> String {
    text.to_string().replace('-', "−")
}
