//! The desks of the games that are not drawn edge by edge.

use super::record::Game;
use super::{Studio, shelf};
use crate::boards::{Board, shapes};
use crate::button::button;
use crate::dom::{El, html, nested, settled, svg};
use coppice_figures::chocolate::Slab;
use coppice_figures::{Layout, Look, Point, Rect};
use coppice_games::{Rules, chocolate::Chocolate, make_it_more::MakeItMore, subdivvy::SubDivvy, sum::Sum};
use coppice_values::Player;
use leptos::prelude::*;
use web_sys::{Event, PointerEvent};

const BARS: [(&str, &str); 7] = [
    ("Triangle", "4,6,2"),
    ("Triangle, every 2nd level", "triangle/2 4,3,3"),
    ("Triangle, every 3rd level", "triangle/3 4,2,3"),
    ("Staircase", "steps/2 1,3,7"),
    ("Rectangle, three ways", "rectangle 2,3,4"),
    ("Rectangle, four ways", "rectangle 2,2,3,1"),
    ("Six cuts", "centre 2,1,2,1,2,1"),
];

pub(super) fn view(studio: Studio, game: Game) -> El {
    let (picture, fields) = match game {
        Game::Chocolate => (sized_bar(studio), chocolate(studio)),
        Game::Subdivvy => (figure(studio), subdivvy(studio)),
        Game::MakeItMore => (figure(studio), make_it_more(studio)),
        Game::Hackenbush | Game::Sum => (figure(studio), sum(studio)),
    };
    html("div", "form").child(html("div", "choices").children(fields)).child(picture)
}

/// `None` for the moment between a change of game and the change of desk.
fn now<G: Rules>(studio: Studio) -> Option<G> {
    G::read(&studio.work.read().record.position).ok().filter(|_| studio.game().name() == G::NAME)
}

fn figure(studio: Studio) -> El {
    let figure = nested(studio.game().name()).attr("mode", "figure").attr("class", "figure");
    figure.live(move |figure| figure.set("position", Some(&studio.work.read().published())))
}

fn labelled(label: &str, field: El) -> El {
    html("label", "").text(label).child(field)
}

fn number(least: u64, value: impl Fn() -> Option<u64> + 'static, set: impl Fn(u64) + 'static) -> El {
    let field = html("input", "").attr("type", "number").show("min", &least);
    let field = field.live_value(move || value().map(|value| value.to_string()).unwrap_or_default());
    field.on_value("input", move |text| text.parse().into_iter().for_each(&set))
}

fn chocolate(studio: Studio) -> Vec<El> {
    let bar = move || now::<Chocolate>(studio);
    let shape = settled(move || bar().map(|bar| bar.bar()));
    let options = BARS.map(|(label, text)| html("option", "").attr("value", text).text(label));
    let select = html("select", "")
        .attr("aria-label", "Shape")
        .children(options)
        .on_value("change", move |text| studio.retype("", text));
    let select = select.live_value(move || {
        BARS.iter()
            .find(|(_, text)| Chocolate::read(text).ok().map(|bar| bar.bar()) == shape.get())
            .map_or("", |bar| bar.1)
            .into()
    });
    let counts = html("div", "choices").live_children(move || {
        let count = |(direction, letter): (usize, char)| {
            let set = move |count| {
                bar().into_iter().for_each(|bar| studio.retype("count", bar.resized(direction, count).to_string()))
            };
            labelled(&letter.to_string(), number(0, move || bar()?.counts().get(direction).copied(), set))
        };
        shape.get().map_or("", |shape| shape.letters()).chars().enumerate().map(count).collect()
    });
    vec![select, counts]
}

/// A handle that is being dragged. The view holds still meanwhile.
#[derive(Clone, Copy)]
struct Grip {
    bar: Chocolate,
    direction: usize,
    from: Point,
    step: Point,
}

