//! Cuts the text of rules into stretches, each of which has one look.

use coppice_games::grid::starts_comment;
use std::ops::Range;

const KEYWORDS: [&str; 32] = [
    "game", "counts", "let", "lower", "move", "to", "split", "into", "left", "right", "keep", "require", "start",
    "draw", "pass", "once", "set", "copies", "of", "as", "for", "in", "if", "then", "else", "board", "strip", "going",
    "unless", "beside", "fill", "amazons",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Plain,
    Keyword,
    Comment,
    Mistake,
}

impl Look {
    pub fn class(self) -> Option<&'static str> {
        [None, Some("keyword"), Some("comment"), Some("mistake")][self as usize]
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The bytes of the word or the sign at a UTF-16 offset. At the end of a line, that is the one before.
fn marked_bytes(text: &str, offset: usize) -> Range<usize> {
    let mut units = 0;
    let passes = |&(_, c): &(usize, char)| {
        units += c.len_utf16();
        units > offset
    };
    let at = text.char_indices().find(passes).map_or(text.len(), |(at, _)| at);
    let (before, rest) = text.split_at(at);
    match rest.chars().next() {
        Some(c) if is_in_word(c) => at..at + rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()),
        Some(c) if !c.is_whitespace() => at..at + c.len_utf8(),
        _ => before.trim_end().char_indices().last().map_or(0..0, |(last, _)| last..at),
    }
}

/// The stretches, in order. `mistake` is a UTF-16 offset.
pub(super) fn stretches(text: &str, mistake: Option<usize>) -> Vec<(Look, String)> {
    let marked = mistake.map_or(0..0, |offset| marked_bytes(text, offset));
    let mut stretches: Vec<(Look, String)> = Vec::new();
    let (mut look, mut word_end, mut is_title) = (Look::Plain, 0, false);
    for (at, c) in text.char_indices() {
        is_title &= c != '\n' && c != ';';
        let is_comment = || starts_comment(text[..at].rsplit(['\n', ';']).next().unwrap_or(""), &text[at + 1..]);
        if (c == '#' && is_comment()) || (look == Look::Comment && c != '\n') {
            look = Look::Comment;
        } else if at >= word_end {
            let word = text[at..].split(|c| !is_in_word(c)).next().unwrap_or("");
            let is_keyword = !is_title && KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word));
            (look, word_end) = (if is_keyword { Look::Keyword } else { Look::Plain }, at + word.len());
            is_title |= word.eq_ignore_ascii_case("game");
        }
        let shown = if marked.contains(&at) { Look::Mistake } else { look };
        match stretches.last_mut() {
            Some((last, stretch)) if *last == shown => stretch.push(c),
            _ => stretches.push((shown, c.into())),
        }
    }
    stretches
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_look(text: &str, mistake: Option<usize>, wanted: Look) -> Vec<String> {
        let all = stretches(text, mistake);
        assert_eq!(String::from_iter(all.iter().map(|(_, stretch)| stretch.as_str())), text);
        all.into_iter().filter(|&(look, _)| look == wanted).map(|(_, stretch)| stretch).collect()
    }

    #[test]
    fn titles_and_comments_hold_no_keywords() {
        let text = "game Move to win\nLower total # keep it\nkeep";
        assert_eq!(with_look(text, None, Look::Keyword), ["game", "Lower", "keep"]);
        assert_eq!(with_look(text, None, Look::Comment), ["# keep it"]);
        assert_eq!(with_look("\"..\" -> \"##\" # lay\nstart #./..", None, Look::Comment), ["# lay"]);
    }

    #[test]
    fn a_mistake_covers_its_word_or_else_the_sign_before() {
        assert_eq!(with_look("# 𝑛\nlowr n", Some(5), Look::Mistake), ["lowr"]);
        assert_eq!(with_look("keep y <=\nlower y", Some(9), Look::Mistake), ["="]);
        assert_eq!(with_look("n +", Some(3), Look::Mistake), ["+"]);
    }
}
