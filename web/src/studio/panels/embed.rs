//! The panel that chooses how the position is to be played, previews it, and shares it.

use crate::panels::{SharePanel, Shared};
use crate::studio::model::embed::{self, Choice};
use crate::studio::model::{Editor, Source, Work};
use crate::studio::{OpenGame, use_studio};
use crate::ui::follow;
use coppice_protocol::{DrawFigure, Format, GameRecord, Side};
use leptos::prelude::*;

pub(in crate::studio) fn shared(work: &Work) -> Shared {
    let (record, position) = (&work.record, work.published());
    let attributes = embed::attributes(record);
    let first = if attributes.iter().any(|(name, _)| name == "first") { Side::Right } else { Side::Left };
    let figure = DrawFigure {
        record: GameRecord { first, ..GameRecord::new(record.played(), &position) },
        format: Format::Svg,
        palette: embed::palette(record),
        ground: embed::ground(record),
        caption: record.attribute("caption").into(),
        mark: None,
        pale: false,
    };
    Shared::new(&record.variant, [vec![("position".into(), position)], attributes].concat(), figure)
}

#[component]
pub(super) fn EmbedPanel() -> impl IntoView {
    let studio = use_studio();
    let choices = studio.select(|editor| embed::choices(&editor.work().record));
    let attributes = studio.select(|editor| embed::attributes(&editor.work().record));
    let shared = Memo::new(move |_| Some(shared(&studio.work.read())));
    view! {
        <div class="stack">
            <div class="settings">
                <For each=move || choices.get() key=|choice| (choice.name, choice.options.clone()) let:choice>
                    <ChoiceField choice />
                </For>
                <CaptionField />
            </div>
            {move || {
                follow(studio.game);
                view! { <OpenGame class="preview" attributes /> }
            }}
            <SharePanel shared />
        </div>
    }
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
fn CaptionField() -> impl IntoView {
    let studio = use_studio();
    let caption = studio.select(|editor| editor.work().record.attribute("caption").to_string());
    let write = move |text| {
        studio.edit(|editor| editor.edit_record(Some(Source::Caption), |record| record.set_attribute("caption", text)));
    };
    view! {
        <label>
            "Caption"
            <input
                prop:value=move || caption.get()
                on:input=move |event| write(event_target_value(&event))
                on:change=move |_| studio.edit(Editor::end_run)
            />
        </label>
    }
}
