//! What a table has been asked to show, and how much of it has arrived.

use super::boards::Boards;
use super::fields::{Fields, write_list};
use super::grid::Grid;
use crate::tools::scope::{ScopeFields, Stages};
use crate::tools::tool::ToolState;
use crate::ui::Refusal;
use coppice_explore::families::Family;
use coppice_games::catalogue::Shape;
use coppice_games::counts::{Counts, counts_of};
use coppice_protocol::{AppraiseEach, Cell, Failure, MapFamily, Row, Scope, Slice, Table, Tabulate, Valued};
use coppice_values::Fault;

/// The most rows that a list holds.
pub(super) const MAX_ROWS: usize = 200_000;

const MIN_SIDE: u32 = 4;
/// A map arrives in this many bands of rows.
const BANDS: u32 = 16;

#[derive(Debug)]
pub(super) enum Content {
    List { scope: Scope, stages: Stages, rows: Vec<Row> },
    Map(Grid),
    Boards(Boards),
}

#[derive(Debug)]
pub(super) struct Sheet {
    pub fields: Fields,
    /// The fields as the attributes last gave them.
    given: Fields,
    pub family: Option<Family>,
    pub content: Option<Content>,
    refusal: Option<Refusal>,
    is_stopped: bool,
    /// Counts the changes to the content, which is too large to compare.
    pub version: u32,
}

impl Sheet {
    pub fn new(fields: Fields) -> Self {
        Self {
            given: fields.clone(),
            fields,
            family: None,
            content: None,
            refusal: None,
            is_stopped: false,
            version: 0,
        }
    }

