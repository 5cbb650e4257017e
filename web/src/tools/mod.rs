//! Elements that are not games. Each holds one line of text, which is its `position`.

mod algebras;
pub mod calculator;
mod camera;
mod charts;
pub mod closure;
pub mod conjecture;
pub mod number_tree;

use crate::dom::{El, entry, html, notation_field};
use crate::widget::Controller;
use crate::{Host, Widget};
use coppice_protocol::Question;
use leptos::prelude::*;
use serde::de::DeserializeOwned;

#[derive(Clone, Copy)]
struct Tool {
    host: StoredValue<Host, LocalStorage>,
    example: &'static str,
    /// What was last asked for, and the last text that was good.
    asked: RwSignal<Option<String>>,
    held: RwSignal<Option<String>>,
    fault: RwSignal<Option<String>>,
    /// Whether it was the reader who asked, and not the page.
    submitted: RwSignal<bool>,
}

impl Tool {
    fn mount(host: Host, example: &'static str, view: fn(Self) -> El) -> Widget {
        host.adopt(include_str!("../../styles/widget.css"));
        [crate::boards::stage::STYLE, crate::boards::TEXT_STYLE, include_str!("../../styles/tools.css")]
            .into_iter()
            .for_each(|css| host.adopt(css));
        Widget::new(host, move |host| {
            let tool = Self {
                host: StoredValue::new_local(host),
                example,
                asked: RwSignal::default(),
                held: RwSignal::default(),
                fault: RwSignal::default(),
                submitted: RwSignal::default(),
            };
            (tool, html("div", "table live").child(view(tool).attr("part", "table")))
        })
    }

    fn ask<T: DeserializeOwned>(self, call: &str, text: &str, then: impl Fn(T) + 'static) {
        self.put(&Question { call: call.into(), text: text.into(), ..Question::default() }, then);
    }

    /// Puts a question to the engine. A refusal is shown under the field.
    fn put<T: DeserializeOwned>(self, question: &Question, then: impl Fn(T) + 'static) {
        self.host.get_value().ask("numbers", question, 0, move |answer| {
            answer.map_or_else(|refusal| self.fault.set(Some(refusal)), &then)
        });
    }

    fn submit(self, text: String) {
        self.open(Some(text), "");
        self.submitted.set(true);
    }

    /// A refusal, with the text around its place and that place marked.
    fn refusal(self, message: &str) -> El {
        const AROUND: usize = 40;
        let place = message
            .strip_prefix("At character ")
            .and_then(|rest| rest.split(':').next()?.parse::<usize>().ok()?.checked_sub(1));
        let text: Vec<_> = format!("{} ", self.asked.get_untracked().unwrap_or_default()).encode_utf16().collect();
        let excerpt =
            place.filter(|&at| at < text.len() && self.held.get_untracked() != self.asked.get_untracked()).map(|at| {
                let [before, own, after] =
                    [at.saturating_sub(AROUND)..at, at..at + 1, at + 1..text.len().min(at + AROUND)]
                        .map(|range| String::from_utf16_lossy(&text[range]));
                html("code", "").text(&before).child(html("mark", "").text(&own)).text(&after)
            });
        html("p", "error").attr("part", "error").attr("role", "alert").text(message).children(excerpt)
    }

    /// A field that asks for its text, over the place where a refusal is shown.
    fn field(self, label: &str, action: &str) -> El {
        let input = notation_field("input", label).live_value(move || self.asked.get().unwrap_or_default());
        let form = entry(input, action, move |text| self.submit(text));
        let error =
            html("div", "").live_children(move || self.fault.read().iter().map(|fault| self.refusal(fault)).collect());
        html("div", "").child(form).child(error)
    }

    /// A button that asks for a text.
    fn suggestion(self, text: &str) -> El {
        let own = text.to_string();
        crate::button::button(text, "", move || self.submit(own.clone()))
    }
}

/// A stalk, drawn by the public element.
fn stalk_figure(stalk: &str) -> El {
    html("coppice-hackenbush", "stalk").attr("mode", "figure").attr("position", stalk)
}

impl Controller for Tool {
    fn configure(&self) {}

    fn open(&self, text: Option<String>, _: &str) {
        self.fault.set(None);
        self.submitted.set(false);
        self.asked.set(Some(text.unwrap_or_else(|| self.example.into())));
    }

    fn position(&self) -> Option<String> {
        self.held.get().or_else(|| self.asked.get())
    }

    fn fault(&self) -> RwSignal<Option<String>> {
        self.fault
    }

    fn save(&self) -> Vec<String> {
        self.position().into_iter().collect()
    }

    fn restore(&self, saved: &[String]) {
        self.open(saved.first().cloned(), "");
    }
}
