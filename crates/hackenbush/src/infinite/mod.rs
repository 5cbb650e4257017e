//! Infinite Hackenbush: finite trees of two-colour stalks, each as long as some ordinal.
//!
//! A stalk is a surreal number's sign sequence. What stands on it may be replaced by the stalk of its
//! value, which then simply continues it. Every cut leaves a shorter ordinal, so every game ends.

mod explain;
mod notation;
mod words;

pub use explain::Stage;
pub use notation::{Cut, mentions_omega};
pub use words::{cut_name, ordinal_name};

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::{Appraisal, Game, Step, Study};
use coppice_surreal::{Effort, Normal, Ordinal, Signs, Stretch};
use coppice_values::{Fault, Outcome, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stalk {
    /// The stalk on whose top it stands, which comes before it.
    pub parent: Option<usize>,
    /// Empty once it has fallen.
    pub signs: Signs,
}

/// ```
/// use coppice_solver::Game;
/// use coppice_hackenbush::infinite::Forest;
///
/// let forest = Forest::read("l^wr + r^5")?;
/// assert_eq!(forest.value()?.written().text, "w-6");
/// assert_eq!(forest.play("1@7".parse()?).to_string(), "l^7 + r^5");
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forest(Vec<Stalk>);

impl Forest {
    pub const MAX_STALKS: usize = 200;
    /// The most stretches in a position that is drawn.
    pub const MAX_STRETCHES: usize = 300;

    pub fn read(text: &str) -> Result<Self, Fault> {
        notation::read(text)
    }

    pub fn stalks(&self) -> &[Stalk] {
        &self.0
    }

    pub fn value(&self) -> Result<Normal, Fault> {
        let (effort, mut ground, mut loads) = (Effort::new(), Normal::default(), vec![Normal::default(); self.0.len()]);
        for (i, stalk) in self.0.iter().enumerate().rev() {
            let mut signs = stalk.signs.clone();
            signs.append(&Signs::of(&loads[i])?);
            let load = stalk.parent.map_or(&mut ground, |parent| &mut loads[parent]);
            *load = load.plus(&signs.value()?, &effort)?;
        }
        Ok(ground)
    }

    /// What a cut leaves of its stalk, and whose edge it cuts.
    fn split(&self, cut: Cut) -> Option<(usize, Signs, Player)> {
        let (stalk, kept) = cut.place()?;
        self.0.get(stalk)?.signs.split(&kept).map(|(signs, owner)| (stalk, signs, owner))
    }

    /// For each stalk, the cut of the player's last edge. If there is no last one, a series of ever higher cuts.
    fn late_cuts(&self, player: Player) -> impl Iterator<Item = Cut> {
        self.0.iter().enumerate().rev().flat_map(move |(i, stalk)| {
            let mut places: Vec<_> =
                (3..40).filter_map(|doublings| stalk.signs.late_sign(player, 1 << doublings)).collect();
            places.dedup();
            places
                .into_iter()
                .filter_map(move |kept| Cut::new(i, &kept))
                .take_while(move |&cut| self.allows(player, cut))
        })
    }
}

/// The first edges of a stretch, and of its first parts.
fn early_places(stretch: Stretch, depth: u32, places: &mut Vec<Ordinal>) {
    if stretch.as_edge().is_some() || depth == 0 {
        places.push(stretch.start);
    } else {
        (0..6).filter_map(|n| stretch.part(n)).for_each(|part| early_places(part, depth - 1, places));
    }
}

impl Game for Forest {
    type Move = Cut;

    fn move_in_words(&self, cut: Cut) -> Option<String> {
        Some(cut_name(cut))
    }

    /// There may be infinitely many, so these are only the early ones, and a late one in each stalk.
    fn moves(&self, player: Player) -> impl Iterator<Item = Cut> {
        self.0.iter().enumerate().flat_map(move |(i, stalk)| {
            let mut places = Vec::from_iter(stalk.signs.late_sign(player, 0));
            stalk.signs.stretches().take(Self::MAX_STRETCHES).for_each(|stretch| early_places(stretch, 2, &mut places));
            places.sort_unstable();
            places.dedup();
            places.into_iter().filter_map(move |kept| Cut::new(i, &kept)).filter(move |&cut| self.allows(player, cut))
        })
    }

    fn allows(&self, player: Player, cut: Cut) -> bool {
        self.split(cut).is_some_and(|(.., owner)| owner == player)
    }

    fn play(&self, cut: Cut) -> Self {
        let mut after = self.clone();
        if let Some((stalk, signs, _)) = self.split(cut) {
            after.0[stalk].signs = signs;
            // Stalks are in the order of writing, so those that stand on this one follow it directly.
            let above = after.0[stalk + 1..].iter_mut().take_while(|other| other.parent >= Some(stalk));
            above.for_each(|fallen| fallen.signs = Signs::default());
        }
        after
    }

    fn result(&self, mover: Player) -> Option<Outcome> {
        self.0.iter().all(|stalk| stalk.signs.late_sign(mover, 0).is_none()).then(|| Outcome::win_for(mover.opponent()))
    }

    fn check_playable(&self) -> Result<(), Fault> {
        let crowded = self.0.iter().flat_map(|stalk| stalk.signs.stretches()).nth(Self::MAX_STRETCHES).is_some();
        if crowded { Err(Fault::too_many("edges and infinite runs to draw", Self::MAX_STRETCHES)) } else { Ok(()) }
    }

    /// The value need not be a short game, so only the outcome is given here. See [`Forest::value`].
    async fn appraise(&self, _: &Study) -> Appraisal {
        let sign = self.value().ok().map(|value| value.sign());
        Appraisal { outcome: sign.map(|sign| Outcome::from_order(sign.is_ge(), sign.is_le())), ..Appraisal::default() }
    }

    /// Within a stalk, the higher a player cuts, the better the result is for her.
    async fn candidates(&self, player: Player, _: &Study) -> Vec<Cut> {
        let mut cuts: Vec<_> = self.late_cuts(player).collect();
        cuts.extend(self.moves(player).next());
        cuts
    }

    async fn explain(&self, names: [&str; 2], study: &Study) -> Result<Vec<Step<Cut>>, Fault> {
        let step = |Stage { text, position, value, lit }| Step {
            text,
            position: position.to_string(),
            value: None,
            surreal: Some(value.written().text),
            lit,
        };
        Ok(self.derive(names, study).await?.into_iter().map(step).collect())
    }
}
