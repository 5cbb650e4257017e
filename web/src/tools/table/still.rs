//! A table as a figure: its rows set as in a book, or its map.

use super::boards::BoardsTable;
use super::export::{counts_in, grundy_in};
use super::grid::{letter, winner};
use super::map::CellMap;
use super::state::Sheet;
use crate::stills::StillCard;
use crate::tools::tool::{Tool, ToolState};
use crate::tools::with_minus_signs;
use crate::ui::Refusal;
use coppice_explore::families::{Column, Family};
use coppice_games::counts::counts_of;
use coppice_protocol::{Outcome, Row};
use coppice_values::{Fault, Typeset};
use leptos::prelude::*;

const MAX_ROWS: usize = 2_000;

#[derive(Clone, Default, PartialEq)]
struct Book {
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
    key: String,
}

/// The counts, and whatever else is not the same in every row.
fn usual_columns(family: &Family, rows: &[Row]) -> String {
    let mut names = family.rules().names().to_vec();
    if rows.iter().any(|row| row.value != rows[0].value) {
        names.push(if family.has_grundy() { "grundy" } else { "value" }.into());
    } else if rows.iter().any(|row| row.outcome != rows[0].outcome) {
        names.push("outcome".into());
    }
    names.join(", ")
}

fn cell(column: &Column, row: &Row) -> String {
    let counts = Vec::from_iter(counts_in(row).filter_map(|count| count.parse().ok()));
    let written = match column {
        Column::Outcome => Some(letter(row.outcome).into()),
        Column::Value => row.value.as_deref().map(|value| Typeset::new(value).unicode),
        Column::Number(_) => {
            let grundy = grundy_in(row).and_then(|grundy| grundy.parse().ok());
            column.number(&counts_of(&counts), counts.len(), grundy).map(with_minus_signs)
        }
    };
    written.unwrap_or("–".into())
}

fn book(sheet: &Sheet, asked: Option<String>) -> Result<Book, Refusal> {
    if sheet.boards().is_some() && asked.is_some() {
        return Err(Refusal::new(Fault::input("the attribute columns has no use in a table of boards"), ""));
    }
    let (rows, Some(family)) = (sheet.rows(), &sheet.family) else { return Ok(Book::default()) };
    if rows.len() > MAX_ROWS {
        return Err(Refusal::new(Fault::too_many("rows for a figure", MAX_ROWS), ""));
    }
    let text = asked.filter(|text| !text.trim().is_empty()).unwrap_or_else(|| usual_columns(family, rows));
    let (headings, columns): (Vec<_>, Vec<_>) =
        family.columns(&text).map_err(|fault| Refusal::new(fault, &text))?.into_iter().unzip();
    let is_shown =
        |outcome: &Outcome| columns.contains(&Column::Outcome) && rows.iter().any(|row| row.outcome == *outcome);
    let letters = [Outcome::Second, Outcome::First, Outcome::Left, Outcome::Right].into_iter().filter(is_shown);
    let rule = sheet.fields.scope.game.misere.then(|| "Misère play. ".to_string());
    Ok(Book {
        headings: headings.into_iter().map(with_minus_signs).collect(),
        rows: rows.iter().map(|row| columns.iter().map(|column| cell(column, row)).collect()).collect(),
        key: rule
            .into_iter()
            .chain(letters.map(|outcome| format!("{}: {}. ", letter(outcome), winner(outcome))))
            .collect(),
    })
}

pub(super) fn still(tool: Tool<Sheet>) -> AnyView {
    super::keep_asking(tool);
    let (shows_map, is_complete) = (tool.select(|sheet| sheet.fields.shows_map), tool.select(Sheet::is_complete));
    let book = Memo::new(move |_| is_complete.get().then(|| book(&tool.state.read(), tool.given.get("columns"))));
    let refusal = Signal::derive(move || tool.state.read().refusal().or_else(|| book.get()?.err()));
    let is_of_boards = tool.select(|sheet| sheet.boards().is_some());
    let content = move || match book.get() {
        _ if refusal.read().is_some() => None,
        _ if is_of_boards.get() => Some(view! { <BoardsTable tool /> }.into_any()),
        _ if shows_map.get() => Some(view! { <CellMap tool /> }.into_any()),
        Some(Ok(book)) => Some(view! { <BookTable book /> }.into_any()),
        _ => Some(view! { <p class="waiting">"Working it out…"</p> }.into_any()),
    };
    view! { <StillCard element="table" attributes=tool.given subject=tool.still_subject() refusal>{content}</StillCard> }.into_any()
}

#[component]
fn BookTable(book: Book) -> impl IntoView {
    let heading = |text| view! { <th scope="col">{text}</th> };
    let row = |cells: Vec<String>| view! { <tr>{cells.into_iter().map(|text| view! { <td>{text}</td> }).collect_view()}</tr> };
    view! {
        <div class="book" tabindex="0" role="group" aria-label="Table">
            <table>
                <thead><tr>{book.headings.into_iter().map(heading).collect_view()}</tr></thead>
                <tbody>{book.rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
        <p class="quiet key">{book.key}</p>
    }
}
