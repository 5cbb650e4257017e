//! Reads rules, a statement at a time.

use super::rule::Loop;
use super::{Constant, Drawing, Keep, Requirement, Rule, Rulebook};
use crate::expression::{Defined, Kind, Names, Operation, Parser, QUOTES, Term, is_reserved, unknown};
use crate::statements::{MAX_TITLE, on_its_line, statements, title};
use crate::{MAX_COUNT, MAX_WIDTH, Parts, counts_of};
use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Fault, Player, Setting, Source};
use core::ops::Range;

const KEYWORDS: [&str; 14] = [
    "game", "counts", "let", "lower", "move", "split", "left", "right", "keep", "require", "start", "draw", "pass",
    "set",
];

/// Names come first, then what uses them, and the start last of all. So statements may be written in any order.
fn stage(keyword: &str) -> u8 {
    match keyword {
        "set" => 0,
        "game" | "counts" | "let" => 1,
        "pass" => 2,
        "start" => 4,
        _ => 3,
    }
}

impl Rulebook {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let mut book = Self { text: text.into(), statements: statements(text)?, ..Self::default() };
        for now in 0..5 {
            for bytes in book.statements.clone() {
                book.read_statement(&text[bytes.clone()], bytes.start, now)
                    .map_err(|fault| on_its_line(fault, text, bytes.start))?;
            }
            if now == 1 && book.names.is_empty() {
                return Err(Fault::input(
                    "the rules must name their counts, as in “counts x, y”, or else say “board” or “strip”",
                )
                .at(text, 0));
            }
        }
        if let Some((name, _)) = book.overrides.first() {
            return Err(Fault::input(format!("a value is given for “{name}”, but the rules have no “let {name} = …”")));
        }
        if book.rules.is_empty() {
            let cause = format!("these rules have no move; add one, such as “lower {}”", book.names[0]);
            return Err(Fault::input(cause).at(text, text.trim_end().len()));
        }
        if book.has_pass {
            book.add_passes();
        }
        Ok(book)
    }

    /// They come after all other rules. Whether one may pass depends on who one is, unless the game is impartial.
    fn add_passes(&mut self) {
        let (pass, at) = (self.width() - 1, self.requirements[0].at);
        let players = if self.is_impartial() { vec![None] } else { Player::BOTH.map(Some).into() };
        let targets = Vec::from_iter((0..pass).map(Term::Variable).chain([Term::Constant(0)]));
        let condition = Term::Apply(Operation::Equal, at, [Term::Variable(pass), Term::Constant(1)].into());
        self.rules.extend(players.into_iter().map(|player| Rule {
            is_pass: true,
            name: Some("Pass".into()),
            ..Rule::new(pass + 1, at, player, targets.clone(), Vec::new(), Some(condition.clone()))
        }));
    }

    fn read_statement(&mut self, typed: &str, origin: usize, now: u8) -> Result<(), Fault> {
        let source = Source::new(typed)?;
        let mut parser = Parser::new(source.reader(), Names::default(), origin);
        let (at, keyword) = (parser.here(), parser.word().to_ascii_lowercase());
        if keyword.is_empty() && parser.reader.eat(QUOTES) {
            return Err(parser
                .reader
                .fault(at, "a pattern of squares needs the line “board” or “strip”, in the place of “counts”"));
        }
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
            self.title = title(&typed[parser.here()..]);
            return Ok(());
        }
        let source = Source::with_latex(typed)?;
        let mut statement =
            Statement { parser: Parser::new(source.reader(), self.vocabulary(), origin), book: self, origin, at };
        statement.parser.word();
        statement.read(&keyword)?;
        statement.parser.end()
    }
}

pub(super) struct Statement<'a> {
    pub parser: Parser<'a>,
    pub book: &'a mut Rulebook,
    /// The byte of the rules at which the statement's text begins.
    pub origin: usize,
    /// The byte of that text at which its first word stands.
    at: usize,
}

