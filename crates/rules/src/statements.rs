//! Cuts the text of rules into statements, whether they are about counts or a board.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::{Fault, plain_char, plain_word};
use core::ops::Range;

const MAX_BYTES: usize = 20_000;
const MAX_STATEMENTS: usize = 200;
/// What may stand round a line of squares.
pub(crate) const QUOTES: &str = "\"“”„'‘’";
pub(crate) const MAX_TITLE: usize = 80;

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Whether a `#` between these two parts of a statement starts a comment. Inside quotes, and in the position after
/// `start`, it is a blocked square.
pub fn starts_comment(before: &str, after: &str) -> bool {
    let is_quote = |c| QUOTES.contains(plain_char(c));
    let rest_of_line = after.split(is_line_end).next().unwrap_or("");
    // In a title, such a mark is likelier to be an apostrophe.
    let is_title = plain_word(before).get(..4).is_some_and(|word| word.eq_ignore_ascii_case("game"));
    let opener = before.chars().filter(|&c| is_quote(c)).fold(None, |open: Option<bool>, c| {
        let is_single = "'‘’".contains(c);
        open.map_or(Some(is_single), |opened| Some(opened).filter(|&opened| opened != is_single))
    });
    let is_quoted = !is_title && opener.is_some() && rest_of_line.contains(is_quote);
    let is_position = || {
        let (word, position) = before.trim_start().split_once(char::is_whitespace)?;
        let rest_of_word = after.split(|c: char| c.is_whitespace() || c == ';').next()?;
        let is_squares = |text: &str| text.chars().all(|c| ".…#/lre".contains(plain_char(c)));
        Some(
            plain_word(word).eq_ignore_ascii_case("start")
                && is_squares(position.trim_start())
                && is_squares(rest_of_word),
        )
    };
    !is_quoted && is_position() != Some(true)
}

/// The bytes of each statement, without its comment.
pub(crate) fn statements(text: &str) -> Result<Vec<Range<usize>>, Fault> {
    if text.len() > MAX_BYTES {
        return Err(Fault::too_many("bytes in the rules", MAX_BYTES));
    }
    let mut found = Vec::new();
    let mut start = Some(0);
    for (at, c) in text.char_indices().chain([(text.len(), '\n')]) {
        let next = at + c.len_utf8();
        let is_comment =
            plain_char(c) == '#' && start.is_some_and(|start| starts_comment(&text[start..at], &text[next..]));
        if is_line_end(c) || is_comment || (start.is_some() && plain_char(c) == ';') {
            found.extend(start.map(|start| start..at).filter(|bytes| !plain_word(&text[bytes.clone()]).is_empty()));
            start = (!is_comment).then_some(next);
        }
    }
    if found.len() > MAX_STATEMENTS {
        Err(Fault::too_many("statements in the rules", MAX_STATEMENTS))
    } else {
        Ok(found)
    }
}

/// Places a fault from the statement that starts at that byte.
pub(crate) fn on_its_line(fault: Fault, text: &str, start: usize) -> Fault {
    let line = text[..start].replace("\r\n", "\n").matches(is_line_end).count() + 1;
    let cause = format!("on line {line} of the rules, {}", fault.cause);
    Fault { cause, offset: fault.offset.or(Some(0)), ..fault }.after(&text[..start])
}

/// What follows the word `game`.
pub(crate) fn title(typed: &str) -> Option<String> {
    Some(String::from_iter(typed.trim().chars().take(MAX_TITLE))).filter(|title| !title.is_empty())
}
