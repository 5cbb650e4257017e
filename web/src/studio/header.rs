//! The choice of game, the drawing's name, and news of the store.

use super::browser::use_library;
use super::model::{Editor, Library, Record, Source};
use super::use_studio;
use crate::ui::Button;
use coppice_games::Entry;
use coppice_games::catalogue::{GAMES, find};
use coppice_protocol::elements::has_element;
use leptos::prelude::*;

#[component]
pub(super) fn Header() -> impl IntoView {
    let studio = use_studio();
    let begin = move || {
        let blank = Record::blank(studio.game.get());
        studio.update(|workspace, library| workspace.begin(library, blank));
    };
    view! {
        <div class="header">
            <div class="tabs" role="group" aria-label="Game">
                {GAMES.iter().filter(|game| has_element(game)).map(|game| view! { <GameButton game /> }).collect_view()}
                <OtherGames />
            </div>
            <div class="entry">
                <NameField />
                <Button label="New" on_press=begin />
            </div>
        </div>
    }
}

#[component]
fn GameButton(game: &'static Entry) -> impl IntoView {
    let studio = use_studio();
    let is_open = Signal::derive(move || studio.game.get() == game);
    let switch = move || {
        if !is_open.get() {
            studio.update(|workspace, library| workspace.switch_to(library, game));
        }
    };
    view! { <Button label=game.title pressed=is_open on_press=switch /> }
}

/// The games that have no button.
#[component]
fn OtherGames() -> impl IntoView {
    let studio = use_studio();
    let option = move |game: &'static Entry| {
        view! { <option value=game.name prop:selected=move || studio.game.get() == game>{game.title}</option> }
    };
    let switch = move |event| {
        if let Ok(game) = find(&event_target_value(&event)) {
            studio.update(|workspace, library| workspace.switch_to(library, game));
        }
    };
    let has_button = move || has_element(studio.game.get());
    view! {
        <select aria-label="More games" class:chosen=move || !has_button() on:change=switch>
            <option disabled hidden prop:selected=has_button>"More games"</option>
            {GAMES.iter().filter(|game| !has_element(game)).map(option).collect_view()}
        </select>
    }
}

#[component]
pub(super) fn NameField() -> impl IntoView {
    let studio = use_studio();
    let name = studio.select(|editor| editor.work().record.name.clone());
    // A name that is taken is saved with a number, but it may be only the start of the one being typed.
    let typed = RwSignal::new(None::<String>);
    let rename = move |name: String| {
        typed.set(Some(name.clone()));
        studio.edit(|editor| editor.edit_record(Some(Source::Name), |record| record.name = name));
    };
    let finish = move || {
        typed.set(None);
        studio.edit(Editor::end_run);
    };
    view! {
        <input
            class="name"
            aria-label=format!("Name of the {}", studio.kind.noun())
            prop:value=move || typed.get().unwrap_or_else(|| name.get())
            on:input=move |event| rename(event_target_value(&event))
            on:change=move |_| finish()
            on:blur=move |_| typed.set(None)
        />
    }
}

#[component]
pub(super) fn Notice() -> impl IntoView {
    let studio = use_studio();
    let obstacle = use_library(Library::obstacle);
    let notice = Memo::new(move |_| {
        let warning = obstacle.get().map(|cause| {
            let list = studio.kind.list_title();
            format!("Not saved: {cause}. Your work is held only in this tab. Export it under {list} before you leave. ")
        });
        warning.unwrap_or_default() + &studio.workspace.read().news
    });
    view! {
        <p class="store-notice" class:shown=move || !notice.read().is_empty() part="notice" role="status">
            {move || notice.get()}
        </p>
    }
}
