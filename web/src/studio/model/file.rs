//! A file of drawings: writing one, and adding one to the library.

use super::library::is_numbered;
use super::record::{Fields, Unreadable, VERSION};
use super::{Library, Record};
use serde::Serialize;
use serde_json::Value;

const FORMAT: &str = "coppice-drawings";
/// A report names this many of the drawings that were left out, and counts the rest.
const MAX_NAMED: usize = 3;

#[derive(Serialize)]
struct File<'a> {
    format: &'a str,
    version: u32,
    drawings: &'a [Record],
}

pub fn write_file(drawings: &[Record]) -> String {
    serde_json::to_string_pretty(&File { format: FORMAT, version: VERSION, drawings })
        .expect("a file holds only texts and numbers")
}

/// Each drawing of a file, or why it cannot be read.
fn read_file(text: &str) -> Result<Vec<Result<Record, Unreadable>>, Unreadable> {
    let value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| Unreadable::Damaged(error.to_string()))?;
    let (fields, expected) = (Fields::of(&value)?, format!("“{FORMAT}”"));
    if fields.required::<String>("format", &expected)? != FORMAT {
        return Err(Unreadable::Wrong { field: "format", expected });
    }
    Ok(fields.required::<Vec<Value>>("drawings", "a list")?.iter().map(Record::from_value).collect())
}

/// Whether `kept` is the same drawing, perhaps under the numbered name that an earlier import gave it.
fn is_copy(kept: &Record, imported: &Record) -> bool {
    is_numbered(kept.title(), imported.title())
        && *kept == Record { name: kept.name.clone(), saved: kept.saved, ..imported.clone() }
}

/// Adds a file's drawings beside those already in the library, and says what happened.
pub fn import(library: &mut Library, text: &str) -> String {
    let records = match read_file(text) {
        Ok(records) => records,
        Err(cause) => return format!("Nothing was imported: {cause}. Your drawings are as they were."),
    };
    let kept = library.drawings();
    let (mut new, mut known, mut refusals) = (Vec::new(), 0, Vec::new());
    for (record, number) in records.into_iter().zip(1..) {
        match record {
            Ok(record) if kept.iter().any(|entry| is_copy(&entry.record, &record)) => known += 1,
            Ok(record) => new.push(record),
            Err(cause) => refusals.push(format!("Drawing {number} was left out: {cause}.")),
        }
    }
    let mut report = vec![format!("Imported: {}.", new.len())];
    let renamed = library.add(new.clone()).iter().zip(&new).filter(|(name, record)| **name != record.name).count();
    if renamed > 0 {
        report.push(format!("Given a number, because the name was taken: {renamed}."));
    }
    if known > 0 {
        report.push(format!("Already here: {known}."));
    }
    report.extend(refusals.iter().take(MAX_NAMED).cloned());
    if refusals.len() > MAX_NAMED {
        report.push(format!("So were {} more.", refusals.len() - MAX_NAMED));
    }
    report.join(" ")
}
