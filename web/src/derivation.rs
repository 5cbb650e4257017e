//! Why a Hackenbush position has its value: steps that light their part, and open further.

use crate::button::button;
use crate::dom::{El, html, keep};
use crate::host::Subject;
use coppice_protocol::{Question, Step};
use leptos::prelude::*;
use std::rc::Rc;

/// Lights the edges of these names on the board.
type Light = Rc<dyn Fn(&[String])>;

pub(crate) fn view(subject: Subject, engine: &'static str, light: Light) -> El {
    html("div", "").live_children(move || {
        let question = (subject.question)("explain");
        keep(Dimmer(light.clone()));
        vec![steps(&subject, engine, question, Some(light.clone()))]
    })
}

/// Puts the light out when the steps go.
struct Dimmer(Light);

impl Drop for Dimmer {
    fn drop(&mut self) {
        self.0(&[]);
    }
}

/// Only the steps of the position on the board can light it, one at a time.
fn steps(subject: &Subject, engine: &'static str, question: Question, light: Option<Light>) -> El {
    let (found, subject) = (RwSignal::new(None::<Result<Vec<Step>, String>>), subject.clone());
    subject.host.ask(engine, &question, 0, move |answer| found.set(Some(answer)));
    let shown = RwSignal::new(None);
    let step = move |index: usize, step: Step, is_whole: bool| {
        let (open, Step { text, position, lit, .. }) = (RwSignal::new(false), step);
        let (is_shown, light) = (move || shown.get() == Some(index), light.clone());
        let show = move || {
            shown.set((!is_shown()).then_some(index));
            light.iter().for_each(|light| light(if is_shown() { &lit } else { &[] }));
        };
        // The board may be off the screen by now, so the part is also drawn here.
        let (host, drawn) = (subject.host.clone(), position.clone());
        let figure =
            move || host.kin("hackenbush").attr("class", "part").attr("mode", "figure").attr("position", &drawn);
        let figure = html("div", "").live_children(move || Vec::from_iter(is_shown().then(&figure)));
        let show = button("Show", "", show).pressed(is_shown);
        let further = (!is_whole && position.len() > 1)
            .then(|| button("Open", "", move || open.set(!open.get())).pressed(move || open.get()));
        let (subject, part) = (subject.clone(), Question { text: position, played: String::new(), ..question.clone() });
        let inner = html("div", "")
            .live_children(move || Vec::from_iter(open.get().then(|| steps(&subject, engine, part.clone(), None))));
        html("li", "")
            .child(html("div", "choices").child(html("p", "").text(&text)).child(show).children(further))
            .child(figure)
            .child(inner)
    };
    html("div", "derivation").live_children(move || match found.get() {
        None => vec![html("p", "waiting").text("Working it out…")],
        Some(Err(refusal)) => vec![html("p", "").text(&refusal)],
        Some(Ok(steps)) => {
            let last = steps.len().saturating_sub(1);
            vec![html("ol", "").children(steps.into_iter().enumerate().map(|(i, own)| step(i, own, i == last)))]
        }
    })
}
