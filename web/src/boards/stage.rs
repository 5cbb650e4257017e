//! The board of any game that is played on a picture: point at a move to see what would go, and
//! click to see it go.

use super::roving::{Roving, is_repeat, key_of};
use super::{Seat, Shown, shapes};
use crate::button::{self, toggle};
use crate::dom::{El, html, svg, watch};
use coppice_figures::{Layout, Path, Point, Target};
use coppice_games::Rules;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use web_sys::Event;

pub(crate) const STYLE: &str = include_str!("../../styles/stage.css");

/// Pixels to a unit: the most that a small picture is enlarged to, and what zooming gives.
const LARGEST: f64 = 105.0;
pub(crate) const ZOOMED: f64 = 48.0;
/// How far from a move a finger may land, in pixels.
pub(crate) const SLACK: f64 = 22.0;
/// With more pieces than this, they vanish without falling.
const MOST_ANIMATED: usize = 500;

type Move<L> = <<L as Layout>::Game as Rules>::Move;
type Offer<L> = (bool, Target<Move<L>>);

struct Drawn {
    element: El,
    centre: Point,
    /// Its class: `here`, `doomed` or `gone`.
    state: Cell<&'static str>,
}

struct Stage<L: Layout> {
    layout: L,
    seat: Seat<L::Game>,
    picture: El,
    pieces: Vec<Drawn>,
    /// Every move, after whether it is the reader's to make.
    targets: RefCell<Vec<Offer<L>>>,
    pointed: Cell<Option<Move<L>>>,
    glow: El,
}

pub(super) fn view<L: Layout>(seat: Seat<L::Game>) -> El {
    let Ok(layout) = L::new(&seat.start, seat.look) else { return html("div", "") };
    let (size, still) = (layout.bounds().size(), seat.still);
    let piece = |piece: coppice_figures::Piece| Drawn {
        element: shapes::group(&piece.shapes),
        centre: piece.centre,
        state: Cell::new(""),
    };
    let pieces: Vec<_> = layout.pieces().into_iter().map(piece).collect();
    let picture = svg("svg", &format!("picture {}", L::Game::NAME))
        .attr("viewBox", &layout.bounds().view_box())
        .child(shapes::group(&layout.backdrop()))
        .children(layout.labels().iter().map(shapes::label))
        .child(
            svg("g", if pieces.len() > MOST_ANIMATED { "" } else { "animated" })
                .children(pieces.iter().map(|piece| piece.element.clone())),
        );
    let zoomed = RwSignal::new(false);
    let frame = html("div", "").child(picture.clone()).live(move |frame| {
        let (class, scale) = if zoomed.get() { ("stage zoomed", ZOOMED) } else { ("stage", LARGEST) };
        frame.set("class", Some(class));
        frame.set_style("--width", &format!("{}px", (size.x * scale) as i32));
        frame.set_style("--height", &format!("{}px", (size.y * scale) as i32));
    });
    let stage = Rc::new(Stage {
        layout,
        seat,
        picture,
        pieces,
        targets: RefCell::default(),
        pointed: Cell::new(None),
        glow: svg("path", "pointed"),
    });
    if still {
        watch(move || {
            let now = (stage.seat.shown)().now;
            stage.paint(&now);
            stage.picture.clone().attr("role", "img").attr("aria-label", &stage.layout.describe(&now));
        });
        return frame;
    }
    let crowded = size.x > 16.0 || size.y > 12.0;
    let zoom = crowded.then(|| html("div", "zoom").child(toggle("Zoom", button::ZOOM, zoomed)));
    stage.make_playable(frame).children(zoom)
}