impl Statement<'_> {
    pub fn fault(&self, at: usize, cause: impl core::fmt::Display) -> Fault {
        self.parser.reader.fault(at, cause)
    }

    fn read(&mut self, keyword: &str) -> Result<(), Fault> {
        match keyword {
            "counts" => self.counts(),
            "let" => self.constant(),
            "keep" => self.keep(),
            "pass" => self.pass(),
            "set" => {
                let name = self.new_name("set k = 3")?;
                let value = self.value_after_name("set k = 3")?.0;
                self.book.overrides.push((name, value));
                Ok(())
            }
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
    pub fn new_name(&mut self, example: &str) -> Result<String, Fault> {
        let (at, name) = (self.parser.here(), self.parser.word());
        let cause = if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            format!("a name in the letters a to z is missing here, as in {example}")
        } else if is_reserved(name) {
            format!("“{name}” has a meaning of its own, so choose another name")
        } else if self
            .parser
            .names
            .all()
            .chain(self.book.functions.iter().map(|own| own.name.as_str()))
            .any(|taken| taken.eq_ignore_ascii_case(name))
        {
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
        if self.parser.eat("(") {
            return self.function(name);
        }
        let (mut value, written) = self.value_after_name("let k = 3")?;
        if let Some((_, other)) = self.book.overrides.extract_if(.., |(own, _)| *own == name).last() {
            value = other;
        }
        self.book.constants.push(Constant { name, value, written });
        Ok(())
    }

    /// Reads `= 3`, and gives the value with the bytes of the rules that hold it.
    fn value_after_name(&mut self, example: &str) -> Result<(i128, Range<usize>), Fault> {
        self.parser.expect("=", example)?;
        let (at, term) = (self.parser.here(), self.parser.whole(Kind::Number)?);
        let start = self.origin + at;
        Ok((self.fixed(&term, at)?, start..start + self.parser.reader.typed_since(at).trim_end().len()))
    }

    fn pass(&mut self) -> Result<(), Fault> {
        self.parser.expect("once", "pass once")?;
        let (count, at) = (self.book.width(), self.origin + self.at);
        if count == MAX_WIDTH || self.parser.names.all().any(|name| name == "pass") {
            return Err(self.fault(self.at, format!("the pass is one more count, called “pass”, so that name must be free, with at most {} other counts", MAX_WIDTH - 1)));
        }
        self.book.names.push("pass".into());
        self.book.has_pass = true;
        let condition = Term::Apply(Operation::AtMost, at, [Term::Variable(count), Term::Constant(1)].into());
        self.book.requirements.push(Requirement { condition, at });
        Ok(())
    }

    /// Reads the rest of `let f(t) = t / 2`. An argument hides a count or a constant of the same name.
    fn function(&mut self, name: String) -> Result<(), Fault> {
        const EXAMPLE: &str = "let f(t) = t / 2";
        let first = self.parser.names.variables.len();
        while self.parser.names.variables.len() == first || self.parser.eat(",") {
            let word = self.parser.clone().word();
            self.parser.names.constants.retain(|(own, _)| !own.eq_ignore_ascii_case(word));
            self.parser.names.variables[..first]
                .iter_mut()
                .filter(|own| own.eq_ignore_ascii_case(word))
                .for_each(String::clear);
            let argument = self.new_name(EXAMPLE)?;
            self.parser.names.variables.push(argument);
        }
        self.parser.close(")")?;
        self.parser.expect("=", EXAMPLE)?;
        let body = self.parser.expression(0)?;
        let arguments = first..self.parser.names.variables.len();
        self.book.functions.push(Defined { name, arguments, body: body.term, kind: body.kind });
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
        let (at, terms) = (self.parser.here(), self.position(Term::Constant(1))?);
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

    /// Reads one expression for each count, with or without brackets round them all. `pass` stands for the pass, if that is left out.
    fn position(&mut self, pass: Term) -> Result<Vec<Term>, Fault> {
        let (at, mut ahead) = (self.parser.here(), self.parser.clone());
        let mut terms = match ahead.bracketed_list("") {
            Ok(terms) if terms.len() > 1 => {
                self.parser = ahead;
                terms
            }
            _ => self.parser.list()?,
        };
        terms.extend((self.book.has_pass && terms.len() + 1 == self.book.width()).then_some(pass));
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

    /// Reads `d copies of`, if that is next.
    fn copies(&mut self) -> Option<Term> {
        let mut ahead = self.parser.clone();
        let copies = ahead.whole(Kind::Number).ok().filter(|_| ahead.eat("copies") && ahead.eat("of"))?;
        self.parser = ahead;
        Some(copies)
    }

    /// Reads `as "jump"`, if that is next.
    fn name_of_move(&mut self) -> Result<Option<String>, Fault> {
        if !self.parser.eat("as") {
            return Ok(None);
        }
        let (at, reader) = (self.parser.here(), &mut self.parser.reader);
        let name =
            reader.eat(QUOTES).then(|| reader.run(&|c| !QUOTES.contains(c)).trim()).filter(|_| reader.eat(QUOTES));
        let name = name.filter(|name| (1..=MAX_TITLE).contains(&name.chars().count()));
        name.map(|name| Some(name.into())).ok_or_else(|| {
            self.fault(at, "the name of a move is a few words in quotes, with no semicolon, as in as \"jump\"")
        })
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
            let (counts, condition, name) = (self.some_counts()?, self.condition()?, self.name_of_move()?);
            let is_plain = player.is_none() && condition.is_none();
            // `lower x` is short for `move to x - k, y for k in 1..x`.
            self.book.rules.extend(counts.into_iter().map(|count| {
                let mut targets: Vec<_> = (0..width).map(Term::Variable).collect();
                targets[count] = Term::Apply(Operation::Subtract, at, [count, width].map(Term::Variable).into());
                let loops = vec![Loop::Range(Term::Constant(1), Term::Variable(count))];
                Rule {
                    lowers: is_plain.then_some(count),
                    name: name.clone(),
                    ..Rule::new(width, at, player, targets, loops, condition.clone())
                }
            }));
            return Ok(());
        }
        self.declare_loop_variables()?;
        let (targets, copies) = if verb == "move" {
            self.parser.expect("to", "move to n - 1")?;
            (self.position(Term::Variable(width - 1))?, None)
        } else if self.book.has_pass {
            return Err(
                self.fault(self.at, "a game with a pass cannot split, since its parts would have to share the pass")
            );
        } else {
            self.parser.expect("into", "split into (k), (n - k)")?;
            match self.copies() {
                Some(copies) => (self.position(Term::Constant(0))?, Some(copies)),
                None => (self.split_positions()?, None),
            }
        };
        let (mut loops, mut conditions) = (Vec::new(), Vec::new());
        self.parser.setting = Setting::Alone;
        while self.parser.eat("for") {
            let (values, condition) = self.values_of_loop(width + loops.len())?;
            loops.push(values);
            conditions.extend(condition);
        }
        conditions.extend(self.condition()?);
        let condition = conditions.into_iter().reduce(|a, b| Term::Apply(Operation::And, at, [a, b].into()));
        let name = self.name_of_move()?;
        self.book.rules.push(Rule { copies, name, ..Rule::new(width, at, player, targets, loops, condition) });
        Ok(())
    }
}
