//! Sets an equation in one row, at one scale. Drawings stand on one ground line, and all else is centred on the signs.

use super::{Equation, Item};
use crate::math::Text;
use crate::sum::in_short;
use crate::{Curve, Ink, Label, Path, Picture, Point, Presentation};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::Fault;

/// The height of the signs above the ground.
const AXIS: f64 = 0.55;
const TEXT_SIZE: f64 = 0.6;
const GAP: f64 = 0.22;
/// The length of ground that stands for a drawing with no edges.
const LEAST_WIDTH: f64 = 0.5;

/// Writes `-`, `*` and `^` as the symbols that they stand for, outside any formula.
fn with_symbols(text: &str, has_math: bool) -> String {
    let is_words = text.chars().any(|c| c.is_alphabetic() && c != 'v');
    let symbols = |words: &str| {
        let signed = words.replace("+-", "±").replace('-', "−").replace('*', "∗");
        let written = if is_words { signed } else { signed.replace('^', "↑").replace('v', "↓") };
        if has_math { written.replace('$', r"\$") } else { written }
    };
    Text::read_if(has_math, text).join(symbols, |formula| formula.typed().into())
}

fn fence(mark: char, x: f64, [low, high]: [f64; 2]) -> Path {
    let (middle, way) = ((low + high) / 2.0, if mark == '{' { 1.0 } else { -1.0 });
    let at = |across: f64, y: f64| Point::new(x + way * across, y);
    let half = |end: f64| Path::curves(&[Curve([at(0.14, end), at(-0.14, end), at(0.12, middle), at(-0.14, middle)])]);
    if mark == '|' { Path::line([at(0.0, low), at(0.0, high)]) } else { half(low).and(half(high)) }
}

struct Row<'p> {
    presentation: &'p Presentation,
    picture: Picture,
    words: Vec<String>,
    end: f64,
    /// The places where a line may break: before a sign, and after a comma.
    breaks: Vec<f64>,
}

impl Row<'_> {
    fn write(&mut self, text: String) {
        let mut label = Label { at: Point::UP * AXIS, text, size: TEXT_SIZE, ink: Ink::Text };
        let shown = self.presentation.typeset(&label);
        let half = shown.bounds().max.x + 0.08;
        if self.end > 0.0
            && shown.text.starts_with(|c| "=<>≤≥≠≈‖+−".contains(c))
            && !self.words.last().is_some_and(|last| ["{", "|", ",", "="].contains(&last.as_str()))
        {
            self.breaks.push(self.end - GAP / 2.0);
        }
        // A comma clings to what is before it.
        self.end -= if shown.text == "," { 2.0 * GAP } else { 0.0 };
        label.at.x = self.end + half;
        self.end += 2.0 * half + if shown.text == "," { 0.0 } else { GAP };
        self.breaks.extend((shown.text == ",").then_some(self.end - 0.02));
        self.picture.labels.push(label);
        self.words.push(shown.text);
    }

    /// Gives the lowest and the highest that it reaches.
    fn draw(&mut self, own: &Picture, stands: bool) -> [f64; 2] {
        let width = own.bounds.size().x.max(LEAST_WIDTH) + if stands { 0.3 } else { 0.0 };
        let middle = own.bounds.min.toward(own.bounds.max, 0.5);
        let shift = Point::new(self.end + width / 2.0 - middle.x, if stands { 0.0 } else { AXIS - middle.y });
        if stands && !self.presentation.look.root {
            self.picture.shapes.push(self.presentation.ground([self.end, self.end + width]));
        }
        self.picture.add(own, 1.0, shift);
        self.end += width + GAP;
        self.words.push(format!("({})", own.description));
        [own.bounds.min.y + shift.y, own.bounds.max.y + shift.y]
    }
}

/// The picture, and the places where it may be broken.
pub(super) fn picture(
    equation: &Equation,
    answers: &[String],
    presentation: &Presentation,
) -> Result<(Picture, Vec<f64>), Fault> {
    let (mut row, mut answers) = (
        Row { presentation, picture: Picture::default(), words: Vec::new(), end: 0.0, breaks: Vec::new() },
        answers.iter(),
    );
    for (sign, side) in &equation.sides {
        if !sign.is_empty() {
            row.write(sign.clone());
        }
        let (mut fences, mut reach) = (Vec::new(), [AXIS - 0.3, AXIS + 0.3]);
        for (index, item) in side.iter().enumerate() {
            match item {
                Item::Picture(trail) => {
                    let (own, stands) = presentation.bare(trail, &[])?;
                    let [low, high] = row.draw(&in_short(&trail[trail.len() - 1], own), stands);
                    reach = [reach[0].min(low), reach[1].max(high)];
                }
                Item::Text(text)
                    if presentation.has_math
                        && let Err(fault) = Text::read(text) =>
                {
                    return Err(Fault { offset: None, ..fault });
                }
                Item::Text(text) => row.write(with_symbols(text, presentation.has_math)),
                Item::Value(_) => {
                    let value = answers.next().map_or("?", String::as_str);
                    let follows_sign =
                        matches!(side[..index].last(), Some(Item::Text(before)) if !before.ends_with([',', '(']));
                    row.write(if follows_sign && value.starts_with(['−', '±']) {
                        format!("({value})")
                    } else {
                        value.into()
                    });
                }
                Item::Fence(mark) => {
                    fences.push((*mark, row.end + 0.08));
                    row.end += 0.16 + GAP;
                    row.words.push((*mark).into());
                }
            }
        }
        let reach = [reach[0] - 0.1, reach[1] + 0.1];
        row.picture.shapes.extend(fences.into_iter().map(|(mark, x)| fence(mark, x, reach).stroke(Ink::Text, 0.035)));
    }
    let bounds = presentation.for_screen(row.picture.clone()).cropped(0.2).bounds;
    Ok((Picture { bounds, description: row.words.join(" "), ..row.picture }, row.breaks))
}
