//! A table as CSV, LaTeX and SVG, and as a sequence. The only words of the reader's in them are the names of
//! counts, which are letters, digits and underscores.

use super::grid::{Colour, Grid, Palette, is_dark, letter};
use super::state::Sheet;
use coppice_explore::families::Family;
use coppice_protocol::{Cell, Row};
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

fn grundy_in(row: &Row) -> Option<&str> {
    row.value.as_deref().map(|value| if value == "*" { "1" } else { value.trim_start_matches('*') })
}

/// The headings and the rows of whatever is on show. `value` writes a value that is no Grundy value.
fn cells(sheet: &Sheet, family: &Family, value: fn(&str) -> String) -> Vec<Vec<String>> {
    if let Some(grid) = sheet.grid() {
        let [across, up] = grid.axis_names(family);
        let headings = [format!("{up} / {across}")]
            .into_iter()
            .chain(grid.ticks(0, u32::MAX / 2).map(|(_, number)| number.to_string()));
        let text = |place| match grid.cell(place) {
            Cell::Grundy(value) => value.to_string(),
            Cell::Outcome(outcome) => letter(outcome).into(),
            Cell::NoPosition | Cell::Filtered => String::new(),
        };
        let row = |(row, number): (u32, u32)| {
            [number.to_string()].into_iter().chain((0..grid.slice.size[0]).map(|column| text([column, row]))).collect()
        };
        return [headings.collect()].into_iter().chain(grid.ticks(1, u32::MAX / 2).map(row)).collect();
    }
    let has_values = sheet.rows().iter().any(|row| row.value.is_some());
    let last_heading = has_values.then(|| if family.has_grundy() { "grundy" } else { "value" }.into());
    let headings = family.rules().names().iter().cloned().chain(["outcome".into()]).chain(last_heading).collect();
    let row = |row: &Row| {
        let worth =
            if family.has_grundy() { grundy_in(row).map(String::from) } else { row.value.as_deref().map(value) };
        counts_in(row)
            .chain([letter(row.outcome)])
            .map(String::from)
            .chain(has_values.then(|| worth.unwrap_or_default()))
            .collect()
    };
    [headings].into_iter().chain(sheet.rows().iter().map(row)).collect()
}

pub(super) fn csv(sheet: &Sheet, family: &Family) -> String {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for row in cells(sheet, family, str::to_string) {
        writer.write_record(row).expect("the rows are all of one length");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("the cells are text")
}

pub(super) fn latex(sheet: &Sheet, family: &Family) -> String {
    let mut rows = cells(sheet, family, |value| format!("${}$", Typeset::new(value).latex));
    let headings = rows.remove(0);
    let body: String = rows.iter().map(|row| row.join(" & ") + " \\\\\n").collect();
    let (columns, headings) = ("r".repeat(headings.len()), headings.join(" & ").replace('_', "\\_"));
    format!("\\begin{{tabular}}{{{columns}}}\n{headings} \\\\\n\\hline\n{body}\\end{{tabular}}\n")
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

pub(super) fn svg(grid: &Grid, family: &Family, shows_values: bool) -> String {
    const MARGIN: u32 = 64;
    let (palette, [columns, rows]) = (grid.palette(shows_values), grid.slice.size);
    let unit = (512 / columns.max(rows)).clamp(1, 32);
    let (right, bottom, legend) = (MARGIN + unit * columns, MARGIN / 2 + unit * rows, palette.legend());
    let (width, height) = (right.max(400) + MARGIN, bottom + 72 + 20 * legend.len() as u32);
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
    words += &text([MARGIN, bottom + 44], "start", ink, &grid.describe(family));
    for ((colour, meaning), y) in legend.iter().zip((bottom + 56..).step_by(20)) {
        words += &format!("<rect x=\"{MARGIN}\" y=\"{y}\" width=\"14\" height=\"14\" fill=\"{}\"/>", on_white(*colour));
        words += &text([MARGIN + 22, y + 12], "start", ink, meaning);
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width}\" height=\"{height}\" font-family=\"Georgia, serif\" \
         font-size=\"13\">\n<title>A map of a game. {}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n\
         <g transform=\"translate({MARGIN} {}) scale({unit})\" shape-rendering=\"crispEdges\">\n{}</g>\n{words}</svg>\n",
        grid.describe(family),
        MARGIN / 2,
        runs(grid, palette),
    )
}
