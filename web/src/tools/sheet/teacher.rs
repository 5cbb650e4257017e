//! The sheet as its teacher has it: problems to add, order and remove, and the pages that will be printed.

use super::paper::{Pages, ProblemPicture};
use super::problem::{Problem, questions_for};
use super::state::ProblemSheet;
use crate::ask::{Timing, ask};
use crate::panels::{SharePanel, Shared};
use crate::studio::saved_positions;
use crate::tools::tool::{Tool, ToolState};
use crate::ui::{Button, ErrorMessage, OutageMessage, Refusal, effect, icons, ignore_second_click, on_enter};
use coppice_games::catalogue::{GAMES, Variant};
use coppice_protocol::Question;
use leptos::prelude::*;

/// The buttons that a puzzle has, with what each gives a pupil.
const CONTROLS: [(&str, &str); 3] = [
    ("hint", "Hint, for a move"),
    ("why", "Why, which gives the answer after one try"),
    ("share", "Share, for one board"),
];

#[component]
pub(super) fn Teacher(tool: Tool<ProblemSheet>) -> impl IntoView {
    let problems = tool.select(|sheet| sheet.problems.clone());
    let (is_sharing, shared) =
        (RwSignal::new(false), tool.select(|sheet| Some(Shared::tool(ProblemSheet::ELEMENT, sheet.attributes()))));
    let (awaited, is_printing) = (RwSignal::new(0), RwSignal::new(false));
    effect(move || {
        if is_printing.get() && awaited.get() == 0 {
            is_printing.set(false);
            // By the next frame the last answer is on the page.
            request_animation_frame(super::print);
        }
    });
    let control = move |(word, label): (&'static str, &'static str)| {
        let pressed = Signal::derive(move || tool.state.read().allows(word));
        view! { <Button label pressed on_press=move || tool.state.write().toggle_control(word) /> }
    };
    view! {
        <div class="editing screen">
            <label class="named">
                "Title"
                <input prop:value=tool.select(|sheet| sheet.heading.clone()) on:input=move |event| tool.state.write().heading = event_target_value(&event) />
            </label>
            <ol class="chosen" on:click:capture=ignore_second_click>
                <For each=move || problems.get().into_iter().enumerate() key=|(index, problem)| (*index, problem.to_string()) let((index, problem))>
                    <Chosen tool index problem />
                </For>
            </ol>
            <NewProblem tool />
            <div class="choices"><b>"The pupils’ buttons"</b>{CONTROLS.map(control)}</div>
            <p class="quiet">"Whatever buttons they have, pupils can work out the answers elsewhere on this site. Use the sheet for practice, and not as a test."</p>
            <OutageMessage />
            <div class="choices">
                <Button label="Print the questions and answers" on_press=move || is_printing.set(true) />
                <span class="quiet" role="status">{move || is_printing.get().then_some("Waiting for the answers…")}</span>
                <Button label="The pupils’ link" icon=icons::SHARE expanded=is_sharing on_press=move || is_sharing.set(!is_sharing.get()) />
            </div>
            <Show when=move || is_sharing.get()><SharePanel shared /></Show>
        </div>
        <Pages title=tool.select(|sheet| sheet.title().to_string()) problems awaited />
    }
}

#[component]
fn Chosen(tool: Tool<ProblemSheet>, index: usize, problem: Problem) -> impl IntoView {
    let (number, questions) = (index + 1, questions_for(&problem.position));
    let is_on_paper = problem.is_on_paper;
    let words = Memo::new(move |_| tool.state.read().problems.get(index).map(|own| own.words.clone()));
    let option =
        |&own: &Question| view! { <option selected=own == problem.question && !is_on_paper>{own.title()}</option> };
    let options = questions.iter().map(option).collect_view();
    let choose = move |event| {
        let question = questions.iter().copied().find(|own| own.title() == event_target_value(&event));
        let problem = &mut tool.state.write().problems[index];
        (problem.question, problem.is_on_paper) = (question.unwrap_or(Question::Winner), question.is_none());
    };
    let title = format!(
        "{number}. {}{}",
        problem.position.game().title,
        if problem.position.is_misere() { ", misère" } else { "" }
    );
    view! {
        <li>
            <div class="choices">
                <b>{title}</b>
                <Button label="" icon=icons::EARLIER spoken=format!("Move problem {number} earlier") enabled={index > 0} on_press=move || tool.state.write().problems.swap(index - 1, index) />
                <Button label="" icon=icons::CROSS spoken=format!("Remove problem {number}") on_press=move || drop(tool.state.write().problems.remove(index)) />
            </div>
            <ProblemPicture problem />
            <select aria-label=format!("Question {number}") on:change=choose>{options}<option selected=is_on_paper>"My own question, on paper"</option></select>
            <input
                aria-label=format!("Your own words for problem {number}")
                placeholder="Add your own words"
                prop:value=words
                on:change=move |event| tool.state.write().problems[index].words = event_target_value(&event)
            />
        </li>
    }
}

