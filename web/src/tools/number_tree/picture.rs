//! The picture of the tree, which can be dragged and tapped.

use super::camera::NodeInView;
use super::names::name;
use super::state::{Tree, edge_from};
use crate::tools::tool::Tool;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

/// In pixels: the first row's place, and the distance between rows.
const TOP: f64 = 34.0;
const PITCH: f64 = 50.0;
/// In pixels: how near a node a click must be, and how far a pointer moves before it is dragging.
const REACH: f64 = 22.0;
const DRAG_THRESHOLD: f64 = 6.0;
/// The rows that are drawn. The last has only its edges, which fade out.
const ROWS: f64 = 5.4;
/// How many characters fit in a name in the top row of a narrow picture. Each row has half as many.
const TOP_ROW_CHARACTERS: f64 = 34.0;

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    last: [f64; 2],
    is_dragging: bool,
}

fn place_of(event: &MouseEvent) -> [f64; 2] {
    [event.client_x(), event.client_y()].map(f64::from)
}

fn is_labelled(node: &NodeInView) -> bool {
    node.row < ROWS - 1.0
}

#[component]
pub(super) fn TreePicture(tool: Tool<Tree>) -> impl IntoView {
    let camera = tool.select(|tree| tree.camera.clone());
    let nodes = Memo::new(move |_| camera.read().nodes(ROWS));
    let chosen = tool.select(|tree| tree.node.clone());
    let goal = tool.select(|tree| tree.goal.as_ref().map(|goal| goal.path.clone()));
    let (frame, press) = (NodeRef::<Div>::new(), StoredValue::new(None::<Press>));

    let start = move |event: PointerEvent| {
        let Some(frame) = frame.get().filter(|_| event.is_primary() && event.button() == 0) else { return };
        // The node under the pointer may be gone after the first move, and would take the drag with it.
        let _ = frame.set_pointer_capture(event.pointer_id());
        press.set_value(Some(Press { pointer: event.pointer_id(), last: place_of(&event), is_dragging: false }));
    };
    let drag = move |event: PointerEvent| {
        let held = press.get_value().filter(|held| held.pointer == event.pointer_id() && event.buttons() != 0);
        let Some((held, frame)) = held.zip(frame.get()) else { return };
        let place = place_of(&event);
        let [across, down] = [place[0] - held.last[0], place[1] - held.last[1]];
        if held.is_dragging || across.hypot(down) > DRAG_THRESHOLD {
            press.set_value(Some(Press { last: place, is_dragging: true, ..held }));
            tool.state.write().drag(-across / f64::from(frame.client_width().max(1)), -down / PITCH);
        }
    };
    // Nodes crowd together in the lower rows, so a click goes to the nearest and not to the one on top.
    let choose = move |event: MouseEvent| {
        let Some(frame) = frame.get().filter(|_| press.get_value().is_none_or(|held| !held.is_dragging)) else {
            return;
        };
        let (bounds, [x, y]) = (frame.get_bounding_client_rect(), place_of(&event));
        let distance = |node: &NodeInView| {
            (bounds.left() + node.x * bounds.width() - x).hypot(bounds.top() + height(node.row) - y)
        };
        let in_reach = nodes.get().into_iter().filter(|node| is_labelled(node) && distance(node) <= REACH);
        if let Some(nearest) = in_reach.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            tool.change(|tree| tree.walk_to(nearest.signs));
        }
    };

    let branch = move |node: NodeInView| {
        let is_to_goal = goal.read().as_ref().is_some_and(|path| edge_from(&node.signs, path).is_some());
        view! { <Branch node is_to_goal /> }
    };
    let label = move |node: NodeInView| {
        let is_chosen = node.signs == *chosen.read();
        view! { <NodeLabel node is_chosen /> }
    };
    view! {
        <div class="numbers" part="board" node_ref=frame on:pointerdown=start on:pointermove=drag on:click=choose>
            <svg role="img" aria-label="The tree of numbers around the one chosen">
                <g>{move || nodes.get().into_iter().map(branch).collect_view()}</g>
                <g>{move || nodes.get().into_iter().filter(is_labelled).map(label).collect_view()}</g>
            </svg>
        </div>
    }
}

fn percent(share: f64) -> String {
    format!("{:.2}%", 100.0 * share)
}

fn height(row: f64) -> f64 {
    (TOP + PITCH * row).round()
}

/// The edge from a node's parent; or, for a node born on a limit day, a trail from far above.
#[component]
fn Branch(node: NodeInView, is_to_goal: bool) -> impl IntoView {
    let (from, class) = match node.parent {
        Some((x, edge)) => (x, edge.name()),
        None if node.signs.items().is_empty() => (node.x, ""),
        None => (node.x, "trail"),
    };
    let width = if is_to_goal { 6.0 } else { (3.2 - 0.45 * node.row).max(0.6) };
    view! {
        <line
            class=class
            x1=percent(from)
            y1=height(node.row - 1.0)
            x2=percent(node.x)
            y2=height(node.row)
            stroke-width=format!("{width:.1}")
        />
    }
}

#[component]
fn NodeLabel(node: NodeInView, is_chosen: bool) -> impl IntoView {
    let to_side = node.x.min(1.0 - node.x);
    let room = (TOP_ROW_CHARACTERS / node.row.max(0.0).exp2()).min(2.0 * to_side * TOP_ROW_CHARACTERS) as usize;
    let name = name(&node.signs);
    // A name that has no room in its row, or that the side would cut, is left to the card. It is never shortened.
    let fit = match name.chars().count() {
        length if length <= room => "",
        length if length <= 2 * room + 1 => "wide",
        _ => "unnamed",
    };
    let (x, y) = (percent(node.x), height(node.row));
    view! {
        <g class=format!("node {fit} {}", if is_chosen { "chosen" } else { "" }) data-key=node.signs.to_string()>
            <circle class="reach" cx=x.clone() cy=y r="17" />
            <circle class="dot" cx=x.clone() cy=y r="3.5" />
            <text x=x y=y>{name}</text>
        </g>
    }
}
