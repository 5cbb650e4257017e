//! The sheet on paper: a page of questions, and a page of answers.

use super::problem::Problem;
use crate::ask::{Timing, use_answer};
use crate::ui::effect;
use crate::ui::shapes::Drawing;
use coppice_figures::Presentation;
use coppice_games::catalogue::{MoveName, Shape};
use coppice_protocol::{ModelAnswer, Names};
use coppice_session::{Legend, visible_name};
use coppice_solver::Game;
use leptos::prelude::*;

/// The most winning moves that are named.
const MAX_NAMED: usize = 8;

/// `marked` are moves to point out.
#[component]
pub(super) fn ProblemPicture(problem: Problem, #[prop(optional)] marked: Vec<MoveName>) -> impl IntoView {
    // Leaves and thorns print well, but dark chocolate does not.
    let is_plain = !matches!(problem.position.shape(), Shape::Hackenbush(_) | Shape::Infinite(_));
    let (presentation, trail) = (Presentation { is_plain, ..Presentation::default() }, [problem.position]);
    let picture = presentation.with_winning_moves(&trail, &marked).ok()?;
    Some(view! { <Drawing picture /> })
}

fn question(problem: &Problem) -> String {
    let (position, names) = (&problem.position, Names::default());
    let rule = match (position.is_misere(), position.turn()) {
        (false, _) => "",
        (true, Some(_)) => " Here the smaller number wins.",
        (true, None) => " Here whoever cannot move wins.",
    };
    let is_told_by_text = matches!(position.shape(), Shape::Counts(_) | Shape::Chocolate(_) | Shape::SubDivvy(_));
    let subject = if is_told_by_text {
        let parameter = Some(position.variant().parameter()).filter(|own| !own.is_empty());
        format!(
            "{}{}: {}",
            position.game().title,
            parameter.map(|own| format!(" {own}")).unwrap_or_default(),
            position.text()
        )
    } else if let Shape::Sum(sum) = position.shape() {
        format!("The sum of {}", Vec::from_iter(sum.parts().iter().map(|part| part.game().title)).join(" + "))
    } else if let Shape::MakeItMore(sheet) = position.shape() {
        format!("{}, with {}-digit numbers", position.game().title, sheet.columns())
    } else {
        position.game().title.into()
    };
    let asked = if problem.is_on_paper {
        String::new()
    } else {
        problem.question.in_words(position.is_impartial(), names.of(problem.starter()))
    };
    format!("{subject}.{rule} {asked} {}", problem.words).trim_end().into()
}

#[component]
pub(super) fn Pages(
    title: Memo<String>,
    problems: Memo<Vec<Problem>>,
    /// It is kept at the number of answers that are still being worked out.
    awaited: RwSignal<u32>,
) -> impl IntoView {
    let rules = move || {
        let mut all: Vec<String> = Vec::new();
        for own in problems.read().iter().flat_map(Problem::rules) {
            all.extend((!all.contains(&own)).then_some(own));
        }
        all.into_iter().map(|rules| view! { <p class="rules">{rules}</p> }).collect_view()
    };
    let asked =
        |problem: Problem| view! { <li><ProblemPicture problem=problem.clone() /><p>{question(&problem)}</p></li> };
    view! {
        <div class="page" part="questions">
            <p class="title">{title}</p>
            {rules}
            <p class="rules" hidden=move || problems.read().iter().all(|problem| problem.position.is_impartial())>
                "Green’s pieces are marked with a leaf, and Violet’s with a thorn."
            </p>
            <ol>{move || problems.get().into_iter().map(asked).collect_view()}</ol>
        </div>
        <div class="page answers" part="answers">
            <p class="title">{move || format!("{}: answers", title.get())}</p>
            <ol>{move || problems.get().into_iter().map(|problem| view! { <Answer problem awaited /> }).collect_view()}</ol>
        </div>
    }
}

#[component]
fn Answer(problem: Problem, awaited: RwSignal<u32>) -> impl IntoView {
    let request = problem.request();
    let answer = use_answer(Timing::USUAL, move || Some(request.clone()));
    effect(move || {
        if answer.read().is_none() {
            awaited.update(|count| *count += 1);
            on_cleanup(move || _ = awaited.try_update(|count| *count -= 1));
        }
    });
    let content = move || {
        let (words, marked) = match answer.get() {
            None => ("Working it out…".into(), Vec::new()),
            Some(Err(failure)) => (failure.to_string(), Vec::new()),
            Some(Ok(ModelAnswer { words, winning })) => {
                (words, winning.iter().filter_map(|name| name.parse().ok()).collect())
            }
        };
        let name = |&chosen: &MoveName| visible_name(&problem.position, chosen, Legend::default());
        let moves = match marked.iter().take(MAX_NAMED).map(name).collect::<Option<Vec<_>>>() {
            None => " see the picture.".into(),
            Some(names) if names.is_empty() => String::new(),
            Some(names) => {
                format!(" {}{}.", names.join("; "), if marked.len() > MAX_NAMED { "; and more" } else { "" })
            }
        };
        view! { <ProblemPicture problem=problem.clone() marked /><p>{words}{moves}</p> }
    };
    view! { <li>{content}</li> }
}
