//! The studio's frame: the choice of game, the desk, and the panels beside it.

use super::record::{Game, Record};
use super::{Studio, ask, canvas, drawings, embed, forms, toolbar};
use crate::button::button;
use crate::dom::{El, html, nested, notation_field, settled};
use crate::{derivation, readout};
use leptos::prelude::*;
use std::rc::Rc;

type Room = fn(Studio) -> El;

const PANELS: [(&str, Room); 4] =
    [("Embed", embed::view), ("Why", why), ("Ask", ask::view), ("Drawings", drawings::view)];

pub(super) fn view(studio: Studio) -> El {
    let (game, panel) = (settled(move || studio.game()), RwSignal::new(0));
    let games = Game::ALL.map(|own| {
        let switch = move || {
            if own != game.get() {
                studio.switch_to(own);
            }
        };
        button(own.title(), "", switch).pressed(move || game.get() == own)
    });
    let name = html("input", "name")
        .attr("aria-label", "Name of the drawing")
        .live_value(move || studio.work.read().record.name.clone())
        .on_value("input", move |name| studio.change("name", |work| work.record.name = name));
    let header = html("div", "header").children([
        html("div", "tabs").attr("role", "group").attr("aria-label", "Game").children(games),
        html("div", "entry").child(name).child(button("New", "", move || studio.begin(Record::blank(game.get())))),
    ]);
    let notice =
        html("p", "notice").attr("part", "notice").attr("role", "status").live_text(move || studio.notice.get());
    let desk = html("div", "desk").live_children(move || {
        let game = game.get();
        untrack(|| desk(studio, game))
    });

    let tabs =
        (0..PANELS.len()).map(|i| button(PANELS[i].0, "", move || panel.set(i)).pressed(move || panel.get() == i));
    let room = html("div", "room").attr("part", "panel").attr("role", "group").live(move |room| {
        let (name, view) = PANELS[panel.get()];
        game.track();
        room.clone().attr("aria-label", name).set_children(vec![untrack(|| view(studio))]);
    });
    let side = html("div", "side").child(html("div", "tabs").children(tabs)).child(room);
    html("div", "table live").child(html("div", "studio").attr("part", "table").children([header, notice, desk, side]))
}

/// The position as the engine is asked about it. For a drawing, moving a vertex does not change it.
fn skeleton(studio: Studio) -> RwSignal<String> {
    settled(
        move || {
            if studio.game() == Game::Hackenbush { studio.draft().skeleton() } else { studio.work.read().published() }
        },
    )
}

fn desk(studio: Studio, game: Game) -> Vec<El> {
    let mut rows = match game {
        Game::Hackenbush => vec![toolbar::tools(studio), canvas::view(studio), toolbar::edits(studio)],
        _ => vec![forms::view(studio, game), toolbar::steps(studio)],
    };
    let text = skeleton(studio);
    let refuse = move |refusal| studio.fault.set(Some(refusal));
    rows.push(readout::view(studio.subject(move || text.get()), "games", game != Game::MakeItMore, refuse));
    let field = notation_field("textarea", "Position as text")
        .attr("rows", "2")
        .live_value(move || {
            let Record { position, typed, .. } = studio.work.read().record.clone();
            typed.unwrap_or(position)
        })
        .on_value("input", move |text| studio.retype("text", text))
        .on_value("blur", move |_| studio.source.set(""));
    let error = html("div", "").live_children(move || {
        Vec::from_iter(
            studio.fault.get().map(|fault| html("p", "error").attr("part", "error").attr("role", "alert").text(&fault)),
        )
    });
    let label = if game == Game::Hackenbush { "As text. You can also type, such as l(r;rl) + rl" } else { "As text" };
    rows.push(html("div", "text").child(html("p", "quiet").text(label)).child(field).child(error));
    rows
}

fn why(studio: Studio) -> El {
    if studio.game() != Game::Hackenbush {
        let element = nested(studio.game().name()).attr("mode", "explore").attr("panel", "why");
        return element.live(move |element| element.set("position", Some(&studio.work.read().published())));
    }
    // The skeleton leaves out loose strokes, so its edges are counted among those that stand.
    let light = move |names: &[String]| {
        let Some(position) = studio.work.try_with_untracked(|work| work.draft.position()) else { return };
        let standing: Vec<_> = position.edges().map(|(id, _)| id.index()).collect();
        studio
            .lit
            .try_set(names.iter().filter_map(|name| standing.get(name.parse::<usize>().ok()?).copied()).collect());
    };
    let text = skeleton(studio);
    derivation::view(studio.subject(move || text.get()), "games", Rc::new(light))
}
