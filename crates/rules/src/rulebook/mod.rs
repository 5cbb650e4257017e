//! Rules that have been read, and the positions that they allow.

mod drawing;
mod loops;
mod moves;
mod octal;
mod read;
mod rule;

pub use drawing::Drawing;
pub use moves::Moves;
pub(crate) use octal::Reach;
pub use rule::{Loop, Rule};
pub(crate) use rule::{Values, Variables, variables_of};

use crate::expression::{Defined, Mishap, Names, Operation, Term};
use crate::{Counts, MAX_WIDTH, counts_of};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_values::Fault;
use core::ops::Range;

/// A `let`.
#[derive(Clone, Debug, PartialEq)]
pub struct Constant {
    pub name: String,
    pub value: i128,
    /// The bytes of the text that give its value.
    pub written: Range<usize>,
}

/// A `keep`.
#[derive(Clone, Debug)]
pub struct Keep {
    pub count: usize,
    pub bound: Term,
    /// The byte at which it is written.
    pub at: usize,
}

/// A `require`.
#[derive(Clone, Debug)]
pub struct Requirement {
    pub condition: Term,
    at: usize,
}

/// The rules of a game. Two rulebooks are equal if their texts are.
#[derive(Clone, Debug, Default)]
pub struct Rulebook {
    text: String,
    /// The bytes of each statement.
    statements: Vec<Range<usize>>,
    title: Option<String>,
    names: Vec<String>,
    constants: Vec<Constant>,
    functions: Vec<Defined>,
    /// The constants that a `set` has given other values, until their `let`s are read.
    overrides: Vec<(String, i128)>,
    /// Whether the last count says that nobody has passed yet.
    has_pass: bool,
    start: Option<Counts>,
    drawing: Option<Drawing>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) keeps: Vec<Keep>,
    pub(crate) requirements: Vec<Requirement>,
}

impl PartialEq for Rulebook {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Rulebook {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The names of the counts.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The number of counts.
    pub fn width(&self) -> usize {
        self.names.len()
    }

    pub fn constants(&self) -> &[Constant] {
        &self.constants
    }

    /// What the rules declare, for an expression to use.
    pub fn vocabulary(&self) -> Names {
        let constants = self.constants.iter().map(|constant| (constant.name.clone(), constant.value)).collect();
        Names { variables: self.names.clone(), constants, functions: self.functions.clone(), ..Names::default() }
    }

    /// The statements that make moves. Any passes come last.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub fn keeps(&self) -> &[Keep] {
        &self.keeps
    }

    pub fn requirements(&self) -> &[Requirement] {
        &self.requirements
    }

    /// Whether a count is a Nim heap beside the rest of the game: it may be lowered, and nothing else speaks of it.
    pub fn is_free_heap(&self, count: usize) -> bool {
        let ignores = |rule: &Rule| {
            let others = rule.targets.iter().enumerate().filter(|&(own, _)| own != count).map(|(_, target)| target);
            let mut terms = others.chain(&rule.condition).chain(rule.loops.iter().flat_map(Loop::terms));
            rule.targets[count] == Term::Variable(count) && !rule.is_pass && !terms.any(|term| term.uses(count))
        };
        self.lowers(count)
            && !self.is_bounded(count)
            && !self.is_in_a_bound(count)
            && !self.requirements.iter().any(|own| own.condition.uses(count))
            && self.rules.iter().all(|rule| rule.lowers == Some(count) || ignores(rule))
    }

    pub fn is_impartial(&self) -> bool {
        self.rules.iter().all(|rule| rule.player.is_none())
    }

    /// Whether a move can leave more than one position.
    pub fn splits(&self) -> bool {
        self.rules.iter().any(|rule| rule.targets.len() > self.width() || rule.copies.is_some())
    }

    /// Whether either player may always lower that count by any amount.
    pub fn lowers(&self, count: usize) -> bool {
        self.rules.iter().any(|rule| rule.lowers == Some(count))
    }

    /// The largest value that a `require` allows that count, if one says so outright.
    pub fn ceiling(&self, count: usize) -> Option<u64> {
        let bound = |part: &Term| match part {
            Term::Apply(operation @ (Operation::AtMost | Operation::Less), _, sides)
                if sides[0] == Term::Variable(count) =>
            {
                u64::try_from(sides[1].fixed()?.checked_sub((*operation == Operation::Less).into())?).ok()
            }
            _ => None,
        };
        self.requirements.iter().flat_map(|own| own.condition.conjuncts()).filter_map(bound).min()
    }

    /// Whether a count is only ever 0 or 1, as a pass is, and so is no dimension of the game.
    pub fn is_flag(&self, count: usize) -> bool {
        self.ceiling(count).is_some_and(|most| most <= 1)
    }

