//! Reads the rules of a game on a board, a statement at a time.

use super::{After, Before, BoardRules, Cell, Cells, Direction, Neighbours, Pattern, Pieces};
use crate::expression::{Names, Parser, unknown};
use crate::statements::{QUOTES, on_its_line, statements, title};
use alloc::format;
use alloc::vec::Vec;
use coppice_values::{Fault, Player, Source, plain_word};

const MAX_PATTERNS: usize = 40;
const MAX_SQUARES: usize = 20;
const KEYWORDS: [&str; 9] = ["game", "board", "strip", "left", "right", "amazons", "fill", "start", "draw"];
const PICTURES: [(&str, Pieces); 7] = [
    ("stones", Pieces::Stones),
    ("dominoes", Pieces::Dominoes),
    ("frogs", Pieces::Frogs),
    ("paint", Pieces::Paint),
    ("standing", Pieces::Standing),
    ("crates", Pieces::Crates),
    ("queens", Pieces::Queens),
];
const EXAMPLE: &str = "left \"lr\" -> \".l\"";

impl BoardRules {
    /// Whether a text is the rules of a game on a board or a strip, and not of one on counts.
    pub fn is_meant_by(text: &str) -> bool {
        let mut statements = statements(text).unwrap_or_default().into_iter();
        statements.any(|bytes| {
            let statement = plain_word(&text[bytes]).to_ascii_lowercase();
            matches!(statement.split(|c: char| !c.is_ascii_alphanumeric()).next(), Some("board" | "strip"))
        })
    }

    pub fn read(text: &str) -> Result<Self, Fault> {
        let mut rules = Self { text: text.into(), ..Self::default() };
        let statements = statements(text)?;
        rules.is_strip = statements.iter().any(|bytes| plain_word(&text[bytes.clone()]).eq_ignore_ascii_case("strip"));
        let mut picture = None;
        for bytes in statements {
            let read = rules.read_statement(&text[bytes.clone()], bytes.start, &mut picture);
            read.map_err(|fault| on_its_line(fault, text, bytes.start))?;
        }
        if rules.patterns.is_empty() && !rules.has_amazons {
            return Err(Fault::input(format!("these rules have no move; add one, such as {EXAMPLE}"))
                .at(text, text.trim_end().len()));
        }
        rules.pieces = match picture {
            // A tile can only stand for squares that are blocked for good.
            None | Some(Pieces::Dominoes) if rules.is_tiling() => Pieces::Dominoes,
            None if rules.has_amazons => Pieces::Queens,
            None | Some(Pieces::Dominoes) => Pieces::Stones,
            Some(pieces) => pieces,
        };
        Ok(rules)
    }

    fn read_statement(&mut self, typed: &str, origin: usize, picture: &mut Option<Pieces>) -> Result<(), Fault> {
        let source = Source::new(typed)?;
        let parser = &mut Parser::new(source.reader(), Names::default(), origin);
        let (at, keyword) = (parser.here(), parser.word().to_ascii_lowercase());
        match keyword.as_str() {
            "game" => {
                self.title = title(&typed[parser.here()..]);
                return Ok(());
            }
            "start" => {
                let at = parser.here();
                self.start = Some((typed[at..].trim_end().trim_matches(|c| QUOTES.contains(c)).into(), origin + at));
                return Ok(());
            }
            "board" if self.is_strip => {
                return Err(parser.reader.fault(at, "a game is on a board or on a strip, and not both"));
            }
            "board" | "strip" if parser.clone().end().is_err() => {
                return Err(parser.reader.fault(
                    at,
                    format!("“{keyword}” stands alone; give a size on a line of its own, as in start 3x4"),
                ));
            }
            "board" | "strip" => {}
            "amazons" => self.has_amazons = true,
            "fill" => {
                let (at, line) = (parser.here(), read_line(parser, "fill \"lr\"")?);
                let cells = line.iter().map(|own| own.single().filter(|_| !own.before.is_run)).collect::<Option<_>>();
                self.fill =
                    cells.ok_or_else(|| parser.reader.fault(at, "“fill” takes plain squares, as in fill \"lr\""))?;
            }
            "draw" => {
                let (at, name) = (parser.here(), parser.word());
                let found = PICTURES.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
                let refusal = || {
                    parser
                        .reader
                        .fault(at, format!("pieces are drawn as {}", PICTURES.map(|(name, _)| name).join(", ")))
                };
                *picture = Some(found.ok_or_else(refusal)?.1);
            }
            "left" | "right" | "" if self.patterns.len() == MAX_PATTERNS => {
                return Err(parser.reader.place(at, Fault::too_many("patterns", MAX_PATTERNS)));
            }
            "left" | "right" | "" => {
                let player = Player::BOTH.into_iter().find(|player| player.name() == keyword);
                self.patterns.push(read_pattern(parser, player, self.is_strip)?);
            }
            "both" | "either" | "move" => {
                return Err(parser.reader.fault(
                    at,
                    format!("leave out “{keyword}”; a pattern with no player before it is a move for both"),
                ));
            }
            "counts" => return Err(parser.reader.fault(at, "a game is on counts or on a board, and not both")),
            _ => return Err(parser.reader.fault(at, unknown(&keyword, &KEYWORDS, &[]))),
        }
        parser.end()
    }
}

