//! One drawing as it is being edited, with the changes that can be undone and redone.

use super::{NumberField, Record, Work, read_draft};
use coppice_figures::hackenbush::Draft;
use coppice_games::catalogue::Variant;
use coppice_values::Fault;

const MAX_UNDO: usize = 200;

/// A field or a handle that makes many small changes. A run of its changes is undone as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Name,
    Text,
    Rules,
    Parameter,
    /// The field of an attribute that is typed.
    Attribute(&'static str),
    Handle,
    Number(NumberField),
}

#[derive(Clone, Debug, PartialEq)]
struct Run {
    source: Source,
    start: Work,
}

/// The text that was last typed in a number's field.
#[derive(Clone, Debug, PartialEq)]
pub struct TypedNumber {
    pub field: NumberField,
    pub text: String,
    pub is_refused: bool,
    /// Why it was refused, or what else had to change with it.
    pub remark: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    work: Work,
    past: Vec<Work>,
    future: Vec<Work>,
    run: Option<Run>,
    pub typed_number: Option<TypedNumber>,
    /// Why the last change was not made.
    pub refusal: Option<Fault>,
}

impl Editor {
    pub fn new(record: Record) -> Self {
        let work = Work::new(record);
        Self { work, past: Vec::new(), future: Vec::new(), run: None, typed_number: None, refusal: None }
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    /// The work as it was before the run of changes that `source` is making.
    fn start_of(&self, source: Source) -> &Work {
        self.run.as_ref().filter(|run| run.source == source).map_or(&self.work, |run| &run.start)
    }

    /// Makes a change that can be undone. One with no `source` stands alone.
    fn change(&mut self, source: Option<Source>, change: impl FnOnce(&mut Work) -> Result<(), Fault>) {
        let mut work = self.work.clone();
        self.typed_number = None;
        self.refusal = change(&mut work).err();
        if self.refusal.is_some() {
            return;
        }
        let before = std::mem::replace(&mut self.work, work);
        if self.work.record == before.record {
            return;
        }
        self.future.clear();
        match &self.run {
            // A run that has come back to its start leaves nothing to undo.
            Some(run) if Some(run.source) == source && run.start.record == self.work.record => {
                self.past.pop();
                self.run = None;
            }
            Some(run) if Some(run.source) == source => {}
            _ => {
                self.run = source.map(|source| Run { source, start: before.clone() });
                self.past.push(before);
                self.past.drain(..self.past.len().saturating_sub(MAX_UNDO));
            }
        }
    }

    pub fn end_run(&mut self) {
        self.run = None;
    }

    /// Takes back the run of changes that `source` is making, and leaves no trace of it.
    pub fn cancel_run(&mut self, source: Source) {
        let start = self.start_of(source).clone();
        self.replace_work(source, start);
    }

    fn replace_work(&mut self, source: Source, new: Work) {
        self.change(Some(source), |work| {
            *work = new;
            Ok(())
        });
    }

    pub fn edit_record(&mut self, source: Option<Source>, edit: impl FnOnce(&mut Record)) {
        self.change(source, |work| {
            edit(&mut work.record);
            Ok(())
        });
    }

    pub fn type_text(&mut self, text: String) {
        let mut work = self.work.clone();
        work.type_text(text);
        self.replace_work(Source::Text, work);
    }

    pub fn type_rules(&mut self, text: String) {
        let mut work = self.work.clone();
        work.type_rules(text);
        self.replace_work(Source::Rules, work);
    }

    /// Takes a text as what follows the slash in the game's name.
    pub fn type_parameter(&mut self, text: &str) {
        let name = format!("{}/{text}", self.work.record.game().name);
        self.change_unplaced(Some(Source::Parameter), |work| work.set_variant(Variant::find(&name, None)?));
    }

    pub fn set_position(&mut self, source: Option<Source>, text: String) {
        self.change_unplaced(source, |work| work.set_position(text));
    }

    pub fn add_summand(&mut self, other: &Record) {
        self.change_unplaced(None, |work| work.add_summand(other));
    }

    /// A change by a text that the author did not write, so that a place in it would mean nothing to them.
    fn change_unplaced(&mut self, source: Option<Source>, change: impl FnOnce(&mut Work) -> Result<(), Fault>) {
        self.change(source, |work| change(work).map_err(|fault| Fault { offset: None, ..fault }));
    }

    pub fn edit_draft(&mut self, edit: impl FnOnce(&mut Draft)) {
        let mut draft = self.work.draft.clone();
        edit(&mut draft);
        self.change(None, |work| work.set_draft(draft));
    }

    /// Stands a Hackenbush position beside the drawing.
    pub fn append(&mut self, text: &str) {
        match read_draft(text) {
            Ok(other) => self.edit_draft(|draft| draft.append(other)),
            Err(fault) => self.refusal = Some(fault),
        }
    }

    /// Each keystroke is applied to the position as it was before the first. So the 1 of 12 does no lasting harm,
    /// and a text that is not a number puts the position back.
    pub fn type_number(&mut self, field: NumberField, text: String) {
        let source = Source::Number(field);
        let mut work = self.start_of(source).clone();
        let Some(start) = work.position.clone() else { return };
        let result = field.apply(&start, &text).and_then(|edit| work.set_position(edit.position).map(|()| edit.remark));
        self.replace_work(source, work);
        let is_refused = result.is_err();
        let remark = result.unwrap_or_else(|fault| {
            let kept = field.value(&start).unwrap_or_default();
            format!("{} The position keeps {kept} here.", Fault { offset: None, ..fault })
        });
        self.typed_number = Some(TypedNumber { field, text, is_refused, remark });
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(work) = self.past.pop() {
            let undone = self.go_to(work);
            self.future.push(undone);
        }
    }

    pub fn redo(&mut self) {
        if let Some(work) = self.future.pop() {
            let before = self.go_to(work);
            self.past.push(before);
        }
    }

    fn go_to(&mut self, work: Work) -> Work {
        (self.run, self.typed_number, self.refusal) = (None, None, None);
        std::mem::replace(&mut self.work, work)
    }

    /// Gives up a name that another drawing has. The history gives it up too, or Undo would bring it back.
    pub fn replace_name(&mut self, name: &str) {
        let taken = self.work.record.name.clone();
        let history = self.past.iter_mut().chain(&mut self.future).chain(self.run.as_mut().map(|run| &mut run.start));
        for work in history.chain([&mut self.work]).filter(|work| work.record.name == taken) {
            work.record.name = name.into();
        }
    }
}
