//! Moves as labelled buttons, for games that are not played on a picture.

use super::BoardModel;
use crate::ui::is_second_click;
use coppice_games::catalogue::MoveName;
use leptos::prelude::*;

/// A move's button or, while the move is not the reader's to make, just its label.
#[component]
pub(super) fn MoveChip(
    model: BoardModel,
    name: MoveName,
    label: String,
    /// What a screen reader says that it does.
    action: String,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let state = model.state;
    let is_offered = Memo::new(move |_| state.read().offers(name));
    let note = move || state.read().note(name).cloned();
    let class = move || {
        let next =
            state.read().next.filter(|next| next.name == name).map(|next| format!("next-move {}", next.player.name()));
        let wins = if note().is_some_and(|note| note.wins) { "wins" } else { "" };
        format!("chip {class} {wins} {}", next.unwrap_or_default())
    };
    let content = move || (label.clone(), move || note().map(|note| view! { <small>{note.label}</small> }));
    let hinted = move || (state.read().hint == Some(name)).then_some("");
    move || {
        if !is_offered.get() {
            return view! { <span class=class data-hinted=hinted>{content()}</span> }.into_any();
        }
        let action = action.clone();
        let choose = move |click| {
            if !is_second_click(&click) {
                model.choose(name);
            }
        };
        view! {
            <span
                class=class
                role="button"
                aria-label=move || state.read().spoken(name, &action)
                data-key=name.to_string()
                data-move=model.full_name(name).to_string()
                data-hinted=hinted
                on:click=choose
            >
                {content()}
            </span>
        }
        .into_any()
    }
}

/// A button among the moves that shows more of them.
#[component]
pub(super) fn RangeChip(
    label: String,
    #[prop(optional)] detail: Option<String>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let press = move |click| {
        if !is_second_click(&click) {
            on_press.run(());
        }
    };
    view! {
        <span class="chip range" role="button" data-key="" on:click=press>
            {label}
            {detail.map(|detail| view! { <small>" " {detail}</small> })}
        </span>
    }
}
