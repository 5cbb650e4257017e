use super::*;
use coppice_figures::Point;
use coppice_figures::hackenbush::Draft;
use coppice_games::Entry;
use coppice_games::catalogue::{GAMES, TYPED, Variant, find};
use coppice_solver::Game;
use coppice_values::Player;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

const VERSION_1: &str = include_str!("../../../../tests/stored/drawings-1.json");
const WITH_RULESET: &str = include_str!("../../../../tests/stored/drawings-1-ruleset.json");

/// Its copies are all the same store, as they are for two tabs.
#[derive(Clone, Default)]
struct Memory {
    entries: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
}

impl KeyValues for Memory {
    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, text: &str) -> bool {
        if !self.is_full.get() {
            self.entries.borrow_mut().insert(key.into(), text.into());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }
}

fn tick() -> u64 {
    static CLOCK: AtomicU64 = AtomicU64::new(1_800_000_000_000);
    CLOCK.fetch_add(1, Ordering::Relaxed)
}

struct Tab {
    workspace: Workspace,
    library: Library,
    lasting: Memory,
    own: Memory,
}

impl Tab {
    fn load(lasting: Memory, own: Memory) -> Self {
        let library = Library::new(Some(lasting.clone()), Some(own.clone()), tick, || tick().to_string());
        let mut workspace = Workspace::default();
        workspace.start(&library, None, None);
        Self { workspace, library, lasting, own }
    }

    fn new() -> Self {
        Self::load(Memory::default(), Memory::default())
    }

    fn reloaded(self) -> Self {
        Self::load(self.lasting, self.own)
    }

    fn another(&self) -> Self {
        Self::load(self.lasting.clone(), Memory::default())
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Editor)) {
        self.workspace.edit(&mut self.library, edit);
    }

    fn type_text(&mut self, text: &str) {
        self.edit(|editor| editor.type_text(text.into()));
    }

    fn begin(&mut self, text: &str) {
        self.workspace.begin(&self.library, Record::blank(game("hackenbush")));
        self.type_text(text);
    }

    fn switch_to(&mut self, name: &str) {
        self.workspace.switch_to(&self.library, game(name));
    }

    fn delete_open(&mut self) {
        let id = self.workspace.id().to_string();
        self.workspace.delete(&mut self.library, &id);
    }

    fn text(&self) -> &str {
        self.workspace.work().text()
    }

    fn names(&self) -> Vec<String> {
        self.library.drawings().into_iter().map(|entry| entry.record.name).collect()
    }
}

fn game(name: &str) -> &'static Entry {
    find(name).unwrap()
}

fn editor(name: &str, position: &str) -> Editor {
    Editor::new(Record::new(game(name), position))
}

/// Types a text into a field, one character at a time.
fn type_keys(editor: &mut Editor, field: NumberField, text: &str) {
    for length in 0..=text.len() {
        editor.type_number(field, text[..length].into());
    }
}

#[test]
fn every_game_opens_at_its_example_and_is_stored_and_read_back() {
    for game in GAMES {
        let work = Work::new(Record::new(game, game.example));
        assert_eq!((work.published().as_str(), &work.mistake), (game.example, &None));
        assert_eq!(Record::from_json(&work.record.to_json()), Some(work.record));
    }
}

