//! Why an infinite position has its value: each stalk read run by run, from the treetops down.

use super::{Cut, Forest, Stalk};
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::explain::keep_to_budget;
use coppice_solver::{Game, Study};
use coppice_surreal::{Item, Normal, Ordinal, Signs};
use coppice_values::{Fault, Player};

/// The runs of a stalk that get a step each. The rest share one.
const MAX_RUNS: usize = 8;

/// A step of a derivation, whose value is a surreal number.
#[derive(Clone, Debug)]
pub struct Stage {
    pub text: String,
    pub position: Forest,
    pub value: Normal,
    pub lit: Vec<Cut>,
}

struct PlacedCut {
    cut: Cut,
    stalk: usize,
    kept: Ordinal,
}

struct Derivation<'a> {
    forest: &'a Forest,
    cuts: Vec<PlacedCut>,
    names: [&'a str; 2],
    study: &'a Study,
    stages: Vec<Stage>,
}

impl Forest {
    /// The steps of [`Game::explain`], each with its position and its value. The last is the whole.
    pub async fn derive(&self, names: [&str; 2], study: &Study) -> Result<Vec<Stage>, Fault> {
        self.check_playable()?;
        let mut cuts = Vec::new();
        for cut in Player::BOTH.into_iter().flat_map(|player| self.moves(player)) {
            keep_to_budget(study).await?;
            cuts.extend(cut.place().map(|(stalk, kept)| PlacedCut { cut, stalk, kept }));
        }
        let mut derivation = Derivation { forest: self, cuts, names, study, stages: Vec::new() };
        derivation.derive(None).await?;
        Ok(derivation.stages)
    }

    /// The stalks of `range` by themselves, with the first of them on the ground.
    fn lifted(&self, range: core::ops::Range<usize>) -> Self {
        let lower = |stalk: &Stalk| Stalk {
            parent: stalk.parent.and_then(|parent| parent.checked_sub(range.start)),
            signs: stalk.signs.clone(),
        };
        Self(self.0[range.clone()].iter().map(lower).collect())
    }

    /// The index after the last stalk that stands, however indirectly, on this one.
    fn crown_end(&self, stalk: usize) -> usize {
        stalk + 1 + self.0[stalk + 1..].iter().take_while(|other| other.parent >= Some(stalk)).count()
    }
}

impl Derivation<'_> {
    fn cuts_where(&self, wanted: impl Fn(usize, &Ordinal) -> bool) -> Vec<Cut> {
        self.cuts.iter().filter(|placed| wanted(placed.stalk, &placed.kept)).map(|placed| placed.cut).collect()
    }

    /// Adds the stages for all that stands on `base`, and gives its value as it is written.
    async fn derive(&mut self, base: Option<usize>) -> Result<String, Fault> {
        let forest = self.forest;
        let stands = |&i: &usize| forest.0[i].parent == base && !forest.0[i].signs.items().is_empty();
        let mut values = Vec::new();
        for i in (0..forest.0.len()).filter(stands) {
            let own = self.read_stalk(i).await?;
            let tree = i..forest.crown_end(i);
            if forest.0[i + 1..tree.end].iter().all(|above| above.signs.items().is_empty()) {
                values.push(own);
                continue;
            }
            let crown = Box::pin(self.derive(Some(i))).await?;
            let text = format!(
                "The branches on this stalk are worth {crown}, and only their value matters. So replace them with the one stalk that is worth {crown}, and read the longer stalk from the bottom. That gives"
            );
            let lit = self.cuts_where(|stalk, _| tree.contains(&stalk));
            values.push(self.state(text, forest.lifted(tree), lit).await?);
        }
        if let [only] = &values[..] {
            return Ok(only.clone());
        }
        let range = base.map_or(0..forest.0.len(), |base| base + 1..forest.crown_end(base));
        let text = match values.len() {
            0 => "There are no edges, so whoever starts loses. That is the value".into(),
            _ => {
                format!("A cut in one piece leaves the others alone, so their values add: ({}) =", values.join(") + ("))
            }
        };
        let lit = self.cuts_where(|stalk, _| range.contains(&stalk));
        self.state(text, forest.lifted(range), lit).await
    }

    async fn read_stalk(&mut self, index: usize) -> Result<String, Fault> {
        let (mut below, mut value) = (Signs::default(), String::new());
        let (items, names) = (self.forest.0[index].signs.items(), self.names);
        for (i, item) in items.iter().enumerate() {
            below.push(item.clone());
            let text = match item {
                _ if i >= MAX_RUNS && i + 1 < items.len() => continue,
                _ if i >= MAX_RUNS => "Reading on in the same way to the top gives".into(),
                Item::Run(owner, _) if i == 0 => {
                    format!("Up to the first change of colour, each edge is a whole move for {}. That makes", owner.of(names))
                }
                Item::Run(owner, _) => format!(
                    "The stalk below this run is worth {value}. Each of {}’s edges in the run takes the value {}, but never as far as a value that was left behind lower down. The simplest such steps end at",
                    owner.of(names),
                    owner.of(["up", "down"])
                ),
                Item::Repeat(_) => {
                    "The pattern repeats for ever, so the value goes up and down by smaller and smaller steps. The simplest number that they close in on is".into()
                }
            };
            let (height, stalk) = (below.length(), Forest(vec![Stalk { parent: None, signs: below.clone() }]));
            let lit = self.cuts_where(|stalk, kept| stalk == index && *kept < height);
            value = self.state(text, stalk, lit).await?;
        }
        Ok(value)
    }

    /// Adds a stage whose sentence ends in the position's value, and gives that value as it is written.
    async fn state(&mut self, text: String, position: Forest, lit: Vec<Cut>) -> Result<String, Fault> {
        keep_to_budget(self.study).await?;
        let value = position.value()?;
        let written = value.written().unicode();
        self.stages.push(Stage { text: format!("{text} {written}."), position, value, lit });
        Ok(written)
    }
}
