//! An unseen button over each move that the reader may make.
//!
//! All the buttons come and go at every turn. To make a thousand of them anew takes too long, so each node is kept for
//! its player's next turn.

use super::StageModel;
use crate::ui::effect;
use coppice_figures::{Path, Target};
use coppice_games::catalogue::MoveName;
use coppice_values::HashMap;
use leptos::prelude::*;
use leptos::svg::G;
use web_sys::Element;

struct MoveButton {
    node: Element,
    area: Path,
    spoken: String,
    /// The last redrawing that showed it.
    shown_at: u32,
}

impl MoveButton {
    fn new(name: MoveName, full_name: MoveName) -> Option<Self> {
        let node = document().create_element_ns(Some("http://www.w3.org/2000/svg"), "path").ok()?;
        for (key, value) in [("role", "button"), ("data-key", name.as_str()), ("data-move", full_name.as_str())] {
            node.set_attribute(key, value).ok()?;
        }
        Some(Self { node, area: Path::default(), spoken: String::new(), shown_at: 0 })
    }

    fn update(&mut self, target: &Target<MoveName>, spoken: String, is_hinted: bool) {
        if self.area != target.area {
            self.area = target.area.clone();
            let _ = self.node.set_attribute("d", &self.area.to_string());
        }
        // What is spoken says whether it is hinted, so the two change together.
        if self.spoken != spoken {
            let _ = self.node.set_attribute("aria-label", &spoken);
            let _ = self.node.toggle_attribute_with_force("data-hinted", is_hinted);
            self.spoken = spoken;
        }
    }
}

#[component]
pub(super) fn MoveButtons(stage: StageModel) -> impl IntoView {
    let group = NodeRef::<G>::new();
    let (mut buttons, mut redrawing) = (HashMap::<MoveName, MoveButton>::default(), 1);
    effect(move || {
        let Some(group) = group.get() else { return };
        let (state, targets) = (stage.board.state.read(), stage.targets.read());
        let steps = stage.steps.read();
        let offered: Vec<_> = match &*steps {
            Some(steps) => steps.iter().collect(),
            None => targets.iter().filter(|target| state.offers(target.chosen)).collect(),
        };
        // When no button stays, emptying the group is quicker than removing each. The new number marks them all as gone.
        if !offered.iter().any(|target| buttons.get(&target.chosen).is_some_and(|own| own.shown_at == redrawing)) {
            group.set_text_content(None);
            redrawing += 1;
        }
        let mut next: Option<Element> = None;
        for target in offered.into_iter().rev() {
            let name = target.chosen;
            if !buttons.contains_key(&name) {
                buttons.extend(MoveButton::new(name, stage.board.full_name(name)).map(|button| (name, button)));
            }
            let Some(button) = buttons.get_mut(&name) else { continue };
            let leads_to_hint = |hint: MoveName| steps.is_some() && hint.as_str().starts_with(&format!("{name}-"));
            let is_step_to_hint = state.hint.is_some_and(leads_to_hint) && Some(name) > stage.previewed.get();
            let spoken = state.spoken(name, &target.spoken) + if is_step_to_hint { ", hinted" } else { "" };
            button.update(target, spoken, is_step_to_hint || state.hint == Some(name));
            if button.shown_at != redrawing {
                let _ = group.insert_before(&button.node, next.as_deref());
            }
            (button.shown_at, next) = (redrawing + 1, Some(button.node.clone()));
        }
        buttons.values().filter(|button| button.shown_at == redrawing).for_each(|button| button.node.remove());
        redrawing += 1;
    });
    view! { <g class="moves" node_ref=group /> }
}
