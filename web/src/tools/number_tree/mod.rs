//! Conway's tree of numbers. A step down to the right adds an edge of Left's, and one to the left an edge of Right's.

mod camera;
mod card;
mod names;
mod picture;
mod state;
mod still;

use super::field::{Examples, Field};
use super::tool::Tool;
use crate::ask::Timing;
use crate::ui::Button;
use crate::{Host, Widget};
use card::{GoalNote, NumberCard};
use coppice_values::Player::{Left, Right};
use leptos::prelude::*;
use picture::TreePicture;
use state::Tree;

const STYLE: &str = include_str!("../../../styles/number-tree.css");
const EXAMPLES: &[&str] = &["0", "ω", "ε", "1/3", "π", "ω − 1", "2ω", "√ω"];

pub fn mount(host: Host) -> Widget {
    Tool::mount_with_still(host, STYLE, Tree::default(), |tool| view! { <TreeTool tool /> }, still::still)
}

#[component]
fn TreeTool(tool: Tool<Tree>) -> impl IntoView {
    tool.keep_asking(Timing::USUAL, Tree::request, Tree::receive);
    view! {
        <TreePicture tool />
        <Steps tool />
        <NumberCard tool />
        <GoalNote tool />
        <Field tool label="Number" action="Jump to it" />
        <Examples tool texts=EXAMPLES />
    }
}

#[component]
fn Steps(tool: Tool<Tree>) -> impl IntoView {
    let walk = move |change: fn(&mut Tree)| move || tool.change(change);
    let zoom = move |levels| move || tool.state.write().zoom(levels);
    view! {
        <div class="choices centred">
            <Button label="Left" on_press=walk(|tree| tree.step(Right)) />
            <Button label="Up" enabled=tool.select(|tree| tree.above().is_some()) on_press=walk(Tree::step_up) />
            <Button label="Right" on_press=walk(|tree| tree.step(Left)) />
            <Button label="−" spoken="Zoom out" on_press=zoom(-1.0) />
            <Button label="+" spoken="Zoom in" on_press=zoom(1.0) />
        </div>
        <div class="choices centred">
            <Button label="Left for ever" on_press=walk(|tree| tree.step_for_ever(&[Right])) />
            <Button label="Zigzag" spoken="Zigzag for ever" on_press=walk(|tree| tree.step_for_ever(&[Right, Left])) />
            <Button label="Right for ever" on_press=walk(|tree| tree.step_for_ever(&[Left])) />
        </div>
    }
}
