//! Turns a statement into the automaton of the tuples where it holds.
//!
//! A number becomes a linear sum. The result of an operation that is not linear is put on a hidden track, with an
//! automaton that defines it. Each definition gives its track exactly one value, whatever is on the other tracks.

use super::{HIDDEN, Obstacle, VALUE, equal, less};
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_automata::{Automaton, Linear, Track};
use coppice_rules::expression::{Operation, Term};
use coppice_solver::Study;
use coppice_values::Halt;

/// What a variable stands for.
#[derive(Clone)]
pub(super) enum Meaning {
    Number(Linear),
    /// The statement that the value is 0.
    Losing,
    /// Something with this name, of which automata know nothing.
    Unknown(String),
}

/// What is known of other positions.
pub(super) struct Others {
    pub positions: Automaton,
    /// Each tuple of counts with its value. One that is no position has the value 0.
    pub values: Automaton,
}

pub(super) struct Translator<'a> {
    pub variables: Vec<Meaning>,
    pub others: Option<&'a Others>,
    is_claim: bool,
    /// Those of the hidden tracks, in order.
    definitions: Vec<Automaton>,
    study: &'a Study,
}

impl<'a> Translator<'a> {
    /// For a part of the rules, whose variables are on these tracks.
    pub fn of_rules(tracks: impl IntoIterator<Item = Track>, study: &'a Study) -> Self {
        let variables = tracks.into_iter().map(|track| Meaning::Number(Linear::of(track))).collect();
        Self { is_claim: false, ..Self::of_claim(variables, study) }
    }

    pub fn of_claim(variables: Vec<Meaning>, study: &'a Study) -> Self {
        Self { variables, others: None, is_claim: true, definitions: Vec::new(), study }
    }

    fn outside(&self, at: usize, deed: impl Into<String>) -> Obstacle {
        let deed = deed.into();
        if self.is_claim { Obstacle::InClaim { deed } } else { Obstacle::InRules { at, deed } }
    }

    fn is_statement(&self, term: &Term) -> bool {
        use Operation::{And, AtLeast, AtMost, Equal, Greater, Implies, Less, Or, Unequal};
        match term {
            Term::Variable(variable) => matches!(self.variables[*variable], Meaning::Losing),
            Term::Apply(own, ..) => {
                matches!(own, Implies | Or | And | Equal | Unequal | AtMost | AtLeast | Less | Greater)
            }
            Term::Choice(operands) => self.is_statement(&operands[1]) && self.is_statement(&operands[2]),
            Term::Constant(_) | Term::Grundy(..) => false,
        }
    }

    pub async fn statement(&mut self, term: &Term) -> Result<Automaton, Obstacle> {
        let study = self.study;
        let (operation, [first, second]) = match term {
            _ if !self.is_statement(term) => return self.compare(Operation::Unequal, term, &Term::Constant(0)).await,
            Term::Apply(operation, _, operands) => (*operation, &**operands),
            Term::Choice(operands) => {
                let condition = Box::pin(self.statement(&operands[0])).await?;
                let first = Box::pin(self.statement(&operands[1])).await?;
                let second = Box::pin(self.statement(&operands[2])).await?;
                return Ok(either(&condition, [first, second], study).await?);
            }
            _ => return Ok(Automaton::zero(&Linear::of(VALUE), study).await?),
        };
        let is_truth = |term: &Term| self.is_statement(term) || matches!(term, Term::Constant(0 | 1));
        let join: fn(bool, bool) -> bool = match operation {
            Operation::And => |a, b| a && b,
            Operation::Or => |a, b| a || b,
            Operation::Implies => |a, b| !a || b,
            Operation::Equal if is_truth(first) && is_truth(second) => |a, b| a == b,
            _ => return self.compare(operation, first, second).await,
        };
        let first = Box::pin(self.statement(first)).await?;
        let is_settled = |truth| join(truth, false) == join(truth, true);
        if (first.is_empty() && is_settled(false)) || (first.is_everything() && is_settled(true)) {
            return Ok(Automaton::constant(join(first.is_everything(), false)));
        }
        let second = Box::pin(self.statement(second)).await?;
        Ok(first.combine(&second, join, study).await?)
    }

    /// The tuples where the number on that track is the value of the term.
    pub async fn has_value(&mut self, track: Track, term: &Term) -> Result<Automaton, Obstacle> {
        self.variables.push(Meaning::Number(Linear::of(track)));
        let set = self.compare(Operation::Equal, &Term::Variable(self.variables.len() - 1), term).await;
        self.variables.pop();
        set
    }

