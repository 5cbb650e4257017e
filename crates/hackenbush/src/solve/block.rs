//! A block with its loads: the unit that is searched and remembered.

use super::shape::Shape;
use super::tables::Tables;
use crate::cycles::Problem;
use crate::{Edge, Vertex};
use alloc::rc::Rc;
use alloc::vec::Vec;
use coppice_values::{Arena, Dyadic, Halt, Meter, Player, Value};

/// A block that hangs from vertex 0, with the value of what hangs from each of its vertices.
///
/// It says nothing of the position that it came from, so its value serves any later question.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Block {
    pub(super) shape: Rc<Shape>,
    pub(super) loads: Vec<Value>,
}

/// Asks whether `player` likes a game at least as much as `value`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Question {
    pub player: Player,
    pub value: Value,
}

/// What has been found out about a block.
#[derive(Debug)]
pub(super) enum Known {
    Value(Value),
    /// The latest comes last.
    Answers(Vec<(Question, bool)>),
}

impl Block {
    /// A smaller block is valued about as quickly as it is compared.
    const MIN_COMPARED: usize = 4;
    /// A block that is asked about so often will be asked about again.
    const MAX_ANSWERS: usize = 12;

    /// The block's value, if it has a closed form or has been solved before.
    pub(super) fn known_value(&self, tables: &mut Tables) -> Option<Value> {
        self.closed_form(tables.arena).or_else(|| match tables.blocks.get(self)? {
            Known::Value(value) => Some(*value),
            Known::Answers(_) => None,
        })
    }

    /// The answer, if it follows from the block's value or from an earlier answer.
    pub(super) fn known_answer(
        &self,
        asked: Question,
        tables: &mut Tables,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Halt> {
        let mut prefers = |a, b| tables.arena.prefers(asked.player, a, b, meter);
        let answers = match tables.blocks.get(self) {
            Some(Known::Value(value)) => return prefers(*value, asked.value).map(Some),
            Some(Known::Answers(answers)) => answers,
            None => return Ok(None),
        };
        for &(Question { player, value }, answer) in answers.iter().rev() {
            match (player == asked.player, answer) {
                (true, true) if prefers(value, asked.value)? => return Ok(Some(true)),
                (true, false) if prefers(asked.value, value)? => return Ok(Some(false)),
                // The block is no better for her than `value`.
                (false, true) if !prefers(value, asked.value)? => return Ok(Some(false)),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Whether to answer a question by finding the value.
    pub(super) fn is_worth_valuing(&self, tables: &Tables) -> bool {
        self.shape.edges.len() < Self::MIN_COMPARED
            || matches!(tables.blocks.get(self), Some(Known::Answers(answers)) if answers.len() >= Self::MAX_ANSWERS)
    }

    pub(super) fn remember(&self, value: Value, tables: &mut Tables) {
        *self.entry(tables) = Known::Value(value);
    }

    pub(super) fn remember_answer(&self, question: Question, answer: bool, tables: &mut Tables) {
        tables.arena.charge(2 * size_of::<(Question, bool)>());
        if let Known::Answers(answers) = self.entry(tables) {
            answers.push((question, answer));
        }
    }

    fn entry<'a>(&self, tables: &'a mut Tables) -> &'a mut Known {
        tables.blocks.entry(self.clone()).or_insert_with(|| {
            tables.arena.charge(112 + size_of_val(&*self.loads));
            Known::Answers(Vec::new())
        })
    }

    /// The block as a problem for the two-colour search, or `None` if it does not qualify. `names` gives each
    /// vertex's number in the whole position. Those stay the same from move to move, so results can be reused.
    pub(super) fn two_colour_problem(&self, names: &[Vertex], tables: &mut Tables) -> Option<Problem> {
        let named = |edge: &Edge| {
            Some(crate::cycles::Edge { owner: edge.colour.owner()?, ends: edge.ends.map(|end| names[end as usize]) })
        };
        let edges: Vec<_> = self.shape.edges.iter().map(named).collect::<Option<_>>()?;
        let loaded = names.iter().zip(&self.loads).filter(|&(_, &load)| load != Value::ZERO);
        let loads: Vec<_> =
            loaded.map(|(&name, &load)| Some((name, tables.arena.as_number(load)?))).collect::<Option<_>>()?;
        tables.cycles.pose(names[0], &edges, &loads)
    }

    /// The value of a block of one colour, where its loads allow a formula.
    fn closed_form(&self, arena: &mut Arena) -> Option<Value> {
        let colour = self.shape.edges.first()?.colour;
        if self.shape.edges.iter().any(|edge| edge.colour != colour) {
            return None;
        }
        let Some(owner) = colour.owner() else {
            // Fusion: the block's vertices become one, and each edge a loop worth *.
            let loops = self.shape.edges.len() as u64 % 2;
            let nim_sum = self.loads.iter().try_fold(loops, |sum, &load| Some(sum ^ arena.as_nimber(load)?))?;
            return Some(arena.nimber(nim_sum));
        };
        // The opponent can bring down none of these edges, so the owner gets one move from each by cutting from
        // the top down.
        let edges = Dyadic::from(owner.sign() * self.shape.edges.len() as i64);
        let total = self.loads.iter().try_fold(edges, |sum, &load| {
            arena
                .as_number(load)
                .filter(|number| number.favours() != Some(owner.opponent()))
                .map(|number| &sum + number)
        })?;
        Some(arena.number(total))
    }
}
