//! Cuts a position's text into tokens, checks its brackets, and measures it before it is built.

use super::{Colour, Hackenbush, Length, Spot};
use alloc::vec::Vec;
use coppice_values::{Fault, Reader, is_invisible, is_minus, plain_char};

const MAX_NESTING: usize = 100_000;
/// Repeats can multiply tokens that add no edge, so their number is bounded too.
const MAX_STEPS: usize = 8 * Hackenbush::MAX_EDGES;
const MAX_COORDINATE: u32 = 10_000;

#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'t> {
    /// That many edges in a row.
    Edges(Colour, usize),
    Name(&'t str),
    Place(Spot),
    Bend(Length),
    Fork,
    NextBranch,
    Join,
    /// What follows, up to the token at index `end`, is read `count` times.
    Repeat {
        count: usize,
        end: usize,
    },
    EndRepeat,
    NextPiece,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Mistake {
    #[error("“{0}” is not part of the notation; an edge is l (Left), r (Right) or e (neutral)")]
    Unknown(char),
    #[error("“g” is ambiguous, as green is Left in some books and neutral in others; write l or e")]
    Green,
    #[error("“v” is not used, as books differ on colours; write r for Right's edge")]
    Violet,
    #[error("a space between edges could mean one stalk or two; remove it, or write +")]
    BareSpace,
    #[error("this “{0}” is never closed")]
    Unclosed(char),
    #[error("this “{0}” closes nothing")]
    Unopened(char),
    #[error("“+” sets pieces side by side on the ground, so it cannot stand in brackets; branches are parted by “;”")]
    PlusInBrackets,
    #[error("branches need round brackets, as in [l(l;r)]^2")]
    BranchInRepeat,
    #[error("“+” needs a piece on each side")]
    MissingPiece,
    #[error("a name must follow “:”, as in :A or :{{top}}")]
    MissingName,
    #[error("a count must follow “^”, as in l^3")]
    MissingCount,
    #[error("“^” repeats the edge or the [group] just before it")]
    NothingToRepeat,
    #[error("a number is missing; a place is written @1.5,2 and a bend ~0.3")]
    MissingNumber,
    #[error("coordinates have at most three decimals")]
    TooFine,
}

impl Mistake {
    /// Why a character cannot start a token where it stands.
    pub(crate) fn of(stray: char) -> Self {
        match stray.to_ascii_lowercase() {
            ')' | ']' => Self::Unopened(stray),
            '+' => Self::PlusInBrackets,
            '^' => Self::NothingToRepeat,
            'g' => Self::Green,
            'v' => Self::Violet,
            _ => Self::Unknown(stray),
        }
    }
}

/// The size of some text once its repeats are written out.
#[derive(Clone, Copy, Default)]
struct Size {
    edges: usize,
    steps: usize,
}

struct Bracket {
    opener: char,
    token: usize,
    before: Size,
}

struct Lexer<'t> {
    reader: Reader<'t>,
    tokens: Vec<(usize, Token<'t>)>,
    open: Vec<Bracket>,
    size: Size,
}

/// Each token with the byte at which it starts.
pub(super) fn tokens(reader: Reader<'_>) -> Result<Vec<(usize, Token<'_>)>, Fault> {
    let mut lexer = Lexer { reader, tokens: Vec::new(), open: Vec::new(), size: Size::default() };
    // Whether an edge has been read since the last `+` or `;`, and a space since that edge.
    let (mut after_edge, mut space) = (false, None);
    loop {
        let before = lexer.reader.at();
        if lexer.reader.skip_space() && after_edge && lexer.open.is_empty() {
            space = space.or(Some(before));
        }
        let at = lexer.reader.at();
        let Some(first) = lexer.reader.next_char() else { return lexer.finish() };
        let token = lexer.token(at, first)?;
        match (token, space) {
            (Token::Edges(..) | Token::Repeat { .. }, Some(space)) => {
                return Err(reader.fault(space, Mistake::BareSpace));
            }
            (Token::NextPiece | Token::NextBranch, _) => after_edge = false,
            (Token::Edges(..) | Token::Join | Token::EndRepeat, _) => after_edge = true,
            _ => {}
        }
        space = None;
        lexer.tokens.push((at, token));
        lexer.size.steps = lexer.size.steps.saturating_add(1);
        if lexer.size.edges > Hackenbush::MAX_EDGES {
            return Err(reader.place(at, Fault::too_many("edges", Hackenbush::MAX_EDGES)));
        }
        if lexer.size.steps > MAX_STEPS {
            return Err(reader.place(at, Fault::too_many("symbols once the repeats are written out", MAX_STEPS)));
        }
    }
}

impl<'t> Lexer<'t> {
    fn finish(self) -> Result<Vec<(usize, Token<'t>)>, Fault> {
        match (self.open.last(), self.tokens.last()) {
            (Some(bracket), _) => {
                Err(self.reader.fault(self.tokens[bracket.token].0, Mistake::Unclosed(bracket.opener)))
            }
            (_, Some(&(at, Token::NextPiece))) => Err(self.reader.fault(at, Mistake::MissingPiece)),
            _ => Ok(self.tokens),
        }
    }

    fn token(&mut self, at: usize, first: char) -> Result<Token<'t>, Fault> {
        let inside = self.open.last().map(|bracket| bracket.opener);
        let mistake = match first.to_ascii_lowercase() {
            'l' | 'b' => return self.edges(Colour::Left),
            'r' => return self.edges(Colour::Right),
            'e' => return self.edges(Colour::Neutral),
            ':' => return self.name(at).map(Token::Name),
            '@' => return self.spot().map(Token::Place),
            '~' => return self.length().map(Token::Bend),
            '(' => return self.open(at, first).map(|()| Token::Fork),
            '[' => return self.open(at, first).map(|()| Token::Repeat { count: 1, end: 0 }),
            ')' if inside == Some('(') => {
                self.close(1);
                return Ok(Token::Join);
            }
            ']' if inside == Some('[') => {
                let count = self.count()?;
                let start = self.close(count);
                self.tokens[start].1 = Token::Repeat { count, end: self.tokens.len() };
                return Ok(Token::EndRepeat);
            }
            ';' if inside == Some('[') => Mistake::BranchInRepeat,
            ';' => return Ok(Token::NextBranch),
            '+' if inside.is_some() => Mistake::PlusInBrackets,
            '+' if matches!(self.tokens.last(), None | Some((_, Token::NextPiece))) => Mistake::MissingPiece,
            '+' => return Ok(Token::NextPiece),
            _ => Mistake::of(first),
        };
        Err(self.reader.fault(at, mistake))
    }

    fn edges(&mut self, colour: Colour) -> Result<Token<'t>, Fault> {
        let count = self.count()?;
        self.size.edges = self.size.edges.saturating_add(count);
        Ok(Token::Edges(colour, count))
    }

    fn open(&mut self, at: usize, opener: char) -> Result<(), Fault> {
        if self.open.len() == MAX_NESTING {
            return Err(self.reader.place(at, Fault::too_many("brackets inside each other", MAX_NESTING)));
        }
        self.open.push(Bracket { opener, token: self.tokens.len(), before: self.size });
        Ok(())
    }

    /// Closes a bracket whose contents count `times` over, and gives the index of its opener.
    fn close(&mut self, times: usize) -> usize {
        let Some(Bracket { token, before, .. }) = self.open.pop() else { return 0 };
        let repeated = |before: usize, now: usize| (now - before).saturating_mul(times).saturating_add(before);
        self.size =
            Size { edges: repeated(before.edges, self.size.edges), steps: repeated(before.steps, self.size.steps) };
        token
    }

    /// The count in a following `^n`, or 1.
    fn count(&mut self) -> Result<usize, Fault> {
        if let Some(digits) = self.reader.raised_digits() {
            return Ok(digits.parse().unwrap_or(usize::MAX));
        }
        let mut ahead = self.reader;
        ahead.skip_space();
        if !ahead.eat("^") {
            return Ok(1);
        }
        ahead.skip_space();
        if is_infinite_count(ahead) {
            return Err(ahead.place(ahead.at(), Fault::limit("only finite positions are supported here")));
        }
        let closer = if ahead.eat("(") { Some(")") } else { ahead.eat("{").then_some("}") };
        ahead.skip_space();
        let digits = ahead.digits().filter(|_| {
            closer.is_none_or(|closer| {
                ahead.skip_space();
                ahead.eat(closer)
            })
        });
        let digits = digits.ok_or_else(|| ahead.fault_here(Mistake::MissingCount))?;
        self.reader = ahead;
        Ok(digits.parse().unwrap_or(usize::MAX))
    }

    fn name(&mut self, at: usize) -> Result<&'t str, Fault> {
        let brace = self.reader.at();
        match read_name(&mut self.reader) {
            None => Err(self.reader.fault(brace, Mistake::Unclosed('{'))),
            Some("") => Err(self.reader.fault(at, Mistake::MissingName)),
            Some(name) => Ok(name),
        }
    }

    fn spot(&mut self) -> Result<Spot, Fault> {
        let x = self.length()?;
        self.reader.skip_space();
        if !self.reader.eat(",") {
            return Err(self.reader.fault_here(Mistake::MissingNumber));
        }
        Ok(Spot { x, y: self.length()? })
    }

    fn length(&mut self) -> Result<Length, Fault> {
        let reader = &mut self.reader;
        reader.skip_space();
        let at = reader.at();
        let sign = if reader.eat_if(&is_minus) { -1 } else { 1 };
        let whole = reader.digits();
        let decimals = reader.eat(".").then(|| reader.digits()).flatten();
        whole.or(decimals).ok_or_else(|| reader.fault(at, Mistake::MissingNumber))?;
        let decimals = decimals.unwrap_or("").trim_end_matches('0');
        if decimals.len() > 3 {
            return Err(reader.fault(at, Mistake::TooFine));
        }
        let whole = whole.unwrap_or("0").parse().ok().filter(|&whole: &u32| whole <= MAX_COORDINATE);
        let whole =
            whole.ok_or_else(|| reader.place(at, Fault::too_many("units in this length", MAX_COORDINATE as usize)))?;
        let thousandths = decimals.parse().unwrap_or(0) * 10u32.pow(3 - decimals.len() as u32);
        Ok(Length(sign * (whole * 1000 + thousandths) as i32))
    }
}

