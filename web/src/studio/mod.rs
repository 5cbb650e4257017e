//! `<coppice-studio>`: the work in hand, its history, and the rooms that act on it.

mod ask;
mod canvas;
mod drawings;
mod embed;
mod forms;
mod hand;
mod layout;
mod record;
mod shelf;
mod toolbar;

use crate::boards::Board;
use crate::host::Subject;
use crate::widget::Controller;
use crate::{Host, Widget};
use coppice_figures::hackenbush::{Draft, Tool};
use coppice_games::chocolate::Chocolate;
use coppice_games::hackenbush::Colour;
use coppice_protocol::Question;
use coppice_values::Fault;
use leptos::prelude::*;
use record::{Game, Record};
use serde::Serialize;
use shelf::Slot;
use std::rc::Rc;

const MAX_UNDO: usize = 200;

#[derive(Clone, PartialEq)]
struct Work {
    record: Record,
    /// The strokes of a Hackenbush record.
    draft: Draft,
}

#[derive(Serialize)]
struct Changed {
    game: &'static str,
    position: String,
}

#[derive(Clone, Copy)]
struct Studio {
    host: StoredValue<Host, LocalStorage>,
    work: RwSignal<Work>,
    past: RwSignal<Vec<Work>>,
    future: RwSignal<Vec<Work>>,
    /// The field or handle that made the last change. A run of its changes is undone as one.
    source: RwSignal<&'static str>,
    /// Where the work is kept; `None` before the element is opened.
    slot: RwSignal<Option<Slot>>,
    /// The `position` that the element first opened with.
    start: RwSignal<String>,
    /// What the draft would be, were the pen lifted now.
    trial: RwSignal<Option<Draft>>,
    tool: RwSignal<Tool>,
    /// The strokes that a derivation speaks of.
    lit: RwSignal<Vec<usize>>,
    fault: RwSignal<Option<String>>,
    /// What last happened to the store.
    notice: RwSignal<String>,
}

pub fn mount(host: Host) -> Widget {
    host.adopt(include_str!("../../styles/widget.css"));
    <Chocolate as Board>::STYLES.iter().for_each(|css| host.adopt(css));
    host.adopt(include_str!("../../styles/studio.css"));
    Widget::new(host, |host| {
        let studio = Studio {
            host: StoredValue::new_local(host),
            work: RwSignal::new(Work { record: Record::blank(Game::Hackenbush), draft: Draft::default() }),
            past: RwSignal::default(),
            future: RwSignal::default(),
            source: RwSignal::default(),
            slot: RwSignal::default(),
            start: RwSignal::default(),
            trial: RwSignal::default(),
            tool: RwSignal::new(Tool::Pen(Colour::Left)),
            lit: RwSignal::default(),
            fault: RwSignal::default(),
            notice: RwSignal::default(),
        };
        shelf::guard();
        (studio, layout::view(studio))
    })
}

impl Work {
    /// Takes a text as the position or, if it is not one, keeps it beside the last that was.
    fn retype(&mut self, text: String) -> Result<(), Fault> {
        self.record.typed = Some(text.clone());
        self.draft = self.record.game.check(&text)?;
        (self.record.position, self.record.typed) = (text, None);
        Ok(())
    }

    /// The position for an embed: the author's own text, unless that has loose edges.
    fn published(&self) -> String {
        let position = self.draft.position();
        if position.edges().count() < self.draft.strokes().len() {
            position.to_string()
        } else {
            self.record.position.clone()
        }
    }
}

impl Studio {
    fn game(self) -> Game {
        self.work.read().record.game
    }

    /// The draft with any stroke that is being made.
    fn draft(self) -> Draft {
        self.trial.get().unwrap_or_else(|| self.work.read().draft.clone())
    }

    fn subject(self, text: impl Fn() -> String + 'static) -> Subject {
        let question = move |call: &str| Question {
            call: call.into(),
            text: text(),
            game: untrack(|| self.game()).name().into(),
            ..Question::default()
        };
        Subject { host: self.host.get_value(), question: Rc::new(question) }
    }

    /// Makes a change that can be undone, and saves it. `source` is empty for a change that stands alone.
    fn change(self, source: &'static str, change: impl FnOnce(&mut Work)) {
        let (before, mut work) = (self.work.get(), self.work.get());
        change(&mut work);
        if work.record == before.record {
            return self.work.set(work);
        }
        if source.is_empty() || self.source.get() != source {
            let mut past = self.past.write();
            past.push(before);
            let excess = past.len().saturating_sub(MAX_UNDO);
            past.drain(..excess);
        }
        self.source.set(source);
        self.future.set(Vec::new());
        self.show(work);
        self.save();
    }

