//! `<coppice-equation>`: pictures, signs and values in one row.

use super::{Illustration, Still, StillCard};
use crate::ask::{Timing, use_answer};
use crate::ui::Refusal;
use coppice_figures::Picture;
use coppice_figures::equation::Equation;
use coppice_protocol::FillIn;
use leptos::prelude::*;

const EXAMPLE: &str = "[rl] + [rl] + [l] = ?";

pub(super) fn equation(still: Still) -> AnyView {
    let (attributes, presentation) = (still.attributes, still.attributes.presentation());
    let equation = Memo::new(move |_| {
        let variant =
            still.variant().map_err(|fault| Refusal::new(fault, &attributes.get("rules").unwrap_or_default()))?;
        let text = still.position.get().unwrap_or(EXAMPLE.into());
        Equation::read(&text, &variant.with_misere(false)).map_err(|fault| Refusal::new(fault, &text))
    });
    let answers = use_answer(Timing::USUAL, move || {
        let expressions = Some(equation.get().ok()?.questions()).filter(|questions| !questions.is_empty())?;
        Some(FillIn { expressions, rules: attributes.get("rules") })
    });
    let picture = Signal::derive(move || {
        let (presentation, answers) = (presentation.get().ok()?, answers.get().transpose());
        let answers = answers.map_err(|failure| Refusal::new(failure, ""));
        Some(equation.get().and_then(|equation| {
            equation.picture(&answers?.unwrap_or_default(), &presentation).map_err(|fault| Refusal::new(fault, ""))
        }))
    });
    let wrapped = move || {
        let description = picture.get()?.ok()?.description;
        let parts = equation
            .get()
            .ok()?
            .parts(&answers.get().transpose().ok()?.unwrap_or_default(), &presentation.get().ok()?)
            .ok()?;
        let part = |picture: Picture| {
            let bottom = format!("{:.3}", picture.bounds.min.y);
            view! { <span style=("--bottom", bottom)><Illustration picture /></span> }
        };
        let parts = parts.into_iter().map(part).collect_view();
        Some(
            view! { <div role="img" aria-label=description><div class="terms-in-lines" aria-hidden="true">{parts}</div></div> },
        )
    };
    let subject = Signal::derive(move || still.shared(Some(EXAMPLE.into())));
    view! { <StillCard element="equation" attributes subject picture>{wrapped}</StillCard> }.into_any()
}
