//! A table as CSV, LaTeX and SVG, and as a sequence. The names of counts are only letters, digits
//! and underscores.

use super::boards::Boards;
use super::fields::Fields;
use super::grid::{Colour, Grid, Palette, is_dark, letter, winner};
use super::state::Sheet;
use coppice_explore::families::Family;
use coppice_figures::math::Text;
use coppice_protocol::{Cell, Outcome, Row};
use coppice_values::Typeset;
use std::collections::BTreeMap;

/// The OEIS finds a sequence from far fewer terms than this.
const MAX_TERMS: usize = 60;
/// The most cells along a side that have room for text.
pub(super) const MAX_WRITTEN_SIDE: u32 = 24;

/// The counts of a row, without the name of a bar's shape.
pub(super) fn counts_in(row: &Row) -> impl Iterator<Item = &str> {
    row.position.rsplit(' ').next().unwrap_or_default().split(',')
}

pub(super) fn grundy_in(row: &Row) -> Option<&str> {
    row.value.as_deref().map(|value| if value == "*" { "1" } else { value.trim_start_matches('*') })
}

/// The counts, the outcome and the value of each position that is on show. A board stands in place of the counts.
fn records(sheet: &Sheet) -> Vec<(Vec<String>, Outcome, Option<String>)> {
    let Some(family) = &sheet.family else {
        let found = sheet.boards().into_iter().flat_map(Boards::found);
        return found
            .filter_map(|(board, own)| Some((vec![board.clone()], own.outcome?, own.notation.clone())))
            .collect();
    };
    let Some(grid) = sheet.grid() else {
        let worth = |row: &Row| if family.has_grundy() { grundy_in(row).map(String::from) } else { row.value.clone() };
        return sheet
            .rows()
            .iter()
            .map(|row| (counts_in(row).map(String::from).collect(), row.outcome, worth(row)))
            .collect();
    };
    let record = |place| {
        let counts = grid.counts(family, place)[..family.rules().width()].iter().map(u64::to_string).collect();
        match grid.cell(place) {
            Cell::Grundy(value) => {
                Some((counts, if value == 0 { Outcome::Second } else { Outcome::First }, Some(value.to_string())))
            }
            Cell::Outcome(outcome) => Some((counts, outcome, None)),
            Cell::NoPosition | Cell::Filtered => None,
        }
    };
    let [columns, rows] = grid.slice.size;
    (0..rows).flat_map(|row| (0..columns).map(move |column| [column, row])).filter_map(record).collect()
}

/// The headings, and a row for each position. `value` writes a value.
fn listed(sheet: &Sheet, value: fn(&str) -> String) -> Vec<Vec<String>> {
    let (records, family) = (records(sheet), sheet.family.as_ref());
    let has_values = records.iter().any(|(.., worth)| worth.is_some());
    let last_heading =
        has_values.then(|| if family.is_some_and(Family::has_grundy) { "grundy" } else { "value" }.into());
    let names = family.map_or(vec!["board".into()], |family| family.rules().names().to_vec());
    let headings = names.into_iter().chain(["outcome".into()]).chain(last_heading).collect();
    let row = |(mut cells, outcome, worth): (Vec<String>, Outcome, Option<String>)| {
        cells.push(letter(outcome).into());
        cells.extend(has_values.then(|| worth.as_deref().map(value).unwrap_or_default()));
        cells
    };
    [headings].into_iter().chain(records.into_iter().map(row)).collect()
}

/// The numbers of the columns, and then each row of a map after its own number.
fn mapped(grid: &Grid, family: &Family) -> Vec<Vec<String>> {
    let [across, up] = grid.axis_names(family);
    let headings = [format!("{up} / {across}")]
        .into_iter()
        .chain(grid.ticks(0, u32::MAX / 2).map(|(_, number)| number.to_string()));
    let text = |place| match grid.cell(place) {
        Cell::Grundy(value) => value.to_string(),
        Cell::Outcome(outcome) => letter(outcome).into(),
        Cell::NoPosition | Cell::Filtered => String::new(),
    };
    let mut lines = Vec::from_iter(grid.ticks(1, u32::MAX / 2));
    lines.sort_by_key(|&(row, _)| grid.row_on(row));
    let row = |(row, number): (u32, u32)| {
        [number.to_string()].into_iter().chain((0..grid.slice.size[0]).map(|column| text([column, row]))).collect()
    };
    [headings.collect()].into_iter().chain(lines.into_iter().map(row)).collect()
}

