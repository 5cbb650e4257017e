//! `9, 12`, `{3 5}`, `<-4; 2>`.

use super::{Integer, Operation, Set};
use alloc::format;
use alloc::vec::Vec;
use coppice_values::{Fault, Reader, is_minus, is_space};

const MAX_GENERATORS: usize = 1000;
const MAX_DIGITS: usize = 10_000;

fn integer(reader: &mut Reader) -> Result<Integer, Fault> {
    let at = reader.at();
    let minus = !reader.eat("+") && reader.eat_if(&is_minus);
    let digits = reader.digits().ok_or_else(|| unexpected(reader))?;
    if digits.len() > MAX_DIGITS {
        return Err(reader.place(at, Fault::too_many("digits in a number", MAX_DIGITS)));
    }
    if digits.len() == 3 && digits.starts_with('0') {
        return Err(reader
            .fault(at, "commas part the numbers, so this could be a number or part of one; write 1000, not 1,000"));
    }
    let size = Integer::from_str_radix(digits, 10).unwrap_or_default();
    Ok(if minus { -size } else { size })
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
        let named = [Self::Add, Self::Subtract]
            .into_iter()
            .find(|operation| operation.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| Fault::input(format!("“{text}” is not an operation; the operations are add and subtract")))
    }

    pub fn name(self) -> &'static str {
        if self == Self::Add { "add" } else { "subtract" }
    }
}

impl Set {
    /// Reads generators. The text may name its own operation first, as in `subtract 9, 6`.
    pub fn read(operation: Operation, text: &str) -> Result<Self, Fault> {
        let reader = &mut Reader::new(text)?;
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
        loop {
            generators.push(integer(reader)?);
            if generators.len() > MAX_GENERATORS {
                return Err(reader.place(reader.at(), Fault::too_many("numbers in the set", MAX_GENERATORS)));
            }
            let parted = !reader.run(&|c| is_space(c) || c == ',' || c == ';').is_empty();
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
        let reader = &mut Reader::new(text)?;
        reader.skip_space();
        integer(reader).and_then(|n| end(reader).map(|()| n))
    }
}
