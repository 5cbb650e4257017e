//! The doublings: each one's multiplication table, and the law that it loses.

use super::Tool;
use super::calculator::formula;
use crate::button::button;
use crate::dom::{El, html, watch};
use coppice_protocol::Surreal;
use leptos::prelude::*;

/// A name, what is lost, and a formula that shows it.
const DOUBLINGS: [(&str, &str, &str); 4] = [
    ("Surcomplex", "Order is lost: in an ordered field no square is negative.", "(ωi)^2"),
    (
        "Surquaternions",
        "Products no longer commute: this would be 0 if they did. The shaded products change sign when turned round.",
        "ωi × j − j × ωi",
    ),
    (
        "Suroctonions",
        "Products no longer associate: this would be 0 if they did.",
        "(ω e1 × e2) × e4 − ω e1 × (e2 × e4)",
    ),
    (
        "Sursedenions",
        "Two numbers that are not zero can multiply to zero, so a factor cannot always be cancelled.",
        "(e3 + e10) × (ω e6 − ω e15)",
    ),
];

pub(super) fn view(tool: Tool) -> El {
    let (chosen, products) = (RwSignal::new(None::<usize>), RwSignal::new(Vec::<i8>::new()));
    let tab = |(i, (name, ..)): (usize, (&str, &str, &str))| {
        button(name, "", move || chosen.set((chosen.get() != Some(i)).then_some(i)))
            .pressed(move || chosen.get() == Some(i))
    };
    let shown = html("div", "why").live_children(move || {
        let Some(doubling) = chosen.get() else { return Vec::new() };
        let ((_, loss, example), result) = (DOUBLINGS[doubling], RwSignal::new(None::<Surreal>));
        watch(move || {
            tool.ask("surreal", example, move |found| result.set(Some(found)));
            tool.ask("units", "", move |found| products.set(found));
        });
        let result = html("div", "")
            .live_children(move || result.read().iter().map(|result| formula("= ", &result.mathml)).collect());
        let table = html("table", "units").live_children(move || table(&products.read(), 2 << doubling));
        vec![
            html("p", "").text(loss),
            html("div", "choices").child(tool.suggestion(example)).child(result),
            html("div", "sums").attr("tabindex", "0").child(table),
        ]
    });
    html("div", "section").attr("part", "algebras").children([
        html("p", "").child(html("b", "").text("Off the line.")).text(" Each doubling adds units, and loses a law."),
        html("div", "choices").children(DOUBLINGS.into_iter().enumerate().map(tab)),
        shown,
    ])
}

/// `products` is the table of all sixteen units, each entry ±(1 + a unit's index).
fn table(products: &[i8], size: usize) -> Vec<El> {
    let unit = |cell: El, index: usize| match index {
        0 => cell.text("1"),
        1..=3 if size <= 4 => cell.text(&"ijk"[index - 1..index]),
        _ => cell.text("e").child(html("sub", "").text(&index.to_string())),
    };
    let row = |(a, products_of_a): (usize, &[i8])| {
        let cell = |(b, &product): (usize, &i8)| {
            let cell = html("td", if products[16 * b + a] == product { "" } else { "turns" });
            unit(cell.text(if product < 0 { "−" } else { "" }), usize::from(product.unsigned_abs() - 1))
        };
        html("tr", "").child(unit(html("th", ""), a)).children(products_of_a.iter().enumerate().take(size).map(cell))
    };
    let header = html("tr", "").child(html("th", "").text("×")).children((0..size).map(|b| unit(html("th", ""), b)));
    [header].into_iter().chain(products.chunks(16).take(size).enumerate().map(row)).collect()
}
