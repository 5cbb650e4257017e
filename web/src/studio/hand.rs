//! Turns a pointer or the keyboard into gestures on the canvas.

use super::Studio;
use crate::boards::{shapes, stage::SLACK};
use crate::dom::{El, html, svg, watch};
use coppice_figures::hackenbush::{Gesture, Hit, Tool};
use coppice_figures::{Look, Path, Point, Rect};
use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent, PointerEvent};

/// A press that moves less than this many pixels is a tap.
const WOBBLE: f64 = 7.0;
const KEY_STEP: f64 = 0.5;
/// Enough to reach any point from the nearest that the arrow keys visit.
const KEY_REACH: f64 = 0.36;

#[derive(Clone, Copy)]
pub(super) struct Hand {
    studio: Studio,
    view: RwSignal<Rect>,
    /// Where the pointer has been since it was pressed.
    trail: RwSignal<Vec<Point>>,
    /// A first tap that is waiting for its second.
    held: RwSignal<Option<Point>>,
    cursor: RwSignal<Option<Point>>,
    reach: RwSignal<f64>,
    said: RwSignal<String>,
}

impl Hand {
    pub fn new(studio: Studio, view: RwSignal<Rect>) -> Self {
        let (trail, held, cursor, said) = Default::default();
        let hand = Self { studio, view, trail, held, cursor, reach: RwSignal::new(KEY_REACH), said };
        watch(move || {
            studio.tool.track();
            studio.work.track();
            held.set(None);
        });
        watch(move || studio.trial.set(hand.under_way().map(|gesture| gesture.apply(&studio.work.read().draft))));
        hand
    }

    pub fn holds(self) -> bool {
        self.held.read().is_some()
    }

    fn gesture(self, trail: Vec<Point>) -> Gesture {
        Gesture { tool: self.studio.tool.get(), trail, reach: self.reach.get_untracked() }
    }

    fn under_way(self) -> Option<Gesture> {
        let stretched =
            || self.held.get().zip(self.cursor.get()).filter(|&(from, to)| (to - from).length() > KEY_REACH);
        let dragged = Some(self.trail.get()).filter(|trail| trail.len() > 1);
        dragged.or_else(|| stretched().map(|ends| <[_; 2]>::from(ends).into())).map(|trail| self.gesture(trail))
    }

    fn finish(self, trail: Vec<Point>) {
        let Some(&last) = trail.last() else { return };
        let held = self.held.get().filter(|_| trail.len() == 1);
        let gesture = self.gesture(held.into_iter().chain(trail).collect());
        let takes_hold = gesture.takes_hold(&self.studio.work.read().draft);
        self.held.set(takes_hold.then_some(last));
        if !takes_hold {
            self.studio.redraw(|draft| *draft = gesture.apply(draft));
        }
    }

    /// Whether the finger that has just landed has something to do here. If not, it may scroll.
    fn keeps_finger(self) -> bool {
        let (draft, reach) = (&self.studio.work.read().draft, self.reach.get());
        let lands = |&point: &Point| draft.hit(point, reach).is_some() || point.y < reach;
        matches!(self.studio.tool.get(), Tool::Select | Tool::Erase) || self.trail.read().first().is_some_and(lands)
    }

    pub fn listen(self, mut canvas: El, picture: El) -> El {
        for name in ["pointerdown", "pointermove", "pointerup"] {
            let (own, picture) = (canvas.clone(), picture.clone());
            canvas = canvas.on(name, move |event: PointerEvent| {
                let Some((point, scale)) = shapes::pointer(&picture, &event).filter(|_| event.is_primary()) else {
                    return;
                };
                self.reach.set(if event.pointer_type() == "mouse" { 0.7 } else { 1.0 } * SLACK / scale);
                self.cursor.set(Some(point));
                let mut trail = self.trail.get();
                match (name, &trail[..]) {
                    ("pointerdown", _) if event.button() == 0 => {
                        let _ = own.0.set_pointer_capture(event.pointer_id());
                        trail = vec![point];
                    }
                    ("pointerup", _) => self.finish(std::mem::take(&mut trail)),
                    (_, []) => return,
                    (_, &[start]) if (point - start).length() * scale < WOBBLE => return,
                    // A drag has three points or more, so that it cannot be taken for two taps.
                    (_, [_]) => trail.extend([point; 2]),
                    _ => trail.push(point),
                }
                self.trail.set(trail);
            });
        }
        canvas
            .on("touchstart", move |event: Event| {
                if self.keeps_finger() {
                    event.prevent_default();
                }
            })
            .on("pointercancel", move |_: Event| self.trail.set(Vec::new()))
            .on("pointerleave", move |_: Event| self.cursor.set(None))
            .on("blur", move |_: Event| self.cursor.set(None))
            .on("keydown", move |event: KeyboardEvent| {
                self.press(&event).into_iter().for_each(|()| event.prevent_default())
            })
    }

