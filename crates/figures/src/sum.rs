//! The parts of a sum in a row, with plus signs between them.

use crate::{Depict, Ink, Label, Look, Picture, Point, Rect};
use alloc::string::ToString;
use alloc::vec::Vec;
use coppice_games::catalogue::Position;
use coppice_games::subdivvy::SubDivvy;
use coppice_games::sum::{GameSum, Sum};
use coppice_values::Fault;

const HEIGHT: f64 = 4.0;
const GAP: f64 = 0.8;

impl Depict for GameSum {
    fn picture(trail: &[Self], look: Look) -> Result<Picture, Fault> {
        let (mut whole, mut descriptions, mut cursor) = (Picture::default(), Vec::new(), 0.0);
        for (index, part) in trail.last().map_or(&[][..], Self::parts).iter().enumerate() {
            if index > 0 {
                whole.labels.push(Label {
                    at: Point::new(cursor - GAP / 2.0, 0.0),
                    text: "+".into(),
                    size: 0.7,
                    ink: Ink::Text,
                });
            }
            let mut picture = Position::picture(&Self::part_trail(trail, index), look)?;
            // At this size a number line could not be read, so the number stands for itself.
            if let Some(number) = part.typed::<SubDivvy>() {
                let label = Label { at: Point::default(), text: number.to_string(), size: 1.2, ink: Ink::Text };
                let bounds = Rect::default().padded(0.4 * label.text.len() as f64 + 0.2, 1.0);
                picture = Picture { bounds, shapes: Vec::new(), labels: [label].into(), ..picture };
            }
            let size = picture.bounds.size();
            let scale = (HEIGHT / size.y).min(1.6 * HEIGHT / size.x).min(1.2);
            let place = |point: Point| (point - picture.bounds.min) * scale + Point::new(cursor, -scale * size.y / 2.0);
            whole.shapes.extend(picture.shapes.iter().map(|shape| shape.moved(&place, scale)));
            whole.labels.extend(picture.labels.iter().map(|label| Label {
                at: place(label.at),
                size: label.size * scale,
                ..label.clone()
            }));
            whole.bounds = Rect::around([
                whole.bounds.min,
                whole.bounds.max,
                place(picture.bounds.min),
                place(picture.bounds.max),
            ]);
            descriptions.push(picture.description);
            cursor += scale * size.x + GAP;
        }
        Ok(Picture { description: descriptions.join(" Beside it: "), ..whole })
    }
}

impl Depict for Sum {
    fn picture(trail: &[Self], look: Look) -> Result<Picture, Fault> {
        GameSum::picture(&Vec::from_iter(trail.iter().map(Self::to_general)), look)
    }
}