    fn show(self, mut work: Work) {
        let fault = work.record.typed.clone().and_then(|typed| work.retype(typed).err());
        self.fault.set(fault.as_ref().map(Fault::to_string));
        self.host
            .get_value()
            .emit("coppice-change", &Changed { game: work.record.game.name(), position: work.published() });
        self.work.set(work);
    }

    fn retype(self, source: &'static str, text: String) {
        self.change(source, |work| drop(work.retype(text)));
    }

    fn redraw(self, edit: impl FnOnce(&mut Draft)) {
        let mut draft = self.work.read().draft.clone();
        let before = draft.to_string();
        edit(&mut draft);
        if let Err(fault) = coppice_games::Rules::check_playable(&draft.position()) {
            return self.fault.set(Some(fault.to_string()));
        }
        self.change("", |work| {
            if draft.to_string() != before {
                (work.record.position, work.record.typed) = (draft.to_string(), None);
            }
            work.draft = draft;
        });
    }

    fn step(self, back: bool) {
        let (from, to) = if back { (self.past, self.future) } else { (self.future, self.past) };
        let Some(work) = from.write().pop() else { return };
        to.write().push(self.work.get());
        self.source.set("");
        self.show(work);
        self.save();
    }

    fn save(self) {
        let Some(mut slot) = self.slot.get() else { return };
        let mut record = self.work.read().record.clone();
        self.notice.set(slot.save(&mut record));
        if record.name != self.work.read().record.name {
            self.work.write().record.name = record.name;
        }
        slot.mark_open(&self.start.read());
        self.slot.set(Some(slot));
    }

    /// Takes up a drawing. A new one is stored at its first change.
    fn take_up(self, slot: Slot, record: Record) {
        let mut work = Work { record: Record { typed: None, ..record.clone() }, draft: Draft::default() };
        if work.retype(record.position).is_err() {
            work.record.position = Record::blank(record.game).position;
        }
        work.record.typed = record.typed.or(work.record.typed);
        slot.mark_open(&self.start.read());
        self.slot.set(Some(slot));
        self.past.set(Vec::new());
        self.future.set(Vec::new());
        self.source.set("");
        self.notice.set(String::new());
        self.show(work);
    }

    fn begin(self, record: Record) {
        self.take_up(Slot::new(), Record { name: shelf::free_name(&record.name), ..record });
    }

    /// Goes to the latest drawing of a game, or to its example.
    fn switch_to(self, game: Game) {
        match shelf::list().drawings.into_iter().find(|(_, record)| record.game == game) {
            Some((slot, record)) => self.take_up(slot, record),
            None => self.begin(Record { position: game.example().into(), ..Record::blank(game) }),
        }
    }
}

impl Controller for Studio {
    fn configure(&self) {}

    /// On a reload, the drawing that this tab had open comes before the element's own position.
    fn open(&self, text: Option<String>, _: &str) {
        let named = self.host.get_value().attribute("game").map(|name| Game::named(&name));
        let game = named.clone().and_then(Result::ok).unwrap_or(Game::Hackenbush);
        let is_first = self.slot.read().is_none();
        if is_first {
            self.start.set(format!("{} {}", game.name(), text.as_deref().unwrap_or("")));
        }
        let reopened = Slot::marked_open(&self.start.read()).filter(|_| is_first);
        match (reopened, text) {
            (Some((slot, record)), _) => self.take_up(slot, record),
            (None, Some(position)) => self.begin(Record { position, ..Record::blank(game) }),
            (None, None) => self.switch_to(game),
        }
        if let Some(Err(fault)) = named {
            self.fault.set(Some(fault.to_string()));
        }
    }

    fn position(&self) -> Option<String> {
        Some(self.work.read().published())
    }

    fn fault(&self) -> RwSignal<Option<String>> {
        self.fault
    }

    fn save(&self) -> Vec<String> {
        let id = self.slot.get().map(|slot| slot.id).unwrap_or_default();
        vec![self.work.read().published(), self.start.get(), id, self.game().name().into()]
    }

    fn restore(&self, saved: &[String]) {
        let [position, start, id, game] = saved else { return };
        self.start.set(start.clone());
        match Slot::open(id) {
            Some((slot, record)) => self.take_up(slot, record),
            None => self.begin(Record {
                position: position.clone(),
                ..Record::blank(Game::named(game).unwrap_or(Game::Hackenbush))
            }),
        }
    }
}