/// A square or a run as it is written, and its byte.
struct Item {
    before: Before,
    at: usize,
}

impl Item {
    /// The one kind of square that it stands for, unless it is a choice.
    fn single(&self) -> Option<Cell> {
        self.before.cells.iter().next().filter(|&cell| self.before.cells == cell.into() && !self.before.or_edge)
    }
}

/// Adds the next sign to a choice of squares.
fn read_sign(parser: &mut Parser, choice: &mut Before) -> Result<(), Fault> {
    let (at, sign) = (parser.here(), parser.reader.next_char());
    let added: Cells = match sign.map(|sign| sign.to_ascii_lowercase()) {
        Some('?') => Cell::ALL.into_iter().collect(),
        Some('|') => Cells::default(),
        Some('_' | '·' | '□') => Cell::Empty.into(),
        Some(letter) if let Some(cell) = Cell::ALL.into_iter().find(|cell| cell.letter() == letter) => cell.into(),
        Some(other) if !QUOTES.contains(other) => {
            let key = "write . for an empty square, l or r for a player's piece, e for a neutral one and # for a blocked square";
            return Err(parser.reader.fault(at, format!("“{other}” is not a square; {key}")));
        }
        Some(_) => return Err(parser.reader.fault(at, "a closing “]” is missing here")),
        None => return Err(parser.reader.fault(at, "a closing quote is missing here")),
    };
    choice.cells = choice.cells.iter().chain(added.iter()).collect();
    choice.or_edge |= sign == Some('|');
    Ok(())
}

/// Reads squares in quotes. A refusal quotes the `example`.
fn read_line(parser: &mut Parser, example: &str) -> Result<Vec<Item>, Fault> {
    let start = parser.here();
    if !parser.reader.eat(QUOTES) {
        return Err(parser.reader.fault_here(format!("some squares in quotes are missing here, as in {example}")));
    }
    let mut items = Vec::new();
    loop {
        let (at, mut before) = (parser.here(), Before { cells: Cells::default(), or_edge: false, is_run: false });
        if parser.reader.eat(QUOTES) {
            break;
        } else if parser.eat("…") {
            // Editors turn three dots into one character.
            before.cells = Cell::Empty.into();
            items.extend([Item { before, at }, Item { before, at }]);
        } else if parser.eat("[") {
            read_sign(parser, &mut before)?;
            while !parser.eat("]") {
                read_sign(parser, &mut before)?;
            }
        } else {
            read_sign(parser, &mut before)?;
        }
        before.is_run = parser.eat("*") || parser.eat("∗");
        items.push(Item { before, at });
    }
    match items.len() {
        0 => Err(parser.reader.fault(start, format!("these quotes hold no square; write some, as in {example}"))),
        1..=MAX_SQUARES => Ok(items),
        _ => Err(parser.reader.place(start, Fault::too_many("squares in a pattern", MAX_SQUARES))),
    }
}

fn check_before(items: &[Item], parser: &Parser) -> Result<(), Fault> {
    for (index, Item { before, at }) in items.iter().enumerate() {
        let cause = if before.or_edge && (index == 0 || index + 1 < items.len() || before.is_run) {
            "the edge can only end a line of squares; write the line from its other end"
        } else if before.is_run && index == 0 {
            "a line starts with a single square, and not with a run"
        } else if before.is_run && items[..index].iter().any(|own| own.before.is_run) {
            "a line has at most one run"
        } else {
            continue;
        };
        return Err(parser.reader.fault(*at, cause));
    }
    Ok(())
}

