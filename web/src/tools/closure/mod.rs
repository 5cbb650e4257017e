//! A set of integers closing under addition or subtraction.

mod euclid;
mod line;
mod state;
mod still;

use super::field::Field;
use super::tool::Tool;
use super::{Replay, with_minus_signs};
use crate::ask::Timing;
use crate::ui::{Button, Entry, ErrorMessage, Refusal, Roving, Toggle, effect, reveal};
use crate::{Host, Widget};
use coppice_explore::closure::Operation;
use euclid::Euclid;
use leptos::html::Div;
use leptos::prelude::*;
use line::{Line, Standing};
use state::Closure;

const STYLE: &str = include_str!("../../../styles/closure.css");

pub fn mount(host: Host) -> Widget {
    Tool::mount_with_still(host, STYLE, Closure::default(), |tool| view! { <ClosureTool tool /> }, still::still)
}

#[component]
fn ClosureTool(tool: Tool<Closure>) -> impl IntoView {
    tool.keep_asking(Timing::USUAL, Closure::request, Closure::receive);
    tool.keep_asking(Timing::USUAL, Closure::membership_request, Closure::receive_membership);
    let (line, is_waiting) = (tool.select(|closure| closure.line().cloned()), tool.select(Closure::is_waiting));
    let is_picking = RwSignal::new(false);
    view! {
        <Field tool label="Starting numbers" action="Find the closure" />
        <div class="choices">
            <OperationButton tool label="Add" operation=Operation::Add />
            <OperationButton tool label="Subtract" operation=Operation::Subtract />
            <Toggle label="Pick numbers" flag=is_picking />
            <Button label="Watch again" on_press=move || tool.state.write().showings += 1 />
        </div>
        <Show when=move || line.read().is_some()>
            <div class="why" class:stale=is_waiting aria-busy=move || is_waiting.get().then_some("true")>
                <NumberLine tool line is_picking />
                <Membership tool is_picking />
                <div class="why" part="value">{move || line.get().map(|line| view! { <Facts tool line /> })}</div>
            </div>
        </Show>
    }
}

#[component]
fn OperationButton(tool: Tool<Closure>, label: &'static str, operation: Operation) -> impl IntoView {
    let pressed = Signal::derive(move || tool.state.read().operation == operation);
    let choose = move || tool.change(|closure| closure.choose_operation(operation, &tool.draft.get_untracked()));
    view! { <Button label pressed on_press=choose /> }
}

#[component]
fn NumberLine(tool: Tool<Closure>, line: Memo<Option<Line>>, is_picking: RwSignal<bool>) -> impl IntoView {
    let chosen = tool.select(Closure::chosen);
    let on_choose = Callback::new(move |n: i64| {
        if is_picking.get() {
            tool.change(|closure| closure.toggle(n));
        } else {
            tool.state.write().ask_about(n.to_string());
        }
    });
    let cells = move || {
        let line = line.get_untracked()?;
        Some(
            line.numbers
                .clone()
                .map(|n| view! { <Cell n standing=line.standing(n) chosen on_choose /> })
                .collect_view(),
        )
    };
    view! {
        <Roving label="The number line" attr:part="board">
            <div class="line">
                <Replay version=tool.select(|closure| closure.showings)>{cells()}</Replay>
            </div>
        </Roving>
    }
}

#[component]
fn Cell(n: i64, standing: Standing, chosen: Memo<Option<i64>>, on_choose: Callback<i64>) -> impl IntoView {
    let (class, spoken, round) = match standing {
        Standing::Start => ("start", "a starting number".into(), 0),
        Standing::MadeInRound(round) => ("member", format!("made in round {round}"), round),
        Standing::Member => ("member", "in the set".into(), 0),
        Standing::Gap => ("gap", "a gap".into(), 0),
        Standing::Outside => ("", "not in the set".into(), 0),
    };
    view! {
        <span
            class=class
            role="button"
            data-key=n
            aria-label=format!("{}, {spoken}", with_minus_signs(n))
            aria-current=move || (chosen.get() == Some(n)).then_some("true")
            style=("--n", round.to_string())
            on:click=move |_| on_choose.run(n)
        >
            {with_minus_signs(n)}
            {(round > 0).then(|| view! { <sup data-round=round></sup> })}
        </span>
    }
}

/// Why a number is in the set or is not, and a field for numbers that are off the line.
#[component]
fn Membership(tool: Tool<Closure>, is_picking: RwSignal<bool>) -> impl IntoView {
    let (reason, text) = (tool.select(Closure::reason), RwSignal::new(String::new()));
    let answer = NodeRef::<Div>::new();
    effect(move || {
        if let Some(answer) = answer.get().filter(|_| reason.read().is_some()) {
            request_animation_frame(move || reveal(&answer));
        }
    });
    effect(move || {
        if is_picking.get() {
            tool.state.write().forget_question();
        }
    });
    let words = move || match reason.get() {
        Some(Ok(reason)) => reason,
        _ if is_picking.get() => "Choose a number to put it in, or take it out.".into(),
        _ => "Choose any number to see why it is in the set, or why not.".into(),
    };
    let error = move || {
        let Refusal { failure, text } = reason.get()?.err()?;
        Some(view! { <ErrorMessage failure text /> })
    };
    let ask = move || tool.state.write().ask_about(text.get_untracked());
    view! {
        <div class="membership" node_ref=answer>
            <p class="because" part="status" role="status">{words}</p>
            <Entry label="Any other number" placeholder="any other number" action="Is it in?" text on_submit=ask />
            {error}
        </div>
    }
}

#[component]
fn Facts(tool: Tool<Closure>, line: Line) -> impl IntoView {
    let invitation = line.opposite_number().map(|n| {
        let label = format!("Let {} join", with_minus_signs(n));
        view! { <div><Button label on_press=move || tool.change(|closure| closure.toggle(n)) /></div> }
    });
    view! {
        <p>{line.summary()}<span class="quiet">" The small figure on each number says in which round it appeared, using only the numbers shown."</span></p>
        {invitation}
        <Euclid set=line.set />
    }
}
