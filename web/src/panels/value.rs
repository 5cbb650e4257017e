//! A position's value, with its meaning in words, and what is proved so far while it is looked for.

use crate::ask::{Outage, Timing, ask};
use crate::patience::LONGER_BUDGET;
use crate::ui::{Button, Toggle, effect, follow};
use coppice_protocol::{Failure, Solution, Solve};
use leptos::prelude::*;

pub(crate) const VALUE_BUDGET: Timing = Timing::within(4_000.0);

/// Requests share what they learn, so one that is given no time reports on the one that has it.
const PROGRESS: Timing = Timing { budget_ms: 0.0, delay_ms: 250 };
/// Longer values do not fit beside their meaning, and get a line of their own that scrolls.
const MAX_BESIDE: usize = 12;

#[component]
pub(crate) fn ValueRow(request: Memo<Option<Solve>>, has_values: bool) -> impl IntoView {
    let outage = expect_context::<Outage>();
    let found = RwSignal::new(None::<Result<Solution, Failure>>);
    // The budget of the search that is under way, if one is.
    let search = RwSignal::new(None::<Timing>);
    let (reports, is_unfolded) = (Trigger::new(), RwSignal::new(false));
    effect(move || {
        follow(request);
        found.set(None);
        search.set(Some(VALUE_BUDGET));
    });
    effect(move || {
        if let (Some(request), Some(timing)) = (&*request.read(), search.get()) {
            ask(request, timing, move |answer| {
                found.set(Some(answer));
                search.set(None);
            });
        }
    });
    effect(move || {
        reports.track();
        if let (Some(request), Some(_)) = (&*request.read(), search.get()) {
            ask(request, PROGRESS, move |answer| {
                found.set(Some(answer));
                reports.notify();
            });
        }
    });

    let solution = move || found.get().and_then(Result::ok);
    let is_busy = move || search.read().is_some();
    let is_stalled = move || outage.failure.read().is_some();
    let is_misere = move || request.read_untracked().as_ref().is_some_and(|request| request.record.game.misere);
    let meaning = move || match found.get() {
        None if is_stalled() => "The value is not known yet.".into(),
        None => "Working out the value…".into(),
        Some(Err(refusal)) => refusal.to_string(),
        Some(Ok(Solution { out_of_time: true, words, .. })) => {
            format!("{words} {}", if is_busy() { "Searching…" } else { "Not solved yet." })
        }
        Some(Ok(Solution { is_long: true, value: Some(value), .. })) if is_unfolded.get() => value,
        Some(Ok(Solution { solved: true, value: None, words, .. })) if has_values && !is_misere() => {
            format!("{words} Its full form is too long to print.")
        }
        Some(Ok(Solution { words, .. })) => words,
    };
    let class = move || match solution() {
        Some(solution) if solution.out_of_time => "value unfinished",
        Some(solution) if solution.is_long => "value folded",
        Some(Solution { value: Some(value), mathml, .. }) if is_long(&value, &mathml) => "value stacked",
        _ => "value",
    };
    view! {
        <div
            class=class
            part="value"
            data-region=""
            tabindex="-1"
            aria-live="polite"
            aria-busy=move || is_busy().then_some("true")
            data-value=move || solution().and_then(|solution| solution.value)
        >
            {move || solution().filter(|solution| !solution.is_long).and_then(|solution| Some(view! { <Formula value=solution.value? mathml=solution.mathml /> }))}
            <p class=move || if found.read().is_some() || is_stalled() { "meaning" } else { "meaning waiting" } tabindex=move || is_unfolded.get().then_some("0")>{meaning}</p>
            <Show when=move || solution().is_some_and(|solution| solution.is_long && solution.value.is_some())>
                <Toggle label="Full form" flag=is_unfolded />
            </Show>
            <Show when=move || solution().is_some_and(|solution| solution.out_of_time)>
                <Button
                    label=Signal::derive(move || if is_busy() { "Stop" } else { "Think longer" })
                    on_press=move || search.set((!is_busy()).then_some(LONGER_BUDGET))
                />
            </Show>
        </div>
    }
}

fn is_long(value: &str, mathml: &Option<String>) -> bool {
    mathml.is_none() || value.len() > MAX_BESIDE
}

/// `mathml` is markup that an engine wrote. A value that is too long to have any is shown as text.
#[component]
fn Formula(value: String, mathml: Option<String>) -> impl IntoView {
    let class = if is_long(&value, &mathml) { "formula long" } else { "formula" };
    match mathml {
        Some(mathml) => view! { <div class=class tabindex="0" inner_html=mathml></div> }.into_any(),
        None => view! { <div class=class tabindex="0">{value}</div> }.into_any(),
    }
}
