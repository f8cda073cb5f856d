//! Lists of cards as text: other people's, read as they come, and our own `deck.csv`.

mod brackets;
mod cells;
mod columns;
mod headings;
mod json;
mod labels;
mod write;

use std::collections::HashMap;

use cells::{Cell, Row};
pub use write::write_cards;

use super::{Design, Rule, judge};
use crate::common::{encoding::decode_text, messages::*};

pub const MAX_LIST_BYTES: usize = 8 << 20;

/// Cards as they were listed, with no rule checked yet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CardList {
    /// In numeric order if all are numbers, else in order of first appearance.
    pub names: Vec<String>,
    pub cards: Vec<Vec<usize>>,
    /// Every row or column that was not taken as cards or symbols.
    pub skipped: Vec<Warning>,
}

impl CardList {
    /// Checks the rule that the flags give or, with neither, finds the one that holds.
    pub fn into_design(self, tau: Option<usize>, shared: Option<usize>) -> Result<Design> {
        let verdict = judge(&self.cards, Rule::CLASSIC.overridden(tau, shared))?;
        match verdict.breach {
            Some(breach) => Err(breach.refusal(verdict.rule, &self.names).with_hint(text![
                "correct the list, or name the deck's rule with ",
                Key::Tau,
                " and ",
                Key::Shared
            ])),
            None => Design::new(self.cards, verdict.rule),
        }
    }

    fn from_rows(rows: &[Row], skipped: Vec<Warning>) -> Self {
        let cells = || rows.iter().flat_map(|row| &row.cells);
        let numeric = cells().all(|cell| cell.number().is_some());
        // Among numbers, 7, 07 and 7.0 are one symbol, unless they are marked as text.
        let identity = |cell: &Cell| match cell.number() {
            Some(number) if numeric && !cell.literal => number.to_string(),
            _ => cell.text.clone(),
        };
        let mut in_order = Vec::from_iter(cells());
        if numeric {
            in_order.sort_by_cached_key(|cell| cell.number());
        }
        let (mut names, mut numbers) = (Vec::new(), HashMap::new());
        for cell in in_order {
            numbers.entry(identity(cell)).or_insert_with(|| {
                names.push(cell.text.clone());
                names.len() - 1
            });
        }
        let card = |row: &Row| row.cells.iter().map(|cell| numbers[&identity(cell)]).collect();
        Self { names, cards: rows.iter().map(card).collect(), skipped }
    }
}

/// Reads a card a line, of numbers or names, or a JSON list of lists.
pub fn read_cards(bytes: &[u8]) -> Result<CardList> {
    let text = plain_text(bytes)?;
    let mut skipped = Vec::new();
    let rows = match json::rows(&text)? {
        Some(rows) => rows,
        None => text_rows(&text, &mut skipped)?,
    };
    if rows.is_empty() {
        bail!("there are no cards in it";
            "give each card a line of its own, such as: apple, anchor, ladybird");
    }
    Ok(CardList::from_rows(&rows, skipped))
}

/// The text of a list or a matrix, or the reason that the file is neither.
pub(super) fn plain_text(bytes: &[u8]) -> Result<String> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        bail!("this is a workbook or an archive, not text"; "save the sheet as CSV");
    }
    if bytes.starts_with(b"%PDF-") {
        bail!("this is a PDF, not text"; "use the deck.json or deck.csv beside it");
    }
    if bytes.len() > MAX_LIST_BYTES {
        bail!("the file is over the limit of ", MAX_LIST_BYTES >> 20, " MB";
            "check that it is the right file; a deck of a thousand cards takes under 1 MB");
    }
    decode_text(bytes)
}

fn text_rows(text: &str, skipped: &mut Vec<Warning>) -> Result<Vec<Row>> {
    let lines = headings::without_comments(cells::lines(text)?, skipped);
    let lines = brackets::groups(&lines).unwrap_or(lines);
    let mut rows = headings::without_headings(split(&lines), skipped);
    // Under a header such as "card,symbols", one cell holds the whole card.
    if rows.iter().all(|row| matches!(&row.cells[..], [only] if !only.literal)) {
        rows = split(&Vec::from_iter(rows.iter().map(Row::as_line)));
    }
    Ok(rows)
}

/// Labels come off before the split at spaces, since they hold spaces themselves.
fn split(lines: &[cells::Line]) -> Vec<Row> {
    let delimited = cells::split_at_delimiter(lines);
    let spaced = delimited.is_none();
    let mut rows = delimited.unwrap_or_else(|| lines.iter().map(Row::whole).collect());
    labels::strip(&mut rows);
    if spaced {
        rows = rows.into_iter().map(Row::split_at_spaces).collect();
    }
    rows.retain(|row| row.labelled || !row.cells.is_empty());
    rows
}

#[cfg(test)]
mod tests;
