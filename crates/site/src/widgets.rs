//! Gives every element on a page what stands in for it where it cannot run, and a memory.

use crate::Outcome;
use coppice_figures::{Depict, Look};
use coppice_games::History;
use coppice_games::catalogue::{Position, Variant};
use coppice_values::Player;
use lol_html::html_content::{ContentType, Element};
use lol_html::{RewriteStrSettings, element, rewrite_str};

const UNPLAYABLE: &str = "<p class=\"aside unplayable\">To use this, open the page from a web server rather than from a \
                          disk, in a recent browser with JavaScript turned on.</p>";

/// The page, and the name and the text of each picture that it now needs.
pub fn complete(page_name: &str, page: &str) -> Outcome<(String, Vec<(String, String)>)> {
    let (mut pictures, mut count) = (Vec::new(), 0);
    let complete_element = element!("*", |element| {
        let Some(name) = element.tag_name().strip_prefix("coppice-").map(String::from) else { return Ok(()) };
        count += 1;
        let is_still = element.get_attribute("mode").is_some_and(|mode| mode == "figure");
        let mut fallback = String::new();
        if let Some(game) = variant(element, name) {
            let (file, (svg, description)) =
                (format!("figures/{page_name}-{count}.svg"), draw(&game, element, is_still)?);
            fallback = format!(
                "<img src=\"{file}\" alt=\"{}\" loading=\"lazy\">",
                html_escape::encode_double_quoted_attribute(&description)
            );
            pictures.push((file, svg));
            if !is_still {
                element.set_attribute("remember", &count.to_string())?;
            }
        }
        let advice = if is_still { "" } else { UNPLAYABLE };
        element.append(&format!("<div class=\"fallback\">{fallback}{advice}</div>"), ContentType::Html);
        Ok(())
    });
    let page = rewrite_str(
        page,
        RewriteStrSettings { element_content_handlers: vec![complete_element], ..Default::default() },
    )?;
    Ok((page, pictures))
}

fn attribute(element: &Element, name: &str) -> Option<String> {
    element.get_attribute(name).map(|value| html_escape::decode_html_entities(&value).into_owned())
}

/// The game that an element of that name plays.
fn variant(element: &Element, name: String) -> Option<Variant> {
    let own = attribute(element, "game").unwrap_or(if name == "game" { Variant::TYPED.into() } else { name.clone() });
    let variant = Variant::find(&own, attribute(element, "rules").as_deref()).ok();
    variant.filter(|variant| name == "game" || variant.game().has_element)
}

/// The element's picture as SVG, and its description.
fn draw(game: &Variant, element: &Element, is_still: bool) -> Outcome<(String, String)> {
    let start = attribute(element, "position").map_or_else(|| game.example(), Ok)?;
    let moves = attribute(element, "moves").filter(|_| is_still).unwrap_or_default();
    let (history, look) = (History::replay(game.read(&start)?, Player::Left, &moves)?, Look::default());
    let picture = Position::picture(&history.trail(), look)?;
    Ok((picture.to_svg(look), picture.description))
}
