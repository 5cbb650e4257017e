//! Positions as SVG and TikZ.

use coppice_figures::Depict;
use coppice_figures::chocolate::{ChocolateLayout, make_pale};
use coppice_games::catalogue::Position;
use coppice_games::chocolate::Chocolate;
use coppice_games::{History, Rules, Study};
use coppice_protocol::{DrawFigure, Format};
use coppice_values::Fault;

pub async fn draw_figure(request: DrawFigure, _: &Study) -> Result<String, Fault> {
    let (record, look) = (&request.record, request.palette.on(request.ground));
    let history = History::replay(record.game.variant()?.read(&record.start)?, record.first.into(), &record.moves)?;
    let trail = history.trail();
    let mut picture = Position::picture(&trail, look)?.with_caption(&request.caption)?;
    if let Some(mark) = &request.mark {
        let shapes = history.now().read_move(mark.trim()).and_then(|chosen| Position::mark(&trail, chosen, look));
        let refusal = || Fault::input(format!("the mark “{mark}” is not a cut or a break in this picture"));
        picture.shapes.extend(shapes.ok_or_else(refusal)?);
    }
    if request.pale && history.now().typed::<Chocolate>().is_some_and(ChocolateLayout::can_draw) {
        make_pale(&mut picture);
    }
    Ok(match request.format {
        Format::Svg => picture.to_svg(look),
        Format::Tikz => picture.to_tikz(look),
    })
}
