//! A rule, compiled to try 64 values of its last `for` at once.
//!
//! Each value has a *lane* in every register. An instruction is decoded once and then run down all the lanes,
//! so interpreting it costs almost nothing. The lanes hold 32 bits. A lane that overflows, or that meets anything
//! undefined, is marked as doubtful, and is left to the exact definition of a move.

use crate::Rulebook;
use crate::expression::{Operation, Term};
use crate::rulebook::{Rule, Variables};
use alloc::vec::Vec;
use core::cell::Cell;

pub(super) const LANES: usize = 64;

type Lanes = [Cell<i32>; LANES];

#[derive(Clone, Copy, PartialEq)]
struct Register {
    index: usize,
    /// 0 if every lane is the same, so that only the first is used; else `LANES - 1`.
    mask: usize,
}

/// One number for each lane.
#[derive(Clone, Copy)]
pub(super) struct Column<'a> {
    lanes: &'a Lanes,
    mask: usize,
}

impl Column<'_> {
    pub fn get(self, lane: usize) -> i32 {
        self.lanes[lane & self.mask & (LANES - 1)].get()
    }
}

enum Instruction {
    Compute {
        operation: Operation,
        inputs: [Register; 2],
        output: Register,
    },
    /// A lane whose number is below `least` is no move.
    Require {
        input: Register,
        least: i32,
    },
    /// A lane whose statement is true is doubtful.
    Doubt(Register),
}

/// Sets of lanes, as bits.
pub(super) struct Verdict {
    pub moves: u64,
    pub doubtful: u64,
}

pub(super) struct Program {
    /// The first hold the counts and the variables of the `for`s.
    registers: Vec<Lanes>,
    inputs: Vec<Register>,
    instructions: Vec<Instruction>,
    /// The counts of each position that a move leaves.
    targets: Vec<Register>,
}

impl Program {
    /// `None` if the rule holds a number that does not fit a lane, or is not plain.
    pub fn compile(book: &Rulebook, rule: &Rule) -> Option<Self> {
        let (registers, inputs, instructions, targets) = rule.is_plain().then(Default::default)?;
        let mut program = Self { registers, inputs, instructions, targets };
        let count = book.width() + rule.loops.len();
        let inputs: Vec<_> = (1..=count).map(|nth| program.register(nth == count && !rule.loops.is_empty())).collect();
        if let Some(condition) = &rule.condition {
            program.require(condition, &inputs, 1)?;
        }
        let raw: Vec<_> = rule.targets.iter().map(|term| program.term(term, &inputs)).collect::<Option<_>>()?;
        program.instructions.extend(raw.iter().map(|&input| Instruction::Require { input, least: 0 }));
        for part in raw.chunks(book.width()) {
            let settled = program.settle(book, part.into())?;
            program.targets.extend(settled);
        }
        Some(Self { inputs, ..program })
    }

    /// One round of the `keep`s is nearly always enough. A lane that needs another is doubtful.
    fn settle(&mut self, book: &Rulebook, mut counts: Vec<Register>) -> Option<Vec<Register>> {
        for keep in &book.keeps {
            let bound = self.require(&keep.bound, &counts, 0)?;
            counts[keep.count] = self.compute(Operation::Min, [counts[keep.count], bound]);
        }
        for (index, keep) in book.keeps.iter().enumerate() {
            if book.keeps[index..].iter().any(|later| keep.bound.uses(later.count)) {
                let bound = self.term(&keep.bound, &counts)?;
                let is_broken = self.compute(Operation::Greater, [counts[keep.count], bound]);
                self.instructions.push(Instruction::Doubt(is_broken));
            }
        }
        for requirement in &book.requirements {
            self.require(&requirement.condition, &counts, 1)?;
        }
        Some(counts)
    }

    fn register(&mut self, varies: bool) -> Register {
        self.registers.push([const { Cell::new(0) }; LANES]);
        Register { index: self.registers.len() - 1, mask: if varies { LANES - 1 } else { 0 } }
    }

    fn compute(&mut self, operation: Operation, inputs: [Register; 2]) -> Register {
        let output = self.register(inputs.iter().any(|input| input.mask != 0));
        self.instructions.push(Instruction::Compute { operation, inputs, output });
        output
    }

    fn require(&mut self, term: &Term, variables: &[Register], least: i32) -> Option<Register> {
        let input = self.term(term, variables)?;
        self.instructions.push(Instruction::Require { input, least });
        Some(input)
    }

