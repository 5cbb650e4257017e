//! Lines of arithmetic on game values, in which results can be named and positions of any game can stand.
//!
//! ```
//! use coppice_solver::Study;
//! use coppice_explore::worksheet::{Answer, Relation, Worksheet};
//!
//! let (study, mut sheet) = (Study::unlimited(), Worksheet::default());
//! study.finish(sheet.work_out("G = domineering 2x2", &study))?;
//! let line = study.finish(sheet.work_out("G + G = 0", &study))?;
//! assert!(matches!(line.answer, Answer::Comparison { relation: Relation::Equal, holds: Some(true), .. }));
//! # Ok::<(), coppice_values::Fault>(())
//! ```

mod operands;
mod statement;

pub use statement::{Relation, split_lines};

use alloc::string::String;
use alloc::vec::Vec;
use coppice_games::catalogue::Position;
use coppice_solver::{Game, Study};
use coppice_values::{Expression, Fault, Halt, Options, Player, Value};
use operands::{Operand, read_operand};
use statement::Statement;

/// The most moves of one player that are valued, to show how a position simplifies.
const MAX_MOVES: usize = 200;

/// Why a value could not be found.
pub fn beyond_reach(halt: Halt) -> Fault {
    Fault::limit(match halt {
        Halt::Pause => "this value takes longer to work out than the budget allows",
        Halt::Full => "this value's canonical form is too large to hold",
    })
}

/// The names that have been given so far. Their values live in the arena of one study.
#[derive(Debug, Default)]
pub struct Worksheet {
    names: Vec<(String, Value)>,
    /// The rules of the game called `rules`.
    typed_rules: Option<String>,
}

#[derive(Debug)]
pub struct Line {
    /// The name that the line gives to its value.
    pub name: Option<String>,
    pub answer: Answer,
}

#[derive(Debug)]
pub enum Answer {
    Value(Worked),
    Comparison {
        sides: [Worked; 2],
        relation: Relation,
        /// Whether what was written is true, unless it was only a question.
        holds: Option<bool>,
    },
}

impl Answer {
    /// The expression, or the two that are compared.
    pub fn sides(&self) -> &[Worked] {
        match self {
            Self::Value(worked) => core::slice::from_ref(worked),
            Self::Comparison { sides, .. } => sides,
        }
    }
}

/// An expression, and its value.
#[derive(Debug)]
pub struct Worked {
    pub value: Value,
    expression: Expression,
    /// The positions of games that stood in it, as they were read.
    pub positions: Vec<Position>,
}

impl Worked {
    /// The values that one move can reach, before any is simplified away.
    pub async fn options(&mut self, study: &Study) -> Result<Options, Halt> {
        let ([position], Some(_)) = (&self.positions[..], self.expression.as_operand()) else {
            return study.persist(|known, meter| self.expression.options(&mut known.arena, meter)).await;
        };
        position.check_playable().map_err(|_| Halt::Full)?;
        let mut options = Options::default();
        for player in Player::BOTH {
            if position.moves(player).nth(MAX_MOVES).is_some() {
                return Err(Halt::Full);
            }
            for chosen in position.moves(player) {
                let value = value_of(&position.play(chosen), study).await?;
                let side = options.of_mut(player);
                side.extend((!side.contains(&value)).then_some(value));
            }
        }
        Ok(options)
    }
}

async fn value_of(position: &Position, study: &Study) -> Result<Value, Halt> {
    let appraisal = position.appraise(study).await;
    appraisal.value.ok_or(appraisal.halted.unwrap_or(Halt::Full))
}

impl Worksheet {
    pub fn with_rules(typed_rules: Option<String>) -> Self {
        Self { names: Vec::new(), typed_rules }
    }

    fn named(&self, name: &str) -> Option<Value> {
        self.names.iter().rfind(|(own, _)| own.eq_ignore_ascii_case(name)).map(|&(_, value)| value)
    }

    /// Works out one line, and remembers any name that it gives.
    pub async fn work_out(&mut self, line: &str, study: &Study) -> Result<Line, Fault> {
        let Statement { name, sides, claim } = Statement::read(line, &|name| self.named(name).is_some())?;
        let evaluate = async |range: core::ops::Range<usize>| {
            self.evaluate(&line[range.clone()], study).await.map_err(|fault| fault.after(&line[..range.start]))
        };
        let first = evaluate(sides.0).await?;
        let Some(second) = sides.1 else {
            self.names.extend(name.clone().map(|name| (name, first.value)));
            return Ok(Line { name, answer: Answer::Value(first) });
        };
        let second = evaluate(second).await?;
        let relation = Relation::between(first.value, second.value, study).await.map_err(beyond_reach)?;
        let holds = claim.map(|allowed| allowed.contains(&relation));
        Ok(Line { name, answer: Answer::Comparison { sides: [first, second], relation, holds } })
    }

    /// The value of an expression, which may hold positions and the names given so far.
    pub async fn evaluate(&self, text: &str, study: &Study) -> Result<Worked, Fault> {
        let mut operands = Vec::new();
        let mut expression = Expression::read_with(text, &mut |reader| {
            let Some(operand) = read_operand(self, text, reader)? else { return Ok(None) };
            operands.push(operand);
            Ok(Some(operands.len() - 1))
        })?;
        let (mut values, mut positions) = (Vec::new(), Vec::new());
        for operand in operands {
            match operand {
                Operand::Named(value) => values.push(value),
                Operand::Position(position) => {
                    let value = value_of(&position, study).await;
                    values.push(study.check().and(value.map_err(beyond_reach))?);
                    positions.push(position);
                }
            }
        }
        expression.supply(values);
        let value = study.persist(|known, meter| expression.evaluate(&mut known.arena, meter)).await;
        Ok(Worked { value: value.map_err(beyond_reach)?, expression, positions })
    }
}
