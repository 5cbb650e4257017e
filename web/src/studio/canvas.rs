//! The drawing as it is shown: strokes, what is selected or loose, and the value of each piece.

use super::Studio;
use super::hand::Hand;
use crate::boards::{shapes, stage::ZOOMED};
use crate::button::{self, toggle};
use crate::dom::{El, html, settled, svg, watch};
use coppice_figures::hackenbush::{Draft, Tool};
use coppice_figures::{Path, Point, Rect};
use coppice_games::hackenbush::EdgeId;
use coppice_protocol::Question;
use leptos::prelude::*;

/// With more pieces than this, their values would crowd each other out.
const MOST_VALUED: usize = 24;
const LONGEST_TAG: usize = 9;

/// The drawing, the ground, and room to draw on.
fn framing(draft: &Draft) -> Rect {
    let drawn = draft.bounds();
    let room = (3.0 - drawn.size().x / 2.0).max(1.2);
    Rect {
        min: Point::new(drawn.min.x - room, drawn.min.y.min(0.0) - 0.85),
        max: Point::new(drawn.max.x + room, (drawn.max.y + (drawn.max.y / 5.0).max(1.2)).max(4.0)),
    }
}

/// The view holds still while the drawing fits it, so that nothing moves from under the pen.
fn follow(studio: Studio, picture: El, view: RwSignal<Rect>) {
    let opened = settled(move || studio.slot.read().as_ref().map(|slot| slot.id.clone()));
    watch(move || {
        opened.track();
        view.set(framing(&studio.work.read_untracked().draft));
    });
    watch(move || {
        let draft = &studio.work.read().draft;
        let (drawn, screen) = (draft.bounds().padded(0.45, 0.6), picture.0.get_bounding_client_rect());
        let corner = |place| shapes::point_at(&picture, place).map(|(point, _)| point);
        let fits = corner([screen.left(), screen.bottom()]).zip(corner([screen.right(), screen.top()])).is_some_and(
            |(min, max)| min.x <= drawn.min.x && min.y <= drawn.min.y && drawn.max.x <= max.x && drawn.max.y <= max.y,
        );
        let (now, wanted) = (view.get_untracked().size(), framing(draft).size());
        if (!fits && !draft.strokes().is_empty()) || now.x > 1.8 * wanted.x || now.y > 1.8 * wanted.y {
            view.set(framing(draft));
        }
    });
}

pub(super) fn view(studio: Studio) -> El {
    let (draft, view) = (settled(move || studio.draft()), RwSignal::new(Rect::default()));
    let dots = svg("pattern", "").attr("id", "dots").attr("patternUnits", "userSpaceOnUse");
    let dots = [("x", "-50"), ("y", "-50"), ("width", "100"), ("height", "100")]
        .into_iter()
        .fold(dots, |dots, (name, value)| dots.attr(name, value))
        .child(svg("circle", "").attr("cx", "50").attr("cy", "50").attr("r", "3.5"));
    let land = svg("g", "").live_children(move || {
        let size = view.get().size().length();
        let Rect { min, max } = view.get().padded(3.0 * size, 3.0 * size);
        let [left, right] = [min.x, max.x].map(|x| Point::new(x, 0.0));
        vec![
            svg("path", "").attr("fill", "url(#dots)").show("d", &Path::rectangle(Rect { min: left, max })),
            svg("path", "fill soil").show("d", &Path::rectangle(Rect { min, max: right })),
            svg("path", "stroke ground").attr("stroke-width", "8").show("d", &Path::line([left, right])),
        ]
    });
    let glow = move |class, wanted: fn(Studio, &Draft, usize) -> bool| {
        svg("path", class).live(move |glow| {
            let draft = draft.read();
            let curves = draft.curves().into_iter().enumerate().filter(|&(i, _)| wanted(studio, &draft, i));
            glow.clone().show("d", &curves.fold(Path::default(), |path, (_, curve)| path.and(Path::curves(&[curve]))));
        })
    };
    let strokes = svg("g", "strokes").live_children(move || {
        let (position, shapes) = (draft.read().position(), draft.read().shapes());
        let class = |id| if position.stands(EdgeId(id)) { "" } else { "loose" };
        shapes.iter().zip(0..).map(|(shapes, id)| shapes::group(shapes).attr("class", class(id))).collect()
    });
    let picture = svg("svg", "").attr("preserveAspectRatio", "xMidYMax meet").attr("aria-hidden", "true");
    follow(studio, picture.clone(), view);
    let hand = Hand::new(studio, view);
    let picture = picture.live(move |picture| picture.set("viewBox", Some(&view.get().view_box()))).children([
        dots,
        land,
        glow("selected", |_, draft, i| draft.strokes()[i].selected),
        glow("hinted", |studio, _, i| studio.lit.read().contains(&i)),
        strokes,
        tags(studio, draft, view),
        hand.marks(),
    ]);
    let canvas = html("div", "canvas").attr("part", "canvas").attr("tabindex", "0").attr("role", "application");
    let canvas = canvas.attr("aria-label", "Canvas").attr("aria-describedby", "advice keys").child(picture.clone());
    let (zoomed, size) = (RwSignal::new(false), move || view.get().size());
    let is_crowded = move || size().x > 13.0 || size().y > 11.0;
    let canvas = canvas.live(move |canvas| {
        canvas.set("class", Some(if zoomed.get() && is_crowded() { "canvas zoomed" } else { "canvas" }));
        canvas.set_style("--width", &format!("{}px", (size().x * ZOOMED) as i32));
        canvas.set_style("--height", &format!("{}px", (size().y * ZOOMED) as i32));
    });
    let zoom = html("div", "zoom").child(toggle("Zoom", button::ZOOM, zoomed)).shown(is_crowded);
    let advice =
        html("p", "advice").attr("id", "advice").live_text(move || advice(studio, &draft.read(), hand.holds()));
    let keys = html("p", "keys").attr("id", "keys").text(
        "Arrows move the cursor, Shift finely; N and P jump to the next and previous vertex or edge. Enter taps, Escape lets go.",
    );
    html("div", "easel").children([hand.listen(canvas, picture), zoom, advice, keys, hand.commentary()])
}

