//! Conway's tree of numbers: down to the left adds a violet edge, and down to the right a green one.

use super::calculator::formula;
use super::camera::{Camera, Spot, child, parent};
use super::{Tool, stalk_figure};
use crate::boards::roving::key_of;
use crate::button::button;
use crate::dom::{El, html, svg, watch};
use crate::{Host, Widget};
use coppice_figures::infinite::ordinal_name;
use coppice_games::Rules;
use coppice_games::infinite::Forest;
use coppice_surreal::{Ordinal, Signs};
use coppice_values::Player::{self, Left, Right};
use leptos::prelude::*;
use web_sys::MouseEvent;

/// In pixels: the first row's place, and the distance between rows.
const TOP: f64 = 34.0;
const PITCH: f64 = 50.0;
/// The most colour changes in a node that is walked to.
const MAX_RUNS: usize = 400;

pub fn mount(host: Host) -> Widget {
    Tool::mount(host, "0", view)
}

fn read_stalk(text: &str) -> Signs {
    Forest::read(text)
        .ok()
        .and_then(|forest| forest.stalks().first().map(|stalk| stalk.signs.clone()))
        .unwrap_or_default()
}

fn name(signs: &Signs) -> String {
    signs.value().map_or("?".into(), |value| value.written().unicode())
}

fn view(tool: Tool) -> El {
    let (node, camera) = (RwSignal::new(Signs::default()), RwSignal::new(Camera::at(&Signs::default())));
    // A jump that is still being worked out gives way to the reader's own steps.
    let jump = RwSignal::new(None::<String>);
    watch(move || jump.set(tool.asked.get()));
    let go = move |signs: Signs| match signs.value() {
        _ if signs.runs() > MAX_RUNS => tool
            .fault
            .set(Some(coppice_values::Fault::too_many("turns on the way to this number", MAX_RUNS).to_string())),
        Err(fault) => tool.fault.set(Some(fault.to_string())),
        Ok(value) => {
            tool.fault.set(None);
            tool.held.set(Some(value.written().text));
            camera.set(Camera::at(&signs));
            node.set(signs);
            jump.set(None);
        }
    };
    watch(move || {
        jump.get().into_iter().for_each(|text| tool.ask("stalk", &text, move |stalk: String| go(read_stalk(&stalk))))
    });

    let forever = move |pattern: &'static [Player]| {
        let (mut signs, body) = (node.get(), pattern.iter().fold(Signs::default(), |body, &edge| child(&body, edge)));
        signs.append_copies(&body, &Ordinal::omega()).into_iter().for_each(|()| go(signs.clone()));
    };
    // A node born on a limit day has no parent, so the way up is to an early node on its path.
    let up = move || {
        parent(&node.read()).or_else(|| node.read().split(&node.read().length().approach(4))).map(|(above, _)| above)
    };
    let zoom = move |levels| {
        jump.set(None);
        camera.set(camera.get().moved(0.0, levels));
    };
    let steps = html("div", "choices centred").children([
        button("Left", "", move || go(child(&node.get(), Right))),
        button("Up", "", move || up().into_iter().for_each(go)).enabled(move || up().is_some()),
        button("Right", "", move || go(child(&node.get(), Left))),
        button("−", "", move || zoom(-1.0)).attr("aria-label", "Zoom out"),
        button("+", "", move || zoom(1.0)).attr("aria-label", "Zoom in"),
    ]);
    let leaps = html("div", "choices centred").children([
        button("Left for ever", "", move || forever(&[Right])),
        button("Zigzag", "", move || forever(&[Right, Left])).attr("aria-label", "Zigzag for ever"),
        button("Right for ever", "", move || forever(&[Left])),
    ]);
    let places = html("div", "choices examples")
        .children(["0", "ω", "ε", "1/3", "ω − 1", "2ω", "√ω"].map(|place| tool.suggestion(place)));
    html("div", "tool").children([
        tree(camera, node, go),
        steps,
        leaps,
        card(node),
        tool.field("Number", "Jump to it"),
        places,
    ])
}

