//! Games on counts, drawn as their rules ask: as heaps, a token on a board, a cake or chocolate.
//!
//! A picture need not have a place for every move. A board offers the others as buttons.

mod bar;
mod cake;
mod cubes;
mod heaps;
mod pieces;
mod rectangle;
mod staircase;
mod token;

use crate::{Ink, Label, Layout, Look, Path, Picture, Piece, Point, Rect, Shape, Square, Target, Trace, Underlay};
use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use coppice_games::counts::{Costume, CountMove, CountPosition, Drawing};
use coppice_solver::Game;
use coppice_values::{Fault, Grouped, Player};

/// Where a move is made: the line that it follows, and the point that stands for it.
struct Place {
    spine: Vec<Point>,
    anchor: Point,
    /// Half the width of its button.
    reach: f64,
}

impl Place {
    fn point(anchor: Point, reach: f64) -> Self {
        Self { spine: vec![anchor, anchor], anchor, reach }
    }
}

/// A move that has a place, and the colour of whoever may make it.
struct Placed {
    chosen: CountMove,
    place: Place,
    ink: Ink,
}

/// One way to draw a game on counts.
trait Scheme: Send + Sync {
    fn bounds(&self) -> Rect;

    /// Whether the position can be shown without laying it out afresh.
    fn holds(&self, position: &CountPosition) -> bool;

    fn place(&self, now: &CountPosition, chosen: CountMove) -> Option<Place>;

    fn pieces(&self) -> Vec<Piece> {
        Vec::new()
    }

    fn present(&self, _now: &CountPosition) -> Vec<bool> {
        Vec::new()
    }

    fn backdrop(&self) -> Vec<Shape> {
        Vec::new()
    }

    fn squares(&self) -> Vec<Square> {
        Vec::new()
    }

    fn underlay(&self, now: &CountPosition, moves: &[Placed]) -> Underlay;

    /// Whether its marks for moves only invite a click, and so are left out of a still.
    fn marks_invite(&self) -> bool {
        false
    }

    /// Points out a move.
    fn mark(&self, now: &CountPosition, chosen: CountMove) -> Option<Path> {
        let Place { spine, anchor, reach } = self.place(now, chosen)?;
        Some(if spine[0] == spine[1] { Path::circle(anchor, reach.min(0.45)) } else { Path::line(spine) })
    }

    /// That mark, in inks that show on the picture.
    fn inked(&self, mark: Path) -> Vec<Shape> {
        vec![mark.clone().stroke(Ink::Paper, 0.14), mark.stroke(Ink::Text, 0.07)]
    }

    /// The mark that a move leaves.
    fn trace(&self, before: &CountPosition, chosen: CountMove) -> Path {
        self.place(before, chosen).map(|place| Path::line(place.spine)).unwrap_or_default()
    }
}

pub struct CountLayout {
    scheme: Box<dyn Scheme>,
    /// What the style sheet calls the scheme.
    class: &'static str,
}

/// Both players' moves in order, unless they are too many to offer.
pub fn listed_moves(position: &CountPosition) -> Option<Vec<CountMove>> {
    let players = &Player::BOTH[..if position.is_impartial() { 1 } else { 2 }];
    let moves = players.iter().flat_map(|&player| position.moves(player));
    let mut moves: Vec<_> = moves.take(CountLayout::MAX_MOVES + 1).collect();
    (moves.len() <= CountLayout::MAX_MOVES).then(|| {
        moves.extend(Vec::from_iter(moves.iter().filter_map(|&chosen| position.mirrored(chosen))));
        moves.sort_unstable();
        moves.dedup();
        moves
    })
}

/// The one player who may make a move, if only one may.
pub fn owner(position: &CountPosition, chosen: CountMove) -> Option<Player> {
    Player::BOTH.into_iter().find(|player| !position.is_impartial() && !position.allows(player.opponent(), chosen))
}

fn label(at: Point, text: impl ToString, size: f64) -> Label {
    Label { at, text: text.to_string(), size, ink: Ink::Text }
}

/// Each part's counts by name, as in `x = 3, y = 5`.
pub fn named_counts(position: &CountPosition) -> Vec<String> {
    let named = |counts: coppice_games::counts::Counts| {
        let names = position.rules().names().iter().zip(counts);
        names.map(|(name, count)| format!("{name} = {}", Grouped(count))).collect::<Vec<_>>().join(", ")
    };
    position.parts().map(named).collect()
}

const HEAPS: &str = "heaps";

/// Whether the last position is too large for its game's own picture, and is shown as heaps or as numbers.
pub fn has_outgrown_picture(trail: &[CountPosition]) -> bool {
    let has_picture = |now: &CountPosition| {
        now.game().costume() == Some(Costume::Rectangle) || !matches!(now.rules().drawing(), Drawing::Heaps(_))
    };
    trail.last().is_some_and(has_picture)
        && CountLayout::of_trail(trail).is_none_or(|(_, layout)| layout.class == HEAPS)
}

/// Whether a label does nothing but number a heap.
pub(crate) fn numbers_a_heap(label: &Label) -> bool {
    label.ink == Ink::Text
        && label.text.strip_prefix("Heap ").is_some_and(|rest| rest.bytes().all(|own| own.is_ascii_digit()))
}

impl CountLayout {
    /// A position with more moves is played by typing.
    pub const MAX_MOVES: usize = 600;

