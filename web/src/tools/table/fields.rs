//! All that decides what a table shows, and the attributes that say so.

use crate::tools::scope::ScopeFields;
use crate::ui::Refusal;
use coppice_explore::families::Family;
use coppice_games::counts::Rulebook;
use coppice_protocol::Slice;
use coppice_values::{Fault, plain_word, read_whole};
use serde::{Deserialize, Serialize};

const USUAL_SIDE: u64 = 16;
/// The side of a map whose positions have to be searched one by one.
const SIDE_WHERE_SLOW: u64 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Fields {
    pub scope: ScopeFields,
    pub filter: String,
    /// A claim. The map is coloured by where it holds, and not by who wins.
    pub shade: String,
    pub shows_map: bool,
    /// The attribute `view`, if it names no view.
    pub view_mistake: Option<String>,
    /// Whether the map shows Grundy values, and not only who wins.
    pub shows_values: bool,
    /// The columns and rows of the map, as in `32, 16`. Like the next two, it is empty for the usual choice.
    pub size: String,
    /// The counts that run across and up, as in `x, z`.
    pub axes: String,
    /// A number for each count. Those of the counts that are on no axis say which slice is shown.
    pub slice: String,
    /// The position that is picked out.
    pub chosen: String,
}

impl Fields {
    pub fn read(attribute: &dyn Fn(&str) -> Option<String>) -> Self {
        let view = plain_word(&attribute("view").unwrap_or_default()).to_ascii_lowercase();
        Self {
            scope: ScopeFields::read(attribute, "triangle"),
            filter: attribute("where").unwrap_or_default(),
            shade: attribute("shade").unwrap_or_default(),
            view_mistake: Some(view.clone()).filter(|view| !["", "list", "map", "values"].contains(&view.as_str())),
            shows_map: view == "map" || view == "values",
            shows_values: view == "values",
            size: attribute("size").unwrap_or_default(),
            axes: attribute("axes").unwrap_or_default(),
            slice: attribute("slice").unwrap_or_default(),
            chosen: String::new(),
        }
    }

    /// The attributes that [`Self::read`] reads, and the position.
    pub fn attributes(&self) -> Vec<(String, String)> {
        let view = match (self.shows_map, self.shows_values) {
            (false, _) => "",
            (true, false) => "map",
            (true, true) => "values",
        };
        let of_map = [("shade", &*self.shade), ("size", &self.size), ("axes", &self.axes), ("slice", &self.slice)]
            .into_iter()
            .filter(|_| self.shows_map);
        let own = [("where", &*self.filter), ("view", view), ("position", &self.chosen)].into_iter().chain(of_map);
        let own = own.filter(|(_, value)| !value.is_empty()).map(|(name, value)| (name.into(), value.into()));
        self.scope.attributes().into_iter().chain(own).collect()
    }

    /// Refuses settings that cannot be honoured.
    pub fn check(&self) -> Result<(), Refusal> {
        let cause = match &self.view_mistake {
            Some(view) => format!("the attribute view is “{view}”, but must be one of: list, map, values"),
            None if self.shade.is_empty() => return Ok(()),
            None if !self.shows_map => "the attribute shade needs view=\"map\"".into(),
            None if !self.filter.is_empty() => "a map can be shaded or filtered, but not both".into(),
            None => return Ok(()),
        };
        Err(Refusal::new(Fault::input(cause), ""))
    }

    /// The claim that the engine is to test at each position.
    pub fn claim(&self) -> &str {
        if self.shade.is_empty() { &self.filter } else { &self.shade }
    }

    pub fn slice(&self, family: &Family) -> Result<Slice, Refusal> {
        let (names, side) = (family.rules().names(), side_of_map(family, self.scope.up_to()?));
        let number = |word: &str| u32::try_from(read_whole(word).ok()?).ok();
        let a_side = |word: &str| number(word).filter(|side| (1..=Slice::MAX_SIDE).contains(side));
        let size = read_list("size", &self.size, 2, a_side, &format!("two numbers from 1 to {}", Slice::MAX_SIDE))?;
        let a_count = |word: &str| names.iter().position(|name| name.eq_ignore_ascii_case(word));
        let axes = read_list("axes", &self.axes, 2, a_count, "the names of two counts")?;
        let held =
            read_list("slice", &self.slice, names.len(), number, "a whole number for each count")?.unwrap_or_default();
        Ok(Slice {
            axes: axes
                .filter(|axes| axes[0] != axes[1])
                .map_or_else(|| usual_axes(family.rules()), |axes| [axes[0], axes[1]]),
            size: size.map_or([side; 2], |size| [size[0], size[1]]),
            fixed: std::array::from_fn(|count| held.get(count).copied().unwrap_or(0)),
        })
    }
}

pub(super) fn write_list(items: &[impl ToString]) -> String {
    Vec::from_iter(items.iter().map(ToString::to_string)).join(", ")
}

/// The items of an attribute, or `None` if it is blank. `wanted` says what they should be.
fn read_list<T>(
    name: &str,
    text: &str,
    length: usize,
    read: impl Fn(&str) -> Option<T>,
    wanted: &str,
) -> Result<Option<Vec<T>>, Refusal> {
    let plain = plain_word(text);
    let words = Vec::from_iter(plain.split([',', ' ']).filter(|word| !word.is_empty()));
    let items = words.iter().map(|word| read(word)).collect::<Option<Vec<_>>>().filter(|items| items.len() == length);
    if items.is_none() && !words.is_empty() {
        return Err(Refusal::new(Fault::input(format!("the attribute {name} is “{text}”, but must be {wanted}")), ""));
    }
    Ok(items)
}

/// The count that runs across a map, and the one that runs up it. They are counts that a move can change freely,
/// since a bounded count makes a thin map.
fn usual_axes(rules: &Rulebook) -> [usize; 2] {
    let mut counts: Vec<_> = (0..rules.width()).collect();
    if counts.len() > 2 {
        // In a staircase, the count that the bound speaks of matters more than the free strip beside it.
        let is_aside = |count| rules.is_bounded(1) && !rules.is_in_a_bound(count);
        counts.sort_by_key(|&count| (rules.is_flag(count), rules.is_bounded(count), is_aside(count)));
    }
    match counts[..] {
        [first, second, ..] if rules.is_bounded(first) => [second, first],
        [first, second, ..] => [first.min(second), first.max(second)],
        _ => [0, 0],
    }
}

/// The number of cells along each side of a map that reaches `up_to`. A single count fills the rows in turn.
fn side_of_map(family: &Family, up_to: Option<u64>) -> u32 {
    let has_one_count = family.rules().width() == 1;
    let side = match up_to {
        Some(up_to) if has_one_count => up_to.isqrt() + 1,
        Some(up_to) => up_to.saturating_add(1),
        None if has_one_count && family.range().usual < 40 => SIDE_WHERE_SLOW,
        None => USUAL_SIDE,
    };
    side.min(Slice::MAX_SIDE.into()) as u32
}
