//! The formula that was asked for, and what came of it.

use crate::tools::tool::ToolState;
use crate::ui::Refusal;
use coppice_protocol::{Calculate, Calculation, Failure};

#[derive(Debug, Default)]
pub(super) struct Calculator {
    formula: String,
    is_waiting: bool,
    /// The last answer. While the next is awaited, it only holds its place on the page.
    answer: Option<Result<Calculation, Failure>>,
    last_good: Option<String>,
    answers_received: u32,
}

impl Calculator {
    pub fn request(&self) -> Option<Calculate> {
        self.is_waiting.then(|| Calculate { formula: self.formula.clone() })
    }

    pub fn receive(&mut self, answer: Result<Calculation, Failure>) {
        if answer.is_ok() {
            self.last_good = Some(self.formula.clone());
        }
        self.answer = Some(answer);
        self.is_waiting = false;
        self.answers_received += 1;
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn answers_received(&self) -> u32 {
        self.answers_received
    }

    pub fn last_calculation(&self) -> Option<Calculation> {
        self.answer.clone()?.ok()
    }

    /// The result of the formula that was last asked for, and never of an earlier one.
    pub fn result(&self) -> Option<Calculation> {
        self.last_calculation().filter(|_| !self.is_waiting)
    }
}

impl ToolState for Calculator {
    const ELEMENT: &'static str = "surreal";
    const STILLS: &'static [(&'static str, &'static str)] = &[("", "the result")];
    const EXAMPLE: &'static str = "(ω² − 1)/(ω + 1)";
    type Saved = String;

    fn open(&mut self, formula: String) {
        self.formula = formula;
        self.is_waiting = true;
    }

    fn text(&self) -> &str {
        &self.formula
    }

    fn position(&self) -> String {
        self.last_good.as_ref().unwrap_or(&self.formula).clone()
    }

    fn refusal(&self) -> Option<Refusal> {
        let failure = self.answer.as_ref()?.as_ref().err().filter(|_| !self.is_waiting)?;
        Some(Refusal::new(failure.clone(), &self.formula))
    }

    fn save(&self) -> String {
        self.position()
    }

    fn restore(&mut self, formula: String) {
        self.open(formula);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use coppice_values::Fault;

    #[test]
    fn a_result_is_never_shown_for_another_formula() {
        let mut calculator = Calculator::default();
        calculator.open("2".into());
        calculator.receive(Ok(Calculation::default()));
        assert!(calculator.result().is_some() && calculator.request().is_none());
        calculator.submit("1/0".into());
        assert_eq!(calculator.result(), None);
        calculator.receive(Err(Fault::input("this divides by zero").into()));
        assert_eq!((calculator.last_calculation(), calculator.position()), (None, "2".into()));
        assert_eq!(calculator.refusal().unwrap().text, "1/0");
        calculator.submit("3".into());
        assert_eq!(calculator.refusal(), None);
    }
}
