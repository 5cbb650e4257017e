//! Infinite Hackenbush: the picture, and under it a way to open a run and reach any of its edges.

use super::BoardModel;
use super::chips::{MoveChip, RangeChip};
use super::stage::staged;
use crate::ui::{Roving, effect, follow};
use coppice_figures::board::laid_out_after;
use coppice_games::catalogue::MoveName;
use coppice_hackenbush::infinite::{Cut, Forest, cut_name, ordinal_name};
use coppice_surreal::{Item, Ordinal, Stretch};
use leptos::prelude::*;

const PARTS_LISTED: u64 = 6;

/// An edge or a run of edges, in one stalk.
#[derive(Clone, PartialEq)]
struct Run {
    stalk: usize,
    stretch: Stretch,
}

impl Run {
    /// Those of the position that are more than one edge.
    fn all_in(forest: &Forest) -> Vec<Self> {
        let stalks = forest.stalks().iter().enumerate();
        let runs = stalks.flat_map(|(stalk, own)| own.signs.stretches().map(move |stretch| Self { stalk, stretch }));
        runs.filter(|run| run.stretch.as_edge().is_none()).collect()
    }

    /// A few of its parts, after skipping some.
    fn parts(&self, skipped: u64) -> Vec<Self> {
        let first = skipped.min(self.stretch.count().map_or(u64::MAX, |count| count.saturating_sub(PARTS_LISTED)));
        let part = |n| Some(Self { stalk: self.stalk, stretch: self.stretch.part(n)? });
        (first..first + PARTS_LISTED).filter_map(part).collect()
    }
}

#[component]
pub(super) fn InfiniteBoard(model: BoardModel) -> impl IntoView {
    let trail = model.trail();
    // The count alone would not tell two different cuts apart, so the position is held with it.
    let drawn_from = Memo::new(move |_| {
        let first = laid_out_after(&trail.read()).unwrap_or(0);
        (first, super::Trail::new(trail.read().get(first).cloned()))
    });
    let picture = move || {
        let first = drawn_from.read().0;
        untrack(|| staged(model, first, "hackenbush"))
    };
    view! {
        <div class="column">
            <div class="towers">{picture}</div>
            {(!model.is_still).then(|| view! { <RunOpener model /> })}
        </div>
    }
}

#[component]
fn RunOpener(model: BoardModel) -> impl IntoView {
    let now = Memo::new(move |_| model.now::<Forest>());
    // The runs that have been opened, each inside the one before.
    let (opened, skipped) = (RwSignal::new(Vec::<Run>::new()), RwSignal::new(0));
    let hint = Memo::new(move |_| model.state.read().hint);
    effect(move || {
        follow(now);
        follow(hint);
        opened.set(Vec::new());
    });
    effect(move || {
        opened.track();
        skipped.set(0);
    });
    let is_open = move || !opened.read().is_empty();
    let hinted = move || {
        let (name, place) = hint.get().filter(|_| !is_open()).and_then(|name| Some((name, cut_name(name.typed()?))))?;
        Some(view! { <MoveChip model name label=format!("Cut {place}") action=place /> })
    };
    let runs = move || {
        let runs = match opened.read().last() {
            Some(run) => run.parts(skipped.get()),
            None => now.read().as_ref().map(Run::all_in).unwrap_or_default(),
        };
        runs.into_iter().map(|run| view! { <RunChip model run opened /> }).collect_view()
    };
    let skip = move |event| {
        let first = event_target_value(&event).parse().unwrap_or(1);
        skipped.set(first.clamp(1, Ordinal::MAX_COUNT - PARTS_LISTED) - 1);
    };
    view! {
        <div class="opener">
            <Roving label="Long runs">
                <div class="chips">
                    <Show when=is_open>
                        <RangeChip label="← Back".into() on_press=move || _ = opened.write().pop() />
                    </Show>
                    {hinted}
                    {runs}
                </div>
            </Roving>
            <Show when=is_open>
                <label class="skip">
                    "Choose an edge to cut. Show from number "
                    <input
                        type="number"
                        min="1"
                        max=Ordinal::MAX_COUNT.to_string()
                        prop:value=move || opened.with(|_| "1".to_string())
                        on:input=skip
                    />
                </label>
            </Show>
        </div>
    }
}

/// An edge to cut, or a run to open.
#[component]
fn RunChip(model: BoardModel, run: Run, opened: RwSignal<Vec<Run>>) -> impl IntoView {
    let (Run { stalk, stretch }, names) = (run.clone(), model.look.names());
    let first_edge = ordinal_name(&stretch.start.then(&1.into()));
    if let Some((owner, cut)) = stretch.as_edge().zip(Cut::new(stalk, &stretch.start)) {
        let (action, class) = (format!("{} {}", owner.of(names), cut_name(cut)), owner.of(["of-left", "of-right"]));
        return view! { <MoveChip model name=MoveName::of(cut) label=first_edge action class /> }.into_any();
    }
    let colour =
        if let Item::Run(owner, _) = stretch.item { owner.of(names).to_ascii_lowercase() } else { "mixed".into() };
    let label = format!("Open {} {colour} edges", ordinal_name(&stretch.item.length()));
    let detail = format!("to choose a cut in stalk {}, from edge {first_edge}", stalk + 1);
    view! { <RangeChip label detail on_press=move || opened.write().push(run.clone()) /> }.into_any()
}
