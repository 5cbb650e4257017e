//! Values from a theorem where there is one. Otherwise an impartial game is looked up in a table, and a
//! partizan one goes to the general solver.

use super::{CountGame, CountMove, CountPosition, Counts, Parts};
use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::{Game, Ruleset, Solver, Study, Unsolved};
use coppice_values::{Dyadic, Fault, Halt, HashSet, Plain, Player, Value};

/// How many moves of each statement are tried when the best is looked for.
pub(super) const MAX_TRIED: usize = 20_000;

impl Ruleset for CountGame {
    /// The parts of a sum.
    type Position = Vec<Counts>;

    fn options(&self, parts: &Vec<Counts>, player: Player) -> impl Iterator<Item = Vec<Counts>> {
        self.try_options(parts, player).map_while(Result::ok)
    }

    fn try_options(&self, parts: &Vec<Counts>, player: Player) -> impl Iterator<Item = Result<Vec<Counts>, Unsolved>> {
        (0..parts.len()).flat_map(move |part| {
            let others = move || parts[..part].iter().chain(&parts[part + 1..]).copied();
            self.rules.moves(parts[part], player).map(move |leaves| Ok(others().chain(leaves?.iter()).collect()))
        })
    }

    fn is_impartial(&self) -> bool {
        self.rules.is_impartial()
    }

    fn split(&self, parts: &Vec<Counts>) -> Option<Vec<Vec<Counts>>> {
        Some(parts.iter().map(|&counts| vec![counts]).collect())
    }

    fn normal_form(&self, mut parts: Vec<Counts>) -> Vec<Counts> {
        parts.sort_unstable();
        parts
    }

    fn closed_form(&self, parts: &Vec<Counts>) -> Option<Plain> {
        let (integer, [counts]) = (self.theorems.integer?, &parts[..]) else { return None };
        Some(Plain { number: Dyadic::from(integer(counts)), ..Plain::star(0) })
    }

    fn endless(&self, sums: &[Vec<Counts>]) -> Fault {
        let cycle: Vec<_> = sums.iter().filter(|parts| parts.len() == 1).map(|parts| parts[0]).collect();
        self.rules.endless(&cycle)
    }
}

impl CountGame {
    /// The Grundy value of one position of an impartial game.
    pub async fn grundy(&self, counts: Counts, study: &Study) -> Result<u64, Halt> {
        if let Some(grundy) = self.theorems.grundy {
            return Ok(grundy(&counts));
        }
        if self.theorems.is_lost.is_some_and(|is_lost| is_lost(&counts)) {
            return Ok(0);
        }
        let theorem = self.theorem_for(counts, false, study).await;
        if let Some(theorem) = &theorem
            && let Some(grundy) = theorem.grundy(&counts, study).await?
        {
            return Ok(grundy);
        }
        match self.look_up(counts, false, study).await {
            // Who wins is known, so a limit on the search costs only the value.
            Err(Unsolved::Mistake(_)) if theorem.is_some() => Err(Halt::Full),
            found => found.map(u64::from).map_err(|reason| study.halt(reason)),
        }
    }

    async fn xor(&self, parts: impl Iterator<Item = Counts>, study: &Study) -> Result<u64, Halt> {
        let mut total = 0;
        for counts in parts {
            total ^= self.grundy(counts, study).await?;
        }
        Ok(total)
    }

    pub(super) async fn partizan_value(&self, parts: Vec<Counts>, study: &Study) -> Result<Value, Halt> {
        Solver::new(self, study).value(&parts).await.map_err(|reason| study.halt(reason))
    }
}

impl CountPosition {
    /// The legal moves in one part that the game's theorems propose for reaching those Grundy values.
    pub(crate) fn proposals(&self, part: usize, player: Player, wanted: &[u64]) -> Vec<CountMove> {
        let proposed =
            wanted.iter().flat_map(|&wanted| (self.game.theorems.proposals)(&self.pieces[part].counts, wanted));
        let moves = proposed
            .filter_map(|numbers| Some(CountMove { part, leaves: Parts::new(&numbers, self.rules().width())? }));
        moves.filter(|&chosen| self.allows(player, chosen)).collect()
    }

    /// The proposals, and then the first moves of each statement.
    pub(super) fn moves_to_try(
        &self,
        part: usize,
        player: Player,
        wanted: &[u64],
    ) -> impl Iterator<Item = CountMove> + use<'_> {
        let listed = self.rules().first_moves(self.pieces[part].counts, player, MAX_TRIED);
        self.proposals(part, player, wanted)
            .into_iter()
            .chain(listed.map_while(move |leaves| Some(CountMove { part, leaves: leaves.ok()? })))
    }

    pub(super) async fn grundy(&self, study: &Study) -> Result<u64, Halt> {
        self.game.xor(self.parts(), study).await
    }

    /// Moves that reach each of the `wanted` Grundy values that can be reached, and some other value if one can.
    pub(super) async fn moves_toward(&self, wanted: &[u64], study: &Study) -> Vec<CountMove> {
        let (mut moves, mut reached, mut has_other) = (Vec::new(), HashSet::default(), false);
        let total = self.grundy(study).await;
        for (part, counts) in self.parts().enumerate() {
            let rest = async { Ok::<_, Halt>(total? ^ self.game.grundy(counts, study).await?) }.await;
            let own_wanted: Vec<_> = wanted.iter().map(|wanted| wanted ^ rest.unwrap_or(0)).collect();
            // A formula's proposals reach every value that can be reached.
            let most = if self.game.theorems.grundy.is_some() { 8 * wanted.len() + 8 } else { usize::MAX };
            let proved = self.moves_by_proof(part, &own_wanted, false, study).await;
            let most = if proved.is_empty() { most } else { 8 };
            for chosen in proved.into_iter().chain(self.moves_to_try(part, Player::Left, &own_wanted).take(most)) {
                let value = async { Ok::<_, Halt>(rest? ^ self.game.xor(chosen.leaves.iter(), study).await?) }.await;
                let (Ok(value), true) = (value, study.carry_on().await) else {
                    moves.push(chosen);
                    break;
                };
                let is_wanted = wanted.contains(&value);
                if is_wanted && reached.insert(value) {
                    moves.insert(0, chosen);
                } else if !is_wanted && !core::mem::replace(&mut has_other, true) {
                    moves.push(chosen);
                }
                // No move keeps the Grundy value as it is.
                if has_other && wanted.iter().all(|value| reached.contains(value) || total == Ok(*value)) {
                    return moves;
                }
            }
        }
        moves
    }
}