/// A choice in the second line carries along whatever the same choice stood for in the first.
fn changes(before: &[Item], after: &[Item], parser: &Parser) -> Result<Vec<After>, Fault> {
    let length = |items: &[Item]| {
        let runs = items.iter().filter(|own| own.before.is_run).count();
        let singles = items.len() - runs;
        format!("{singles} square{}{}", if singles == 1 { "" } else { "s" }, " and a run".repeat(runs))
    };
    if length(before) != length(after) {
        let cause = format!("this line has {}, but the one before the arrow has {}", length(after), length(before));
        return Err(parser.reader.fault(after[0].at, cause));
    }
    let mut changes = Vec::new();
    for item in after {
        let is_source =
            |&place: &usize| before[place].before == item.before && !changes.contains(&After::Carried(place));
        changes.push(match (item.single(), (0..before.len()).find(is_source)) {
            (Some(cell), _) => After::Put { cell, is_run: item.before.is_run },
            _ if item.before.or_edge => {
                return Err(parser.reader.fault(item.at, "write a square here; it is lost if it is beyond the edge"));
            }
            (None, Some(place)) => After::Carried(place),
            (None, None) => {
                return Err(parser.reader.fault(item.at, "a choice after the arrow has to repeat one from before it"));
            }
        });
    }
    Ok(changes)
}

fn read_directions(parser: &mut Parser, is_strip: bool) -> Result<Vec<Direction>, Fault> {
    let mut directions = Vec::new();
    while directions.is_empty() || parser.eat(",") || parser.eat("and") || parser.eat("or") {
        let (at, word) = (parser.here(), parser.word().to_ascii_lowercase());
        let is_meant = |&own: &Direction| word == own.name() || word == ["up", "right", "down", "left"][own as usize];
        match Direction::ALL.into_iter().find(is_meant) {
            Some(Direction::North | Direction::South) if is_strip => {
                return Err(parser.reader.fault(at, "on a strip a move goes east or west"));
            }
            Some(direction) => directions.push(direction),
            None => return Err(parser.reader.fault(at, "a move goes north, east, south or west")),
        }
    }
    Ok(directions)
}

fn read_neighbours(parser: &mut Parser, is_needed: bool) -> Result<Neighbours, Fault> {
    const EXAMPLE: &str = "unless beside \"l\"";
    parser.expect("beside", EXAMPLE)?;
    let (at, line) = (parser.here(), read_line(parser, EXAMPLE)?);
    match &line[..] {
        [Item { before: Before { cells, or_edge: false, is_run: false }, .. }] => {
            Ok(Neighbours { cells: *cells, is_needed })
        }
        _ => Err(parser.reader.fault(at, "a neighbour is one square, such as \"l\" or the choice \"[lr]\"")),
    }
}

fn read_pattern(parser: &mut Parser, player: Option<Player>, is_strip: bool) -> Result<Pattern, Fault> {
    let before = read_line(parser, EXAMPLE)?;
    check_before(&before, parser)?;
    if !["->", "-->", "→", "=>", "⇒", "⟶"].iter().any(|arrow| parser.eat(arrow)) {
        parser.expect("->", EXAMPLE)?;
    }
    let after = changes(&before, &read_line(parser, EXAMPLE)?, parser)?;
    let before = before.into_iter().map(|item| item.before).collect();
    let mut pattern = Pattern { player, directions: Vec::new(), before, after, neighbours: None };
    loop {
        if pattern.directions.is_empty() && parser.eat("going") {
            pattern.directions = read_directions(parser, is_strip)?;
        } else if pattern.neighbours.is_none()
            && let Some(word) = ["if", "unless"].into_iter().find(|word| parser.eat(word))
        {
            let is_needed = (word == "if") != parser.eat("not");
            pattern.neighbours = Some(read_neighbours(parser, is_needed)?);
        } else {
            break;
        }
    }
    if pattern.directions.is_empty() {
        pattern.directions.extend(Direction::ALL.into_iter().filter(|own| !is_strip || own.step()[0] == 0));
    }
    if pattern.is_palindrome() {
        let is_single = pattern.before.len() == 1;
        let forward = |own: Direction| if is_single || own.step()[0] == 0 { Direction::East } else { Direction::South };
        pattern.directions = pattern.directions.into_iter().map(forward).collect();
    }
    pattern.directions.sort_unstable();
    pattern.directions.dedup();
    Ok(pattern)
}
