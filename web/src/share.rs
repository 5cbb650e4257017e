//! The share panel: this position as a link, a snippet, an iframe or a file.

use crate::button::button;
use crate::dom::{El, html};
use crate::host::Subject;
use coppice_protocol::Question;
use leptos::prelude::*;
use serde::Deserialize;
use web_sys::Event;

/// What `js/share.js` writes.
#[derive(Deserialize)]
struct Kit {
    link: String,
    snippet: String,
    iframe: String,
}

/// The subject's question is for the picture. Its `positions` are the position and the moves to share,
/// and its `player` starts.
pub(crate) fn view(Subject { host, question }: Subject) -> El {
    let request = move |call: &str, format: &str| Question { format: format.into(), ..question(call) };
    let (news, chore) = (RwSignal::new(String::new()), RwSignal::new(None::<Question>));
    let report = move |done: Result<String, String>| news.set(done.unwrap_or_else(|refusal| refusal));
    let field = move |title: &'static str, advice: &str| {
        let text = html("textarea", "")
            .attr("rows", "1")
            .attr("wrap", "off")
            .attr("readonly", "")
            .attr("aria-label", title)
            .attr("spellcheck", "false");
        let own = text.clone();
        text.clone().on("focus", move |_: Event| own.select());
        let own = text.clone();
        let copy = button("Copy", "", move || {
            own.select();
            chore.set(Some(Question {
                call: "copy".into(),
                text: own.value(),
                caption: title.into(),
                ..Question::default()
            }));
        });
        let heading =
            html("p", "").child(html("b", "").text(title)).text(" ").child(html("span", "quiet").text(advice));
        (
            html("div", "field").children([heading, text.clone(), copy.attr("aria-label", &format!("Copy {title}"))]),
            text,
        )
    };
    let (rows, texts): (Vec<_>, Vec<_>) = [
        field("Link", "to this position"),
        field("Snippet", "to paste into a page or a post"),
        field("Iframe", "for hosts that strip scripts"),
    ]
    .into_iter()
    .unzip();
    let downloads = ["SVG", "PNG", "TikZ"].map(|format| {
        let request = request.clone();
        button(format, "", move || chore.set(Some(request("download", format))))
            .attr("aria-label", &format!("Download {format}"))
    });
    let kit_host = host.clone();
    html("div", "share")
        .children(rows)
        .child(html("div", "choices").child(html("b", "").text("Picture")).children(downloads))
        .child(html("p", "quiet news").attr("role", "status").live_text(move || news.get()))
        .live(move |_| {
            let texts = texts.clone();
            texts.iter().for_each(|text| text.set_value(""));
            kit_host.ask("share", &request("kit", "svg"), 0, move |kit| match kit {
                Ok(Kit { link, snippet, iframe }) => {
                    texts.iter().zip([link, snippet, iframe]).for_each(|(text, value)| text.set_value(&value))
                }
                Err(refusal) => news.set(refusal),
            });
        })
        .live(move |_| {
            if let Some(chore) = &*chore.read() {
                host.ask("share", chore, 0, report);
            }
        })
}
