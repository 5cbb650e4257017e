//! Why an infinite position has its value: each stalk read run by run, from the treetops down.

use super::{Cut, Forest, Stalk};
use crate::Rules;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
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

impl Forest {
    /// The last stage is the whole. `names` lists Left first.
    pub fn explain(&self, names: [&str; 2]) -> Result<Vec<Stage>, Fault> {
        self.check_playable()?;
        let mut stages = Vec::new();
        self.derive(None, names, &mut stages)?;
        Ok(stages)
    }

    /// The stalks of `range` by themselves, with the first of them on the ground.
    fn lifted(&self, range: core::ops::Range<usize>) -> Self {
        let lower = |stalk: &Stalk| Stalk {
            parent: stalk.parent.and_then(|parent| parent.checked_sub(range.start)),
            signs: stalk.signs.clone(),
        };
        Self(self.0[range.clone()].iter().map(lower).collect())
    }

    fn cuts_where(&self, wanted: impl Fn(usize, &Ordinal) -> bool) -> Vec<Cut> {
        let cuts = Player::BOTH.into_iter().flat_map(|player| self.moves(player));
        cuts.filter(|cut| cut.place().is_some_and(|(stalk, kept)| wanted(stalk, &kept))).collect()
    }

    /// The index after the last stalk that stands, however indirectly, on this one.
    fn crown_end(&self, stalk: usize) -> usize {
        stalk + 1 + self.0[stalk + 1..].iter().take_while(|other| other.parent >= Some(stalk)).count()
    }

    /// Adds the stages for all that stands on `base`, and gives its value as it is written.
    fn derive(&self, base: Option<usize>, names: [&str; 2], stages: &mut Vec<Stage>) -> Result<String, Fault> {
        let stands = |&i: &usize| self.0[i].parent == base && !self.0[i].signs.items().is_empty();
        let mut values = Vec::new();
        for i in (0..self.0.len()).filter(stands) {
            let own = self.read_stalk(i, names, stages)?;
            let tree = i..self.crown_end(i);
            if self.0[i + 1..tree.end].iter().all(|above| above.signs.items().is_empty()) {
                values.push(own);
                continue;
            }
            let crown = self.derive(Some(i), names, stages)?;
            let text = format!(
                "The colon principle: what stands on this stalk may be replaced by the stalk of {crown}, which then simply continues it. That gives"
            );
            values.push(state(
                stages,
                text,
                self.lifted(tree.clone()),
                self.cuts_where(|stalk, _| tree.contains(&stalk)),
            )?);
        }
        if let [only] = &values[..] {
            return Ok(only.clone());
        }
        let range = base.map_or(0..self.0.len(), |base| base + 1..self.crown_end(base));
        let text = match values.len() {
            0 => "With no edges, whoever starts loses. That is the value".into(),
            _ => {
                format!("A cut in one piece leaves the others alone, so their values add: ({}) =", values.join(") + ("))
            }
        };
        state(stages, text, self.lifted(range.clone()), self.cuts_where(|stalk, _| range.contains(&stalk)))
    }

    fn read_stalk(&self, index: usize, names: [&str; 2], stages: &mut Vec<Stage>) -> Result<String, Fault> {
        let (mut below, mut value) = (Signs::default(), String::new());
        let items = self.0[index].signs.items();
        for (i, item) in items.iter().enumerate() {
            below.push(item.clone());
            let text = match item {
                _ if i >= MAX_RUNS && i + 1 < items.len() => continue,
                _ if i >= MAX_RUNS => "Reading on in the same way to the top gives".into(),
                Item::Run(owner, _) if i == 0 => {
                    format!("Up to the first change of colour, each edge is a whole move for {}:", owner.of(names))
                }
                Item::Run(owner, _) => format!(
                    "Each of {}’s edges in the next run steps {} to the simplest number that the edges below still allow. From {value}, the run reaches",
                    owner.of(names),
                    owner.of(["up", "down"])
                ),
                Item::Repeat(_) => {
                    "The pattern repeats for ever, and its values close in from both sides. The simplest number between them all is".into()
                }
            };
            let (height, stalk) = (below.length(), Self(vec![Stalk { parent: None, signs: below.clone() }]));
            value = state(stages, text, stalk, self.cuts_where(|stalk, kept| stalk == index && *kept < height))?;
        }
        Ok(value)
    }
}

/// Adds a stage whose sentence ends in the position's value, and gives that value as it is written.
fn state(stages: &mut Vec<Stage>, text: String, position: Forest, lit: Vec<Cut>) -> Result<String, Fault> {
    let value = position.value()?;
    let written = value.written().unicode();
    stages.push(Stage { text: format!("{text} {written}."), position, value, lit });
    Ok(written)
}
