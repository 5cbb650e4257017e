//! A sheet's problems, and how a pupil has done on them.

use super::problem::{MAX_PROBLEMS, Problem, read_problems};
use crate::tools::tool::ToolState;
use crate::ui::Refusal;

use coppice_protocol::Failure;
use coppice_values::Fault;
use serde::{Deserialize, Serialize};

/// The buttons that a pupil has, unless the teacher says otherwise.
const USUAL_CONTROLS: &str = "why";

/// A pupil's work on one problem. Tries after the first right answer are not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Progress {
    pub tries: u32,
    pub is_solved: bool,
    pub had_hint: bool,
}

impl Progress {
    pub fn in_words(self) -> String {
        let words = match (self.is_solved, self.tries) {
            (_, 0) => "not tried".into(),
            (true, 1) if !self.had_hint => "right first time".into(),
            (true, tries) => format!("right on try {tries}"),
            (false, 1) => "not solved in 1 try".into(),
            (false, tries) => format!("not solved in {tries} tries"),
        };
        if self.had_hint { words + ", after a hint" } else { words }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Work {
    pub pupil: String,
    pub progress: Vec<Progress>,
}

#[derive(Debug, Default)]
pub(super) struct ProblemSheet {
    pub heading: String,
    pub controls: String,
    pub problems: Vec<Problem>,
    pub work: Work,
    rules: Option<String>,
    /// A line for each problem that the page gives.
    given_words: String,
    /// The attributes as the page last gave them, so that only a change to one undoes the teacher's own.
    given: Option<[Option<String>; 4]>,
    /// The text that the page gave, while it has a mistake.
    unread: Option<String>,
    refusal: Option<Refusal>,
}

impl ProblemSheet {
    pub fn rules(&self) -> Option<&str> {
        self.rules.as_deref()
    }

    /// Adds a problem that has been found to have an answer, or says why the text makes none.
    pub fn add(&mut self, problem: Result<Problem, Failure>, text: &str) {
        let problem = problem.and_then(|problem| {
            let own = problem.position.variant().typed_rules();
            let mut others = self.problems.iter().filter_map(|other| other.position.variant().typed_rules());
            if self.problems.len() == MAX_PROBLEMS {
                Err(Fault::too_many("problems", MAX_PROBLEMS).into())
            } else if own.is_some_and(|own| others.any(|other| other != own)) {
                Err(Fault::input("a sheet can hold only one set of typed rules, and this one has another").into())
            } else {
                Ok(problem)
            }
        });
        self.refusal = problem.as_ref().err().map(|fault| Refusal::new(fault.clone(), text));
        if let Ok(problem) = problem {
            self.rules = problem.position.variant().typed_rules().map(String::from).or(self.rules.take());
            self.problems.push(problem);
            self.unread = None;
        }
    }

    pub fn allows(&self, control: &str) -> bool {
        self.controls.split([' ', ',']).any(|word| word.eq_ignore_ascii_case(control))
    }

    pub fn toggle_control(&mut self, control: &str) {
        let others =
            self.controls.split([' ', ',']).filter(|word| !["", "none", control].contains(&&*word.to_lowercase()));
        let words = Vec::from_iter(others.chain((!self.allows(control)).then_some(control)));
        self.controls = if words.is_empty() { "none".into() } else { words.join(" ") };
    }

    pub fn progress(&self, index: usize) -> Progress {
        self.work.progress.get(index).copied().unwrap_or_default()
    }

    /// Work on a problem counts until it is solved.
    pub fn record(&mut self, index: usize, change: impl FnOnce(&mut Progress)) {
        self.work.progress.resize(self.problems.len(), Progress::default());
        self.work.progress.get_mut(index).filter(|progress| !progress.is_solved).map(change);
    }

    pub fn title(&self) -> &str {
        Some(self.heading.trim()).filter(|heading| !heading.is_empty()).unwrap_or("Problems")
    }

    /// What a pupil hands in.
    pub fn summary(&self) -> String {
        let all = || (0..self.problems.len()).map(|index| self.progress(index));
        let (solved, at_once) = (
            all().filter(|own| own.is_solved).count(),
            all().filter(|own| own.is_solved && own.tries == 1 && !own.had_hint).count(),
        );
        let line = |((problem, progress), number): ((&Problem, Progress), usize)| {
            format!(
                "\n{number}. {} ({}): {}",
                if problem.is_on_paper { "On paper" } else { problem.question.title() },
                problem.position.game().title,
                if problem.is_on_paper { "not marked here".into() } else { progress.in_words() }
            )
        };
        let lines: String = self.problems.iter().zip(all()).zip(1..).map(line).collect();
        format!(
            "{}\nName: {}\nSolved {solved} of {}, and {at_once} at the first try.{lines}",
            self.title(),
            self.work.pupil.trim(),
            self.problems.iter().filter(|problem| !problem.is_on_paper).count()
        )
    }
}

impl ToolState for ProblemSheet {
    const ELEMENT: &'static str = "sheet";
    const MODES: &'static [&'static str] = &["play", "edit"];
    const EXAMPLE: &'static str = "winner: hackenbush rl + rl + l; move: nim 1,3,4; value: hackenbush lrl";
    type Saved = (Vec<(String, String)>, Work);

    fn configure(&mut self, attribute: &dyn Fn(&str) -> Option<String>) {
        let given = ["heading", "controls", "rules", "words"].map(attribute);
        if self.given.replace(given.clone()).as_ref() != Some(&given) {
            let (position, [heading, controls, rules, words]) = (self.position(), given);
            (self.heading, self.controls, self.rules) =
                (heading.unwrap_or_default(), controls.unwrap_or(USUAL_CONTROLS.into()), rules);
            self.given_words = words.unwrap_or_default();
            self.open(position);
        }
    }

    fn open(&mut self, position: String) {
        match read_problems(&position, self.rules.as_deref()) {
            Ok(mut problems) => {
                problems
                    .iter_mut()
                    .zip(self.given_words.lines())
                    .for_each(|(problem, words)| problem.words = words.trim().into());
                if std::mem::replace(&mut self.problems, problems) != self.problems {
                    self.work.progress.clear();
                }
                (self.refusal, self.unread) = (None, None);
            }
            Err(fault) => (self.refusal, self.unread) = (Some(Refusal::new(fault, &position)), Some(position)),
        }
    }

    fn text(&self) -> &str {
        ""
    }

    fn position(&self) -> String {
        self.unread.clone().unwrap_or_else(|| Vec::from_iter(self.problems.iter().map(Problem::to_string)).join("; "))
    }

    /// They leave out the mode, so that a teacher's link opens the pupils' sheet.
    fn attributes(&self) -> Vec<(String, String)> {
        let all = [
            ("heading", self.heading.clone()),
            ("controls", self.controls.clone()),
            ("rules", self.rules.clone().unwrap_or_default()),
            (
                "words",
                Vec::from_iter(self.problems.iter().map(|problem| problem.words.as_str())).join("\n").trim_end().into(),
            ),
        ];
        let given = all.into_iter().filter(|(_, value)| !value.is_empty()).chain([("position", self.position())]);
        given.map(|(name, value)| (name.into(), value)).collect()
    }

    fn refusal(&self) -> Option<Refusal> {
        self.refusal.clone()
    }

    fn save(&self) -> Self::Saved {
        (self.attributes(), self.work.clone())
    }

    fn restore(&mut self, (attributes, work): Self::Saved) {
        let value = |name| coppice_protocol::value_of(&attributes, name);
        (self.heading, self.controls, self.rules) =
            (value("heading").unwrap_or_default(), value("controls").unwrap_or_default(), value("rules"));
        self.given_words = value("words").unwrap_or_default();
        self.open(value("position").unwrap_or_default());
        self.work = work;
    }
}
