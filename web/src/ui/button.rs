//! Buttons.

use leptos::prelude::*;

#[component]
pub(crate) fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    /// One of [`icons`](super::icons). A button without one gets a border instead.
    #[prop(optional)]
    icon: &'static str,
    /// A disabled button keeps the keyboard's focus, unlike one with HTML's `disabled`.
    #[prop(optional, into)]
    enabled: Option<Signal<bool>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    #[prop(optional, into)] expanded: Option<Signal<bool>>,
    /// What a screen reader calls it, where the label is not enough.
    #[prop(optional, into)]
    spoken: Option<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let is_enabled = move || enabled.is_none_or(|enabled| enabled.get());
    let state = |flag: Option<Signal<bool>>| move || flag.map(|flag| if flag.get() { "true" } else { "false" });
    let drawing = (!icon.is_empty()).then(|| {
        view! {
            <svg viewBox="0 0 20 20" aria-hidden="true">
                <path d=icon />
            </svg>
        }
    });
    view! {
        <button
            type="button"
            part="button"
            class=format!("{class} {}", if icon.is_empty() { "plain" } else { "" })
            aria-label=spoken
            aria-disabled=move || (!is_enabled()).then_some("true")
            aria-pressed=state(pressed)
            aria-expanded=state(expanded)
            on:click=move |_| {
                if is_enabled() {
                    on_press.run(());
                }
            }
        >
            {drawing}
            <span>{move || label.get()}</span>
        </button>
    }
}

/// A button that stays down, and holds a flag.
#[component]
pub(crate) fn Toggle(label: &'static str, #[prop(optional)] icon: &'static str, flag: RwSignal<bool>) -> impl IntoView {
    view! { <Button label icon pressed=flag on_press=move || flag.update(|flag| *flag = !*flag) /> }
}
