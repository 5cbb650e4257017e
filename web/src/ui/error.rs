//! Messages about what went wrong.

use super::Button;
use crate::ask::Outage;
use coppice_protocol::Failure;
use leptos::prelude::*;

/// How many characters are shown on each side of a mistake.
const EXCERPT: usize = 40;

/// A failure, with the text that its offset points into.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Refusal {
    pub failure: Failure,
    pub text: String,
}

impl Refusal {
    pub fn new(failure: impl Into<Failure>, text: &str) -> Self {
        Self { failure: failure.into(), text: text.into() }
    }
}

/// The text before the character at a UTF-16 offset, that character, and the text after it.
fn excerpt(text: &str, offset: usize) -> Option<[String; 3]> {
    let characters: Vec<_> = text.chars().chain([' ']).collect();
    let ends = characters.iter().scan(0, |end, character| {
        *end += character.len_utf16();
        Some(*end)
    });
    let at = ends.into_iter().position(|end| end > offset)?;
    let ranges = [at.saturating_sub(EXCERPT)..at, at..at + 1, at + 1..characters.len().min(at + EXCERPT)];
    Some(ranges.map(|range| characters[range].iter().collect()))
}

#[component]
pub(crate) fn ErrorMessage(
    failure: Failure,
    /// The text that was refused. It is quoted, with the place of the mistake marked.
    #[prop(optional, into)]
    text: Option<String>,
) -> impl IntoView {
    let quoted = text.zip(failure.offset).and_then(|(text, offset)| excerpt(&text, offset));
    let quoted = quoted.map(|[before, mistake, after]| view! { <code>{before} <mark>{mistake}</mark> {after}</code> });
    view! {
        <p class="error" part="error" role="alert">
            {failure.to_string()}
            {quoted}
        </p>
    }
}

/// Says that the element cannot get its answers, and offers to try again. Every element shows one.
#[component]
pub(crate) fn OutageMessage() -> impl IntoView {
    let outage = expect_context::<Outage>();
    let message = Memo::new(move |_| outage.failure.read().as_ref().map(Failure::to_string));
    view! {
        <Show when=move || message.read().is_some()>
            <div class="error outage" part="error" role="alert">
                <p>{move || message.get()}</p>
                <Button label="Try again" on_press=move || outage.retry() />
            </div>
        </Show>
    }
}

#[cfg(test)]
mod tests {
    use super::excerpt;

    #[test]
    fn an_excerpt_keeps_each_character_whole() {
        assert_eq!(excerpt("𝑛 + 𝑚", 5), Some(["𝑛 + ".into(), "𝑚".into(), " ".into()]));
        assert_eq!(excerpt("1 +", 3), Some(["1 +".into(), " ".into(), String::new()]));
        assert_eq!(excerpt("1", 9), None);
    }
}
