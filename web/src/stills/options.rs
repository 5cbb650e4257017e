//! `<coppice-options>`: a position with arrows to its options, which the reader can unfold.

use super::{Illustration, Still, StillCard};
use crate::ask::{Timing, ask};
use crate::ui::{Refusal, Roving, effect, follow};
use coppice_figures::options::{Node, Placed};
use coppice_figures::{Path, Picture};
use coppice_games::catalogue::{MoveName, Position};
use coppice_protocol::{AppraiseEach, Attributes, Outcome, Valued};
use coppice_solver::Game;
use coppice_values::{Fault, Player, read_whole};
use leptos::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

const MAX_DEPTH: u64 = 8;

/// What is written under each position.
#[derive(Clone, Copy, PartialEq)]
enum Marks {
    Outcomes,
    Values,
    Nothing,
}

#[derive(Clone, PartialEq)]
struct Subject {
    start: Position,
    depth: usize,
    marks: Marks,
    merges_symmetric: bool,
}

fn subject(still: Still) -> Result<Subject, Refusal> {
    let get = |name: &str| still.attributes.get(name);
    let variant = still.variant().map_err(|fault| Refusal::new(fault, &get("rules").unwrap_or_default()))?;
    let text = still.position.get().map_or_else(|| variant.example(), Ok).map_err(|fault| Refusal::new(fault, ""))?;
    let mut attributes = Attributes::new(&get);
    let marks = attributes
        .choose("notes", &[("outcomes", Marks::Outcomes), ("values", Marks::Values), ("none", Marks::Nothing)]);
    let merges_symmetric = attributes.choose("symmetric", &[("each", false), ("once", true)]);
    let depth =
        attributes.text("depth").map_or(Some(1), |depth| read_whole(&depth).ok().filter(|&depth| depth <= MAX_DEPTH));
    let depth = attributes.keep(
        depth.ok_or_else(|| Fault::input(format!("the attribute depth must be a whole number from 0 to {MAX_DEPTH}"))),
    );
    let start = variant.read(&text).map_err(|fault| Refusal::new(fault, &text))?;
    attributes
        .mistake
        .map_or(Ok(Subject { start, depth: depth.unwrap_or(1) as usize, marks, merges_symmetric }), |fault| {
            Err(Refusal::new(fault, ""))
        })
}

fn letter(position: &Position, outcome: Outcome) -> &'static str {
    let outcome = coppice_values::Outcome::from(outcome);
    let starters = position.turn().map_or(Player::BOTH, |turn| [turn; 2]);
    match starters.map(|first| outcome.winner(first).map(|winner| winner == first)) {
        [Some(true), Some(true)] => "N",
        [Some(false), Some(false)] => "P",
        [Some(true), _] => "L",
        [Some(false), _] => "R",
        [None, _] => "draw",
    }
}

fn mark(position: &Position, known: Option<&Valued>, marks: Marks) -> String {
    let Some(known) = known.filter(|_| marks != Marks::Nothing) else { return String::new() };
    let value = known.value.clone().filter(|_| marks == Marks::Values);
    value.unwrap_or_else(|| known.outcome.map_or("?", |outcome| letter(position, outcome)).into())
}

/// What the letters that are on show mean.
fn key(shown: &BTreeSet<String>, [left, right]: [&str; 2]) -> String {
    let meanings = [
        ("P", "the player to move loses".into()),
        ("N", "the player to move wins".into()),
        ("L", format!("{left} wins whoever starts")),
        ("R", format!("{right} wins whoever starts")),
        ("?", "not solved".into()),
    ];
    meanings
        .into_iter()
        .filter(|(letter, _)| shown.contains(*letter))
        .map(|(letter, meaning): (_, String)| format!("{letter}: {meaning}. "))
        .collect()
}

/// Reads `start; start 0 2`: the positions that are folded or unfolded against what the depth says, each by the moves
/// that lead to it.
fn read_toggled(text: &str) -> BTreeSet<Vec<MoveName>> {
    let moves =
        |path: &str| path.trim().strip_prefix("start")?.split_whitespace().map(|name| name.parse().ok()).collect();
    text.split("; ").filter_map(moves).collect()
}

fn write_toggled(toggled: &BTreeSet<Vec<MoveName>>) -> String {
    let path = |moves: &Vec<MoveName>| moves.iter().fold("start".to_string(), |path, name| format!("{path} {name}"));
    Vec::from_iter(toggled.iter().map(path)).join("; ")
}

/// A memo for what cannot be compared. It is worked out once for each change, however many read it.
fn kept<T: Send + Sync + 'static>(work_out: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    Memo::new_with_compare(move |_| work_out(), |_, _| true)
}

