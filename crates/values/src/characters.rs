//! Characters that look alike, or do not show at all.
//!
//! Unicode's own compatibility forms (NFKC) will not do here: they turn `2³` into `23` and `1¾` into `13/4`.

use alloc::string::String;

/// Soft hyphens, joiners, direction marks and the like, which pasting brings along.
pub fn is_invisible(c: char) -> bool {
    matches!(c as u32, 0xad | 0x34f | 0x61c | 0x180e | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0xfe00..=0xfe0f | 0xfeff)
}

/// The ordinary character that a full-width, mathematical or typographic one stands for.
pub fn plain_char(c: char) -> char {
    let code = c as u32;
    let nth = |first: char, n: u32| char::from_u32(first as u32 + n).unwrap_or(c);
    match c {
        '\0'..='\x7f' => c,
        '！'..='～' => nth('!', code - 0xff01),
        // Thirteen styles of the Latin alphabet, five of the Greek, and five of the digits.
        '\u{1d400}'..='\u{1d6a3}' => match (code - 0x1d400) % 52 {
            n @ ..26 => nth('A', n),
            n => nth('a', n - 26),
        },
        '\u{1d6a8}'..='\u{1d7c9}' => match (code - 0x1d6a8) % 58 {
            24 => 'Ω',
            n @ 26..=50 => nth('α', n - 26),
            52 => 'ε',
            _ => c,
        },
        '\u{1d7ce}'..='\u{1d7ff}' => nth('0', (code - 0x1d7ce) % 10),
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => nth('0', code % 16),
        '−' | '\u{2010}'..='\u{2015}' | '﹣' => '-',
        '⁄' | '∕' => '/',
        '∣' | '│' | '¦' => '|',
        '∗' | '⁎' | '✱' | '﹡' => '*',
        '⋅' | '∙' | '•' => '·',
        '✕' | '⨯' => '×',
        '⩽' | '≦' => '≤',
        '⩾' | '≧' => '≥',
        'Ø' | 'ø' | '⌀' => '∅',
        '、' => ',',
        'ˆ' => '^',
        '∶' => ':',
        'ℎ' => 'h',
        'ℓ' => 'l',
        'ℯ' | 'ⅇ' => 'e',
        'ⅈ' => 'i',
        'ⅉ' => 'j',
        '\u{2126}' => 'Ω',
        _ => c,
    }
}

/// A name or a move in ordinary characters, without outer spaces.
///
/// ```
/// assert_eq!(coppice_values::plain_word(" Ｎi\u{200b}m\n"), "Nim");
/// ```
pub fn plain_word(typed: &str) -> String {
    typed.chars().filter(|&c| !is_invisible(c)).map(plain_char).collect::<String>().trim().into()
}
