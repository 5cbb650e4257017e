//! The surreal calculator.

use super::{Tool, algebras, charts, stalk_figure};
use crate::button::button;
use crate::dom::{El, html, watch};
use crate::{Host, Widget};
use coppice_protocol::{Approach, Calculation, Root};
use leptos::prelude::*;

const EXAMPLES: [&str; 8] = ["1/(ω+1)", "{ω/2|ω}", "1/3", "3/4 × 3/2", "π", "√(ω+1)", "(ω+i)(ω−i)", "x^3 − ωx + 1"];
/// Longer stalks are given as text only.
const LONGEST_DRAWN: usize = 24;

pub fn mount(host: Host) -> Widget {
    Tool::mount(host, "(ω² − 1)/(ω + 1)", view)
}

fn view(tool: Tool) -> El {
    let found = RwSignal::new(None::<Calculation>);
    watch(move || {
        let Some(text) = tool.asked.get() else { return };
        tool.ask("calculate", &text.clone(), move |calculation| {
            found.set(Some(calculation));
            tool.held.set(Some(text.clone()));
        });
    });
    let value = html("div", "result").attr("part", "value").attr("aria-live", "polite").live(move |value| {
        let found = found.read();
        let Some(found) = found.as_ref() else { return };
        value
            .set("data-value", found.result.as_ref().filter(|result| result.exact).map(|result| result.value.as_str()));
        value.set_children(match &found.result {
            Some(result) => vec![
                formula(if result.exact { "" } else { "≈ " }, &result.mathml),
                html("p", "quiet").text(&found.words),
            ],
            None if found.roots.is_empty() => vec![html("p", "").text("A constant that is not zero has no roots.")],
            None => found.roots.iter().map(root).collect(),
        });
    });
    let details = html("div", "why")
        .live_children(move || found.read().as_ref().map(|found| sections(tool, found)).unwrap_or_default());
    let examples = html("div", "choices examples").children(EXAMPLES.map(|example| tool.suggestion(example)));
    html("div", "tool").children([tool.field("Formula", "Work out"), examples, value, details, algebras::view(tool)])
}

pub(super) fn formula(before: &str, mathml: &str) -> El {
    html("div", "shown").attr("tabindex", "0").text(before).child(html("span", "").markup(mathml))
}

fn root(root: &Root) -> El {
    let times = if root.multiplicity > 1 { format!(", {} times", root.multiplicity) } else { String::new() };
    let note = html("span", "quiet note").text(if root.exact { "exact" } else { "not exact" }).text(&times);
    formula(if root.exact { "x = " } else { "x ≈ " }, &root.mathml).child(note).attr("data-root", &root.value)
}

fn sections(tool: Tool, found: &Calculation) -> Vec<El> {
    let section = |title: &str| html("div", "section").child(html("p", "").child(html("b", "").text(title)));
    let text = |name: &str, text: &str| {
        html("label", "copy")
            .child(html("span", "quiet").text(name))
            .child(html("input", "").attr("readonly", "").attr("value", text))
    };
    let mut sections =
        Vec::from_iter(found.series.as_ref().map(|series| section("As a series").child(formula("", series))));
    if let [rule, forms, conclusion] = &found.definition[..] {
        let option = |option: &Approach| {
            let line =
                html("span", "").child(html("b", if option.left { "left" } else { "right" }).text(if option.left {
                    "Left: "
                } else {
                    "Right: "
                }));
            let line = line.text(&option.formula.replace('-', "−")).text(&if option.formula == option.value {
                String::new()
            } else {
                format!(" = {}", option.value)
            });
            html("div", "choices").child(line).children(option.rests_on.iter().map(|simpler| tool.suggestion(simpler)))
        };
        sections.push(
            section("By Conway’s definition")
                .children([rule, forms].map(|line| html("p", "").text(line)))
                .child(
                    html("div", "staggered")
                        .children(found.options.iter().map(option).enumerate().map(charts::staggered)),
                )
                .child(html("p", "").text(conclusion))
                .child(
                    html("p", "quiet")
                        .text("Each button is a simpler case that this one rests on. Press it to unfold that in turn."),
                ),
        );
    }
    if found.growth.len() > 1 {
        let (growth, again) = (found.growth.clone(), RwSignal::new(false));
        let chart = html("div", "").live_children(move || {
            again.track();
            charts::growth(&growth)
        });
        sections.push(section("Its stalk, edge by edge").child(chart).child(html("div", "").child(button(
            "Grow again",
            "",
            move || again.set(true),
        ))));
    }
    if let Some(stalk) = found.stalk.as_ref().filter(|stalk| !stalk.is_empty()) {
        let drawn = stalk.len() <= LONGEST_DRAWN && (stalk.contains('w') || found.growth.len() < 30);
        sections.push(section("Its stalk").child(text("Position", stalk)).children(drawn.then(|| stalk_figure(stalk))));
    }
    sections.extend((found.polygon.len() > 1).then(|| {
        section("The Newton polygon")
            .child(charts::polygon(&found.polygon))
            .child(html("p", "quiet").text(&found.words))
    }));
    sections.extend(found.result.as_ref().map(|result| {
        html("div", "section").child(text("Plain text", &result.value)).child(text("LaTeX", &result.latex))
    }));
    sections
}