pub(super) fn options(still: Still) -> AnyView {
    let (attributes, presentation, subject) =
        (still.attributes, still.attributes.presentation(), Memo::new(move |_| subject(still)));
    // The reader's own choices take the place of the author's.
    let written = Memo::new(move |_| still.toggled.get().or_else(|| attributes.get("toggled")).unwrap_or_default());
    let toggled = Memo::new(move |_| read_toggled(&written.read()));
    let known = RwSignal::new(BTreeMap::<String, Valued>::new());
    let variant = Memo::new(move |_| still.variant().ok());
    effect(move || {
        follow(subject);
        follow(variant);
        known.set(BTreeMap::new());
    });
    Effect::watch(move || (subject.get(), variant.get()), move |_, _, _| still.toggled.set(None), false);
    let tree = kept(move || {
        let Subject { start, depth, merges_symmetric, .. } = subject.get()?;
        Node::grow(start, merges_symmetric, &|moves| (moves.len() < depth) != toggled.read().contains(moves))
            .map_err(|fault| Refusal::new(fault, ""))
    });
    let failure = RwSignal::new(None::<Refusal>);
    effect(move || {
        failure.set(None);
        let Some((tree, variant)) =
            tree.get().ok().zip(variant.get()).filter(|_| subject.get().is_ok_and(|own| own.marks != Marks::Nothing))
        else {
            return;
        };
        let unknown =
            tree.all().into_iter().map(|node| node.position().text()).filter(|text| !known.read().contains_key(text));
        let positions = Vec::from_iter(BTreeSet::from_iter(unknown));
        if !positions.is_empty() {
            ask(&AppraiseEach { game: (&variant).into(), positions: positions.clone() }, Timing::USUAL, move |found| {
                match found {
                    Ok(found) => known.write().extend(positions.iter().cloned().zip(found)),
                    Err(refused) => failure.set(Some(Refusal::new(refused, ""))),
                }
            });
        }
    });
    let mark_of = move |position: &Position| {
        mark(
            position,
            known.read().get(&position.text()),
            subject.read().as_ref().map_or(Marks::Nothing, |own| own.marks),
        )
    };
    let drawn = kept(move || {
        let presentation = presentation.get().ok()?;
        Some(
            failure
                .get()
                .map_or(tree.get(), Err)
                .and_then(|tree| tree.picture(&presentation, &mark_of).map_err(|fault| Refusal::new(fault, ""))),
        )
    });
    let button = move |Placed { position, moves, bounds, is_unfolded }| {
        let has_options = Player::BOTH.into_iter().any(|player| position.moves(player).next().is_some());
        let text = position.text();
        let spoken = format!(
            "{}, after {} moves. {}",
            if text.is_empty() { "Nothing" } else { &text },
            moves.len(),
            mark_of(&position)
        );
        let toggle = move |_| {
            if has_options {
                still.toggled.set(Some(write_toggled(&(&toggled.get() ^ &BTreeSet::from([moves.clone()])))));
            }
        };
        view! {
            <path
                role="button"
                d=Path::rounded(bounds, 0.15).to_string()
                data-key=""
                data-position=text
                data-mark=mark_of(&position)
                aria-label=spoken
                aria-expanded=has_options.then(|| is_unfolded.to_string())
                aria-disabled=(!has_options).then_some("true")
                on:click=toggle
            />
        }
    };
    let diagram = move || {
        let (presentation, (picture, mut placed)) = presentation.get().ok().zip(drawn.get()?.ok())?;
        placed.sort_by_key(|own| own.moves.len());
        let buttons = placed.into_iter().map(button).collect_view();
        Some(
            view! { <Illustration picture=presentation.for_screen(picture)><g class="moves">{buttons}</g></Illustration> },
        )
    };
    // A diagram that is too wide for its place opens on its root.
    let (scroller, mut is_centred) = (NodeRef::<leptos::html::Div>::new(), false);
    effect(move || {
        let (Some(scroller), Some(Ok((picture, placed)))) = (scroller.get(), &*drawn.read()) else { return };
        let Some(root) = placed.last().filter(|_| !std::mem::replace(&mut is_centred, true)) else { return };
        let share = (root.bounds.min.toward(root.bounds.max, 0.5).x - picture.bounds.min.x) / picture.bounds.size().x;
        request_animation_frame(move || {
            scroller.set_scroll_left((share * f64::from(scroller.scroll_width())) as i32 - scroller.client_width() / 2)
        });
    });
    let key = move || {
        let shown = tree.read().as_ref().ok()?.all().into_iter().map(|node| mark_of(node.position())).collect();
        let rule = if variant.get()?.is_misere() { "Misère play. " } else { "" };
        let merging = if subject.get().ok()?.merges_symmetric { "Symmetric options are drawn once. " } else { "" };
        Some(format!("{rule}{merging}{}", key(&shown, presentation.get().ok()?.names())))
    };
    let picture = Signal::derive(move || {
        let with_key = |(picture, _): (Picture, _)| {
            picture.with_caption(&key().unwrap_or_default()).map_err(|fault| Refusal::new(fault, ""))
        };
        drawn.get().map(|drawn| drawn.and_then(with_key))
    });
    let shared = Signal::derive(move || {
        let own = Some(written.get()).filter(|text| !text.is_empty()).map(|text| ("toggled".into(), text));
        [still.shared(variant.get().and_then(|variant| variant.example().ok())), Vec::from_iter(own)].concat()
    });
    view! {
        <StillCard element="options" attributes subject=shared picture>
            <Roving label="The position and its options"><div class="diagram" node_ref=scroller>{diagram}</div></Roving>
            <p class="quiet key">{key}<span class="invitation">"Choose a position to unfold it."</span></p>
        </StillCard>
    }
    .into_any()
}
