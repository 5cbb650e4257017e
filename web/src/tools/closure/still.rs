//! A closed set as a picture: on a number line with its gaps, or as the rows of Euclid's algorithm.

use super::euclid::{self, MAX_DOTS, MAX_NUMBERS};
use super::line::{Line, Standing, small_generators};
use super::state::Closure;
use crate::ask::Timing;
use crate::stills::StillCard;
use crate::tools::tool::{Tool, ToolState};
use crate::tools::with_minus_signs;
use crate::ui::Refusal;
use coppice_figures::{Ink, Label, Path, Picture, Point, Rect};
use coppice_protocol::Attributes;
use coppice_values::Fault;
use leptos::prelude::*;

/// The numbers in one row of the line, and the dots in one row of Euclid's algorithm.
const ROW: usize = 20;
const DOTS_IN_ROW: usize = 40;

pub(super) fn still(tool: Tool<Closure>) -> AnyView {
    tool.keep_asking(Timing::USUAL, Closure::request, Closure::receive);
    let picture = Signal::derive(move || {
        let (state, get) = (tool.state.read(), |name: &str| tool.given.get(name));
        let mut attributes = Attributes::new(&get);
        let draw = [number_line, rows_of_dots][attributes.find_word("view", &["line", "euclid"])];
        let drawn = state
            .line()
            .map(|line| attributes.mistake.map_or_else(|| draw(line), Err).map_err(|fault| Refusal::new(fault, "")));
        state.refusal().map(Err).or(drawn)
    });
    view! { <StillCard element="closure" attributes=tool.given subject=tool.still_subject() picture /> }.into_any()
}

/// The stretch that shows the starting numbers and every gap, as far as the tool's own line goes.
fn stretch(line: &Line) -> Vec<i64> {
    let gaps = line.numbers.clone().filter(|&n| line.standing(n) == Standing::Gap);
    let marked: Vec<_> = gaps.chain(small_generators(&line.set)).collect();
    let reach = marked.iter().map(|n| n.abs()).max().unwrap_or(0) + 4;
    let is_on_show =
        |n: i64| n == 0 || line.closure.two_sided || marked.iter().any(|other| other.signum() == n.signum());
    line.numbers.clone().filter(|&n| n.abs() <= reach && is_on_show(n)).collect()
}

fn number_line(line: &Line) -> Result<Picture, Fault> {
    const PITCH: f64 = 0.66;
    let numbers = stretch(line);
    let listed = |is_wanted: fn(Standing) -> bool| {
        let wanted = Vec::from_iter(numbers.iter().filter(|&&n| is_wanted(line.standing(n))).map(with_minus_signs));
        if wanted.is_empty() { "none".into() } else { wanted.join(", ") }
    };
    let [members, gaps] =
        [listed(|own| !matches!(own, Standing::Gap | Standing::Outside)), listed(|own| own == Standing::Gap)];
    let mut picture = Picture {
        description: format!("A stretch of the number line. Members: {members}. Gaps: {gaps}."),
        ..Picture::default()
    };
    for (row, numbers) in numbers.chunks(ROW).enumerate() {
        let at = |index: f64| Point::new(PITCH * index, -1.15 * row as f64);
        picture.shapes.push(Path::line([at(-0.5), at(numbers.len() as f64 - 0.5)]).stroke(Ink::Neutral, 0.02));
        for (index, &n) in numbers.iter().enumerate() {
            let (at, standing) = (at(index as f64), line.standing(n));
            let dot = |radius| Path::circle(at, radius);
            picture.shapes.extend(match standing {
                Standing::Start => {
                    vec![dot(0.24).fill(Ink::Paper), dot(0.24).stroke(Ink::Left, 0.035), dot(0.16).fill(Ink::Left)]
                }
                Standing::Member | Standing::MadeInRound(_) => vec![dot(0.16).fill(Ink::Left)],
                Standing::Gap => vec![dot(0.16).fill(Ink::Paper), dot(0.16).stroke(Ink::Right, 0.04)],
                Standing::Outside => {
                    vec![Path::line([at - Point::UP * 0.07, at + Point::UP * 0.07]).stroke(Ink::Neutral, 0.02)]
                }
            });
            let ink = if standing == Standing::Outside { Ink::Neutral } else { Ink::Text };
            picture.labels.push(Label { at: at - Point::UP * 0.5, text: with_minus_signs(n), size: 0.3, ink });
        }
    }
    Ok(picture.cropped(0.2))
}

fn rows_of_dots(line: &Line) -> Result<Picture, Fault> {
    const PITCH: f64 = 0.26;
    let refusal = || {
        Fault::limit(format!("rows of dots need from 2 to {MAX_NUMBERS} numbers, each from 1 to {MAX_DOTS} in size"))
    };
    let (rows, gcd) = euclid::rows(&line.set).ok_or_else(refusal)?;
    let labels = Vec::from_iter(rows.iter().map(|row| row.label.as_str())).join("; ");
    let description = format!("Euclid’s algorithm, as rows of dots in groups of {gcd}: {labels}.");
    let (mut picture, mut y) = (Picture { description, ..Picture::default() }, 0.0);
    let (groups_in_row, group_width) = ((DOTS_IN_ROW / gcd).max(1), PITCH * gcd as f64 + 0.14);
    for row in rows {
        let mut label = Label { at: Point::UP * y, text: row.label, size: 0.34, ink: Ink::Text };
        label.at.x = -0.4 - label.bounds().max.x;
        picture.labels.push(label);
        for group in 0..row.dots / gcd {
            y -= if group > 0 && group % groups_in_row == 0 { 0.4 } else { 0.0 };
            let dots = Vec::from_iter(
                (0..gcd).map(|dot| Point::new(group_width * (group % groups_in_row) as f64 + PITCH * dot as f64, y)),
            );
            picture
                .shapes
                .push(Path::rounded(Rect::around(dots.iter().copied()).padded(0.16, 0.16), 0.15).fill(Ink::Soil));
            picture.shapes.push(
                dots.into_iter().fold(Path::default(), |path, dot| path.and(Path::circle(dot, 0.09))).fill(Ink::Left),
            );
        }
        y -= 0.6;
    }
    Ok(picture.cropped(0.2))
}
