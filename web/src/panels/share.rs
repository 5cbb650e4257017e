//! The share panel: a position as a link, a snippet, an iframe or a file. `js/share.js` writes them.

use crate::ask::{Timing, ask, browser_requests, use_answer};
use crate::ui::{Button, Toggle, effect};
use coppice_games::catalogue::Variant;
use coppice_protocol::GameRecord;
use coppice_protocol::elements::has_element;
use leptos::html::Textarea;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

browser_requests! {
    Shared -> ShareTexts;
    Download -> String;
    CopyText -> bool;
}

/// An element to share. As a request, it asks for the texts that open it.
#[derive(Clone, PartialEq, Serialize)]
pub(crate) struct Shared {
    /// The element's name, without `coppice-`.
    element: &'static str,
    attributes: Vec<(String, String)>,
    /// The game whose picture stands in for the element where scripts do not run.
    record: Option<GameRecord>,
    /// Or else that picture itself, as SVG and as TikZ.
    drawn: Option<[String; 2]>,
}

impl Shared {
    pub fn new(variant: &Variant, mut attributes: Vec<(String, String)>, record: GameRecord) -> Self {
        let game = variant.game();
        if !has_element(game) && !game.takes_rules() {
            attributes.insert(0, ("game".into(), variant.name()));
        }
        attributes.extend(variant.typed_rules().map(|rules| ("rules".into(), rules.into())));
        attributes.extend(variant.is_misere().then(|| ("misere".into(), String::new())));
        Self { record: Some(record), ..Self::tool(if has_element(game) { game.name } else { "game" }, attributes) }
    }

    /// An element that is not a game.
    pub fn tool(element: &'static str, attributes: Vec<(String, String)>) -> Self {
        Self { element, attributes, record: None, drawn: None }
    }

    pub fn with_picture(self, svg: String, tikz: String) -> Self {
        Self { drawn: Some([svg, tikz]), ..self }
    }
}

#[derive(Clone, Default, Deserialize)]
pub(crate) struct ShareTexts {
    link: String,
    snippet: String,
    /// The snippet with a picture that shows where scripts do not run.
    pictured: String,
    iframe: String,
    /// Why they will not work for other people, if they will not.
    warning: String,
}

/// The answer is the name of the file.
#[derive(Clone, Serialize)]
struct Download {
    format: &'static str,
    shared: Shared,
}

/// The answer says whether the clipboard took it.
#[derive(Clone, Serialize)]
struct CopyText {
    text: String,
}

#[component]
pub(crate) fn SharePanel(shared: Memo<Option<Shared>>) -> impl IntoView {
    let answer = use_answer(Timing::USUAL, move || shared.get());
    let texts = move || answer.get().and_then(Result::ok).unwrap_or_default();
    let (news, download) = (RwSignal::new(String::new()), RwSignal::new(None::<Download>));
    // What was copied or saved is no longer what the panel shows.
    effect(move || news.set(answer.get().and_then(Result::err).map(|refusal| refusal.to_string()).unwrap_or_default()));
    effect(move || {
        if let Some(download) = &*download.read() {
            ask(download, Timing::USUAL, move |saved| {
                news.set(saved.map_or_else(|refusal| refusal.to_string(), |name| format!("Saved as {name}.")));
            });
        }
    });
    let (is_pictured, has_picture) = (
        RwSignal::new(false),
        Memo::new(move |_| {
            shared.read().as_ref().is_some_and(|shared| shared.record.is_some() || shared.drawn.is_some())
        }),
    );
    let snippet = Signal::derive(move || if is_pictured.get() { texts().pictured } else { texts().snippet });
    let download_button = move |format: &'static str| {
        let start = move || {
            news.set("Making the file…".into());
            download.set(shared.get().map(|shared| Download { format, shared }));
        };
        view! { <Button label=format spoken=format!("Download {format}") on_press=start /> }
    };
    view! {
        <div class="share">
            <p class="warning">{move || texts().warning}</p>
            <CopyField title="Link" advice="to what is shown here" text=Signal::derive(move || texts().link) news />
            <CopyField title="Snippet" advice="to paste into a page or a post" text=snippet news />
            <div class="choices" hidden=move || !has_picture.get()>
                <Toggle label="With a picture" flag=is_pictured />
                <span class="quiet">"a longer snippet, which shows in feeds and email too"</span>
            </div>
            <CopyField title="Iframe" advice="for hosts that strip scripts" text=Signal::derive(move || texts().iframe) news />
            <div class="choices" hidden=move || !has_picture.get()>
                <b>"Picture"</b>
                {["SVG", "PNG", "TikZ"].into_iter().map(download_button).collect_view()}
            </div>
            <div class="choices">
                <b>"One file"</b>
                {download_button("HTML")}
                <span class="quiet">"works from a disk, with no network"</span>
            </div>
            <p class="quiet news" role="status">{move || news.get()}</p>
        </div>
    }
}

#[component]
pub(crate) fn CopyField(
    title: &'static str,
    advice: &'static str,
    text: Signal<String>,
    news: RwSignal<String>,
) -> impl IntoView {
    let (field, copy) = (NodeRef::<Textarea>::new(), RwSignal::new(None::<CopyText>));
    let select = move || {
        if let Some(field) = field.get() {
            field.select();
        }
    };
    effect(move || {
        if let Some(copy) = &*copy.read() {
            ask(copy, Timing::USUAL, move |is_copied| {
                news.set(match is_copied {
                    Ok(true) => format!("{title} copied."),
                    _ => "This page may not use the clipboard. The text is selected, for you to copy.".into(),
                });
            });
        }
    });
    let start_copy = move || {
        select();
        copy.set(Some(CopyText { text: text.get() }));
    };
    view! {
        <div class="field">
            <p><b>{title}</b> " " <span class="quiet">{advice}</span></p>
            <textarea
                node_ref=field
                rows="1"
                placeholder="Working it out…"
                wrap="off"
                readonly
                spellcheck="false"
                aria-label=title
                prop:value=move || text.get()
                on:focus=move |_| select()
            ></textarea>
            <Button label="Copy" spoken=format!("Copy {title}") enabled=Signal::derive(move || !text.read().is_empty()) on_press=start_copy />
        </div>
    }
}