    /// `None` for a key that means nothing here.
    fn press(self, event: &KeyboardEvent) -> Option<()> {
        let (studio, view) = (self.studio, self.view.get());
        let here = self.cursor.get().unwrap_or(Point::new((view.min.x + view.size().x / 2.0).round(), 0.0));
        let step = if event.shift_key() { KEY_STEP / 2.0 } else { KEY_STEP };
        let go = |x: f64, y: f64| {
            let on_grid = |along: f64, steps: f64| ((along / step).round() + steps) * step;
            let x = on_grid(here.x, x).clamp(view.min.x, view.max.x);
            self.point_at(Point::new(x, on_grid(here.y, y).clamp(0.0, view.max.y)));
        };
        self.reach.set(KEY_REACH);
        match (event.ctrl_key() || event.meta_key(), event.key().to_ascii_lowercase().as_str()) {
            _ if event.alt_key() => return None,
            (true, "z") => studio.step(!event.shift_key()),
            (true, "y") => studio.step(false),
            (true, "a") => studio.redraw(|draft| draft.select(|_| true)),
            (true, _) => return None,
            (_, "arrowleft") => go(-1.0, 0.0),
            (_, "arrowright") => go(1.0, 0.0),
            (_, "arrowup") => go(0.0, 1.0),
            (_, "arrowdown") => go(0.0, -1.0),
            (_, key @ ("n" | "p")) => self.jump(here, key == "n"),
            (_, "enter" | " ") => {
                self.finish(vec![here]);
                self.point_at(here);
            }
            (_, "delete" | "backspace") if studio.work.read().draft.has_selection() => {
                studio.redraw(|draft| draft.delete())
            }
            (_, "delete" | "backspace") => {
                studio.redraw(|draft| *draft = Gesture { tool: Tool::Erase, ..self.gesture(vec![here]) }.apply(draft));
                self.point_at(here);
            }
            (_, "escape") => {
                self.trail.set(Vec::new());
                studio.redraw(|draft| draft.select(|_| false));
            }
            _ => return None,
        }
        Some(())
    }

    /// Goes to the next vertex or middle of an edge, from left to right.
    fn jump(self, here: Point, forward: bool) {
        let key =
            |point: Point| [point.x, point.y].map(|along| Point::svg_length(along) * if forward { 1 } else { -1 });
        let curves = self.studio.work.read().draft.curves();
        let stops = || curves.iter().flat_map(|curve| [0.0, 0.5, 1.0].map(|t| curve.at(t)));
        let next = stops().filter(|&stop| key(stop) > key(here)).min_by_key(|&stop| key(stop));
        next.or_else(|| stops().min_by_key(|&stop| key(stop))).into_iter().for_each(|stop| self.point_at(stop));
    }

    /// Moves the cursor, and says what is there.
    fn point_at(self, point: Point) {
        let draft = &self.studio.work.read().draft;
        let spot = draft.snap(point, KEY_REACH, None);
        let what = match draft.hit(point, KEY_REACH) {
            Some(Hit::Edge(i)) => {
                let stroke = draft.strokes()[i];
                let selected = if stroke.selected { ", selected," } else { "" };
                format!("{} edge{selected}", Look::default().colour_name(stroke.colour.owner()))
            }
            _ if spot.y.0 == 0 => "Ground".into(),
            Some(Hit::Vertex(_)) => "Vertex".into(),
            None => "Empty".into(),
        };
        let holding = if self.holds() { " Holding." } else { "" };
        self.said.set(format!("{what} at {}, height {}.{holding}", spot.x, spot.y));
        self.cursor.set(Some(point));
    }

    pub fn commentary(self) -> El {
        html("p", "spoken").attr("role", "status").live_text(move || self.said.get())
    }

    /// The cursor, what is held, and the box that is being drawn.
    pub fn marks(self) -> El {
        svg("g", "hand").live_children(move || {
            let (draft, reach) = (&self.studio.work.read().draft, self.reach.get_untracked());
            let ring = |class, point: Point| {
                let at = match (draft.hit(point, reach), self.studio.tool.get()) {
                    (Some(Hit::Edge(i)), _) if !self.holds() => draft.curves()[i].at(0.5),
                    (Some(Hit::Vertex(_)), _) | (_, Tool::Pen(_)) => draft.snap(point, reach, None).into(),
                    _ => point,
                };
                svg("path", class).show("d", &Path::circle(at, 0.17))
            };
            let lasso = self.under_way().and_then(|gesture| gesture.lasso(draft));
            let marks = [
                lasso.map(|lasso| svg("path", "lasso").show("d", &Path::rectangle(lasso))),
                self.held.get().map(|held| ring("held", held)),
                self.cursor.get().filter(|_| self.trail.read().len() < 2).map(|cursor| ring("cursor", cursor)),
            ];
            marks.into_iter().flatten().collect()
        })
    }
}