    fn term(&mut self, term: &Term, variables: &[Register]) -> Option<Register> {
        Some(match term {
            Term::Constant(constant) => {
                let register = self.register(false);
                self.registers[register.index][0].set((*constant).try_into().ok()?);
                register
            }
            Term::Variable(variable) => variables[*variable],
            Term::Apply(Operation::Power, _, operands) if operands[1] == Term::Constant(2) => {
                let base = self.term(&operands[0], variables)?;
                self.compute(Operation::Multiply, [base, base])
            }
            Term::Apply(operation, _, operands) => {
                let inputs = [self.term(&operands[0], variables)?, self.term(&operands[1], variables)?];
                self.compute(*operation, inputs)
            }
            // The choice of A or B by C is B + C × (A − B).
            Term::Choice(operands) => {
                let [condition, first, second] = operands.each_ref().map(|operand| self.term(operand, variables));
                let difference = self.compute(Operation::Subtract, [first?, second?]);
                let step = self.compute(Operation::Multiply, [condition?, difference]);
                self.compute(Operation::Add, [second?, step])
            }
            Term::Grundy(..) => return None,
        })
    }

    fn column(&self, register: Register) -> Column<'_> {
        Column { lanes: &self.registers[register.index], mask: register.mask }
    }

    pub fn targets(&self) -> impl Iterator<Item = Column<'_>> {
        self.targets.iter().map(|&register| self.column(register))
    }

    /// Sets the counts and the variables of the outer `for`s, and says whether they fit.
    pub fn load(&self, variables: &Variables) -> bool {
        let mut fixed = self.inputs.iter().zip(variables).filter(|(input, _)| input.mask == 0);
        fixed.all(|(input, &value)| i32::try_from(value).map(|value| self.registers[input.index][0].set(value)).is_ok())
    }

    /// Tries these values of the last `for`. There are from 1 to [`LANES`] of them.
    pub fn run(&self, values: &[i32]) -> Verdict {
        if let Some(input) = self.inputs.last().filter(|input| input.mask != 0) {
            self.registers[input.index].iter().zip(values).for_each(|(lane, &value)| lane.set(value));
        }
        let mut verdict = Verdict { moves: u64::MAX >> (LANES - values.len()), doubtful: 0 };
        // What holds of the one lane that is used holds of them all.
        let spread = |register: Register, lanes_of: &dyn Fn(usize) -> u64| match register.mask {
            0 => lanes_of(1).wrapping_neg(),
            _ => lanes_of(values.len()),
        };
        for instruction in &self.instructions {
            let (refused, doubted) = match *instruction {
                Instruction::Compute { operation, inputs, output } => {
                    let (inputs, lanes) = (inputs.map(|input| self.column(input)), &self.registers[output.index]);
                    (0, spread(output, &|len| compute(operation, inputs, &lanes[..len])))
                }
                Instruction::Require { input, least } => {
                    (spread(input, &|len| below(&self.registers[input.index][..len], least)), 0)
                }
                Instruction::Doubt(input) => (0, !spread(input, &|len| below(&self.registers[input.index][..len], 1))),
            };
            verdict.doubtful |= doubted & verdict.moves;
            verdict.moves &= !(refused | doubted);
            if verdict.moves == 0 {
                break;
            }
        }
        verdict
    }
}

/// The lanes whose number is below `least`.
fn below(lanes: &[Cell<i32>], least: i32) -> u64 {
    lanes.iter().rev().fold(0, |set, lane| set << 1 | u64::from(lane.get() < least))
}

/// Fills the output, and gives the lanes that have no result. The common operations get loops of their own.
fn compute(operation: Operation, inputs: [Column; 2], output: &[Cell<i32>]) -> u64 {
    fn each([a, b]: [Column; 2], output: &[Cell<i32>], apply: impl Fn(i32, i32) -> Option<i32>) -> u64 {
        let mut failed = 0;
        for (lane, result) in output.iter().enumerate() {
            match apply(a.get(lane), b.get(lane)) {
                Some(value) => result.set(value),
                None => failed |= 1 << lane,
            }
        }
        failed
    }
    match operation {
        Operation::Add => each(inputs, output, i32::checked_add),
        Operation::Subtract => each(inputs, output, i32::checked_sub),
        Operation::Multiply => each(inputs, output, i32::checked_mul),
        Operation::Divide => each(inputs, output, i32::checked_div_euclid),
        Operation::Remainder => each(inputs, output, i32::checked_rem_euclid),
        Operation::Min => each(inputs, output, |a, b| Some(a.min(b))),
        Operation::And => each(inputs, output, |a, b| Some(a & b)),
        Operation::Equal => each(inputs, output, |a, b| Some((a == b).into())),
        Operation::Less => each(inputs, output, |a, b| Some((a < b).into())),
        Operation::AtLeast => each(inputs, output, |a, b| Some((a >= b).into())),
        _ => each(inputs, output, |a, b| operation.apply(a.into(), b.into()).ok()?.try_into().ok()),
    }
}
