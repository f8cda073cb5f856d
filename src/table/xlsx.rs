//! The cells of an Excel workbook, as its sheets show them.

use std::{collections::BTreeMap, io::Cursor};

use calamine::{DataRef, NumberFormat, Reader, SheetType, SheetVisible, Xlsx};

use super::{
    archive::{Archive, damaged},
    grid::{self, Cell, Grid, Limits, Row, Worksheet},
    xlsx_parts::{Extras, Package},
};
use crate::common::messages::*;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn is_shown(sheet: &calamine::Sheet) -> bool {
    sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
}

pub fn sheets(bytes: &[u8], archive: &mut Archive, limits: Limits) -> Result<Vec<Worksheet>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (package, listed) = (Package::read(archive)?, workbook.sheets_metadata().to_vec());
    let sheet = |calamine::Sheet { name, .. }| {
        let mut omissions = Vec::new();
        let rows = cells(&mut workbook, &name, package.is_uncalculated, limits)
            .and_then(|rows| Ok(as_seen(rows, package.extras(archive, &name, limits)?, &mut omissions)));
        Worksheet { name, rows, omissions }
    };
    Ok(listed.into_iter().filter(is_shown).map(sheet).collect())
}

fn cells(workbook: &mut Workbook, sheet: &str, is_uncalculated: bool, limits: Limits) -> Result<Vec<Row>> {
    // The reader gives a cell's style or its formula, but not both at once.
    let (mut unsaved, mut grid) = (std::collections::HashMap::new(), Grid::new(limits));
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    while let Some(cell) = cells.next_cell_with_formula().map_err(damaged)? {
        // A program that cannot calculate leaves the value out, or writes 0.
        let is_unsaved = cell.value == DataRef::Empty || is_uncalculated && cell.value == DataRef::Float(0.0);
        if cell.formula.is_some() || cell.value != DataRef::Empty {
            grid.put(cell.pos.0 as usize, Cell::new(0, "counted"))?;
        }
        unsaved.extend(cell.formula.filter(|_| is_unsaved).map(|formula| (cell.pos, formula)));
    }
    drop(cells);
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    // Each cell says where it is, so a file may hold them in any order.
    let mut by_place = BTreeMap::new();
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let (row, column) = cell.get_position();
        let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
        let cell = match unsaved.get(&(row, column)) {
            Some(formula) => Cell::faulty(column as usize, never_saved(formula)),
            None => shown(column as usize, cell.get_value(), format.map(code)),
        };
        if !cell.trimmed().is_empty() {
            by_place.insert((row, column), cell);
        }
    }
    let mut grid = Grid::new(limits);
    for ((row, _), cell) in by_place {
        grid.put(row as usize + 1, cell)?;
    }
    Ok(grid.rows)
}

/// Four of the built-in formats are money, which calamine takes for General.
fn code(format: &NumberFormat) -> &str {
    match format.format_id.filter(|_| format.format_code == "General") {
        Some(5 | 6) => "$#,##0;($#,##0)",
        Some(7 | 8) => "$#,##0.00;($#,##0.00)",
        _ => &format.format_code,
    }
}

fn never_saved(formula: &str) -> Error {
    error!("cell-never-saved", formula)
}

pub fn shown(column: usize, value: &DataRef, format: Option<&str>) -> Cell {
    let text = match value {
        DataRef::Empty => String::new(),
        DataRef::String(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::Int(whole) => number(*whole as f64, format),
        DataRef::Float(value) => number(*value, format),
        DataRef::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            number(time.as_f64(), format.or(Some("[h]:mm")))
        }
        DataRef::DateTime(date) => return Cell::date(column, &number(date.as_f64(), Some("yyyy-mm-dd"))),
        DataRef::DateTimeIso(date) => return Cell::date(column, date),
        DataRef::Error(error) => return Cell::error(column, error),
    };
    if text.starts_with("=DISPIMG(") {
        return Cell::faulty(column, error!("cell-picture-of-wps"));
    }
    Cell::new(column, text)
}

fn number(value: f64, format: Option<&str>) -> String {
    let format = format.filter(|format| !["", "general", "@"].contains(&&*format.to_lowercase()));
    // Excel would shorten a long whole number to 1.2E+11, which nobody wants printed.
    let format = format.unwrap_or(if value.fract() == 0.0 { "0" } else { "General" });
    let text = ssfmt::format_default(value, format).unwrap_or_else(|_| value.to_string());
    // Formats pad with spaces, to line a column up.
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// With its pictures, and without what is hidden.
fn as_seen(mut rows: Vec<Row>, extras: Extras, omissions: &mut Vec<Error>) -> Vec<Row> {
    let Extras { hidden_rows, hidden_columns, mut pictures, odd_shapes, in_cells } = extras;
    let is_hidden = |cell: &Cell| hidden_columns.iter().any(|columns| columns.contains(&(cell.column + 1)));
    let gone = rows.extract_if(.., |row| hidden_rows.contains(&row.number));
    let gone_rows = Vec::from_iter(gone.map(|row| row.number));
    let mut gone_columns = Vec::new();
    for row in &mut rows {
        gone_columns.extend(row.cells.extract_if(.., |cell| is_hidden(cell)).map(|cell| cell.column + 1));
        // Under a picture that is placed in a cell, Excel stores an error.
        row.cells.retain(|cell| !in_cells.contains(&(row.number, cell.column)));
    }
    omissions.extend(grid::hidden(gone_rows, gone_columns));
    omissions.extend(grid::oddly_cut(odd_shapes));
    rows.retain(|row| !row.cells.is_empty());
    pictures.retain(|(number, cell)| !hidden_rows.contains(number) && !is_hidden(cell));
    grid::with_pictures(rows, pictures)
}
