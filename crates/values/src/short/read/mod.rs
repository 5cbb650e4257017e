//! Reads expressions such as `{2|1||0} + ^* - 3/4`.

mod names;
mod plain;

use super::{NonDyadic, Plain};
use crate::{Dyadic, Fault, Player, Reader, Source, is_minus};
use alloc::vec::Vec;

/// The deepest nesting of brackets that is read, and so the deepest that is printed.
pub(super) const MAX_NESTING: usize = 10_000;
/// The longest value that is printed, in characters, and the longest number that is read.
pub(super) const MAX_LENGTH: usize = 1_000_000;
const MAX_BARS: usize = 8;

/// A node of an expression. It names its parts by index, and they come before it.
#[derive(Debug)]
pub(super) enum Term {
    Plain(Plain),
    Braces([Vec<usize>; 2]),
    Negative(usize),
    Sum(usize, usize),
    OrdinalSum(usize, usize),
    /// The canonical form of a part, whatever form that was written in.
    Canonical(usize),
    Cool(usize, Dyadic),
    Heat(usize, usize),
    /// One of the caller's own [`Operands`].
    Operand(usize),
}

/// Reads a term that is not in the notation of values, such as a name, and gives it a number. It gives `None`, and
/// leaves the reader where it is, if no such term is next.
pub type Operands<'a> = &'a mut dyn FnMut(&mut Reader) -> Result<Option<usize>, Fault>;

#[derive(Debug, thiserror::Error)]
enum Mistake {
    #[error("a value is missing here; try a number, *, ^, v or braces such as {{0|1}}")]
    MissingValue,
    #[error("“{0}” is not expected here; values are joined by +, - or :")]
    Unexpected(char),
    #[error("this “{0}” is never closed")]
    Unclosed(char),
    #[error("these braces need a | between Left's options and Right's")]
    NoBar,
    #[error(
        "this bar is as strong as an earlier one, so the grouping is unclear; double the main one, as in {{2|1||0}}"
    )]
    RivalBars,
    #[error("the denominator is missing")]
    NoDenominator,
    #[error("the denominator is zero")]
    ZeroDenominator,
    #[error("this number is not the value of a finite game: its denominator must be a power of two")]
    NotDyadic,
    #[error("only a number, or a short sum of numbers, can be divided")]
    NotDivisible,
    #[error("a game can be multiplied only by a whole number, as in 3·↑")]
    NotMultiplier,
    #[error("{0} takes a game and an amount, in brackets, as in {0}({{3|1}}, 1/2)")]
    NotTwoArguments(&'static str),
    #[error("a game is cooled by a number that is not negative, such as 1/2")]
    NotTax,
}

/// An operator that is waiting for the value now being read.
#[derive(Clone, Copy)]
enum Pending {
    Negate,
    PlusOrMinus,
    Times(i64),
    /// Tiny for Left, or miny for Right, after the term that it is added to.
    Tiny(Player, usize),
    Above(usize),
    AddTo(usize),
    TakeFrom(usize),
}

impl Pending {
    fn is_prefix(self) -> bool {
        matches!(self, Self::Negate | Self::PlusOrMinus | Self::Times(_) | Self::Tiny(..))
    }
}

struct Bar {
    strength: usize,
    at: usize,
}

/// An open bracket, or the whole text.
#[derive(Default)]
struct Group {
    opener: Option<(char, usize)>,
    /// `cool` or `heat`, if the bracket follows that word.
    function: Option<&'static str>,
    pending: Vec<Pending>,
    /// Each list of options so far, with the bar that ended it.
    lists: Vec<(Vec<usize>, Bar)>,
    list: Vec<usize>,
}

struct Parser<'t, 'o> {
    reader: Reader<'t>,
    operands: Option<Operands<'o>>,
    terms: Vec<Term>,
    outer: Vec<Group>,
    group: Group,
    /// The first fraction that is not dyadic. Reading goes on, with 0 in its place.
    non_dyadic: Option<StrayFraction>,
}

struct StrayFraction {
    fraction: NonDyadic,
    at: usize,
    term: usize,
}

/// Reads an expression as a list of terms. The last term is the whole expression.
pub(super) fn read(text: &str, operands: Option<Operands>) -> Result<Vec<Term>, Fault> {
    let source = Source::with_latex(text)?;
    let mut parser = Parser::new(source.reader(), operands);
    let ending = parser.read_all();
    match parser.non_dyadic {
        Some(stray) => Err(parser.reader.fault(stray.at, Mistake::NotDyadic)),
        None => ending.map(|()| parser.terms),
    }
}

