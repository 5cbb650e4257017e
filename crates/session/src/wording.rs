//! The words for the moves of each shape of game.

use crate::Legend;
use coppice_figures::Look;
use coppice_figures::chocolate::ChocolateLayout;
use coppice_figures::counts::has_outgrown_picture;
use coppice_games::catalogue::{MoveName, Position, Shape, all_typed};
use coppice_games::chocolate::{Break, Chocolate};
use coppice_games::counts::Drawing;
use coppice_games::grid::{Cell, GridMove};
use coppice_games::sum::{GameSum, PartMove};
use coppice_hackenbush::EdgeId;
use coppice_play::History;
use coppice_protocol::Names;
use coppice_solver::Game;
use coppice_values::{Grouped, Player};

/// What a turn asks of the player, or of anyone: "cut a green edge".
pub(crate) fn task(history: &History, player: Option<Player>, look: Look) -> String {
    let now = history.now();
    let cut = |has_neutral: bool| match player {
        None => "cut any edge".into(),
        Some(player) => {
            let colour = player.of(look.names()).to_ascii_lowercase();
            format!("cut a {colour}{} edge", if has_neutral { " or dashed" } else { "" })
        }
    };
    match now.shape() {
        Shape::Hackenbush(drawing) => cut(drawing.edges().any(|(_, edge)| edge.colour.owner().is_none())),
        Shape::Infinite(_) => cut(false),
        Shape::Chocolate(bar) if ChocolateLayout::can_draw(bar) => "break along a groove".into(),
        Shape::Chocolate(_) => "lower one count".into(),
        Shape::SubDivvy(_) => "subtract a divisor".into(),
        Shape::MakeItMore(_) => "write a digit".into(),
        Shape::Counts(_) if has_outgrown_picture(&all_typed(&history.trail())) => "change the counts".into(),
        Shape::Counts(own) if now.game().takes_rules() => match own.rules().drawing() {
            Drawing::Chocolate => "break along a groove",
            Drawing::Line | Drawing::Grid => "move the token",
            Drawing::Cake | Drawing::Heaps(_) => now.game().task,
        }
        .into(),
        Shape::Counts(_) | Shape::Chomp(_) | Shape::Grid(_) | Shape::Value(_) => now.game().task.into(),
        Shape::Sum(_) => "move in any one game".into(),
    }
}

/// Whether the task says which player the reader is, by naming their colour.
pub(crate) fn task_names_player(now: &Position) -> bool {
    matches!(now.shape(), Shape::Hackenbush(_) | Shape::Infinite(_))
}

/// A move in a word or two: "edge 3". The position only says which game it is.
pub fn name_move(position: &Position, chosen: MoveName, legend: Legend) -> String {
    let name = match position.shape() {
        Shape::Hackenbush(_) => chosen.typed().map(|EdgeId(id)| format!("edge {}", id + 1)),

        Shape::Infinite(_) | Shape::Counts(_) | Shape::Chomp(_) | Shape::Grid(_) | Shape::Value(_) => {
            position.move_in_words(chosen)
        }
        Shape::Chocolate(bar) => {
            chosen.typed().map(|Break { letter, to }| format!("{} to {to}", legend.letter(bar, letter)))
        }
        Shape::SubDivvy(_) => chosen.typed().map(|divisor| format!("−{}", Grouped(divisor))),
        Shape::MakeItMore(_) => None,
        Shape::Sum(sum) => chosen.typed().and_then(|PartMove { part, name }| {
            Some(format!("{} in game {}", name_move(sum.parts().get(part)?, name, legend), part + 1))
        }),
    };
    name.unwrap_or_else(|| chosen.to_string())
}

/// The move's name, if the picture lets a reader find the move by it. Edges and pieces of cake have no numbers there.
pub fn visible_name(position: &Position, chosen: MoveName, legend: Legend) -> Option<String> {
    let is_visible = match position.shape() {
        Shape::Hackenbush(_) => false,
        Shape::Counts(own) => own.game().lists_heaps() || own.pieces().len() == 1 || !own.rules().splits(),
        Shape::Sum(sum) => {
            let PartMove { part, name } = chosen.typed()?;
            visible_name(sum.parts().get(part)?, name, legend).is_some()
        }
        _ => true,
    };
    is_visible.then(|| name_move(position, chosen, legend))
}

/// “The marked move”, with its name if that helps.
pub(crate) fn marked_move(position: &Position, chosen: MoveName, legend: Legend) -> String {
    format!(
        "marked move{}",
        visible_name(position, chosen, legend).map(|name| format!(", {name},")).unwrap_or_default()
    )
}

