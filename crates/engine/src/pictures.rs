//! Positions as SVG and TikZ.

use crate::{Answer, answer, history, look, with_game};
use coppice_figures::Depict;
use coppice_games::infinite::{Forest, mentions_omega};
use coppice_games::{Rules, Study};
use coppice_protocol::Question;
use coppice_values::Fault;

pub async fn respond(question: &Question, _: &Study) -> Answer {
    if question.game.trim().eq_ignore_ascii_case(Forest::NAME) && mentions_omega(&question.text) {
        return answer(&figure::<Forest>(question)?);
    }
    with_game!(question.game, G => answer(&figure::<G>(question)?))
}

fn figure<G: Depict>(question: &Question) -> Result<String, Fault> {
    let look = look(question);
    let trail = history::<G>(question)?.trail();
    let mut picture = G::picture(&trail, look)?.with_caption(&question.caption)?;
    if !question.mark.is_empty() {
        let shapes = question.mark.trim().to_lowercase().parse().ok().and_then(|chosen| G::mark(&trail, chosen, look));
        let refusal = || Fault::input(format!("the mark “{}” is not a cut or a break in this picture", question.mark));
        picture.shapes.extend(shapes.ok_or_else(refusal)?);
    }
    match question.format.trim().to_ascii_lowercase().as_str() {
        "svg" => Ok(picture.to_svg(look)),
        "tikz" => Ok(picture.to_tikz(look)),
        other => Err(Fault::input(format!("“{other}” is not a format; the formats are svg and tikz"))),
    }
}
