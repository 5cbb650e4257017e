//! Turns a mouse, a finger or a key into a move on the stage.

use super::StageModel;
use crate::focus::is;
use crate::ui::{effect, follow, is_second_click, shapes};
use coppice_figures::board::{Aim, Pointer, aim};
use coppice_games::catalogue::MoveName;
use coppice_session::Event;
use leptos::prelude::*;
use leptos::svg::Svg;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

/// The move whose button an event happened in.
fn move_of(event: &web_sys::Event) -> Option<MoveName> {
    event.target()?.unchecked_into::<Element>().get_attribute("data-key")?.parse().ok()
}

/// Says which move a pointer means, given the move whose button the browser reported.
pub(super) type Aiming = fn(StageModel, Pointer, Option<MoveName>) -> Option<Aim<MoveName>>;

/// Far from every line, as in the middle of a loop, the button under the pointer decides.
pub(super) fn aim_at_lines(stage: StageModel, pointer: Pointer, button: Option<MoveName>) -> Option<Aim<MoveName>> {
    let StageModel { board, targets, previewed, hovered, .. } = stage;
    let highlighted = [previewed.get(), board.state.read().hint, hovered.get().filter(|_| !pointer.is_finger)];
    aim(&targets.read(), pointer, &Vec::from_iter(highlighted.into_iter().flatten())).or(button.map(Aim::At))
}

/// In Chomp a pointer inside the bitter square means no move, however near it is to another square.
pub(super) fn aim_at_squares(stage: StageModel, pointer: Pointer, button: Option<MoveName>) -> Option<Aim<MoveName>> {
    let is_bitter = coppice_figures::chomp::is_bitter(pointer.at);
    aim_at_lines(stage, pointer, button).filter(|_| !is_bitter)
}

#[derive(Clone, Copy)]
pub(super) struct Pointing {
    stage: StageModel,
    picture: NodeRef<Svg>,
    aiming: Aiming,
    /// Where the pointer went down. The click that follows a touch may be reported somewhere else.
    pressed: StoredValue<Option<Pointer>>,
}

impl Pointing {
    pub fn new(stage: StageModel, picture: NodeRef<Svg>, aiming: Aiming) -> Self {
        let offered = Memo::new(move |_| stage.board.state.read().offered);
        effect(move || {
            follow(stage.trail);
            follow(offered);
            stage.previewed.set(None);
            stage.hovered.set(None);
        });
        Self { stage, picture, aiming, pressed: StoredValue::new(None) }
    }

    fn pointer(self, event: &PointerEvent) -> Option<Pointer> {
        let place = shapes::point_of(&*self.picture.get()?, event)?;
        Some(Pointer {
            at: place.point,
            pixels_per_unit: place.pixels_per_unit,
            is_finger: event.pointer_type() == "touch",
        })
    }

    pub fn hover(self, event: &PointerEvent) {
        let Some(pointer) = self.pointer(event).filter(|pointer| !pointer.is_finger) else { return };
        let offered = match (self.aiming)(self.stage, pointer, move_of(event)) {
            Some(Aim::At(chosen)) if self.stage.board.state.read().offers(chosen) => Some(chosen),
            _ => None,
        };
        if self.stage.hovered.get() != offered {
            self.stage.hovered.set(offered);
        }
    }

    pub fn follow_focus(self, event: &web_sys::Event) {
        if is(&event_target(event), ":focus-visible") {
            self.stage.hovered.set(move_of(event));
        }
    }

    pub fn press(self, event: &PointerEvent) {
        self.pressed.set_value(self.pointer(event));
    }

    pub fn click(self, event: &MouseEvent) {
        let StageModel { board, previewed, .. } = self.stage;
        // A click that a key or a screen reader made has no count, and says only which button it was on.
        let aim = match self.pressed.write_value().take().filter(|_| event.detail() > 0) {
            Some(pointer) => (self.aiming)(self.stage, pointer, move_of(event)),
            None => move_of(event).map(Aim::At),
        };
        let is_step = matches!(aim, Some(Aim::At(chosen)) if self.stage.is_step(chosen));
        let waiting = previewed.write().take();
        match aim {
            Some(aim @ (Aim::At(chosen) | Aim::Unsure(chosen)))
                if is_step || (aim == Aim::Unsure(chosen) && board.state.read().offers(chosen)) =>
            {
                previewed.set(Some(chosen));
                board.send.run(Event::Preview(board.full_name(chosen)));
            }
            Some(Aim::At(chosen) | Aim::Unsure(chosen)) if !is_second_click(event) || waiting.is_some() => {
                board.choose(chosen);
            }
            _ => {}
        }
    }
}
