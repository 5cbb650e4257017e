//! Subtraction games and octal games. Their rules are written in the forms whose periods can be proved.

use crate::count_list::read_counts;
use crate::counts::{Costume, CountGame, Theorems};
use crate::{Entry, Parameter};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_values::{Fault, Source};

const MAX_AMOUNTS: usize = 100;
const MAX_DIGITS: usize = 60;

pub const SUBTRACTION: Entry = Entry {
    task: "take from one heap",
    summary: "Take one of a few fixed amounts.",
    parameter: Some(Parameter { label: "Amounts", example: "1,3,4", moves_in_words: amounts_in_words }),
    ..Entry::on_counts("subtraction", "Subtraction game", "20", subtraction)
};

pub const OCTAL: Entry = Entry {
    task: "take from one heap",
    summary: "A short code says how heaps may be taken and split.",
    parameter: Some(Parameter { label: "Code", example: "0.137", moves_in_words: code_in_words }),
    ..Entry::on_counts("octal", "Octal game", "12", |code| octal("Octal game", code))
};

pub const KAYLES: Entry = Entry {
    moves: "Knock down one skittle, or two that stand side by side.",
    endings: ["Whoever knocks down the last one wins.", "Whoever knocks down the last one loses."],
    task: "knock down one skittle, or two",
    summary: "Knock one or two out of a row.",
    ..Entry::on_counts("kayles", "Kayles", "12", |_| Ok(octal("Kayles", "0.77")?.dressed_as(Costume::Skittles)))
};

fn amounts_in_words(amounts: &str) -> String {
    let listed = amounts
        .rsplit_once(',')
        .map_or(amounts.into(), |(others, last)| format!("{} or {last}", others.replace(',', ", ")));
    format!("Take {listed} from any one heap.")
}

fn code_in_words(code: &str) -> String {
    let splitting =
        if code.starts_with('4') { " The 4 before the point lets you split a row and take nothing." } else { "" };
    format!(
        "Take counters that stand side by side in one row, as the code {code} allows. After its point, the first digit \
         says when you may take one counter, the second digit two, and so on. Each digit is a sum: 1 lets you empty \
         the row, 2 lets you take from its end, and 4 lets you take from its middle.{splitting}"
    )
}

fn subtraction(amounts: &str) -> Result<CountGame, Fault> {
    // The spaces keep 1,200 from being taken for one number.
    let listed = amounts.replace(',', ", ");
    let source = Source::new(&listed)?;
    let amounts =
        read_counts(&mut source.reader(), "subtraction/1,3,4").map_err(|fault| Fault { offset: None, ..fault })?;
    if amounts.iter().any(|amount| amount.value == 0) {
        return Err(Fault::input("an amount in a subtraction game is at least 1, since taking 0 could go on for ever"));
    }
    if amounts.len() > MAX_AMOUNTS {
        return Err(Fault::too_many("amounts", MAX_AMOUNTS));
    }
    let listed = amounts.iter().map(|amount| amount.value.to_string()).collect::<Vec<_>>().join(", ");
    let rules = format!("game Take {listed}\ncounts n\nmove to n - k for k in {listed}\ndraw heaps\n");
    CountGame::on_heaps(&rules, &Theorems::NONE)
}

/// The statements for taking `k` counters, where that is the place of this digit.
fn statements(digit: u8, k: usize) -> String {
    let split = |least: usize| format!("split into (a), (n - {k} - a) for a in {least}..n - {}\n", k + least);
    let take = match digit & 3 {
        0 => String::new(),
        1 => format!("move to 0 if n = {k}\n"),
        2 => format!("move to n - {k} if n > {k}\n"),
        _ => format!("move to n - {k}\n"),
    };
    match digit {
        7 => split(0),
        4.. => take + &split(1),
        _ => take,
    }
}

fn octal(title: &str, code: &str) -> Result<CountGame, Fault> {
    let (whole, splitting) = if code.starts_with('4') { (4, statements(4, 0)) } else { (0, String::new()) };
    let digits = code.strip_prefix(['0', '4']).unwrap_or(code).strip_prefix(['.', '·', ',']);
    let digits = digits.filter(|digits| !digits.is_empty() && digits.bytes().all(|digit| matches!(digit, b'0'..=b'7')));
    let digits = digits
        .ok_or_else(|| Fault::input("an octal code is “0.” or “4.” and then digits from 0 to 7, as in octal/0.137"))?;
    if digits.len() > MAX_DIGITS {
        return Err(Fault::too_many("digits in the code", MAX_DIGITS));
    }
    let moves: String = digits.bytes().zip(1..).map(|(digit, k)| statements(digit - b'0', k)).collect();
    CountGame::on_heaps(
        &format!("game {title} ({whole}.{digits})\ncounts n\n{splitting}{moves}draw heaps\nstart 12\n"),
        &Theorems::NONE,
    )
}
