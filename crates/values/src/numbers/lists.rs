//! Lists in which a separator might be a mark of thousands.

use crate::{Fault, Reader};
use alloc::format;
use alloc::vec::Vec;

/// Some digits of a list.
struct Item<'t> {
    at: usize,
    digits: &'t str,
    /// What stands between these digits and the ones before, apart from a sign.
    separator: &'t str,
    is_signed: bool,
}

fn items(mut reader: Reader<'_>) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    loop {
        let gap = reader.run(&|c| !c.is_ascii_digit());
        let (at, Some(digits)) = (reader.at(), reader.digits()) else { return items };
        let separator = gap.strip_suffix(['-', '+']).filter(|rest| !rest.is_empty()).unwrap_or(gap);
        items.push(Item { at, digits, separator, is_signed: separator.len() < gap.len() });
    }
}

/// Whether the items, joined as they are, look like one number in groups of three.
fn looks_grouped(run: &[Item]) -> bool {
    let [first, groups @ ..] = run else { return false };
    first.digits.len() <= 3
        && !first.digits.starts_with('0')
        && !groups.is_empty()
        && groups.iter().all(|group| group.digits.len() == 3 && !group.is_signed)
}

/// Refuses the rest of the text if it is a list such as `1,234, 2,345`, which may hold two numbers or four.
/// A list with one kind of separator throughout, such as `12,345,678`, is taken as it stands.
pub fn check_thousands(reader: Reader) -> Result<(), Fault> {
    let items = items(reader);
    let separators = || items.iter().skip(1).map(|item| item.separator);
    for mark in [",", " ", "\u{a0}", "\u{2009}", "\u{202f}"] {
        // Spaces of different lengths are not two kinds of separator, and an exponent is not set off by one.
        let is_rival = |other: &str| match mark {
            " " => other.contains([',', ';']),
            _ => other != mark && !other.contains(['^', 'e', 'E']),
        };
        let mut runs = items.chunk_by(|_, next| next.separator == mark);
        if let Some(run) = runs.find(|run| looks_grouped(run)).filter(|_| separators().any(is_rival)) {
            let groups: Vec<_> = run.iter().take(7).map(|item| item.digits).collect();
            let [typed, one, several] = [mark, "", ", "].map(|between| groups.join(between));
            let cause = format!("“{typed}” is ambiguous; write {one} for one number, or {several} for several");
            return Err(reader.fault(run[0].at, cause));
        }
    }
    // No number is written with a zero before two more digits, so that is a group of thousands.
    match items.iter().find(|item| item.digits.len() == 3 && item.digits.starts_with('0') && is_parting(item.separator))
    {
        Some(item) => Err(reader.fault(
            item.at,
            "commas and spaces part the numbers, so this could be a number or part of one; write 1000, not 1,000",
        )),
        None => Ok(()),
    }
}

fn is_parting(separator: &str) -> bool {
    separator.is_empty() || separator.contains(|c: char| c.is_whitespace() || ",;".contains(c))
}
