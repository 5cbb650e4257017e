//! A set of integers closing under addition or subtraction.

use super::Tool;
use super::charts::staggered;
use crate::boards::roving::Roving;
use crate::button::{button, toggle};
use crate::dom::{El, html, watch};
use crate::{Host, Widget};
use coppice_games::closure::{Birth, Operation, Set as Generators, rounds};
use coppice_protocol::{ClosedSet, Question};
use leptos::prelude::*;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use web_sys::Event;

/// The most dots in a row of Euclid's algorithm.
const MOST_DOTS: i64 = 120;

pub fn mount(host: Host) -> Widget {
    Tool::mount(host, "add 9, 12", view)
}

/// A set as it is shown.
#[derive(Clone)]
struct Shown {
    set: Generators,
    closure: ClosedSet,
    line: RangeInclusive<i64>,
    members: BTreeMap<i64, Birth>,
}

fn small(set: &Generators) -> Vec<i64> {
    set.generators().iter().filter_map(|generator| i32::try_from(generator).ok()).map(i64::from).collect()
}

impl Shown {
    fn new(set: Generators, closure: ClosedSet) -> Self {
        let generators = small(&set);
        let farthest = generators
            .iter()
            .copied()
            .chain(closure.largest_gap.iter().filter_map(|gap| gap.parse::<i32>().ok()).map(i64::from))
            .map(i64::abs)
            .max();
        let reach = ((farthest.unwrap_or(0) + 19) / 10 * 10).clamp(30, 100);
        let line = match generators.iter().any(|&generator| generator < 0) {
            _ if closure.two_sided => -reach.min(60)..=reach.min(60) - 1,
            true => -reach..=9,
            false => -10..=reach - 1,
        };
        // One step past the end keeps the line symmetric, which subtraction needs.
        Self { members: rounds(set.operation, &generators, *line.start()..=line.end() + 1), set, closure, line }
    }

    /// The text of the set with a number put in, or taken out.
    fn toggled(&self, n: i64) -> String {
        let mut generators: Vec<_> = self.set.generators().iter().map(ToString::to_string).collect();
        match generators.iter().position(|generator| *generator == n.to_string()) {
            Some(own) => drop((generators.len() > 1).then(|| generators.remove(own))),
            None => generators.push(n.to_string()),
        }
        format!("{} {}", self.set.operation.name(), generators.join(", "))
    }
}

fn signed(n: &dyn std::fmt::Display) -> String {
    n.to_string().replace('-', "−")
}

fn view(tool: Tool) -> El {
    let (shown, picking, about, reason) = (
        RwSignal::new(None::<Shown>),
        RwSignal::new(false),
        RwSignal::new(None::<String>),
        RwSignal::new(String::new()),
    );
    let question =
        |call: &str, text: String| Question { call: call.into(), game: "add".into(), text, ..Question::default() };
    watch(move || {
        let Some(text) = tool.asked.get() else { return };
        tool.put(&question("closure", text.clone()), move |closure| {
            about.set(None);
            tool.held.set(Some(text.clone()));
            shown.set(Generators::read(Operation::Add, &text).ok().map(|set| Shown::new(set, closure)));
        });
    });
    watch(move || {
        reason.set(
            if picking.get() {
                "Choose a number to put it in, or take it out."
            } else {
                "Choose any number to see why it is in the set, or why not."
            }
            .into(),
        );
        let Some((n, text)) = about.get().zip(tool.held.get_untracked()) else { return };
        let step = shown.read_untracked().as_ref().and_then(|shown| {
            let Birth { round, from: [a, b] } =
                *shown.members.get(&n.trim().parse().ok()?).filter(|birth| birth.round > 0)?;
            let b = if b < 0 { format!("({})", signed(&b)) } else { b.to_string() };
            Some(format!(
                " Here it came in round {round}, as {} {} {b}.",
                signed(&a),
                if shown.set.operation == Operation::Add { '+' } else { '−' }
            ))
        });
        tool.put(&Question { positions: vec![n], ..question("membership", text) }, move |why: String| {
            reason.set(why + step.as_deref().unwrap_or(""))
        });
    });

    let change =
        move |change: &dyn Fn(&Shown) -> String| shown.get().iter().for_each(|shown| tool.submit(change(shown)));
    let operation = |label, operation: Operation| {
        let switch = move |shown: &Shown| {
            format!(
                "{} {}",
                operation.name(),
                shown.set.generators().iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
            )
        };
        button(label, "", move || change(&switch))
            .pressed(move || shown.read().as_ref().is_some_and(|shown| shown.set.operation == operation))
    };
    let controls = html("div", "choices").children([
        operation("Add", Operation::Add),
        operation("Subtract", Operation::Subtract),
        toggle("Pick numbers", "", picking),
        button("Watch again", "", move || shown.notify()),
    ]);
    let roving = Roving::clickable(move |key| match key.parse() {
        Ok(n) if picking.get() => change(&|shown| shown.toggled(n)),
        _ => about.set(Some(key.into())),
    });
    let cells = html("div", "line");
    let line = roving.group.clone().attr("aria-label", "The number line").attr("part", "board").child(cells.clone());
    let line = line.live(move |_| {
        roving
            .redraw(&cells, shown.read().iter().flat_map(|shown| shown.line.clone().map(|n| cell(shown, n))).collect())
    });

    let other = html("input", "").attr("aria-label", "Any other number").attr("placeholder", "any other number");
    let asking = html("form", "entry small").child(other.clone()).child(html("button", "plain").text("Is it in?")).on(
        "submit",
        move |event: Event| {
            event.prevent_default();
            tool.fault.set(None);
            about.set(Some(other.value()));
        },
    );
    let facts = html("div", "why")
        .attr("part", "value")
        .live_children(move || shown.read().as_ref().map(|shown| facts(tool, shown)).unwrap_or_default());
    let reason = html("p", "because").attr("part", "status").attr("role", "status").live_text(move || reason.get());
    html("div", "tool").children([tool.field("Starting numbers", "Close it"), controls, line, reason, asking, facts])
}

