//! Moves on counts, in words.

use super::{CountMove, CountPosition, Parts};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_solver::Game;
use coppice_values::{Grouped, Player};

impl CountPosition {
    /// What a move leaves of its part, as that would be typed: `3,5 + 2,1`.
    pub fn left_by(&self, chosen: CountMove) -> String {
        let parts = chosen.leaves.iter().filter(|counts| !self.game.lists_heaps || counts[0] > 0);
        let written: Vec<_> = parts.map(|counts| self.rules().written(&counts)).collect();
        if written.is_empty() { "0".into() } else { written.join(" + ") }
    }

    /// What the rules call a move, if they name it.
    pub fn title_of(&self, chosen: CountMove) -> Option<&str> {
        self.rules().name_of(self.pieces.get(chosen.part)?.counts, &chosen.leaves)
    }

    /// The same split of a heap, made from its other end. The rules need list only one of the two.
    pub fn mirrored(&self, chosen: CountMove) -> Option<CountMove> {
        let &[first, second] = chosen.leaves.numbers() else { return None };
        Parts::new(&[second, first], 1).filter(|_| self.game.lists_heaps).map(|leaves| CountMove { leaves, ..chosen })
    }

    /// The legal move in a part that leaves what was typed. Empty heaps need not be mentioned.
    pub fn move_leaving(&self, part: usize, typed: &str) -> Option<CountMove> {
        let width = self.rules().width();
        let lone_number =
            coppice_values::read_whole(typed).ok().filter(|_| width == 1).map(|number| number.to_string());
        let left = self.game.read(lone_number.as_deref().unwrap_or(typed)).ok()?;
        let numbers: Vec<_> = left.parts().flat_map(|counts| counts.into_iter().take(width)).collect();
        let swapped = numbers.rchunks(width).flatten().copied().collect();
        let with_empty_heap = [&numbers[..], &[0]].concat();
        let readings = [numbers, swapped, with_empty_heap].into_iter();
        let mut moves = readings.filter_map(|numbers| Some(CountMove { part, leaves: Parts::new(&numbers, width)? }));
        moves.find(|&chosen| Player::BOTH.into_iter().any(|player| self.allows(player, chosen)))
    }

    /// A move in a few words. They do not depend on the counts, so any position of the game gives the same.
    pub(super) fn name_move(&self, chosen: CountMove) -> String {
        match (self.game.lists_heaps, self.pieces.len() > 1 && (chosen.part > 0 || !chosen.leaves.is_split())) {
            (true, _) => format!("heap {} to {}", chosen.part + 1, self.left_by(chosen).replace('+', "and")),
            (false, true) => format!("part {} to {}", chosen.part + 1, self.left_by(chosen)),
            (false, false) => format!("to {}", self.left_by(chosen)),
        }
    }

    /// What a move does, as an order: “Take 2 from heap 1, leaving 5”.
    pub fn move_as_order(&self, chosen: CountMove) -> String {
        let order = self.narrate(chosen, ["Take", "Split", "Move"]);
        self.title_of(chosen).map(|title| format!("{title}: {order}")).unwrap_or(order)
    }

    pub(super) fn narrate(&self, chosen: CountMove, [take, split, shift]: [&str; 3]) -> String {
        let from = self.pieces.get(chosen.part).map(|piece| piece.counts).unwrap_or_default();
        let (heap, left) = (chosen.part + 1, self.left_by(chosen).replace('+', "and"));
        match from[0].checked_sub(chosen.leaves.numbers().iter().sum()).filter(|_| self.game.lists_heaps) {
            Some(0) => format!("{split} heap {heap} into {left}"),
            Some(taken) => format!("{take} {} from heap {heap}, leaving {left}", Grouped(taken)),
            None if chosen.leaves.is_split() => format!("{split} {} into {left}", self.rules().written(&from)),
            None => format!("{shift} from {} to {left}", self.rules().written(&from)),
        }
    }
}
