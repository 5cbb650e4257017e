//! The panel that chooses how the position is to be played, previews it, and shares it.

use super::labels::LabelEditor;
use crate::panels::{SharePanel, Shared};
use crate::studio::model::embed::{self, Choice};
use crate::studio::model::{Editor, Source, Work};
use crate::studio::{OpenGame, use_studio};
use crate::ui::{Button, follow};
use coppice_games::catalogue::CHOCOLATE;
use coppice_protocol::{GameRecord, Side, value_of};
use coppice_session::Control;
use leptos::attr::any_attribute::IntoAnyAttribute;
use leptos::attr::custom::custom_attribute as custom;
use leptos::prelude::*;

pub(in crate::studio) fn shared(work: &Work) -> Shared {
    let (record, position) = (&work.record, work.published());
    let attributes = embed::attributes(record);
    let first = if attributes.iter().any(|(name, _)| name == "first") { Side::Right } else { Side::Left };
    let game = GameRecord { first, ..GameRecord::new(record.played(), &position) };
    Shared::new(&record.variant, [vec![("position".into(), position)], attributes].concat(), game)
}

/// The choices that most embeds do not need.
const FURTHER: [&str; 3] = ["look", "notes", "math"];

#[component]
pub(super) fn EmbedPanel() -> impl IntoView {
    let studio = use_studio();
    let choices = studio.select(|editor| embed::choices(&editor.work().record));
    // Once a dollar sign has been typed, the choice of what it means comes into view.
    let has_dollars = studio
        .select(|editor| ["caption", "labels"].iter().any(|name| editor.work().record.attribute(name).contains('$')));
    let is_tucked_away =
        move |choice: &Choice| FURTHER.contains(&choice.name) && !(choice.name == "math" && has_dollars.get());
    let fields = move |is_further: bool| {
        let each =
            move || Vec::from_iter(choices.get().into_iter().filter(|choice| is_tucked_away(choice) == is_further));
        view! { <For each=each key=|choice| (choice.name, choice.options.clone()) let:choice><ChoiceField choice /></For> }
    };
    view! {
        <div class="stack">
            <div class="settings">{fields(false)}<MarkField /><TextField name="caption" label="Caption" /></div>
            <details class="further">
                <summary>"Look, names and buttons"</summary>
                <div class="settings">
                    {fields(true)}
                    <Show when=move || studio.game.get().name == CHOCOLATE.name>
                        <TextField name="legend" label="Letters for the counts, or none" placeholder="x y z" />
                    </Show>
                    <TextField name="names" label="The players’ names" placeholder="Green, Violet" />
                </div>
                <ControlChoices />
            </details>
            <LabelEditor />
            <Preview />
        </div>
    }
}

/// An equation and a diagram draw their own pictures, so each is shared from its own panel.
#[component]
fn Preview() -> impl IntoView {
    let studio = use_studio();
    let attributes = studio.select(|editor| embed::attributes(&editor.work().record));
    let (still, equation) = (
        studio.select(|editor| embed::still(&editor.work().record)),
        studio.select(|editor| embed::equation(editor.work())),
    );
    let shared = Memo::new(move |_| Some(shared(&studio.work.read())));
    let given = move |name: &'static str| move || value_of(&attributes.read(), name);
    move || {
        follow(studio.game);
        let (game, rules) =
            (move || studio.variant.read().name(), move || studio.variant.read().typed_rules().map(String::from));
        let common = (
            (
                custom("panel", "share"),
                custom("site", studio.attribute("site")),
                custom("game", game),
                custom("rules", rules),
            ),
            ["palette", "ground", "look", "math", "names", "caption"]
                .map(|name| custom(name, given(name)).into_any_attr())
                .into_iter()
                .collect::<Vec<_>>(),
        );
        match still.get() {
            Some("sum" | "form") => view! { <coppice-equation {..common} position=equation /> }.into_any(),
            Some("options") => view! {
                <coppice-options {..common} position=studio.published depth=given("depth") symmetric=given("symmetric") notes=given("notes") misere=given("misere") />
            }
            .into_any(),
            Some("inline") => view! { <p>"A figure such as "<OpenGame attributes />" sits in a sentence."</p><SharePanel shared /> }.into_any(),
            _ => view! { <OpenGame class="preview" attributes /><SharePanel shared /> }.into_any(),
        }
    }
}