pub(super) fn read_non_dyadic(text: &str) -> Option<NonDyadic> {
    let source = Source::with_latex(text).ok()?;
    let mut parser = Parser::new(source.reader(), None);
    parser.read_all().ok()?;
    let StrayFraction { mut fraction, term, .. } = parser.non_dyadic?;
    for later in parser.terms.get(term + 1..)? {
        fraction = matches!(later, Term::Negative(_)).then(|| fraction.negative())?;
    }
    Some(fraction)
}

impl<'t, 'o> Parser<'t, 'o> {
    fn new(reader: Reader<'t>, operands: Option<Operands<'o>>) -> Self {
        Self { reader, operands, terms: Vec::new(), outer: Vec::new(), group: Group::default(), non_dyadic: None }
    }

    fn read_all(&mut self) -> Result<(), Fault> {
        let mut value = None;
        loop {
            self.reader.skip_space();
            value = match (value, self.reader.peek(), self.group.opener) {
                (_, None, Some((opener, at))) => return Err(self.reader.fault(at, Mistake::Unclosed(opener))),
                (Some(value), None, None) => {
                    self.resolve(value);
                    return Ok(());
                }
                (Some(value), Some(next), _) => self.after_value(value, next)?,
                (None, ..) => self.before_value()?,
            };
        }
    }

    fn push(&mut self, term: Term) -> usize {
        self.terms.push(term);
        self.terms.len() - 1
    }

    fn in_braces(&self) -> bool {
        matches!(self.group.opener, Some(('{', _)))
    }

    fn eat_plus_or_minus(&mut self) -> bool {
        let mut ahead = self.reader;
        let found = ahead.eat("±") || (ahead.eat("+") && ahead.eat_if(&is_minus));
        if found {
            self.reader = ahead;
            self.group.pending.push(Pending::PlusOrMinus);
        }
        found
    }

    fn before_value(&mut self) -> Result<Option<usize>, Fault> {
        let at = self.reader.at();
        let list_is_empty = self.in_braces() && self.group.list.is_empty() && self.group.pending.is_empty();
        let function = ["cool", "heat"].into_iter().find(|word| {
            let mut ahead = self.reader;
            let is_call = names::eat_word(&mut ahead, word) && {
                ahead.skip_space();
                ahead.peek() == Some('(')
            };
            self.reader = if is_call { ahead } else { self.reader };
            is_call
        });
        if let Some(operands) = self.operands.as_mut().filter(|_| function.is_none())
            && let Some(operand) = operands(&mut self.reader)?
        {
            return Ok(Some(self.push(Term::Operand(operand))));
        }
        match self.reader.peek() {
            Some('|' | '}') if list_is_empty => return self.end_list(),
            Some('∅') if list_is_empty => {
                self.reader.next_char();
                self.reader.skip_space();
                return match self.reader.peek() {
                    Some('|' | '}') => self.end_list(),
                    Some(other) => Err(self.reader.fault_here(Mistake::Unexpected(other))),
                    None => Ok(None),
                };
            }
            Some(opener @ ('{' | '(')) => {
                if self.outer.len() == MAX_NESTING {
                    return Err(self.reader.place(at, Fault::too_many("brackets inside each other", MAX_NESTING)));
                }
                self.reader.next_char();
                let inner = Group { opener: Some((opener, at)), function, ..Group::default() };
                self.outer.push(core::mem::replace(&mut self.group, inner));
            }
            _ if self.eat_plus_or_minus() || self.reader.eat("+") => {}
            _ => {
                let minus = self.reader.eat_if(&is_minus) || names::eat_word(&mut self.reader, "minus");
                self.reader.skip_space();
                // In `-1^` the sign belongs to the number alone, as printed values have it.
                if minus && !self.is_number_next() {
                    self.group.pending.push(Pending::Negate);
                } else {
                    return self.named_term(minus);
                }
            }
        }
        Ok(None)
    }

    fn after_value(&mut self, value: usize, next: char) -> Result<Option<usize>, Fault> {
        if self.reader.eat(":") {
            let base = self.resolve_signs(value);
            self.group.pending.push(Pending::Above(base));
            return Ok(None);
        }
        let value = self.resolve(value);
        match next {
            '+' | '±' => {
                self.group.pending.push(Pending::AddTo(value));
                let _ = self.eat_plus_or_minus() || self.reader.eat("+");
            }
            _ if self.reader.eat_if(&is_minus) => self.group.pending.push(Pending::TakeFrom(value)),
            ',' | '|' | '}' if self.in_braces() => {
                self.group.list.push(value);
                if !self.reader.eat(",") {
                    return self.end_list();
                }
            }
            ',' | ')' if let Some(function) = self.group.function => return self.after_argument(function, value, next),
            ')' if matches!(self.group.opener, Some(('(', _))) => {
                self.reader.next_char();
                let opened = self.group.opener.map_or(0, |(_, at)| at);
                self.group = self.outer.pop().unwrap_or_default();
                return self.after_bracket(value, opened).map(Some);
            }
            _ => return Err(self.reader.fault_here(Mistake::Unexpected(next))),
        }
        Ok(None)
    }

