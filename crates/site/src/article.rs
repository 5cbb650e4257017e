//! Articles: Markdown with LaTeX in it, as HTML with MathML.
//!
//! Two kinds of link use their title, whose fields are parted by ` | `:
//!
//! - `[−1/2](= "solve | hackenbush | rl")` is a result that the tests hold against the engine, by making that call.
//! - `[Try it](lab.html# "rules=counts n; lower n | misere=")` opens a tool with those fields in its address.

use crate::Outcome;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use pulldown_latex::config::{DisplayMode, RenderConfig};

/// Lets a wide table scroll by itself, with the keyboard too.
pub const TABLE_HOLDER: &str = "<div class=\"scrolls\" tabindex=\"0\">";

fn mathml(latex: &str, display_mode: DisplayMode) -> Outcome<Event<'static>> {
    let (storage, mut mathml) = (pulldown_latex::Storage::new(), String::new());
    if let Some(error) = pulldown_latex::Parser::new(latex, &storage).find_map(Result::err) {
        return Err(format!("in ${latex}$: {error}").into());
    }
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    pulldown_latex::push_mathml(&mut mathml, pulldown_latex::Parser::new(latex, &storage), config)?;
    Ok(Event::InlineHtml(mathml.into()))
}

pub fn title(markdown: &str) -> Outcome<&str> {
    Ok(markdown.lines().next().and_then(|line| line.strip_prefix("# ")).ok_or("the first line must be the title")?)
}

/// The paragraph after the title, which says in plain text what the article is about.
pub fn summary(markdown: &str) -> &str {
    markdown.split("\n\n").nth(1).unwrap_or_default()
}

fn tool_address(page: &str, fields: &str) -> Outcome<String> {
    let mut query = form_urlencoded::Serializer::new(String::new());
    for field in fields.split(" | ") {
        let (name, value) = field.split_once('=').ok_or_else(|| format!("“{field}” is not NAME=VALUE"))?;
        query.append_pair(name, value);
    }
    Ok(format!("{page}{}", query.finish()))
}

pub fn to_html(markdown: &str) -> Outcome<String> {
    let options = Options::ENABLE_MATH | Options::ENABLE_SMART_PUNCTUATION | Options::ENABLE_TABLES;
    let (mut is_in_result, mut events) = (false, Vec::new());
    for event in Parser::new_ext(markdown, options) {
        match event {
            Event::InlineMath(latex) => events.push(mathml(&latex, DisplayMode::Inline)?),
            Event::DisplayMath(latex) => events.push(mathml(&latex, DisplayMode::Block)?),
            Event::Start(Tag::Link { dest_url, title, .. }) if &*dest_url == "=" => {
                is_in_result = true;
                let call = html_escape::encode_double_quoted_attribute(&*title);
                events.push(Event::InlineHtml(format!("<span data-call=\"{call}\">").into()));
            }
            Event::End(TagEnd::Link) if std::mem::take(&mut is_in_result) => {
                events.push(Event::InlineHtml("</span>".into()));
            }
            Event::Start(Tag::Link { link_type, dest_url, title, id }) if dest_url.ends_with('#') => {
                let dest_url = tool_address(&dest_url, &title)?.into();
                events.push(Event::Start(Tag::Link { link_type, dest_url, title: "".into(), id }));
            }
            Event::Start(Tag::Table(_)) => events.extend([Event::Html(TABLE_HOLDER.into()), event]),
            Event::End(TagEnd::Table) => events.extend([event, Event::Html("</div>".into())]),
            other => events.push(other),
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    Ok(html)
}
