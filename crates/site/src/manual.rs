//! The manual: the Markdown in `docs/`, as pages of the site.
//!
//! A line of code that is one whole element, in a column headed “Live example”, is shown working too.

use crate::article::TABLE_HOLDER;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// The name of a file's page, without `.html`.
pub fn page_name(file: &str) -> String {
    if file == "README" { "manual".into() } else { format!("manual-{file}") }
}

fn parse(markdown: &str) -> Vec<Event<'_>> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES).collect()
}

/// The words of the events before the first `end`.
fn words_until(events: &[Event], end: TagEnd) -> String {
    let inside = events.iter().take_while(|event| **event != Event::End(end));
    inside
        .filter_map(|event| if let Event::Text(text) | Event::Code(text) = event { Some(&**text) } else { None })
        .collect()
}

/// A heading's anchor, as code hosts write it.
fn anchor(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").chars().filter(|&c| c.is_alphanumeric() || c == '-').collect()
}

fn link(address: &str) -> String {
    match address.split_once(".md") {
        Some((file, anchor)) if !file.contains('/') => format!("{}.html{anchor}", page_name(file)),
        _ => address.into(),
    }
}

pub fn to_html(markdown: &str) -> String {
    let (events, mut has_examples, mut written) = (parse(markdown), false, Vec::new());
    for (index, event) in events.iter().cloned().enumerate() {
        match event {
            Event::Start(Tag::Heading { level, classes, attrs, .. }) => {
                let id = Some(anchor(&words_until(&events[index..], TagEnd::Heading(level))).into());
                written.push(Event::Start(Tag::Heading { level, id, classes, attrs }));
            }
            Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
                written.push(Event::Start(Tag::Link { link_type, dest_url: link(&dest_url).into(), title, id }));
            }
            Event::Start(Tag::Table(_)) => {
                has_examples = words_until(&events[index..], TagEnd::TableHead).ends_with("Live example");
                let holder = if has_examples { "<div class=\"examples\">" } else { TABLE_HOLDER };
                written.extend([Event::Html(holder.into()), event]);
            }
            Event::End(TagEnd::Table) => {
                has_examples = false;
                written.extend([event, Event::Html("</div>".into())]);
            }
            Event::Code(ref code) if has_examples && code.contains("</coppice-") => {
                written.extend([event.clone(), Event::Html(format!("<div class=\"example\">{code}</div>").into())]);
            }
            other => written.push(other),
        }
    }
    let mut body = String::new();
    pulldown_cmark::html::push_html(&mut body, written.into_iter());
    body
}

/// The words in each cell of each row of the page's tables.
pub fn rows(markdown: &str) -> Vec<Vec<String>> {
    let (events, mut rows) = (parse(markdown), Vec::<Vec<String>>::new());
    for (index, event) in events.iter().enumerate() {
        match (event, rows.last_mut()) {
            (Event::Start(Tag::TableRow | Tag::TableHead), _) => rows.push(Vec::new()),
            (Event::Start(Tag::TableCell), Some(row)) => row.push(words_until(&events[index..], TagEnd::TableCell)),
            _ => {}
        }
    }
    rows
}