#[component]
fn NewProblem(tool: Tool<ProblemSheet>) -> impl IntoView {
    // Each has a name, a game and a position: the games' own examples, and then the teacher's saved drawings.
    let examples = GAMES
        .iter()
        .filter(|game| !game.takes_rules())
        .map(|game| (game.title.to_string(), Variant::of(game), game.example.to_string()));
    let saved = saved_positions().into_iter().map(|(name, variant, text)| (format!("Saved: {name}"), variant, text));
    let sources = StoredValue::new(Vec::from_iter(examples.chain(saved)));
    let (chosen, is_misere) = (RwSignal::new(0), RwSignal::new(false));
    let (text, parameter) = (RwSignal::new("rl + l".to_string()), RwSignal::new(String::new()));
    let usual = move || sources.read_value()[chosen.get()].1.clone();
    let choose = move |event| {
        chosen.set(event_target_value(&event).parse().unwrap_or(0));
        text.set(sources.read_value()[chosen.get()].2.clone());
        parameter.set(usual().parameter().into());
        is_misere.set(usual().is_misere());
    };
    let (owner, checking) = (StoredValue::new(Owner::current().unwrap_or_default()), RwSignal::new(0));
    let add = move || {
        let (game, rules) =
            (usual().game(), usual().typed_rules().map(String::from).or(tool.state.read().rules().map(String::from)));
        let name =
            if game.parameter.is_some() { format!("{}/{}", game.name, parameter.get()) } else { game.name.into() };
        let variant = Variant::find(&name, rules.as_deref()).map(|variant| variant.with_misere(is_misere.get()));
        let text = text.get();
        let problem = variant.and_then(|variant| Problem::new(Question::Winner, &variant, &text)?.with_moves_left());
        let problem = match problem {
            Ok(problem) => problem,
            Err(fault) => return tool.state.write().add(Err(fault.into()), &text),
        };
        *checking.write() += 1;
        // The request belongs to the form, so that adding another problem does not withdraw it.
        owner.get_value().with(|| {
            ask(&problem.request(), Timing::USUAL, move |answer| {
                *checking.write() -= 1;
                tool.state.write().add(answer.map(|_| problem.clone()), &text);
            })
        });
    };
    let option = |(index, (name, ..)): (usize, &(String, Variant, String))| view! { <option value=index>{name.clone()}</option> };
    let refusal = tool.select(ProblemSheet::refusal);
    view! {
        <div class="choices adding">
            <select aria-label="Game or saved drawing" on:change=choose>{sources.read_value().iter().enumerate().map(option).collect_view()}</select>
            {move || usual().game().parameter.as_ref().map(|own| view! {
                <input aria-label=own.label prop:value=parameter on:input=move |event| parameter.set(event_target_value(&event)) />
            })}
            <input aria-label="Position" autocapitalize="off" spellcheck="false" prop:value=text on:input=move |event| text.set(event_target_value(&event)) on:keydown=on_enter(add) />
            <Button label="Misère" pressed=is_misere on_press=move || is_misere.set(!is_misere.get()) />
            <Button label="Add it" on_press=add />
            <span class="quiet" role="status">{move || (checking.get() > 0).then_some("Solving it…")}</span>
        </div>
        <p class="quiet">"Choose a game to see an example of its notation, and change that. Or draw a position in the studio, and it is listed here as saved."</p>
        {move || refusal.get().map(|Refusal { failure, text }| view! { <ErrorMessage failure text /> })}
    }
}
