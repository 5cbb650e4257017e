//! The parts of a sum, which are taken from the saved drawings and the games' examples.

use super::typed_position;
use crate::studio::browser::use_library;
use crate::studio::model::{Library, Record};
use crate::studio::use_studio;
use crate::ui::{Button, ignore_second_click};
use coppice_games::Entry;
use coppice_games::catalogue::GAMES;
use coppice_games::sum::GameSum;
use leptos::prelude::*;
use web_sys::HtmlSelectElement;

fn summands(library: &Library) -> Vec<Record> {
    let saved = library.drawings().into_iter().map(|entry| entry.record);
    let example = |game: &'static Entry| Record { name: format!("Example: {}", game.title), ..Record::example(game) };
    let examples = GAMES.iter().filter(|game| !game.takes_rules()).map(example);
    saved.chain(examples).filter(|record| record.game().is_summand()).collect()
}

#[component]
pub(super) fn SumFields() -> impl IntoView {
    let studio = use_studio();
    let (sum, summands) = (typed_position::<GameSum>(studio), use_library(summands));
    let parts =
        move || sum.get().map_or(Vec::<String>::new(), |sum| sum.parts().iter().map(ToString::to_string).collect());
    let add = move |event| {
        let select = event_target::<HtmlSelectElement>(&event);
        let chosen = select.value().parse().ok().and_then(|index: usize| summands.read().get(index).cloned());
        select.set_value("");
        if let Some(record) = chosen {
            studio.edit(|editor| editor.add_summand(&record));
        }
    };
    let remove = move |removed: usize| {
        let others = parts().into_iter().enumerate().filter(|&(index, _)| index != removed);
        studio.set_position(Vec::from_iter(others.map(|(_, part)| part)).join(" + "));
    };
    let option =
        |(index, record): (usize, &Record)| view! { <option value=index>{record.title().to_string()}</option> };
    let removable = move || 0..Some(parts().len()).filter(|&count| count > 1).unwrap_or(0);
    view! {
        <select aria-label="Add a game" on:change=add>
            <option value="">"Add a game…"</option>
            {move || summands.read().iter().enumerate().map(option).collect_view()}
        </select>
        <div class="choices" on:click:capture=ignore_second_click>
            <For each=removable key=|&index| index let:index>
                <Button label=format!("Remove game {}", index + 1) on_press=move || remove(index) />
            </For>
        </div>
    }
}
