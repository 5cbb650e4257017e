//! `<coppice-studio>` and `<coppice-lab>`: a [`Workspace`] in a signal, and the components that show it and edit it.

mod browser;
mod canvas;
mod export;
mod forms;
mod header;
mod lab;
mod layout;
mod model;
mod open_game;
mod panels;
mod rules_editor;
mod toolbar;

use crate::boards::{CHOCOLATE_STYLE, STAGE_STYLE, TEXT_STYLE};
use crate::host::{HostHandle, use_host};
use crate::widget::Controller;
use crate::{Host, Widget};
use coppice_figures::hackenbush::Draft;
use coppice_games::Entry;
use coppice_games::catalogue::Variant;
use coppice_protocol::{GameName, is_switched_on};
use layout::StudioCard;
use leptos::prelude::*;
use model::{Bookmark, Editor, Library, Pointer, Record, Work, Workspace};
use open_game::OpenGame;
use serde::Serialize;
use wasm_bindgen::JsValue;

const STYLES: [&str; 9] = [
    STAGE_STYLE,
    TEXT_STYLE,
    CHOCOLATE_STYLE,
    include_str!("../../styles/glossary.css"),
    include_str!("../../styles/studio.css"),
    include_str!("../../styles/studio-forms.css"),
    include_str!("../../styles/studio-panels.css"),
    include_str!("../../styles/lab.css"),
    include_str!("../../styles/proof.css"),
];

/// Which element it is. Both keep their work in the one library.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Studio,
    Laboratory,
}

impl Kind {
    /// What it calls a piece of work.
    fn noun(self) -> &'static str {
        if self == Self::Studio { "drawing" } else { "game" }
    }

    /// The title of its list of saved work.
    fn list_title(self) -> &'static str {
        if self == Self::Studio { "Drawings" } else { "Saved games" }
    }

    fn opens(self, record: &Record) -> bool {
        self == Self::Studio || record.game().takes_rules()
    }
}

pub fn mount(host: Host, kind: Kind) -> Widget {
    Widget::new(host, &STYLES, move || {
        let studio = Studio::new(kind);
        provide_context(studio);
        browser::watch_the_page();
        let card = match kind {
            Kind::Studio => view! { <StudioCard /> }.into_any(),
            Kind::Laboratory => view! { <lab::LabCard /> }.into_any(),
        };
        (studio, card)
    })
}

/// The context of every component in the studio.
#[derive(Clone, Copy)]
struct Studio {
    kind: Kind,
    workspace: RwSignal<Workspace>,
    pointer: RwSignal<Pointer>,
    work: Memo<Work>,
    game: Memo<&'static Entry>,
    variant: Memo<Variant>,
    /// The position for an embed.
    published: Memo<String>,
    /// What the draft would be, were the gesture that is under way finished now.
    trial: Memo<Draft>,
    /// The position as the engine is asked about it. Moving a vertex of a drawing does not change it.
    skeleton: Memo<String>,
    /// The attribute `rules`, as it was when the laboratory last started from it.
    given_rules: StoredValue<Option<Option<String>>>,
    host: HostHandle,
}

fn use_studio() -> Studio {
    expect_context()
}

/// The detail of the event `coppice-change`.
#[derive(Serialize)]
struct Changed {
    game: String,
    position: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
}

impl Studio {
    fn new(kind: Kind) -> Self {
        let (workspace, pointer) = (RwSignal::new(Workspace::default()), RwSignal::new(Pointer::default()));
        let work = Memo::new(move |_| workspace.read().work().clone());
        let game = Memo::new(move |_| work.read().record.game());
        let variant = Memo::new(move |_| work.read().record.variant.clone());
        let published = Memo::new(move |_| work.read().published());
        let gesture = Memo::new(move |_| pointer.read().under_way());
        let trial = Memo::new(move |_| match gesture.get() {
            Some(gesture) => gesture.apply(&work.read().draft),
            None => work.read().draft.clone(),
        });
        let is_drawn = Memo::new(move |_| model::is_drawn(game.get()));
        let skeleton = Memo::new(move |_| if is_drawn.get() { trial.read().skeleton() } else { published.get() });
        let (given_rules, host) = (StoredValue::default(), use_host());
        Self { kind, workspace, pointer, work, game, variant, published, trial, skeleton, given_rules, host }
    }

    fn attribute(self, name: &str) -> Option<String> {
        self.host.read_value().attribute(name)
    }

    /// A fact about the editor, which tells its readers only when it changes.
    fn select<T: PartialEq + Send + Sync + 'static>(self, fact: fn(&Editor) -> T) -> Memo<T> {
        Memo::new(move |_| fact(self.workspace.read().editor()))
    }

    /// Acts on the workspace, and tells the page if that changed the drawing or opened another.
    fn update<T>(self, act: impl FnOnce(&mut Workspace, &mut Library) -> T) -> T {
        let open_drawing = || self.workspace.with_untracked(|open| (open.id().to_string(), open.work().record.clone()));
        let before = open_drawing();
        let result = browser::with_library(|library| act(&mut self.workspace.write(), library));
        let after = open_drawing();
        if after != before {
            self.pointer.write().cancel();
            let GameName { name, rules, .. } = after.1.played();
            let changed = Changed { game: name, position: self.published.get_untracked(), rules };
            self.host.read_value().emit("coppice-change", &changed);
        }
        if after.0 == before.0 && after.1 != before.1 {
            browser::ask_to_persist();
        }
        result
    }

    fn edit(self, edit: impl FnOnce(&mut Editor)) {
        self.update(|workspace, library| workspace.edit(library, edit));
    }

    fn edit_draft(self, edit: impl FnOnce(&mut Draft)) {
        self.edit(|editor| editor.edit_draft(edit));
    }

    fn set_position(self, text: String) {
        self.edit(|editor| editor.set_position(None, text));
    }
}

impl Controller for Studio {
    fn configure(&self) {
        let has_new_rules = self.given_rules.get_value().is_some_and(|given| given != self.attribute("rules"));
        if self.kind == Kind::Laboratory && has_new_rules {
            self.open(None, false);
        }
    }

    fn open(&self, position: Option<String>, _: bool) {
        let (game, rules) = (self.attribute("game"), self.attribute("rules"));
        let is_misere = is_switched_on(self.attribute("misere"));
        self.update(|workspace, library| match self.kind {
            Kind::Studio => workspace.start(library, game.as_deref(), position),
            Kind::Laboratory => workspace.start_with_rules(library, rules.as_deref(), position, is_misere),
        });
        self.given_rules.set_value(Some(rules));
    }

    fn position(&self) -> Option<String> {
        Some(self.published.get())
    }

    fn save(&self) -> JsValue {
        serde_wasm_bindgen::to_value(&self.workspace.read().bookmark()).unwrap_or_default()
    }

    fn restore(&self, saved: JsValue) -> bool {
        self.given_rules.set_value(Some(self.attribute("rules")));
        serde_wasm_bindgen::from_value::<Bookmark>(saved)
            .is_ok_and(|bookmark| self.update(|workspace, library| workspace.resume(library, bookmark)))
    }
}

/// The name, the game and the position of each saved drawing.
pub(crate) fn saved_positions() -> Vec<(String, Variant, String)> {
    let position = |record: Record| {
        let variant = record.variant.clone().with_misere(record.played().misere);
        (record.title().to_string(), variant, Work::new(record).published())
    };
    browser::with_library(|library| library.drawings()).into_iter().map(|entry| position(entry.record)).collect()
}
