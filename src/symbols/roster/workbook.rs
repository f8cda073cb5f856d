//! The cells of an Excel workbook, as the sheet shows them.

use std::{collections::BTreeMap, io::Cursor, path::Path};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use super::{
    columns,
    row::{Row, check_length},
};
use crate::common::messages::*;

const MOST_UNPACKED_MEGABYTES: u128 = 200;
const MOST_COLUMNS: u32 = 1000;
/// The smallest deck needs seven symbols.
const MOST_COVER_ROWS: usize = 6;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

fn unreadable(cause: impl std::fmt::Display) -> Error {
    error!("it is not an Excel workbook, or is damaged ({cause})"; "save the list as .xlsx, .csv or .txt")
}

/// The rows of the first visible sheet that is more than a cover note.
pub fn rows(bytes: &[u8], path: &Path, warnings: &mut Vec<Warning>) -> Result<Vec<Row>> {
    let unpacked = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?.decompressed_size();
    if unpacked.is_some_and(|bytes| bytes > MOST_UNPACKED_MEGABYTES * 1_000_000) {
        bail!("it unpacks to more than the limit of {MOST_UNPACKED_MEGABYTES} MB";
            "copy the list to a new workbook");
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let mut filled: Vec<_> = sheets
        .iter()
        .map(|sheet| (&sheet.name, sheet_rows(&mut workbook, &sheet.name)))
        .filter(|(_, rows)| !rows.as_ref().is_ok_and(Vec::is_empty))
        .collect();
    if filled.is_empty() {
        return Ok(Vec::new());
    }
    let is_cover = |rows: &Vec<Row>| rows.len() <= MOST_COVER_ROWS && columns::heading_row(rows).is_none();
    let list = filled.iter().position(|(_, rows)| !rows.as_ref().is_ok_and(is_cover));
    let (name, rows) = filled.remove(list.unwrap_or(0));
    if let Some((other, _)) = filled.first() {
        warnings.push(warning!(file(path), ": read the sheet \"{name}\" and not \"{other}\"";
                "to use another sheet, save it as a file of its own"));
    }
    rows
}

fn sheet_rows(workbook: &mut Workbook, sheet: &str) -> Result<Vec<Row>> {
    let mut rows: BTreeMap<u32, Row> = BTreeMap::new();
    let mut put = |(row, column): (u32, u32), shown: Result<String>| {
        if column >= MOST_COLUMNS || shown.as_ref().is_ok_and(|text| text.trim().is_empty()) {
            return Ok(());
        }
        let column = column as usize;
        let row = rows.entry(row).or_insert_with(|| Row { number: row as usize + 1, ..Row::default() });
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = shown.unwrap_or_else(|fault| {
            row.faults.push((column, fault));
            "#".to_owned()
        });
        check_length(rows.len())
    };
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
        let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
        put(cell.get_position(), shown(cell.get_value(), format.map_or("", |format| &format.format_code)))?;
    }
    drop(cells);
    // A program that writes "=1+1" stores a formula without a value; what it wrote is all there is.
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    while let Some(cell) = cells.next_cell_with_formula().map_err(unreadable)? {
        if let (DataRef::Empty, Some(formula)) = (cell.value, cell.formula) {
            put(cell.pos, Ok(format!("={formula}")))?;
        }
    }
    Ok(rows.into_values().collect())
}

fn shown(value: &DataRef, format: &str) -> Result<String> {
    Ok(match value {
        DataRef::Empty => String::new(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.replace("\r\n", "\n")
        }
        DataRef::SharedString(text) => text.replace("\r\n", "\n"),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::Int(whole) => number(*whole as f64, format),
        DataRef::Float(value) => number(*value, format),
        DataRef::DateTime(moment) => time(moment, format)?,
        DataRef::Error(error) => {
            bail!("the cell shows the error {error}"; "mend its formula");
        }
    })
}

/// Follows the formats that typing gives a cell: 007, 2.50, 1,000, 25%, £5 and 1/2.
fn number(value: f64, format: &str) -> String {
    let format = format.split(';').next().unwrap_or_default();
    let is_digit = |c: char| "0#?".contains(c);
    let literals = without_codes(format);
    let (Some(first), Some(last)) = (literals.find(is_digit), literals.rfind(is_digit)) else {
        // Excel keeps 15 digits, which hides the error in a sum such as 0.1 + 0.2.
        return format!("{value:.14e}").parse().unwrap_or(value).to_string();
    };
    let (before, digits, after) = (&literals[..first], &literals[first..=last], &literals[last + 1..]);
    let sign = if value < 0.0 { "-" } else { "" };
    let value = value.abs() * if after.contains('%') { 100.0 } else { 1.0 };
    if digits.contains('/') {
        let is_whole = |below: &f64| ((value * below).round() - value * below).abs() < 1e-6;
        return match (1..1000).map(f64::from).find(is_whole) {
            Some(below) if below > 1.0 && value > 1.0 && digits.contains(' ') => {
                format!("{sign}{} {}/{below}", value.trunc(), (value.fract() * below).round())
            }
            Some(below) if below > 1.0 => format!("{sign}{}/{below}", (value * below).round()),
            _ => format!("{sign}{value}"),
        };
    }
    if digits.contains(['E', 'e']) {
        return format!("{sign}{value}");
    }
    let (whole_format, decimal_format) = digits.split_once('.').unwrap_or((digits, ""));
    let places = decimal_format.matches(is_digit).count().min(15);
    let fixed = format!("{:.places$}", crate::common::geometry::rounded(value, places as i32));
    let (whole, decimals) = fixed.split_once('.').unwrap_or((&fixed, ""));
    let mut whole = format!("{whole:0>width$}", width = whole_format.matches('0').count());
    if whole_format.contains(',') {
        whole = crate::common::wording::grouped(whole);
    }
    let kept = decimals.trim_end_matches('0').len().max(decimal_format.matches('0').count()).min(places);
    let point = if kept > 0 { "." } else { "" };
    format!("{before}{sign}{whole}{point}{}{after}", &decimals[..kept]).trim().to_owned()
}

/// A number format without its quoting, padding and colours. `[$€-407]` is a currency sign.
fn without_codes(format: &str) -> String {
    let (mut kept, mut letters) = (String::new(), format.chars());
    while let Some(letter) = letters.next() {
        match letter {
            '"' | '\\' => {}
            '_' | '*' => drop(letters.next()),
            '[' => {
                let code: String = letters.by_ref().take_while(|&c| c != ']').collect();
                kept.extend(code.strip_prefix('$').and_then(|sign| sign.split('-').next()));
            }
            _ => kept.push(letter),
        }
    }
    kept
}

fn time(moment: &ExcelDateTime, format: &str) -> Result<String> {
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let format = without_codes(format).to_lowercase();
    if moment.as_f64() >= 1.0 {
        bail!("Excel has made a date ({year}-{month:02}-{day:02}) of what was typed, as it does of 1/2 or 3-4";
            "format the column as Text, and type it again");
    }
    let half = if format.contains("am/pm") { [" AM", " PM"][usize::from(hour >= 12)] } else { "" };
    let hour = if half.is_empty() { hour } else { (hour + 11) % 12 + 1 };
    let seconds = if second > 0 { format!(":{second:02}") } else { String::new() };
    Ok(format!(
        "{hour:0width$}:{minute:02}{seconds}{half}",
        width = if format.contains("hh") { 2 } else { 1 }
    ))
}
