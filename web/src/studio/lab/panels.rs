//! What stands under the rules: their language, sharing, and the saved games.

use crate::panels::{SharePanel, Shared};
use crate::studio::model::Work;
use crate::studio::panels::drawings::DrawingsPanel;
use crate::studio::panels::embed;
use crate::studio::use_studio;
use crate::ui::{Button, glossary};
use leptos::prelude::*;

const STATEMENTS: [(&str, &str); 17] = [
    ("counts x, y", "Names the numbers that make up a position. There may be one to six."),
    ("lower x, y", "A move lowers any one of these counts, by any amount."),
    ("move to x - 1, y + 1", "A move to that position. If a count would be negative, it is not a move."),
    ("split into (k), (n - k)", "A move that leaves several positions, to be played side by side."),
    (
        "… for k in 1..n",
        "One move for each k. Or write for k in {1, 3, 4}, in divisors(n), in primes(n) or in digits(n).",
    ),
    ("… if x > y", "The move is allowed only where this holds. It comes after any for."),
    ("… as \"jump\"", "Last on its line: the words on the move’s button."),
    ("split into d copies of (n / d)", "A move that leaves d equal parts."),
    ("pass once", "Either player may pass, until one has, wherever they have another move."),
    ("let f(t) = floor(t / 2)", "A function, for the other lines to use."),
    ("left …, right …", "Before a move: it is for Green alone, or for Violet alone."),
    ("keep y <= x + z", "After a move, y drops to this bound. With lower, that makes a bar of chocolate."),
    ("require n >= 1", "Only such positions exist."),
    ("let k = 3", "A constant, with buttons to vary it."),
    ("start 5, 8", "The position to begin from."),
    ("draw heaps", "The picture: heaps, line, grid, cake or chocolate."),
    ("game My title", "The game’s name."),
];

const BOARD_STATEMENTS: [(&str, &str); 13] = [
    ("board", "The game is played on a board. For a single row, write strip."),
    (
        "left \"lr\" -> \".l\"",
        "A move for Green: a line of squares before, and after. Violet’s moves start with right.",
    ),
    ("\"...\" -> \"###\"", "A move for both. This one covers three empty squares in a line."),
    (". l r e #", "An empty square, Green’s piece, Violet’s, a neutral piece, and a blocked square."),
    ("… going south", "The line is read only that way. Otherwise it is read north, east, south and west."),
    ("… unless beside \"l\"", "Not where such a square shares a side with the line. With if, only there."),
    ("\"l [lr] .\" -> \". [lr] l\"", "A choice, which is carried along as it was. A ? is any square at all."),
    (
        "\"l .* .\" -> \"# .* l\"",
        "A * makes a run of any length, perhaps none. This piece slides like a rook, and blocks the square that it left.",
    ),
    ("\"l|\" -> \"..\"", "The | is the edge of the board. What is put beyond it is lost."),
    ("start 4x4", "The position to begin from: a size, or rows such as lr./.rl."),
    ("fill \"lr\"", "What a board of a given size holds, square by square."),
    ("draw frogs", "The picture: stones, dominoes, paint, frogs, crates, standing or queens."),
    ("game My title", "The game’s name."),
];

#[component]
fn CountLanguage() -> impl IntoView {
    view! {
        {glossary(STATEMENTS)}
        <p>
            "An expression can use " <code>"+ - * / ^ mod xor"</code> ", where / rounds down; "
            <code>"= != < <= and or not"</code> "; " <code>"if … then … else …"</code> "; and the functions "
            <code>"min max abs gcd isqrt isprime popcount floor_log2 bitand bitor fib"</code> ". Inside " <code>"floor(…)"</code>
            " and " <code>"ceil(…)"</code> " nothing is rounded, as in " <code>"floor(n * phi)"</code> ". You can also write "
            <code>"k!"</code> ", " <code>"k in {1, 3}"</code> " and " <code>"k = 1 (mod 3)"</code> "."
        </p>
        <p>"For a game on squares, write " <code>"board"</code> " in the place of " <code>"counts"</code> ", or open an example such as Domineering."</p>
    }
}

#[component]
pub(super) fn Language(is_on_board: Memo<bool>) -> impl IntoView {
    // On a narrow screen it would stand between the rules and the board.
    let has_room = window().inner_width().ok().and_then(|width| width.as_f64()).is_some_and(|width| width >= 1000.0);
    view! {
        <details class="language" open=has_room>
            <summary>"How to write rules"</summary>
            <p>"Write one statement on each line. Whoever has no move loses. Outside quotes, a # starts a comment."</p>
            <Show when=move || is_on_board.get() fallback=CountLanguage>{glossary(BOARD_STATEMENTS)}</Show>
        </details>
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    Share,
    Saved,
}

/// `table` holds the attributes that open the table as it is now.
#[component]
pub(super) fn Panels(table: Signal<Vec<(String, String)>>) -> impl IntoView {
    let (open, saved_title) = (RwSignal::new(None), use_studio().kind.list_title());
    let is_open = move |panel: Panel| Signal::derive(move || open.get() == Some(panel));
    let toggle = move |panel: Panel| move || open.update(|open| *open = Some(panel).filter(|_| *open != Some(panel)));
    let (is_sharing, is_listing) = (is_open(Panel::Share), is_open(Panel::Saved));
    view! {
        <div class="stack" part="panel" data-region="" tabindex="-1">
            <div class="choices">
                <Button label="Share or embed" expanded=is_sharing on_press=toggle(Panel::Share) />
                <Button label=saved_title expanded=is_listing on_press=toggle(Panel::Saved) />
            </div>
            <Show when=move || is_sharing.get()>
                <Sharing table />
            </Show>
            <Show when=move || is_listing.get()>
                <DrawingsPanel />
            </Show>
        </div>
    }
}

/// An element other than the game, with the same rules and position.
fn tool(element: &'static str, work: &Work, others: Vec<(String, String)>) -> Shared {
    let (game, position) = (work.record.played(), work.published());
    let own = [("rules", game.rules.as_deref().unwrap_or("")), ("position", &position)];
    let own =
        own.into_iter().chain(game.misere.then_some(("misere", ""))).map(|(name, value)| (name.into(), value.into()));
    let others = others.into_iter().filter(|(name, _)| !["rules", "position", "misere"].contains(&name.as_str()));
    Shared::tool(element, own.chain(others).collect())
}

const SUBJECTS: [&str; 3] = ["The game", "Its table", "The laboratory"];

#[component]
fn Sharing(table: Signal<Vec<(String, String)>>) -> impl IntoView {
    let (studio, chosen) = (use_studio(), RwSignal::new(0));
    let shared = Memo::new(move |_| {
        let work = studio.work.read();
        Some(match chosen.get() {
            0 => embed::shared(&work),
            1 => tool("table", &work, table.get()),
            _ => tool("lab", &work, Vec::new()),
        })
    });
    let has_mistake = Memo::new(move |_| studio.work.read().rules_mistake.is_some());
    let tab = move |index: usize| {
        let pressed = Signal::derive(move || chosen.get() == index);
        view! { <Button label=SUBJECTS[index] pressed on_press=move || chosen.set(index) /> }
    };
    view! {
        <div class="tabs" role="group" aria-label="What to share">{(0..SUBJECTS.len()).map(tab).collect_view()}</div>
        <Show when=move || !has_mistake.get() fallback=|| view! { <p role="status">"These rules have a mistake. Mend it, and then they can be shared."</p> }>
            <SharePanel shared />
        </Show>
    }
}
