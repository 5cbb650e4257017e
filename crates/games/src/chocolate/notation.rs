//! `4,6,2`, `steps/2 1,3,7`, `centre 2,1,2,1,2,1`.

use super::{Bar, Break, Chocolate};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::{Fault, Reader, is_minus};
use core::fmt;
use core::str::FromStr;

#[derive(Debug, thiserror::Error)]
enum Mistake {
    #[error("“{0}” is not a bar; the bars are triangle, triangle/k, steps/k, rectangle and centre")]
    UnknownBar(String),
    #[error("the slope must be a whole number from 1 up, as in steps/2")]
    NoSlope,
    #[error("a count cannot be negative")]
    Negative,
    #[error("a whole number is missing here, as in 4,6,2")]
    NoCount,
    #[error("“{0}” is not expected here; counts are whole numbers, as in 4,6,2")]
    Unexpected(char),
    #[error("commas part the counts, so this could be a count or part of one; write 1000, not 1,000")]
    Thousands,
    #[error("a closing “{0}” is missing")]
    Unclosed(char),
    #[error("this bar takes {wanted} counts, not {given}")]
    Directions { wanted: &'static str, given: usize },
}

pub(super) fn read(text: &str) -> Result<Chocolate, Fault> {
    let reader = &mut Reader::new(text)?;
    let bar = bar(reader)?;
    let (start, given) = (reader.at(), counts(reader)?);
    let (bar, wanted) = match bar {
        Bar::Rectangle { .. } => (Bar::Rectangle { directions: given.len().clamp(3, 4) }, "three or four"),
        Bar::Centre => (bar, "six"),
        _ => (bar, "three"),
    };
    if given.len() != bar.directions() {
        return Err(reader.fault(start, Mistake::Directions { wanted, given: given.len() }));
    }
    let counts = core::array::from_fn(|i| given.get(i).map_or(0, |&(_, count)| count));
    let Some(i) = bar.excess(&counts) else { return Ok(Chocolate { bar, counts }) };
    let rule = match bar {
        Bar::Triangle { k: 1 } => "x + z".into(),
        Bar::Steps { k: 1 } => "z".into(),
        Bar::Triangle { k } => format!("⌊(x + z)/{k}⌋"),
        Bar::Steps { k } => format!("⌊z/{k}⌋"),
        _ => format!("{} + {}{}", bar.letter((i + 5) % 6), bar.letter((i + 1) % 6), ["", " + 1"][i % 2]),
    };
    Err(reader
        .fault(given[i].0, format!("{} is {}, but {rule} is only {}", bar.letter(i), counts[i], bar.cap(&counts, i))))
}

fn bar(reader: &mut Reader) -> Result<Bar, Fault> {
    reader.skip_space();
    let (at, name) = (reader.at(), reader.run(&|c| c.is_ascii_alphabetic()));
    reader.skip_space();
    let slope = |reader: &mut Reader, default: Option<u64>| {
        let given = reader.eat("/");
        reader.skip_space();
        let at = reader.at();
        let k = if given { number(reader)? } else { default };
        k.filter(|&k| k > 0).ok_or_else(|| reader.fault(at, Mistake::NoSlope))
    };
    let bar = match name.to_ascii_lowercase().as_str() {
        "" => Bar::Triangle { k: 1 },
        "triangle" => Bar::Triangle { k: slope(reader, Some(1))? },
        "steps" => Bar::Steps { k: slope(reader, None)? },
        "rectangle" => Bar::Rectangle { directions: 3 },
        "centre" | "center" => Bar::Centre,
        _ => return Err(reader.fault(at, Mistake::UnknownBar(name.chars().take(20).collect()))),
    };
    reader.skip_space();
    Ok(bar)
}

/// Each count, after the byte at which it starts.
fn counts(reader: &mut Reader) -> Result<Vec<(usize, u64)>, Fault> {
    let closer = [("{", '}'), ("(", ')'), ("[", ']')]
        .into_iter()
        .find(|(opener, _)| reader.eat(opener))
        .map(|(_, closer)| closer);
    let mut counts = Vec::new();
    loop {
        reader.skip_space();
        let at = reader.at();
        let mistake = match (number(reader)?, reader.peek()) {
            (Some(..100), _) if reader.at() - at == 3 => Mistake::Thousands,
            (Some(count), _) => {
                counts.push((at, count));
                reader.skip_space();
                reader.eat(",;");
                continue;
            }
            (None, next) if next == closer && !counts.is_empty() => break,
            (None, Some(minus)) if is_minus(minus) => Mistake::Negative,
            (None, None) => closer.map_or(Mistake::NoCount, Mistake::Unclosed),
            (None, Some(',' | ';')) => Mistake::NoCount,
            (None, Some(other)) => Mistake::Unexpected(other),
        };
        return Err(reader.fault(at, mistake));
    }
    reader.next_char();
    reader.skip_space();
    reader.peek().map_or(Ok(counts), |extra| Err(reader.fault_here(Mistake::Unexpected(extra))))
}

fn number(reader: &mut Reader) -> Result<Option<u64>, Fault> {
    let at = reader.at();
    let Some(digits) = reader.digits() else { return Ok(None) };
    let number = digits.parse().ok().filter(|&number| number <= Chocolate::MAX_COUNT);
    number.map(Some).ok_or_else(|| reader.place(at, Fault::limit("this number is above the limit of 10^18")))
}

impl fmt::Display for Chocolate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.bar {
            Bar::Triangle { k: 1 } => {}
            Bar::Triangle { k } => write!(f, "triangle/{k} ")?,
            Bar::Steps { k } => write!(f, "steps/{k} ")?,
            Bar::Rectangle { .. } => f.write_str("rectangle ")?,
            Bar::Centre => f.write_str("centre ")?,
        }
        self.counts()
            .iter()
            .enumerate()
            .try_for_each(|(i, count)| write!(f, "{}{count}", if i == 0 { "" } else { "," }))
    }
}

impl fmt::Display for Break {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.letter, self.to)
    }
}

impl FromStr for Break {
    type Err = core::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut rest = text.chars();
        Ok(Self { letter: rest.next().unwrap_or('?').to_ascii_lowercase(), to: rest.as_str().parse()? })
    }
}
