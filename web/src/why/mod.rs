//! Why a Hackenbush position has its value: the verdict, the values on the picture, and the rule behind each.
//!
//! It is the figure `view="why"`. It is also the panel Why of a board.

mod piece;
mod verdict;

pub(crate) use verdict::{Verdict, use_summary};

use crate::boards::{XorTables, bits_for};
use crate::game::use_game;
use crate::patience::{Patience, PatienceButton};
use crate::ui::{Button, effect, follow, listen};
use coppice_figures::excerpt::Excerpt;
use coppice_figures::plain;
use coppice_games::catalogue::{MoveName, Position};
use coppice_protocol::{Derivation, Derive, PieceValues, Reason};
use coppice_session::Session;
use coppice_solver::Game;
use coppice_values::Player;
use leptos::html::Div;
use leptos::prelude::*;
use piece::{Marks, PiecePicture, Row, ValueButton};

/// The most pieces that are drawn.
const MAX_PIECES: usize = 16;

#[component]
pub(crate) fn HackenbushWhy() -> impl IntoView {
    let (game, patience) = (use_game(), Patience::new());
    let summary = use_summary(patience);
    let is_misere = game.select(Session::is_misere);
    let request = game.select(|session| {
        Some(Derive {
            record: session.record().filter(|_| !session.is_misere())?,
            names: session.settings().names.clone(),
        })
    });
    let answer = patience.use_answer(move || request.get(), |_| true);
    // The reason on show. Until the reader picks one, it is that of the whole.
    let picked = RwSignal::new(None::<Reason>);
    // The position of a part that the reader has asked about by itself.
    let opened = RwSignal::new(None::<String>);
    effect(move || {
        follow(request);
        picked.set(None);
        opened.set(None);
    });
    let derivation = Memo::new(move |_| answer.get().and_then(Result::ok));
    let shown = Memo::new(move |_| picked.get().or_else(|| whole(derivation.read().as_ref()?).cloned()));
    let winning_move = Memo::new(move |_| {
        Some(summary.get()?.ok()?.winning_move?.1).filter(|_| game.session.read().result().is_none())
    });

    let (node, room) = (NodeRef::<Div>::new(), RwSignal::new(0.0));
    let measure = move || room.set(node.get().map_or(0.0, |node| node.client_width().into()));
    effect(move || {
        follow(derivation);
        measure();
    });
    listen(&window(), "resize", move |_| untrack(measure));
    let is_move_lit = RwSignal::new(false);
    let marks = Marks { shown, picked, winning_move, is_move_lit, room: Memo::new(move |_| room.get()) };

    let content = move || match answer.get() {
        None if is_misere.get() => view! { <Misere marks /> }.into_any(),
        None => view! { <p class="waiting">"Working it out…"</p> }.into_any(),
        Some(Err(refusal)) => view! { <p>{refusal.to_string()}</p> }.into_any(),
        Some(Ok(derivation)) => view! { <Pieces derivation marks /> }.into_any(),
    };
    let part = move |position: String| {
        let [palette, ground, names, look] = ["palette", "ground", "names", "look"].map(|name| game.attribute(name));
        view! {
            <div class="why" data-region="" tabindex="-1">
                <div><Button label="← Back to the larger picture" on_press=move || opened.set(None) /></div>
                <coppice-hackenbush mode="figure" view="why" controls="none" position=position palette=palette ground=ground names=names look=look />
            </div>
        }
    };
    view! {
        {move || opened.get().map(part)}
        <div class="why derivation" hidden=move || opened.read().is_some() node_ref=node>
            <Verdict summary is_marked=is_move_lit />
            {content}
            <PatienceButton patience />
            <div class="rule" class:chosen=move || picked.read().is_some() part="rule" aria-live="polite">{move || shown.get().map(|reason| view! { <Rule reason opened /> })}</div>
        </div>
    }
}

fn whole(derivation: &Derivation) -> Option<&Reason> {
    derivation.sum.as_ref().or(derivation.pieces.first().map(|piece| &piece.own))
}