fn advice(studio: Studio, draft: &Draft, holds: bool) -> String {
    match (draft.strokes().len() - draft.position().edges().count(), studio.tool.get()) {
        (_, Tool::Pen(_)) if holds => "Now tap where the edge ends, or the same spot for a loop.".into(),
        _ if holds => "Now tap where it should go.".into(),
        (1, _) => "The faded edge does not reach the ground, so it does not count yet.".into(),
        (loose @ 2.., _) => format!("{loose} faded edges do not reach the ground, so they do not count yet."),
        (_, Tool::Pen(_)) => "Drag from the ground or a vertex to draw. Tap an edge to recolour it.".into(),
        (_, Tool::Move) => "Drag a vertex to move it, or an edge to bend it.".into(),
        (_, Tool::Select) if draft.has_selection() => "Drag the selection to move it, or use a button below.".into(),
        (_, Tool::Select) => "Tap an edge, tap a vertex for its whole piece, or drag a box.".into(),
        (_, Tool::Erase) => "Tap an edge, or rub across several.".into(),
    }
}

/// Each piece's value, in the soil beneath it.
fn tags(studio: Studio, draft: RwSignal<Draft>, view: RwSignal<Rect>) -> El {
    let pieces = settled(move || {
        let (draft, position) = (draft.read(), draft.read().position());
        let standing: Vec<_> =
            draft.pieces().into_iter().filter(|piece| position.stands(EdgeId(piece[0] as u32))).collect();
        Vec::from_iter(
            standing.iter().filter(|_| (2..=MOST_VALUED).contains(&standing.len())).map(|piece| draft.part(piece)),
        )
    });
    let texts = settled(move || Vec::from_iter(pieces.read().iter().map(Draft::skeleton)));
    let values = RwSignal::new(Vec::<Option<String>>::new());
    watch(move || {
        values.set(Vec::new());
        let question = Question {
            call: "values".into(),
            game: "hackenbush".into(),
            positions: texts.get(),
            budget_ms: Some(crate::readout::BUDGET_MS),
            ..Question::default()
        };
        studio.host.get_value().ask("games", &question, 0, move |found| values.set(found.unwrap_or_default()));
    });
    svg("g", "notes").attr("part", "pieces").live_children(move || {
        let size = (view.get().size().y / 22.0).max(view.get().size().x / 30.0).min(0.42);
        let tag = |(piece, value): (&Draft, &Option<String>)| {
            let feet = piece.strokes().iter().flat_map(|stroke| stroke.pen.ends).filter(|end| end.y.0 == 0);
            let label =
                value.as_deref().map_or("?", |value| if value.chars().count() > LONGEST_TAG { "…" } else { value });
            shapes::tag("", Point::mean(feet.map(Point::from)) - Point::UP * 0.45, size, label)
        };
        pieces.read().iter().zip(values.read().iter()).map(tag).collect()
    })
}
