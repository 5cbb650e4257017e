//! Gives every element on a page what stands in for it where it cannot run, and a memory.

use crate::Outcome;
use coppice_explore::worksheet::Worksheet;
use coppice_figures::equation::Equation;
use coppice_figures::options::Node;
use coppice_games::catalogue::Variant;
use coppice_play::History;
use coppice_protocol::Attributes;
use coppice_protocol::elements::has_element;
use coppice_solver::{Study, worth};
use coppice_values::{Fault, Player};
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
        let is_inline = element.has_attribute("inline");
        let is_picture = ["equation", "options"].contains(&name.as_str());
        let is_still = is_inline || is_picture || element.get_attribute("mode").is_some_and(|mode| mode == "figure");
        let mut fallback = String::new();
        if let Some(game) = variant(element, &name) {
            let (file, (svg, description)) =
                (format!("figures/{page_name}-{count}.svg"), draw(&name, &game, element, is_still)?);
            fallback = format!(
                "<img src=\"{file}\" alt=\"{}\" loading=\"lazy\">",
                html_escape::encode_double_quoted_attribute(&description)
            );
            pictures.push((file, svg));
        }
        // The studio and the laboratory keep their work in their own library.
        let forgets = (is_still && name != "options") || ["studio", "lab"].contains(&name.as_str());
        if !forgets && !element.has_attribute("remember") {
            element.set_attribute("remember", &count.to_string())?;
        }
        let advice = if is_still { "" } else { UNPLAYABLE };
        let tag = if is_inline { "span" } else { "div" };
        element.append(&format!("<{tag} class=\"fallback\">{fallback}{advice}</{tag}>"), ContentType::Html);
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

/// The game that an element of that name shows.
fn variant(element: &Element, name: &str) -> Option<Variant> {
    let rules = attribute(element, "rules");
    if !["game", "equation", "options"].contains(&name) {
        return Variant::find(name, rules.as_deref()).ok().filter(|variant| has_element(variant.game()));
    }
    let usual = if rules.is_some() { Variant::TYPED } else { "hackenbush" };
    Variant::find(&attribute(element, "game").unwrap_or(usual.into()), rules.as_deref()).ok()
}

/// The element's picture as SVG, and its description.
fn draw(name: &str, game: &Variant, element: &Element, is_still: bool) -> Outcome<(String, String)> {
    let presentation =
        Attributes::new(&|name| attribute(element, name).filter(|_| name != "caption")).presentation()?;
    let start = attribute(element, "position").map_or_else(|| game.example(), Ok)?;
    let moves = attribute(element, "moves").filter(|_| is_still).unwrap_or_default();
    let trail = || Ok::<_, Fault>(History::replay(game.read(&start)?, Player::Left, &moves)?.trail());
    let picture = match name {
        "equation" => {
            let (equation, study) = (Equation::read(&start, game)?, Study::unlimited());
            let value = |text: &String| {
                Ok(worth(Some(study.finish(Worksheet::default().evaluate(text, &study))?.value), &study))
            };
            equation.picture(&equation.questions().iter().map(value).collect::<Outcome<Vec<_>>>()?, &presentation)?
        }
        "options" => {
            Node::grow(
                game.read(&start)?,
                attribute(element, "symmetric").as_deref() == Some("once"),
                &<[_]>::is_empty,
            )?
            .picture(&presentation, &|_| String::new())?
            .0
        }
        _ if element.has_attribute("inline") => presentation.compact(&trail()?, &[])?,
        _ => presentation.picture(&trail()?, &[])?,
    };
    let description = picture.description.clone();
    Ok((presentation.to_svg(picture)?, description))
}