/// A button for each of the embed's own, which is down if the reader is to have it.
#[component]
fn ControlChoices() -> impl IntoView {
    let studio = use_studio();
    let all = || Control::WORDS.into_iter().filter(|&word| word != "none");
    let has = move |word: &str| {
        studio.work.with(|work| {
            Some(work.record.attribute("controls"))
                .is_some_and(|list| list.is_empty() || list.split(' ').any(|own| own == word))
        })
    };
    let button = move |word: &'static str| {
        let toggle = move || {
            let kept = Vec::from_iter(all().filter(|&own| has(own) != (own == word)));
            let list = if kept.is_empty() {
                "none".into()
            } else if kept.len() == all().count() {
                String::new()
            } else {
                kept.join(" ")
            };
            studio.edit(|editor| editor.edit_record(None, |record| record.set_attribute("controls", list)));
        };
        let label = word.replace("misere", "misère");
        view! { <Button spoken=format!("Offer {label}") label pressed=Signal::derive(move || has(word)) on_press=toggle /> }
    };
    let is_still = studio.select(|editor| embed::still(&editor.work().record).is_some());
    let buttons = move || all().filter(|&word| word == "share" || !is_still.get()).map(button).collect_view();
    view! { <div class="choices" role="group" aria-label="The reader’s buttons">{buttons}</div> }
}

#[component]
pub(in crate::studio) fn ChoiceField(choice: Choice) -> impl IntoView {
    let studio = use_studio();
    let Choice { name, label, options } = choice;
    let option = move |(value, label): (&'static str, &'static str)| {
        let is_chosen = move || studio.work.read().record.attribute(name) == value;
        view! { <option value=value prop:selected=is_chosen>{label}</option> }
    };
    let choose =
        move |value| studio.edit(|editor| editor.edit_record(None, |record| record.set_attribute(name, value)));
    view! {
        <label>
            {label}
            <select on:change=move |event| choose(event_target_value(&event))>
                {options.into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}

#[component]
pub(in crate::studio) fn MarkField() -> impl IntoView {
    let studio = use_studio();
    let moves = studio.select(|editor| embed::markable(&editor.work().record));
    let option = move |(name, words): (String, String)| {
        let value = name.clone();
        view! { <option value=value prop:selected=move || studio.work.read().record.attribute("mark") == name>{words}</option> }
    };
    let choose =
        move |name| studio.edit(|editor| editor.edit_record(None, |record| record.set_attribute("mark", name)));
    view! {
        <Show when=move || !moves.read().is_empty()>
            <label>
                "Marked move"
                <select on:change=move |event| choose(event_target_value(&event))>
                    <option value="">"None"</option>
                    {move || moves.get().into_iter().map(option).collect_view()}
                </select>
            </label>
        </Show>
    }
}

#[component]
fn TextField(name: &'static str, label: &'static str, #[prop(optional)] placeholder: &'static str) -> impl IntoView {
    let studio = use_studio();
    let text = Memo::new(move |_| studio.work.read().record.attribute(name).to_string());
    let write = move |text| {
        studio
            .edit(|editor| editor.edit_record(Some(Source::Attribute(name)), |record| record.set_attribute(name, text)))
    };
    view! {
        <label>
            {label}
            <input
                placeholder=placeholder
                prop:value=move || text.get()
                on:input=move |event| write(event_target_value(&event))
                on:change=move |_| studio.edit(Editor::end_run)
            />
        </label>
    }
}
