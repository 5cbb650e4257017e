//! A position as its author wants it shown: with labels, values, the players' names and a plain look.

use crate::board::note_size_for;
use crate::counts::numbers_a_heap;
use crate::labels::Labels;
use crate::math::Text;
use crate::{Ink, Label, Look, Note, Path, Picture, Point, Rect, any_game, make_it_more, plain, sum};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_games::catalogue::{MoveName, Position, Shape, all_typed};
use coppice_games::sum::PartMove;
use coppice_solver::Game;
use coppice_values::Fault;

const MAX_NAME: usize = 30;

/// Reads `Ada, Bo`: what Left and Right are called.
pub fn read_names(text: &str) -> Result<[String; 2], Fault> {
    let names: Vec<_> = text.split([',', ';', '，']).map(str::trim).collect();
    match names[..] {
        [left, right] if left != right && names.iter().all(|name| (1..=MAX_NAME).contains(&name.chars().count())) => {
            Ok([left.into(), right.into()])
        }
        _ => Err(Fault::input(format!(
            "the names are “{text}”, but must be two different ones of up to {MAX_NAME} letters, as in “Ada, Bo”"
        ))),
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Presentation {
    pub look: Look,
    pub is_plain: bool,
    /// Whether what stands between dollar signs, in the labels and the caption, is mathematics.
    pub has_math: bool,
    /// Without them, the players go by their colours.
    pub names: Option<[String; 2]>,
    pub labels: Labels,
    /// Whether Make It More is shown with a row for each turn.
    pub is_table: bool,
    pub caption: String,
    /// The moves to point out, as they were typed.
    pub marks: String,
    /// The squares to shade, by their places among [`squares`](crate::squares).
    pub shaded: Vec<usize>,
}

impl Presentation {
    pub fn names(&self) -> [&str; 2] {
        self.names.as_ref().map_or(self.look.names(), |names| names.each_ref().map(String::as_str))
    }

    /// The last position of the trail, with its labels and these notes, but with no caption yet.
    pub fn picture(&self, trail: &[Position], notes: &[Note]) -> Result<Picture, Fault> {
        if !notes.is_empty() {
            Self::check_room_for_values(trail)?;
        }
        let mut picture = match trail.last().map(Position::shape) {
            Some(Shape::MakeItMore(sheet)) => {
                // A name is never mathematics.
                let names = self.names().map(|name| if self.has_math { name.replace('$', r"\$") } else { name.into() });
                let draw = if self.is_table { make_it_more::table } else { make_it_more::sheet };
                draw(sheet, names.each_ref().map(String::as_str))
            }
            Some(Shape::Sum(_)) => sum::side_by_side(&all_typed(trail), |index, part_trail| {
                let own = |(chosen, text): &Note| {
                    chosen.typed::<PartMove>().filter(|own| own.part == index).map(|own| (own.name, text.clone()))
                };
                Self { is_plain: false, ..self.unannotated() }
                    .picture(part_trail, &Vec::from_iter(notes.iter().filter_map(own)))
            })?,
            _ => any_game::picture(trail, self.look)?,
        };
        if let Some(shading) = self.shading(trail) {
            picture.shapes.insert(1, shading);
        }
        for label in self.author_labels(trail)? {
            let room = self.typeset(&label).bounds().padded(0.1, 0.1);
            picture.bounds = picture.bounds.holding([room]);
            picture.labels.push(label);
        }
        if let Some(targets) = notes.first().and_then(|_| any_game::targets(trail, self.look)) {
            picture.annotate(notes, &targets, note_size_for(picture.bounds));
        }
        if self.is_plain {
            picture.shapes = plain(picture.shapes);
        }
        picture.shapes.extend(self.author_marks(trail)?);
        Ok(picture)
    }

    /// Fails if a still picture cannot show the value of each move.
    pub fn check_room_for_values(trail: &[Position]) -> Result<(), Fault> {
        match trail.last().map(Position::shape) {
            Some(Shape::Grid(board)) if board.rules().has_amazons => {
                Err(Fault::input("a move of Amazons has three squares, so a still picture has no place for its value"))
            }
            _ => Ok(()),
        }
    }

    /// Without what is about one particular position.
    pub(crate) fn unannotated(&self) -> Self {
        Self { labels: Labels::default(), marks: String::new(), shaded: Vec::new(), ..self.clone() }
    }

    /// It goes over the squares, and under whatever stands on them.
    pub fn shading(&self, trail: &[Position]) -> Option<crate::Shape> {
        let squares = self.shaded.first().map(|_| any_game::squares(trail))?;
        let tiles = self.shaded.iter().filter_map(|&index| Some(squares.get(index)?.tile()));
        Some(tiles.reduce(Path::and)?.fill(Ink::Highlight))
    }

    pub fn author_marks(&self, trail: &[Position]) -> Result<Vec<crate::Shape>, Fault> {
        let mark = |word: &str| {
            let shapes =
                trail.last().and_then(|now| now.read_move(word, None)).and_then(|chosen| self.mark(trail, chosen));
            shapes.ok_or_else(|| {
                Fault::input(format!("the mark “{word}” is not a move that can be shown in this picture"))
            })
        };
        Ok(self.marks.split_whitespace().map(mark).collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// The last position of the trail, with these moves pointed out: by a ring or a line, or else by the word “wins”.
    pub fn with_winning_moves(&self, trail: &[Position], moves: &[MoveName]) -> Result<Picture, Fault> {
        let marks = Vec::from_iter(moves.iter().map(|&chosen| (chosen, self.mark(trail, chosen))));
        let unmarked = marks.iter().filter(|(_, mark)| mark.is_none()).map(|&(chosen, _)| (chosen, "wins".into()));
        let mut picture = self.picture(trail, &Vec::from_iter(unmarked))?;
        picture.shapes.extend(marks.into_iter().filter_map(|(_, mark)| mark).flatten());
        Ok(picture)
    }

    /// Shapes to lay over that picture, which point out a move.
    pub fn mark(&self, trail: &[Position], chosen: MoveName) -> Option<Vec<crate::Shape>> {
        let mut shapes = any_game::mark(trail, chosen, self.look)?;
        // A white mark would not show on plain chocolate.
        if let ([only], true) = (&mut shapes[..], self.is_plain) {
            only.ink = Ink::Text;
        }
        Some(shapes)
    }

    /// Their formulas are still LaTeX.
    pub fn author_labels(&self, trail: &[Position]) -> Result<Vec<Label>, Fault> {
        let labels = self.labels.placed(trail, self.look, self.has_math)?;
        Ok(labels
            .into_iter()
            .map(|label| if self.is_plain { Label { ink: Ink::Text, ..label } } else { label })
            .collect())
    }

    /// The picture with no margin and no ground, for setting among others. The flag says whether it stood on the
    /// ground, at height 0.
    pub fn bare(&self, trail: &[Position], notes: &[Note]) -> Result<(Picture, bool), Fault> {
        let stands =
            trail.first().is_some_and(|start| matches!(start.shape(), Shape::Hackenbush(_) | Shape::Infinite(_)));
        let mut picture = Self { is_plain: false, ..self.clone() }.picture(trail, notes)?;
        picture.shapes.retain(|shape| !(stands && matches!(shape.ink, Ink::Soil | Ink::Ground)));
        // Among other pictures, a heap's number and a board's axes would be clutter.
        let squares = any_game::squares(trail);
        if squares.first().is_some_and(|square| square.row.is_some()) {
            let corner = Rect::around(squares.iter().map(|square| square.centre)).padded(0.5, 0.5).min;
            picture.labels.retain(|label| label.at.x > corner.x && label.at.y > corner.y);
        }
        picture.labels.retain(|label| stands || !numbers_a_heap(label));
        if self.is_plain {
            picture.shapes = plain(picture.shapes);
        }
        let bounds = self.for_screen(picture.clone()).cropped(0.06).bounds;
        Ok((Picture { bounds, ..picture }, stands))
    }

    /// The bare picture, on no more ground than it needs.
    pub fn compact(&self, trail: &[Position], notes: &[Note]) -> Result<Picture, Fault> {
        let (mut picture, stands) = self.bare(trail, notes)?;
        if stands && !self.look.root {
            picture.bounds = picture.bounds.padded(0.2, 0.0);
            picture.shapes.insert(0, self.ground([picture.bounds.min.x + 0.03, picture.bounds.max.x - 0.03]));
        }
        Ok(picture)
    }

    pub(crate) fn ground(&self, ends: [f64; 2]) -> crate::Shape {
        Path::line(ends.map(|x| Point::new(x, 0.0))).stroke(if self.is_plain { Ink::Text } else { Ink::Ground }, 0.04)
    }

    /// The label with its formulas as Unicode.
    pub fn typeset(&self, label: &Label) -> Label {
        Label { text: Text::read_if(self.has_math, &label.text).unicode(), ..label.clone() }
    }

    pub fn for_screen(&self, picture: Picture) -> Picture {
        Picture { labels: picture.labels.iter().map(|label| self.typeset(label)).collect(), ..picture }
    }

    fn with_caption(&self, picture: Picture) -> Result<Picture, Fault> {
        picture.captioned(&self.caption, self.has_math)
    }

    pub fn to_svg(&self, picture: Picture) -> Result<String, Fault> {
        Ok(self.for_screen(self.with_caption(picture)?).to_svg(self.look))
    }

    pub fn to_tikz(&self, picture: Picture) -> Result<String, Fault> {
        Ok(self.with_caption(picture)?.write_tikz(self.look, self.has_math))
    }
}
