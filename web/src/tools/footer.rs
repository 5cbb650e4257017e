//! The last row of every tool, which shares it, or a still of it.

use super::tool::{Tool, ToolState};
use crate::panels::{SharePanel, Shared};
use crate::ui::{Button, icons};
use coppice_protocol::elements::FRAME;
use coppice_protocol::value_of;
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Sharing {
    Tool,
    Still(&'static str),
}

#[component]
pub(super) fn Footer<S: ToolState>(tool: Tool<S>) -> impl IntoView {
    let (open, position) = (RwSignal::new(None::<Sharing>), tool.select(S::position));
    let button = move |label: String, icon, own: Sharing| {
        let is_open = Signal::derive(move || open.get() == Some(own));
        view! { <Button label icon expanded=is_open on_press=move || open.set((!is_open.get()).then_some(own)) /> }
    };
    let still_button = move |&(view, name): &(&'static str, &str)| {
        button(format!("Picture of {name}"), icons::PICTURE, Sharing::Still(view))
    };
    let content = move |sharing| match (sharing, S::ELEMENT, untrack(|| tool.given.get("site"))) {
        (Sharing::Tool, ..) => {
            let shared = Memo::new(move |_| {
                let mut attributes = tool.state.read().attributes();
                let frame =
                    tool.given.among(FRAME).into_iter().filter(|(name, _)| value_of(&attributes, name).is_none());
                attributes.extend(Vec::from_iter(frame));
                Some(Shared::tool(S::ELEMENT, attributes))
            });
            view! { <SharePanel shared /> }.into_any()
        }
        (Sharing::Still(view), "closure", site) => {
            view! { <coppice-closure mode="figure" view=view panel="share" site=site position=position /> }.into_any()
        }
        (Sharing::Still(_), _, site) => {
            view! { <coppice-number-tree mode="figure" panel="share" site=site position=position /> }.into_any()
        }
    };
    view! {
        <div class="section footer" hidden=move || tool.given.get("controls").is_some_and(|controls| S::ELEMENT != "sheet" && controls.trim() == "none")>
            <div class="choices">
                {button("Share".into(), icons::SHARE, Sharing::Tool)}
                {S::STILLS.iter().map(still_button).collect_view()}
            </div>
            {move || open.get().map(content)}
        </div>
    }
}
