//! How a piece of work hands back a block that has to be searched first.

use super::block::{Block, Question};
use crate::Vertex;
use alloc::rc::Rc;

/// A block that some work cannot go on without.
pub(super) struct Need {
    pub block: Block,
    /// The graph's numbers for the block's vertices.
    pub names: Rc<[Vertex]>,
    /// A question whose answer would do as well as the block's value.
    pub question: Option<Question>,
}

/// Where a piece of work has stopped.
pub(super) enum Step<T> {
    Done(T),
    Needs(Need),
}

impl<T> Step<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Step<U> {
        match self {
            Self::Done(result) => Step::Done(change(result)),
            Self::Needs(need) => Step::Needs(need),
        }
    }
}
