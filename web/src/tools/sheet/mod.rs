//! `<coppice-sheet>`: problems that a teacher has picked, for a class to answer on the screen or on paper.

mod paper;
mod problem;
mod pupil;
mod state;
mod storage;
mod teacher;

use super::tool::{Tool, ToolState};
use crate::{Host, Widget};
use leptos::prelude::*;
use state::ProblemSheet;

const STYLE: &str = include_str!("../../../styles/sheet.css");

pub fn mount(host: Host) -> Widget {
    let mut sheet = ProblemSheet::default();
    sheet.configure(&|name| host.attribute(name));
    Tool::mount(host, STYLE, sheet, |tool| {
        let is_teachers = Memo::new(move |_| tool.given.says("mode", "edit"));
        view! {
            <Show when=move || is_teachers.get() fallback=move || view! { <pupil::Pupil tool /> }>
                <teacher::Teacher tool />
            </Show>
        }
    })
}

fn print() {
    let _ = window().print();
}
