//! The drawings that one studio has opened, and how they are kept in step with the library.

use super::record::game_names;
use super::{Editor, Library, Record, Work};
use coppice_games::Entry;
use coppice_games::catalogue::{GAMES, TYPED};
use coppice_values::Fault;
use serde::{Deserialize, Serialize};

/// So many drawings keep their undo history after another is opened.
const MAX_RECENT: usize = 20;

#[derive(Clone, Debug)]
struct OpenDrawing {
    id: String,
    /// What this studio last saw in the library. A new drawing is not stored until its first change.
    stored: Option<Record>,
    editor: Editor,
}

/// What an element that has left the page needs in order to carry on.
#[derive(Serialize, Deserialize)]
pub struct Bookmark {
    start: Option<String>,
    id: String,
    record: String,
}

#[derive(Debug)]
pub struct Workspace {
    current: OpenDrawing,
    /// The drawings that were open before, the latest last.
    recent: Vec<OpenDrawing>,
    /// The game and position that the element first opened with. They tell it from other studios in the tab.
    start: Option<String>,
    /// What the last save did, if that is worth saying.
    pub news: String,
}

impl Default for Workspace {
    fn default() -> Self {
        let current = OpenDrawing { id: String::new(), stored: None, editor: Editor::new(Record::blank(&GAMES[0])) };
        Self { current, recent: Vec::new(), start: None, news: String::new() }
    }
}

fn find_game(name: &str) -> Result<&'static Entry, Fault> {
    GAMES
        .iter()
        .find(|game| game.name.eq_ignore_ascii_case(name.trim()))
        .ok_or_else(|| Fault::input(format!("the attribute game is “{name}”, but must be one of: {}", game_names())))
}

impl Workspace {
    pub fn id(&self) -> &str {
        &self.current.id
    }

    pub fn editor(&self) -> &Editor {
        &self.current.editor
    }

    pub fn work(&self) -> &Work {
        self.current.editor.work()
    }

    /// Starts from the attributes of a studio.
    pub fn start(&mut self, library: &Library, game_name: Option<&str>, position: Option<String>) {
        let named = game_name.map_or(Ok(&GAMES[0]), find_game);
        let game = named.clone().unwrap_or(&GAMES[0]);
        self.start_at(library, game, position.map(|position| Record::new(game, position)));
        self.current.editor.refusal = named.err();
    }

    /// Starts from the attributes of a laboratory.
    pub fn start_with_rules(
        &mut self,
        library: &Library,
        rules: Option<&str>,
        position: Option<String>,
        is_misere: bool,
    ) {
        let given = rules.map(Record::with_rules).or_else(|| position.is_some().then(|| Record::example(&TYPED)));
        let attributes = Vec::from_iter(is_misere.then(|| ("misere".into(), "misere".into())));
        let placed = given.map(|record| Record { position: position.unwrap_or(record.position), attributes, ..record });
        self.start_at(library, &TYPED, placed);
    }

    /// On a reload, the drawing that this tab had open comes before the one that is given.
    fn start_at(&mut self, library: &Library, game: &'static Entry, given: Option<Record>) {
        let given_text = given.clone().map(Work::new).map(|work| [work.rules_text(), work.text()].concat());
        let start = format!("{} {}", game.name, given_text.unwrap_or_default());
        let reopened = library.marked_open(&start).filter(|_| self.start.is_none());
        self.start.get_or_insert(start);
        if !reopened.is_some_and(|id| self.open(library, &id)) {
            match given {
                Some(record) => self.begin(library, record),
                None => self.switch_to(library, game),
            }
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { start: self.start.clone(), id: self.id().into(), record: self.work().record.to_json() }
    }

    /// Says whether the bookmark could be read.
    pub fn resume(&mut self, library: &Library, bookmark: Bookmark) -> bool {
        let Some(record) = Record::from_json(&bookmark.record) else { return false };
        self.start = bookmark.start;
        if !self.open(library, &bookmark.id) {
            self.begin(library, record);
        }
        true
    }

    fn show(&mut self, library: &Library, drawing: OpenDrawing) {
        let mut previous = std::mem::replace(&mut self.current, drawing);
        previous.editor.end_run();
        // The drawing with no id is the one that stands in until the element is opened.
        if !previous.id.is_empty() {
            self.recent.push(previous);
        }
        self.recent.retain(|drawing| drawing.id != self.current.id);
        self.recent.drain(..self.recent.len().saturating_sub(MAX_RECENT));
        self.news.clear();
        self.mark_open(library);
    }

    fn mark_open(&self, library: &Library) {
        if let Some(start) = &self.start {
            library.mark_open(start, self.id());
        }
    }

    pub fn begin(&mut self, library: &Library, record: Record) {
        let id = (library.new_id)();
        let editor = Editor::new(Record { name: library.free_name(&id, &record), ..record });
        self.show(library, OpenDrawing { id, stored: None, editor });
    }

    /// Opens a drawing, with its history unless another tab has changed it since. Says whether there is one.
    pub fn open(&mut self, library: &Library, id: &str) -> bool {
        let stored = library.get(id);
        let known = self.recent.iter().chain([&self.current]).find(|known| known.id == id && known.stored == stored);
        let fresh =
            || Some(OpenDrawing { id: id.into(), editor: Editor::new(stored.clone()?), stored: stored.clone() });
        let Some(drawing) = known.cloned().or_else(fresh) else { return false };
        self.show(library, drawing);
        true
    }

    /// Goes to the drawing of that game that was last open, or else to its latest, or else to its example.
    pub fn switch_to(&mut self, library: &Library, game: &'static Entry) {
        let recent = self.recent.iter().rev().filter(|drawing| drawing.editor.work().record.game() == game);
        let saved = library.drawings().into_iter().filter(|entry| entry.record.game() == game);
        let ids: Vec<_> = recent.map(|drawing| drawing.id.clone()).chain(saved.map(|entry| entry.id)).collect();
        if !ids.iter().any(|id| self.open(library, id)) {
            self.begin(library, Record::example(game));
        }
    }

    /// Edits the open drawing, and saves it if that changed it.
    pub fn edit(&mut self, library: &mut Library, edit: impl FnOnce(&mut Editor)) {
        let before = self.work().record.clone();
        edit(&mut self.current.editor);
        if self.work().record != before {
            self.save(library);
        }
    }

    /// Another tab's change is never written over: this version becomes a new drawing. Nor is a name used twice.
    pub fn save(&mut self, library: &mut Library) {
        let OpenDrawing { id, stored, editor } = &mut self.current;
        let (mut record, found) = (editor.work().record.clone(), library.get(id));
        let wanted = record.title().to_string();
        let has_clashed = library.contains(id) && (found.is_none() || found != *stored);
        if has_clashed {
            (*id, record.name) = ((library.new_id)(), format!("{wanted} (copy)"));
        }
        // Checking a name reads every drawing, so one that is already stored is not checked again.
        if has_clashed || found.is_none_or(|found| found.name != record.name) {
            record.name = library.free_name(id, &record);
        }
        self.news = match record.title() {
            name if has_clashed => {
                format!("“{wanted}” was changed in another tab, so this version is kept as “{name}”.")
            }
            name if name != wanted => {
                format!("The name “{wanted}” is taken, so this one is saved as “{name}”.")
            }
            _ => String::new(),
        };
        editor.replace_name(&record.name);
        *stored = Some(library.save(id, &record));
        self.mark_open(library);
    }

    pub fn delete(&mut self, library: &mut Library, id: &str) {
        library.delete(id);
        if id == self.id() {
            self.switch_to(library, self.work().record.game());
        }
    }
}
