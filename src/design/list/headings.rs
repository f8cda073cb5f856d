//! Titles, headers and comments.
//!
//! Skipping a broken card would pass a broken deck, so a row is a card unless there is good
//! evidence that it is not, and every row that is skipped is named.

use std::collections::{HashMap, HashSet};

use super::{
    CardList,
    cells::{Cell, Row, counts_up},
    columns,
};
use crate::{
    common::{messages::*, most},
    table::{Headings, Reading},
};

/// Words that are used about decks rather than in them.
const HEADING_WORDS: &str = "block card cards column deck dobble exported generated icon id image images label order \
                             picture pictures symbol symbols title total";

pub fn without_comments(mut rows: Vec<Row>, skipped: &mut Vec<Warning>) -> Vec<Row> {
    rows.retain(|row| {
        let Some(Cell { text, literal: false, .. }) = row.cells.first() else { return true };
        let hashed = text.starts_with('#') && text.trim_start_matches('#').starts_with(' ');
        let ruled = text.contains("---") && text.chars().all(|c| "-|:+ ".contains(c));
        let is_comment = text.starts_with("//") || text.starts_with("```") || hashed || ruled;
        if is_comment {
            skipped.push(skipping(row, "comment"));
        }
        !is_comment
    });
    rows
}

/// Drops titles and headers from the top, repeats of the header, notes from the bottom, and
/// columns that hold no symbols.
pub fn without_headings(
    mut rows: Vec<Row>,
    reading: &Reading,
    skipped: &mut Vec<Warning>,
) -> Result<Vec<Row>> {
    let deck = Survey::of(&rows);
    let is_heading = |row: &&Row| reading.headings != Some(Headings::No) && deck.is_heading(row);
    let mut top = rows.iter().take_while(is_heading).count();
    let bottom = rows[top..].iter().rev().take_while(is_heading).count();
    if top == rows.len() {
        return Ok(rows);
    }
    let notes = rows.split_off(rows.len() - bottom);
    let has_header = top > 0 && rows[top - 1].cells.len() >= deck.usual_length;
    let guessed =
        if has_header { Some(top - 1) } else { gives_counts(&rows[top], &rows[top + 1..]).then_some(top) };
    let upper = Vec::from_iter(rows[..=top].iter().map(columns::as_table));
    top = top.max(reading.headings_among(&upper, guessed, top).map_or(0, |header| header + 1));
    let headings = Vec::from_iter(rows.drain(..top));
    let header = headings.last();
    let is_repeat =
        |row: &mut Row| header.is_some_and(|header| header.cells == row.cells && deck.is_heading(row));
    let repeats = Vec::from_iter(rows.extract_if(.., is_repeat));
    skipped.extend(headings.iter().chain(&repeats).map(|row| skipping(row, "title")));
    skipped.extend(notes.iter().map(|row| skipping(row, "note")));
    match &reading.columns {
        Some(chosen) => columns::only_chosen(rows, header, chosen),
        None => Ok(columns::only_symbols(rows, header, skipped)),
    }
}

/// As "57 8" does, above 57 cards of 8.
fn gives_counts(first: &Row, rest: &[Row]) -> bool {
    let symbols =
        HashSet::<&str>::from_iter(rest.iter().flat_map(|row| &row.cells).map(|cell| &*cell.text)).len();
    let per_card = rest.get(rest.len() / 2).map_or(0, |row| row.cells.len());
    let Some(said) =
        first.cells.iter().map(|cell| usize::try_from(cell.number()?).ok()).collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    let counts = [rest.len(), symbols, per_card];
    let is_card = said.len() == per_card && HashSet::<_>::from_iter(&said).len() == said.len();
    !is_card
        && rest.len() > 3
        && (said.iter().any(|number| counts[..2].contains(number)) || said == [per_card])
        && said.iter().all(|&number| counts.contains(&number) || number + 1 == per_card || number <= 2)
}

/// Whether the first card is 0, 1, 2… or 1, 2, 3…, after a corner if there is one.
pub fn could_number_columns(list: &CardList) -> bool {
    let first = Row::of(0, list.cards[0].iter().map(|&symbol| &list.names[symbol])).cells;
    first.len() > 2
        && list.cards.len() > 3
        && (counts_up(first.iter()) || first[0].number().is_none() && counts_up(first[1..].iter()))
}

fn skipping(row: &Row, kind: &'static str) -> Warning {
    let text = row.text();
    let start: String = text.chars().take(60).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    warning!(
        "cards-line-skipped",
        number = row.line,
        kind = Text::Case(kind),
        start = format!("{:?}", start + more)
    )
}

