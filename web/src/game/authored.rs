//! What an author adds to a game's picture: labels, and a figure that is the picture alone.

use super::{GameContext, use_game};
use crate::stills::Illustration;
use crate::ui::ErrorMessage;
use crate::why::HackenbushWhy;
use coppice_figures::{Label, Presentation};
use coppice_games::catalogue::{Position, Shape};
use coppice_protocol::{Attributes, Note, notes_to_draw};
use coppice_values::{Fault, plain_word};
use leptos::prelude::*;

/// The session hears of every change of attribute, so reading it makes the caller follow those too.
fn presented(game: GameContext) -> Result<(Presentation, Vec<Position>), Fault> {
    let trail = game.session.read().history().map(|history| history.trail()).unwrap_or_default();
    Ok((Attributes::new(&|name| game.attribute(name)).presentation()?, trail))
}

pub(crate) fn labels() -> Signal<Result<Vec<Label>, Fault>> {
    let game = use_game();
    let labels = Memo::new(move |_| {
        // A mistake in any other attribute is the session's to report.
        if game.session.read().now().is_none() || game.attribute("labels").is_none() {
            return Ok(Vec::new());
        }
        let (presentation, trail) = presented(game)?;
        Ok(presentation.author_labels(&trail)?.iter().map(|label| presentation.typeset(label)).collect())
    });
    labels.into()
}

pub(crate) fn illustration(notes: Signal<Vec<Note>>) -> AnyView {
    let game = use_game();
    let is_derived = Memo::new(move |_| {
        let is_hackenbush = |now: &Position| matches!(now.shape(), Shape::Hackenbush(_) | Shape::Infinite(_));
        game.session.read().now().is_some_and(is_hackenbush)
            && game.attribute("view").is_some_and(|view| plain_word(&view).eq_ignore_ascii_case("why"))
    });
    let drawing = move || {
        // The card reports a position, a label or an attribute that has a mistake.
        let (presentation, trail) = presented(game).ok().filter(|(_, trail)| !trail.is_empty())?;
        presentation.author_labels(&trail).ok()?;
        Some(match presentation.compact(&trail, &notes_to_draw(&notes.read())) {
            Ok(picture) => view! { <Illustration picture=presentation.for_screen(picture) /> }.into_any(),
            Err(fault) => view! { <ErrorMessage failure=fault.into() /> }.into_any(),
        })
    };
    view! { <Show when=move || is_derived.get() fallback=drawing><HackenbushWhy /></Show> }.into_any()
}
