//! The calculator for game values.

mod details;
mod lines;
mod simplification;
mod state;
mod thermograph;

use super::field::{Examples, Field};
use super::tool::{Tool, ToolState};
use crate::ask::Timing;
use crate::ui::{effect, follow, glossary};
use crate::{Host, Widget};
use details::Details;
use leptos::prelude::*;
use lines::Lines;
use state::Notebook;

const STYLE: &str = concat!(include_str!("../../../styles/value.css"), include_str!("../../../styles/glossary.css"));
const EXAMPLES: &[&str] =
    &["{1|-1} + {2|0}", "↑ + ↑ + ∗", "{0||0|-2}", "↑ > ∗", "domineering 3x4", "hackenbush eel + eerr + er + e"];
const NOTATION: [(&str, &str); 8] = [
    ("{1, 2 | -1}", "Green can move to 1 or to 2, and Violet to −1"),
    ("*  *3  ^  v", "star, a Nim heap of 3, up and down"),
    ("+-1  Tiny(2)  ^<2>", "{1 | −1}, tiny 2, and up-second"),
    ("G + H  G - H  3·G", "a sum, a difference, and three copies"),
    ("G = {1|0}", "gives a name, for later lines to use; := gives it again"),
    ("G < H  G ? H", "compares two games; also =, >, <=, >= and ||"),
    ("nim 3,5", "a position, after the name of its game"),
    ("(clobber lrl) - 1", "brackets show where a position ends"),
];

pub fn mount(host: Host) -> Widget {
    let mut notebook = Notebook::default();
    notebook.configure(&|name| host.attribute(name));
    Tool::mount_with_still(host, STYLE, notebook, |tool| view! { <ValueTool tool /> }, thermograph::still)
}

#[component]
fn ValueTool(tool: Tool<Notebook>) -> impl IntoView {
    tool.keep_asking(Timing::USUAL, Notebook::request, Notebook::receive);
    let is_waiting = tool.select(Notebook::is_waiting);
    let typed = tool.select(|notebook| notebook.text().to_string());
    // The field empties when its line is accepted, unless the reader has gone on to type another.
    let before = StoredValue::new(String::new());
    effect(move || {
        follow(typed);
        if std::mem::replace(&mut *before.write_value(), typed.get()) == tool.draft.get_untracked() {
            tool.draft.set(typed.get());
        }
    });
    view! {
        <Lines tool />
        <Field tool label="A value, a sum, a comparison or a position" action="Work out" placeholder="Type the next line" />
        <Show when=move || is_waiting.get()>
            <p class="waiting">"Working it out…"</p>
        </Show>
        <Examples tool texts=EXAMPLES />
        <Details tool />
        <details class="section">
            <summary>"What you can type"</summary>
            {glossary(NOTATION)}
        </details>
    }
}
