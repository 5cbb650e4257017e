//! Reads an equation, and writes out the sides that are given by a word.

use super::{Item, expression};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_games::catalogue::{self, Position, Shape, Variant};
use coppice_solver::Game;
use coppice_values::{Fault, Player, plain_word};

const MAX_PICTURES: usize = 40;
const MAX_LENGTH: usize = 20_000;
const SIGNS: [(&str, &str); 11] = [
    ("<=", "≤"),
    (">=", "≥"),
    ("!=", "≠"),
    ("||", "‖"),
    ("=", "="),
    ("<", "<"),
    (">", ">"),
    ("≤", "≤"),
    ("≥", "≥"),
    ("≠", "≠"),
    ("‖", "‖"),
];

pub(super) fn sides(text: &str, game: &Variant) -> Result<Vec<(String, Vec<Item>)>, Fault> {
    if text.len() > MAX_LENGTH {
        return Err(Fault::too_many("bytes in the equation", MAX_LENGTH));
    }
    let (mut sides, mut at, mut sign) = (Vec::<(String, Vec<Item>)>::new(), 0, "");
    loop {
        let (items, end) = read_side(text, at, game)?;
        let items = written_out(items, sides.last().map(|(_, side)| &side[..]))
            .map_err(|fault| fault.at(text, end - text[at..end].trim_start().len()))?;
        sides.push((sign.into(), items));
        if sides.iter().flat_map(|(_, side)| side).filter(|item| matches!(item, Item::Picture(_))).count()
            > MAX_PICTURES
        {
            return Err(Fault::too_many("pictures in the equation", MAX_PICTURES));
        }
        let Some((typed, shown)) = sign_at(&text[end..]) else { return Ok(sides) };
        (at, sign) = (end + typed.len(), shown);
    }
}

fn sign_at(rest: &str) -> Option<(&'static str, &'static str)> {
    SIGNS.into_iter().find(|(typed, _)| rest.starts_with(typed))
}

/// The length of the text up to the bracket that closes its first, if one does.
fn through_closer(rest: &str, [opener, closer]: [char; 2]) -> Option<usize> {
    let mut depth = 0;
    rest.char_indices().find_map(|(at, c)| {
        depth += i32::from(c == opener) - i32::from(c == closer);
        (depth == 0).then_some(at + 1)
    })
}

/// Reads up to the next sign that stands outside all braces, and gives the place of that sign.
fn read_side(text: &str, mut at: usize, game: &Variant) -> Result<(Vec<Item>, usize), Fault> {
    let (mut items, mut depth) = (Vec::new(), 0);
    while let Some(next) = text[at..].chars().next().filter(|_| depth > 0 || sign_at(&text[at..]).is_none()) {
        let rest = &text[at..];
        let is_in_power = matches!(items.last(), Some(Item::Text(before)) if before.ends_with(['^', 'v']));
        let length = match next {
            '[' if !is_in_power => {
                let length = through_closer(rest, ['[', ']'])
                    .ok_or_else(|| Fault::input("this “[” is never closed").at(text, at))?;
                items.push(Item::Picture(
                    [read_position(&rest[1..length - 1], game).map_err(|fault| fault.after(&text[..=at]))?].into(),
                ));
                length
            }
            '{' | '}' | '|'
                if depth > 0
                    || (next == '{'
                        && through_closer(rest, ['{', '}']).is_some_and(|end| rest[..end].contains('['))) =>
            {
                depth += i32::from(next == '{') - i32::from(next == '}');
                items.push(Item::Fence(next));
                1
            }
            _ => {
                // A formula, a value in braces and the `<2>` of a power are each taken whole, with any signs in them.
                let whole = match next {
                    '$' => rest[1..].find('$').map(|end| end + 2),
                    '{' => through_closer(rest, ['{', '}']),
                    '^' | 'v' if rest[1..].starts_with('<') => rest.find('>').map(|end| end + 1),
                    _ => None,
                };
                let piece = &rest[..whole.unwrap_or(next.len_utf8())];
                match items.last_mut() {
                    Some(Item::Text(before)) => *before += piece,
                    _ => items.push(Item::Text(piece.into())),
                }
                piece.len()
            }
        };
        at += length;
    }
    let tidy = |item| match item {
        Item::Text(text) => Some(String::from(text.trim())).filter(|text| !text.is_empty()).map(Item::Text),
        other => Some(other),
    };
    Ok((items.into_iter().filter_map(tidy).collect(), at))
}

fn read_position(text: &str, usual: &Variant) -> Result<Position, Fault> {
    let name =
        text.split_whitespace().next().filter(|word| catalogue::find(word.split('/').next().unwrap_or(word)).is_ok());
    let Some(name) = name else { return usual.read(text) };
    let (before, rest) = text.split_at(text.len() - text.trim_start().len() + name.len());
    Variant::find(name, usual.typed_rules())
        .map_err(|fault| fault.at(text, 0))?
        .read(rest)
        .map_err(|fault| fault.after(before))
}

/// `before` is the side before this one.
fn written_out(side: Vec<Item>, before: Option<&[Item]>) -> Result<Vec<Item>, Fault> {
    let word = match &side[..] {
        [] => return Err(Fault::input("a side of the equation is missing here")),
        [Item::Text(word)] => plain_word(word).to_ascii_lowercase(),
        _ => return Ok(side),
    };
    match (word.as_str(), before) {
        ("options", Some([Item::Picture(trail)])) => options(&trail[0]),
        ("options", _) => Err(Fault::input("“options” must come after a side that is one position")),
        ("values", Some(before)) => {
            let valued = |item: &Item| {
                if let Item::Picture(_) = item {
                    Item::Value(expression(core::slice::from_ref(item)))
                } else {
                    item.clone()
                }
            };
            Ok(before.iter().map(valued).collect())
        }
        ("?", Some(before)) => Ok([Item::Value(expression(before))].into()),
        ("values" | "?", None) => {
            Err(Fault::input(format!("“{word}” is filled in from the side before it, so it cannot come first")))
        }
        _ => Ok(side),
    }
}

fn options(position: &Position) -> Result<Vec<Item>, Fault> {
    position.check_playable()?;
    if matches!(position.shape(), Shape::Infinite(_))
        || Player::BOTH.into_iter().any(|player| position.moves(player).nth(10 * MAX_PICTURES).is_some())
    {
        return Err(Fault::too_many("options to draw", MAX_PICTURES));
    }
    let mut items = Vec::new();
    // Both players of an impartial game have the same options, and they are listed once.
    for (opener, player) in ['{', '|'].into_iter().zip(Player::BOTH).take(if position.is_impartial() { 1 } else { 2 }) {
        items.push(Item::Fence(opener));
        let mut seen = Vec::new();
        for option in position.moves(player).map(|chosen| position.play(chosen)) {
            if !seen.contains(&option) {
                items.extend((!seen.is_empty()).then(|| Item::Text(",".into())));
                items.push(Item::Picture([position.clone(), option.clone()].into()));
                seen.push(option);
            }
        }
    }
    items.push(Item::Fence('}'));
    Ok(items)
}
