//! The parts of a sum in a row, with plus signs between them.

use crate::{Ink, Label, Picture, Point, Rect};
use alloc::string::ToString;
use alloc::vec::Vec;
use coppice_games::catalogue::{MoveName, Position};
use coppice_games::subdivvy::SubDivvy;
use coppice_games::sum::{GameSum, PartMove};
use coppice_values::Fault;

const HEIGHT: f64 = 4.0;
const GAP: f64 = 0.8;

/// `draw` gives the picture of the part with that index, from the part's own trail.
pub(crate) fn side_by_side(
    trail: &[GameSum],
    draw: impl Fn(usize, &[Position]) -> Result<Picture, Fault>,
) -> Result<Picture, Fault> {
    let (mut whole, mut descriptions, mut cursor) = (Picture::default(), Vec::new(), 0.0);
    for (index, part) in trail.last().map_or(&[][..], GameSum::parts).iter().enumerate() {
        if index > 0 {
            whole.labels.push(Label {
                at: Point::new(cursor - GAP / 2.0, 0.0),
                text: "+".into(),
                size: 0.7,
                ink: Ink::Text,
            });
        }
        let mut picture = in_short(part, draw(index, &GameSum::part_trail(trail, index))?);
        picture.tags.iter_mut().for_each(|tag| tag.chosen = MoveName::of(PartMove { part: index, name: tag.chosen }));
        let size = picture.bounds.size();
        let scale = (HEIGHT / size.y).min(1.6 * HEIGHT / size.x).min(1.2);
        let corner = Point::new(cursor, -scale * size.y / 2.0);
        whole.add(&picture, scale, corner - picture.bounds.min * scale);
        whole.bounds = Rect::around([whole.bounds.min, whole.bounds.max, corner, corner + size * scale]);
        descriptions.push(picture.description);
        cursor += scale * size.x + GAP;
    }
    Ok(Picture { description: descriptions.join(" Beside it: "), ..whole })
}

/// The picture of a position among others. There a number line could not be read, so a number stands for itself.
pub(crate) fn in_short(position: &Position, picture: Picture) -> Picture {
    let Some(number) = position.typed::<SubDivvy>() else { return picture };
    let label = Label { at: Point::default(), text: number.to_string(), size: 1.2, ink: Ink::Text };
    let bounds = Rect::default().padded(0.4 * label.text.len() as f64 + 0.2, 1.0);
    Picture { bounds, shapes: Vec::new(), labels: [label].into(), ..picture }
}