    /// Changes the fields, and starts the work again.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Fields)) {
        edit(&mut self.fields);
        self.version += 1;
        self.is_stopped = false;
        self.family = None;
        self.content = None;
        self.refusal = self.begin().err();
    }

    fn begin(&mut self) -> Result<(), Refusal> {
        if let Some(table) = self.fields.scope.game.boards().filter(|_| self.fields.claim().trim().is_empty()) {
            self.fields.check()?;
            let rows = table.rows(self.fields.scope.up_to()?).map_err(|fault| Refusal::new(fault, ""))?;
            self.content = Some(Content::Boards(Boards::new(table, rows)));
            return Ok(());
        }
        let family = self.family.insert(self.fields.scope.family()?);
        family.variant().map_err(|fault| Refusal::new(fault, ""))?;
        self.fields.check()?;
        self.content = Some(if self.fields.shows_map {
            Content::Map(Grid::new(self.fields.slice(family)?, &self.fields.shade))
        } else {
            let (scope, stages) = self.fields.scope.stages(family)?;
            Content::List { scope, stages, rows: Vec::new() }
        });
        Ok(())
    }

    pub fn grid(&self) -> Option<&Grid> {
        if let Some(Content::Map(grid)) = &self.content { Some(grid) } else { None }
    }

    pub fn boards(&self) -> Option<&Boards> {
        if let Some(Content::Boards(boards)) = &self.content { Some(boards) } else { None }
    }

    pub fn boards_request(&self) -> Option<AppraiseEach> {
        self.boards().filter(|_| self.is_working())?.request()
    }

    pub fn receive_boards(&mut self, answer: Result<Vec<Valued>, Failure>) {
        if let Some((answers, Content::Boards(boards))) = self.accept(answer) {
            boards.receive(answers);
        }
    }

    pub fn rows(&self) -> &[Row] {
        if let Some(Content::List { rows, .. }) = &self.content { rows } else { &[] }
    }

    pub fn slice(&self) -> Option<Slice> {
        self.grid().map(|grid| grid.slice)
    }

    /// The size of the map after zooming out or in, unless it can go no further.
    pub fn zoomed(&self, is_out: bool) -> Option<[u32; 2]> {
        let size = self.slice()?.size;
        let zoomed =
            size.map(|side| if is_out { (2 * side).min(Slice::MAX_SIDE) } else { (side / 2).max(MIN_SIDE.min(side)) });
        (zoomed != size).then_some(zoomed)
    }

    /// The counts of the position that is picked out.
    pub fn chosen_counts(&self) -> Option<Counts> {
        let position = self.family.as_ref()?.variant().ok()?.read(&self.fields.chosen).ok()?;
        match position.shape() {
            Shape::Counts(own) if own.pieces().len() == 1 => own.parts().next(),
            Shape::Chocolate(bar) => Some(counts_of(bar.counts())),
            Shape::SubDivvy(number) => Some(counts_of(&[number.number()])),
            _ => None,
        }
    }

    fn is_working(&self) -> bool {
        !self.is_stopped && self.refusal.is_none()
    }

    fn filter(&self) -> Option<String> {
        Some(self.fields.claim().into())
    }

    pub fn list_request(&self) -> Option<Tabulate> {
        let Content::List { scope, stages, rows } = self.content.as_ref().filter(|_| self.is_working())? else {
            return None;
        };
        let most = Some((MAX_ROWS + 1 - rows.len()) as u32);
        Some(Tabulate { scope: scope.clone(), filter: self.filter(), sums: Some(stages.next()?), most })
    }

    pub fn map_request(&self) -> Option<MapFamily> {
        let grid = self.grid().filter(|grid| self.is_working() && !grid.is_complete())?;
        let rows = [grid.rows_done(), grid.rows_done() + grid.slice.size[1].div_ceil(BANDS).max(4)];
        Some(MapFamily { family: self.fields.scope.game.clone(), filter: self.filter(), slice: grid.slice, rows })
    }

    fn accept<T>(&mut self, answer: Result<T, Failure>) -> Option<(T, &mut Content)> {
        self.version += 1;
        match answer {
            Ok(answer) => Some((answer, self.content.as_mut()?)),
            Err(failure) => {
                self.refusal = Some(self.fields.scope.refusal(failure, self.fields.claim()));
                None
            }
        }
    }

    pub fn receive_rows(&mut self, answer: Result<Table, Failure>) {
        let Some((table, Content::List { stages, rows, .. })) = self.accept(answer) else { return };
        stages.advance();
        rows.extend(table.rows());
        if rows.len() > MAX_ROWS {
            rows.truncate(MAX_ROWS);
            self.refusal = Some(Refusal::new(Fault::too_many("rows to list here", MAX_ROWS), ""));
        }
    }

    pub fn receive_cells(&mut self, answer: Result<Vec<Cell>, Failure>) {
        if let Some((cells, Content::Map(grid))) = self.accept(answer) {
            grid.cells.extend(cells);
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        match &self.content {
            Some(Content::List { stages, .. }) => stages.progress(),
            Some(Content::Map(grid)) => f64::from(grid.rows_done()) / f64::from(grid.slice.size[1]),
            Some(Content::Boards(boards)) => boards.progress(),
            None => 0.0,
        }
    }

    pub fn is_running(&self) -> bool {
        self.is_working() && self.progress() < 1.0
    }

    pub fn is_complete(&self) -> bool {
        self.refusal.is_none() && self.progress() >= 1.0
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    pub fn set_stopped(&mut self, is_stopped: bool) {
        self.is_stopped = is_stopped;
    }
}

impl ToolState for Sheet {
    const ELEMENT: &'static str = "table";
    const STILLS: &'static [(&'static str, &'static str)] = &[("", "the table")];
    const ONLY_IN: [&'static [&'static str]; 2] = [&["columns"], &[]];
    const EXAMPLE: &'static str = "";
    type Saved = Fields;

    /// Only what the page has changed takes the place of the reader's own choices.
    fn configure(&mut self, attribute: &dyn Fn(&str) -> Option<String>) {
        let new = Fields::read(attribute);
        let old = std::mem::replace(&mut self.given, new.clone());
        if new != old {
            self.edit(|fields| {
                // A range and a slice are about one game, and mean nothing in the next.
                let is_other_game =
                    (&new.scope.game.name, &new.scope.game.rules) != (&old.scope.game.name, &old.scope.game.rules);
                if is_other_game || (&new.scope.up_to, &new.size) != (&old.scope.up_to, &old.size) {
                    (fields.scope.up_to, fields.size) = (new.scope.up_to, new.size);
                }
                if is_other_game || (&new.axes, &new.slice) != (&old.axes, &old.slice) {
                    (fields.axes, fields.slice) = (new.axes, new.slice);
                }
                if is_other_game && new.scope.game.boards().is_some() {
                    fields.filter.clear();
                }
                if new.shade != old.shade {
                    fields.shade = new.shade;
                }
                fields.view_mistake = new.view_mistake;
                if new.filter != old.filter {
                    fields.filter = new.filter;
                }
                if (new.shows_map, new.shows_values) != (old.shows_map, old.shows_values) {
                    (fields.shows_map, fields.shows_values) = (new.shows_map, new.shows_values);
                }
                fields.scope.game = new.scope.game;
            });
        }
    }

    /// The map turns to the slice that the position is in, unless the page has said which to show.
    fn open(&mut self, position: String) {
        self.fields.chosen = position;
        if self.content.is_none() {
            self.edit(|_| ());
        }
        let Some(counts) = self.chosen_counts().filter(|_| self.given.slice.is_empty()) else { return };
        if counts.iter().any(|&count| count >= Slice::MAX_SIDE.into()) {
            return;
        }
        let fixed = counts.map(|count| count as u32);
        let width = self.family.as_ref().map_or(0, |family| family.rules().width());
        if width > 2 {
            self.fields.slice = write_list(&fixed[..width]);
        }
        if self.slice().is_some_and(|slice| slice.counts(0, 0) != Slice { fixed, ..slice }.counts(0, 0)) {
            self.edit(|_| ());
        }
    }

    fn submit(&mut self, filter: String) {
        self.edit(|fields| (fields.filter, fields.shade) = (filter, String::new()));
    }

    fn text(&self) -> &str {
        &self.fields.filter
    }

    fn position(&self) -> String {
        self.fields.chosen.clone()
    }

    fn attributes(&self) -> Vec<(String, String)> {
        self.fields.attributes()
    }

    fn refusal(&self) -> Option<Refusal> {
        self.refusal.clone()
    }

    fn save(&self) -> Fields {
        self.fields.clone()
    }

    fn restore(&mut self, saved: Fields) {
        let game = self.given.scope.game.clone();
        self.edit(|fields| *fields = Fields { scope: ScopeFields { game, ..saved.scope }, ..saved });
    }
}
