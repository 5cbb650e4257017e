//! A position with arrows to its options, and to theirs, each drawn small and at one scale.

use crate::sum::in_short;
use crate::{Ink, Label, Path, Picture, Piece, Point, Presentation, Rect};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_games::catalogue::{MoveName, Position, Shape};
use coppice_solver::Game;
use coppice_values::{Fault, Player};

/// The most options of one position that are drawn, and the most positions in all.
const MAX_OPTIONS: usize = 24;
const MAX_POSITIONS: usize = 200;
/// The room for the picture of the first position.
const ROOM: Point = Point::new(3.2, 2.0);
/// The space between two levels, for the marks and the arrows.
const ARROW_HEIGHT: f64 = 1.55;

#[derive(Clone, Debug)]
pub struct Node {
    /// The positions from the first to this one, and the moves between them.
    trail: Vec<Position>,
    pub moves: Vec<MoveName>,
    /// Who may move here from the position above. It is `None` if either may.
    mover: Option<Player>,
    options: Vec<Node>,
    /// Whether it has options that are not drawn, though others are.
    is_cut_short: bool,
}

/// Where a position has been drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub position: Position,
    pub moves: Vec<MoveName>,
    pub bounds: Rect,
    pub is_unfolded: bool,
}

impl Node {
    /// `is_unfolded` says, of the moves that lead to a position, whether its options are shown. They are, a level at a
    /// time, for as long as there is room. With `merges_symmetric`, options that mirror each other are drawn once.
    pub fn grow(
        start: Position,
        merges_symmetric: bool,
        is_unfolded: &dyn Fn(&[MoveName]) -> bool,
    ) -> Result<Self, Fault> {
        start.check_playable()?;
        if matches!(start.shape(), Shape::Infinite(_)) {
            return Err(Fault::limit("an infinite position has too many options to draw"));
        }
        let mut root =
            Self { trail: [start].into(), moves: Vec::new(), mover: None, options: Vec::new(), is_cut_short: false };
        let (mut level, mut room) = (Vec::from([&mut root]), MAX_POSITIONS - 1);
        while !level.is_empty() {
            for node in level.iter_mut().filter(|node| is_unfolded(&node.moves)) {
                node.find_options(room.min(MAX_OPTIONS), merges_symmetric);
                room -= node.options.len();
            }
            level = level.into_iter().flat_map(|node| &mut node.options).collect();
        }
        Ok(root)
    }

    pub fn position(&self) -> &Position {
        &self.trail[self.trail.len() - 1]
    }

    /// Left's come first, and Right's last. Moves that reach the same position are drawn once.
    fn find_options(&mut self, most: usize, merges_symmetric: bool) {
        let (now, mut likenesses) = (self.position().clone(), Vec::new());
        for player in Player::BOTH.into_iter().filter(|&player| now.turn().is_none_or(|turn| turn == player)) {
            for (tried, chosen) in now.moves(player).enumerate() {
                let after = now.play(chosen);
                let likeness = if merges_symmetric { after.likeness() } else { after.text() };
                if let Some(place) = likenesses.iter().position(|own| *own == likeness) {
                    let known = &mut self.options[place];
                    known.mover = known.mover.filter(|&mover| mover == player);
                } else if self.options.len() < most {
                    likenesses.push(likeness);
                    let (trail, moves) = ([&self.trail[..], &[after]].concat(), [&self.moves[..], &[chosen]].concat());
                    self.options.push(Self {
                        trail,
                        moves,
                        mover: Some(player),
                        options: Vec::new(),
                        is_cut_short: false,
                    });
                } else {
                    self.is_cut_short = true;
                    break;
                }
                if tried > MAX_POSITIONS {
                    self.is_cut_short = true;
                    break;
                }
            }
        }
        self.options.sort_by_key(|option| option.mover.map_or(1, |mover| mover.of([0, 2])));
    }

    /// This position and all below it.
    pub fn all(&self) -> Vec<&Self> {
        let (mut all, mut next) = (Vec::from([self]), 0);
        while let Some(&node) = all.get(next) {
            all.extend(&node.options);
            next += 1;
        }
        all
    }

