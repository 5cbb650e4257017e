//! The systems beyond the number line: each one's multiplication table, and the law that it loses.

use super::state::Calculator;
use crate::ask::{Timing, use_answer};
use crate::tools::field::Suggestion;
use crate::tools::formula::Formula;
use crate::tools::tool::Tool;
use crate::ui::Button;
use coppice_protocol::{Evaluate, MultiplyUnits};
use coppice_surreal::Number;
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
struct Algebra {
    name: &'static str,
    dimensions: usize,
    lost_law: &'static str,
    /// A formula that shows the law failing.
    example: &'static str,
}

const ALGEBRAS: [Algebra; 4] = [
    Algebra {
        name: "Surcomplex",
        dimensions: 2,
        lost_law: "These numbers cannot be put in order, because on a number line no square is negative.",
        example: "(ωi)^2",
    },
    Algebra {
        name: "Surquaternions",
        dimensions: 4,
        lost_law: "The order of multiplying now matters. If it did not, this would be 0. Each shaded product changes sign when you swap its two factors.",
        example: "ωi × j − j × ωi",
    },
    Algebra {
        name: "Suroctonions",
        dimensions: 8,
        lost_law: "Brackets now matter when you multiply. If they did not, this would be 0.",
        example: "(ω e1 × e2) × e4 − ω e1 × (e2 × e4)",
    },
    Algebra {
        name: "Sursedenions",
        dimensions: 16,
        lost_law: "Two numbers that are not zero can multiply to zero, so a factor cannot always be cancelled.",
        example: "(e3 + e10) × (ω e6 − ω e15)",
    },
];

#[component]
pub(super) fn Algebras(tool: Tool<Calculator>) -> impl IntoView {
    let chosen = RwSignal::new(None::<Algebra>);
    let tab = |algebra: Algebra| {
        let is_chosen = Signal::derive(move || chosen.get() == Some(algebra));
        let toggle = move || chosen.set((!is_chosen.get()).then_some(algebra));
        view! { <Button label=algebra.name pressed=is_chosen on_press=toggle /> }
    };
    view! {
        <div class="section" part="algebras">
            <p>
                <b>"Beyond the number line."</b>
                " Each system below has twice as many dimensions as the last, and one familiar rule stops working."
            </p>
            <div class="choices">{ALGEBRAS.map(tab)}</div>
            {move || chosen.get().map(|algebra| view! { <AlgebraPanel tool algebra /> })}
        </div>
    }
}

#[component]
fn AlgebraPanel(tool: Tool<Calculator>, algebra: Algebra) -> impl IntoView {
    let result = use_answer(Timing::USUAL, move || Some(Evaluate { formula: algebra.example.into() }));
    let products = use_answer(Timing::USUAL, || Some(MultiplyUnits {}));
    let result = move || {
        let result = result.get()?.ok()?;
        Some(view! { <Formula before="= " mathml=result.mathml text=result.value /> })
    };
    let table = move || Some(view! { <UnitTable products=products.get()?.ok()? dimensions=algebra.dimensions /> });
    view! {
        <div class="why">
            <p>{algebra.lost_law}</p>
            <div class="choices">
                <Suggestion tool text=algebra.example />
                {result}
            </div>
            <div class="sums" tabindex="0">{table}</div>
        </div>
    }
}

/// `products` is the answer to [`MultiplyUnits`].
#[component]
fn UnitTable(products: Vec<i8>, dimensions: usize) -> impl IntoView {
    let product = |a: usize, b: usize| products.get(Number::MAX_PARTS * a + b).copied().unwrap_or(1);
    let heading = |index| view! { <th><Unit index dimensions /></th> };
    let cell = |a, b| {
        let (sign, index) = (if product(a, b) < 0 { "−" } else { "" }, product(a, b).unsigned_abs().saturating_sub(1));
        let changes_sign = product(a, b) != product(b, a);
        view! { <td class:turns=changes_sign>{sign}<Unit index=index.into() dimensions /></td> }
    };
    let row = |a| view! { <tr>{heading(a)}{(0..dimensions).map(|b| cell(a, b)).collect_view()}</tr> };
    view! {
        <table class="units">
            <tbody>
                <tr><th>"×"</th>{(0..dimensions).map(heading).collect_view()}</tr>
                {(0..dimensions).map(row).collect_view()}
            </tbody>
        </table>
    }
}

#[component]
fn Unit(index: usize, dimensions: usize) -> impl IntoView {
    match ["1", "i", "j", "k"].get(index).filter(|_| index == 0 || dimensions <= 4) {
        Some(&name) => name.into_any(),
        None => view! { "e"<sub>{index}</sub> }.into_any(),
    }
}
