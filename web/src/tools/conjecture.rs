//! The conjecture tester. A run is asked for in stages, so that it shows progress and can be stopped.

use super::Tool;
use crate::boards::roving::Roving;
use crate::button::button;
use crate::dom::{El, html, watch};
use crate::{Host, Widget};
use coppice_games::Rules;
use coppice_games::claims::Family;
use coppice_games::subdivvy::SubDivvy;
use coppice_protocol::{Question, Refutation, SURVEY_SIDE, Square};
use coppice_values::Grouped;
use leptos::prelude::*;
use web_sys::Event;

const STAGES: u64 = 40;

/// A family, and a claim to start from.
const OFFERED: [(&str, &str); 6] = [
    ("subdivvy", "minturns = greedyturns"),
    ("subdivvy", "grundy = 0 iff n mod 2 = 1"),
    ("triangle", "grundy = 0 iff x xor y xor z = 0"),
    ("steps/2", "grundy = x xor y xor z"),
    ("rectangle", "grundy = x + y + z"),
    ("pairs", "largestgap < 2*a"),
];

#[derive(Clone)]
struct Run {
    family: Family,
    up_to: u64,
    question: Question,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    stage: u64,
    checked: u64,
    stopped: bool,
    refuted: bool,
}

pub fn mount(host: Host) -> Widget {
    Tool::mount(host, OFFERED[0].1, view)
}

fn view(tool: Tool) -> El {
    let input = |name: &str, default: &str| {
        let input = html("input", "").attr("autocapitalize", "off").attr("spellcheck", "false");
        input.set_value(&tool.host.get_value().attribute(name).unwrap_or(default.into()));
        input
    };
    let (family, up_to) =
        (input("family", OFFERED[0].0).attr("list", "families"), input("up-to", "").attr("inputmode", "numeric"));
    let (run, progress, case, names) = (
        RwSignal::new(None::<Run>),
        RwSignal::new(Progress::default()),
        RwSignal::new(None::<Square>),
        RwSignal::new(family.value()),
    );
    let (own, range) = (family.clone(), up_to.clone());
    watch(move || {
        let (submitted, text) = (tool.submitted.get(), tool.asked.get().unwrap_or_default());
        progress.set(Progress::default());
        case.set(None);
        names.set(own.value());
        let started = Family::read(&own.value()).and_then(|family| {
            let up_to = if range.value().trim().is_empty() {
                family.ranges()[0]
            } else {
                SubDivvy::read(&range.value())
                    .map_err(|_| coppice_values::Fault::input("“up to” must be a whole number, 1 or more"))?
                    .number()
            };
            Ok(Run {
                family,
                up_to,
                question: Question {
                    game: own.value(),
                    text,
                    up_to: Some(up_to as f64),
                    budget_ms: Some(f64::INFINITY),
                    ..Question::default()
                },
            })
        });
        run.set(started.inspect_err(|fault| tool.fault.set(Some(fault.to_string()))).ok().filter(|_| submitted));
    });
    watch(move || {
        let (Some(Run { family, up_to, question }), now) = (run.get(), progress.get()) else { return };
        if now.stage == STAGES || now.stopped || now.refuted {
            return;
        }
        let [first, next] = [now.stage, now.stage + 1]
            .map(|stage| (family.last_sum(up_to.min(family.ranges()[1])) + 1) * stage / STAGES);
        let sums = Some(if next == first { [1, 0] } else { [first as u32, next as u32 - 1] });
        tool.put(&Question { call: "refute".into(), sums, ..question }, move |found: Refutation| {
            progress.set(Progress {
                stage: now.stage + 1,
                checked: now.checked + u64::from(found.checked),
                refuted: found.counterexample.is_some(),
                ..now
            });
            case.set(found.counterexample.zip(found.values).map(|(position, values)| Square {
                position,
                values,
                holds: false,
            }));
        });
    });

    let own = family.clone();
    let families = html("datalist", "").attr("id", "families").children(
        ["subdivvy", "triangle", "triangle/3", "steps/2", "rectangle", "pairs"]
            .map(|name| html("option", "").attr("value", name)),
    );
    let settings = html("div", "choices range").children([
        html("label", "").text("About ").child(family.clone().on("input", move |_: Event| names.set(own.value()))),
        html("label", "").text("up to ").child(up_to.clone().live(move |up_to| {
            up_to.set(
                "placeholder",
                Family::read(&names.read()).ok().map(|family| family.ranges()[0].to_string()).as_deref(),
            )
        })),
        families,
    ]);
    let vocabulary = html("p", "quiet").live_text(move || {
        Family::read(&names.read())
            .map_or(String::new(), |family| format!("It may speak of {}.", family.variables().join(", ")))
    });
    let offer = |(name, claim): (&'static str, &'static str)| {
        let (family, up_to) = (family.clone(), up_to.clone());
        button(&format!("{name}: {claim}"), "", move || {
            family.set_value(name);
            up_to.set_value("");
            tool.submit(claim.into());
        })
    };
    let offered = html("details", "section")
        .child(html("summary", "").text("Other claims to try"))
        .child(html("div", "choices").children(OFFERED.map(offer)));
    html("div", "tool").children([
        settings,
        tool.field("Claim", "Test"),
        vocabulary,
        verdict(tool, run, progress, case),
        board(run, case),
        survey(tool, run, case),
        offered,
    ])
}

