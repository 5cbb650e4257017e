//! Why a position has its value: steps that show their part of the position, and open further.

use crate::ask::{Timing, use_answer};
use crate::host::use_host;
use crate::ui::{Button, Toggle, effect, follow};
use coppice_protocol::{Explain, GameRecord, Step};
use leptos::prelude::*;

#[component]
pub(crate) fn Derivation(
    request: Memo<Option<Explain>>,
    /// Set to the names of the moves that the step on show is about, for the board to light them.
    #[prop(optional)]
    lit: Option<RwSignal<Vec<String>>>,
) -> impl IntoView {
    let steps = use_answer(Timing::USUAL, move || request.get());
    let shown = RwSignal::new(None::<usize>);
    effect(move || {
        follow(request);
        shown.set(None);
    });
    if let Some(lit) = lit {
        let step_on_show = move || Some(steps.read().as_ref()?.as_ref().ok()?.get(shown.get()?)?.lit.clone());
        effect(move || lit.set(step_on_show().unwrap_or_default()));
        on_cleanup(move || drop(lit.try_set(Vec::new())));
    }
    let content = move || match (steps.get(), request.get_untracked()) {
        (Some(Ok(steps)), Some(whole)) => {
            let last = steps.len().saturating_sub(1);
            let row = |(index, step): (usize, Step)| {
                let part =
                    Explain { record: GameRecord::new(whole.record.game.clone(), step.position), ..whole.clone() };
                let can_open = index != last && part.record.start.len() > 1;
                view! { <StepRow index text=step.text part can_open shown /> }
            };
            view! { <ol>{steps.into_iter().enumerate().map(row).collect_view()}</ol> }.into_any()
        }
        (Some(Err(refusal)), _) => view! { <p>{refusal.to_string()}</p> }.into_any(),
        _ => view! { <p class="waiting">"Working it out…"</p> }.into_any(),
    };
    view! { <div class="derivation">{content}</div> }
}

#[component]
fn StepRow(index: usize, text: String, part: Explain, can_open: bool, shown: RwSignal<Option<usize>>) -> AnyView {
    let (host, is_open) = (use_host(), RwSignal::new(false));
    let is_shown = Signal::derive(move || shown.get() == Some(index));
    let GameRecord { game, start, .. } = part.record.clone();
    let part = Memo::new(move |_| Some(part.clone()));
    // The board may be off the screen by now, so the step's part is also drawn here.
    let figure = move || {
        let [palette, ground] = ["palette", "ground"].map(|name| host.read_value().attribute(name));
        let (game, position) = (game.clone(), start.clone());
        view! { <coppice-game class="part" mode="figure" controls="none" game=game.name rules=game.rules position=position palette=palette ground=ground /> }
    };
    view! {
        <li>
            <div class="choices">
                <p>{text}</p>
                <Button label="Show" pressed=is_shown on_press=move || shown.set((!is_shown.get()).then_some(index)) />
                {can_open.then(|| view! { <Toggle label="Open" flag=is_open /> })}
            </div>
            {move || is_shown.get().then(&figure)}
            <Show when=move || is_open.get()>
                <Derivation request=part />
            </Show>
        </li>
    }
    .into_any()
}