    /// The number of counts that are not flags, and at least one.
    pub fn dimensions(&self) -> usize {
        (0..self.width()).filter(|&count| !self.is_flag(count)).count().max(1)
    }

    /// The position as it is printed: `3,5`.
    pub fn written(&self, counts: &Counts) -> String {
        counts[..self.width()].iter().map(u64::to_string).collect::<Vec<_>>().join(",")
    }

    /// The byte of the `keep` or `require` that the counts break, if they break one.
    fn broken(&self, counts: &Counts) -> Result<Option<usize>, Fault> {
        let variables = counts.map(i128::from);
        let value = |term: &Term| term.value(&variables).map_err(|mishap| self.mishap(mishap, counts));
        for keep in &self.keeps {
            if variables[keep.count] > value(&keep.bound)? {
                return Ok(Some(keep.at));
            }
        }
        for requirement in &self.requirements {
            if value(&requirement.condition)? == 0 {
                return Ok(Some(requirement.at));
            }
        }
        Ok(None)
    }

    /// Whether there is such a position.
    pub fn has(&self, counts: &Counts) -> Result<bool, Fault> {
        Ok(self.broken(counts)?.is_none())
    }

    /// Says why there is no such position, if there is none.
    pub fn objection(&self, counts: &Counts) -> Result<Option<String>, Fault> {
        let cause = |at| format!("{} is not a position, because it breaks “{}”", self.written(counts), self.quoted(at));
        Ok(self.broken(counts)?.map(cause))
    }

    /// The position that these counts drop to under the `keep`s, if there is one.
    pub fn settle(&self, counts: &Counts) -> Result<Option<Counts>, Fault> {
        self.settled(counts.map(i128::from), counts, 0)
    }

    /// The position to show when none is given: that of `start`, or else one of a size to play by hand.
    pub fn start(&self) -> Result<Counts, Fault> {
        const USUAL: [&[u64]; MAX_WIDTH] = [&[20], &[5, 8], &[4, 3, 6], &[3, 4, 5, 2], &[2, 3, 2, 3, 1], &[2; 6]];
        const TRIES: usize = 4_000;
        if let Some(start) = self.start {
            return Ok(start);
        }
        // The others are tried by counting down, with each count as a digit that wraps round to larger sizes.
        let usual = counts_of(USUAL[self.width() - 1]);
        let base: u64 = [TRIES as u64, 60, 15, 8, 5, 4][self.width() - 1];
        let nearby = |step: u64| {
            let digit = |index: usize| step / base.pow((self.width() - 1 - index) as u32) % base;
            let count = |index: usize| usual[index].checked_sub(digit(index)).unwrap_or(digit(index));
            counts_of(&Vec::from_iter((0..self.width()).map(count)))
        };
        let found = (0..TRIES as u64).find_map(|step| self.settle(&nearby(step)).ok().flatten());
        found.ok_or_else(|| Fault::input("no small position obeys these rules; give one, as in start 5, 8"))
    }

    /// The statement that holds that byte, cut short if it is long.
    pub fn quoted(&self, at: usize) -> String {
        const MAX_QUOTED: usize = 80;
        let statement = self.statements.iter().rfind(|statement| statement.start <= at);
        let mut letters = statement.map_or("", |statement| self.text[statement.clone()].trim()).chars();
        let shown: String = letters.by_ref().take(MAX_QUOTED).collect();
        if letters.next().is_some() { shown + "…" } else { shown }
    }

    /// Places a fault that was met in play, and names its statement and the position.
    pub(crate) fn fault_in_play(&self, fault: Fault, at: usize, position: &Counts) -> Fault {
        let cause =
            format!("in the rule “{}”, at the position {}, {}", self.quoted(at), self.written(position), fault.cause);
        Fault { cause, is_in_rules: true, ..fault }.at(&self.text, at)
    }

    pub(crate) fn mishap(&self, Mishap { at, cause }: Mishap, position: &Counts) -> Fault {
        self.fault_in_play(cause.into(), at, position)
    }

    /// The fault of rules under which each of these positions leads to the next, and the last to the first.
    pub fn endless(&self, cycle: &[Counts]) -> Fault {
        const MAX_SHOWN: usize = 8;
        let mut shown: Vec<_> = cycle.iter().take(MAX_SHOWN).map(|counts| self.written(counts)).collect();
        shown.extend((cycle.len() > MAX_SHOWN).then(|| "…".into()));
        shown.extend(shown.first().cloned());
        Fault::endless(format!(
            "under these rules play can go round in a loop, {}, so the game need not end",
            shown.join(" → ")
        ))
    }
}
