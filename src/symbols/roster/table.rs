//! A list file as rows of cells, whichever way it was saved.

use std::path::Path;

use super::{
    columns,
    row::{Row, Table, check_length},
    workbook,
};
use crate::{
    common::{encoding::decode_text, messages::*, paths, world::World},
    symbols::picture::Format,
};

const MOST_MEGABYTES: u64 = 20;
/// Stands for the separator of a file that has none; text never holds it.
const NO_SEPARATOR: u8 = 0x1f;

pub fn read(world: &dyn World, path: &Path, warnings: &mut Vec<Warning>) -> Result<Table> {
    let bytes = world.read(path, "a list", MOST_MEGABYTES)?;
    let table = parse(&bytes, path, warnings).map_err(|fault| fault.about(file(path)))?;
    if table.rows.is_empty() {
        bail!(file(path), " is empty"; "write one entry on each line");
    }
    Ok(table)
}

fn parse(bytes: &[u8], path: &Path, warnings: &mut Vec<Warning>) -> Result<Table> {
    let not_a_list = |what: &str| error!("it is {what}"; "save the list as .xlsx, .csv or .txt");
    let mut table = match bytes {
        [b'P', b'K', 3, 4, ..] => Table { rows: workbook::rows(bytes, path, warnings)?, is_plain: false },
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(not_a_list("an old Office file, or one with a password")),
        _ if bytes.starts_with(b"{\\rtf") => return Err(not_a_list("rich text, not plain text")),
        _ if bytes.starts_with(b"%PDF") => return Err(not_a_list("a PDF, not a list")),
        _ if Format::of(bytes).is_some() => {
            bail!("it is one picture, not a list"; "give the folder that holds the pictures");
        }
        _ => from_text(&decode_text(bytes)?, matches!(paths::extension(path).as_str(), "csv" | "tsv"))?,
    };
    table.rows.retain(|row| row.filled().next().is_some());
    check_length(table.rows.len())?;
    Ok(table)
}

fn from_text(text: &str, is_csv: bool) -> Result<Table> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if text.starts_with(&columns::EXACT_HEADINGS.join(",")) {
        return Ok(Table { rows: split(&text, b',')?, is_plain: false });
    }
    // A list pasted from a chat may still have its code fence.
    let text = match text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```")) {
        Some(fenced) => fenced[fenced.find('\n').unwrap_or(0)..].to_owned(),
        None => text,
    };
    // Excel's way of naming the separator.
    if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator, b'\n', ..] = *text.as_bytes() {
        return Ok(Table { rows: split(&text[5..], separator)?, is_plain: false });
    }
    let lines = || text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
    let mut best: Option<(usize, Vec<Row>)> = None;
    let mut first_fault = None;
    for separator in
        [b'\t', b';', b',', b'|'].into_iter().filter(|separator| text.as_bytes().contains(separator))
    {
        let Ok(rows) = split(&text, separator).map_err(|fault| first_fault = Some(fault)) else { continue };
        // A comma in a few phrases does not make columns, and in a text file only tabs or headings do.
        let divided = rows.iter().filter(|row| row.cells.len() > 1).count();
        let heading = columns::heading_row(&rows).filter(|&at| rows[at].filled().count() > 1);
        if heading.is_some_and(|at| columns::known_headings(&rows[at]) > 1 || 2 * divided > rows.len()) {
            return Ok(Table { rows, is_plain: false });
        }
        let is_one_line = matches!(&rows[..], [only] if only.cells.len() > 2);
        let is_table = (is_csv || separator == b'\t' || is_one_line) && 2 * divided > rows.len();
        if is_table && best.as_ref().is_none_or(|(most, _)| divided > *most) {
            best = Some((divided, rows));
        }
    }
    let rows = match (best, first_fault) {
        (Some((_, rows)), _) => rows,
        (None, Some(fault)) if is_csv => return Err(fault),
        (None, _) if is_csv => split(&text, NO_SEPARATOR)?,
        (None, _) => {
            check_length(lines().count())?;
            let row = |(at, line): (usize, &str)| Row {
                number: at + 1,
                cells: vec![line.into()],
                faults: Vec::new(),
            };
            return Ok(Table { rows: lines().map(row).collect(), is_plain: true });
        }
    };
    Ok(Table { rows, is_plain: false })
}

fn split(text: &str, separator: u8) -> Result<Vec<Row>> {
    // A quotation mark that is never closed swallows the rest of the file, and this last line with it.
    const END: &str = "\u{1}";
    let text = format!("{text}\n{END}");
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record.map_err(|cause| error!(cause.to_string()))?;
        // The reader's position is before any empty lines that it passed over.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let number = line + text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
        let row = Row { number, cells: record.iter().map(str::to_owned).collect(), faults: Vec::new() };
        check_length(rows.len())?;
        if row.filled().next().is_some() {
            rows.push(row);
        }
    }
    match rows.pop() {
        Some(last) if last.cells != [END] => {
            Err(error!("a quotation mark in row ", last.number, " is never closed";
                "close it or remove it; inside quotation marks, write one as \"\""))
        }
        _ => Ok(rows),
    }
}
