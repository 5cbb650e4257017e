//! The set that was asked for, and the number that the reader is asking about.

use super::line::Line;
use crate::tools::tool::ToolState;
use crate::ui::Refusal;
use coppice_explore::closure::{Operation, Set};
use coppice_protocol::{ClosedSet, ExplainMembership, Failure, FindClosure};

#[derive(Debug)]
pub(super) struct Closure {
    /// The operation whose button is pressed.
    pub operation: Operation,
    /// The starting numbers as they were typed, without the name of an operation.
    numbers: String,
    /// The same as a position, which needs no button to say what it means.
    asked: String,
    last_good: Option<String>,
    is_waiting: bool,
    /// The last answer. While the next is awaited, it only holds its place on the page.
    answer: Option<Result<Line, Failure>>,
    /// It grows each time that the rounds are to be played from the start.
    pub showings: u32,
    question: Option<Question>,
}

/// Whether a number is in the set.
#[derive(Debug)]
struct Question {
    number: String,
    answer: Option<Result<String, Failure>>,
}

impl Default for Closure {
    fn default() -> Self {
        Self {
            operation: Operation::Add,
            numbers: String::new(),
            asked: String::new(),
            last_good: None,
            is_waiting: false,
            answer: None,
            showings: 0,
            question: None,
        }
    }
}

/// The operation that a text begins by naming, if it does, and the rest of the text.
fn split_operation(text: &str) -> (Option<Operation>, &str) {
    let trimmed = text.trim_start();
    let rest = trimmed.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    match Operation::read(&trimmed[..trimmed.len() - rest.len()]) {
        Ok(operation) => (Some(operation), rest.trim_start()),
        Err(_) => (None, text),
    }
}

impl Closure {
    fn start(&mut self, operation: Operation, numbers: &str) {
        self.operation = operation;
        self.numbers = numbers.into();
        self.asked = format!("{} {numbers}", operation.name());
        self.is_waiting = true;
        self.question = None;
    }

    /// The reader has pressed Add or Subtract, with this text in the field.
    pub fn choose_operation(&mut self, operation: Operation, text: &str) {
        self.start(operation, split_operation(text).1);
    }

    /// Puts a number among the starting numbers, or takes it out.
    pub fn toggle(&mut self, n: i64) {
        if let Some(numbers) = self.line().map(|line| line.toggled(n)) {
            self.start(self.operation, &numbers);
        }
    }

    fn as_request(&self) -> FindClosure {
        FindClosure { operation: self.operation.into(), set: self.numbers.clone() }
    }

    pub fn request(&self) -> Option<FindClosure> {
        self.is_waiting.then(|| self.as_request())
    }

    pub fn receive(&mut self, answer: Result<ClosedSet, Failure>) {
        let answer = answer.and_then(|closure| Ok(Line::new(Set::read(self.operation, &self.numbers)?, closure)));
        if let Ok(line) = &answer {
            self.operation = line.set.operation;
            self.last_good = Some(self.asked.clone());
        }
        self.answer = Some(answer);
        self.is_waiting = false;
        self.showings += 1;
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn line(&self) -> Option<&Line> {
        self.answer.as_ref()?.as_ref().ok()
    }

    pub fn ask_about(&mut self, number: String) {
        self.question = Some(Question { number, answer: None });
    }

    pub fn forget_question(&mut self) {
        self.question = None;
    }

    /// The number that is being asked about, if it is small.
    pub fn chosen(&self) -> Option<i64> {
        Set::read_member(&self.question.as_ref()?.number).ok()?.try_into().ok()
    }

    pub fn membership_request(&self) -> Option<ExplainMembership> {
        let question = self.question.as_ref().filter(|question| question.answer.is_none())?;
        let has_set = !self.is_waiting && self.line().is_some();
        has_set.then(|| ExplainMembership { closure: self.as_request(), number: question.number.clone() })
    }

    pub fn receive_membership(&mut self, answer: Result<String, Failure>) {
        if let Some(question) = &mut self.question {
            question.answer = Some(answer);
        }
    }

    /// Why the number that was asked about is in the set, or is not.
    pub fn reason(&self) -> Option<Result<String, Refusal>> {
        let Question { number, answer } = self.question.as_ref()?;
        let birth = self.chosen().and_then(|n| self.line()?.birth_in_words(n));
        Some(match (answer.clone()?, birth) {
            (Ok(reason), Some(birth)) => Ok(format!("{reason} {birth}")),
            (Ok(reason), None) => Ok(reason),
            (Err(failure), _) => Err(Refusal::new(failure, number)),
        })
    }
}

impl ToolState for Closure {
    const ELEMENT: &'static str = "closure";
    const STILLS: &'static [(&'static str, &'static str)] = &[("line", "the line"), ("euclid", "the dots")];
    const EXAMPLE: &'static str = "add 9, 12";
    type Saved = String;

    fn open(&mut self, position: String) {
        let (operation, numbers) = split_operation(&position);
        self.start(operation.unwrap_or(Operation::Add), numbers);
        self.asked = position;
    }

    fn submit(&mut self, text: String) {
        let (operation, numbers) = split_operation(&text);
        self.start(operation.unwrap_or(self.operation), numbers);
    }

    fn text(&self) -> &str {
        &self.numbers
    }

    fn position(&self) -> String {
        self.last_good.as_ref().unwrap_or(&self.asked).clone()
    }

    fn refusal(&self) -> Option<Refusal> {
        let failure = self.answer.as_ref()?.as_ref().err().filter(|_| !self.is_waiting)?;
        Some(Refusal::new(failure.clone(), &self.numbers))
    }

    fn save(&self) -> String {
        self.position()
    }

    fn restore(&mut self, position: String) {
        self.open(position);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Operation::{Add, Subtract};
    use coppice_values::Fault;

    fn opened(position: &str) -> Closure {
        let mut closure = Closure::default();
        closure.open(position.into());
        closure
    }

    fn request(operation: Operation, set: &str) -> Option<FindClosure> {
        Some(FindClosure { operation: operation.into(), set: set.into() })
    }

    #[test]
    fn typed_numbers_are_closed_under_the_operation_that_is_pressed() {
        let mut closure = opened("subtract 12, 20");
        closure.submit("21, 34".into());
        assert_eq!((closure.request(), closure.position()), (request(Subtract, "21, 34"), "subtract 21, 34".into()));
        closure.submit(" Add 3 5".into());
        assert_eq!(closure.request(), request(Add, "3 5"));
    }

    #[test]
    fn pressing_an_operation_keeps_what_was_typed() {
        let mut closure = opened("add 9, 12");
        for typed in ["21, 34", "add 21, 34"] {
            closure.choose_operation(Subtract, typed);
            assert_eq!(closure.request(), request(Subtract, "21, 34"));
        }
    }

    #[test]
    fn a_position_from_the_page_does_not_depend_on_the_buttons() {
        let mut closure = opened("subtract 6, 15");
        closure.open("3, 5".into());
        assert_eq!((closure.request(), closure.position()), (request(Add, "3, 5"), "3, 5".into()));
    }

    #[test]
    fn a_refusal_takes_the_last_set_off_the_screen() {
        let mut closure = opened("4");
        let (gcd, gap_count, minimal) = ("4".into(), "0".into(), vec!["4".into()]);
        closure.receive(Ok(ClosedSet { gcd, two_sided: false, largest_gap: None, gap_count, minimal }));
        closure.choose_operation(Subtract, "4, x");
        closure.receive(Err(Fault::input("“x” is not expected here").into()));
        assert_eq!((closure.line(), closure.position()), (None, "4".into()));
    }
}
