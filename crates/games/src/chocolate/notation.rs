//! `4,6,2`, `steps/2 1,3,7`, `centre 2,1,2,1,2,1`.

use super::{Bar, Break, Chocolate};
use crate::count_list::{read_count, read_counts};
use alloc::format;
use alloc::string::String;
use coppice_values::{Fault, Reader, Source};
use core::fmt;
use core::str::FromStr;

#[derive(Debug, thiserror::Error)]
enum Mistake {
    #[error("“{0}” is not a bar; the bars are triangle, triangle/k, steps/k, rectangle and centre")]
    UnknownBar(String),
    #[error("the slope must be a whole number from 1 up, as in steps/2")]
    NoSlope,
    #[error("this bar takes {wanted} counts, not {given}")]
    Directions { wanted: &'static str, given: usize },
}

pub(super) fn read(text: &str) -> Result<Chocolate, Fault> {
    let source = Source::with_latex(text)?;
    let reader = &mut source.reader();
    let bar = bar(reader)?;
    let (start, given) = (reader.at(), read_counts(reader, "4,6,2")?);
    let (bar, wanted) = match bar {
        Bar::Rectangle { .. } => (Bar::Rectangle { directions: given.len().clamp(3, 4) }, "three or four"),
        Bar::Centre => (bar, "six"),
        _ => (bar, "three"),
    };
    if given.len() != bar.directions() {
        return Err(reader.fault(start, Mistake::Directions { wanted, given: given.len() }));
    }
    let counts = core::array::from_fn(|i| given.get(i).map_or(0, |count| count.value));
    let Some(i) = bar.excess(&counts) else { return Ok(Chocolate { bar, counts }) };
    let rule = match bar {
        Bar::Triangle { k: 1 } => "x + z".into(),
        Bar::Steps { k: 1 } => "z".into(),
        Bar::Triangle { k } => format!("⌊(x + z)/{k}⌋"),
        Bar::Steps { k } => format!("⌊z/{k}⌋"),
        _ => format!("{} + {}{}", bar.letter((i + 5) % 6), bar.letter((i + 1) % 6), ["", " + 1"][i % 2]),
    };
    Err(reader
        .fault(given[i].at, format!("{} is {}, but {rule} is only {}", bar.letter(i), counts[i], bar.cap(&counts, i))))
}

fn bar(reader: &mut Reader) -> Result<Bar, Fault> {
    reader.skip_space();
    let (at, name) = (reader.at(), reader.run(&|c| c.is_ascii_alphabetic()));
    reader.skip_space();
    let slope = |reader: &mut Reader, default: Option<u64>| {
        let given = reader.eat("/");
        reader.skip_space();
        let at = reader.at();
        let k = if given { read_count(reader)? } else { default };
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
