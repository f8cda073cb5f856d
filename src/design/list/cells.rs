//! A table's cells as symbols.

use unicode_normalization::UnicodeNormalization;

use super::LIST_LIMITS;
use crate::{
    common::{messages::*, most},
    table::{self, Dialect, SEPARATORS, Source},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Cell {
    pub text: String,
    /// Marked as text, so never a label or a heading.
    pub literal: bool,
    /// Counted from 0, empty cells included.
    pub column: usize,
}

impl Cell {
    /// A leading apostrophe marks text, as it does in a spreadsheet. Unmarked text loses the
    /// differences that nobody can see: padding, no-break spaces, and accents typed apart.
    pub fn new(text: &str, column: usize) -> Self {
        match text.strip_prefix('\'').filter(|rest| !rest.is_empty()) {
            Some(rest) => Self { text: rest.to_owned(), literal: true, column },
            None => Self { text: text.trim().replace('\u{a0}', " ").nfc().collect(), literal: false, column },
        }
    }

    /// The whole number in the cell, which may be written 7, ７, 7.0, 7,00 or 7.0e+00.
    pub fn number(&self) -> Option<i64> {
        self.text.parse().ok().or_else(|| {
            let plain = String::from_iter(self.text.nfkc()).replace(",0", ".0");
            let value: f64 = plain.parse().ok()?;
            // "1.000" is a thousand in half the world, so it stays as it is written.
            let grouped = plain.ends_with(".000");
            (value.fract() == 0.0 && value.abs() < 1e15 && !grouped).then_some(value as i64)
        })
    }
}

/// Whether the cells are 0, 1, 2… or 1, 2, 3….
pub fn counts_up<'a>(cells: impl Iterator<Item = &'a Cell> + Clone) -> bool {
    (0..=1).any(|start| cells.clone().zip(start..).all(|(cell, n)| !cell.literal && cell.number() == Some(n)))
}

#[derive(Debug, Clone, Default)]
pub struct Row {
    pub line: usize,
    /// Empty cells are left out.
    pub cells: Vec<Cell>,
    /// What stood before it, such as "Card 1", which makes it a card whatever else it holds.
    pub label: Option<String>,
}

impl Row {
    pub fn of(line: usize, texts: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let cells = (0..).zip(texts).map(|(column, text)| Cell::new(text.as_ref(), column));
        Self { line, cells: cells.collect(), label: None }
    }

    /// How many empty cells it starts with.
    pub fn indent(&self) -> usize {
        self.cells.first().map_or(0, |cell| cell.column)
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.cells.iter().map(|cell| cell.text.as_str())).join(", ")
    }
}

pub fn of_table(rows: Vec<table::Row>) -> Result<Vec<Row>> {
    let row = |table::Row { number, cells }| {
        let cell = |table::Cell { column, text, source }| match source {
            Source::Faulty(fault) => Err(fault.about(text!("row-number", number))),
            _ => Ok(Cell::new(&text, column)),
        };
        Ok(Row { line: number, cells: cells.into_iter().map(cell).collect::<Result<_>>()?, label: None })
    };
    rows.into_iter().map(row).collect()
}

/// Python quotes its strings with apostrophes.
pub fn dialect(text: &str) -> Dialect {
    let is_python = most(text.lines(), |line| line.trim_end_matches([',', ' ']).ends_with('\''));
    Dialect { limits: LIST_LIMITS, quote: Some(if is_python { '\'' } else { '"' }) }
}

/// A cell that is still to be split, and keeps any quotation marks until then.
pub fn unsplit(text: &str) -> Cell {
    Cell { text: text.trim().to_owned(), literal: false, column: 0 }
}

/// Where one cell holds a whole card, splits it at a separator, or else at its spaces.
pub fn split_further(mut rows: Vec<Row>) -> Result<Vec<Row>> {
    let is_whole = |row: &Row| row.cells.len() < 2 && row.cells.iter().all(|cell| !cell.literal);
    if !most(&rows, is_whole) {
        return Ok(rows);
    }
    let line =
        |row: &Row| if is_whole(row) { row.text().replace(char::is_whitespace, " ") } else { String::new() };
    let text = Vec::from_iter(rows.iter().map(line)).join("\n");
    let split = match dialect(&text).divided(&text, &SEPARATORS)? {
        Some((_, split)) => split,
        None => {
            let lines = text.lines().map(|line| line.trim_end_matches([',', ';']).split_whitespace());
            let text = Vec::from_iter(lines.map(|words| Vec::from_iter(words).join(" "))).join("\n");
            dialect(&text).split(&text, " ")?
        }
    };
    for Row { line, cells, .. } in of_table(split)? {
        rows[line - 1].cells = cells;
    }
    Ok(rows)
}
