//! The formulas and the period that fit the open game, and the way to test them further.

use super::Shown;
use crate::ask::{Timing, use_answer};
use crate::ui::{Button, effect, follow};
use coppice_explore::families::Family;
use coppice_protocol::{Failure, FailureKind, FindPeriod, Guess, Period};
use coppice_values::Grouped;
use leptos::prelude::*;

/// The most formulas on show.
const MAX_SHOWN: usize = 3;

/// A claim in the tester.
#[derive(Clone, PartialEq)]
struct Trial {
    claim: String,
    /// A guess is tested at once, and on more positions than it was found from.
    is_guess: bool,
}

#[component]
pub(super) fn Guesses(shown: Shown, guesses: ReadSignal<Option<Result<Vec<Guess>, Failure>>>) -> impl IntoView {
    let family = Memo::new(move |_| shown.game.read().family().ok());
    let trial = RwSignal::new(None::<Trial>);
    // A guess is about the rules that it came from. The reader's own claim is kept.
    effect(move || {
        follow(shown.game);
        trial.update(|trial| drop(trial.take_if(|trial| trial.is_guess)));
    });
    let own_claim = move || {
        let first_count = family.get().map(|family| family.rules().names()[0].clone()).unwrap_or_default();
        let own = Trial { claim: format!("losing iff {first_count} mod 2 = 0"), is_guess: false };
        trial.update(|trial| *trial = trial.is_none().then_some(own));
    };
    let found = move || match guesses.get() {
        None => view! { <p class="waiting">"Looking for a formula…"</p> }.into_any(),
        Some(Err(failure)) if failure.kind == FailureKind::Input => {
            view! { <p class="quiet">"There can be no guess until the rules are mended."</p> }.into_any()
        }
        Some(Err(failure)) => {
            view! { <p class="quiet">"No guess could be made. " {failure.to_string()}</p> }.into_any()
        }
        Some(Ok(guesses)) if guesses.is_empty() => {
            view! { <p>"No short formula fits this game. The map below may show a pattern of another kind."</p> }
                .into_any()
        }
        Some(Ok(guesses)) => view! { <Formulas guesses trial /> }.into_any(),
    };
    let tester = move || {
        let Trial { claim, is_guess } = trial.get()?;
        let up_to = is_guess.then(|| family.get()).flatten().map(|family| family.range_beyond_guesses());
        let run = is_guess.then_some("");
        Some(
            view! { <coppice-conjecture board="none" controls="none" rules=shown.rules() misere=shown.misere() up-to=up_to run=run position=claim /> },
        )
    };
    let label =
        Signal::derive(move || if trial.read().is_some() { "Close the tester" } else { "Test a claim of your own" });
    view! {
        <section class="stack" aria-label="Patterns" part="guesses">
            <b>"Patterns"</b>
            <div class="stack patterns" role="status">
                <PeriodNote shown family />
                {found}
            </div>
            <div class="choices"><Button label on_press=own_claim /></div>
            {tester}
        </section>
    }
}

#[component]
fn Formulas(guesses: Vec<Guess>, trial: RwSignal<Option<Trial>>) -> impl IntoView {
    let checked = Grouped(guesses.iter().map(|guess| guess.checked).min().unwrap_or(0).into());
    let has_grundy = guesses.iter().any(|guess| guess.claim.starts_with("grundy"));
    let row = move |Guess { claim, .. }| {
        let (spoken, tried) = (format!("Test further: {claim}"), Trial { claim: claim.clone(), is_guess: true });
        view! {
            <li>
                <code>{claim}</code>
                <Button label="Test further" spoken on_press=move || trial.set(Some(tried.clone())) />
            </li>
        }
    };
    view! {
        <ul class="formulas">{guesses.into_iter().take(MAX_SHOWN).map(row).collect_view()}</ul>
        <p class="quiet">
            {format!("A formula here is a guess. It fits all {checked} positions that were checked, which is not a proof. ")}
            <code>"losing"</code> " means that the player to move loses."
            {has_grundy.then(|| view! { " " <code>"grundy"</code> " is the size of the Nim heap that the position plays like." })}
        </p>
    }
}

fn period_in_words(found: Option<Period>, count: &str) -> String {
    let looked_at = Grouped(Family::PERIOD_RANGE.usual);
    let Some(Period { preperiod, period, proved }) = found else {
        return format!("The Grundy values show no period up to {count} = {looked_at}.");
    };
    let (period, preperiod) = (Grouped(period.into()), Grouped(preperiod.into()));
    let standing = if proved {
        "That is proved, however large the heap.".into()
    } else {
        format!("That was checked up to {looked_at}, and is not proved.")
    };
    format!("The Grundy values repeat with period {period}, from {count} = {preperiod} on. {standing}")
}

/// Only a game with one count and with Grundy values has a period.
#[component]
fn PeriodNote(shown: Shown, family: Memo<Option<Family>>) -> impl IntoView {
    let count = move || match family.get().filter(Family::has_grundy)?.rules().names() {
        [only] => Some(only.clone()),
        _ => None,
    };
    let period = use_answer(Timing::USUAL, move || count().map(|_| FindPeriod { scope: shown.scope() }));
    move || Some(view! { <p>{period_in_words(period.get()?.ok()?, &count()?)}</p> })
}
