//! A position's value, with its meaning in words, and what is proved so far while it is looked for.

use crate::button::button;
use crate::dom::{El, html, watch};
use crate::host::Subject;
use coppice_protocol::{Question, Solution};
use leptos::prelude::*;

pub(crate) const BUDGET_MS: f64 = 4_000.0;
const LONGER_MS: f64 = 60_000.0;
const GLANCE_EVERY_MS: u32 = 250;
/// Longer values do not fit beside their meaning, and get a line of their own that scrolls.
const MAX_BESIDE: usize = 12;

pub(crate) fn view(
    subject: Subject,
    engine: &'static str,
    has_values: bool,
    refuse: impl Fn(String) + Copy + 'static,
) -> El {
    // The budget of the search that is under way, if one is.
    let (budget, solution) = (RwSignal::new(None), RwSignal::new(None::<Solution>));
    let (glances, question) = (RwSignal::new(0), subject.question.clone());
    watch(move || {
        question("solve");
        solution.set(None);
        budget.set(Some(BUDGET_MS));
    });
    let ask = move |budget_ms, delay_ms, then: Box<dyn Fn(Solution)>| {
        let question = Question { budget_ms, ..untrack(|| (subject.question)("solve")) };
        subject.host.ask(engine, &question, delay_ms, move |answer| answer.map_or_else(refuse, &then));
    };
    let glance = ask.clone();
    watch(move || {
        let end = move |found| {
            solution.set(Some(found));
            budget.set(None);
        };
        budget.get().into_iter().for_each(|budget| ask(Some(budget), 0, Box::new(end)));
    });
    // Questions share what they learn, so one that is given no time reports on the one that has it.
    watch(move || {
        glances.track();
        let show = move |found| {
            solution.set(Some(found));
            glances.update(|count| *count += 1);
        };
        budget.get().into_iter().for_each(|_| glance(Some(0.0), GLANCE_EVERY_MS, Box::new(show)));
    });

    let is_open = move || solution.read().as_ref().is_some_and(|solution| solution.out_of_time);
    let is_busy = move || budget.read().is_some();
    let formula = html("div", "").attr("tabindex", "0").live(move |formula| {
        let solution = solution.read();
        let (value, mathml) = solution
            .as_ref()
            .map(|solution| (solution.value.as_deref(), solution.mathml.as_deref()))
            .unwrap_or_default();
        let is_short = mathml.is_some() && value.is_some_and(|value| value.len() <= MAX_BESIDE);
        formula.set("class", value.map(|_| if is_short { "formula" } else { "formula long" }));
        formula.set("hidden", value.is_none().then_some(""));
        formula.clone().markup(mathml.unwrap_or("")).text(value.filter(|_| mathml.is_none()).unwrap_or(""));
    });
    let meaning = html("p", "").live_text(move || match &*solution.read() {
        None => "Working out the value…".into(),
        Some(Solution { solved: true, value: None, words, .. }) if has_values => {
            format!("{words} The value is too long to print.")
        }
        Some(Solution { out_of_time: true, words, .. }) => {
            format!("{words} {}", if is_busy() { "Searching…" } else { "Not solved yet." })
        }
        Some(Solution { words, .. }) => words.clone(),
    });
    let meaning = meaning.live(move |meaning| {
        meaning.set("class", Some(if solution.read().is_some() { "meaning" } else { "meaning waiting" }))
    });
    let patience = button("", "", move || budget.set((!is_busy()).then_some(LONGER_MS)))
        .live_text(move || if is_busy() { "Stop" } else { "Think longer" }.into())
        .shown(is_open);
    html("div", "value").attr("part", "value").attr("aria-live", "polite").children([formula, meaning, patience]).live(
        move |row| {
            row.set("data-value", solution.read().as_ref().and_then(|solution| solution.value.as_deref()));
            row.set("aria-busy", is_busy().then_some("true"));
        },
    )
}