fn tree(camera: RwSignal<Camera>, node: RwSignal<Signs>, go: impl Fn(Signs) + 'static) -> El {
    // Where the pointer last was, and how far it has been dragged.
    let drag = RwSignal::new((None::<[i32; 2]>, 0));
    let picture = svg("svg", "").attr("role", "img").attr("aria-label", "The tree of numbers around the one chosen");
    let picture = picture.live_children(move || {
        let (spots, chosen) = (camera.read().spots(5.4), node.read());
        spots
            .iter()
            .map(branch)
            .chain(spots.iter().filter(|spot| spot.row < 4.4).map(|spot| label(spot, spot.signs == *chosen)))
            .collect()
    });
    let frame = html("div", "numbers").attr("part", "board").child(picture);
    let own = frame.clone();
    frame
        .on("pointerdown", move |event: MouseEvent| drag.set((Some([event.client_x(), event.client_y()]), 0)))
        .on("pointermove", move |event: MouseEvent| {
            let (Some([x, y]), far) = drag.get() else { return };
            let [dx, dy] = [event.client_x() - x, event.client_y() - y];
            if event.buttons() == 0 {
                drag.set((None, far));
            } else if far + dx.abs() + dy.abs() > 5 {
                drag.set((Some([x + dx, y + dy]), far + dx.abs() + dy.abs()));
                camera.set(
                    camera.get().moved(f64::from(-dx) / f64::from(own.0.client_width().max(1)), f64::from(-dy) / PITCH),
                );
            }
        })
        .on("click", move |event: MouseEvent| {
            key_of(&event).filter(|_| drag.read().1 == 0).into_iter().for_each(|stalk| go(read_stalk(&stalk)))
        })
}

fn place(element: El, names: [&str; 2], x: f64, row: f64) -> El {
    element.attr(names[0], &format!("{:.2}%", 100.0 * x)).show(names[1], &((TOP + PITCH * row) as i32))
}

/// The edge from a node's parent; or, for a node born on a limit day, a trail from far above.
fn branch(spot: &Spot) -> El {
    let class = spot.parent.map_or(if spot.signs.items().is_empty() { "" } else { "trail" }, |(_, edge)| edge.name());
    let line = place(svg("line", class), ["x1", "y1"], spot.parent.map_or(spot.x, |(x, _)| x), spot.row - 1.0);
    place(line, ["x2", "y2"], spot.x, spot.row)
        .attr("stroke-width", &format!("{:.1}", (3.2 - 0.45 * spot.row).max(0.6)))
}

fn label(spot: &Spot, chosen: bool) -> El {
    // A name too long for its row is left to the card, rather than rounded.
    let (name, room) = (name(&spot.signs), (34.0 / spot.row.max(0.0).exp2()) as usize);
    let class = match name.chars().count() {
        length if length <= room => "",
        length if length <= 2 * room + 1 => "wide",
        _ => "unnamed",
    };
    let at = |element| place(element, ["cx", "cy"], spot.x, spot.row);
    svg("g", &format!("node {class} {}", if chosen { "chosen" } else { "" })).show("data-key", &spot.signs).children([
        at(svg("circle", "reach")).attr("r", "17"),
        at(svg("circle", "dot")).attr("r", "3.5"),
        place(svg("text", ""), ["x", "y"], spot.x, spot.row).text(&name),
    ])
}

fn card(node: RwSignal<Signs>) -> El {
    html("div", "card").attr("part", "value").attr("aria-live", "polite").live(move |card| {
        let signs = node.get();
        let Ok(written) = signs.value().map(|value| value.written()) else { return };
        // The options are the nodes on the way here: the last on each side, or a run of ever later ones.
        let side = |edge| {
            let mut options: Vec<_> = (1..4)
                .filter_map(|n| signs.split(&signs.late_sign(edge, n)?))
                .map(|(option, _)| name(&option))
                .collect();
            options.dedup();
            options.extend((options.len() > 1).then(|| "…".into()));
            options.join(", ")
        };
        let (stalk, fact) = (signs.to_string(), |name: &str, text: &str| {
            html("p", "").child(html("span", "quiet").text(name)).text(text)
        });
        let facts = html("div", "facts").attr("tabindex", "0").children([
            formula("", &written.math()),
            fact("Born on day ", &ordinal_name(&signs.length())),
            fact("Form ", &format!("{{{} | {}}}", side(Left), side(Right))),
            fact("Stalk ", if stalk.is_empty() { "no edges" } else { &stalk }),
        ]);
        card.set("data-value", Some(&written.text));
        card.set_children(
            [facts]
                .into_iter()
                .chain(
                    (signs.stretches().count() <= 40 && signs.length().as_finite().is_none_or(|length| length <= 40))
                        .then(|| stalk_figure(&stalk)),
                )
                .collect(),
        );
    })
}