impl<L: Layout> Stage<L> {
    /// Adds the moves to the picture, and gives the group that takes the keyboard.
    fn make_playable(self: Rc<Self>, mut frame: El) -> El {
        let choose = self.seat.choose.clone();
        let roving = Roving::new(move |name| name.parse().into_iter().for_each(|chosen| choose(chosen)));
        let (moves, group) = (svg("g", ""), roving.group.clone());
        self.picture.clone().child(self.glow.clone()).child(moves.clone());
        for name in ["pointermove", "pointerdown", "focusin", "pointerleave", "focusout", "click"] {
            let stage = self.clone();
            frame = frame.on(name, move |event: Event| match name {
                "focusin" => stage.point(key_of(&event).and_then(|name| name.parse().ok())),
                "pointerleave" | "focusout" => stage.point(None),
                "click" => stage
                    .aim(&event)
                    .filter(|_| !is_repeat(&event))
                    .into_iter()
                    .for_each(|chosen| (stage.seat.choose)(chosen)),
                _ => stage.point(stage.aim(&event)),
            });
        }
        let group = group.child(frame);
        watch(move || {
            let shown = (self.seat.shown)();
            let targets = self.layout.targets(&shown.now).into_iter();
            *self.targets.borrow_mut() = targets.map(|target| (shown.offers(target.chosen), target)).collect();
            self.pointed.set(None);
            self.paint(&shown.now);
            roving.group.set("aria-label", Some(&self.layout.describe(&shown.now)));
            untrack(|| roving.redraw(&moves, self.overlay(&shown)));
        });
        group
    }

    /// The hint, the notes and the buttons.
    fn overlay(&self, shown: &Shown<L::Game>) -> Vec<El> {
        let size = self.layout.bounds().size();
        let text_size = (size.y / 24.0).max(size.x / 36.0).clamp(0.17, 0.3);
        let (mut notes, mut buttons) = (svg("g", "notes").attr("aria-hidden", "true"), svg("g", "moves"));
        for (offered, target) in self.targets.borrow().iter() {
            if let Some(note) = shown.note(target.chosen) {
                notes = notes.child(shapes::tag(
                    if note.wins { "wins" } else { "" },
                    target.anchor,
                    text_size,
                    &note.label,
                ));
            }
            if *offered {
                buttons = buttons.child(shown.offer(
                    svg("path", "").show("d", &target.area).show("data-key", &target.chosen),
                    target.chosen,
                    &target.spoken,
                ));
            }
        }
        let marked = shown.lit.iter().fold(self.spine(shown.hint), |marked, &lit| marked.and(self.spine(Some(lit))));
        vec![svg("path", "hinted").show("d", &marked), notes, buttons]
    }

    fn spine(&self, chosen: Option<Move<L>>) -> Path {
        let targets = self.targets.borrow();
        Path::line(
            targets
                .iter()
                .filter(|(_, target)| Some(target.chosen) == chosen)
                .flat_map(|(_, target)| target.spine.clone()),
        )
    }

    /// The move that a pointer means: the one it hit or, for a finger that just missed, the nearest.
    fn aim(&self, event: &Event) -> Option<Move<L>> {
        if let Some(name) = key_of(event) {
            return name.parse().ok();
        }
        let (pointer, scale) = shapes::pointer(&self.picture, wasm_bindgen::JsCast::unchecked_ref(event))?;
        let targets = self.targets.borrow();
        let distances =
            targets.iter().map(|(offered, target)| (pointer.distance_to(&target.spine), target.chosen, *offered));
        let (distance, chosen, offered) = distances.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (offered && distance * scale < SLACK).then_some(chosen)
    }

    fn point(&self, chosen: Option<Move<L>>) {
        if self.pointed.replace(chosen) != chosen {
            self.paint(&(self.seat.shown)().now);
        }
    }

    /// Brings the pieces up to date, touching only those that change.
    fn paint(&self, now: &L::Game) {
        let pointed = self.pointed.get();
        self.glow.set("d", Some(&self.spine(pointed).to_string()));
        self.picture.set("data-aiming", pointed.map(|_| ""));
        let present = self.layout.present(now);
        let spared = pointed.map_or_else(|| present.clone(), |chosen| self.layout.present(&now.play(chosen)));
        let (mut leaving, mut staying) = (Vec::new(), Vec::new());
        for (i, piece) in self.pieces.iter().enumerate() {
            let state = if spared[i] {
                "here"
            } else if present[i] {
                "doomed"
            } else {
                "gone"
            };
            staying.extend(present[i].then_some(piece.centre));
            if piece.state.replace(state) != state {
                leaving.extend((!present[i]).then_some(piece.centre));
                piece.element.set("class", Some(state));
            }
        }
        if !leaving.is_empty() {
            // What leaves moves as one body, away from what stays.
            let pivot = Point::mean(leaving);
            let ([x, y], [dx, dy]) = (pivot.to_svg(), (pivot - Point::mean(staying)).unit().to_svg());
            for (name, value) in [("--x", x), ("--y", y), ("--dx", dx), ("--dy", dy)] {
                self.picture.set_style(name, &value.to_string());
            }
        }
    }
}
