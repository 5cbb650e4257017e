//! A picture at its own size, with a button to share it.

use super::LiveAttributes;
use crate::panels::{SharePanel, Shared};
use crate::ui::shapes::contents;
use crate::ui::{Button, ErrorMessage, OutageMessage, Refusal, icons};
use coppice_figures::{Picture, Presentation};
use coppice_protocol::Attributes;
use coppice_protocol::elements::{FRAME, PICTURE};
use coppice_session::{Control, Controls};
use leptos::prelude::*;

/// In a line of text, a picture is between these many letters tall.
const INLINE_HEIGHTS: [f64; 2] = [1.15, 2.3];

/// Its size follows from `--coppice-unit`. Any children are drawn over it.
#[component]
pub(crate) fn Illustration(picture: Picture, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let size = picture.bounds.size();
    let role = if children.is_some() { "group" } else { "img" };
    let height = size.y.max(0.5);
    let inline_unit = (0.7 * height).clamp(INLINE_HEIGHTS[0], INLINE_HEIGHTS[1]) / height;
    view! {
        <svg
            class="illustration"
            viewBox=picture.bounds.view_box()
            role=role
            aria-label=picture.description.clone()
            style=("--units", format!("{:.3}", size.x))
            style=("--inline-unit", format!("{inline_unit:.3}em"))
        >
            {contents(&picture)}
            {children.map(|children| children())}
        </svg>
    }
}

/// The whole of an element that is a figure.
#[component]
pub(crate) fn StillCard(
    /// The element's name, without `coppice-`.
    element: &'static str,
    attributes: LiveAttributes,
    /// The attributes that say what the picture is of.
    subject: Signal<Vec<(String, String)>>,
    /// Its formulas are still LaTeX. It is `None` while it is awaited. A figure that is set as text has none.
    #[prop(optional)]
    picture: Option<Signal<Option<Result<Picture, Refusal>>>>,
    /// What is wrong with a figure that is set as text.
    #[prop(optional, into)]
    refusal: Signal<Option<Refusal>>,
    /// Shown in the place of the plain illustration.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let presentation = attributes.presentation();
    let drawn = move || presentation.get().ok().zip(picture?.get()?.ok());
    let refusal = move || {
        presentation
            .get()
            .err()
            .map(|fault| Refusal::new(fault, ""))
            .or(refusal.get())
            .or_else(|| picture?.get()?.err())
    };
    let may_share = move || Controls::read(&mut Attributes::new(&|name| attributes.get(name))).has(Control::Share);
    let is_sharing = RwSignal::new(untrack(|| attributes.says("panel", "share")));
    let shared = Memo::new(move |_| {
        let shared =
            Shared::tool(element, [subject.get(), attributes.among(PICTURE), attributes.among(FRAME)].concat());
        if picture.is_none() {
            return Some(shared);
        }
        let (presentation, picture) = drawn()?;
        Some(shared.with_picture(presentation.to_svg(picture.clone()).ok()?, presentation.to_tikz(picture).ok()?))
    });
    let illustration = move || {
        drawn().map(|(presentation, picture)| view! { <Illustration picture=presentation.for_screen(picture) /> })
    };
    let is_classic = move || presentation.get().is_ok_and(|presentation| presentation.look.classic);
    view! {
        <div class="table still natural" class:classic=is_classic>
            <div class="main" part="table">
                {move || refusal().map(|Refusal { failure, text }| view! { <ErrorMessage failure text /> })}
                <OutageMessage />
                <div class="board" part="board" data-region="" tabindex="-1">
                    {children.map_or_else(|| illustration.into_any(), |children| children())}
                    <div class="corner" hidden=move || !may_share()>
                        <Button label="Share" icon=icons::SHARE expanded=is_sharing on_press=move || is_sharing.set(!is_sharing.get()) />
                    </div>
                </div>
            </div>
            <Show when=move || is_sharing.get()>
                <div class="panel" part="panel"><SharePanel shared /></div>
            </Show>
        </div>
    }
}

impl LiveAttributes {
    pub fn presentation(self) -> Memo<Result<Presentation, coppice_values::Fault>> {
        Memo::new(move |_| Attributes::new(&|name| self.get(name)).presentation())
    }
}