fn sized_bar(studio: Studio) -> El {
    let (grip, picture) = (RwSignal::new(None::<Grip>), svg("svg", "sized").attr("role", "img"));
    let slab = move |bar: Chocolate| Slab::new(&bar, Look::default()).ok().map(|slab| (slab, bar));
    let handle = |[side, step]: [Point; 2]| side + step.unit() * 0.5;
    let own = picture.clone();
    let picture = picture.on("pointerdown", move |event: PointerEvent| {
        let Some(((slab, bar), (from, scale))) = now(studio).and_then(slab).zip(shapes::pointer(&own, &event)) else {
            return;
        };
        let distance = |side: &[Point; 2]| ((handle(*side) - from).length() * scale) as i32;
        let nearest = slab.sides(&bar).into_iter().enumerate().min_by_key(|(_, side)| distance(side));
        grip.set(nearest.map(|(direction, [_, step])| Grip { bar, direction, from, step }));
        let _ = own.0.set_pointer_capture(event.pointer_id());
    });
    let own = picture.clone();
    let picture = picture.on("pointermove", move |event: PointerEvent| {
        let Some((Grip { bar, direction, from, step }, (to, _))) = grip.get().zip(shapes::pointer(&own, &event)) else {
            return;
        };
        let count = bar.counts()[direction] as f64 + (to - from).dot(step) / step.dot(step);
        let resized = bar.resized(direction, count.round() as u64);
        if Slab::can_draw(&resized) {
            studio.retype("drag", resized.to_string());
        }
    });
    let picture = picture.on("lostpointercapture", move |_: Event| {
        grip.set(None);
        studio.source.set("");
    });
    let picture = picture.live(move |picture| {
        let drawn = now(studio).and_then(slab);
        picture.set("hidden", drawn.is_none().then_some(""));
        let Some((own, bar)) = drawn else { return };
        let bounds: Rect = grip
            .get()
            .and_then(|grip| slab(grip.bar))
            .map_or(own.bounds(), |(gripped, _)| gripped.bounds())
            .padded(1.2, 1.2);
        let size = (bounds.size().y / 17.0).max(bounds.size().x / 24.0);
        let handles = own.sides(&bar).into_iter().zip(bar.bar().letters().chars());
        let handles = handles.map(|(side, letter)| shapes::tag("wins", handle(side), size, &letter.to_string()));
        let pieces = svg("g", "").children(own.pieces().iter().map(|piece| shapes::group(&piece.shapes)));
        let picture = picture.clone().attr("viewBox", &bounds.view_box()).attr("aria-label", &own.describe(&bar));
        picture.set_children(vec![pieces, svg("g", "notes").children(handles)]);
    });
    let advice = html("p", "advice").live_text(move || match now(studio).and_then(slab) {
        Some(_) => "Drag a letter outward or inward to size the bar, as far as its shape allows.".into(),
        None => "This bar is too large to draw, and is played by its counts.".into(),
    });
    html("div", "").child(picture).child(advice)
}

fn subdivvy(studio: Studio) -> Vec<El> {
    let start =
        number(1, move || Some(now::<SubDivvy>(studio)?.number()), move |n| studio.retype("count", n.to_string()));
    vec![
        labelled("Start from", start.attr("class", "wide")),
        button("Random", "", move || studio.retype("", SubDivvy::resolve("random".into()))),
    ]
}

fn make_it_more(studio: Studio) -> Vec<El> {
    let sheet = move || now::<MakeItMore>(studio);
    let write = move |columns: usize, digits: &[u8]| {
        let text =
            digits.iter().take(2 * columns).fold(format!("columns/{columns}"), |text, digit| format!("{text} {digit}"));
        studio.retype("", MakeItMore::read(&text).map_or(text, |sheet| sheet.to_string()));
    };
    let columns = number(
        1,
        move || Some(sheet()?.columns() as u64),
        move |columns| sheet().into_iter().for_each(|sheet| write(columns.min(99) as usize, sheet.digits())),
    );
    let play = move |digit| sheet().into_iter().for_each(|sheet| studio.retype("", sheet.play(digit).to_string()));
    let allows =
        move |digit| sheet().is_some_and(|sheet| Player::BOTH.into_iter().any(|player| sheet.allows(player, digit)));
    let digits =
        (0..10).map(|digit| button(&digit.to_string(), "", move || play(digit)).enabled(move || allows(digit)));
    let take_back = move || {
        sheet()
            .into_iter()
            .for_each(|sheet| write(sheet.columns(), sheet.digits().split_last().map_or(&[], |(_, rest)| rest)))
    };
    vec![
        labelled("Columns", columns.show("max", &MakeItMore::MAX_COLUMNS)),
        button("Take back", "", take_back).enabled(move || sheet().is_some_and(|sheet| !sheet.digits().is_empty())),
        html("div", "choices digits").attr("role", "group").attr("aria-label", "Next digit").children(digits),
    ]
}

/// A sum is made of the drawings that have been saved.
fn sum(studio: Studio) -> Vec<El> {
    let parts =
        move || now::<Sum>(studio).map_or(Vec::new(), |sum| sum.parts().iter().map(ToString::to_string).collect());
    let edit = move |edit: &dyn Fn(&mut Vec<String>)| {
        let mut parts = parts();
        edit(&mut parts);
        studio.retype("", parts.join(" + "));
    };
    let removals = html("div", "rows").live_children(move || {
        let remove = |i| button(&format!("Remove game {}", i + 1), "", move || edit(&|parts| drop(parts.remove(i))));
        (0..parts().len()).filter(|_| parts().len() > 1).map(remove).collect()
    });
    let summands = shelf::list()
        .drawings
        .into_iter()
        .map(|(_, record)| record)
        .filter(|record| (record.game as usize) < Game::MakeItMore as usize);
    let mut options = vec![html("option", "").attr("value", "").text("Add a game…")];
    let examples = Game::ALL[..Game::MakeItMore as usize]
        .iter()
        .map(|&game| (format!("Example: {}", game.title()), game, game.example().to_string()));
    for (name, game, position) in summands.map(|record| (record.name, record.game, record.position)).chain(examples) {
        let drawn =
            game.check(&position).ok().filter(|_| game == Game::Hackenbush).map(|draft| draft.position().to_string());
        options.push(
            html("option", "").attr("value", &format!("{} {}", game.name(), drawn.unwrap_or(position))).text(&name),
        );
    }
    let select = html("select", "").attr("aria-label", "Add a game").children(options);
    let own = select.clone();
    let add = move |part: String| {
        own.set_value("");
        edit(&|parts| parts.push(part.clone()));
    };
    vec![select.on_value("change", add), removals]
}