/// A picture of each list of edges, in the author's look.
fn excerpts(pieces: &[Vec<MoveName>]) -> Vec<Excerpt> {
    let session = use_game().session.read_untracked();
    let trail = session.history().map(|history| history.trail()).unwrap_or_default();
    let mut excerpts = Excerpt::of_pieces(&trail, pieces, session.settings().look()).unwrap_or_default();
    for excerpt in excerpts.iter_mut().filter(|_| session.settings().is_plain) {
        excerpt.picture.shapes = plain(std::mem::take(&mut excerpt.picture.shapes));
    }
    excerpts
}

#[component]
fn Pieces(mut derivation: Derivation, marks: Marks) -> impl IntoView {
    let left_out = derivation.pieces.len().saturating_sub(MAX_PIECES);
    derivation.pieces.truncate(MAX_PIECES);
    let drawn = excerpts(&derivation.edges_of_pieces());
    let Derivation { pieces, sum } = derivation;
    let has_choice = pieces.len() > 1 || pieces.iter().any(|piece| !piece.branches.is_empty());
    let count = pieces.len();
    let row = Row { width: drawn.iter().map(|excerpt| excerpt.picture.bounds.size().x).sum(), count };
    let figure = |(index, (piece, excerpt)): (usize, (PieceValues, Excerpt))| {
        let subject = if count > 1 { format!("Piece {}", index + 1) } else { "The whole picture".into() };
        view! {
            <div class="term">
                {(index > 0).then(|| view! { <span class="sign">"+"</span> })}
                <div class="piece">
                    <PiecePicture excerpt values=piece.clone() marks row />
                    <ValueButton reason=piece.own subject marks />
                </div>
            </div>
        }
    };
    let total = sum.filter(|_| count > 0).map(|reason| {
        let sign = if left_out > 0 { format!("+ {left_out} more =") } else { "=".into() };
        view! { <div class="term"><span class="sign">{sign}</span><ValueButton reason subject="The whole picture".into() marks /></div> }
    });
    view! {
        {has_choice.then(|| view! { <p class="quiet invitation">"Choose any value to see the rule that gives it."</p> })}
        <div class="terms">{pieces.into_iter().zip(drawn).enumerate().map(figure).collect_view()}{total}</div>
    }
}

/// Under misère play there is a winning move to show, but no values.
#[component]
fn Misere(marks: Marks) -> impl IntoView {
    let edges = use_game().select(|session| {
        let moves = |now: &Position| Vec::from_iter(Player::BOTH.into_iter().flat_map(|player| now.moves(player)));
        session.now().map(moves).filter(|edges| !edges.is_empty())
    });
    let picture = move || {
        let excerpt = excerpts(&[edges.get()?]).pop()?;
        let row = Row { width: excerpt.picture.bounds.size().x, count: 1 };
        Some(view! { <PiecePicture excerpt values=PieceValues::default() marks row /> })
    };
    view! {
        <div class="terms">{picture}</div>
        <p class="quiet">
            "Under misère play whoever cannot move wins. The pieces have no values that add up, so the solver follows \
             every cut to the end of the game. A cut wins if every reply to it loses."
        </p>
    }
}

#[component]
fn Rule(reason: Reason, opened: RwSignal<Option<String>>) -> impl IntoView {
    let heaps = Vec::from_iter(reason.heaps.iter().map(|&heap| u64::from(heap)));
    let table = (2..=MAX_PIECES).contains(&heaps.len()).then(|| {
        let rows = Vec::from_iter(heaps.iter().map(|&heap| ("heap".to_string(), heap)));
        view! { <div class="sums" tabindex="0"><XorTables title="The heaps in binary" rows bits=bits_for(&heaps) /></div> }
    });
    let further = reason.unexplained.map(|position| {
        view! { <Button label="Explain this part by itself" on_press=move || opened.set(Some(position.clone())) /> }
    });
    view! {
        <p>{reason.text}{(!reason.cuts.is_empty()).then_some(" The best cuts are marked ×.")}</p>
        {table}
        {further}
    }
}
