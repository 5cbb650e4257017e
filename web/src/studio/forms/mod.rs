//! The forms of the games that are not drawn edge by edge. A position's shape decides which it gets.

mod chocolate;
pub(super) mod grid;
mod heaps;
mod make_it_more;
mod number;
mod resizable_bar;
mod sum;

use super::model::{Editor, NumberField};
use super::rules_editor::RulesEditor;
use super::{OpenGame, Studio, use_studio};
use crate::boards::random_subdivvy;
use crate::ui::{Button, follow};
use coppice_games::catalogue::Shape;
use coppice_solver::Game;
use leptos::prelude::*;
use number::{NumberInput, NumberRemark};

#[component]
pub(super) fn Form() -> impl IntoView {
    let studio = use_studio();
    let takes_rules = Memo::new(move |_| studio.game.get().takes_rules());
    // Typed rules can turn a game on counts into one on a board.
    let board_game = Memo::new(move |_| studio.variant.read().grid_game().and_then(Result::ok));
    let content = move || {
        let game = studio.game.get();
        follow(board_game);
        let position = studio.work.read_untracked().position.clone()?;
        let fields = match position.shape() {
            Shape::Chocolate(_) => view! { <chocolate::ChocolateFields /> }.into_any(),
            Shape::SubDivvy(_) => view! { <SubDivvyFields /> }.into_any(),
            Shape::MakeItMore(_) => view! { <make_it_more::MakeItMoreFields /> }.into_any(),
            Shape::Counts(own) if own.game().lists_heaps() => view! { <heaps::ListFields noun="Heap" /> }.into_any(),
            Shape::Counts(_) => view! { <heaps::CountFields /> }.into_any(),
            Shape::Chomp(_) => view! { <heaps::ListFields noun="Row" /> }.into_any(),
            Shape::Grid(own) => view! { <grid::GridFields is_strip=own.rules().is_strip /> }.into_any(),
            Shape::Value(_) => {
                view! { <p class="quiet">"Type a value in the text below, such as {2 | −1}, ↑ + ∗ or Tiny(2)."</p> }
                    .into_any()
            }
            Shape::Sum(_) => view! { <sum::SumFields /> }.into_any(),
            Shape::Hackenbush(_) | Shape::Infinite(_) => return None,
        };
        let picture = match position.shape() {
            Shape::Chocolate(_) => view! { <resizable_bar::ResizableBar /> }.into_any(),
            Shape::Grid(own) => view! { <grid::Painter game=own.game().clone() /> }.into_any(),
            _ => view! { <OpenGame class="figure" attributes=vec![("mode".into(), "figure".into()), ("controls".into(), "none".into())] /> }.into_any(),
        };
        Some(view! {
            <div class="choices">
                {game.parameter.as_ref().map(|parameter| view! { <ParameterField label=parameter.label /> })}
                {fields}
            </div>
            <NumberRemark />
            {picture}
        })
    };
    let has_form = studio.select(|editor| editor.work().position.is_some());
    view! {
        <Show when=move || has_form.get()>
            <div class="form" data-region="" tabindex="-1">
                <Show when=move || takes_rules.get()><RulesEditor /></Show>
                {content}
            </div>
        </Show>
    }
}

/// The position as its own type. It is `None` for the moment between a change of game and the change of form.
fn typed_position<G: Game + PartialEq>(studio: Studio) -> Memo<Option<G>> {
    studio.select(|editor| editor.work().position.as_ref()?.typed().cloned())
}

#[component]
fn SubDivvyFields() -> impl IntoView {
    let studio = use_studio();
    view! {
        <NumberInput label="Start from" field=NumberField::Start />
        <Button label="Random" on_press=move || studio.set_position(random_subdivvy()) />
    }
}

/// What follows the slash in the game's name.
#[component]
fn ParameterField(label: &'static str) -> impl IntoView {
    let studio = use_studio();
    let parameter = studio.select(|editor| editor.work().record.variant.parameter().to_string());
    let typed = RwSignal::new(None::<String>);
    let change = move |text: String| {
        studio.edit(|editor| editor.type_parameter(&text));
        typed.set(Some(text));
    };
    view! {
        <label>
            {label}
            <input
                class="parameter"
                autocomplete="off"
                prop:value=move || typed.get().unwrap_or_else(|| parameter.get())
                on:input=move |event| change(event_target_value(&event))
                on:change=move |_| studio.edit(Editor::end_run)
                on:blur=move |_| typed.set(None)
            />
        </label>
    }
}
