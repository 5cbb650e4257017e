//! The open position, in the public element.

use super::use_studio;
use coppice_protocol::value_of;
use leptos::prelude::*;

#[component]
pub(super) fn OpenGame(
    #[prop(optional)] class: &'static str,
    #[prop(into)] attributes: Signal<Vec<(String, String)>>,
) -> impl IntoView {
    let studio = use_studio();
    let given = move |name: &'static str| move || value_of(&attributes.read(), name);
    view! {
        <coppice-game
            class=class
            part=(class == "preview").then_some(class)
            game=move || studio.variant.read().name()
            rules=move || studio.variant.read().typed_rules().map(String::from)
            site=studio.attribute("site")
            position=studio.published
            mode=given("mode")
            panel=given("panel")
            puzzle=given("puzzle")
            side=given("side")
            first=given("first")
            level=given("level")
            misere=given("misere")
            palette=given("palette")
            ground=given("ground")
            caption=given("caption")
            names=given("names")
            look=given("look")
            notes=given("notes")
            legend=given("legend")
            labels=given("labels")
            math=given("math")
            controls=given("controls")
            inline=given("inline")
            view=given("view")
            shade=given("shade")
            mark=given("mark")
        />
    }
}
