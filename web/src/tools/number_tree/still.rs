//! A part of the tree as a picture: one number, and those born from it in the next few days.

use super::camera::child;
use super::names::name;
use super::state::Tree;
use crate::ask::Timing;
use crate::stills::StillCard;
use crate::tools::tool::{Tool, ToolState};
use crate::ui::Refusal;
use coppice_figures::{Ink, Label, Path, Picture, Point};
use coppice_protocol::Attributes;
use coppice_surreal::Signs;
use coppice_values::Player;
use leptos::prelude::*;

/// The words of the attribute `depth`, the usual one first.
const DEPTHS: [(&str, u32); 5] = [("3", 3), ("1", 1), ("2", 2), ("4", 4), ("5", 5)];
const ROW_HEIGHT: f64 = 1.15;

pub(super) fn still(tool: Tool<Tree>) -> AnyView {
    tool.keep_asking(Timing::USUAL, Tree::request, Tree::receive);
    let picture = Signal::derive(move || {
        let (tree, get) = (tool.state.read(), |name: &str| tool.given.get(name));
        let mut attributes = Attributes::new(&get);
        let depth = attributes.choose("depth", &DEPTHS);
        let refusal = tree.refusal().or(attributes.mistake.map(|fault| Refusal::new(fault, "")));
        refusal.map(Err).or_else(|| tree.request().is_none().then(|| Ok(picture(&tree.node, depth))))
    });
    view! { <StillCard element="number-tree" attributes=tool.given subject=tool.still_subject() picture /> }.into_any()
}

fn picture(root: &Signs, depth: u32) -> Picture {
    // A step to the left is an edge of Right's, which makes the number smaller.
    let next_day = |day: &Vec<Signs>| {
        Some(day.iter().flat_map(|node| [Player::Right, Player::Left].map(|edge| child(node, edge))).collect())
    };
    let days: Vec<Vec<_>> = std::iter::successors(Some(vec![root.clone()]), next_day)
        .take(depth as usize + 1)
        .map(|day| day.iter().map(name).collect())
        .collect();
    let longest = days.iter().flatten().map(|name| name.chars().count()).max().unwrap_or(1);
    let width = (0.21 * longest as f64 + 0.3) * f64::from(1 << depth);
    let place = |day: usize, index: usize| {
        Point::new(width * (index as f64 + 0.5) / days[day].len() as f64, -ROW_HEIGHT * day as f64)
    };
    let listed = Vec::from_iter(days.iter().map(|day| day.join(", "))).join("; then ");
    let mut picture =
        Picture { description: format!("The tree of numbers, a day at a time: {listed}."), ..Picture::default() };
    for (day, names) in days.iter().enumerate() {
        for (index, name) in names.iter().enumerate() {
            let at = place(day, index);
            picture.labels.push(Label { at, text: name.clone(), size: 0.36, ink: Ink::Text });
            if day > 0 {
                let branch = Path::line([place(day - 1, index / 2) - Point::UP * 0.28, at + Point::UP * 0.3]);
                picture.shapes.push(branch.stroke([Ink::Right, Ink::Left][index % 2], 0.04));
            }
        }
    }
    picture.cropped(0.2)
}
