//! A puzzle: getting it set and judged, and the row in which it is answered.

use super::{GameContext, use_game};
use crate::ask::{Timing, ask};
use crate::ui::{Button, Entry, effect, follow};
use coppice_hackenbush::Colour;
use coppice_protocol::{FindWinner, JudgeValue, Question};
use coppice_session::{Attempt, Event, Rebuttal, Ruling, Session, StalkEdit};
use coppice_solver::Game;
use coppice_values::Player;
use leptos::prelude::*;

/// What goes under the board while the element is a puzzle.
pub(crate) fn puzzle() -> AnyView {
    let game = use_game();
    set_puzzles(game);
    judge_answers(game);
    let is_set = game.select(|session| session.now().is_some());
    let rebuttal = game.select(|session| session.ruling()?.rebuttal.clone());
    view! {
        {move || rebuttal.get().map(|rebuttal| view! { <RebuttalBoard rebuttal /> })}
        <Show when=move || is_set.get()>
            <PuzzleRow />
        </Show>
    }
    .into_any()
}

fn set_puzzles(game: GameContext) {
    let request = game.select(Session::puzzle_wanted);
    effect(move || {
        let Some(request) = request.get() else { return };
        ask(&request, Timing::USUAL, move |puzzle| {
            game.send(puzzle.map_or_else(Event::Failed, |puzzle| Event::PuzzleFound(puzzle.position)));
        });
    });
}

fn judge_answers(game: GameContext) {
    let answer = game.select(|session| session.answer_to_judge().cloned().zip(session.record()));
    effect(move || match answer.get() {
        None => {}
        Some((Attempt::Value(guess), record)) => ask(&JudgeValue { record, guess }, Timing::USUAL, move |found| {
            game.send(found.map_or_else(Event::Failed, Event::ValueJudged));
        }),
        Some((_, record)) => ask(&FindWinner { record }, Timing::USUAL, move |found| {
            game.send(found.map_or_else(Event::Failed, Event::WinnerFound));
        }),
    });
}

#[component]
fn PuzzleRow() -> impl IntoView {
    let game = use_game();
    let kind = game.select(Session::puzzle_kind);
    let ruling = game.select(|session| session.ruling().cloned());
    let awaits_move = game.select(Session::awaits_move);
    let moves_on = game.select(|session| session.is_ruled(true) && session.puzzle_number().is_some());
    let is_impartial = game.select(|session| session.now().is_some_and(|now| now.is_impartial()));
    let (posed, guess) = (game.select(|session| session.posed().map(String::from)), RwSignal::new(String::new()));
    effect(move || {
        follow(posed);
        guess.set(String::new());
    });
    let answers = move || match kind.get() {
        Question::Move => {
            let claim = game.sender(Event::Answer(Attempt::NoMoveWins));
            view! { <Button label="No move wins" enabled=awaits_move on_press=claim /> }.into_any()
        }
        Question::Value => {
            let placeholder = if is_impartial.get() { "such as *3" } else { "such as -3/4" };
            let check = move || game.send(Event::Answer(Attempt::Value(guess.get())));
            view! { <Entry label="Value" action="Check" placeholder text=guess on_submit=check /> }.into_any()
        }
        Question::Winner => view! { <Claims /> }.into_any(),
        Question::Zero => view! { <StalkBuilder /> }.into_any(),
    };
    let verdict = |Ruling { is_right, words, .. }| {
        let (class, lead) = match is_right {
            Some(true) => ("yes", "Right! "),
            Some(false) => ("no", "Not quite. "),
            None => ("", "The solver could not judge that in time."),
        };
        view! { <b class=class>{lead}</b> {words} }
    };
    view! {
        <div class="value quiz" part="puzzle" data-region="" tabindex="-1">
            <Show when=move || ruling.read().is_none()>
                <div class="answers">{answers}</div>
            </Show>
            <p class="meaning" role="status">{move || ruling.get().map(verdict)}</p>
            <Show when=move || ruling.read().is_some()>
                <Button
                    label=Signal::derive(move || if moves_on.get() { "Another" } else { "Try again" })
                    on_press=move || game.send(if moves_on.get() { Event::NextPuzzle } else { Event::TryAgain })
                />
            </Show>
        </div>
    }
}

/// A button for each answer to the question of who wins.
#[component]
fn Claims() -> impl IntoView {
    let game = use_game();
    let claims = game
        .select(|session| Vec::from_iter(session.claims().iter().map(|&claim| (claim, session.claim_in_words(claim)))));
    let button =
        move |(claim, label)| view! { <Button label on_press=game.sender(Event::Answer(Attempt::Winner(claim))) /> };
    view! { <div class="builder claims">{move || claims.get().into_iter().map(button).collect_view()}</div> }
}

/// Buttons that grow stalks beside the position.
#[component]
fn StalkBuilder() -> impl IntoView {
    let game = use_game();
    let look = game.select(|session| session.settings().look());
    let top_has_edges = game.select(|session| session.stalks().last().is_some_and(|stalk| !stalk.is_empty()));
    let has_stalks = game.select(|session| !session.stalks().is_empty());
    let edit = move |edit| game.sender(Event::EditStalks(edit));
    let add = move |colour: Colour| {
        let label = Signal::derive(move || format!("+ {}", look.get().colour_name(colour.owner())));
        view! { <Button label class=colour.owner().map_or("neutral", Player::name) on_press=edit(StalkEdit::AddEdge(colour)) /> }
    };
    view! {
        <div class="builder">
            {[Colour::Left, Colour::Right, Colour::Neutral].into_iter().map(add).collect_view()}
            <Button label="New stalk" enabled=top_has_edges on_press=edit(StalkEdit::NewStalk) />
            <Button label="Take back" enabled=has_stalks on_press=edit(StalkEdit::TakeBack) />
            <Button label="Check" on_press=game.sender(Event::Answer(Attempt::Zero)) />
        </div>
    }
}

/// The game that refutes a value, played out in the board's place.
#[component]
fn RebuttalBoard(rebuttal: Rebuttal) -> impl IntoView {
    let [palette, ground, rules, names, look] =
        ["palette", "ground", "rules", "names", "look"].map(|name| use_game().attribute(name));
    view! {
        <coppice-game
            class="rebuttal"
            mode="watch"
            game=rebuttal.game
            rules=rules
            position=rebuttal.position
            first=Player::from(rebuttal.first).name()
            palette=palette
            ground=ground
            names=names
            look=look
            controls="none"
        />
    }
}