/// A spreadsheet reads `1/2` as a date and `+-1` as a formula. So a number is written as a decimal, if a spreadsheet
/// can hold that exactly, and any other value in mathematical signs, none of which starts a formula.
fn for_spreadsheet(value: &str) -> String {
    const EXACT_DIGITS: usize = 15;
    let (top, bottom) = value.split_once('/').unwrap_or((value, "1"));
    let decimal = top
        .parse::<i32>()
        .ok()
        .zip(bottom.parse::<u32>().ok())
        .map(|(top, bottom)| (f64::from(top) / f64::from(bottom)).to_string());
    decimal.filter(|decimal| decimal.len() <= EXACT_DIGITS).unwrap_or_else(|| Typeset::new(value).unicode)
}

/// A row for each position, whose last cell says who wins it in words.
pub(super) fn csv(sheet: &Sheet) -> String {
    let rule = if sheet.fields.scope.game.misere { " under misère play" } else { "" };
    let meanings = records(sheet).into_iter().map(|(_, outcome, _)| format!("{}{rule}", winner(outcome)));
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for (row, meaning) in listed(sheet, for_spreadsheet).iter().zip(["meaning".into()].into_iter().chain(meanings)) {
        writer.write_record(row.iter().chain([&meaning])).expect("the rows are all of one length");
    }
    let text =
        String::from_utf8(writer.into_inner().expect("writing to memory cannot fail")).expect("the cells are text");
    // Without this mark, Excel misreads whatever is not ASCII.
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

/// What a table shows, in sentences.
fn key(sheet: &Sheet, rows: &[Vec<String>]) -> String {
    let map = sheet.grid().zip(sheet.family.as_ref());
    let is_shown = |outcome: &Outcome| rows.iter().flatten().any(|cell| cell == letter(*outcome));
    let letters = [Outcome::Second, Outcome::First, Outcome::Left, Outcome::Right].into_iter().filter(is_shown);
    let sentences = [
        sheet.fields.scope.game.misere.then(|| "Misère play.".into()),
        map.map(|(grid, family)| grid.describe(family)),
        map.filter(|(_, family)| family.has_grundy()).map(|_| "Each cell is a Grundy value.".into()),
    ];
    let letters = letters.map(|outcome| format!("{}: {}.", letter(outcome), winner(outcome)));
    Vec::from_iter(sentences.into_iter().flatten().chain(letters)).join(" ")
}

/// A `tabular` cannot break across pages, so a large table is written as several, which need no package.
pub(super) fn latex(sheet: &Sheet) -> String {
    const MAX_ROWS: usize = 40;
    const MAX_COLUMNS: usize = 12;
    let rows = match sheet.grid().zip(sheet.family.as_ref()) {
        Some((grid, family)) => mapped(grid, family),
        None => listed(sheet, |value| {
            if value.parse::<u64>().is_ok() { value.into() } else { format!("${}$", Typeset::new(value).latex) }
        }),
    };
    let mut latex = key(sheet, &rows).replace('_', "\\_") + "\n";
    for first in (1..rows[0].len()).step_by(MAX_COLUMNS) {
        let columns = first..rows[0].len().min(first + MAX_COLUMNS);
        let line =
            |row: &Vec<String>| format!("{} & {} \\\\\n", row[0].replace('#', "\\#"), row[columns.clone()].join(" & "));
        let (alignment, headings) = ("r".repeat(columns.len() + 1), line(&rows[0]).replace('_', "\\_"));
        for block in rows[1..].chunks(MAX_ROWS) {
            let body: String = block.iter().map(line).collect();
            latex +=
                &format!("\n\\medskip\n\\begin{{tabular}}{{{alignment}}}\n{headings}\\hline\n{body}\\end{{tabular}}\n");
        }
    }
    latex
}

/// What the terms are, and the first of them.
pub(super) fn sequence(sheet: &Sheet, family: &Family) -> (&'static str, String) {
    let rows = sheet.rows().iter();
    let (meaning, terms): (_, Vec<_>) = if !sheet.fields.filter.trim().is_empty() {
        ("the counts in each row", rows.flat_map(counts_in).take(MAX_TERMS).collect())
    } else if family.has_grundy() {
        ("the Grundy values, in order", rows.filter_map(grundy_in).take(MAX_TERMS).collect())
    } else {
        (
            "the counts of the losing positions",
            rows.filter(|row| letter(row.outcome) == "P").flat_map(counts_in).take(MAX_TERMS).collect(),
        )
    };
    (meaning, terms.join(", "))
}

/// The colour as it looks on white paper.
fn on_white([red, green, blue, opacity]: Colour) -> String {
    let [red, green, blue] = [red, green, blue].map(|part| 255 - u32::from(255 - part) * u32::from(opacity) / 255);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// One path for each colour, with a rectangle for each run of that colour along a line.
fn runs(grid: &Grid, palette: Palette) -> String {
    let mut paths = BTreeMap::<Colour, String>::new();
    for (line, places) in grid.lines().enumerate() {
        let (colours, mut column): (Vec<_>, _) = (places.map(|place| palette.colour(grid.cell(place))).collect(), 0);
        for run in colours.chunk_by(PartialEq::eq) {
            paths.entry(run[0]).or_default().push_str(&format!("M{column} {line}h{0}v1h-{0}z", run.len()));
            column += run.len();
        }
    }
    paths.iter().map(|(&colour, outline)| format!("<path fill=\"{}\" d=\"{outline}\"/>\n", on_white(colour))).collect()
}

pub(super) fn svg(grid: &Grid, family: &Family, fields: &Fields) -> String {
    let subject = format!("{}{}", if fields.scope.game.misere { "Misère play. " } else { "" }, grid.describe(family));
    const MARGIN: u32 = 64;
    let (palette, [columns, rows]) = (grid.palette(fields.shows_values), grid.slice.size);
    let unit = (512 / columns.max(rows)).clamp(1, 32);
    let (right, bottom, legend) = (MARGIN + unit * columns, MARGIN / 2 + unit * rows, grid.legend(fields.shows_values));
    let (width, height) = (right.max(480) + MARGIN, bottom + 72 + 20 * legend.len() as u32);
    let middle = |[column, row]: [u32; 2]| {
        [MARGIN + unit * column + unit / 2, MARGIN / 2 + unit * grid.row_on(row) + unit / 2 + 4]
    };
    let text = |[x, y]: [u32; 2], anchor: &str, fill: &str, words: &str| {
        format!("<text x=\"{x}\" y=\"{y}\" text-anchor=\"{anchor}\" fill=\"{fill}\">{words}</text>\n")
    };
    let ink = "#26241f";

    let [across, up] = grid.axis_names(family);
    let mut words =
        text([right + 6, bottom + 16], "start", ink, &across) + &text([MARGIN - 6, MARGIN / 2 - 8], "end", ink, &up);
    words.extend(
        grid.ticks(0, 16)
            .map(|(column, number)| text([middle([column, 0])[0], bottom + 16], "middle", ink, &number.to_string())),
    );
    words.extend(
        grid.ticks(1, 16).map(|(row, number)| text([MARGIN - 6, middle([0, row])[1]], "end", ink, &number.to_string())),
    );
    for place in grid.lines().flatten().filter(|_| columns.max(rows) <= MAX_WRITTEN_SIDE) {
        let fill = if is_dark(palette.colour(grid.cell(place))) { "#fff" } else { ink };
        words += &text(middle(place), "middle", fill, &palette.text(grid.cell(place)));
    }
    words += &text([MARGIN, bottom + 44], "start", ink, &subject);
    for ((colour, meaning), y) in legend.iter().zip((bottom + 56..).step_by(20)) {
        words += &format!("<rect x=\"{MARGIN}\" y=\"{y}\" width=\"14\" height=\"14\" fill=\"{}\"/>", on_white(*colour));
        words += &text([MARGIN + 22, y + 12], "start", ink, &Text::read_if(false, meaning).html());
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width}\" height=\"{height}\" font-family=\"Georgia, serif\" \
         font-size=\"13\">\n<title>A map of a game. {subject}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n\
         <g transform=\"translate({MARGIN} {}) scale({unit})\" shape-rendering=\"crispEdges\">\n{}</g>\n{words}</svg>\n",
        MARGIN / 2,
        runs(grid, palette),
    )
}

#[cfg(test)]
mod tests {
    use super::for_spreadsheet;

    #[test]
    fn a_spreadsheet_gets_numbers_as_numbers_and_no_formula() {
        let written = ["7", "1/2", "-3/8", "+-1", "-1/2*", "1/1073741824"].map(for_spreadsheet);
        assert_eq!(written, ["7", "0.5", "-0.375", "±1", "−1/2∗", "1/1073741824"]);
    }
}
