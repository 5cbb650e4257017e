//! The panel that chooses how the position is to be played, previews it, and shares it.

use crate::panels::{SharePanel, Shared};
use crate::studio::model::embed::{self, Choice};
use crate::studio::model::{Editor, Source, Work};
use crate::studio::use_studio;
use coppice_protocol::{DrawFigure, Format, GameRecord, Side};
use leptos::prelude::*;

fn shared(work: &Work) -> Shared {
    let (record, position) = (&work.record, work.published());
    let attributes = embed::attributes(record);
    let first = if attributes.iter().any(|(name, _)| name == "first") { Side::Right } else { Side::Left };
    let figure = DrawFigure {
        record: GameRecord { first, ..GameRecord::new(record.game.name, &position) },
        format: Format::Svg,
        palette: embed::palette(record),
        ground: embed::ground(record),
        caption: record.attribute("caption").into(),
        mark: None,
        pale: false,
    };
    Shared::new(record.game, [vec![("position".into(), position)], attributes].concat(), figure)
}

#[component]
pub(super) fn EmbedPanel() -> impl IntoView {
    let studio = use_studio();
    let choices = studio.select(|editor| embed::choices(&editor.work().record));
    let shared = Memo::new(move |_| Some(shared(&studio.work.read())));
    view! {
        <div class="stack">
            <div class="settings">
                <For each=move || choices.get() key=|choice| (choice.name, choice.options.clone()) let:choice>
                    <ChoiceField choice />
                </For>
                <CaptionField />
            </div>
            {move || view! { <Preview game=studio.game.get().name /> }}
            <SharePanel shared />
        </div>
    }
}

#[component]
fn ChoiceField(choice: Choice) -> impl IntoView {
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

#[component]
fn Preview(game: &'static str) -> impl IntoView {
    let studio = use_studio();
    let attributes = studio.select(|editor| embed::attributes(&editor.work().record));
    let given = move |name: &'static str| {
        move || attributes.get().into_iter().find(|(own, _)| own == name).map(|(_, value)| value)
    };
    view! {
        <coppice-game
            class="preview"
            part="preview"
            game=game
            site=studio.host.read_value().attribute("site")
            position=studio.published
            mode=given("mode")
            puzzle=given("puzzle")
            side=given("side")
            first=given("first")
            level=given("level")
            palette=given("palette")
            ground=given("ground")
            caption=given("caption")
        />
    }
}
