//! Rows of cells, as any kind of list gives them.

use crate::common::messages::*;

const MOST_ROWS: usize = 10_000;

#[derive(Debug, Clone, Default)]
pub struct Row {
    /// From 1, as an editor or a spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<String>,
    /// Cells whose value cannot be trusted, by column. That matters only if the column is used.
    pub faults: Vec<(usize, Error)>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that hold something, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(|cell| cell.trim()).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

pub struct Table {
    /// None is empty.
    pub rows: Vec<Row>,
    /// Whether it is a text file of one entry a line, which has no headings.
    pub is_plain: bool,
}

pub fn check_length(rows: usize) -> Result<()> {
    if rows > MOST_ROWS {
        bail!("the list is longer than the limit of {MOST_ROWS} rows";
            "keep only the rows that you want; the classic deck needs 57");
    }
    Ok(())
}
