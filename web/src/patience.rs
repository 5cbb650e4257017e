//! A search that the reader can stop, or give more time.

use crate::ask::{Timing, ask};
use crate::ui::{Button, effect, follow};
use coppice_protocol::{Failure, FailureKind, Request};
use leptos::prelude::*;

pub(crate) const LONGER_BUDGET: Timing = Timing::within(60_000.0);

/// What the searches of one panel share.
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    /// `None` once the reader has stopped them.
    budget: RwSignal<Option<Timing>>,
    /// The number of searches that are under way, and of those that ended without their answer.
    running: RwSignal<u32>,
    cut_short: RwSignal<u32>,
}

impl Patience {
    pub fn new() -> Self {
        Self { budget: RwSignal::new(Some(Timing::USUAL)), running: RwSignal::new(0), cut_short: RwSignal::new(0) }
    }

    /// As [`use_answer`](crate::ask::use_answer). A stopped search is given no time, and so answers with what is known.
    pub fn use_answer<R: Request + PartialEq + Send + Sync>(
        self,
        request: impl Fn() -> Option<R> + Send + Sync + 'static,
        is_whole: fn(&R::Answer) -> bool,
    ) -> ReadSignal<Option<Result<R::Answer, Failure>>> {
        let (request, (answer, set_answer)) = (Memo::new(move |_| request()), signal(None));
        effect(move || {
            follow(request);
            if self.budget.get_untracked() != Some(Timing::USUAL) {
                self.budget.set(Some(Timing::USUAL));
            }
        });
        effect(move || {
            set_answer.set(None);
            if let Some(request) = &*request.read() {
                ask(request, self.budget.get().unwrap_or(Timing::within(0.0)), move |found| {
                    set_answer.set(Some(found))
                });
            }
        });
        effect(move || {
            let count = match &*answer.read() {
                None if request.read().is_some() => self.running,
                Some(Ok(found)) if !is_whole(found) => self.cut_short,
                Some(Err(failure)) if failure.kind == FailureKind::Limit => self.cut_short,
                _ => return,
            };
            count.update(|count| *count += 1);
            on_cleanup(move || _ = count.try_update(|count| *count -= 1));
        });
        answer
    }
}

/// Stop, while a search is under way, and then Think longer if it was cut short.
#[component]
pub(crate) fn PatienceButton(patience: Patience) -> impl IntoView {
    let is_running = Memo::new(move |_| patience.running.get() > 0);
    view! {
        <Show when=move || { is_running.get() || patience.cut_short.get() > 0 }>
            <div class="patience" class:running=is_running>
                <Button
                    label=Signal::derive(move || if is_running.get() { "Stop" } else { "Think longer" })
                    on_press=move || patience.budget.set((!is_running.get()).then_some(LONGER_BUDGET))
                />
            </div>
        </Show>
    }
}
