//! The automaton of a proof, with a position's binary digits walking through it.

use crate::panels::{SaveFile, use_download};
use crate::ui::shapes::Drawing;
use crate::ui::{Button, effect};
use coppice_figures::Look;
use coppice_figures::automaton::Diagram;
use coppice_games::counts::CountGame;
use coppice_protocol::Automaton;
use leptos::prelude::*;
use std::time::Duration;

const PACE: Duration = Duration::from_millis(900);

/// The counts of some lost position with a few digits, found by following arrows that lead to one.
fn example(diagram: Diagram) -> Vec<u64> {
    const DIGITS: usize = 4;
    let mut words = vec![(0, Vec::new())];
    for _ in 0..DIGITS {
        let onward = |(state, word): (usize, Vec<usize>)| {
            let arrows = diagram.next[state].iter().zip(0..).filter_map(|(&next, letter)| Some((next?, letter)));
            Vec::from_iter(arrows.map(|(next, letter)| (next, [&word[..], &[letter]].concat())))
        };
        words = words.into_iter().flat_map(onward).take(5_000).collect();
    }
    words.retain(|(state, _)| diagram.accepting[*state]);
    let variety =
        |word: &[usize]| std::collections::BTreeSet::from_iter(word.iter().filter(|&&letter| letter > 0)).len();
    let word = words.into_iter().map(|(_, word)| word).max_by_key(|word| variety(word)).unwrap_or_default();
    let count = |index: usize| word.iter().rev().fold(0, |count, letter| count << 1 | (letter >> index & 1) as u64);
    (0..diagram.counts.len()).map(count).collect()
}

/// Any counts will do, since the automaton itself turns away those that are no position.
fn read(text: &str, names: &[String]) -> Result<Vec<u64>, String> {
    let game = CountGame::typed(&format!("counts {0}; lower {0}", names.join(", ")));
    let position = game.and_then(|game| game.read(text)).map_err(|fault| fault.to_string())?;
    match position.pieces() {
        [only] => Ok(only.counts[..names.len()].into()),
        _ => Err("Give one position, and not a sum.".into()),
    }
}

fn in_words(diagram: Diagram, letters: &[usize], read: usize) -> String {
    let states = diagram.walk(&letters[..read]);
    let (last, name) = (states[states.len() - 1], Diagram::name_of);
    if states.len() <= read {
        let column = diagram.written(letters[states.len() - 1]);
        return format!("No arrow leaves {} with {column}, so this is not a losing position.", name(last));
    }
    let step = match read.checked_sub(1) {
        None => format!("It starts in {}.", name(0)),
        Some(place) => format!(
            "It reads {}, and goes from {} to {}.",
            diagram.written(letters[place]),
            name(states[place]),
            name(last)
        ),
    };
    match (read == letters.len(), diagram.accepting[last]) {
        (false, _) => step,
        (true, true) => format!("{step} The digits end in an accepting state, so the player to move loses."),
        (true, false) => format!("{step} That state does not accept, so this is not a losing position."),
    }
}

#[component]
pub(super) fn Walk(automaton: Automaton) -> impl IntoView {
    let start = Vec::from_iter(example(automaton.diagram()).iter().map(u64::to_string)).join(",");
    let is_drawn = automaton.diagram().picture(&[]).is_some();
    let introduction = format!(
        "This automaton has {} {}. It reads the binary digits of {} together, from the right, and accepts just the losing positions.{}",
        automaton.next.len(),
        if automaton.next.len() == 1 { "state" } else { "states" },
        coppice_solver::explain::listed(&automaton.counts, "and"),
        if is_drawn {
            " A double ring marks a state that accepts."
        } else {
            " It is too large to draw here, but you can follow it."
        },
    );
    let (automaton, text, done, is_playing) =
        (StoredValue::new(automaton), RwSignal::new(start), RwSignal::new(0), RwSignal::new(false));
    let counts = Memo::new(move |_| read(&text.read(), &automaton.read_value().counts));
    let letters =
        Memo::new(move |_| counts.read().as_ref().map(|counts| Diagram::letters_of(counts)).unwrap_or_default());
    let states = Memo::new(move |_| automaton.read_value().diagram().walk(&letters.read()[..done.get()]));
    let has_ended = Memo::new(move |_| done.get() == letters.read().len() || states.read().len() <= done.get());
    let advance = move || done.set(if has_ended.get() { 0 } else { done.get() + 1 });
    effect(move || {
        done.track();
        if is_playing.get() && has_ended.get() {
            is_playing.set(false);
        } else if is_playing.get()
            && let Ok(timer) = set_timeout_with_handle(advance, PACE)
        {
            on_cleanup(move || timer.clear());
        }
    });
    let watch = move || {
        done.set(0);
        is_playing.set(true);
    };
    let step = move || {
        is_playing.set(false);
        advance();
    };
    let retype = move |event| {
        done.set(0);
        is_playing.set(false);
        text.set(event_target_value(&event));
    };
    let picture =
        move || automaton.read_value().diagram().picture(&states.read()).map(|picture| view! { <Drawing picture /> });
    let digits = move || {
        let row = |(name, (index, count)): (&String, (usize, u64))| {
            let digit = |(place, letter): (usize, &usize)| {
                view! { <td class:current=move || done.get() == place + 1>{letter >> index & 1}</td> }
            };
            view! { <tr><th scope="row">{format!("{name} = {count}")}</th>{letters.read().iter().enumerate().rev().map(digit).collect_view()}</tr> }
        };
        let rows = automaton
            .read_value()
            .counts
            .iter()
            .zip(counts.get().ok()?.into_iter().enumerate())
            .map(row)
            .collect_view();
        Some(
            view! { <div class="digits" tabindex="0" role="group" aria-label="Binary digits"><table>{rows}</table></div> },
        )
    };
    let status = move || {
        counts
            .get()
            .map_or_else(|mistake| mistake, |_| in_words(automaton.read_value().diagram(), &letters.read(), done.get()))
    };
    let news = RwSignal::new(String::new());
    let download = use_download(news);
    let save_picture = move || {
        let picture = automaton.read_value().diagram().picture(&[]);
        download.set(picture.map(|picture| SaveFile { name: "automaton.svg", text: picture.to_svg(Look::default()) }));
    };
    let save_text = move || {
        download.set(Some(SaveFile { name: "automaton.dot", text: automaton.read_value().diagram().graphviz() }))
    };
    view! {
        <div class="walk">
            <p>{introduction}</p>
            {picture}
            {digits}
            <p class="walk-status" role="status">{status}</p>
            <div class="choices">
                <label>"Position "<input spellcheck="false" autocomplete="off" prop:value=text on:input=retype /></label>
                <Button label="Watch" on_press=watch />
                <Button label="Next digit" on_press=step />
            </div>
            <div class="choices">
                {is_drawn.then(|| view! { <Button label="Save the picture" on_press=save_picture /> })}
                <Button label="Save for Graphviz" on_press=save_text />
                <span class="quiet" role="status">{news}</span>
            </div>
        </div>
    }
}
