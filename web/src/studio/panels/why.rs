//! The panel that explains the position's value.

use crate::studio::model::is_drawn;
use crate::studio::{OpenGame, use_studio};
use leptos::prelude::*;

/// A drawing is on the canvas already, so it needs no board. Any other game is explained under its own.
#[component]
pub(super) fn WhyPanel() -> impl IntoView {
    let studio = use_studio();
    move || {
        let attributes: &[(&str, &str)] = if is_drawn(studio.game.get()) {
            &[("mode", "figure"), ("view", "why"), ("controls", "none")]
        } else {
            &[("mode", "explore"), ("panel", "why")]
        };
        view! { <OpenGame attributes=Vec::from_iter(attributes.iter().map(|&(name, value)| (name.into(), value.into()))) /> }
    }
}