/// What the rows are mostly like.
struct Survey {
    numeric: bool,
    usual_length: usize,
    usually_indented: bool,
    /// The cells that are in several different rows, as symbols are.
    recurring: HashSet<String>,
    /// The words in those.
    vocabulary: HashSet<String>,
}

impl Survey {
    fn of(rows: &[Row]) -> Self {
        let mut lengths = Vec::from_iter(rows.iter().map(|row| row.cells.len()));
        lengths.sort_unstable();
        let mut rows_with: HashMap<&str, usize> = HashMap::new();
        for cells in HashSet::<&[Cell]>::from_iter(rows.iter().map(|row| &row.cells[..])) {
            cells.iter().for_each(|cell| *rows_with.entry(&cell.text).or_default() += 1);
        }
        let recurring = rows_with.into_iter().filter(|&(_, rows)| rows > 1).map(|(text, _)| text.to_owned());
        let recurring: HashSet<String> = recurring.collect();
        Self {
            numeric: most(rows, |row| row.cells.iter().all(|cell| cell.number().is_some())),
            usual_length: lengths.get(lengths.len() / 2).copied().unwrap_or(0),
            usually_indented: most(rows, |row| row.indent() > 0),
            vocabulary: recurring.iter().flat_map(|text| words(text)).collect(),
            recurring,
        }
    }

    fn is_heading(&self, row: &Row) -> bool {
        if row.label.is_some() || row.cells.is_empty() || row.cells.iter().any(|cell| cell.literal) {
            return false;
        }
        // As pandas writes it: nothing above the card numbers, then the columns' own numbers.
        if row.indent() > 0
            && !self.usually_indented
            && row.cells.len() + 1 == self.usual_length
            && counts_up(row.cells.iter())
        {
            return true;
        }
        let is_symbol = |cell: &&Cell| match self.numeric {
            true => cell.number().is_some(),
            false => self.recurring.contains(&cell.text),
        };
        let symbols = row.cells.iter().filter(is_symbol).count();
        let mut row_words = row.cells.iter().flat_map(|cell| words(&cell.text));
        let about_decks = row_words.any(|word| {
            HEADING_WORDS.split(' ').any(|known| known == word) && !self.vocabulary.contains(&word)
        });
        if !about_decks && self.is_unsplit_card(row) {
            return false;
        }
        match (self.numeric, symbols) {
            (true, 0) => row.cells.iter().any(|cell| cell.text.contains(char::is_alphabetic)),
            (true, _) => about_decks && symbols < self.usual_length,
            (false, 0) => about_decks || row.cells.len() != self.usual_length || self.names_columns(row),
            // In "card, 1, 2, 3" the numbers recur only because the cards are numbered too.
            (false, _) if counts_up(row.cells[1..].iter()) => about_decks,
            (false, _) => {
                about_decks && 2 * symbols < row.cells.len() && row.cells.len() != self.usual_length
            }
        }
    }

    /// A card typed with another delimiter than the rest arrives as one cell, as a title does.
    fn is_unsplit_card(&self, row: &Row) -> bool {
        let [cell] = &row.cells[..] else { return false };
        let parts =
            Vec::from_iter(cell.text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()));
        let known = |part: &&&str| match self.numeric {
            true => part.parse::<i64>().is_ok(),
            false => words(part).next().is_some_and(|word| self.vocabulary.contains(&word)),
        };
        parts.len() >= self.usual_length && 2 * parts.iter().filter(known).count() > parts.len()
    }

    /// "s1, s2, s3", "1, 2, 3" or "A, B, C", in a deck whose symbols are not named that way.
    fn names_columns(&self, row: &Row) -> bool {
        let stem = |text: &str| text.trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase();
        let ending = |cell: &Cell| {
            Cell::new(cell.text.rsplit(|c: char| !c.is_ascii_digit()).next().unwrap_or(""), cell.column)
        };
        let series = |cells: &[Cell]| {
            let first = stem(&cells[0].text);
            cells.iter().all(|cell| stem(&cell.text) == first)
                && counts_up(Vec::from_iter(cells.iter().map(ending)).iter())
                && !self.recurring.iter().any(|symbol| stem(symbol) == first)
        };
        let lettered =
            row.cells.iter().zip('a'..).all(|(cell, letter)| cell.text.to_lowercase() == letter.to_string())
                && self.recurring.iter().all(|symbol| symbol.len() > 1);
        lettered || series(&row.cells) || (row.cells.len() > 2 && series(&row.cells[1..]))
    }
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}
