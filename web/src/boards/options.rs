//! Why a position is won or lost, from its options: their values and the mex, or the xor of a sum.

use super::xor_table::{XorTables, bits_for};
use crate::game::use_game;
use crate::patience::{Patience, PatienceButton};
use crate::ui::shapes::Drawing;
use coppice_games::catalogue::Shape;
use coppice_games::grid::GridPosition;
use coppice_protocol::{ListOptions, Mover, Names, Outcome, PartOptions, Valued};
use coppice_values::Player;
use leptos::prelude::*;

/// The most parts of a sum whose options are shown.
const MAX_PARTS: usize = 6;
/// A part whose text is longer goes by its number in a table.
const MAX_ROW_NAME: usize = 6;

fn grundy(valued: &Valued) -> Option<u64> {
    valued.grundy.as_ref()?.parse().ok()
}

/// Whether a move to that option wins for its maker.
fn wins(mover: Mover, option: &Valued) -> Option<bool> {
    let (player, after) = (mover.player(), coppice_values::Outcome::from(option.outcome?));
    Some(after.winner(player.opponent()) == Some(player))
}

#[component]
pub(super) fn OptionsWhy(patience: Patience) -> impl IntoView {
    let game = use_game();
    let (request, names) =
        (game.select(|session| session.record()), game.select(|session| session.settings().names.clone()));
    let answer = patience.use_answer(
        move || Some(ListOptions { record: request.get()? }),
        |parts| parts.iter().all(|part| part.part.outcome.is_some()),
    );
    let reason = game.select(|session| {
        Some(session.game().reasons[usize::from(session.is_misere())]).filter(|reason| !reason.is_empty())
    });
    let is_impartial = game.select(|session| session.now().is_some_and(coppice_solver::Game::is_impartial));
    let content = move || match answer.get() {
        None => view! { <p class="waiting">"Working it out…"</p> }.into_any(),
        Some(Err(refusal)) => view! { <p>{refusal.to_string()}</p> }.into_any(),
        Some(Ok(parts)) if game.session.read_untracked().is_misere() => {
            parts.into_iter().map(|whole| view! { <Misere whole names=names.get() /> }).collect_view().into_any()
        }
        Some(Ok(parts)) if is_impartial.get_untracked() => view! { <Impartial parts /> }.into_any(),
        Some(Ok(parts)) => view! { <Partizan parts names=names.get() /> }.into_any(),
    };
    view! { <div class="why">{content}{move || reason.get().map(|reason| view! { <p>{reason}</p> })}<PatienceButton patience /></div> }
}

/// A small picture of a position, in a game on a grid.
fn thumbnail(position: &str) -> Option<AnyView> {
    let session = use_game().session.read_untracked();
    let now = session.now()?;
    let Shape::Grid(_) = now.shape() else { return None };
    let option = now.variant().read(position).ok()?;
    let columns = (option.typed::<GridPosition>()?.size()[1].min(10) + 1).to_string();
    let picture = coppice_figures::picture(&[option], session.settings().look()).ok()?;
    Some(view! { <div class="thumbnail" style=("--columns", columns)><Drawing picture /></div> }.into_any())
}

/// Whether a position is nothing but its value, which then need not be written twice.
fn is_bare_value() -> bool {
    use_game()
        .session
        .read_untracked()
        .now()
        .is_some_and(|now| matches!(now.shape(), Shape::Value(_)) && !now.is_misere())
}

