//! Compares a block with a value, without valuing the block.
//!
//! By the definition of order, she likes a game G at least as much as V unless he has a move from G to something that
//! he likes at least as much as V, or she has a move from V to something that she likes at least as much as G. One
//! such move ends the comparison, so it meets far fewer positions than a search for the value does.

use super::block::{Block, Question};
use super::fold::Fold;
use super::moves::{Move, moves};
use super::step::{Need, Step};
use super::tables::Tables;
use crate::{Colour, Vertex};
use alloc::rc::Rc;
use alloc::vec::Vec;
use coppice_values::{Halt, Meter, Value};

/// Answers a question about a graph. Its largest unsolved block at the root is only compared, and the rest is valued.
pub(super) struct Probe {
    fold: Fold,
    question: Question,
    set_aside: Option<(Block, Rc<[Vertex]>)>,
}

impl Probe {
    pub fn new(fold: Fold, question: Question) -> Self {
        Self { fold, question, set_aside: None }
    }

    pub fn advance(&mut self, tables: &mut Tables, meter: &mut Meter) -> Result<Step<bool>, Halt> {
        let rest = loop {
            match self.fold.advance(tables, meter)? {
                Step::Done(rest) => break rest,
                Step::Needs(Need { block, names, .. })
                    if self.set_aside.is_none() && self.fold.is_at_largest_root_block() =>
                {
                    self.set_aside = Some((block, names));
                    self.fold.assume(Value::ZERO);
                }
                Step::Needs(need) => return Ok(Step::Needs(need)),
            }
        };
        let Question { player, value } = self.question;
        let Some((block, names)) = &self.set_aside else {
            return tables.arena.prefers(player, rest, value, meter).map(Step::Done);
        };
        let value = tables.arena.negative(rest, meter).and_then(|less| tables.arena.sum(value, less, meter))?;
        ask(block, names, Question { player, value }, tables, meter)
    }
}

fn ask(
    block: &Block,
    names: &Rc<[Vertex]>,
    question: Question,
    tables: &mut Tables,
    meter: &mut Meter,
) -> Result<Step<bool>, Halt> {
    let need = || Step::Needs(Need { block: block.clone(), names: names.clone(), question: Some(question) });
    Ok(block.known_answer(question, tables, meter)?.map_or_else(need, Step::Done))
}

/// A move that may show the answer to be no.
#[derive(Clone, Copy)]
enum Objection {
    /// His move in the block, which is put off unless it is easy.
    IfEasy(Move),
    InBlock(Move),
    /// Her move in the value.
    InValue(Value),
}

/// The progress made in answering a question about a block.
pub(super) struct Comparison {
    pub question: Question,
    names: Rc<[Vertex]>,
    /// Those that are left to try, the next last.
    objections: Vec<Objection>,
    probe: Option<Probe>,
}

impl Comparison {
    pub fn new(block: &Block, names: Rc<[Vertex]>, question: Question, tables: &mut Tables) -> Result<Self, Halt> {
        let his = moves(block, &[question.player.opponent()], tables.arena)?;
        let (neutral, own) = his.split_at(his.partition_point(|chosen| chosen.colour == Colour::Neutral));
        let mut objections = Vec::from_iter(his.iter().copied().map(Objection::IfEasy));
        objections.extend(neutral.iter().copied().map(Objection::InBlock));
        objections
            .extend(tables.arena.options(question.value)?.of(question.player).iter().copied().map(Objection::InValue));
        objections.extend(own.iter().copied().map(Objection::InBlock));
        objections.reverse();
        Ok(Self { question, names, objections, probe: None })
    }

    pub fn advance(&mut self, block: &Block, tables: &mut Tables, meter: &mut Meter) -> Result<Step<bool>, Halt> {
        let his = Question { player: self.question.player.opponent(), ..self.question };
        while let Some(&objection) = self.objections.last() {
            let holds = match objection {
                Objection::IfEasy(chosen) if self.probe.is_none() && !chosen.is_easy(block, tables) => {
                    Step::Done(false)
                }
                Objection::InBlock(chosen) if self.probe.is_none() && chosen.is_easy(block, tables) => {
                    Step::Done(false)
                }
                Objection::IfEasy(chosen) | Objection::InBlock(chosen) => self
                    .probe
                    .get_or_insert_with(|| Probe::new(chosen.fold(block, tables), his))
                    .advance(tables, meter)?,
                Objection::InValue(value) => ask(block, &self.names, Question { value, ..his }, tables, meter)?,
            };
            if !matches!(holds, Step::Done(false)) {
                return Ok(holds.map(|holds| !holds));
            }
            self.probe = None;
            self.objections.pop();
            tables.arena.make_room(0)?;
            meter.progress(block.shape.edges.len())?;
        }
        Ok(Step::Done(true))
    }
}