    fn of(start: &CountPosition) -> Option<Self> {
        fn boxed(scheme: Option<impl Scheme + 'static>, class: &'static str) -> Option<CountLayout> {
            Some(CountLayout { scheme: Box::new(scheme?), class })
        }
        let moves = listed_moves(start)?;
        let heaps = |counts: Vec<usize>| boxed(heaps::Heaps::new(start, counts, &moves), HEAPS);
        let wanted = match start.rules().drawing() {
            _ if start.game().costume() == Some(Costume::Rectangle) => {
                boxed(rectangle::Rectangle::new(start), "rectangle")
            }
            Drawing::Heaps(counts) => return heaps(counts),
            Drawing::Line => boxed(token::Squares::new(start, 1, &moves), "token"),
            Drawing::Grid => boxed(token::Squares::new(start, 2, &moves), "token"),
            Drawing::Cake => boxed(cake::Cake::new(start), "cake"),
            Drawing::Chocolate => boxed(staircase::Staircase::new(start), "chocolate")
                .or_else(|| boxed(cubes::Cubes::new(start), "chocolate cubes")),
        };
        wanted.or_else(|| heaps((0..start.rules().width()).collect()))
    }

    pub(crate) fn mark(&self, now: &CountPosition, chosen: CountMove) -> Option<Vec<Shape>> {
        let path = self
            .scheme
            .mark(now, chosen)
            .filter(|_| Player::BOTH.into_iter().any(|player| now.allows(player, chosen)))?;
        Some(self.scheme.inked(path))
    }

    pub fn class(&self) -> &'static str {
        self.class
    }

    /// The layout of the last position, and which position of the trail it was made from. A layout is kept for
    /// as long as play stays within it.
    pub fn of_trail(trail: &[CountPosition]) -> Option<(usize, Self)> {
        let keep_or_renew = |kept: Option<(usize, Self)>, (index, position): (usize, &CountPosition)| {
            kept.filter(|(_, layout)| layout.scheme.holds(position)).or_else(|| Some((index, Self::of(position)?)))
        };
        trail.iter().enumerate().fold(None, keep_or_renew).filter(|_| trail.last().and_then(listed_moves).is_some())
    }

    /// Where two moves would share a place, the first has it.
    fn placed(&self, now: &CountPosition) -> Vec<Placed> {
        let mut placed: Vec<Placed> = Vec::new();
        for chosen in listed_moves(now).unwrap_or_default() {
            let is_free = |place: &Place| placed.iter().all(|other| other.place.anchor != place.anchor);
            if let Some(place) = self.scheme.place(now, chosen).filter(is_free) {
                placed.push(Placed { chosen, place, ink: Ink::of(owner(now, chosen)) });
            }
        }
        placed
    }
}

impl Layout for CountLayout {
    type Game = CountPosition;

    fn new(start: &CountPosition, _: Look) -> Result<Self, Fault> {
        Self::of(start).ok_or_else(|| Fault::limit("this position is too large to draw"))
    }

    fn bounds(&self) -> Rect {
        self.scheme.bounds()
    }

    fn backdrop(&self) -> Vec<Shape> {
        self.scheme.backdrop()
    }

    fn squares(&self) -> Vec<Square> {
        self.scheme.squares()
    }

    fn pieces(&self) -> Vec<Piece> {
        self.scheme.pieces()
    }

    fn present(&self, now: &CountPosition) -> Vec<bool> {
        self.scheme.present(now)
    }

    fn targets(&self, now: &CountPosition) -> Vec<Target<CountMove>> {
        let target = |Placed { chosen, place: Place { spine, anchor, reach }, .. }| Target {
            chosen,
            spine,
            area: Path::circle(anchor, reach),
            anchor,
            spoken: now.move_as_order(chosen),
        };
        self.placed(now).into_iter().map(target).collect()
    }

    fn describe(&self, now: &CountPosition) -> String {
        if now.game().lists_heaps() {
            return format!("Heaps of counters, of sizes {}.", now.to_string().replace(',', ", "));
        }
        format!("{}, at {}.", now.rules().title().unwrap_or("A game"), named_counts(now).join(", and at "))
    }

    fn underlay(&self, now: &CountPosition, is_still: bool) -> Underlay {
        self.scheme.underlay(now, &if is_still && self.scheme.marks_invite() { Vec::new() } else { self.placed(now) })
    }

    fn trace(&self, before: Option<&CountPosition>, chosen: CountMove) -> Trace {
        Trace { outline: before.map(|before| self.scheme.trace(before, chosen)).unwrap_or_default(), cut: None }
    }
}

/// The last position of the trail.
pub(crate) fn picture(trail: &[CountPosition], look: Look) -> Result<Picture, Fault> {
    let Some(now) = trail.last() else { return Ok(Picture::default()) };
    if let Some((first, _)) = CountLayout::of_trail(trail) {
        return Picture::of::<CountLayout>(&trail[first..], look);
    }
    let heap =
        |(counts, number): (coppice_games::counts::Counts, usize)| format!("Heap {number}: {}", Grouped(counts[0]));
    let lines = if now.game().lists_heaps() { now.parts().zip(1..).map(heap).collect() } else { named_counts(now) };
    let widest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let labels: Vec<_> =
        lines.iter().zip(0..).map(|(line, row)| label(Point::new(0.0, -0.55 * f64::from(row)), line, 0.36)).collect();
    let card = Rect::around(labels.iter().map(|label| label.at)).padded(0.11 * widest.max(24) as f64 + 0.3, 0.6);
    Ok(Picture {
        tags: Vec::new(),
        bounds: card.padded(0.3, 0.3),
        shapes: vec![Path::rectangle(card).fill(Ink::Soil)],
        labels,
        description: format!("A position too large to draw: {now}."),
    })
}