/// Options as small cards, each with a note under its position. Those for which `note` says so are gold.
fn cards<'a>(
    options: impl Iterator<Item = &'a Valued>,
    is_complete: bool,
    note: impl Fn(&Valued) -> (Option<String>, bool),
) -> AnyView {
    let card = |option: &Valued| {
        let (note, is_gold) = note(option);
        let text = Some(option.position.clone()).filter(|text| !text.is_empty()).unwrap_or("nothing".into());
        let position = thumbnail(&option.position).or_else(|| (!is_bare_value()).then(|| text.into_any()));
        view! { <li class=is_gold.then_some("wins") data-position=option.position.clone()>{position}<small>{note.unwrap_or("?".into())}</small></li> }
    };
    let (gold, others): (Vec<_>, Vec<_>) = options.partition(|option| note(option).1);
    let cards = gold.into_iter().chain(others).map(card).collect_view();
    let is_pictured =
        use_game().session.read_untracked().now().is_some_and(|now| matches!(now.shape(), Shape::Grid(_)));
    view! { <ul class="options" class:pictured=is_pictured tabindex="0">{cards}{(!is_complete).then(|| view! { <li class="quiet">"and more"</li> })}</ul> }.into_any()
}

fn options_of(part: &PartOptions, mover: Mover) -> impl Iterator<Item = &Valued> {
    part.options.iter().filter(move |(own, _)| *own == mover).map(|(_, option)| option)
}

/// Each different part once. If there are too many, those of which `is_needed` holds are kept.
fn distinct(parts: &[PartOptions], is_needed: impl Fn(&PartOptions) -> bool) -> impl Iterator<Item = &PartOptions> {
    let is_first = |&(index, part): &(usize, &PartOptions)| !parts[..index].contains(part);
    let mut distinct = Vec::from_iter(parts.iter().enumerate().filter(is_first).map(|(_, part)| part));
    if distinct.len() > MAX_PARTS {
        distinct.sort_by_key(|part| !is_needed(part));
    }
    distinct.into_iter().take(MAX_PARTS)
}

fn mex_in_words(part: &PartOptions) -> String {
    let (position, Some(own)) = (&part.part.position, grundy(&part.part)) else {
        return format!("The Grundy value of {} could not be found in time.", part.part.position);
    };
    match part.options.len() {
        0 => format!("{position} has no move, so its Grundy value is 0."),
        _ if own == 0 => format!("No move from {position} reaches the Grundy value 0, so its own is 0."),
        _ => {
            let each = if own > 1 { "each of " } else { "" };
            let reached = if own <= 4 {
                (0..own).map(|value| value.to_string()).collect::<Vec<_>>().join(", ")
            } else {
                format!("0 to {}", own - 1)
            };
            format!(
                "Some move from {position} reaches {each}{reached}, but none reaches {own}. So its Grundy value is {own}."
            )
        }
    }
}

#[component]
fn Impartial(parts: Vec<PartOptions>) -> impl IntoView {
    let values: Option<Vec<_>> = parts.iter().map(|part| grundy(&part.part)).collect();
    let total = values.as_ref().map(|values| values.iter().fold(0, |xor, value| xor ^ value));
    let verdict = match (total, parts.len()) {
        (None, _) => "This position could not be valued in time.",
        (Some(0), 1) => "Whoever must move here loses, because no move leaves the Grundy value 0.",
        (Some(_), 1) => "Whoever moves here wins, by leaving the Grundy value 0. Those moves are in gold.",
        (Some(0), _) => "Whoever must move here loses. The xor in the table is 0, and every move spoils that.",
        (Some(_), _) => {
            "Whoever moves here wins, by a move that brings the xor in the table to 0. Those moves are in gold."
        }
    };
    let table = values.filter(|values| values.len() > 1).map(|values| {
        let name = |(part, number): (&PartOptions, usize)| match &part.part.position {
            text if text.len() <= MAX_ROW_NAME => text.clone(),
            _ => format!("part {number}"),
        };
        let rows: Vec<_> = parts.iter().zip(1..).map(name).zip(values.iter().copied()).collect();
        view! {
            <div class="sums" tabindex="0"><XorTables title="Grundy values" bits=bits_for(&values) rows /></div>
            <p class="quiet">"To find the xor, write the values in binary, and add each column without carrying."</p>
        }
    });
    let wins = |part: &PartOptions, option: &Valued| {
        total.zip(grundy(&part.part)).is_some_and(|(total, own)| grundy(option) == Some(total ^ own))
    };
    let has_winner = |part: &PartOptions| part.options.iter().any(|(_, option)| wins(part, option));
    let section = |part: &PartOptions| {
        let note = |option: &Valued| (option.grundy.clone(), wins(part, option));
        view! { <div><p>{mex_in_words(part)}</p>{cards(options_of(part, Mover::Either), part.is_complete, note)}</div> }
    };
    view! {
        <p>{verdict}</p>
        {table}
        {distinct(&parts, has_winner).map(section).collect_view()}
        <p class="quiet">
            "Under each position is its Grundy value: the least whole number that none of its own moves reaches. \
             That number is called the mex, short for minimum excluded."
        </p>
    }
}

