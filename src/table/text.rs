//! Lines of text, divided into cells.

use super::grid::{Cell, Grid, Limits, Row, Table};
use crate::common::messages::*;

/// In order of preference, where they divide as many lines.
pub const SEPARATORS: [&str; 6] = ["\t", ";", ",", "|", "，", "、"];
/// Stands in for a separator of several bytes; text never holds it.
const STAND_IN: &str = "\u{1f}";

#[derive(Debug, Clone, Copy)]
pub struct Dialect {
    pub limits: Limits,
    /// What stands round a cell that holds the separator.
    pub quote: Option<char>,
}

impl Dialect {
    pub fn csv(limits: Limits) -> Self {
        Self { limits, quote: Some('"') }
    }

    /// Each line as one cell.
    pub fn lines(self, text: &str) -> Result<Vec<Row>> {
        let (mut grid, lines) = (Grid::new(self.limits), text.lines().flat_map(|line| line.split('\r')));
        (1..).zip(lines).try_for_each(|(number, line)| grid.put(number, Cell::new(0, line)))?;
        Ok(grid.rows)
    }

    /// At whichever of the marks divides the most lines, if one divides half of them.
    pub fn divided(self, text: &str, marks: &[&'static str]) -> Result<Option<(&'static str, Vec<Row>)>> {
        let (mut best, mut most, mut fault) = (None, 0, None);
        for &mark in marks.iter().filter(|&mark| text.contains(mark)) {
            let Ok(rows) = self.split(text, mark).map_err(|found| fault = Some(found)) else { continue };
            // A spreadsheet ends even its empty cells with the separator.
            let ended = text.lines().filter(|line| line.ends_with(mark)).count().min(rows.len());
            let divided =
                rows.iter().filter(|row| row.cells.iter().any(|cell| cell.column > 0)).count().max(ended);
            if 2 * divided >= rows.len() && (divided > most || best.is_none()) {
                (most, best) = (divided, Some((mark, rows)));
            }
        }
        fault.filter(|_| best.is_none()).map_or(Ok(best), Err)
    }

    pub fn split(self, text: &str, mark: &str) -> Result<Vec<Row>> {
        let is_overfull =
            |line: &str| line.len() > self.limits.rows && line.matches(mark).nth(self.limits.rows).is_some();
        if text.lines().any(is_overfull) {
            return Err(self.limits.refusal());
        }
        let separator = if mark.len() == 1 { mark } else { STAND_IN };
        let text = self.unpadded(&text.replace(mark, separator), separator) + "\n";
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(separator.as_bytes()[0]);
        reader.quoting(self.quote.is_some()).quote(self.quote.unwrap_or('"') as u8);
        let (mut reader, mut record) = (reader.from_reader(text.as_bytes()), csv::StringRecord::new());
        let (mut grid, mut start, mut number) = (Grid::new(self.limits), 0, 1);
        while reader.read_record(&mut record).map_err(Error::foreign)? {
            let written = &text[start..reader.position().byte() as usize];
            let skipped =
                written.split(|c| c != '\n' && c != '\r').next().unwrap_or("").matches('\n').count();
            // A return alone ends a row too, and the next must not join it.
            let line = (number + skipped).max(grid.rows.last().map_or(0, |row| row.number + 1));
            for (column, cell) in record.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
                // A mark that is left open swallows the lines up to the next one.
                if cell.contains('\n') && !written.contains(&self.quoted(cell)) {
                    bail!("quotation-unclosed", line);
                }
                grid.put(line, Cell::new(column, cell.replace(STAND_IN, mark)))?;
            }
            (start, number) = (start + written.len(), number + written.matches('\n').count());
        }
        Ok(grid.rows)
    }

    fn quoted(self, cell: &str) -> String {
        let quote = String::from_iter(self.quote);
        format!("{quote}{}{quote}", cell.replace(&quote, &quote.repeat(2)))
    }

    /// People put a space after a comma, but a quotation mark counts only at the very start of a cell.
    fn unpadded(self, text: &str, separator: &str) -> String {
        let Some(quote) = self.quote else { return text.to_owned() };
        let pieces = text.split(quote).enumerate().map(|(at, piece)| match piece.trim_end_matches(' ') {
            bare if at % 2 == 0 && (bare.ends_with(separator) || bare.ends_with('\n')) => bare,
            _ => piece,
        });
        Vec::from_iter(pieces).join(&quote.to_string())
    }
}

/// Excel's way of naming the separator, as in `sep=;`.
pub fn with_named_separator(text: &str, limits: Limits) -> Result<Option<Table>> {
    let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', _, b'\n' | b'\r', ..] = *text.as_bytes() else {
        return Ok(None);
    };
    Dialect::csv(limits).split(&text[5..], &text[4..5]).map(Table::of).map(Some)
}

/// With each span from `open` to `close` replaced, by what `with` makes of its inside.
pub fn replaced(mut text: &str, open: &str, close: &str, with: impl Fn(&str) -> String) -> String {
    let mut done = String::new();
    while let Some((before, rest)) = text.split_once(open)
        && let Some((inside, after)) = rest.split_once(close)
    {
        done.extend([before, &with(inside)]);
        text = after;
    }
    done + text
}
