//! The panel that derives the position's value.

use crate::panels::Derivation;
use crate::studio::model::is_drawn;
use crate::studio::{OpenGame, use_studio};
use crate::ui::effect;
use coppice_games::Rules;
use coppice_games::hackenbush::Hackenbush;
use coppice_protocol::{Explain, GameRecord, Names};
use leptos::prelude::*;

/// A game that has a form is explained by its own element, since some have more to show than steps.
#[component]
pub(super) fn WhyPanel() -> impl IntoView {
    let studio = use_studio();
    move || match studio.game.get() {
        game if is_drawn(game) => view! { <DrawingDerivation /> }.into_any(),
        _ => view! { <OpenGame attributes=vec![("mode".into(), "explore".into()), ("panel".into(), "why".into())] /> }
            .into_any(),
    }
}

#[component]
fn DrawingDerivation() -> impl IntoView {
    let studio = use_studio();
    let request = Memo::new(move |_| {
        Some(Explain {
            record: GameRecord::new(Hackenbush::NAME, studio.trial.read().skeleton()),
            names: Names::default(),
        })
    });
    let lit = RwSignal::new(Vec::<String>::new());
    // The skeleton leaves out loose strokes, so its edges are counted among those that stand.
    effect(move || {
        let standing: Vec<_> = studio.trial.read().position().edges().map(|(id, _)| id.index()).collect();
        let stroke_of = |name: &String| standing.get(name.parse::<usize>().ok()?).copied();
        studio.lit.set(lit.read().iter().filter_map(stroke_of).collect());
    });
    on_cleanup(move || drop(studio.lit.try_set(Vec::new())));
    view! { <Derivation request lit /> }
}
