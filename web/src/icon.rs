//! Buttons with a line drawing, on a grid of 20 by 20.

use leptos::prelude::*;

pub(crate) const UNDO: &str = "M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9";
pub(crate) const REDO: &str = "m13 4 4 4-4 4m4-4H8a4 4 0 0 0 0 8h3";
pub(crate) const RESTART: &str = "M4 10a6 6 0 1 0 2-4.5L4 7.5M4 3.5v4h4";
pub(crate) const HINT: &str = "M8 17h4m-4.2-3C7.8 11.5 5 11 5 7.8a5 5 0 0 1 10 0c0 3.2-2.8 3.7-2.8 6.2z";
pub(crate) const NOTES: &str = "M3 3h6.5l7.5 7.5-6.5 6.5L3 9.5zm3.7 3.7v.1";
pub(crate) const ZOOM: &str = "m13 13 4 4M9 6.5v5M6.5 9h5M9 3.5a5.5 5.5 0 1 0 .01 0";

/// A button that keeps the keyboard's focus when it has nothing to do.
#[derive(Clone, Copy)]
pub(crate) struct Button {
    pub label: &'static str,
    pub icon: &'static str,
    pub enabled: Signal<bool>,
    /// For a button that stays down.
    pub pressed: Option<Signal<bool>>,
}

impl Button {
    pub fn new(label: &'static str, icon: &'static str) -> Self {
        Self { label, icon, enabled: true.into(), pressed: None }
    }

    pub fn enabled(self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { enabled: Signal::derive(enabled), ..self }
    }

    pub fn pressed(self, pressed: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { pressed: Some(Signal::derive(pressed)), ..self }
    }

    pub fn on_click(self, act: impl Fn() + 'static) -> AnyView {
        self.view(Box::new(act))
    }

    fn view(self, act: Box<dyn Fn()>) -> AnyView {
        let Self { label, icon, enabled, pressed } = self;
        let word = |flag: bool| if flag { "true" } else { "false" };
        view! {
            <button
                type="button"
                part="button"
                class=if icon.is_empty() { "plain" } else { "pictured" }
                title=label
                aria-disabled=move || Some(word(!enabled.get()))
                aria-pressed=move || pressed.map(|pressed| word(pressed.get()))
                on:click=move |_| if enabled.get_untracked() { act() }
            >
                <svg viewBox="0 0 20 20" aria-hidden="true"><path d=icon /></svg>
                <span>{label}</span>
            </button>
        }
        .into_any()
    }
}
