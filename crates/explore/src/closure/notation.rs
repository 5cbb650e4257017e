//! `9, 12`, `{3 5}`, `<-4; 2>`, `5..9`, `3, 5, …, 11`.

use super::{Integer, Operation, Set};
use alloc::format;
use alloc::vec::Vec;
use coppice_values::{Fault, Reader, Setting, Source, Whole, check_thousands, plain_word};

const MAX_GENERATORS: usize = 1000;
const MAX_DIGITS: usize = 10_000;

fn integer(reader: &mut Reader, setting: Setting) -> Result<Integer, Fault> {
    let at = reader.at();
    let minus = !reader.eat("+") && reader.eat("-");
    let whole = Whole::read(reader, setting).ok_or_else(|| unexpected(reader))?;
    whole
        .to_integer(minus, MAX_DIGITS)
        .ok_or_else(|| reader.place(at, Fault::too_many("digits in a number", MAX_DIGITS)))
}

fn skip_separators(reader: &mut Reader) -> bool {
    let gap = |reader: &mut Reader| !reader.run(&|c| c.is_whitespace() || c == ',' || c == ';').is_empty();
    let has_gap = gap(reader);
    reader.attempt(|ahead| {
        (ahead.run(&|c| c.is_ascii_alphabetic()).eq_ignore_ascii_case("and") && gap(ahead)).then_some(())
    });
    has_gap
}

/// How the numbers up to the next one are filled in.
#[derive(Clone, Copy)]
enum Range {
    /// `5..9`, `5 to 9` or `5-9`
    ByOnes,
    /// `3, 5, …, 11`
    AsBefore,
}

/// Reads what stands between the two ends of a range.
fn range(reader: &mut Reader) -> Option<Range> {
    if reader.eat("-") {
        return reader.peek().is_some_and(|c| c.is_ascii_digit()).then_some(Range::ByOnes);
    }
    let gap = |reader: &mut Reader| reader.run(&|c| c.is_whitespace() || c == ',' || c == ';').contains([',', ';']);
    let has_comma_before = gap(reader);
    let mark = reader.run(&|c| ".…⋯".contains(c) || c.is_ascii_alphabetic());
    let has_comma_after = gap(reader);
    let is_mark = ["..", "...", "…", "⋯", "to"].iter().any(|known| known.eq_ignore_ascii_case(mark));
    is_mark.then_some(if has_comma_before || has_comma_after { Range::AsBefore } else { Range::ByOnes })
}

/// Adds the numbers after the latest one, up to `last`.
fn fill(numbers: &mut Vec<Integer>, range: Range, last: Integer) -> Result<(), Fault> {
    let step = match (range, &numbers[..]) {
        (Range::AsBefore, [.., a, b, c]) if b - a != c - b => {
            return Err(Fault::input("the numbers before these dots do not go in equal steps; write them all out"));
        }
        (Range::AsBefore, [.., a, b]) => b - a,
        _ => Integer::ONE,
    };
    let mut next = numbers.last().cloned().unwrap_or_default();
    let distance = &last - &next;
    if step.is_zero() || !(&distance % &step).is_zero() || &distance / &step < Integer::ZERO {
        return Err(Fault::input("this range never reaches its last number; write one such as 5..9 or 3, 5, …, 11"));
    }
    while next != last && numbers.len() <= MAX_GENERATORS {
        next += &step;
        numbers.push(next.clone());
    }
    Ok(())
}

fn unexpected(reader: &Reader) -> Fault {
    reader.fault_here(reader.peek().map_or("a whole number is missing here, as in 9, 12".into(), |c| {
        format!("“{c}” is not expected here; write whole numbers, as in 9, 12")
    }))
}

fn end(reader: &mut Reader) -> Result<(), Fault> {
    reader.skip_space();
    reader.peek().map_or(Ok(()), |_| Err(unexpected(reader)))
}

impl Operation {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let word = plain_word(text);
        let named = [Self::Add, Self::Subtract].into_iter().find(|known| known.name().eq_ignore_ascii_case(&word));
        named.ok_or_else(|| Fault::input(format!("“{text}” is not an operation; the operations are add and subtract")))
    }

    pub fn name(self) -> &'static str {
        if self == Self::Add { "add" } else { "subtract" }
    }
}

impl Set {
    /// Reads generators. The text may name its own operation first, as in `subtract 9, 6`.
    pub fn read(operation: Operation, text: &str) -> Result<Self, Fault> {
        let source = Source::with_latex(text)?;
        let reader = &mut source.reader();
        reader.skip_space();
        let mut ahead = *reader;
        let operation =
            Operation::read(ahead.run(&|c| c.is_ascii_alphabetic())).inspect(|_| *reader = ahead).unwrap_or(operation);
        reader.skip_space();
        let closer = [("{", "}"), ("(", ")"), ("[", "]"), ("<", ">"), ("⟨", "⟩")]
            .into_iter()
            .find(|(opener, _)| reader.eat(opener))
            .map(|(_, closer)| closer);
        let mut generators = Vec::new();
        reader.skip_space();
        check_thousands(*reader)?;
        loop {
            generators.push(integer(reader, Setting::InList)?);
            if let (at, Some(range)) = (reader.at(), reader.attempt(range)) {
                let last = integer(reader, Setting::InList)?;
                fill(&mut generators, range, last).map_err(|fault| reader.place(at, fault))?;
            }
            if generators.len() > MAX_GENERATORS {
                return Err(reader.place(reader.at(), Fault::too_many("numbers in the set", MAX_GENERATORS)));
            }
            let parted = skip_separators(reader);
            if closer.map_or(reader.peek().is_none(), |closer| reader.eat(closer)) {
                break;
            }
            if let Some(closer) = closer.filter(|_| reader.peek().is_none()) {
                return Err(reader.fault_here(format!("a closing “{closer}” is missing")));
            }
            if !parted {
                return Err(unexpected(reader));
            }
        }
        end(reader)?;
        generators.sort_unstable();
        generators.dedup();
        Ok(Self { operation, generators })
    }

    /// Reads the one number that is asked about.
    pub fn read_member(text: &str) -> Result<Integer, Fault> {
        let source = Source::with_latex(text)?;
        let reader = &mut source.reader();
        reader.skip_space();
        integer(reader, Setting::Alone).and_then(|n| end(reader).map(|()| n))
    }
}
