//! Why a position of a heap game has its value: each heap's value, and then their xor.

use super::{HeapMove, Heaps};
use crate::{Explain, Step, Study};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use coppice_values::Fault;

/// The most values of options that a step lists.
const MAX_LISTED: usize = 12;

impl Heaps {
    /// Why one heap has its Grundy value.
    async fn reason_for(&self, heap: usize, study: &Study) -> Result<String, Fault> {
        let mut reached = Vec::new();
        for chosen in self.moves_in(heap).take(MAX_LISTED + 1) {
            reached.push(self.game.grundy(&chosen.remains, study).await.map_err(crate::explain::unsolved)?);
        }
        let is_whole_list = reached.len() <= MAX_LISTED;
        reached.sort_unstable();
        reached.dedup();
        let listed = reached.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
        Ok(match reached.len() {
            0 => "It has no move".into(),
            _ if is_whole_list => {
                format!("Its moves reach the Grundy values {listed}, and its own is the least one missing")
            }
            _ => "Its Grundy value is the least one that none of its moves reaches".into(),
        })
    }
}

impl Explain for Heaps {
    async fn explain(&self, _: [&str; 2], study: &Study) -> Result<Vec<Step<HeapMove>>, Fault> {
        let mut steps = Vec::new();
        for (heap, &size) in self.sizes.iter().enumerate() {
            let (alone, reason) =
                (Self { game: self.game.clone(), sizes: vec![size] }, self.reason_for(heap, study).await?);
            let text = |value: &str| format!("Heap {}, of size {size}, is worth {value}. {reason}.", heap + 1);
            steps.push(Step::about(&alone, Vec::new(), study, text).await?);
        }
        let text = |value: &str| format!("The whole is worth {value}, because the Grundy values of heaps add by xor.");
        steps.push(Step::about(self, Vec::new(), study, text).await?);
        Ok(steps)
    }
}
