//! Labels, which are put on a position by choosing a place in its picture.

use crate::studio::model::{Editor, Source};
use crate::studio::use_studio;
use crate::ui::Roving;
use crate::ui::shapes::{labels, paths};
use coppice_figures::labels::{Labels, Place, Site, sites};
use coppice_figures::{Look, Path, Presentation};
use leptos::html::Input;
use leptos::prelude::*;

/// A picture with more places than this is too crowded to choose from.
const MAX_SITES: usize = 400;

#[component]
pub(super) fn LabelEditor() -> impl IntoView {
    let studio = use_studio();
    let is_open = RwSignal::new(false);
    view! {
        <details class="further" on:toggle=move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"))>
            <summary>"Labels"</summary>
            {move || is_open.get().then(|| {
                crate::ui::follow(studio.game);
                view! { <Places /> }
            })}
        </details>
    }
}

#[component]
fn Places() -> impl IntoView {
    let studio = use_studio();
    let trail = Memo::new(move |_| Vec::from_iter(studio.variant.read().read(&studio.published.read())));
    let places = Memo::new(move |_| {
        // Several edges may end at one vertex, and the first of them names it.
        let mut distinct: Vec<Site> = Vec::new();
        for site in sites(&trail.read(), Look::default()).into_iter().take(MAX_SITES) {
            distinct.extend(distinct.iter().all(|other| other.at != site.at).then_some(site));
        }
        distinct
    });
    let given = studio.select(|editor| Labels::read(editor.work().record.attribute("labels")).unwrap_or_default());
    let has_math = studio.select(|editor| !editor.work().record.attribute("math").is_empty());
    let picture = move || {
        let mut labels = given.get();
        labels
            .0
            .retain(|label| Labels(vec![label.clone()]).placed(&trail.read(), Look::default(), has_math.get()).is_ok());
        let presentation = Presentation { labels, has_math: has_math.get(), ..Presentation::default() };
        presentation.picture(&trail.read(), &[]).ok().map(|picture| presentation.for_screen(picture))
    };
    let (chosen, typed, field) = (RwSignal::new(None::<Place>), RwSignal::new(String::new()), NodeRef::<Input>::new());
    let choose = move |place: Place| {
        studio.edit(Editor::end_run);
        typed.set(given.get().0.into_iter().find(|(own, _)| *own == place).map(|(_, text)| text).unwrap_or_default());
        chosen.set(Some(place));
        request_animation_frame(move || drop(field.try_get_untracked().flatten().map(|field| field.focus())));
    };
    let write = move |text: String| {
        let (Some(place), Labels(mut all)) = (chosen.get(), given.get()) else { return };
        // A label whose place has gone from the picture could never be chosen, so it goes now.
        let present = sites(&trail.read(), Look::default());
        all.retain(|(own, _)| *own != place && present.iter().any(|site| site.place == *own));
        all.extend((!text.trim().is_empty()).then(|| (place, text.trim().into())));
        studio.edit(|editor| {
            editor.edit_record(Some(Source::Attribute("labels")), |record| {
                record.set_attribute("labels", Labels(all).to_string())
            })
        });
        typed.set(text);
    };
    let button = move |Site { place, at, .. }| {
        let is_chosen = move || (chosen.get() == Some(place)).to_string();
        view! { <path role="button" data-key="" d=Path::circle(at, 0.19).to_string() aria-label=format!("Label {place}") aria-pressed=is_chosen on:click=move |_| choose(place) /> }
    };
    view! {
        <Show when=move || !places.read().is_empty() fallback=|| view! { <p class="quiet">"This picture has no places for labels. Use the caption instead."</p> }>
            <Roving label="The places that can have labels">
                <svg class="labelled" viewBox=move || picture().map(|picture| picture.bounds.padded(0.3, 0.3).view_box())>
                    <g>{move || picture().map(|picture| (paths(&picture.shapes), labels(&picture.labels)))}</g>
                    <g class="moves">{move || places.get().into_iter().map(button).collect_view()}</g>
                </svg>
            </Roving>
            <div class="settings">
                <label>
                    {move || chosen.get().map_or("Choose a ring in the picture, and type its label".into(), |place| format!("The label of {place}"))}
                    <input node_ref=field maxlength="80" disabled=move || chosen.get().is_none() prop:value=typed on:input=move |event| write(event_target_value(&event)) />
                </label>
            </div>
        </Show>
    }
}