fn verdict(tool: Tool, run: RwSignal<Option<Run>>, progress: RwSignal<Progress>, case: RwSignal<Option<Square>>) -> El {
    let running = move || {
        run.read().is_some()
            && tool.fault.read().is_none()
            && matches!(progress.get(), Progress { stage: ..STAGES, stopped: false, refuted: false, .. })
    };
    let words = html("p", "verdict").attr("part", "status").attr("role", "status").live_text(move || {
        let Progress { checked, stopped, refuted, .. } = progress.get();
        match case.read_untracked().as_ref().filter(|_| refuted) {
            _ if tool.fault.read().is_some() => String::new(),
            _ if run.read().is_none() => {
                format!(
                    "Does {} always hold? Edit it if you like, and press Test.",
                    tool.asked.get().unwrap_or_default().chars().take(120).collect::<String>()
                )
            }
            Some(first) => format!("False. The smallest counterexample is {}.", first.position),
            None if running() => "Checking…".into(),
            None => format!(
                "{}It holds for all {} cases checked. That is evidence, not a proof.",
                if stopped { "Stopped. " } else { "" },
                Grouped(checked)
            ),
        }
    });
    let bar = html("progress", "")
        .show("max", &STAGES)
        .attr("aria-label", "Progress")
        .live(move |bar| bar.set("value", Some(&progress.get().stage.to_string())));
    let stop = button("Stop", "", move || progress.update(|progress| progress.stopped = true));
    html("div", "").child(words).child(
        html("div", "choices").child(bar).child(stop).live(move |row| row.set("hidden", (!running()).then_some(""))),
    )
}

/// The case in hand, as the public element that plays it.
fn board(run: RwSignal<Option<Run>>, case: RwSignal<Option<Square>>) -> El {
    html("div", "why").live_children(move || {
        let Some((Square { position, values, holds }, run)) = case.get().zip(run.get()) else { return Vec::new() };
        let tag = match run.family {
            Family::SubDivvy => "coppice-subdivvy",
            Family::Bars(_) => "coppice-chocolate",
            Family::Pairs => "coppice-closure",
        };
        let words = format!(
            "At {position} it {}{}{values}.",
            if holds { "holds" } else { "fails" },
            if values.is_empty() { "" } else { ": " }
        );
        vec![html("p", "").text(&words), html(tag, "").attr("position", &position).attr("mode", "explore")]
    })
}

fn survey(tool: Tool, run: RwSignal<Option<Run>>, case: RwSignal<Option<Square>>) -> El {
    html("div", "why").live_children(move || {
        let Some(run) = run.get() else { return Vec::new() };
        let squares = RwSignal::new(Vec::<Option<Square>>::new());
        // A fault further on than the first counterexample only costs the map.
        tool.host.get_value().ask("numbers", &Question { call: "survey".into(), ..run.question }, 0, move |found| {
            squares.set(found.unwrap_or_default())
        });
        let roving = Roving::clickable(move |key| {
            case.set(key.parse().ok().and_then(|i: usize| squares.read().get(i).cloned().flatten()))
        });
        let (grid, last) = (html("div", "survey"), (SURVEY_SIDE - 1).min(run.up_to));
        let key = match run.family {
            Family::SubDivvy => "Each square is a number, from 2 at the top left.".into(),
            Family::Bars(_) => format!("x runs across and z runs up, from 0 to {last}. A square fails if any y does."),
            Family::Pairs => "a runs across from 1, and b runs up from 2.".into(),
        };
        let square = |(i, square): (usize, &Option<Square>)| match square {
            None => html("span", ""),
            Some(Square { position, holds, .. }) => {
                let spoken = format!("{position}: {}", if *holds { "holds" } else { "fails" });
                html("span", if *holds { "holds" } else { "fails" })
                    .attr("role", "button")
                    .show("data-key", &i)
                    .attr("title", &spoken)
                    .attr("aria-label", &spoken)
            }
        };
        let map = roving.group.clone().attr("aria-label", "Map of the small cases").child(grid.clone());
        let map = map.live(move |_| roving.redraw(&grid, squares.read().iter().enumerate().map(square).collect()));
        let key = html("p", "quiet").text(&key).text(" A cross marks a failure. Choose a square to see its case.");
        vec![
            html("div", "section")
                .children([html("b", "").text("Where it holds and fails"), map, key])
                .live(move |map| map.set("hidden", squares.read().is_empty().then_some(""))),
        ]
    })
}
