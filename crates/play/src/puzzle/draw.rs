//! Positions drawn at random. Their parts are sorted, so that two draws that differ only in their order can be seen
//! to be one.

use super::Difficulty;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_games::Form;
use coppice_games::catalogue::Variant;
use coppice_games::counts::{CountGame, counts_of};
use coppice_games::grid::{GridGame, GridPosition, Square};
use coppice_hackenbush::{Colour, Drawing, Edge, GROUND, Hackenbush};
use fastrand::Rng;

/// A text that may not be a position. It is `None` for a game that has no generated puzzles.
pub(super) fn draw(variant: &Variant, difficulty: Difficulty, rng: &mut Rng) -> Option<String> {
    Some(match variant.game().form {
        Form::Hackenbush => draw_hackenbush(difficulty, rng),
        Form::Chocolate => draw_bar(difficulty, rng),
        Form::Counts(_) | Form::Typed | Form::Grid(_) => match variant.grid_game() {
            Some(game) => draw_board(&game.ok()?, difficulty, rng),
            None => draw_counts(&variant.count_game().ok()?, difficulty, rng),
        },
        Form::Chomp => draw_chomp(difficulty, rng),
        Form::Infinite | Form::SubDivvy | Form::MakeItMore | Form::Value | Form::Sum => return None,
    })
}

/// Stalks; then trees; then trees with cycles.
fn draw_hackenbush(difficulty: Difficulty, rng: &mut Rng) -> String {
    let [count, cycles] =
        difficulty.pick([[rng.u32(5..=7), 0], [rng.u32(8..=10), 0], [rng.u32(8..=10), rng.u32(2..=3)]]);
    let (pieces, mut foot) = (rng.u32(2..=3), 1);
    let mut ends = Vec::new();
    for top in 1..=count {
        if (top - 1) % count.div_ceil(pieces) == 0 {
            foot = top;
            ends.push([GROUND, top]);
        } else {
            ends.push([(top - 1 - rng.u32(..difficulty.pick([1, 2, 2]))).max(foot), top]);
        }
    }
    for _ in 0..cycles {
        let top = rng.u32(2..=count);
        ends.push([top.saturating_sub(rng.u32(2..=4)), top]);
    }
    let edge = |ends| Edge { ends, colour: if rng.bool() { Colour::Left } else { Colour::Right } };
    let text = Hackenbush::from(Drawing::from(Vec::from_iter(ends.into_iter().map(edge)))).to_string();
    let mut pieces: Vec<_> = text.split(" + ").collect();
    pieces.sort_unstable_by_key(|piece| (usize::MAX - piece.len(), *piece));
    pieces.join(" + ")
}
/// Small rectangles; then small triangles; then larger ones.
fn draw_bar(difficulty: Difficulty, rng: &mut Rng) -> String {
    let (shape, least, most) = difficulty.pick([("rectangle ", 1, 4), ("", 1, 5), ("", 3, 9)]);
    let mut counts = [(); 3].map(|()| rng.u32(least..=most));
    if difficulty == Difficulty::Easy {
        counts.sort_unstable();
    }
    let [x, y, z] = counts;
    format!("{shape}{},{y},{}", x.min(z), x.max(z))
}
/// One position, or the sum of two where a single count would be too easy.
fn draw_counts(game: &CountGame, difficulty: Difficulty, rng: &mut Rng) -> String {
    let rules = game.rules();
    let (parts, most) = match rules.width() {
        1 if rules.splits() => difficulty.pick([(1, 9), (2, 8), (3, 8)]),
        1 if rules.lowers(0) => difficulty.pick([(2, 7), (3, 7), (4, 13)]),
        1 => difficulty.pick([(1, 16), (2, 16), (3, 20)]),
        2 => (1, difficulty.pick([6, 11, 18])),
        _ => (1, difficulty.pick([4, 6, 8])),
    };
    let mut draw =
        |_| rules.settle(&counts_of(&Vec::from_iter((0..rules.width()).map(|_| rng.u64(1..=most))))).ok().flatten();
    let mut drawn: Vec<_> = (0..parts).filter_map(&mut draw).collect();
    drawn.sort_unstable();
    game.position(drawn).to_string()
}

/// The usual start or a random one, with some squares emptied or blocked.
fn draw_board(game: &GridGame, difficulty: Difficulty, rng: &mut Rng) -> String {
    let (is_strip, kinds) = (game.rules().is_strip, game.cells());
    let sizes = if game.rules().has_amazons { [[2, 3], [3, 3], [3, 4]] } else { [[3, 3], [3, 4], [4, 4]] };
    let size = if is_strip { [1, difficulty.pick([6, 8, 11])] } else { difficulty.pick(sizes) };
    let mut draw = |square| {
        if !is_strip && rng.u8(..2) == 0 { game.usual(square) } else { kinds[usize::from(rng.u8(..kinds.len() as u8))] }
    };
    let cells: Vec<_> =
        (0..size[0] * size[1]).map(|index| draw(Square { row: index / size[1], column: index % size[1] })).collect();
    let board = GridPosition::new(game, size, |square| cells[square.row * size[1] + square.column]);
    board.map(|board| board.to_string()).unwrap_or_default()
}

fn draw_chomp(difficulty: Difficulty, rng: &mut Rng) -> String {
    let (count, longest) = difficulty.pick([(2, 6), (3, 6), (5, 7)]);
    let mut rows: Vec<_> = (0..count).map(|_| rng.u32(1..=longest)).collect();
    rows.sort_unstable();
    rows.iter().rev().map(u32::to_string).collect::<Vec<_>>().join(",")
}
