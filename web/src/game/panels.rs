//! The panels that open under the board, one at a time.

use super::{GameContext, use_game};
use crate::boards;
use crate::panels::{SharePanel, Shared};
use crate::ui::{Button, follow, icons, reveal};
use coppice_protocol::GameRecord;
use coppice_protocol::elements::{ANNOTATION, FRAME, PICTURE, PLAY};
use coppice_session::Mode;
use coppice_values::Player;
use leptos::html::Div;
use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Panel {
    Why,
    Share,
}

impl Panel {
    pub fn named(name: &str) -> Option<Self> {
        [Self::Why, Self::Share].into_iter().find(|panel| panel.title().eq_ignore_ascii_case(name.trim()))
    }

    fn title(self) -> &'static str {
        match self {
            Self::Why => "Why",
            Self::Share => "Share",
        }
    }
}

#[component]
pub(super) fn PanelButton(own: Panel, panel: RwSignal<Option<Panel>>) -> impl IntoView {
    let is_open = Signal::derive(move || panel.get() == Some(own));
    let icon = if own == Panel::Why { icons::WHY } else { icons::SHARE };
    view! { <Button label=own.title() icon expanded=is_open on_press=move || panel.set((!is_open.get()).then_some(own)) /> }
}

#[component]
pub(super) fn Panels(panel: RwSignal<Option<Panel>>, shows_values: Signal<bool>) -> impl IntoView {
    let game = use_game();
    // Why would give a puzzle's answer away, and a figure has no button to close it.
    let hides_why = game.select(|session| session.is_unanswered_puzzle() || session.settings().mode == Mode::Figure);
    let position_game = game.select(|session| session.now().map(|now| (now.game(), now.is_misere())));
    let open = Memo::new(move |_| panel.get().filter(|&panel| panel != Panel::Why || !hides_why.get()));
    let node = NodeRef::<Div>::new();
    // A panel that the page opens at the start must not scroll the page.
    Effect::watch(
        move || panel.get(),
        move |_, _, _| {
            request_animation_frame(move || {
                if let Some(node) = node.try_get_untracked().flatten().filter(|node| node.is_connected()) {
                    reveal(&node);
                }
            })
        },
        false,
    );
    let content = move |panel| match panel {
        Panel::Share => view! { <SharePanel shared=Memo::new(move |_| shared(game, shows_values.get())) /> }.into_any(),
        Panel::Why => (move || {
            follow(position_game);
            let now = game.session.read_untracked().now().cloned();
            now.map(|now| untrack(|| boards::why(&now)))
        })
        .into_any(),
    };
    move || {
        open.get().map(|panel| {
            view! {
                <div class="panel" part="panel" role="group" aria-label=panel.title() data-region="" tabindex="-1" node_ref=node>
                    {content(panel)}
                </div>
            }
        })
    }
}

fn shared(game: GameContext, shows_values: bool) -> Option<Shared> {
    let session = game.session.read();
    let ((opening, mover), settings) = (session.opening()?, session.settings());
    let record = match settings.mode {
        Mode::Puzzle => GameRecord::new(session.variant(), opening.position.clone()?),
        _ => session.record()?,
    };
    let setting = |name| match name {
        "first" => (name, (mover == Player::Right).then(|| mover.name().into())),
        "notes" => (name, shows_values.then(|| "values".into())),
        _ => (name, game.attribute(name)),
    };
    let settings = [PLAY, PICTURE, FRAME, ANNOTATION].concat();
    let attributes = opening.attributes().into_iter().chain(settings.into_iter().map(setting));
    let attributes = attributes.filter_map(|(name, value)| Some((name.into(), value?))).collect();
    Some(Shared::new(session.variant(), attributes, record))
}
