//! A surreal number on the screen, none of which is ever hidden without a word.

use crate::ui::{effect, on_resize};
use coppice_surreal::Written;
use coppice_values::Grouped;
use leptos::html::Div;
use leptos::prelude::*;

/// A text that is longer than this is shown by its two ends.
const MAX_WRAPPED: usize = 400;
const END_SHOWN: usize = 60;

/// MathML cannot wrap, so a formula that is too wide for its place is shown as text, which can.
#[component]
pub(super) fn Formula(
    /// Such as `x = `.
    #[prop(optional, into)]
    before: String,
    /// Markup that Coppice wrote.
    mathml: String,
    /// The same formula in ASCII.
    text: String,
) -> impl IntoView {
    let (line, is_too_wide) = (NodeRef::<Div>::new(), RwSignal::new(false));
    let measure = move || {
        if let Some(line) = line.try_get_untracked().flatten() {
            is_too_wide.set(line.scroll_width() > line.client_width() + 1);
        }
    };
    effect(move || {
        if let Some(line) = line.get() {
            measure();
            on_resize(&line, measure);
        }
    });
    let (wrapped, note) = abridged(&Written { text, ..Written::default() }.unicode());
    // A line may break before a sign, so that it need not break inside a number.
    let wrapped = format!("{before}{wrapped}");
    let terms = move || {
        let (mut terms, mut rest) = (Vec::new(), wrapped.as_str());
        while let Some((at, _)) = rest.char_indices().skip(1).find(|(_, c)| "+−/".contains(*c)) {
            terms.push(rest[..at].to_string());
            rest = &rest[at..];
        }
        terms.into_iter().chain([rest.to_string()]).map(|term| view! { {term}<wbr /> }).collect_view()
    };
    view! {
        <div class="shown" class:too-wide=is_too_wide>
            <div class="one-line" node_ref=line>{before}<span inner_html=mathml></span></div>
            <Show when=move || is_too_wide.get()>
                <p class="wrapped">{terms()}</p>
                {note.clone().map(|note| view! { <p class="quiet omitted">{note}</p> })}
            </Show>
        </div>
    }
}

/// The text, and a note if its middle has been left out.
fn abridged(text: &str) -> (String, Option<String>) {
    let characters: Vec<_> = text.chars().collect();
    if characters.len() <= MAX_WRAPPED {
        return (text.into(), None);
    }
    let [start, end] = [&characters[..END_SHOWN], &characters[characters.len() - END_SHOWN..]].map(String::from_iter);
    let left_out = Grouped((characters.len() - 2 * END_SHOWN) as u64);
    (format!("{start} … {end}"), Some(format!("The middle {left_out} characters are not shown.")))
}

#[cfg(test)]
mod tests {
    use super::abridged;

    #[test]
    fn a_text_is_whole_or_says_how_much_is_missing() {
        assert_eq!(abridged(&"ω".repeat(400)), ("ω".repeat(400), None));
        assert_eq!(abridged(&"ω".repeat(2000)).1.as_deref(), Some("The middle 1,880 characters are not shown."));
    }
}
