//! Reads names, and calls of functions.

use super::names::{FUNCTIONS, Function, Grundy, NEWER_FUNCTIONS, habit, is_keyword, is_reserved, unknown};
use super::parser::{Kind, Parser, Typed, typed};
use super::{Operation, Term, exact};
use alloc::format;
use alloc::vec::Vec;
use coppice_values::Fault;

impl Parser<'_> {
    fn look_up(&self, name: &str) -> Option<Typed> {
        let index = self.names.all().position(|known| known.eq_ignore_ascii_case(name))?;
        let kind = if name.eq_ignore_ascii_case("losing") { Kind::Statement } else { Kind::Number };
        let constant = index.checked_sub(self.names.variables.len()).map(|index| self.names.constants[index].1);
        typed(kind, constant.map_or(Term::Variable(index), Term::Constant)).ok()
    }

    pub(super) fn name(&mut self, at: usize) -> Result<Typed, Fault> {
        let (start, word) = (self.reader, self.word());
        if word.eq_ignore_ascii_case("mod") && self.is_call_next() {
            return Err(self.reader.fault(at, format!("“{word}” stands between its two numbers, as in n mod 3")));
        }
        if word.is_empty() || is_keyword(word) {
            return Err(self.reader.fault(at, "a number or a name is missing here"));
        }
        if let Some(function) = FUNCTIONS.iter().find(|function| function.name.eq_ignore_ascii_case(word)) {
            return self.call(function, at);
        }
        match self.names.grundy {
            _ if !word.eq_ignore_ascii_case("grundy") => {}
            Grundy::Refused(reason) => return Err(self.reader.fault(at, reason)),
            Grundy::Function(width) if self.clone().eat("(") => {
                return typed(Kind::Number, self.other_position("grundy", width, at)?);
            }
            Grundy::Function(_) | Grundy::Unknown => {}
        }
        if word.eq_ignore_ascii_case("losing") && self.look_up(word).is_some() && self.is_call_next() {
            let refusal = || self.reader.fault(at, "in this game a claim can speak only of its own position");
            let value = self
                .names
                .tabled_counts
                .ok_or_else(refusal)
                .and_then(|width| self.other_position("losing", width, at))?;
            return typed(Kind::Statement, self.apply(Operation::Equal, at, [value, Term::Constant(0)]));
        }
        if let Some(defined) = self.names.functions.iter().find(|own| own.name.eq_ignore_ascii_case(word)).cloned() {
            let arguments = self.bracketed_list(&format!("{word}(4)"))?;
            if arguments.len() != defined.arguments.len() {
                return Err(self.reader.fault(
                    at,
                    format!(
                        "{word} takes as many numbers as it has in its “let”, which is {}",
                        defined.arguments.len()
                    ),
                ));
            }
            self.count_atoms(at, defined.body.size() * arguments.iter().map(Term::size).max().unwrap_or(1) / 8)?;
            return typed(
                defined.kind,
                defined.body.with_arguments(defined.arguments.start, &arguments, self.origin + at),
            );
        }
        if let Some(known) = self.look_up(word) {
            return Ok(known);
        }
        // Names of one letter may run together, as in `ab`, and are then read one at a time.
        let is_run = !is_reserved(word) && (0..word.len()).all(|index| self.look_up(&word[index..=index]).is_some());
        if let Some(first) = self.look_up(&word[..1]).filter(|_| is_run) {
            self.reader = start;
            self.reader.next_char();
            return Ok(first);
        }
        self.newer_word(word, at)
    }

    fn is_call_next(&self) -> bool {
        ["(", "["].iter().any(|opener| self.clone().eat(opener))
    }

    /// These words are not reserved, so any name that the rules declare comes before them.
    fn newer_word(&mut self, word: &str, at: usize) -> Result<Typed, Fault> {
        let lower = word.to_ascii_lowercase();
        if let Some(function) = NEWER_FUNCTIONS.iter().find(|function| function.name == lower) {
            return self.call(function, at);
        }
        match lower.as_str() {
            "floor" | "ceil" | "ceiling" => {
                let closer = self.opener(&format!("{lower}(n / 2)"))?;
                self.rounded(lower != "floor", closer, at)
            }
            "sqrt" => self.root(at),
            "phi" => self.golden_ratio(at),
            _ => {
                let mut functions =
                    Vec::from_iter(FUNCTIONS.iter().chain(&NEWER_FUNCTIONS).map(|function| function.name));
                functions.extend(["floor", "ceil", "sqrt"]);
                let names = Vec::from_iter(self.names.all());
                let cause = match habit(&lower) {
                    Some(advice) => format!("“{word}” is not known here; write {advice}"),
                    None if self.is_call_next() => unknown(word, &functions, &names),
                    None => unknown(word, &names, &functions),
                };
                Err(self.reader.fault(at, cause))
            }
        }
    }

    /// Reads what stands inside `floor` or `ceil`, and its closing bracket.
    pub(super) fn rounded(&mut self, is_up: bool, closer: &str, at: usize) -> Result<Typed, Fault> {
        let outer = core::mem::replace(&mut self.is_exact, true);
        let inner = self.inside_brackets(|parser| parser.whole(Kind::Number))?;
        self.is_exact = outer;
        self.close(closer)?;
        let negated = |term| if is_up { self.apply(Operation::Subtract, at, [Term::Constant(0), term]) } else { term };
        let term =
            negated(exact::floor(&negated(inner), self.origin + at).map_err(|cause| self.reader.fault(at, cause))?);
        self.count_copy(at, &term)?;
        typed(Kind::Number, term)
    }

    fn check_exact(&self, at: usize, example: &str) -> Result<(), Fault> {
        let refusal = || {
            self.reader.fault(at, format!("this is not a whole number, so say how to round it, as in floor({example})"))
        };
        self.is_exact.then_some(()).ok_or_else(refusal)
    }

    pub(super) fn root(&mut self, at: usize) -> Result<Typed, Fault> {
        self.check_exact(at, "sqrt(n)")?;
        let radicand = self.atom().and_then(|radicand| self.check(at, radicand, Kind::Number))?;
        typed(Kind::Number, self.apply(Operation::Root, at, [radicand, Term::Constant(0)]))
    }

    pub(super) fn golden_ratio(&mut self, at: usize) -> Result<Typed, Fault> {
        self.check_exact(at, "n * phi")?;
        let root = self.apply(Operation::Root, at, [5, 0].map(Term::Constant));
        let sum = self.apply(Operation::Add, at, [Term::Constant(1), root]);
        typed(Kind::Number, self.apply(Operation::Ratio, at, [sum, Term::Constant(2)]))
    }

    fn call(&mut self, &Function { name, operation, takes_several }: &Function, at: usize) -> Result<Typed, Fault> {
        let example = format!("{name}({})", if takes_several { "4, 6" } else { "4" });
        if !self.is_call_next() {
            let at = self.here();
            return Err(self.reader.fault(at, format!("{name} needs brackets, as in {example}")));
        }
        let mut arguments = self.bracketed_list(&example)?;
        if !takes_several {
            if arguments.len() > 1 {
                return Err(self.reader.fault(at, format!("{name} takes one number, as in {example}")));
            }
            arguments.push(Term::Constant(0));
        }
        let term = arguments.into_iter().reduce(|first, second| self.apply(operation, at, [first, second]));
        let kind = if operation == Operation::IsPrime { Kind::Statement } else { Kind::Number };
        typed(kind, term.unwrap_or(Term::Constant(0)))
    }

    /// Reads the counts of `grundy(x, y)` or `losing(x, y)`.
    fn other_position(&mut self, word: &str, width: usize, at: usize) -> Result<Term, Fault> {
        let example = format!("{word}({})", self.names.variables[..width].join(", "));
        let counts = self.bracketed_list(&example)?;
        if counts.len() != width {
            return Err(self.reader.fault(at, format!("{word} takes one number for each count, as in {example}")));
        }
        Ok(Term::Grundy(self.origin + at, counts))
    }
}