    pub async fn compare(&mut self, how: Operation, first: &Term, second: &Term) -> Result<Automaton, Obstacle> {
        let (study, outer) = (self.study, self.definitions.len());
        let first = Box::pin(self.number(first)).await?;
        let second = Box::pin(self.number(second)).await?;
        let set = match how {
            Operation::AtMost => Automaton::at_most(&first, &second, study).await?,
            Operation::AtLeast => Automaton::at_most(&second, &first, study).await?,
            Operation::Less => less(&first, &second, study).await?,
            Operation::Greater => less(&second, &first, study).await?,
            Operation::Unequal => equal(&first, &second, study).await?.complement(),
            _ => equal(&first, &second, study).await?,
        };
        Ok(self.hide_since(outer, set).await?)
    }

    /// The tuples where working out the term asks for the value of a position that does not exist.
    pub async fn strays(&mut self, term: &Term) -> Result<Automaton, Obstacle> {
        let study = self.study;
        let mut all = Automaton::constant(false);
        for (index, operand) in term.operands().iter().enumerate() {
            let mut own = Box::pin(self.strays(operand)).await?;
            // A later operand may be worked out only where the first has a certain truth.
            let needs = match (term, index) {
                (Term::Apply(Operation::And | Operation::Implies, ..) | Term::Choice(_), 1) => Some(true),
                (Term::Apply(Operation::Or, ..), 1) | (Term::Choice(_), 2) => Some(false),
                _ => None,
            };
            if let Some(truth) = needs.filter(|_| !own.is_empty()) {
                let first = self.statement(&term.operands()[0]).await?;
                own = own.and(&if truth { first } else { first.complement() }, study).await?;
            }
            all = all.or(&own, study).await?;
        }
        if let (Term::Grundy(_, counts), Some(others)) = (term, self.others) {
            let outer = self.definitions.len();
            let tracks = self.tracks_of(counts).await?;
            let exists = others.positions.renamed(|count| tracks[count as usize], study).await?;
            all = all.or(&self.hide_since(outer, exists.complement()).await?, study).await?;
        }
        Ok(all)
    }

    /// Does away with the tracks that were defined after the first `outer`, the latest first.
    async fn hide_since(&mut self, outer: usize, mut set: Automaton) -> Result<Automaton, Halt> {
        while self.definitions.len() > outer
            && let Some(definition) = self.definitions.pop()
        {
            set = set.and(&definition, self.study).await?.exists(self.new_track(), self.study).await?;
        }
        Ok(set)
    }

    /// The track that the next definition is about.
    fn new_track(&self) -> Track {
        HIDDEN + self.definitions.len() as Track
    }

    fn define(&mut self, definition: Automaton) -> Linear {
        let result = Linear::of(self.new_track());
        self.definitions.push(definition);
        result
    }

    async fn on_a_track(&mut self, number: &Linear) -> Result<Track, Halt> {
        let track = number.as_track().unwrap_or(self.new_track());
        if number.as_track().is_none() {
            self.define(equal(&Linear::of(track), number, self.study).await?);
        }
        Ok(track)
    }

    async fn tracks_of(&mut self, terms: &[Term]) -> Result<Vec<Track>, Obstacle> {
        let mut tracks = Vec::new();
        for term in terms {
            let number = Box::pin(self.number(term)).await?;
            tracks.push(self.on_a_track(&number).await?);
        }
        Ok(tracks)
    }

    /// The first number where the condition holds, and the second elsewhere.
    async fn choice(&mut self, condition: &Automaton, [first, second]: [Linear; 2]) -> Result<Linear, Halt> {
        if condition.is_empty() || condition.is_everything() {
            return Ok(if condition.is_empty() { second } else { first });
        }
        let (result, study) = (Linear::of(self.new_track()), self.study);
        let cases = [equal(&result, &first, study).await?, equal(&result, &second, study).await?];
        Ok(self.define(either(condition, cases, study).await?))
    }

