//! The lines of the calculator, their answers, and which of them is being examined.

use crate::tools::tool::ToolState;
use crate::ui::Refusal;
use coppice_explore::worksheet::split_lines;
use coppice_protocol::{Examine, Failure, WorkOut, WorkedLine, WorkedLines};

/// Lines that have been asked for. They replace those on show only if every one is good.
#[derive(Debug)]
struct Proposal {
    lines: Vec<String>,
    /// What stays in the field until they are accepted.
    typed: String,
}

#[derive(Debug, Default)]
pub(super) struct Notebook {
    rules: Option<String>,
    lines: Vec<(String, WorkedLine)>,
    proposal: Option<Proposal>,
    /// Why the proposal was refused. While there is none, it is being worked out.
    refusal: Option<Refusal>,
    selected: usize,
}

fn lines_of(text: &str) -> Vec<String> {
    split_lines(text).into_iter().map(|line| text[line].trim().into()).collect()
}

impl Notebook {
    pub fn lines(&self) -> Vec<(String, WorkedLine)> {
        self.lines.clone()
    }

    fn texts(&self) -> Vec<String> {
        self.lines.iter().map(|(text, _)| text.clone()).collect()
    }

    /// The lines as they will be once those that are being worked out are accepted.
    fn latest(&self) -> Vec<String> {
        self.request().map_or_else(|| self.texts(), |request| request.lines)
    }

    fn propose(&mut self, lines: Vec<String>, typed: String) {
        (self.proposal, self.refusal) = (Some(Proposal { lines, typed }), None);
    }

    pub fn request(&self) -> Option<WorkOut> {
        let proposal = self.proposal.as_ref().filter(|_| self.refusal.is_none())?;
        Some(WorkOut { lines: proposal.lines.clone(), rules: self.rules.clone() })
    }

    pub fn receive(&mut self, answer: Result<WorkedLines, Failure>) {
        let Some(WorkOut { lines: texts, .. }) = self.request() else { return };
        let WorkedLines { lines, mistake } =
            answer.unwrap_or_else(|failure| WorkedLines { lines: Vec::new(), mistake: Some(failure) });
        self.refusal = mistake.map(|failure| Refusal::new(failure, texts.get(lines.len()).map_or("", String::as_str)));
        if self.refusal.is_none() {
            self.lines = texts.into_iter().zip(lines).collect();
            (self.proposal, self.selected) = (None, self.lines.len().saturating_sub(1));
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.request().is_some()
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index;
    }

    pub fn selected_line(&self) -> Option<WorkedLine> {
        self.lines.get(self.selected).map(|(_, line)| line.clone())
    }

    pub fn examination(&self) -> Option<Examine> {
        let lines = self.texts().get(..=self.selected)?.to_vec();
        Some(Examine(WorkOut { lines, rules: self.rules.clone() }))
    }

    /// It is refused if a later line needs the name that this one gives.
    pub fn remove(&mut self, index: usize) {
        let others = self.texts().into_iter().enumerate().filter(|&(own, _)| own != index);
        self.propose(others.map(|(_, text)| text).collect(), String::new());
    }
}

impl ToolState for Notebook {
    const ELEMENT: &'static str = "value";
    const STILLS: &'static [(&'static str, &'static str)] = &[("", "the thermograph")];
    const EXAMPLE: &'static str = "{{4|2}, 1 | -1, {0|-3}}";
    type Saved = String;

    fn configure(&mut self, attribute: &dyn Fn(&str) -> Option<String>) {
        let rules = attribute("rules");
        if std::mem::replace(&mut self.rules, rules) != self.rules && !self.lines.is_empty() {
            self.propose(self.latest(), String::new());
        }
    }

    fn open(&mut self, position: String) {
        self.propose(lines_of(&position), position);
    }

    fn submit(&mut self, text: String) {
        let added = lines_of(&text);
        // A second press of Enter must not add the same lines twice.
        let is_repeat = self.is_waiting() && self.text() == text;
        if !added.is_empty() && !is_repeat {
            self.propose([self.latest(), added].concat(), text);
        }
    }

    fn text(&self) -> &str {
        self.proposal.as_ref().map_or("", |proposal| &proposal.typed)
    }

    fn position(&self) -> String {
        let asked = self.proposal.as_ref().filter(|_| self.lines.is_empty());
        asked.map_or_else(|| self.texts(), |proposal| proposal.lines.clone()).join("; ")
    }

    fn attributes(&self) -> Vec<(String, String)> {
        self.rules
            .iter()
            .map(|rules| ("rules".into(), rules.clone()))
            .chain([("position".into(), self.position())])
            .collect()
    }

    fn refusal(&self) -> Option<Refusal> {
        self.refusal.clone()
    }

    fn save(&self) -> String {
        self.position()
    }

    fn restore(&mut self, lines: String) {
        self.open(lines);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use coppice_values::Fault;

    fn answered(count: usize, mistake: Option<&str>) -> Result<WorkedLines, Failure> {
        let line = WorkedLine { sides: Vec::new(), relation: None, words: String::new(), reading: None };
        Ok(WorkedLines { lines: vec![line; count], mistake: mistake.map(|cause| Fault::input(cause).into()) })
    }

    #[test]
    fn a_bad_line_stays_in_the_field_and_loses_no_good_one() {
        let mut notebook = Notebook::default();
        notebook.open("G = {1|0};\n G + G ".into());
        notebook.receive(answered(2, None));
        notebook.submit("H".into());
        notebook.submit("H".into());
        assert_eq!(notebook.request().unwrap().lines, ["G = {1|0}", "G + G", "H"]);
        notebook.receive(answered(2, Some("no such name")));
        assert_eq!((notebook.position(), notebook.text()), ("G = {1|0}; G + G".into(), "H"));
        assert_eq!(notebook.refusal().unwrap().text, "H");
        notebook.submit("-G".into());
        notebook.receive(answered(3, None));
        assert_eq!((notebook.position(), notebook.text(), notebook.selected()), ("G = {1|0}; G + G; -G".into(), "", 2));
    }
}
