//! Each line that was typed, over its answer.

use super::state::Notebook;
use crate::tools::formula::Formula;
use crate::tools::tool::Tool;
use crate::ui::{Button, icons, ignore_second_click};
use coppice_protocol::{Relation, Solution, WorkedLine};
use leptos::prelude::*;

#[component]
pub(super) fn Lines(tool: Tool<Notebook>) -> impl IntoView {
    let lines = tool.select(Notebook::lines);
    let key = |(index, (text, line)): &(usize, (String, WorkedLine))| {
        (*index, text.clone(), Vec::from_iter(line.sides.iter().map(|side| side.value.clone())))
    };
    view! {
        <ol class="lines" aria-live="polite">
            <For each=move || lines.get().into_iter().enumerate() key=key let((index, (text, line)))>
                <Line tool index text line />
            </For>
        </ol>
    }
}

#[component]
fn Line(tool: Tool<Notebook>, index: usize, text: String, line: WorkedLine) -> impl IntoView {
    let is_selected = Signal::derive(move || tool.state.read().selected() == index);
    let WorkedLine { sides, relation, words, reading } = line;
    let value = sides.first().filter(|_| relation.is_none()).and_then(|side| side.value.clone());
    let sign = relation.map(|relation| match relation {
        Relation::Less => "<",
        Relation::Equal => "=",
        Relation::Greater => ">",
        Relation::Confused => "‖",
    });
    let mut sides = sides.into_iter().map(|solution| view! { <Value solution /> });
    view! {
        <li class:selected=is_selected>
            <div class="typed-line" on:click:capture=ignore_second_click>
                <Button class="text" label=text.clone() pressed=is_selected on_press=move || tool.state.write().select(index) />
                <Button label="" icon=icons::CROSS spoken=format!("Remove {text}") on_press=move || tool.state.write().remove(index) />
            </div>
            <div class="answer" part="value" data-value=value data-relation=sign>
                <div class="sides">{sides.next()}{sign.map(|sign| view! { <span class="sign">{sign}</span> })}{sides.next()}</div>
                <p>{words}</p>
                {reading.map(|reading| view! { <p class="quiet">{reading}</p> })}
            </div>
        </li>
    }
}

/// A long form is folded away, since the words beside it say what it amounts to.
#[component]
fn Value(solution: Solution) -> impl IntoView {
    match solution {
        Solution { value: Some(text), mathml: Some(mathml), is_long: false, .. } => {
            view! { <Formula mathml text /> }.into_any()
        }
        Solution { value: Some(text), .. } => {
            view! { <details><summary>"Full form"</summary><p class="full-form" tabindex="0">{text}</p></details> }
                .into_any()
        }
        _ => view! { <p class="quiet">"Its full form is too long to print."</p> }.into_any(),
    }
}
