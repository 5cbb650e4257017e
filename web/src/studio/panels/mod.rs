//! The panels beside the position, of which one is shown at a time.

mod ask;
pub(super) mod drawings;
pub(super) mod embed;
mod import;
mod labels;
mod why;

use crate::ui::Button;
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    Embed,
    Why,
    Ask,
    Drawings,
}

impl Panel {
    const ALL: [Self; 4] = [Self::Embed, Self::Why, Self::Ask, Self::Drawings];

    fn title(self) -> &'static str {
        match self {
            Self::Embed => "Embed",
            Self::Why => "Why",
            Self::Ask => "Ask",
            Self::Drawings => "Drawings",
        }
    }
}

#[component]
pub(super) fn Panels() -> impl IntoView {
    let shown = RwSignal::new(Panel::Embed);
    let title = move || shown.get().title();
    let tab = move |panel: Panel| {
        let pressed = Signal::derive(move || shown.get() == panel);
        view! { <Button label=panel.title() pressed on_press=move || shown.set(panel) /> }
    };
    // Once Ask has been opened it is only ever hidden, so that it keeps its fields and its games.
    let has_asked = Memo::new(move |had_asked| had_asked == Some(&true) || shown.get() == Panel::Ask);
    view! {
        <div class="side">
            <div class="tabs">{Panel::ALL.into_iter().map(tab).collect_view()}</div>
            <div class="room" part="panel" role="group" aria-label=title data-region="" tabindex="-1">
                <Show when=move || shown.get() == Panel::Embed>
                    <embed::EmbedPanel />
                </Show>
                <Show when=move || shown.get() == Panel::Why>
                    <why::WhyPanel />
                </Show>
                <Show when=move || has_asked.get()>
                    <div hidden=move || shown.get() != Panel::Ask>
                        <ask::AskPanel />
                    </div>
                </Show>
                <Show when=move || shown.get() == Panel::Drawings>
                    <drawings::DrawingsPanel />
                </Show>
            </div>
        </div>
    }
}
