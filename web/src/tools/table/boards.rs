//! The table of a game on boards. The smallest are solved first, and each has a short time of its own.

use super::state::Sheet;
use crate::tools::tool::Tool;
use crate::tools::with_minus_signs;
use coppice_explore::families::BoardTable;
use coppice_protocol::{AppraiseEach, GameName, Outcome, Valued};
use leptos::prelude::*;
use std::collections::HashMap;

/// A longer value is left out of its cell, and is given when the board is chosen.
const MAX_SHOWN: usize = 14;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Boards {
    pub table: BoardTable,
    rows: Vec<Vec<String>>,
    /// The positions of each request that is still to be made. The next is last.
    waiting: Vec<Vec<String>>,
    found: HashMap<String, Valued>,
}

fn sides(rectangle: &str) -> [usize; 2] {
    let mut sides = rectangle.split('x').map(|side| side.parse().unwrap_or(0));
    [(); 2].map(|()| sides.next().unwrap_or(0))
}

impl Boards {
    pub fn new(table: BoardTable, rows: Vec<Vec<String>>) -> Self {
        let mut waiting = rows.clone();
        if table.is_of_rectangles() {
            waiting = rows.concat().into_iter().map(|rectangle| vec![rectangle]).collect();
            waiting.sort_by_key(|own| sides(&own[0]).into_iter().product::<usize>());
        }
        waiting.reverse();
        Self { table, rows, waiting, found: HashMap::new() }
    }

    pub fn request(&self) -> Option<AppraiseEach> {
        Some(AppraiseEach { game: GameName::from(&self.table.variant), positions: self.waiting.last()?.clone() })
    }

    /// Where a rectangle is out of reach, those that hold it are not tried.
    pub fn receive(&mut self, answers: Vec<Valued>) {
        for (position, valued) in self.waiting.pop().unwrap_or_default().into_iter().zip(answers) {
            if valued.outcome.is_none() && self.table.is_of_rectangles() {
                let [rows, columns] = sides(&position);
                self.waiting.retain(|own| sides(&own[0])[0] < rows || sides(&own[0])[1] < columns);
            }
            self.found.insert(position, valued);
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        1.0 - self.waiting.concat().len() as f64 / self.rows.concat().len().max(1) as f64
    }

    /// What has been found of each position, in the order of the table.
    pub fn found(&self) -> impl Iterator<Item = (&String, &Valued)> {
        self.rows.iter().flatten().filter_map(|position| self.found.get_key_value(position))
    }

    /// What a position's cell says, and its class.
    fn entry(&self, position: &str) -> (String, &'static str) {
        let found = self.found.get(position);
        let value = found.and_then(|own| own.value.clone()).filter(|value| value.chars().count() <= MAX_SHOWN);
        match found.and_then(|own| own.outcome) {
            None if self.waiting.iter().flatten().any(|own| own == position) => (String::new(), ""),
            None => ("?".into(), ""),
            Some(outcome) => {
                let class = match outcome {
                    Outcome::Left => "left",
                    Outcome::Right => "right",
                    Outcome::Second => "second",
                    Outcome::First | Outcome::Draw => "",
                };
                (value.map_or(super::grid::letter(outcome).into(), with_minus_signs), class)
            }
        }
    }

    /// What the letters in the table mean.
    fn key(&self) -> String {
        let entries = Vec::from_iter(self.rows.iter().flatten().map(|position| self.entry(position).0));
        let outcomes = [Outcome::Second, Outcome::First, Outcome::Left, Outcome::Right];
        let meanings = outcomes.map(|outcome| (super::grid::letter(outcome), super::grid::winner(outcome)));
        let meanings = meanings
            .into_iter()
            .chain([("?", "out of reach")])
            .filter(|(letter, _)| entries.iter().any(|own| own == letter));
        let letters = String::from_iter(meanings.map(|(letter, meaning)| format!(" {letter}: {meaning}.")));
        let subject = if self.table.variant.is_misere() {
            "Who wins each board under misère play."
        } else if letters.is_empty() {
            "The value of each board."
        } else {
            "The value of each board or, where that is long or out of reach, who wins."
        };
        let axes = if self.table.is_of_rectangles() && self.rows.len() > 1 {
            " Rows go down, and columns across."
        } else {
            ""
        };
        format!("{subject}{axes}{letters}")
    }
}

/// Without `choose`, it is a figure.
#[component]
pub(super) fn BoardsTable(tool: Tool<Sheet>, #[prop(optional)] choose: Option<Callback<String>>) -> impl IntoView {
    let boards = tool.select(|sheet| sheet.boards().cloned());
    let shape = tool.select(|sheet| sheet.boards().map(|own| (own.table.is_of_rectangles(), own.rows.clone())));
    let cell = move |position: String, shows_position: bool| {
        let position = StoredValue::new(position);
        let entry =
            Memo::new(move |_| boards.read().as_ref().map(|own| own.entry(&position.read_value())).unwrap_or_default());
        let content = view! { {shows_position.then(|| view! { <code>{position.get_value()}</code> })}<span>{move || entry.get().0}</span> };
        let class = move || format!("board-cell {}", entry.get().1);
        match choose {
            None => view! { <span class=class data-position=position.get_value()>{content}</span> }.into_any(),
            Some(choose) => view! {
                <button
                    type="button"
                    class=class
                    data-position=position.get_value()
                    aria-label=move || format!("{}: {}", position.get_value(), entry.get().0)
                    on:click=move |_| choose.run(position.get_value())
                >
                    {content}
                </button>
            }
            .into_any(),
        }
    };
    let table = move || {
        let (is_of_rectangles, rows) = shape.get()?;
        if !is_of_rectangles {
            let cells = rows.concat().into_iter().map(|position| cell(position, true)).collect_view();
            return Some(
                view! { <div class="strips" tabindex="0" role="group" aria-label="Short strips">{cells}</div> }
                    .into_any(),
            );
        }
        let columns = (1..=rows.first()?.len()).map(|number| view! { <th scope="col">{number}</th> }).collect_view();
        let row = |(positions, number): (Vec<String>, usize)| {
            let cells = positions.into_iter().map(|position| view! { <td>{cell(position, false)}</td> }).collect_view();
            view! { <tr><th scope="row">{number}</th>{cells}</tr> }
        };
        Some(view! {
            <div class="rectangles" tabindex="0" role="group" aria-label="Rectangles, with rows down and columns across">
                <table>
                    <thead><tr><td />{columns}</tr></thead>
                    <tbody>{rows.into_iter().zip(1..).map(row).collect_view()}</tbody>
                </table>
            </div>
        }.into_any())
    };
    view! { {table} <p class="quiet key">{move || boards.read().as_ref().map(Boards::key)}</p> }
}
