//! Reads rules, a statement at a time.

use super::rule::{Loop, MAX_LOOPS};
use super::{Constant, Drawing, Keep, Requirement, Rule, Rulebook};
use crate::expression::{Kind, Names, Operation, Parser, Term, is_reserved, unknown};
use crate::{MAX_COUNT, MAX_WIDTH, Parts, counts_of};
use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Fault, Player, Setting, Source, plain_char, plain_word};
use core::ops::Range;

const MAX_BYTES: usize = 20_000;
const MAX_STATEMENTS: usize = 200;
const MAX_TITLE: usize = 80;
const KEYWORDS: [&str; 12] =
    ["game", "counts", "let", "lower", "move", "split", "left", "right", "keep", "require", "start", "draw"];

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The bytes of each statement, without its comment.
fn statements(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut start) = (Vec::new(), Some(0));
    for (at, c) in text.char_indices().chain([(text.len(), '\n')]) {
        let ends_statement = is_line_end(c) || (start.is_some() && matches!(plain_char(c), ';' | '#'));
        if ends_statement {
            found.extend(start.map(|start| start..at).filter(|bytes| !plain_word(&text[bytes.clone()]).is_empty()));
            start = (plain_char(c) != '#').then_some(at + c.len_utf8());
        }
    }
    found
}

/// Places a fault from the statement that starts at that byte.
fn on_its_line(fault: Fault, text: &str, start: usize) -> Fault {
    let line = text[..start].replace("\r\n", "\n").matches(is_line_end).count() + 1;
    let cause = format!("on line {line} of the rules, {}", fault.cause);
    Fault { cause, offset: fault.offset.or(Some(0)), ..fault }.after(&text[..start])
}

/// Names come first, then what uses them, and the start last of all. So statements may be written in any order.
fn stage(keyword: &str) -> u8 {
    match keyword {
        "game" | "counts" | "let" => 0,
        "start" => 2,
        _ => 1,
    }
}

impl Rulebook {
    pub fn read(text: &str) -> Result<Self, Fault> {
        if text.len() > MAX_BYTES {
            return Err(Fault::too_many("bytes in the rules", MAX_BYTES));
        }
        let mut book = Self { text: text.into(), statements: statements(text), ..Self::default() };
        if book.statements.len() > MAX_STATEMENTS {
            return Err(Fault::too_many("statements in the rules", MAX_STATEMENTS));
        }
        for now in 0..3 {
            for bytes in book.statements.clone() {
                book.read_statement(&text[bytes.clone()], bytes.start, now)
                    .map_err(|fault| on_its_line(fault, text, bytes.start))?;
            }
            if book.names.is_empty() {
                return Err(Fault::input("the rules must name their counts, as in “counts x, y”").at(text, 0));
            }
        }
        Ok(book)
    }

    fn read_statement(&mut self, typed: &str, origin: usize, now: u8) -> Result<(), Fault> {
        let source = Source::new(typed)?;
        let mut parser = Parser::new(source.reader(), Names::default(), origin);
        let (at, keyword) = (parser.here(), parser.word().to_ascii_lowercase());
        if !KEYWORDS.contains(&keyword.as_str()) {
            let unnamed = || format!("a statement starts with one of {}", KEYWORDS.join(", "));
            return Err(parser
                .reader
                .fault(at, if keyword.is_empty() { unnamed() } else { unknown(&keyword, &KEYWORDS, &[]) }));
        }
        if stage(&keyword) != now {
            return Ok(());
        }
        if keyword == "game" {
            self.title = Some(typed[parser.here()..].trim().chars().take(MAX_TITLE).collect::<String>());
            self.title.take_if(|title| title.is_empty());
            return Ok(());
        }
        let source = Source::with_latex(typed)?;
        let constants = self.constants.iter().map(|constant| (constant.name.clone(), constant.value)).collect();
        let names = Names { variables: self.names.clone(), constants, ..Names::default() };
        let mut statement = Statement { parser: Parser::new(source.reader(), names, origin), book: self, origin, at };
        statement.parser.word();
        statement.read(&keyword)?;
        statement.parser.end()
    }
}