#[test]
fn a_game_with_no_element_is_stored_as_a_ruleset() {
    let json = Record::blank(game("nim")).to_json();
    assert!(json.starts_with(r#"{"version":1,"name":"Nim","game":"game","ruleset":"nim","#), "{json}");
    let mut tab = Tab::new();
    assert_eq!(import(&mut tab.library, WITH_RULESET), "Imported: 1.");
    tab.switch_to("nim");
    assert_eq!(tab.text(), "1,3,5,7");
}

#[test]
fn a_run_of_typing_is_undone_as_one_and_a_mistake_keeps_the_last_position() {
    let mut editor = editor("hackenbush", "l");
    for text in ["lr", "lrl", "lrl + x"] {
        editor.type_text(text.into());
    }
    assert_eq!((editor.work().published().as_str(), editor.work().mistake.is_some()), ("lrl", true));
    editor.edit_draft(Draft::delete);
    editor.undo();
    assert_eq!(editor.work().text(), "lrl + x");
    editor.undo();
    assert_eq!((editor.work().text(), editor.can_undo()), ("l", false));
    editor.redo();
    editor.edit_draft(Draft::swap_colours);
    assert!(!editor.can_redo());
}

#[test]
fn selecting_changes_neither_the_text_nor_the_history() {
    let mut editor = editor("hackenbush", "l(r;rl)");
    editor.edit_draft(|draft| draft.select(|_| true));
    assert_eq!((editor.work().text(), editor.can_undo()), ("l(r;rl)", false));
}

#[test]
fn the_first_digits_of_a_number_do_no_harm() {
    for (name, start, field, typed, expected) in [
        ("chocolate", "4,6,2", NumberField::Grooves(0), "12", "12,6,2"),
        ("make-it-more", "4 8 6 2", NumberField::Columns, "12", "columns/12 4 8 6 2"),
        ("subdivvy", "68", NumberField::Start, "1,000", "1000"),
        ("nim", "3,5,7", NumberField::Heap(1), "100", "3,100,7"),
    ] {
        let mut editor = editor(name, start);
        type_keys(&mut editor, field, typed);
        assert_eq!((editor.work().text(), editor.typed_number.clone().unwrap().remark.as_str()), (expected, ""));
        editor.undo();
        assert_eq!((editor.work().text(), editor.can_undo()), (start, false));
    }
}

#[test]
fn a_bad_number_puts_the_position_back_and_says_why() {
    for (name, start, field, typed, reason) in [
        ("subdivvy", "68", NumberField::Start, "1e", "keeps 68"),
        ("subdivvy", "68", NumberField::Start, "2.5", "keeps 68"),
        ("subdivvy", "68", NumberField::Start, "0", "keeps 68"),
        ("subdivvy", "68", NumberField::Start, "", "keeps 68"),
        ("chocolate", "4,6,2", NumberField::Grooves(1), "19", "y can be at most 6"),
        ("make-it-more", "4 8 6 2", NumberField::Columns, "13", "from 1 to 12"),
        ("nim", "3,5,7", NumberField::Heap(0), "1,2", "keeps 3"),
        ("nim", "3,5,7", NumberField::Heap(0), "2000000000000000000", "10^18"),
    ] {
        let mut editor = editor(name, start);
        type_keys(&mut editor, field, typed);
        let number = editor.typed_number.clone().unwrap();
        assert!(number.is_refused && number.remark.contains(reason), "{number:?}");
        assert_eq!((editor.work().text(), editor.can_undo()), (start, false), "{typed}");
    }
}

#[test]
fn a_number_says_what_else_it_changed() {
    let mut editor = editor("chocolate", "4,6,2");
    type_keys(&mut editor, NumberField::Grooves(0), "1");
    assert_eq!(editor.typed_number.unwrap().remark, "To fit, y went from 6 to 3.");
}

#[test]
fn a_cancelled_drag_leaves_no_trace() {
    let mut editor = editor("chocolate", "4,6,2");
    editor.set_position(Some(Source::Handle), "4,5,2".into());
    editor.cancel_run(Source::Handle);
    assert_eq!((editor.work().text(), editor.can_undo()), ("4,6,2", false));
}

#[test]
fn two_taps_are_one_gesture() {
    let (mut pointer, draft) = (Pointer::default(), Draft::default());
    pointer.press(Point::new(0.0, 0.0));
    pointer.move_to(Point::new(0.01, 0.0), 0.1);
    assert_eq!(pointer.release(&draft), None);
    pointer.press(Point::UP);
    assert_eq!(pointer.release(&draft).unwrap().apply(&draft).to_string(), "@0,0l@0,1");
}

#[test]
fn an_embed_gets_only_the_attributes_that_make_a_difference() {
    let mut record = Record::blank(game("nim"));
    for (name, value) in [("mode", "puzzle"), ("puzzle", "zero"), ("level", "casual"), ("ground", "root")] {
        record.set_attribute(name, value.into());
    }
    assert_eq!(embed::attributes(&record), [("mode".into(), "puzzle".into())]);
    record.variant = Variant::of(game("hackenbush"));
    assert_eq!(Vec::from_iter(embed::attributes(&record).into_iter().map(|pair| pair.0)), ["mode", "puzzle", "ground"]);
}

#[test]
fn switching_game_keeps_the_open_drawing_and_its_history() {
    let mut tab = Tab::new();
    tab.begin("lr");
    let older = tab.workspace.id().to_string();
    tab.begin("rl");
    tab.workspace.open(&tab.library, &older);
    tab.switch_to("chocolate");
    tab.switch_to("hackenbush");
    assert_eq!((tab.text(), tab.workspace.editor().can_undo()), ("lr", true));

    tab.switch_to("chocolate");
    let mut other = tab.another();
    other.workspace.open(&other.library, &older);
    other.type_text("lrr");
    tab.switch_to("hackenbush");
    assert_eq!(tab.text(), "lrr");
}

#[test]
fn deleted_drawings_outlast_a_reload_and_come_back_with_their_dates() {
    let mut tab = Tab::new();
    tab.begin("lr");
    tab.begin("rl");
    let dates = |tab: &Tab| Vec::from_iter(tab.library.drawings().into_iter().map(|entry| entry.record.saved));
    let before = dates(&tab);
    tab.delete_open();
    assert_eq!(tab.text(), "lr");
    tab.delete_open();
    let mut tab = tab.reloaded();
    assert_eq!((tab.names().len(), tab.library.deleted()[0].record.position.as_str()), (0, "lr"));
    for entry in tab.library.deleted() {
        tab.library.restore(&entry.id);
    }
    assert_eq!((dates(&tab), tab.library.deleted().len()), (before, 0));
}

#[test]
fn no_two_drawings_get_one_name() {
    let mut first = Tab::new();
    first.begin("lr");
    let mut second = first.another();
    second.type_text("lrr");
    first.type_text("lrl");
    first.edit(Editor::undo);
    assert_eq!(first.names(), ["Hackenbush (copy)", "Hackenbush"]);

    first.edit(|editor| editor.edit_record(Some(Source::Name), |record| record.name = "Hackenbush ".into()));
    assert_eq!(first.names(), ["Hackenbush 2", "Hackenbush"]);
    assert!(first.workspace.news.contains("saved as “Hackenbush 2”"));

    second.delete_open();
    second.begin("l");
    let deleted = second.library.deleted().remove(0);
    assert_eq!(second.library.restore(&deleted.id).as_deref(), Some("Hackenbush 3"));
}

#[test]
fn a_backup_is_imported_once_under_a_free_name_with_its_date() {
    let mut tab = Tab::new();
    tab.begin("lr");
    let backup = tab.library.drawings().remove(0).record;
    tab.type_text("lrr");
    let file = write_file(std::slice::from_ref(&backup));
    assert_eq!(import(&mut tab.library, &file), "Imported: 1. Given a number, because the name was taken: 1.");
    assert_eq!(tab.library.drawings()[1].record, Record { name: "Hackenbush 2".into(), ..backup });
    assert_eq!(import(&mut tab.library, &file), "Imported: 0. Already here: 1.");
}

#[test]
fn a_rejected_import_names_the_field_at_fault() {
    for (from, to, said) in [
        (
            r#""game": "chocolate""#,
            r#""game": 7"#,
            "Drawing 2 was left out: the field “game” must be one of hackenbush,",
        ),
        (r#""game": "chocolate""#, r#""game": "game""#, "the field “ruleset” is missing"),
        (r#""name": "Bar", "#, "", "the field “name” is missing"),
        (r#""position": "4,6,2""#, r#""position": [4]"#, "the field “position” must be text"),
        (r#""typed": "4,6,""#, r#""typed": 4"#, "the field “typed” must be text"),
        (r#""attributes": []"#, r#""attributes": {}"#, "the field “attributes” must be a list"),
        ("1798100000000", r#""today""#, "the field “saved” must be a number"),
        (r#"{ "version": 1"#, r#"{ "version": "1""#, "the field “version” must be a whole number"),
        ("coppice-drawings", "other", "Nothing was imported: the field “format” must be “coppice-drawings”"),
        (r#""drawings":"#, r#""pictures":"#, "Nothing was imported: the field “drawings” is missing"),
    ] {
        let report = import(&mut Tab::new().library, &VERSION_1.replace(from, to));
        assert!(report.contains(said), "{report}");
    }
}

#[test]
fn work_is_reported_as_unsaved_until_it_is_stored() {
    let mut tab = Tab::new();
    tab.lasting.is_full.set(true);
    tab.begin("lrr");
    tab.switch_to("sum");
    let mut tab = tab.reloaded();
    assert_eq!((tab.library.obstacle(), tab.names().len()), (Some("this browser’s store is full"), 1));
    tab.lasting.is_full.set(false);
    tab.library.flush();
    assert_eq!((tab.library.obstacle(), tab.another().text()), (None, "lrr"));
}

#[test]
fn an_export_is_asked_for_after_each_change() {
    let mut tab = Tab::new();
    assert!(!tab.library.needs_export());
    tab.begin("l");
    assert!(tab.library.needs_export());
    tab.library.mark_exported();
    assert!(!tab.library.needs_export());
    tab.type_text("lr");
    assert!(tab.library.needs_export());
}

#[test]
fn every_example_of_the_laboratory_has_a_title_and_a_start_with_a_move() {
    let all = examples();
    assert!(all.iter().any(|(title, _)| title == "Konane"));
    for (title, rules) in all {
        let work = Work::new(Record::with_rules(&rules));
        assert_eq!((&work.record.name, &work.rules_mistake), (&title, &None));
        assert!(work.position.unwrap().moves(Player::Left).next().is_some(), "{title}");
    }
}

#[test]
fn a_mistake_in_the_rules_keeps_the_last_game_and_is_stored_beside_it() {
    let mut editor = Editor::new(Record::with_rules("counts n; lower n"));
    editor.type_rules("counts n; lowr n".into());
    let work = Work::new(Record::from_json(&editor.work().record.to_json()).unwrap());
    assert_eq!((work.rules_text(), work.record.variant.typed_rules()), ("counts n; lowr n", Some("counts n; lower n")));
    assert_eq!(work.rules_mistake.unwrap().offset, Some(10));
}

#[test]
fn a_chosen_position_and_a_chosen_name_outlast_a_change_of_rules() {
    let state = |editor: &Editor| format!("{}: {}", editor.work().record.name, editor.work().text());
    let mut editor = Editor::new(Record::example(&TYPED));
    editor.type_rules("game A; counts n; lower n; start 7".into());
    assert_eq!(state(&editor), "A: 7");
    editor.type_text("9".into());
    editor.edit_record(None, |record| record.name = "Mine".into());
    editor.type_rules("game B; counts n; move to n - 1; start 7".into());
    assert_eq!(state(&editor), "Mine: 9");
    editor.type_rules("game B; counts n; move to n - 1; start 8".into());
    assert_eq!(state(&editor), "Mine: 8");
    editor.type_rules("counts x, y; lower x; start 1, 2".into());
    assert_eq!(state(&editor), "Mine: 1,2");
}

#[test]
fn a_sum_takes_one_set_of_typed_rules() {
    let mut editor = editor("sum", "nim 3");
    editor.add_summand(&Record::with_rules("counts n; lower n; start 2"));
    editor.add_summand(&Record::with_rules("counts n; move to n - 1"));
    assert!(editor.refusal.is_some());
    let stored = Work::new(Record::from_json(&editor.work().record.to_json()).unwrap());
    assert_eq!((stored.text(), &stored.mistake), ("nim 3 + rules 2", &None));
}

#[test]
fn a_parameter_is_stored_in_the_name_of_the_ruleset() {
    let mut editor = editor("subtraction", "9");
    for text in ["2, 5", "2, 0"] {
        editor.type_parameter(text);
    }
    assert!(editor.refusal.is_some());
    assert!(editor.work().record.to_json().contains(r#""ruleset":"subtraction/2,5","position":"9""#));
}

#[test]
fn labels_stay_on_their_edges_when_the_drawing_is_written_in_another_order() {
    let mut record = Record::new(coppice_games::catalogue::find("hackenbush").unwrap(), "@0,0l@0,1r@0,2 + @2,0e@2,1");
    record.set_attribute("labels", "edge 2: top; edge 3: lone; vertex 3: tip; piece 2: H".into());
    let mut editor = Editor::new(record);
    editor.edit_draft(|draft| {
        draft.select(|stroke| stroke == 1);
        draft.delete();
    });
    assert_eq!(editor.work().record.attribute("labels"), "edge 2: lone; vertex 2: tip; piece 2: H");
    editor.edit_draft(coppice_figures::hackenbush::Draft::mirror);
    assert_eq!(editor.work().record.attribute("labels"), "edge 2: lone; vertex 2: tip; piece 2: H");
}
