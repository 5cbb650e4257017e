//! Positions as SVG and TikZ.

use crate::derivation::derive;
use crate::games::label_moves;
use crate::maps::shade_squares;
use crate::record::replay;
use coppice_figures::chocolate::{ChocolateLayout, make_pale};
use coppice_figures::excerpt::{Excerpt, in_a_row};
use coppice_figures::{Picture, Presentation, plain};
use coppice_games::catalogue::Position;
use coppice_games::chocolate::Chocolate;
use coppice_protocol::{
    Attributes, Derivation, Derive, DrawFigure, Format, LabelMoves, Names, Reason, ShadeSquares, notes_to_draw,
    value_of,
};
use coppice_solver::Study;
use coppice_values::Fault;

const BRANCH_TEXT_SIZE: f64 = 0.22;

/// Only the largest engine reads claims, so only it can shade.
pub async fn draw_figure(request: DrawFigure, study: &Study) -> Result<String, Fault> {
    if claim_to_shade(&request).is_some() {
        return Err(Fault::left_out("shading"));
    }
    draw(request, Vec::new(), study).await
}

pub async fn draw_shaded_figure(request: DrawFigure, study: &Study) -> Result<String, Fault> {
    let shaded = match claim_to_shade(&request) {
        Some(claim) => shade_squares(ShadeSquares { record: request.record.clone(), claim }, study).await?,
        None => Vec::new(),
    };
    draw(request, shaded, study).await
}

fn claim_to_shade(request: &DrawFigure) -> Option<String> {
    Attributes::new(&|name| value_of(&request.attributes, name)).text("shade")
}

async fn draw(request: DrawFigure, shaded: Vec<usize>, study: &Study) -> Result<String, Fault> {
    let attribute = |name: &str| value_of(&request.attributes, name);
    let attributes = Attributes::new(&attribute);
    let (shows_why, shows_values) = (attributes.says("view", "why"), attributes.says("notes", "values"));
    let presentation = Presentation { shaded, ..attributes.presentation()? };
    let history = replay(&request.record)?;
    let (now, trail) = (history.now(), history.trail());
    let (record, names) = (request.record.clone(), Names(presentation.names().map(String::from)));
    let mut picture = if shows_why && !now.is_misere() {
        derivation_picture(&derive(Derive { record, names }, study).await?, &trail, &presentation)?
    } else {
        let notes = if shows_values { label_moves(LabelMoves { record, names }, study).await? } else { Vec::new() };
        presentation.picture(&trail, &notes_to_draw(&notes))?
    };
    if request.pale && now.typed::<Chocolate>().is_some_and(ChocolateLayout::can_draw) {
        make_pale(&mut picture);
    }
    if now.is_misere() {
        picture = picture.with_caption(now.misere_rule())?;
    }
    match request.format {
        Format::Svg => presentation.to_svg(picture),
        Format::Tikz => presentation.to_tikz(picture),
    }
}

/// Each piece with the value of every branch on it.
fn derivation_picture(
    derivation: &Derivation,
    trail: &[Position],
    presentation: &Presentation,
) -> Result<Picture, Fault> {
    let excerpts = Excerpt::of_pieces(trail, &derivation.edges_of_pieces(), presentation.look)?;
    let pieces = derivation.pieces.iter().zip(excerpts);
    let pieces = Vec::from_iter(
        pieces.map(|(piece, drawn)| (drawn.annotated(&piece.notes(), BRANCH_TEXT_SIZE), piece.own.label())),
    );
    let row = in_a_row(&pieces, derivation.sum.as_ref().map(Reason::label));
    let description = presentation.picture(trail, &[])?.description + " Each branch has its value on it.";
    Ok(Picture { description, shapes: if presentation.is_plain { plain(row.shapes) } else { row.shapes }, ..row })
}