    async fn number(&mut self, term: &Term) -> Result<Linear, Obstacle> {
        match term {
            Term::Constant(constant) => Ok(Linear::constant(*constant)),
            Term::Variable(variable) if let Meaning::Number(number) = &self.variables[*variable] => Ok(number.clone()),
            Term::Variable(variable) if let Meaning::Unknown(name) = &self.variables[*variable] => {
                Err(self.outside(0, format!("speaks of {name}")))
            }
            Term::Grundy(at, counts) => {
                let others = self.others.ok_or_else(|| self.outside(*at, "speaks of other positions"))?;
                let tracks = self.tracks_of(counts).await?;
                let rename = |track: Track| if track == VALUE { self.new_track() } else { tracks[track as usize] };
                let definition = others.values.renamed(rename, self.study).await?;
                Ok(self.define(definition))
            }
            Term::Choice(operands) => {
                let condition = self.statement(&operands[0]).await?;
                let first = Box::pin(self.number(&operands[1])).await?;
                let second = Box::pin(self.number(&operands[2])).await?;
                Ok(self.choice(&condition, [first, second]).await?)
            }
            Term::Apply(operation, at, operands) if !self.is_statement(term) => {
                let first = Box::pin(self.number(&operands[0])).await?;
                let second = Box::pin(self.number(&operands[1])).await?;
                self.apply(*operation, *at, first, second).await
            }
            Term::Apply(..) | Term::Variable(_) => {
                let truth = self.statement(term).await?;
                Ok(self.choice(&truth, [1, 0].map(Linear::constant)).await?)
            }
        }
    }

    async fn apply(&mut self, operation: Operation, at: usize, a: Linear, b: Linear) -> Result<Linear, Obstacle> {
        let (study, zero) = (self.study, Linear::default());
        Ok(match (operation, a.as_constant(), b.as_constant()) {
            (_, Some(a), Some(b)) => {
                Linear::constant(operation.apply(a, b).map_err(|_| self.outside(at, "has a part with no value"))?)
            }
            (Operation::Add, ..) => a.plus(1, &b)?,
            (Operation::Subtract, ..) => a.plus(-1, &b)?,
            (Operation::Multiply, Some(factor), _) => zero.plus(factor, &b)?,
            (Operation::Multiply, _, Some(factor)) => zero.plus(factor, &a)?,
            (Operation::Divide | Operation::Remainder, _, Some(divisor)) if divisor != 0 => {
                // The quotient is the number that leaves a remainder from 0 up to the size of the divisor.
                let quotient = Linear::of(self.new_track());
                let remainder = a.plus(-1, &zero.plus(divisor, &quotient)?)?;
                let size = zero.plus(divisor.signum(), &b)?;
                let is_small = less(&remainder, &size, study).await?;
                self.define(Automaton::at_most(&zero, &remainder, study).await?.and(&is_small, study).await?);
                if operation == Operation::Divide { quotient } else { remainder }
            }
            (Operation::Min, ..) => self.choice(&less(&a, &b, study).await?, [a, b]).await?,
            (Operation::Max, ..) => self.choice(&less(&a, &b, study).await?, [b, a]).await?,
            (Operation::Abs, ..) => self.choice(&less(&a, &zero, study).await?, [zero.plus(-1, &a)?, a]).await?,
            (Operation::Xor, ..) => self.digit_by_digit([a, b], |a, b| a != b).await?,
            (Operation::BitAnd, ..) => self.digit_by_digit([a, b], |a, b| a && b).await?,
            (Operation::BitOr, ..) => self.digit_by_digit([a, b], |a, b| a || b).await?,
            _ => return Err(self.outside(at, deed_of(operation))),
        })
    }

    async fn digit_by_digit(&mut self, [a, b]: [Linear; 2], function: fn(bool, bool) -> bool) -> Result<Linear, Halt> {
        let operands = [self.on_a_track(&a).await?, self.on_a_track(&b).await?];
        Ok(self.define(Automaton::digit_by_digit(operands, self.new_track(), function, self.study).await?))
    }
}

/// The first set where the condition holds, and the second elsewhere.
pub(super) async fn either(condition: &Automaton, cases: [Automaton; 2], study: &Study) -> Result<Automaton, Halt> {
    cases[0].and(condition, study).await?.or(&cases[1].without(condition, study).await?, study).await
}

fn deed_of(operation: Operation) -> String {
    match operation {
        Operation::Multiply => "multiplies two numbers that both vary".into(),
        Operation::Divide | Operation::Remainder | Operation::Ratio => "divides by a number that is not fixed".into(),
        Operation::Power => "has a power that varies".into(),
        Operation::Root | Operation::TimesRoot | Operation::Isqrt => "has a square root".into(),
        _ => format!("uses {}", operation.name()),
    }
}
