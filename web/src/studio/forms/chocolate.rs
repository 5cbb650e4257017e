//! The shape of a bar, and its counts.

use super::number::NumberInput;
use super::typed_position;
use crate::studio::model::NumberField;
use crate::studio::use_studio;
use coppice_games::chocolate::Chocolate;
use leptos::prelude::*;

/// Each shape's name, and a bar of that shape.
const SHAPES: [(&str, &str); 7] = [
    ("Triangle", "4,6,2"),
    ("Triangle, every 2nd level", "triangle/2 4,3,3"),
    ("Triangle, every 3rd level", "triangle/3 4,2,3"),
    ("Staircase", "steps/2 1,3,7"),
    ("Rectangle, three ways", "rectangle 2,3,4"),
    ("Rectangle, four ways", "rectangle 2,2,3,1"),
    ("Six cuts", "centre 2,1,2,1,2,1"),
];

#[component]
pub(super) fn ChocolateFields() -> impl IntoView {
    let studio = use_studio();
    let bar = typed_position::<Chocolate>(studio);
    let shape = Memo::new(move |_| bar.get().map(|bar| bar.bar()));
    let is_chosen = move |example| Chocolate::read(example).ok().map(|bar| bar.bar()) == shape.get();
    let option = move |(label, example): (&'static str, &'static str)| {
        view! { <option value=example prop:selected=move || is_chosen(example)>{label}</option> }
    };
    let is_unlisted = move || !SHAPES.iter().any(|(_, example)| is_chosen(example));
    let letters = move || shape.get().map_or("", |shape| shape.letters()).chars().enumerate();
    view! {
        <select aria-label="Shape" on:change=move |event| studio.set_position(event_target_value(&event))>
            {SHAPES.into_iter().map(option).collect_view()}
            <option disabled hidden prop:selected=is_unlisted>"Another shape"</option>
        </select>
        <div class="choices">
            <For each=letters key=|&letter| letter let((direction, letter))>
                <NumberInput label=letter field=NumberField::Grooves(direction) />
            </For>
        </div>
    }
}