/// Whether a character can be a name without braces.
pub(super) fn is_short_name(c: char) -> bool {
    !c.is_whitespace() && !is_invisible(c) && !"()[]{};:+^@~‖∥".contains(plain_char(c))
}

/// Reads the name after a colon, as it was typed, since `A` and `𝐴` are two names. `None` if its brace is not closed.
pub(crate) fn read_name<'t>(reader: &mut Reader<'t>) -> Option<&'t str> {
    let is_braced = reader.eat("{");
    let start = reader.at();
    if is_braced {
        reader.run(&|c| c != '}');
    } else {
        reader.eat_if(&is_short_name);
    }
    let name = reader.typed_since(start).trim_end_matches(is_invisible);
    (!is_braced || reader.eat("}")).then_some(name)
}

/// Whether the count after a `^` begins with a term in ω, however that is spelt.
pub(crate) fn is_infinite_count(mut reader: Reader) -> bool {
    loop {
        reader.run(&|c| c.is_whitespace() || c.is_ascii_digit() || "({*+·×".contains(c));
        let is_command = reader.eat("\\");
        if reader.eat("wWωΩoO") {
            return true;
        }
        if !is_command {
            return false;
        }
        if reader.run(&|c| c.is_ascii_alphabetic()).is_empty() {
            reader.next_char();
        }
    }
}
