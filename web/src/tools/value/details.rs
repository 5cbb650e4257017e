//! All that is shown of the selected line: its measures, and one view of it at a time.

use super::simplification::Simplification;
use super::state::Notebook;
use super::thermograph::ThermographView;
use crate::ask::{Timing, use_answer};
use crate::tools::tool::Tool;
use crate::ui::Button;
use coppice_protocol::{Examination, GameRecord, Measures};
use coppice_values::Typeset;
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Thermograph,
    Steps,
    Play,
    /// Every line that is a value, as one game.
    PlaySum,
}

#[component]
pub(super) fn Details(tool: Tool<Notebook>) -> impl IntoView {
    let request = tool.select(Notebook::examination);
    let (answer, shown) = (use_answer(Timing::USUAL, move || request.get()), RwSignal::new(View::Thermograph));
    // The last answer holds its place on the page while the next is awaited.
    let held = Memo::new(move |last: Option<&Option<_>>| {
        answer.get().or_else(|| last?.clone()).filter(|_| request.read().is_some())
    });
    let is_difference = tool.select(|notebook| notebook.selected_line().is_some_and(|line| line.relation.is_some()));
    let sum = tool.select(|notebook| {
        let values = notebook.lines().into_iter().filter(|(_, line)| line.relation.is_none());
        let parts: Option<Vec<_>> =
            values.map(|(_, line)| Some(format!("value {}", line.sides.first()?.value.as_ref()?))).collect();
        parts.filter(|parts| parts.len() > 1).map(|parts| parts.join(" + "))
    });
    let tab = move |label: &'static str, own: View| {
        view! { <Button label pressed=Signal::derive(move || shown.get() == own) on_press=move || shown.set(own) /> }
    };
    let examination = move || held.get()?.ok();
    let content = move || {
        let Examination { measures, steps, thermograph, behind, .. } = examination()?;
        Some(match (shown.get(), sum.get(), measures.value) {
            (View::Thermograph, _, value) => view! { <ThermographView value graph=thermograph behind /> }.into_any(),
            (View::Steps, ..) => view! { <Simplification steps /> }.into_any(),
            (View::PlaySum, Some(sum), _) => view! { <coppice-sum position=sum /> }.into_any(),
            (.., Some(value)) => view! { <coppice-game class="played" game="value" position=value /> }.into_any(),
            (.., None) => view! { <p>"This value is too long to play."</p> }.into_any(),
        })
    };
    view! {
        <div class="section" class:stale=move || answer.read().is_none() hidden=move || held.read().is_none() part="measures">
            {move || held.get()?.err().map(|refusal| view! { <p>{refusal.to_string()}</p> })}
            {move || is_difference.get().then(|| view! { <p class="quiet">"What follows is about the first game minus the second."</p> })}
            {move || examination().map(|examination| view! { <Facts examination /> })}
            <div class="choices">
                {[tab("Thermograph", View::Thermograph), tab("Simplify", View::Steps), tab("Play", View::Play)]}
                <Show when=move || sum.read().is_some()>{tab("Play the sum of the lines", View::PlaySum)}</Show>
            </div>
            {content}
        </div>
    }
}

#[component]
fn Facts(examination: Examination) -> impl IntoView {
    let Examination { measures, weight_beside_number, positions, .. } = examination;
    let Measures { left_stop, right_stop, mean, temperature, birthday, .. } = measures;
    let weight_meaning =
        if mean == "0" { "about how many ups it is worth" } else { "about how many ups are added to the mean" };
    let numbers = [
        ("Left stop", left_stop, "the number that play reaches if Green starts"),
        ("Right stop", right_stop, "the number that play reaches if Violet starts"),
        ("Mean", mean, "what each of many copies is worth"),
        ("Temperature", temperature, "how urgent it is to move"),
        ("Birthday", birthday, "the longest run of moves"),
    ];
    let facts = numbers.into_iter().map(|(name, number, meaning)| (name, Typeset::new(&number).unicode, meaning));
    let fact = |(name, value, meaning): (&'static str, String, &'static str)| {
        view! { <div><dt>{name}</dt><dd class="amount" data-measure=name>{value}</dd><dd class="quiet">{meaning}</dd></div> }
    };
    let figure = |GameRecord { game, start, .. }| {
        let caption = format!("{} {start:.60}", game.name);
        view! { <coppice-game mode="figure" controls="none" game=game.name rules=game.rules position=start caption=caption /> }
    };
    view! {
        {(!positions.is_empty()).then(|| view! { <div class="positions">{positions.into_iter().map(figure).collect_view()}</div> })}
        <dl class="facts">{facts.chain(weight_beside_number.map(|weight| ("Atomic weight", weight, weight_meaning))).map(fact).collect_view()}</dl>
    }
}