    /// `mark` gives what is written under a position.
    pub fn picture(
        &self,
        presentation: &Presentation,
        mark: &dyn Fn(&Position) -> String,
    ) -> Result<(Picture, Vec<Placed>), Fault> {
        let presentation = presentation.unannotated();
        let first = small_picture(self, &presentation)?;
        let size = first.bounds.size();
        let scale = (ROOM.x / size.x).min(ROOM.y / size.y).min(0.8);
        let mut heights = Vec::new();
        for node in self.all() {
            let own = small_picture(node, &presentation)?.bounds.size().y.min(size.y) * scale;
            heights.resize(node.moves.len() + 1, 0.3);
            heights[node.moves.len()] = own.max(heights[node.moves.len()]);
        }
        let mut tree = Tree {
            presentation,
            mark,
            scale,
            heights,
            picture: Picture::default(),
            pieces: Vec::new(),
            placed: Vec::new(),
            end: 0.0,
        };
        tree.draw(self)?;
        tree.picture.shapes.extend(Piece::merged(tree.pieces.iter()));
        let description =
            format!("{} Arrows lead to its options, of which it has {}.", first.description, self.options.len());
        Ok((Picture { description, ..tree.picture }.cropped(0.3), tree.placed))
    }
}

fn small_picture(node: &Node, presentation: &Presentation) -> Result<Picture, Fault> {
    let Shape::Value(value) = node.position().shape() else {
        return Ok(in_short(node.position(), presentation.compact(&node.trail, &[])?));
    };
    let label = Label::abridged(Point::default(), &value.written().shown, 20, 0.6, Ink::Text);
    Ok(Picture { description: format!("The game {}.", label.text), labels: [label].into(), ..Picture::default() }
        .cropped(0.1))
}

struct Tree<'m> {
    presentation: Presentation,
    mark: &'m dyn Fn(&Position) -> String,
    scale: f64,
    /// The room for the pictures of each level.
    heights: Vec<f64>,
    picture: Picture,
    /// The positions. They never overlap, so they can be drawn as a few long paths, which a browser finds much quicker.
    pieces: Vec<Piece>,
    placed: Vec<Placed>,
    /// How far to the right the drawing has come.
    end: f64,
}

impl Tree<'_> {
    /// Draws a position over its options, and gives the middle of its top. It recurses only as deep as is unfolded.
    fn draw(&mut self, node: &Node) -> Result<Point, Fault> {
        let own = small_picture(node, &self.presentation)?;
        let (level, height) = (node.moves.len(), self.heights[node.moves.len()]);
        let scale = self.scale.min(height / own.bounds.size().y.max(1e-6));
        let floor = -self.heights[1..=level].iter().map(|height| height + ARROW_HEIGHT).sum::<f64>();
        let size = own.bounds.size() * scale;
        let mut mark = Label::abridged(Point::default(), &(self.mark)(node.position()), 16, 0.38, Ink::Text);
        let (start, width) = (self.end, size.x.max(mark.bounds().size().x).max(0.7) + 0.4);
        // A wide position pushes its options along, so that it stays clear of its neighbours.
        self.end += if node.options.len() == 1 { ((width - 1.1) / 2.0).max(0.0) } else { 0.0 };
        let tops = node.options.iter().map(|option| self.draw(option)).collect::<Result<Vec<_>, _>>()?;
        if node.is_cut_short {
            let at = Point::new(self.end + 0.8, floor - ARROW_HEIGHT - 0.2);
            self.picture.labels.push(Label { at, text: "and more".into(), size: 0.38, ink: Ink::Text });
            self.end += 1.7;
        }
        let x = tops
            .first()
            .zip(tops.last())
            .map_or(0.0, |(first, last)| (first.x + last.x) / 2.0)
            .max(start + width / 2.0);
        self.end = self.end.max(x + width / 2.0);
        let mut moved = Picture::default();
        moved.add(&own, scale, Point::new(x - size.x / 2.0, floor) - own.bounds.min * scale);
        self.picture.labels.extend(moved.labels);
        self.pieces.push(Piece { shapes: moved.shapes, centre: Point::new(x, floor) });
        mark.at = Point::new(x, floor - 0.32);
        self.picture.labels.push(mark);
        for (option, tip) in node.options.iter().zip(tops) {
            let tail = Point::new(x, floor - 0.65);
            let back = (tail - tip).unit() * 0.16;
            let head = Path::line([tip + back + back.left() * 0.5, tip, tip + back - back.left() * 0.5]);
            self.picture.shapes.push(Path::line([tail, tip]).and(head).stroke(Ink::of(option.mover), 0.03));
        }
        let bounds = Rect {
            min: Point::new(x - width / 2.0 + 0.08, floor - 0.6),
            max: Point::new(x + width / 2.0 - 0.08, floor + height + 0.08),
        };
        self.placed.push(Placed {
            position: node.position().clone(),
            moves: node.moves.clone(),
            bounds,
            is_unfolded: !node.options.is_empty(),
        });
        Ok(Point::new(x, floor + height + 0.12))
    }
}