/// What a move did: "subtracted 17, leaving 51".
pub(crate) fn narrate(before: &Position, chosen: MoveName, after: &Position, legend: Legend) -> String {
    let deed = match (before.shape(), after.shape()) {
        (Shape::Hackenbush(before), Shape::Hackenbush(after)) => {
            Some(match before.edges().count() - after.edges().count() - 1 {
                0 => "cut the edge marked ×".into(),
                fallen => format!("cut the edge marked ×, and {fallen} more fell"),
            })
        }
        (Shape::Infinite(_), _) => Some(format!("cut {}", name_move(before, chosen, legend))),
        (Shape::Chocolate(before), Shape::Chocolate(after)) => {
            chosen.typed().map(|own| narrate_break(before, own, after, legend))
        }
        (_, Shape::SubDivvy(after)) => chosen
            .typed()
            .map(|divisor| format!("subtracted {}, leaving {}", Grouped(divisor), Grouped(after.number()))),
        (Shape::Sum(before), Shape::Sum(after)) => chosen.typed().and_then(|PartMove { part, name }| {
            Some(format!(
                "{}, in game {}",
                narrate(before.parts().get(part)?, name, after.parts().get(part)?, legend),
                part + 1
            ))
        }),
        (Shape::MakeItMore(_), _) => Some(format!("wrote {chosen}")),
        _ => before.move_as_deed(chosen),
    };
    deed.unwrap_or_else(|| format!("played {chosen}"))
}

fn narrate_break(before: &Chocolate, Break { letter, to }: Break, after: &Chocolate, legend: Legend) -> String {
    let changes = before.bar().letters().chars().zip(before.counts().iter().zip(after.counts()));
    let dragged = changes.filter(|&(other, (old, new))| other != letter && old != new);
    let letter = legend.letter(before, letter);
    match dragged
        .map(|(other, (_, new))| format!("{} to {new}", legend.letter(before, other)))
        .collect::<Vec<_>>()
        .join(", ")
        .as_str()
    {
        "" => format!("broke {letter} to {to}"),
        dragged => format!("broke {letter} to {to}, which also lowered {dragged}"),
    }
}

/// What to do next, when a move has been picked out but not yet made.
pub(crate) fn confirmation(now: &Position, chosen: MoveName) -> &'static str {
    let in_sum = now.typed::<GameSum>().zip(chosen.typed::<PartMove>());
    let (part, name) =
        in_sum.and_then(|(sum, own)| Some((sum.parts().get(own.part)?, own.name))).unwrap_or((now, chosen));
    match (part.shape(), name.typed::<GridMove>()) {
        (Shape::Grid(board), Some(own)) if board.rules().has_amazons && own.from != own.to => {
            "Now choose where she shoots."
        }
        (Shape::Grid(board), _) if board.rules().has_amazons => "Now choose where she goes.",
        (Shape::Grid(board), Some(own)) if coppice_figures::grid::is_picked_up(board, own) => {
            match board.cell(own.to) {
                Some(Cell::Empty) => "Now choose where it goes.",
                _ => "Now choose the stone to take.",
            }
        }
        _ => "That was between two moves. Tap again to make the one shown.",
    }
}

/// Why the game is over, with `mover` to play.
pub(crate) fn ending(now: &Position, mover: Player, names: &Names) -> String {
    let name = |player: Player| names.of(player);
    match now.shape() {
        _ if now.is_misere() && now.turn().is_none() => {
            format!("{} has no move left, and under misère play that wins.", name(mover))
        }
        Shape::Hackenbush(_) | Shape::Infinite(_) => format!("{} has nothing to cut.", name(mover)),
        Shape::Chocolate(_) | Shape::Chomp(_) => format!("{} gets the bitter piece.", name(mover)),
        Shape::SubDivvy(_) => "Whoever makes 1 wins.".into(),
        Shape::MakeItMore(sheet) => match now.result(mover).and_then(|result| result.winner(mover)) {
            None => format!("Both wrote {}.", Grouped(sheet.number(mover))),
            Some(winner) => {
                let [own, other] = [winner, winner.opponent()].map(|player| Grouped(sheet.number(player)));
                format!("{}’s {own} beats {}’s {other}.", name(winner), name(winner.opponent()))
            }
        },
        Shape::Counts(_) | Shape::Grid(_) | Shape::Value(_) | Shape::Sum(_) => {
            format!("{} has no move left.", name(mover))
        }
    }
}