#[component]
fn Partizan(parts: Vec<PartOptions>, names: Names) -> impl IntoView {
    let names = names.both();
    let section = |part: &PartOptions| {
        let side = |(mover, name): (Mover, &str)| {
            let has_move = options_of(part, mover).next().is_some();
            let note = |option: &Valued| (option.value.clone(), parts.len() == 1 && wins(mover, option) == Some(true));
            let list = has_move.then(|| cards(options_of(part, mover), part.is_complete, note));
            view! { <p class="quiet">{format!("{name} {}", if has_move { "can move to:" } else { "has no move." })}</p>{list} }
        };
        let Valued { position, value, outcome, .. } = &part.part;
        let verdict = outcome
            .map_or("Who wins is not known".into(), |outcome| coppice_values::Outcome::from(outcome).in_words(names));
        let worth = value.as_ref().map(|value| format!(" It is worth {value}.")).unwrap_or_default();
        let picture = thumbnail(position);
        let subject = match (picture.is_some() || is_bare_value(), parts.len() > 1) {
            (true, true) => " in this region by itself".into(),
            (true, false) => String::new(),
            (false, true) => format!(" in {position} by itself"),
            (false, false) => format!(" in {position}"),
        };
        view! {
            <div>
                <div class="subject">{picture}<p>{format!("{verdict}{subject}.{worth}")}</p></div>
                {[Mover::Left, Mover::Right].into_iter().zip(names).map(side).collect_view()}
            </div>
        }
    };
    let [left, right] = names;
    let likes = format!(
        "Each move is shown with the value that it leaves. {left} likes large values, and {right} likes small ones."
    );
    let closing = match parts.len() {
        0 => "Neither player has a move, so whoever starts loses. The value is 0.".into(),
        1 => format!("{likes} Any winning moves are in gold."),
        _ => format!("{likes} The value of the whole is the sum of the values of its parts."),
    };
    view! {
        {distinct(&parts, |_| false).map(section).collect_view()}
        <p class="quiet">{closing}</p>
    }
}

#[component]
fn Misere(whole: PartOptions, names: Names) -> impl IntoView {
    let names = names.both();
    let outcome = |outcome: Outcome| coppice_values::Outcome::from(outcome);
    let verdict =
        whole.part.outcome.map_or("Who wins could not be found in time".into(), |own| outcome(own).in_words(names));
    let side = |mover: Mover| {
        let player: Player = mover.player();
        let note = |option: &Valued| {
            let wins = wins(mover, option);
            (wins.map(|wins| if wins { "wins" } else { "loses" }.into()), wins == Some(true))
        };
        let name = if mover == Mover::Either { "The player to move" } else { player.of(names) };
        options_of(&whole, mover).next().map(|_| view! {
            <div><p class="quiet">{format!("{name} can move to:")}</p>{cards(options_of(&whole, mover), whole.is_complete, note)}</div>
        })
    };
    view! {
        <p>{format!("{verdict}.")}</p>
        {[Mover::Either, Mover::Left, Mover::Right].into_iter().map(side).collect_view()}
        <p class="quiet">
            "Under misère play whoever cannot move wins. There are no values to add, so each move is followed to the \
             end of the game. A move wins if every reply to it loses."
        </p>
    }
}
