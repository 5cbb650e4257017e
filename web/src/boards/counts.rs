//! The board of every game on counts: its picture, with a button for each move that has no place there.
//! A position with too many moves for that is played by typing.

use super::BoardModel;
use super::by_typing::{ByTyping, Row, Typing};
use super::chips::MoveChip;
use super::stage::staged;
use crate::ui::Roving;
use crate::ui::shapes::Drawing;
use coppice_figures::Layout;
use coppice_figures::counts::{CountLayout, listed_moves, named_counts, owner};
use coppice_games::catalogue::{MoveName, Position};
use coppice_games::counts::{Costume, CountMove, CountPosition};
use coppice_values::Player;
use leptos::prelude::*;

/// A position that cannot be drawn is played with buttons alone if it has no more moves than this.
const MAX_BUTTONS: usize = 24;

static TYPING: Typing = Typing {
    introduction: "This is too large to draw. Type what your move leaves.",
    verb: "Move",
    rows,
    read: |position, part, typed| position.typed::<CountPosition>()?.move_leaving(part, typed).map(MoveName::of),
    write: |position, name| {
        let chosen: CountMove = name.typed()?;
        Some((chosen.part, position.typed::<CountPosition>()?.left_by(chosen)))
    },
};

fn rows(position: &Position) -> Vec<Row> {
    let Some(position) = position.typed::<CountPosition>() else { return Vec::new() };
    let (names, is_sum) = (position.rules().names().join(", "), position.pieces().len() > 1);
    let row = |(counts, number): ([u64; 6], usize)| Row {
        name: match (position.game().lists_heaps(), is_sum) {
            (true, _) => format!("heap {number}"),
            (false, true) => format!("{names} of part {number}"),
            (false, false) => names.clone(),
        },
        counts: counts[..position.rules().width()].into(),
    };
    position.parts().zip(1..).map(row).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    /// A picture that was laid out after this many moves, with its class.
    Drawn(usize, &'static str),
    Card,
    Typed {
        has_digits_only: bool,
    },
}

/// How the position is shown, and the moves that need buttons.
fn arrange(trail: &[CountPosition], is_still: bool) -> Option<(Look, Vec<CountMove>)> {
    let now = trail.last()?;
    let moves = listed_moves(now);
    Some(match (CountLayout::of_trail(trail), moves) {
        (Some((first, layout)), Some(mut moves)) => {
            let targets = layout.targets(now);
            moves.retain(|&chosen| targets.iter().all(|target| target.chosen != chosen));
            (Look::Drawn(first, layout.class()), moves)
        }
        (_, Some(moves)) if moves.len() <= MAX_BUTTONS => (Look::Card, moves),
        _ if is_still => (Look::Card, Vec::new()),
        _ => (Look::Typed { has_digits_only: now.rules().width() == 1 && !now.rules().splits() }, Vec::new()),
    })
}

#[component]
pub(super) fn CountBoard(model: BoardModel) -> impl IntoView {
    let trail = model.trail();
    let arrangement = Memo::new(move |_| arrange(&trail.read().typed(), model.is_still));
    let look = Memo::new(move |_| arrangement.read().as_ref().map(|&(look, _)| look));
    let buttons = Memo::new(move |_| arrangement.get().map(|(_, moves)| moves).unwrap_or_default());
    let picture = move || match look.get()? {
        Look::Drawn(first, class) => Some(untrack(|| staged(model, first, class))),
        Look::Card => model.picture(&trail.read()).map(|picture| view! { <Drawing picture /> }.into_any()),
        Look::Typed { has_digits_only } => Some(view! { <ByTyping model typing=&TYPING has_digits_only /> }.into_any()),
    };
    // Counters and grooves are hard to count by eye.
    let counts = move || {
        let now =
            model.now::<CountPosition>().filter(|_| !model.is_still && matches!(look.get(), Some(Look::Drawn(..))))?;
        let text = match (now.game().lists_heaps(), now.pieces().len()) {
            (true, _) => format!(
                "{} left: {}",
                if now.game().costume() == Some(Costume::Skittles) { "Skittles" } else { "Counters" },
                now.to_string().replace(',', ", ")
            ),
            (false, 1) => named_counts(&now).concat(),
            (false, _) => now.to_string(),
        };
        Some(view! { <p class="sizes quiet" part="counts">{text}</p> })
    };
    view! {
        <div class="column">
            <div class="bar">{picture}</div>
            {counts}
            <Show when=move || !model.is_still && !buttons.read().is_empty()>
                <Buttons model moves=buttons />
            </Show>
        </div>
    }
}

#[component]
fn Buttons(model: BoardModel, moves: Memo<Vec<CountMove>>) -> impl IntoView {
    let described = move || {
        let Some(now) = model.now::<CountPosition>() else { return Vec::new() };
        let describe = |chosen: CountMove| {
            let from = now
                .pieces()
                .get(chosen.part)
                .filter(|_| now.pieces().len() > 1)
                .map(|piece| now.rules().written(&piece.counts) + " ");
            let is_alone =
                |title: &&str| moves.read().iter().filter(|&&other| now.title_of(other) == Some(title)).count() == 1;
            let label = match now.title_of(chosen) {
                Some(title) if is_alone(&title) => title.into(),
                title => format!("{} {}→ {}", title.unwrap_or(""), from.unwrap_or_default(), now.left_by(chosen))
                    .trim_start()
                    .into(),
            };
            (MoveName::of(chosen), label, now.move_as_order(chosen), owner(&now, chosen).map_or("", Player::name))
        };
        moves.get().into_iter().map(describe).collect()
    };
    view! {
        <div class="other-moves">
            <Roving label="Moves that are not made on the picture">
                <div class="chips">
                    <For each=described key=Clone::clone let((name, label, action, class))>
                        <MoveChip model name label action class />
                    </For>
                </div>
            </Roving>
        </div>
    }
}
