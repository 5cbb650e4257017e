//! What an author adds to a game's picture: labels, marks and shading, and a figure that is the picture alone.

use super::{GameContext, use_game};
use crate::ask::{Timing, use_answer};
use crate::boards::Annotations;
use crate::stills::Illustration;
use crate::ui::ErrorMessage;
use crate::why::HackenbushWhy;
use coppice_figures::Presentation;
use coppice_games::catalogue::{Position, Shape};
use coppice_protocol::{Attributes, Failure, Note, ShadeSquares, notes_to_draw};
use coppice_session::Mode;
use leptos::prelude::*;

/// The game so far, as its author wants it shown.
#[derive(Clone, Copy)]
pub(super) struct Authored {
    game: GameContext,
    shaded: ReadSignal<Option<Result<Vec<usize>, Failure>>>,
}

impl Authored {
    pub fn new() -> Self {
        let game = use_game();
        let shaded = use_answer(Timing::USUAL, move || {
            let record = game.session.read().record()?;
            Some(ShadeSquares { record, claim: Attributes::new(&|name| game.attribute(name)).text("shade")? })
        });
        Self { game, shaded }
    }

    fn is_still_with_values(self) -> bool {
        let session = self.game.session.read();
        session.settings().mode == Mode::Figure && session.settings().shows_values
    }

    /// The session hears of every change of attribute, so reading it makes the caller follow those too.
    fn presented(self) -> Result<(Presentation, Vec<Position>), Failure> {
        let session = self.game.session.read();
        let trail = session.history().map(|history| history.trail()).unwrap_or_default();
        let mut presentation = Attributes::new(&|name| self.game.attribute(name)).presentation()?;
        presentation.shaded = self.shaded.get().transpose()?.unwrap_or_default();
        // On a board, a mark is about the start.
        if session.settings().mode != Mode::Figure && trail.len() > 1 {
            presentation.marks.clear();
        }
        if self.is_still_with_values() {
            Presentation::check_room_for_values(&trail)?;
        }
        Ok((presentation, trail))
    }

    pub fn annotations(self) -> Memo<Result<Annotations, Failure>> {
        Memo::new(move |_| {
            // A mistake in any other attribute is the session's to report.
            let has_any = ["labels", "mark", "shade"].iter().any(|name| self.game.attribute(name).is_some());
            if self.game.session.read().now().is_none() || !has_any && !self.is_still_with_values() {
                return Ok(Annotations::default());
            }
            let (presentation, trail) = self.presented()?;
            Ok(Annotations {
                labels: presentation.author_labels(&trail)?.iter().map(|label| presentation.typeset(label)).collect(),
                marks: presentation.author_marks(&trail)?,
                shading: presentation.shading(&trail),
            })
        })
    }

    pub fn illustration(self, notes: Signal<Vec<Note>>) -> AnyView {
        let game = self.game;
        let is_derived = Memo::new(move |_| {
            let is_hackenbush = |now: &Position| matches!(now.shape(), Shape::Hackenbush(_) | Shape::Infinite(_));
            game.session.read().now().is_some_and(is_hackenbush)
                && Attributes::new(&|name| game.attribute(name)).says("view", "why")
        });
        let drawing = move || {
            // The card reports a position, a label or an attribute that has a mistake.
            let (presentation, trail) = self.presented().ok().filter(|(_, trail)| !trail.is_empty())?;
            presentation.author_labels(&trail).and(presentation.author_marks(&trail)).ok()?;
            Some(match presentation.compact(&trail, &notes_to_draw(&notes.read())) {
                Ok(picture) => view! { <Illustration picture=presentation.for_screen(picture) /> }.into_any(),
                Err(fault) => view! { <ErrorMessage failure=fault.into() /> }.into_any(),
            })
        };
        view! { <Show when=move || is_derived.get() fallback=drawing><HackenbushWhy /></Show> }.into_any()
    }
}
