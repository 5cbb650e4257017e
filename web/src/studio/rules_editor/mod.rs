//! The field in which rules are typed, with a control for each constant.

mod highlight;
mod patterns;

use super::model::Editor;
use super::use_studio;
use crate::ui::Button;
use coppice_games::counts::Constant;
use coppice_protocol::Failure;
use leptos::prelude::*;

/// The text lies in a clear field, over a copy of itself that is coloured and underlined. `fault_in_play` is a
/// mistake in rules that could be read.
#[component]
pub(super) fn RulesEditor(#[prop(optional, into)] fault_in_play: Signal<Option<Failure>>) -> impl IntoView {
    let studio = use_studio();
    let text = studio.select(|editor| editor.work().rules_text().to_string());
    let unread = studio.select(|editor| editor.work().rules_mistake.clone().map(Failure::from));
    let mistake = Memo::new(move |_| unread.get().or_else(|| fault_in_play.get()));
    let coloured = move || {
        let stretches = highlight::stretches(&text.read(), mistake.get().and_then(|mistake| mistake.offset));
        stretches.into_iter().map(|(look, stretch)| view! { <span class=look.class()>{stretch}</span> }).collect_view()
    };
    let message = move || {
        let sentence = Failure { offset: None, ..mistake.get()? }.to_string();
        let comfort = unread.read().is_some().then_some(" The last game that worked is still shown.");
        Some(view! { <p class="error" part="error">{sentence} {comfort}</p> })
    };
    view! {
        <div class="rules-editor">
            <div class="code">
                <pre aria-hidden="true">{coloured} "\n"</pre>
                <textarea
                    aria-label="Rules"
                    aria-describedby="rules-mistake"
                    aria-invalid=move || mistake.read().is_some().then_some("true")
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    prop:value=move || text.get()
                    on:input=move |event| studio.edit(|editor| editor.type_rules(event_target_value(&event)))
                    on:change=move |_| studio.edit(Editor::end_run)
                ></textarea>
            </div>
            <div id="rules-mistake" role="status">{message}</div>
            <Constants />
            <patterns::Patterns />
        </div>
    }
}

#[component]
fn Constants() -> impl IntoView {
    let studio = use_studio();
    let constants = Memo::new(move |_| {
        studio.variant.read().count_game().map(|game| game.rules().constants().to_vec()).unwrap_or_default()
    });
    view! {
        <div class="choices">
            <For each=move || constants.get() key=|constant| constant.name.clone() let:constant>
                <Stepper name=constant.name constants />
            </For>
        </div>
    }
}

/// Each step rewrites the number in the rules.
#[component]
fn Stepper(name: String, constants: Memo<Vec<Constant>>) -> impl IntoView {
    let studio = use_studio();
    let own_name = name.clone();
    let constant = Memo::new(move |_| constants.get().into_iter().find(|constant| constant.name == own_name));
    let enabled = studio.select(|editor| editor.work().rules_mistake.is_none());
    let stepped = move |by: i128| {
        let (Constant { value, written, .. }, mut rules) =
            (constant.get()?, studio.variant.read().typed_rules()?.to_string());
        rules.replace_range(written, &value.saturating_add(by).to_string());
        Some(rules)
    };
    // A step to rules with a mistake can be stepped back from, as long as nothing else has been typed.
    let step_back = move |by: i128| stepped(-by).is_some_and(|rules| rules == studio.work.read().rules_text());
    let button = move |label: &'static str, spoken: String, by: i128| {
        let step = move || {
            if let Some(rules) = stepped(if step_back(by) { 0 } else { by }) {
                studio.edit(|editor| editor.type_rules(rules));
            }
        };
        view! { <Button label spoken enabled=Signal::derive(move || enabled.get() || step_back(by)) on_press=step /> }
    };
    view! {
        <div class="stepper" role="group" aria-label=name.clone()>
            {button("−", format!("Lower {name}"), -1)}
            <output>{name.clone()} " = " {move || constant.get().map(|constant| constant.value.to_string())}</output>
            {button("+", format!("Raise {name}"), 1)}
        </div>
    }
}
