//! The formulas and the period that fit the open game. Each formula is put to the prover at once.

use super::Shown;
use crate::ask::{Timing, use_answer};
use crate::proof::{self, ForWhichConstants, HowProved};
use crate::ui::{Button, effect, follow};
use coppice_explore::families::Family;
use coppice_protocol::{Failure, FailureKind, FindPeriod, Guess, Period, ProveWinners, Standing};
use coppice_values::Grouped;
use leptos::prelude::*;

/// The most formulas on show.
const MAX_SHOWN: usize = 3;
const PROVED: &str = "Proved for every position";
const LONG_SEARCH: Timing = Timing::within(30_000.0);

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
        Some(Ok(guesses)) => view! { <Formulas shown guesses trial /> }.into_any(),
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
fn Formulas(shown: Shown, guesses: Vec<Guess>, trial: RwSignal<Option<Trial>>) -> impl IntoView {
    let guesses = Vec::from_iter(guesses.into_iter().take(MAX_SHOWN));
    // The guesses that the prover has not refuted.
    let standing = RwSignal::new(Vec::from_iter(guesses.iter().map(|guess| guess.claim.clone())));
    let any_says = move |word: &'static str| standing.read().iter().any(|claim| claim.starts_with(word));
    let lacks_winners = Memo::new(move |_| !any_says("losing") && !any_says("grundy = "));
    view! {
        <ul class="formulas">{guesses.into_iter().map(|guess| view! { <Formula shown guess standing trial /> }).collect_view()}</ul>
        <Show when=move || lacks_winners.get()><Winners shown /></Show>
        <p class="quiet">
            {move || any_says("losing").then(|| view! { <code>"losing"</code> " means that the player to move loses. " })}
            {move || any_says("grundy").then(|| view! { <code>"grundy"</code> " is the size of the Nim heap that the position plays like." })}
        </p>
    }
}

#[component]
fn Formula(
    shown: Shown,
    guess: Guess,
    standing: RwSignal<Vec<String>>,
    trial: RwSignal<Option<Trial>>,
) -> impl IntoView {
    let (family, claim) = (shown.game.get_untracked(), StoredValue::new(guess.claim));
    let request = proof::request(family.clone(), claim.get_value());
    let answer = use_answer(Timing::USUAL, move || Some(request.clone()));
    let verdict =
        Memo::new(move |_| answer.get().map(|answer| answer.map_or(Standing::Unknown, |proof| proof.verdict)));
    effect(move || {
        if verdict.get() == Some(Standing::False) {
            standing.write().retain(|own| *own != claim.get_value());
        }
    });
    let checked = format!("Checked so far on {} positions", Grouped(guess.checked.into()));
    let own_family = family.clone();
    let details =
        move || match answer.get()? {
            Ok(proof) if proof.verdict == Standing::Proved => {
                Some(view! { <HowProved family=own_family.clone() proof /> }.into_any())
            }
            unproved => {
                let test = move || trial.set(Some(Trial { claim: claim.get_value(), is_guess: true }));
                Some(view! {
                <p class="quiet">"That is not a proof. "{unproved.ok().and_then(|proof| proof.obstacle)}</p>
                <Button label="Test further" spoken=format!("Test further: {}", claim.get_value()) on_press=test />
            }.into_any())
            }
        };
    view! {
        <li hidden=move || verdict.get() == Some(Standing::False) data-verdict=move || verdict.get().map(Standing::name)>
            <code>{claim.get_value()}</code>
            <p class="standing">{move || if verdict.get() == Some(Standing::Proved) { PROVED.into() } else { checked.clone() }}</p>
            {details}
            <ForWhichConstants family claim=claim.get_value() />
        </li>
    }
}

/// Where no formula says who wins, an automaton may.
#[component]
fn Winners(shown: Shown) -> impl IntoView {
    let family = StoredValue::new(shown.game.get_untracked());
    let answer = use_answer(LONG_SEARCH, move || Some(ProveWinners { family: family.get_value() }));
    move || {
        match answer.get() {
        None => view! { <p class="waiting">"No short formula says who wins. Looking for an automaton that does…"</p> }.into_any(),
        Some(Ok(proof)) if proof.verdict == Standing::Proved => view! {
            <ul class="formulas">
                <li data-verdict="proved">
                    <p>"No short formula says who wins, but an automaton does. That is a small machine that reads the binary digits of a position."</p>
                    <p class="standing">{PROVED}</p>
                    <HowProved family=family.get_value() proof />
                </li>
            </ul>
        }
        .into_any(),
        Some(_) => view! { <p>"No short formula says who wins this game. The map may show a pattern of another kind."</p> }.into_any(),
    }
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
