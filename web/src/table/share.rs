//! The share panel: this position as a link, a snippet, an iframe or a file.

use super::Table;
use crate::boards::Board;
use crate::button::button;
use crate::dom::{El, html};
use crate::settings::Mode;
use coppice_protocol::Question;
use coppice_values::Player;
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

/// What `js/share.js` needs to know besides the element's own attributes.
fn request<G: Board>(table: Table<G>, call: &str, format: &str) -> Question {
    let (history, settings) = (table.history.read(), table.settings.read());
    // A review is shared whole; any other game, from where it stands.
    let (shared, mover, moves) = match table.reviewing.get() {
        true => (table.text.get(), history.mover_after(0), history.record_of(usize::MAX)),
        false => (
            table.position(),
            if settings.mode == Mode::Explore { Player::Left } else { history.mover() },
            String::new(),
        ),
    };
    Question {
        format: format.into(),
        player: mover.into(),
        root: settings.look.root,
        positions: vec![shared.unwrap_or_default(), moves],
        ..table.question(call)
    }
}

pub(super) fn view<G: Board>(table: Table<G>) -> El {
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
        button(format, "", move || chore.set(Some(request(table, "download", format))))
            .attr("aria-label", &format!("Download {format}"))
    });
    html("div", "share")
        .children(rows)
        .child(html("div", "choices").child(html("b", "").text("Picture")).children(downloads))
        .child(html("p", "quiet news").attr("role", "status").live_text(move || news.get()))
        .live(move |_| {
            let texts = texts.clone();
            texts.iter().for_each(|text| text.set_value(""));
            table.host.get_value().ask("share", &request(table, "kit", "svg"), 0, move |kit| match kit {
                Ok(Kit { link, snippet, iframe }) => {
                    texts.iter().zip([link, snippet, iframe]).for_each(|(text, value)| text.set_value(&value))
                }
                Err(refusal) => news.set(refusal),
            });
        })
        .live(move |_| {
            if let Some(chore) = &*chore.read() {
                table.host.get_value().ask("share", chore, 0, report);
            }
        })
}
