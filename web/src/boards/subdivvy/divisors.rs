//! The divisors as buttons. Where there are many, they come in ranges that open into smaller ones.

use crate::boards::BoardModel;
use crate::boards::chips::{MoveChip, RangeChip};
use crate::ui::{Roving, effect, follow};
use coppice_games::catalogue::MoveName;
use coppice_games::subdivvy::SubDivvy;
use coppice_values::Grouped;
use leptos::prelude::*;
use std::ops::Range;

/// The most buttons at once, for numbers up to a million and for longer ones.
const MOST_SHORT: usize = 32;
const MOST_LONG: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Choice {
    Divisor(u64),
    /// The divisors at these places in the list, from the first of them to the last.
    Range {
        places: Range<usize>,
        first: u64,
        last: u64,
    },
    Wider,
}

/// What is offered of a number's divisors, or of the range of them that is open. The `marked` ones,
/// and at first 1, are offered even where the rest are in ranges.
fn choices(number: u64, divisors: &[u64], open: Option<&Range<usize>>, marked: &[u64]) -> Vec<Choice> {
    let open = open.filter(|open| open.end <= divisors.len());
    let range = open.cloned().unwrap_or(0..divisors.len());
    let fits = range.len() <= if number > 1_000_000 { MOST_LONG } else { MOST_SHORT };
    let listed = if fits { &divisors[range.clone()] } else { &[] };
    let mut choices = Vec::from_iter(open.map(|_| Choice::Wider));
    for &divisor in marked.iter().chain(divisors.first().filter(|_| open.is_none())) {
        if !listed.contains(&divisor) && !choices.contains(&Choice::Divisor(divisor)) {
            choices.push(Choice::Divisor(divisor));
        }
    }
    choices.extend(listed.iter().copied().map(Choice::Divisor));
    let size = range.len().div_ceil(MOST_LONG).max(MOST_LONG);
    choices.extend(range.clone().step_by(size).filter(|_| !fits).map(|start| {
        let end = (start + size).min(range.end);
        Choice::Range { places: start..end, first: divisors[start], last: divisors[end - 1] }
    }));
    choices
}

#[component]
pub(super) fn Divisors(model: BoardModel, now: Memo<Option<SubDivvy>>) -> impl IntoView {
    let divisors = Memo::new(move |_| now.get().map(SubDivvy::divisors).unwrap_or_default());
    // The ranges that have been opened, each inside the one before.
    let opened = RwSignal::new(Vec::<Range<usize>>::new());
    effect(move || {
        follow(now);
        opened.set(Vec::new());
    });
    let choices = move || {
        let marked = model.state.with(|state| [state.hint, state.next.map(|next| next.name)]);
        let marked: Vec<_> = marked.iter().flatten().filter_map(MoveName::typed).collect();
        choices(now.get().map_or(1, SubDivvy::number), &divisors.read(), opened.read().last(), &marked)
    };
    let chip = move |choice| match choice {
        Choice::Divisor(divisor) => {
            let (label, action) = (format!("−{}", Grouped(divisor)), format!("Subtract {}", Grouped(divisor)));
            view! { <MoveChip model name=MoveName::of(divisor) label action /> }.into_any()
        }
        Choice::Range { places, first, last } => {
            let label = format!("{} to {}", Grouped(first), Grouped(last));
            let detail = format!("{} divisor{}", Grouped(places.len() as u64), if first == last { "" } else { "s" });
            view! { <RangeChip label detail on_press=move || opened.write().push(places.clone()) /> }.into_any()
        }
        Choice::Wider => {
            view! { <RangeChip label="← Wider".into() on_press=move || _ = opened.write().pop() /> }.into_any()
        }
    };
    view! {
        <Roving label="Divisors">
            <div class="chips">
                <For each=choices key=Choice::clone children=chip />
            </div>
        </Roving>
    }
}
