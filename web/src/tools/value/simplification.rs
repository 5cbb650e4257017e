//! The way to the canonical form, a step at a time, on a game tree.

use crate::ui::Button;
use crate::ui::shapes::Drawing;
use coppice_figures::Look;
use coppice_figures::game_tree::{Emphasis, GameTree};
use coppice_protocol::{Flaw, Palette, SimplifyStep};
use coppice_values::Player;
use leptos::prelude::*;

/// Pixels to a unit of the tree.
const SCALE: f64 = 46.0;
/// With more options than this, a step shows only those that it is about.
const MAX_DRAWN: usize = 5;

fn leaves(names: &[String]) -> Vec<GameTree> {
    names.iter().map(GameTree::leaf).collect()
}

fn tree(SimplifyStep { options, flawed }: &SimplifyStep) -> GameTree {
    let mut whole = GameTree { options: options.each_ref().map(|side| leaves(side)), ..GameTree::leaf("the game") };
    let Some((owner, index, flaw)) = flawed else { return whole };
    let owner = Player::from(*owner);
    let side = &mut whole.options[owner as usize];
    side[*index].emphasis = Emphasis::Struck;
    match flaw {
        Flaw::Dominated { by } => side[*by].emphasis = Emphasis::Ringed,
        Flaw::Reversible { through, replacements } => {
            let mut reply = GameTree { emphasis: Emphasis::Ringed, ..GameTree::leaf(through) };
            reply.options[owner as usize] = leaves(replacements);
            side[*index].options[owner.opponent() as usize].push(reply);
        }
    }
    if whole.options.iter().flatten().count() > MAX_DRAWN {
        whole.options.iter_mut().for_each(gather_bystanders);
    }
    whole
}

/// Puts one branch in the place of the options that the step is not about, so that the step fits a phone.
fn gather_bystanders(side: &mut Vec<GameTree>) {
    let count = side.iter().filter(|option| option.emphasis == Emphasis::Plain).count();
    if count > 1 {
        side.retain(|option| option.emphasis != Emphasis::Plain);
        side.push(GameTree::leaf(format!("{count} {}", if side.is_empty() { "options" } else { "others" })));
    }
}

fn in_words(SimplifyStep { options, flawed }: &SimplifyStep) -> String {
    let Some((owner, index, flaw)) = flawed else {
        let [left, right] = options.each_ref().map(|side| side.join(", "));
        return format!("No option is dominated or reversible, so {{{left} | {right}}} is the canonical form.");
    };
    let (owner, names) = (Player::from(*owner), Palette::Default.names());
    let (name, other, side) = (owner.of(names), owner.opponent().of(names), &options[owner as usize]);
    let option = &side[*index];
    match flaw {
        Flaw::Dominated { by } => {
            format!(
                "{name}’s option {option} is dominated by {}, which is at least as good for {name}. So it is dropped.",
                side[*by]
            )
        }
        Flaw::Reversible { through, replacements } => {
            let result = match replacements.as_slice() {
                [] => format!("{name} has no move from {through}, so the option is dropped."),
                _ => format!(
                    "So the option is replaced by {name}’s moves from {through}, which go to {}.",
                    replacements.join(" and ")
                ),
            };
            format!(
                "{name}’s option {option} is reversible through {through}: {other} would answer by moving there, which is \
                 at least as good for {other} as the whole game was. {result}"
            )
        }
    }
}

#[component]
pub(super) fn Simplification(steps: Vec<SimplifyStep>) -> impl IntoView {
    if steps.is_empty() {
        return view! { <p>"This game has too many options, or too long ones, to simplify step by step."</p> }
            .into_any();
    }
    let (count, shown, steps) = (steps.len(), RwSignal::new(0), StoredValue::new(steps));
    let drawing = move || {
        let picture = tree(&steps.read_value()[shown.get()]).picture(Look::default());
        let width = format!("{}px", (picture.bounds.size().x * SCALE) as u32);
        view! { <div style=("--width", width)><Drawing picture /></div> }
    };
    view! {
        <div class="choices" hidden=count == 1>
            <Button label="Back" enabled=Signal::derive(move || shown.get() != 0) on_press=move || *shown.write() -= 1 />
            <Button label="Next" enabled=Signal::derive(move || shown.get() + 1 != count) on_press=move || *shown.write() += 1 />
            <span class="quiet">{move || format!("Step {} of {count}", shown.get() + 1)}</span>
        </div>
        <p class="step" role="status">{move || in_words(&steps.read_value()[shown.get()])}</p>
        <div class="tree" tabindex="0">{drawing}</div>
    }
    .into_any()
}
