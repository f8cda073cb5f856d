//! What a user may say about how a list is read.

use std::{fmt, str::FromStr};

use super::grid::Row;
use crate::common::{choice::choices, encoding::Encoding, messages::*, wording};

const MOST_COLUMNS: usize = 16_384;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Reading {
    pub encoding: Option<Encoding>,
    pub headings: Option<Headings>,
    pub columns: Option<Columns>,
}

choices! {
    Headings {
        /// The first row names the columns, or is a title
        Yes = "yes" | "true",
        /// Every row is an entry
        No = "no" | "false",
    }
}

/// Each is a heading, a number, a letter or a range such as 2-9, and may have a role before it: `name=3`.
#[derive(Debug, Clone, PartialEq)]
pub struct Columns(Vec<String>);

fn role_and_column(term: &str) -> (Option<&str>, &str) {
    term.split_once('=').map_or((None, term), |(role, column)| (Some(role.trim()), column.trim()))
}

fn numbered(column: &str) -> Option<std::ops::Range<usize>> {
    let (first, last) = column.split_once('-').unwrap_or((column, column));
    let (first, last): (usize, usize) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
    (0 < first && first <= last && last <= MOST_COLUMNS).then(|| first - 1..last)
}

fn headed(column: &str, row: &Row) -> Option<usize> {
    let column = column.to_lowercase();
    row.cells.iter().find(|cell| cell.trimmed().to_lowercase() == column).map(|cell| cell.column)
}

impl Columns {
    /// Whether they are chosen by one of this row's cells, which makes it the headings.
    pub fn are_named_in(&self, row: &Row) -> bool {
        let mut columns = self.0.iter().map(|term| role_and_column(term).1);
        columns.any(|column| column.len() > 1 && numbered(column).is_none() && headed(column, row).is_some())
    }

    pub fn are_first_alone(&self) -> bool {
        self.0.iter().all(|term| role_and_column(term).1 == "1")
    }

    /// Each column in the order given, with its role if it has one.
    pub fn find(&self, headings: Option<&Row>, rows: &[Row]) -> Result<Vec<(Option<&str>, usize)>> {
        let width =
            rows.iter().filter_map(|row| row.cells.last()).map(|cell| cell.column + 1).max().unwrap_or(0);
        let mut found = Vec::new();
        for (role, column) in self.0.iter().map(|term| role_and_column(term)) {
            let lettered = || match column.to_ascii_uppercase().as_bytes() {
                &[letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
                _ => None,
            };
            let named =
                || headings.and_then(|row| headed(column, row)).or_else(lettered).map(|at| at..at + 1);
            let Some(range) = numbered(column).or_else(named).filter(|range| range.start < width) else {
                let quoted = |cell: &super::Cell| wording::quoted(cell.trimmed());
                let headings = headings.map(|row| Text::any(at_most(12, row.cells.iter().map(quoted))));
                bail!("no-such-column", column, width, headings, Key::Columns);
            };
            found.extend((range.start..range.end.min(width)).map(|at| (role, at)));
        }
        Ok(found)
    }
}

impl FromStr for Columns {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let terms =
            Vec::from_iter(text.split(',').map(str::trim).filter(|term| !term.is_empty()).map(String::from));
        if terms.is_empty() {
            bail!("no-column-given");
        }
        Ok(Self(terms))
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.join(","))
    }
}
