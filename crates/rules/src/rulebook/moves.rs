//! The moves of a position, one at a time. There may be 10^18 of them, so none is made before it is asked for.

use super::{Rule, Rulebook, Values, Variables, variables_of};
use crate::expression::Span;
use crate::{Counts, Parts};
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Fault, HashSet, Player};
use core::ops::RangeInclusive;

/// After this many values in a row have given no move, the range is searched for where moves resume.
const MISSES_BEFORE_SKIPPING: usize = 64;

/// An iterator over what each move leaves. It gives no move twice, and it ends after a fault.
pub struct Moves<'a> {
    book: &'a Rulebook,
    from: Counts,
    player: Player,
    /// The only move of interest, if one is being looked for.
    wanted: Option<Parts>,
    /// The rule in hand, and those after it.
    rules: &'a [Rule],
    variables: Variables,
    /// What is left of each `for` that has been entered, the outermost first.
    open: Vec<Values>,
    seen: HashSet<Parts>,
    misses: usize,
    /// The work since the last move was given.
    steps: usize,
}

impl Rulebook {
    pub fn moves(&self, from: Counts, player: Player) -> Moves<'_> {
        let (wanted, open, seen, misses, steps) = Default::default();
        let (rules, variables) = (&self.rules[..], variables_of(&from));
        Moves { book: self, from, player, wanted, rules, variables, open, seen, misses, steps }
    }

    /// The first `most` moves of each statement. One move may come from several.
    pub fn first_moves(&self, from: Counts, player: Player, most: usize) -> impl Iterator<Item = Result<Parts, Fault>> {
        self.rules.chunks(1).flat_map(move |rules| Moves { rules, ..self.moves(from, player) }.take(most))
    }

    pub(super) fn has_move_besides_passing(&self, from: Counts, player: Player) -> Result<bool, Fault> {
        let rules = &self.rules[..self.rules.partition_point(|rule| !rule.is_pass)];
        Moves { rules, ..self.moves(from, player) }.next().transpose().map(|found| found.is_some())
    }

    /// The name of the first statement that has one and makes this move.
    pub fn name_of(&self, from: Counts, parts: &Parts) -> Option<&str> {
        let makes = |rules: &&[Rule]| {
            let player = rules[0].player.unwrap_or(Player::Left);
            rules[0].name.is_some()
                && Moves { rules, wanted: Some(*parts), ..self.moves(from, player) }.any(|found| found.is_ok())
        };
        self.rules.chunks(1).find(makes)?[0].name.as_deref()
    }

    /// Whether the player has a move that leaves just these parts. It does not go through a long range one by one.
    pub fn allows(&self, from: Counts, player: Player, parts: &Parts) -> Result<bool, Fault> {
        Moves { wanted: Some(*parts), ..self.moves(from, player) }.next().transpose().map(|found| found.is_some())
    }
}

impl Moves<'_> {
    /// Takes one step through the rule's `for`s, and says whether every variable then has a new value.
    fn step(&mut self, rule: &Rule) -> Result<bool, Fault> {
        let depth = self.open.len();
        if let Some(innermost) = self.open.last_mut() {
            let Some(value) = innermost.next() else {
                self.open.pop();
                self.rules = &self.rules[usize::from(depth == 1)..];
                return Ok(false);
            };
            self.variables[self.book.width() + depth - 1] = value;
        }
        let Some(inner) = rule.loops.get(depth) else {
            self.rules = &self.rules[usize::from(depth == 0)..];
            return Ok(true);
        };
        self.steps += inner.work(&self.variables);
        self.open.push(rule.values(depth, &self.variables).map_err(|mishap| self.book.mishap(mishap, &self.from))?);
        Ok(false)
    }

    /// Moves the last `for` past whatever can be shown, by halving its range, to give no move.
    fn skip_ahead(&mut self, rule: &Rule) {
        let Some(Values::Range(range)) = self.open.last_mut().filter(|_| !rule.loops.is_empty()) else { return };
        let mut spans = vec![Span { least: *range.start(), most: *range.end() }];
        while let Some(span @ Span { least, most }) = spans.pop().filter(|_| !range.is_empty()) {
            self.steps += 4 * rule.size();
            if self.book.is_fruitless(rule, &self.variables, span, self.wanted.as_ref()) {
                continue;
            }
            if least.abs_diff(most) < MISSES_BEFORE_SKIPPING as u128 {
                *range = least..=*range.end();
                return;
            }
            let middle = least.midpoint(most);
            spans.extend([Span { least: middle + 1, most }, Span { least, most: middle }]);
        }
        *range = RangeInclusive::new(1, 0);
    }

    fn find_next(&mut self) -> Result<Option<Parts>, Fault> {
        while let Some(rule) = self.rules.first() {
            let fits = self.wanted.is_none_or(|wanted| wanted.numbers().len() == rule.targets.len());
            if !fits || rule.player == Some(self.player.opponent()) {
                self.rules = &self.rules[1..];
                continue;
            }
            // A board lists moves on the page's own thread, where each step is slower than in a table.
            self.steps += 8 * rule.size() + rule.work_of_tests(&self.variables);
            if self.steps > Rulebook::MAX_STEPS {
                return Err(self.book.too_many_moves(rule, &self.from));
            }
            if !self.step(rule)? {
                continue;
            }
            let target = self.book.target(rule, &self.variables, &self.from)?;
            if target.is_some_and(|parts| self.wanted.is_none_or(|wanted| wanted == parts) && self.seen.insert(parts)) {
                (self.misses, self.steps) = (0, 0);
                return Ok(target);
            }
            self.misses += 1;
            if self.misses.is_multiple_of(MISSES_BEFORE_SKIPPING) {
                self.skip_ahead(rule);
            }
        }
        Ok(None)
    }
}

impl Iterator for Moves<'_> {
    type Item = Result<Parts, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        self.find_next().inspect_err(|_| self.rules = &[]).transpose()
    }
}
