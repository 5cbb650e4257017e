//! The last row of every tool, which shares it, or a still of it.

use super::tool::{Tool, ToolState};
use crate::panels::{SharePanel, Shared};
use crate::ui::{Button, effect, icons};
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
    let open = RwSignal::new(None::<Sharing>);
    let button = move |label: String, icon, own: Sharing| {
        let is_open = Signal::derive(move || open.get() == Some(own));
        view! { <Button label icon expanded=is_open on_press=move || open.set((!is_open.get()).then_some(own)) /> }
    };
    let still_button = move |&(view, name): &(&'static str, &str)| {
        button(format!("Picture of {name}"), icons::PICTURE, Sharing::Still(view))
    };
    let content = move |sharing| match sharing {
        Sharing::Tool => {
            let shared = Memo::new(move |_| {
                let mut attributes = tool.state.read().attributes();
                let frame =
                    tool.given.among(FRAME).into_iter().filter(|(name, _)| value_of(&attributes, name).is_none());
                attributes.extend(Vec::from_iter(frame));
                Some(Shared::tool(S::ELEMENT, attributes))
            });
            view! { <SharePanel shared /> }.into_any()
        }
        Sharing::Still(view) => view! { <Figure tool view /> }.into_any(),
    };
    view! {
        <div class="section footer" hidden=move || tool.given.get("controls").is_some_and(|controls| S::ELEMENT != "sheet" && controls.trim() == "none")>
            <div class="choices">
                {S::STILLS.iter().map(still_button).collect_view()}
                {button("Share".into(), icons::SHARE, Sharing::Tool)}
            </div>
            {move || open.get().map(content)}
        </div>
    }
}

/// The tool's own element as a figure, with its share panel open.
#[component]
fn Figure<S: ToolState>(tool: Tool<S>, view: &'static str) -> impl IntoView {
    let (holder, attributes) = (NodeRef::<leptos::html::Div>::new(), tool.select(S::attributes));
    effect(move || {
        let (Some(holder), Ok(figure)) = (holder.get(), document().create_element(&format!("coppice-{}", S::ELEMENT)))
        else {
            return;
        };
        let own =
            [("mode", "figure"), ("panel", "share")].into_iter().chain((S::STILLS.len() > 1).then_some(("view", view)));
        let given = [attributes.get(), tool.given.among(&["site"])].concat();
        for (name, value) in given.iter().map(|(name, value)| (name.as_str(), value.as_str())).chain(own) {
            let _ = figure.set_attribute(name, value);
        }
        holder.replace_children_with_node_1(&figure);
    });
    view! { <div node_ref=holder></div> }
}