struct Statement<'a> {
    parser: Parser<'a>,
    book: &'a mut Rulebook,
    /// The byte of the rules at which the statement's text begins.
    origin: usize,
    /// The byte of that text at which its first word stands.
    at: usize,
}

impl Statement<'_> {
    fn fault(&self, at: usize, cause: impl core::fmt::Display) -> Fault {
        self.parser.reader.fault(at, cause)
    }

    fn read(&mut self, keyword: &str) -> Result<(), Fault> {
        match keyword {
            "counts" => self.counts(),
            "let" => self.constant(),
            "keep" => self.keep(),
            "require" => {
                let condition = self.parser.whole(Kind::Statement)?;
                self.book.requirements.push(Requirement { condition, at: self.origin + self.at });
                Ok(())
            }
            "start" => self.start(),
            "draw" => self.drawing(),
            "left" | "right" => {
                let (at, verb) = (self.parser.here(), self.parser.word().to_ascii_lowercase());
                if !["lower", "move", "split"].contains(&verb.as_str()) {
                    return Err(self.fault(at, format!("“{keyword}” must be followed by lower, move or split")));
                }
                self.rule(&verb, Some(if keyword == "left" { Player::Left } else { Player::Right }))
            }
            verb => self.rule(verb, None),
        }
    }

    /// Reads a name that is being introduced.
    fn new_name(&mut self, example: &str) -> Result<String, Fault> {
        let (at, name) = (self.parser.here(), self.parser.word());
        let cause = if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            format!("a name in the letters a to z is missing here, as in {example}")
        } else if is_reserved(name) {
            format!("“{name}” has a meaning of its own, so choose another name")
        } else if self.parser.names.all().any(|taken| taken.eq_ignore_ascii_case(name)) {
            format!("the name “{name}” is already in use, so choose another")
        } else {
            return Ok(name.to_ascii_lowercase());
        };
        Err(self.fault(at, cause))
    }

    /// Reads the name of a count, and gives its index.
    fn count(&mut self) -> Result<usize, Fault> {
        let (at, name) = (self.parser.here(), self.parser.word());
        let names: Vec<_> = self.book.names.iter().map(String::as_str).collect();
        names.iter().position(|known| known.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let missing = || format!("the name of a count is missing here, such as {}", names[0]);
            self.fault(at, if name.is_empty() { missing() } else { unknown(name, &names, &[]) })
        })
    }

    fn some_counts(&mut self) -> Result<Vec<usize>, Fault> {
        let mut counts = vec![self.count()?];
        while self.parser.eat(",") {
            counts.push(self.count()?);
        }
        Ok(counts)
    }

    fn counts(&mut self) -> Result<(), Fault> {
        if !self.book.names.is_empty() {
            return Err(self.fault(self.at, "the counts have been named already; name them all in one statement"));
        }
        loop {
            let (at, name) = (self.parser.here(), self.new_name("counts x, y")?);
            if self.book.width() == MAX_WIDTH {
                return Err(self.fault(at, format!("a position has at most {MAX_WIDTH} counts")));
            }
            self.parser.names.variables.push(name.clone());
            self.book.names.push(name);
            self.parser.here();
            if !self.parser.eat(",") && self.parser.reader.peek().is_none() {
                return Ok(());
            }
        }
    }

    /// The value of a term that speaks of no count.
    fn fixed(&self, term: &Term, at: usize) -> Result<i128, Fault> {
        if (0..self.book.width()).any(|count| term.uses(count)) {
            return Err(self.fault(at, "this must be a fixed number, so it cannot use a count"));
        }
        term.value(&[]).map_err(|mishap| self.parser.reader.place(mishap.at - self.origin, mishap.cause.into()))
    }

    fn constant(&mut self) -> Result<(), Fault> {
        let name = self.new_name("let k = 3")?;
        self.parser.expect("=", "let k = 3")?;
        let (at, term) = (self.parser.here(), self.parser.whole(Kind::Number)?);
        let (value, start) = (self.fixed(&term, at)?, self.origin + at);
        let written = start..start + self.parser.reader.typed_since(at).trim_end().len();
        self.book.constants.push(Constant { name, value, written });
        Ok(())
    }

    fn keep(&mut self) -> Result<(), Fault> {
        let (count, at) = (self.count()?, self.origin + self.at);
        let is_strict = !self.parser.eat("<=") && !self.parser.eat("≤");
        if is_strict && !self.parser.eat("<") {
            self.parser.expect("<=", "keep y <= x + z")?;
        }
        let bound = self.parser.whole(Kind::Number)?;
        let bound =
            if is_strict { Term::Apply(Operation::Subtract, at, [bound, Term::Constant(1)].into()) } else { bound };
        self.book.keeps.push(Keep { count, bound, at });
        Ok(())
    }

    fn start(&mut self) -> Result<(), Fault> {
        let (at, terms) = (self.parser.here(), self.position()?);
        let count = |term| {
            let count = u64::try_from(self.fixed(term, at)?).ok().filter(|&count| count <= MAX_COUNT);
            count.ok_or_else(|| self.fault(at, "a count is a whole number from 0 to 10^18"))
        };
        let start = counts_of(&terms.iter().map(count).collect::<Result<Vec<_>, _>>()?);
        // The start drops to fit the bounds, so that changing a bound does not turn it into a mistake.
        let settled = self.book.settle(&start).map_err(|fault| Fault { offset: None, ..fault })?;
        let objection = || self.book.objection(&start).ok().flatten().unwrap_or("this is not a position".into());
        self.book.start = Some(settled.ok_or_else(|| self.fault(at, objection()))?);
        Ok(())
    }

    fn drawing(&mut self) -> Result<(), Fault> {
        let (at, name) = (self.parser.here(), self.parser.word().to_ascii_lowercase());
        let width = self.book.width();
        self.parser.here();
        let (drawing, widths) = match name.as_str() {
            "heaps" if self.parser.reader.peek().is_some() => (Drawing::Heaps(self.some_counts()?), 1..=MAX_WIDTH),
            "heaps" => (Drawing::Heaps((0..width).collect()), 1..=MAX_WIDTH),
            "line" => (Drawing::Line, 1..=MAX_WIDTH),
            "grid" => (Drawing::Grid, 2..=MAX_WIDTH),
            "cake" => (Drawing::Cake, 2..=2),
            "chocolate" => (Drawing::Chocolate, 2..=MAX_WIDTH),
            _ => return Err(self.fault(at, "a game is drawn as heaps, line, grid, cake or chocolate")),
        };
        if !widths.contains(&width) {
            return Err(self.fault(at, format!("“draw {name}” needs a game with two counts")));
        }
        self.book.drawing = Some(drawing);
        Ok(())
    }

    fn check_width(&self, terms: Vec<Term>, at: usize) -> Result<Vec<Term>, Fault> {
        if terms.len() == self.book.width() {
            return Ok(terms);
        }
        let names = self.book.names.join(", ");
        Err(self
            .fault(at, format!("a position needs one number for each count ({names}), but this has {}", terms.len())))
    }

    /// Reads one expression for each count, with or without brackets round them all.
    fn position(&mut self) -> Result<Vec<Term>, Fault> {
        let (at, mut ahead) = (self.parser.here(), self.parser.clone());
        let terms = match ahead.bracketed_list("") {
            Ok(terms) if terms.len() > 1 => {
                self.parser = ahead;
                terms
            }
            _ => self.parser.list()?,
        };
        self.check_width(terms, at)
    }

    fn split_positions(&mut self) -> Result<Vec<Term>, Fault> {
        let (at, width) = (self.parser.here(), self.book.width());
        let one = self.book.names.join(", ");
        let example = format!("split into ({one}), ({one})");
        let mut targets = if width == 1 { self.parser.list()? } else { Vec::new() };
        while width > 1 && (targets.is_empty() || self.parser.eat(",")) {
            let (at, terms) = (self.parser.here(), self.parser.bracketed_list(&example)?);
            targets.extend(self.check_width(terms, at)?);
        }
        if targets.len() == width {
            return Err(self.fault(at, format!("a split leaves two positions or more, as in {example}")));
        }
        if targets.len() > Parts::MAX_NUMBERS {
            return Err(self.parser.reader.place(at, Fault::too_many("counts in one split", Parts::MAX_NUMBERS)));
        }
        Ok(targets)
    }

    /// A `for` comes after the expressions that use its variable, so the variables are looked for first.
    fn declare_loop_variables(&mut self) -> Result<(), Fault> {
        let start = self.parser.reader;
        while self.parser.reader.peek().is_some() {
            let at = self.parser.here();
            match self.parser.word() {
                "" => drop(self.parser.reader.next_char()),
                word if word.trim_start_matches(|c: char| c.is_ascii_digit()).eq_ignore_ascii_case("for") => {
                    if self.parser.names.variables.len() == self.book.width() + MAX_LOOPS {
                        return Err(self
                            .parser
                            .reader
                            .place(at, Fault::too_many("“for”s in one statement", MAX_LOOPS)));
                    }
                    let name = self.new_name("for k in 1..n")?;
                    self.parser.names.variables.push(name);
                }
                _ => {}
            }
        }
        self.parser.reader = start;
        Ok(())
    }

    /// Reads what follows `for`. Its variable has that index.
    fn values_of_loop(&mut self, variable: usize) -> Result<Loop, Fault> {
        self.parser.word();
        if !self.parser.eat("∈") {
            self.parser.expect("in", "for k in 1..n")?;
        }
        let at = self.parser.here();
        let values = if self.parser.eat("divisors") {
            let mut terms = self.parser.bracketed_list("divisors(n)")?;
            let only = terms.pop().filter(|_| terms.is_empty());
            Loop::Divisors(only.ok_or_else(|| self.fault(at, "divisors takes one number"))?, self.origin + at)
        } else {
            let mut terms = self.parser.list()?;
            let has_dots = terms.len() == 1 && ["...", "..", "…"].iter().any(|dots| self.parser.eat(dots));
            if has_dots { Loop::Range(terms.remove(0), self.parser.whole(Kind::Number)?) } else { Loop::List(terms) }
        };
        let names = &self.parser.names.variables;
        match (variable..names.len()).find(|&later| values.terms().iter().any(|term| term.uses(later))) {
            Some(later) => {
                Err(self.fault(at, format!("{} has no value yet, so this “for” cannot use it", names[later])))
            }
            None => Ok(values),
        }
    }

    fn condition(&mut self) -> Result<Option<Term>, Fault> {
        let condition = self.parser.eat("if").then(|| self.parser.whole(Kind::Statement)).transpose()?;
        let at = self.parser.here();
        if condition.is_some() && self.parser.eat("for") {
            return Err(self.fault(at, "the “if” comes last, so put this “for” before it"));
        }
        Ok(condition)
    }

    fn rule(&mut self, verb: &str, player: Option<Player>) -> Result<(), Fault> {
        let (at, width) = (self.origin + self.at, self.book.width());
        if verb == "lower" {
            let (counts, condition) = (self.some_counts()?, self.condition()?);
            let is_plain = player.is_none() && condition.is_none();
            // `lower x` is short for `move to x - k, y for k in 1..x`.
            self.book.rules.extend(counts.into_iter().map(|count| {
                let mut targets: Vec<_> = (0..width).map(Term::Variable).collect();
                targets[count] = Term::Apply(Operation::Subtract, at, [count, width].map(Term::Variable).into());
                let loops = vec![Loop::Range(Term::Constant(1), Term::Variable(count))];
                Rule { lowers: is_plain.then_some(count), ..Rule::new(at, player, targets, loops, condition.clone()) }
            }));
            return Ok(());
        }
        self.declare_loop_variables()?;
        let targets = if verb == "move" {
            self.parser.expect("to", "move to n - 1").and_then(|()| self.position())?
        } else {
            self.parser.expect("into", "split into (k), (n - k)").and_then(|()| self.split_positions())?
        };
        let mut loops = Vec::new();
        self.parser.setting = Setting::Alone;
        while self.parser.eat("for") {
            loops.push(self.values_of_loop(width + loops.len())?);
        }
        let condition = self.condition()?;
        self.book.rules.push(Rule::new(at, player, targets, loops, condition));
        Ok(())
    }
}
