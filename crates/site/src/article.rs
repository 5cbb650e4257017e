//! Articles: Markdown with LaTeX in it, as HTML with MathML.
//!
//! A link whose address is `=` is a figure that the tests hold against the engine. Its title is the
//! call that gives it: `[−1/2](= "solve | hackenbush | rl")`.

use crate::Outcome;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use pulldown_latex::config::{DisplayMode, RenderConfig};

fn mathml(latex: &str, display_mode: DisplayMode) -> Outcome<Event<'static>> {
    let (storage, mut mathml) = (pulldown_latex::Storage::new(), String::new());
    if let Some(error) = pulldown_latex::Parser::new(latex, &storage).find_map(Result::err) {
        return Err(format!("in ${latex}$: {error}").into());
    }
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    pulldown_latex::push_mathml(&mut mathml, pulldown_latex::Parser::new(latex, &storage), config)?;
    Ok(Event::InlineHtml(mathml.into()))
}

pub struct Article<'a> {
    pub title: &'a str,
    pub body: String,
}

pub fn title(markdown: &str) -> Outcome<&str> {
    Ok(markdown.lines().next().and_then(|line| line.strip_prefix("# ")).ok_or("the first line must be the title")?)
}

pub fn read(markdown: &str) -> Outcome<Article<'_>> {
    let mut in_figure = false;
    let events =
        Parser::new_ext(markdown, Options::ENABLE_MATH | Options::ENABLE_SMART_PUNCTUATION).map(|event| match event {
            Event::InlineMath(latex) => mathml(&latex, DisplayMode::Inline),
            Event::DisplayMath(latex) => mathml(&latex, DisplayMode::Block),
            Event::Start(Tag::Link { dest_url, title, .. }) if &*dest_url == "=" => {
                in_figure = true;
                Ok(Event::InlineHtml(format!("<span data-call=\"{}\">", title.replace('<', "&lt;")).into()))
            }
            Event::End(TagEnd::Link) if std::mem::take(&mut in_figure) => Ok(Event::InlineHtml("</span>".into())),
            other => Ok(other),
        });
    let mut body = String::new();
    pulldown_cmark::html::push_html(&mut body, events.collect::<Result<Vec<_>, _>>()?.into_iter());
    Ok(Article { title: title(markdown)?, body })
}
