//! Positions as SVG and TikZ.

use coppice_figures::chocolate::{ChocolateLayout, make_pale};
use coppice_games::chocolate::Chocolate;
use coppice_play::History;
use coppice_protocol::{Attributes, DrawFigure, Format, notes_to_draw, value_of};
use coppice_solver::{Game, Study};
use coppice_values::Fault;

pub async fn draw_figure(request: DrawFigure, _: &Study) -> Result<String, Fault> {
    let (record, presentation) =
        (&request.record, Attributes::new(&|name| value_of(&request.attributes, name)).presentation()?);
    let history = History::replay(record.game.variant()?.read(&record.start)?, record.first.into(), &record.moves)?;
    let trail = history.trail();
    let mut picture = presentation.picture(&trail, &notes_to_draw(&request.notes))?;
    if let Some(mark) = &request.mark {
        let shapes = history.now().read_move(mark.trim()).and_then(|chosen| presentation.mark(&trail, chosen));
        let refusal = || Fault::input(format!("the mark “{mark}” is not a cut or a break in this picture"));
        picture.shapes.extend(shapes.ok_or_else(refusal)?);
    }
    if request.pale && history.now().typed::<Chocolate>().is_some_and(ChocolateLayout::can_draw) {
        make_pale(&mut picture);
    }
    match request.format {
        Format::Svg => presentation.to_svg(picture),
        Format::Tikz => presentation.to_tikz(picture),
    }
}
