//! Works out a recurrence depth first, on a stack of its own, and remembers every answer.

use crate::{Study, Unsolved};
use alloc::vec::Vec;
use coppice_values::{Arena, Fault, Halt, HashMap, HashSet, Meter};
use core::hash::Hash;

/// A definition of each key's answer in terms of the answers of other keys.
pub(super) trait Recurrence: Clone + PartialEq + 'static {
    type Key: Clone + Eq + Hash + 'static;
    type Answer: Copy + 'static;
    /// How the answers that a key needs are to be put together.
    type Method;

    fn expand(&self, key: &Self::Key, arena: &mut Arena) -> Result<Expansion<Self>, Unsolved>;

    /// The fault of keys that each need the next, where the last needs the first.
    fn endless(&self, cycle: Vec<Self::Key>) -> Fault;

    /// The memory that a key takes beyond what any key is taken to.
    fn extra_bytes(_key: &Self::Key) -> usize {
        0
    }

    /// Whether this one answer makes the rest unnecessary.
    fn is_decisive(&self, _answer: Self::Answer) -> bool {
        false
    }

    /// It may pause, and is then called again with the same answers.
    fn combine(
        &self,
        method: &Self::Method,
        answers: &[Self::Answer],
        arena: &mut Arena,
        meter: &mut Meter,
    ) -> Result<Self::Answer, Halt>;
}

pub(super) enum Expansion<R: Recurrence> {
    Known(R::Answer),
    Needs(Vec<R::Key>, R::Method),
}

/// A key whose answer is being worked out.
struct Frame<R: Recurrence> {
    key: R::Key,
    method: R::Method,
    needs: Vec<R::Key>,
    /// The answers of the first few of `needs`.
    answers: Vec<R::Answer>,
}

type Table<R> = HashMap<<R as Recurrence>::Key, <R as Recurrence>::Answer>;

/// What is remembered of one recurrence.
struct Memory<R: Recurrence> {
    recurrence: R,
    table: Table<R>,
    /// The last search whose time ran out. It may have been too deep to have finished any key yet.
    unfinished: Option<Search<R>>,
}

/// A memory for each recurrence of one type. Recurrences differ where their rulesets do.
struct Memories<R: Recurrence>(Vec<Memory<R>>);

impl<R: Recurrence> Default for Memories<R> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<R: Recurrence> Memories<R> {
    fn of(&mut self, recurrence: &R) -> &mut Memory<R> {
        let index = self.0.iter().position(|memory| memory.recurrence == *recurrence).unwrap_or_else(|| {
            self.0.push(Memory { recurrence: recurrence.clone(), table: HashMap::default(), unfinished: None });
            self.0.len() - 1
        });
        &mut self.0[index]
    }
}

struct Search<R: Recurrence> {
    recurrence: R,
    goal: R::Key,
    stack: Vec<Frame<R>>,
    /// The keys of the frames on the stack. Meeting one of them again is a loop.
    open: HashSet<R::Key>,
    stack_bytes: usize,
}

pub(super) async fn search<R: Recurrence>(recurrence: &R, goal: R::Key, study: &Study) -> Result<R::Answer, Unsolved> {
    let unfinished =
        study.knowledge().tables::<Memories<R>>().0.of(recurrence).unfinished.take_if(|search| search.goal == goal);
    let mut search = unfinished.unwrap_or_else(|| Search::new(recurrence.clone(), goal));
    let ending = study.persist(|known, meter| {
        let (memories, arena) = known.tables::<Memories<R>>();
        match search.advance(&mut memories.of(recurrence).table, arena, meter) {
            Err(Unsolved::Halted(halt)) => Err(halt),
            ending => Ok(ending),
        }
    });
    let ending = ending.await;
    if matches!(ending, Err(Halt::Pause)) {
        study.knowledge().tables::<Memories<R>>().0.of(recurrence).unfinished = Some(search);
    }
    ending.map_err(Unsolved::Halted)?
}

impl<R: Recurrence> Search<R> {
    /// An estimate of the memory that a key takes, with whatever it holds on the heap.
    const KEY_BYTES: usize = size_of::<R::Key>() + 48;

    fn new(recurrence: R, goal: R::Key) -> Self {
        Self { recurrence, goal, stack: Vec::new(), open: HashSet::default(), stack_bytes: 0 }
    }

    /// Gives the goal's answer. After a pause it carries on.
    fn advance(&mut self, table: &mut Table<R>, arena: &mut Arena, meter: &mut Meter) -> Result<R::Answer, Unsolved> {
        loop {
            let wanted = match self.stack.last() {
                None => Some(&self.goal),
                Some(frame) if frame.answers.last().is_some_and(|&last| self.recurrence.is_decisive(last)) => None,
                Some(frame) => frame.needs.get(frame.answers.len()),
            };
            match wanted {
                None => self.close_frame(table, arena, meter).map_err(Unsolved::Halted)?,
                Some(key) if let Some(&answer) = table.get(key) => match self.stack.last_mut() {
                    Some(frame) => frame.answers.push(answer),
                    None => return Ok(answer),
                },
                Some(key) if self.open.contains(key) => {
                    let cycle = self.stack.iter().map(|frame| &frame.key).skip_while(|&open| open != key);
                    return Err(self.recurrence.endless(cycle.cloned().collect()).into());
                }
                Some(key) => self.open_frame(key.clone(), table, arena, meter)?,
            }
            meter.progress(1).map_err(Unsolved::Halted)?;
        }
    }

    fn open_frame(
        &mut self,
        key: R::Key,
        table: &mut Table<R>,
        arena: &mut Arena,
        meter: &mut Meter,
    ) -> Result<(), Unsolved> {
        arena.make_room(self.stack_bytes)?;
        match self.recurrence.expand(&key, arena)? {
            Expansion::Known(answer) => Self::remember(key, answer, table, arena),
            Expansion::Needs(needs, method) => {
                meter.count(needs.len());
                self.stack_bytes += Self::frame_bytes(&needs);
                self.open.insert(key.clone());
                self.stack.push(Frame { key, method, answers: Vec::with_capacity(needs.len()), needs });
            }
        }
        Ok(())
    }

    fn close_frame(&mut self, table: &mut Table<R>, arena: &mut Arena, meter: &mut Meter) -> Result<(), Halt> {
        let Some(frame) = self.stack.last() else { return Ok(()) };
        let answer = self.recurrence.combine(&frame.method, &frame.answers, arena, meter)?;
        if let Some(Frame { key, needs, .. }) = self.stack.pop() {
            self.stack_bytes -= Self::frame_bytes(&needs);
            self.open.remove(&key);
            Self::remember(key, answer, table, arena);
        }
        Ok(())
    }

    fn remember(key: R::Key, answer: R::Answer, table: &mut Table<R>, arena: &mut Arena) {
        arena.charge(Self::KEY_BYTES + R::extra_bytes(&key));
        table.insert(key, answer);
    }

    fn frame_bytes(needs: &[R::Key]) -> usize {
        Self::KEY_BYTES * (needs.len() + 2) + needs.iter().map(R::extra_bytes).sum::<usize>()
    }
}
