//! The panel that finds a position for a value, and compares two positions.

use crate::ask::{Timing, use_answer};
use crate::studio::model::{Record, is_drawn, read_draft};
use crate::studio::{Studio, use_studio};
use crate::ui::{Button, Entry, ErrorMessage, Toggle};
use coppice_games::catalogue::HACKENBUSH;
use coppice_hackenbush::infinite::mentions_omega;
use coppice_protocol::{FindStalk, GameRecord, Names, Outcome, Realise, Solve};
use leptos::prelude::*;

#[component]
pub(super) fn AskPanel() -> impl IntoView {
    let drawing = untrack(|| drawing(use_studio())).filter(|text| !text.is_empty());
    let (a, b) = (RwSignal::new(drawing.unwrap_or_else(|| "lr".into())), RwSignal::new("lrl".into()));
    view! {
        <div class="stack">
            <FindPosition b />
            <Comparison a b />
        </div>
    }
}

/// The open drawing's position, if it is Hackenbush.
fn drawing(studio: Studio) -> Option<String> {
    is_drawn(studio.game.get()).then(|| studio.published.get())
}

#[component]
fn Board(mode: &'static str, #[prop(into)] position: Signal<String>) -> impl IntoView {
    view! { <coppice-game game=HACKENBUSH.name class=mode mode=mode controls=(mode == "figure").then_some("none") position=position /> }
}

/// `b` is the second position of the comparison.
#[component]
fn FindPosition(b: RwSignal<String>) -> impl IntoView {
    let (text, wanted) = (RwSignal::new(String::new()), RwSignal::new(None::<String>));
    let finite = use_answer(Timing::USUAL, move || Some(Realise { value: wanted.get()? }));
    // What cannot be read as a short game may be a surreal number. If it is neither, the first refusal stands.
    let is_unread = move || matches!(&*finite.read(), Some(Err(failure)) if failure.offset.is_some());
    let stalk = use_answer(Timing::USUAL, move || Some(FindStalk { formula: wanted.get().filter(|_| is_unread())? }));
    let found = Memo::new(move |_| {
        let finite = finite.get()?;
        Some(if is_unread() { stalk.get()?.or(finite) } else { finite })
    });
    let result = move || {
        let value = wanted.get_untracked().unwrap_or_default();
        found.get().map(|found| match found {
            Err(failure) => view! { <ErrorMessage failure text=value /> }.into_any(),
            Ok(position) if mentions_omega(&position) => view! { <Board mode="explore" position /> }.into_any(),
            Ok(position) => view! { <FoundPosition value position b /> }.into_any(),
        })
    };
    let find = move || wanted.set(Some(text.get()));
    view! {
        <div class="stack">
            <b>"A position for a value"</b>
            <Entry label="Value" action="Find" placeholder="3/4, *2, ^*, w + 1" text on_submit=find />
            <div class="stack" part="found">{result}</div>
        </div>
    }
}

#[component]
fn FoundPosition(value: String, position: String, b: RwSignal<String>) -> impl IntoView {
    let studio = use_studio();
    let record = Record { name: format!("Worth {}", value.trim()), ..Record::new(&HACKENBUSH, &position) };
    let position = Signal::stored(position);
    let open = move || {
        studio.update(|workspace, library| {
            workspace.begin(library, record.clone());
            workspace.save(library);
        });
    };
    let add = move || studio.edit(|editor| editor.append(&position.read()));
    view! {
        <Board mode="figure" position />
        <div class="choices">
            <Button label="Open as a drawing" on_press=open />
            <Show when=move || is_drawn(studio.game.get())>
                <Button label="Add to the drawing" on_press=add />
            </Show>
            <Button label="Compare as B" on_press=move || b.set(position.get()) />
        </div>
    }
}

/// A, beside B with its colours swapped.
fn difference(a: &str, b: &str) -> Option<String> {
    let (mut both, mut negative) = (read_draft(a).ok()?, read_draft(b).ok()?);
    negative.swap_colours();
    both.append(negative);
    Some(both.position().to_string())
}

fn order(difference: Option<Outcome>) -> &'static str {
    match difference {
        Some(Outcome::Left) => "A is greater.",
        Some(Outcome::Right) => "B is greater.",
        Some(Outcome::Second) => "They are equal.",
        Some(Outcome::First) => "Neither is greater, and they are not equal.",
        Some(Outcome::Draw) | None => "That could not be settled in time.",
    }
}

#[component]
fn Comparison(a: RwSignal<String>, b: RwSignal<String>) -> impl IntoView {
    let difference = Memo::new(move |_| difference(&a.read(), &b.read()));
    let solution = use_answer(Timing::USUAL, move || {
        Some(Solve { record: GameRecord::new(HACKENBUSH.name, difference.get()?), names: Names::default() })
    });
    let verdict = move || match solution.get() {
        Some(Ok(solution)) => format!("{} In A − B: {}", order(solution.outcome), solution.words),
        Some(Err(refusal)) => refusal.to_string(),
        None => String::new(),
    };
    let is_playing = RwSignal::new(false);
    view! {
        <div class="stack section">
            <b>"Which is greater?"</b>
            <div class="pair">
                <ComparedPosition name="A" text=a />
                <ComparedPosition name="B" text=b />
            </div>
            <p part="verdict" role="status">{verdict}</p>
            <div class="choices">
                <Toggle label="Play A − B" flag=is_playing />
                <span class="quiet">"A, beside B with its colours swapped"</span>
            </div>
            <Show when=move || is_playing.get() && difference.read().is_some()>
                <Board mode="play" position=Signal::derive(move || difference.get().unwrap_or_default()) />
            </Show>
        </div>
    }
}

#[component]
fn ComparedPosition(name: &'static str, text: RwSignal<String>) -> impl IntoView {
    let studio = use_studio();
    let picture = move || match read_draft(&text.read()) {
        Ok(draft) => view! { <Board mode="figure" position=draft.position().to_string() /> }.into_any(),
        Err(fault) => view! { <ErrorMessage failure=fault.into() /> }.into_any(),
    };
    view! {
        <div class="stack">
            <div class="compared">{picture}</div>
            <label>
                {name}
                <input
                    aria-label=format!("Position {name}")
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    prop:value=move || text.get()
                    on:input=move |event| text.set(event_target_value(&event))
                />
            </label>
            <Show when=move || is_drawn(studio.game.get())>
                <Button
                    label="Use the drawing"
                    spoken=format!("Use the drawing as {name}")
                    on_press=move || text.set(studio.published.get())
                />
            </Show>
        </div>
    }
}