fn cell(shown: &Shown, n: i64) -> El {
    let Shown { closure, members, .. } = shown;
    // What the rounds miss may still be made from starting numbers that lie off the line.
    let multiple =
        closure.gcd.parse::<i64>().is_ok_and(|gcd| gcd != 0 && n % gcd == 0) || (n == 0 && closure.two_sided);
    let own_side =
        closure.minimal.iter().any(|generator| generator != "0" && generator.starts_with('-') == (n < 0)) && n != 0;
    let round = members.get(&n).map(|birth| birth.round);
    let (class, spoken) = match round {
        Some(0) => ("start", "a starting number".into()),
        Some(round) => ("member", format!("made in round {round}")),
        None if multiple && closure.two_sided => ("member", "in the set".into()),
        None if multiple && own_side => ("gap", "a gap".into()),
        None => ("", "not in the set".into()),
    };
    let cell = html("span", class)
        .attr("role", "button")
        .show("data-key", &n)
        .attr("aria-label", &format!("{n}, {spoken}"))
        .text(&signed(&n));
    staggered((
        round.unwrap_or(0) as usize,
        cell.children(round.filter(|&round| round > 0).map(|round| html("sup", "").text(&round.to_string()))),
    ))
}

fn facts(tool: Tool, shown: &Shown) -> Vec<El> {
    let ClosedSet { gcd, two_sided, largest_gap, gap_count, minimal } = &shown.closure;
    let summary = match largest_gap {
        _ if gcd == "0" => "The set is just 0.".into(),
        _ if *two_sided => format!("The gcd is {gcd}, and the set is every multiple of it, on both sides of 0."),
        None => format!("The gcd is {gcd}, and the set is every multiple of it on one side of 0, with no gaps."),
        Some(gap) => format!("The gcd is {gcd}. Gaps, shown dashed: {gap_count}. The largest is {}.", signed(gap)),
    };
    let needed = if *two_sided {
        String::new()
    } else {
        format!(" The minimal generators are {}.", signed(&minimal.join(", ")))
    };
    let mut facts = vec![
        html("p", "")
            .text(&summary)
            .text(&needed)
            .child(html("span", "quiet").text(" Small figures count the rounds, within the line shown.")),
    ];
    let sizes: Vec<_> = small(&shown.set).into_iter().filter(|&n| n != 0).collect();
    if let Some(&first) = sizes.first().filter(|_| !two_sided) {
        let (opposite, text) = (-first - first.signum(), shown.toggled(-first - first.signum()));
        facts.push(
            html("div", "")
                .child(button(&format!("Let {} join", signed(&opposite)), "", move || tool.submit(text.clone()))),
        );
    }
    if sizes.len() > 1
        && sizes.len() <= 6
        && sizes.len() == shown.set.generators().len()
        && sizes.iter().all(|n| n.abs() <= MOST_DOTS)
    {
        facts.push(euclid(&sizes, gcd.parse().unwrap_or(1)));
    }
    facts
}

/// Euclid's algorithm as rows of dots, each in groups of the gcd.
fn euclid(generators: &[i64], gcd: i64) -> El {
    let mut rows: Vec<_> = generators.iter().map(|n| (n.abs().to_string(), n.abs())).collect();
    generators[1..].iter().fold(generators[0].abs(), |so_far, next| {
        let (mut large, mut small) = (so_far.max(next.abs()), so_far.min(next.abs()));
        while large % small > 0 {
            rows.push((format!("{large} − {} × {small} = {}", large / small, large % small), large % small));
            (large, small) = (small, large % small);
        }
        small
    });
    let row = |(name, size): (String, i64)| {
        let groups = (0..size / gcd).map(|_| html("span", "").text(&"●".repeat(gcd as usize)));
        html("div", "euclid")
            .child(html("span", "").text(&name))
            .child(html("span", "dots").attr("aria-hidden", "true").children(groups))
    };
    let lead = format!(
        " Take the smaller row from the larger, again and again. Every row is whole groups of {gcd}, so nothing else can appear."
    );
    html("div", "section")
        .child(html("p", "").child(html("b", "").text("Euclid’s algorithm.")).text(&lead))
        .children(rows.into_iter().map(row))
}