    fn after_argument(&mut self, function: &'static str, value: usize, next: char) -> Result<Option<usize>, Fault> {
        let term = match (&self.group.list[..], next) {
            ([], ',') => None,
            (&[game], ')') if function == "heat" => Some(Term::Heat(game, value)),
            (&[game], ')') => {
                let tax = self.as_number(value).filter(|tax| *tax >= Dyadic::ZERO);
                Some(Term::Cool(game, tax.ok_or_else(|| self.reader.fault_here(Mistake::NotTax))?))
            }
            _ => return Err(self.reader.fault_here(Mistake::NotTwoArguments(function))),
        };
        self.reader.next_char();
        match term {
            None => self.group.list.push(value),
            Some(_) => self.group = self.outer.pop().unwrap_or_default(),
        }
        Ok(term.map(|term| self.push(term)))
    }

    fn resolve_signs(&mut self, mut value: usize) -> usize {
        while let Some(sign) = self.group.pending.pop_if(|pending| pending.is_prefix()) {
            value = self.apply(sign, value);
        }
        value
    }

    fn resolve(&mut self, mut value: usize) -> usize {
        while let Some(pending) = self.group.pending.pop() {
            value = self.apply(pending, value);
        }
        value
    }

    fn apply(&mut self, pending: Pending, value: usize) -> usize {
        let term = match pending {
            Pending::Negate => Term::Negative(value),
            Pending::PlusOrMinus => Term::Braces([[value].into(), [self.push(Term::Negative(value))].into()]),
            Pending::Times(count) => return self.multiple(count, value),
            Pending::Tiny(player, after) => Term::Sum(after, self.tiny(player, value)),
            Pending::Above(base) => Term::OrdinalSum(base, value),
            Pending::AddTo(first) => Term::Sum(first, value),
            Pending::TakeFrom(first) => Term::Sum(first, self.push(Term::Negative(value))),
        };
        self.push(term)
    }

    /// Reads the bar or the closing brace that ends a list of options.
    fn end_list(&mut self) -> Result<Option<usize>, Fault> {
        let at = self.reader.at();
        let strength = self.reader.run(&|c| c == '|').len();
        if strength > MAX_BARS {
            return Err(self.reader.place(at, Fault::too_many("bars in a row", MAX_BARS)));
        }
        let list = core::mem::take(&mut self.group.list);
        self.group.lists.push((list, Bar { strength, at }));
        if strength > 0 {
            return Ok(None);
        }
        self.reader.next_char();
        let mut braces = core::mem::replace(&mut self.group, self.outer.pop().unwrap_or_default());
        if let [(list, _)] = &mut braces.lists[..] {
            if list.is_empty() || self.group.pending.pop_if(|last| matches!(last, Pending::PlusOrMinus)).is_none() {
                return Err(self.reader.fault(at, Mistake::NoBar));
            }
            let negatives = list.iter().map(|&option| self.push(Term::Negative(option))).collect();
            return Ok(Some(self.push(Term::Braces([core::mem::take(list), negatives]))));
        }
        Ok(self.split_at_main_bar(&mut braces.lists)?.pop())
    }

    /// The options that a stretch of lists stands for. Each level of recursion has weaker bars.
    fn split_at_main_bar(&mut self, lists: &mut [(Vec<usize>, Bar)]) -> Result<Vec<usize>, Fault> {
        let inner = &lists[..lists.len() - 1];
        let strongest = inner.iter().map(|(_, bar)| bar.strength).max();
        let mut mains = inner.iter().enumerate().filter(|(_, (_, bar))| Some(bar.strength) == strongest);
        let Some((main, _)) = mains.next() else {
            return Ok(core::mem::take(&mut lists[0].0));
        };
        if let Some((_, (_, rival))) = mains.next() {
            return Err(self.reader.fault(rival.at, Mistake::RivalBars));
        }
        let (left, right) = lists.split_at_mut(main + 1);
        let sides = [self.split_at_main_bar(left)?, self.split_at_main_bar(right)?];
        Ok([self.push(Term::Braces(sides))].into())
    }
}
