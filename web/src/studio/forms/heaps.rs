//! The heaps of any heap game.

use super::number::NumberInput;
use super::typed_position;
use crate::studio::model::{NumberField, heaps_text};
use crate::studio::{ignore_second_click, use_studio};
use crate::ui::Button;
use coppice_games::heaps::Heaps;
use leptos::prelude::*;

const NEW_HEAP: u64 = 1;
const CROSS: &str = "m6 6 8 8m0-8-8 8";

#[component]
pub(super) fn HeapFields() -> impl IntoView {
    let studio = use_studio();
    let heaps = typed_position::<Heaps>(studio);
    let sizes = move || heaps.get().map(|heaps| heaps.sizes().to_vec()).unwrap_or_default();
    let count = Memo::new(move |_| sizes().len());
    let add = move || studio.set_position(heaps_text(sizes().into_iter().chain([NEW_HEAP])));
    let remove = move |removed: usize| {
        let others = sizes().into_iter().enumerate().filter(|&(index, _)| index != removed);
        studio.set_position(heaps_text(others.map(|(_, size)| size)));
    };
    // Add comes first, so that it stays under the pointer as the heaps multiply.
    view! {
        <Button label="Add a heap" enabled=Signal::derive(move || count.get() < Heaps::MAX_HEAPS) on_press=add />
        <For each=move || 0..count.get() key=|&index| index let:index>
            <div class="heap-field" on:click:capture=ignore_second_click>
                <NumberInput label=format!("Heap {}", index + 1) field=NumberField::Heap(index) />
                <Button
                    label=""
                    icon=CROSS
                    spoken=format!("Remove heap {}", index + 1)
                    enabled=Signal::derive(move || count.get() != 1)
                    on_press=move || remove(index)
                />
            </div>
        </For>
    }
}
