//! The thermograph of a value, with a slider that cools it.

use super::state::Notebook;
use crate::ask::{Timing, use_answer};
use crate::panels::{SaveFile, use_download};
use crate::stills::StillCard;
use crate::tools::tool::{Tool, ToolState};
use crate::tools::with_minus_signs;
use crate::ui::shapes::Drawing;
use crate::ui::{Button, Refusal, Toggle};
use coppice_figures::{Look, thermograph};
use coppice_protocol::{Cool, Examination, Graph};
use coppice_values::Dyadic;
use leptos::prelude::*;

/// `value` is the canonical form, unless it is too long to print.
#[component]
pub(super) fn ThermographView(value: Option<String>, graph: Graph, behind: Vec<Graph>) -> impl IntoView {
    let (graph, behind) = (graph.read().ok()?, behind.iter().map(Graph::read).collect::<Result<Vec<_>, _>>().ok()?);
    let (taxes, is_number) = (graph.taxes(), graph.temperature < Dyadic::ZERO);
    let (last, notch, shows_options) = (taxes.len() - 1, RwSignal::new(0), RwSignal::new(false));
    let tax = Memo::new(move |_| taxes.get(notch.get()).filter(|tax| !tax.is_zero()).cloned());
    let is_printed = value.is_some();
    let cooled = use_answer(Timing::USUAL, move || Some(Cool { value: value.clone()?, tax: tax.get()?.to_string() }));
    let graphs = StoredValue::new((graph, behind));
    let picture = move || {
        let (graph, behind) = &*graphs.read_value();
        thermograph::picture(
            graph,
            if shows_options.get() { behind } else { &[] },
            tax.read().as_ref(),
            Look::default(),
        )
    };
    let words = move || match (tax.get(), cooled.get()) {
        _ if is_number => "This is a number, so nobody wants to move, and cooling does not change it.".into(),
        (None, _) => "Cooling charges a tax on every move. Slide to raise it, until nobody wants to start.".into(),
        (Some(tax), cooled) => {
            let graph = &graphs.read_value().0;
            let [left, right] = graph.walls.each_ref().map(|wall| with_minus_signs(wall.at(&tax)));
            let stops = if tax > graph.temperature {
                "Nobody wants to move now, so the game has become a number, its mean.".into()
            } else {
                format!("Its stops are {left} and {right}.")
            };
            match cooled {
                Some(Ok(cooled)) => format!("Cooled by {tax}, the game is {}. {stops}", cooled.value),
                None if is_printed => format!("Cooled by {tax}, the game is … {stops}"),
                _ => format!("The game is cooled by {tax}. {stops}"),
            }
        }
    };
    let news = RwSignal::new(String::new());
    let wanted = use_download(news);
    let save = move |format: &'static str, name: &'static str| {
        let text = move || {
            if format == "TikZ" { picture().to_tikz(Look::default()) } else { picture().to_svg(Look::default()) }
        };
        view! { <Button label=format spoken=format!("Download {format}") on_press=move || wanted.set(Some(SaveFile { name, text: text() })) /> }
    };
    Some(view! {
        <div class="thermograph" part="thermograph">{move || view! { <Drawing picture=picture() /> }}</div>
        <label class="cooling">
            "Tax"
            <input
                type="range"
                min="0"
                max=last.to_string()
                value="0"
                aria-valuetext=move || tax.get().unwrap_or_default().to_string()
                on:input=move |event| notch.set(event_target_value(&event).parse().unwrap_or(0))
            />
        </label>
        <p class="cooled" role="status">{words}</p>
        <div class="choices">
            <Toggle label="Show the options" flag=shows_options />
            {[save("SVG", "thermograph.svg"), save("PNG", "thermograph.png"), save("TikZ", "thermograph.tex")]}
            <span class="quiet" role="status">{move || news.get()}</span>
        </div>
    })
}

/// The thermograph of the last line, as a figure.
pub(super) fn still(tool: Tool<Notebook>) -> AnyView {
    tool.keep_asking(Timing::USUAL, Notebook::request, Notebook::receive);
    let (request, presentation) = (tool.select(Notebook::examination), tool.given.presentation());
    let answer = use_answer(Timing::USUAL, move || request.get());
    let picture = Signal::derive(move || {
        let look = presentation.get().ok()?.look;
        let drawn = |found: Examination| Ok(thermograph::picture(&found.thermograph.read()?, &[], None, look));
        tool.state
            .read()
            .refusal()
            .map(Err)
            .or_else(|| Some(answer.get()?.and_then(drawn).map_err(|failure| Refusal::new(failure, ""))))
    });
    view! { <StillCard element="value" attributes=tool.given subject=tool.still_subject() picture /> }.into_any()
}
