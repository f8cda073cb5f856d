//! The rows of a list of words, whose lines may be whole entries although they hold commas.

use std::path::Path;

use super::{columns::Purpose, headings};
use crate::{
    common::{messages::*, paths, wording::quoted},
    decode::Format,
    table::{self, Cell, Contents, Dialect, JOINERS, Limits, Reading, Request, Row, SEPARATORS, Table},
};

pub const LIMITS: Limits = Limits { rows: 10_000, cells: 300_000, megabytes: 20 };

/// With whether each line was taken whole.
pub fn rows(
    bytes: &[u8],
    path: &Path,
    reading: &Reading,
    purpose: Purpose,
    warnings: &mut Vec<Warning>,
) -> Result<(Table, bool)> {
    if Format::of(bytes).is_some() {
        bail!("list-is-picture");
    }
    let has_headings = |rows: &[Row]| headings::known_row(rows).is_some();
    let (mut table, mut is_lines) =
        match table::open(bytes, &Request { path, reading, limits: LIMITS, has_headings }, warnings)? {
            Contents::Cells(table) => (table, false),
            Contents::Text(text) => from_text(&text, path, reading, purpose, warnings)?,
        };
    // "cat, dog, fish" on a single line.
    if let [only] = &table.rows[..]
        && only.cells.len() > 2
        && !has_headings(&table.rows)
    {
        let row = |cell: &Cell| Row { number: only.number, cells: vec![Cell { column: 0, ..cell.clone() }] };
        (table.rows, is_lines) = (only.cells.iter().map(row).collect(), true);
    }
    Ok((table, is_lines))
}

fn from_text(
    text: &str,
    path: &Path,
    reading: &Reading,
    purpose: Purpose,
    warnings: &mut Vec<Warning>,
) -> Result<(Table, bool)> {
    let (csv, table) = (Dialect::csv(LIMITS), |rows| Ok((Table::of(rows), false)));
    if text.starts_with(&headings::EXACT.join(",")) {
        return table(csv.split(text, ",")?);
    }
    let is_csv = matches!(paths::extension(path).as_str(), "csv" | "tsv");
    let wants_columns = match &reading.columns {
        Some(columns) => !columns.are_first_alone(),
        None => matches!(purpose, Purpose::Pairs | Purpose::Names),
    };
    // Headings settle it, however few of the rows use a second column.
    let top = Vec::from_iter(text.lines().take(20).filter(|line| line.len() < 10_000)).join("\n");
    let is_headed = |mark: &&str| {
        let rows = Dialect { quote: None, ..csv }.split(&top, mark).unwrap_or_default();
        headings::known_row(&rows).is_some_and(|at| headings::are_plainly_known(&rows[at]))
    };
    if let Some(mark) = SEPARATORS.into_iter().find(is_headed) {
        return table(csv.split(text, mark)?);
    }
    let is_one_line = text.trim().lines().nth(1).is_none();
    let divided = match csv.divided(text, &SEPARATORS) {
        Err(fault) if is_csv || wants_columns || is_one_line || text.contains('\t') => return Err(fault),
        found => found.unwrap_or_default(),
    };
    let is_table = |(mark, rows): &(&str, Vec<Row>)| {
        is_csv
            || *mark == "\t"
            || wants_columns
            || rows.iter().all(|row| row.cells.len() == 1)
            || is_one_line && rows[0].cells.len() > 2
            || headings::known_row(rows).is_some_and(|at| rows[at].cells.len() > 1)
    };
    let joined = || Dialect { quote: None, ..csv }.divided(text, &JOINERS).ok().flatten();
    // "1 - 2" in a list of sums joins nothing, but " = " does.
    let has_words = |(mark, rows): &(&str, Vec<Row>)| {
        *mark == " = "
            || rows.iter().flat_map(|row| &row.cells).any(|cell| cell.text.contains(char::is_alphabetic))
    };
    let is_paired_by = |mark: &str| mark == " = " && purpose == Purpose::Either && reading.columns.is_none();
    match divided
        .map(|found| (is_table(&found), found))
        .or_else(|| joined().filter(has_words).map(|found| (wants_columns || is_paired_by(found.0), found)))
    {
        Some((true, (_, rows))) => return table(rows),
        Some((false, (mark, rows))) if reading.columns.is_none() && rows.len() > 2 => {
            let divided = rows.iter().filter(|row| row.cells.len() > 1).count();
            if 10 * divided >= 8 * rows.len() {
                let [divided, whole] = ["1,2", "1"].map(|columns| Key::Columns.to(columns));
                warnings.push(
                    warning!("lines-kept-whole", mark = quoted(mark.trim()), divided, whole).about(path),
                );
            }
        }
        _ => {}
    }
    // With no separator, a spreadsheet still puts some cells in quotation marks.
    if is_csv { table(csv.split(text, "\t")?) } else { Ok((Table::of(csv.lines(text)?), true)) }
}
