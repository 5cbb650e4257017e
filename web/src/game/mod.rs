//! A game element: a [`Session`] in a signal, and the components that show it and send it events.

mod authored;
mod card;
mod computer;
mod controls;
mod panels;
mod puzzle;
mod review;

use crate::host::{HostHandle, use_host};
use crate::ui::{ErrorMessage, reveal};
use crate::widget::Controller;
use crate::{Host, Widget, boards};
use card::GameCard;
use coppice_games::catalogue::{Position, Variant};
use coppice_session::{Event, Notice, Opening, Session, Settings};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

const STYLES: [&str; 2] = [include_str!("../../styles/game.css"), include_str!("../../styles/review.css")];

/// The context of every component in a game element.
#[derive(Clone, Copy)]
pub(crate) struct GameContext {
    pub session: RwSignal<Session>,

    host: HostHandle,
}

pub(crate) fn use_game() -> GameContext {
    expect_context()
}

impl GameContext {
    pub fn send(self, event: Event) {
        // Another position may be chosen far below the board, as on a map.
        if let (Event::Replace(_), Ok(Some(main))) = (&event, self.host.read_value().frame().query_selector(".main")) {
            reveal(&main);
        }
        let notices = self.session.write().apply(event);
        for notice in notices {
            self.host.read_value().emit(notice.event_name(), &notice);
        }
    }

    /// A callback that sends an event.
    fn sender(self, event: Event) -> Callback<()> {
        Callback::new(move |()| self.send(event.clone()))
    }

    /// A fact about the session, which tells its readers only when it changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(self, fact: fn(&Session) -> T) -> Memo<T> {
        Memo::new(move |_| fact(&self.session.read()))
    }

    /// The position now as its own type, while it is of that type.
    pub fn typed_position<G: coppice_solver::Game + PartialEq>(self) -> Memo<Option<G>> {
        self.select(|session| session.now().and_then(Position::typed).cloned())
    }

    pub fn attribute(self, name: &str) -> Option<String> {
        self.host.read_value().attribute(name)
    }
}

/// Mounts the element of a game. It shows nothing until it is opened.
pub fn mount(host: Host) -> Widget {
    let rules = host.attribute("rules");
    let name = match host.element_name().as_str() {
        "game" => {
            host.attribute("game").unwrap_or_else(|| if rules.is_some() { Variant::TYPED } else { "hackenbush" }.into())
        }
        name => name.into(),
    };
    let styles = [&STYLES[..], &boards::styles()].concat();
    match Variant::find(&name, rules.as_deref()) {
        Ok(game) => Widget::new(host, &styles, move || mount_game(game)),
        Err(fault) => {
            let notice = Notice::Refused { message: fault.to_string(), offset: None };
            host.emit(notice.event_name(), &notice);
            let message = || view! { <div class="table"><ErrorMessage failure=fault.into() text=rules.unwrap_or_default() /></div> };
            Widget::new(host, &styles, || (NoGame, message().into_any()))
        }
    }
}

fn mount_game(game: Variant) -> (GameContext, AnyView) {
    let host = use_host();
    let settings = Settings::read(game.game(), &|name| host.read_value().attribute(name));
    let context = GameContext { session: RwSignal::new(Session::new(game, settings)), host };
    provide_context(context);
    computer::answer_the_session(context);
    (context, view! { <GameCard /> }.into_any())
}

impl Controller for GameContext {
    fn configure(&self) {
        let game = self.session.read().game();
        self.send(Event::Configure(Settings::read(game, &|name| self.attribute(name))));
    }

    fn open(&self, position: Option<String>, is_attribute: bool) {
        let game = self.session.read().game();
        let position = position.map(|text| boards::resolve(game, text));
        self.send(Event::Open(Opening::read(position, &|name| self.attribute(name).filter(|_| is_attribute))));
    }

    fn is_outgrown(&self) -> bool {
        self.session.read().is_outgrown()
    }

    fn position(&self) -> Option<String> {
        self.session.read().position_text()
    }

    fn save(&self) -> JsValue {
        serde_wasm_bindgen::to_value(&self.session.read().save()).unwrap_or_default()
    }

    fn restore(&self, saved: JsValue) -> bool {
        if let Ok(saved) = serde_wasm_bindgen::from_value(saved) {
            self.send(Event::Restore(saved));
        }
        self.session.read().now().is_some()
    }
}

/// An element whose `game` or `rules` cannot be read. The loader mounts it again when they change.
struct NoGame;

impl Controller for NoGame {
    fn open(&self, _: Option<String>, _: bool) {}

    fn position(&self) -> Option<String> {
        None
    }

    fn save(&self) -> JsValue {
        JsValue::UNDEFINED
    }

    fn restore(&self, _: JsValue) -> bool {
        false
    }
}
