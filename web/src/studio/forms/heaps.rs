//! The numbers of a game on counts: a list of heaps or rows, or one field for each named count.

use super::number::NumberInput;
use crate::studio::model::{NumberField, heaps_of, heaps_text};
use crate::studio::use_studio;
use crate::ui::{Button, icons, ignore_second_click};
use coppice_games::counts::CountPosition;
use leptos::prelude::*;

const NEW_HEAP: u64 = 1;

/// `noun` is what one of the list is called, with a capital.
#[component]
pub(super) fn ListFields(noun: &'static str) -> impl IntoView {
    let studio = use_studio();
    let sizes = studio.select(|editor| editor.work().position.as_ref().map(heaps_of).unwrap_or_default());
    let count = Memo::new(move |_| sizes.read().len());
    let add = move || studio.set_position(heaps_text(sizes.get().into_iter().chain([NEW_HEAP])));
    let remove = move |removed: usize| {
        let others = sizes.get().into_iter().enumerate().filter(|&(index, _)| index != removed);
        studio.set_position(heaps_text(others.map(|(_, size)| size)));
    };
    let has_room = Signal::derive(move || count.get() < CountPosition::MAX_PARTS);
    // Add comes first, so that it stays under the pointer as the heaps multiply.
    view! {
        <Button label=format!("Add a {}", noun.to_lowercase()) enabled=has_room on_press=add />
        <For each=move || 0..count.get() key=|&index| index let:index>
            <div class="heap-field" on:click:capture=ignore_second_click>
                <NumberInput label=format!("{noun} {}", index + 1) field=NumberField::Heap(index) />
                <Button
                    label=""
                    icon=icons::CROSS
                    spoken=format!("Remove {} {}", noun.to_lowercase(), index + 1)
                    enabled=Signal::derive(move || count.get() != 1)
                    on_press=move || remove(index)
                />
            </div>
        </For>
    }
}

/// A position of several parts has no fields, and is edited as text.
#[component]
pub(super) fn CountFields() -> impl IntoView {
    let position = super::typed_position::<CountPosition>(use_studio());
    let names = move || {
        let single = position.get().filter(|position| position.pieces().len() == 1);
        single.map(|position| position.rules().names().to_vec()).unwrap_or_default().into_iter().enumerate()
    };
    view! {
        <For each=names key=Clone::clone let((index, name))>
            <NumberInput label=name field=NumberField::Count(index) />
        </For>
    }
}
