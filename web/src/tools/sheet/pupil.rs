//! The sheet as a pupil has it: a board for each problem, and a summary to hand in.

use super::problem::Problem;
use super::state::ProblemSheet;
use crate::panels::{SaveFile, use_download};
use crate::tools::tool::{Tool, ToolState};
use crate::ui::{Button, ErrorMessage, Refusal};
use coppice_protocol::GameName;
use js_sys::Reflect;
use leptos::prelude::*;

#[component]
pub(super) fn Pupil(tool: Tool<ProblemSheet>) -> impl IntoView {
    let (problems, refusal) = (tool.select(|sheet| sheet.problems.clone()), tool.select(ProblemSheet::refusal));
    let (summary, news) = (tool.select(ProblemSheet::summary), RwSignal::new(String::new()));
    let file = use_download(news);
    super::storage::keep_work(tool);
    view! {
        <h2 class="title screen">{tool.select(|sheet| sheet.title().to_string())}</h2>
        {move || refusal.get().map(|Refusal { failure, text }| view! { <ErrorMessage failure text /> })}
        <ol class="boards screen">
            {move || problems.get().into_iter().enumerate().map(|(index, problem)| view! { <Board tool index problem /> }).collect_view()}
        </ol>
        <div class="section">
            <label class="named screen">
                "Your name"
                <input prop:value=tool.select(|sheet| sheet.work.pupil.clone()) on:input=move |event| tool.state.write().work.pupil = event_target_value(&event) />
            </label>
            <p class="summary" part="summary">{summary}</p>
            <div class="choices screen">
                <b>"Hand in the summary"</b>
                <Button label="Save it" on_press=move || file.set(Some(SaveFile { name: "summary.txt", text: summary.get() })) />
                <Button label="Print it" on_press=super::print />
                <span class="quiet" role="status">{move || news.get()}</span>
            </div>
            <details class="screen">
                <summary>"This browser keeps your work"</summary>
                <p>"If someone else is to use it for this sheet, save your summary first."</p>
                <Button label="Clear my name and answers" on_press=move || tool.state.write().work = Default::default() />
            </details>
        </div>
    }
}

#[component]
fn Board(tool: Tool<ProblemSheet>, index: usize, problem: Problem) -> impl IntoView {
    let (GameName { name, rules, misere }, game) = (problem.position.variant().into(), problem.position.game());
    let is_on_paper = problem.is_on_paper;
    let controls = tool.select(|sheet| sheet.controls.clone());
    let record = move |event: web_sys::Event| {
        let right = Reflect::get(&event, &"detail".into()).and_then(|detail| Reflect::get(&detail, &"right".into()));
        tool.state.write().record(index, |progress| {
            progress.tries += 1;
            progress.is_solved = right.is_ok_and(|right| right.is_truthy());
        });
    };
    view! {
        <li>
            <p><b>{format!("{}. {}", index + 1, game.title)}</b>" "<span class="quiet">{move || if is_on_paper { "answer this on paper".into() } else { tool.state.read().progress(index).in_words() }}</span></p>
            <p>{problem.words.clone()}</p>
            <details><summary>"The rules"</summary>{problem.rules().into_iter().map(|rules| view! { <p style:white-space="pre-line">{rules}</p> }).collect_view()}</details>
            <coppice-game
                game=name
                rules=rules
                misere=misere.then_some("")
                mode=if is_on_paper { "pair" } else { "puzzle" }
                puzzle=problem.question.word()
                side=problem.starter().name()
                position=problem.text.clone()
                controls=move || if is_on_paper { "undo restart".into() } else { controls.get() }
                on:coppice-answer=record
                on:coppice-hint=move |_: web_sys::Event| tool.state.write().record(index, |progress| progress.had_hint = true)
            />
        </li>
    }
}
