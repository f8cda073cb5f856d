//! Titles, headers, comments and a column of card numbers.
//!
//! Skipping a broken card would pass a broken deck, so a row is a card unless there is good
//! evidence that it is not, and every row that is skipped is named.

use std::collections::{HashMap, HashSet};

use super::{
    CardList,
    cells::{Cell, Line, Row},
};
use crate::{Warning, design::judge};

/// Words that are used about decks rather than in them.
const HEADING_WORDS: [&str; 17] = [
    "card",
    "cards",
    "column",
    "deck",
    "dobble",
    "exported",
    "generated",
    "icon",
    "image",
    "images",
    "order",
    "picture",
    "pictures",
    "symbol",
    "symbols",
    "title",
    "total",
];
const NUMBER_HEADINGS: [&str; 8] = ["#", "block", "id", "index", "no", "no.", "nr", "number"];

pub fn without_comments(mut lines: Vec<Line>, skipped: &mut Vec<Warning>) -> Vec<Line> {
    lines.retain(|line| {
        let text = line.text.trim();
        let marked = text.starts_with("//") || text.starts_with("sep=");
        let comment =
            marked || text == "#" || (text.starts_with('#') && text.trim_start_matches('#').starts_with(' '));
        skipped.extend(comment.then(|| skipping(line, "a comment")));
        !comment
    });
    lines
}

/// Drops titles and headers from the top, repeats of the header, notes from the bottom, and a
/// first column that only numbers the cards.
pub fn without_headings(mut rows: Vec<Row>, skipped: &mut Vec<Warning>) -> Vec<Row> {
    let deck = Survey::of(&rows);
    let top = rows.iter().take_while(|row| deck.is_heading(row)).count();
    let bottom = rows[top..].iter().rev().take_while(|row| deck.is_heading(row)).count();
    if top == rows.len() {
        return rows;
    }
    let notes = rows.split_off(rows.len() - bottom);
    let headings = Vec::from_iter(rows.drain(..top));
    let header = headings.last();
    let repeats = rows.extract_if(.., |row| header.is_some_and(|header| header.cells == row.cells));
    let repeats = Vec::from_iter(repeats);
    skipped.extend(headings.iter().chain(&repeats).map(|row| skipping(&row.as_line(), "a title or header")));
    skipped.extend(notes.iter().map(|row| skipping(&row.as_line(), "a note")));

    if let Some(unnumbered) = without_card_numbers(&rows, header) {
        skipped.push(Warning::new("skipped the first column, which numbers the cards"));
        return unnumbered;
    }
    rows
}

fn skipping(line: &Line, as_what: &str) -> Warning {
    let text = line.text.trim();
    let start: String = text.chars().take(60).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    Warning::new(format!("skipped line {} as {as_what}: {:?}", line.number, start + more))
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
        let most = |test: fn(&Row) -> bool| 2 * rows.iter().filter(|row| test(row)).count() > rows.len();
        let mut lengths = Vec::from_iter(rows.iter().map(|row| row.cells.len()));
        lengths.sort_unstable();
        let mut rows_with: HashMap<&str, usize> = HashMap::new();
        for cells in HashSet::<&[Cell]>::from_iter(rows.iter().map(|row| &row.cells[..])) {
            cells.iter().for_each(|cell| *rows_with.entry(&cell.text).or_default() += 1);
        }
        let recurring = rows_with.into_iter().filter(|&(_, rows)| rows > 1).map(|(text, _)| text.to_owned());
        let recurring: HashSet<String> = recurring.collect();
        Self {
            numeric: most(|row| row.cells.iter().all(|cell| cell.number().is_some())),
            usual_length: lengths.get(lengths.len() / 2).copied().unwrap_or(0),
            usually_indented: most(|row| row.indented),
            vocabulary: recurring.iter().flat_map(|text| words(text)).collect(),
            recurring,
        }
    }

    fn is_heading(&self, row: &Row) -> bool {
        if row.labelled || row.cells.iter().any(|cell| cell.literal) {
            return false;
        }
        // As pandas writes it: nothing above the card numbers, then the columns' own numbers.
        if row.indented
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
        let about_decks =
            row_words.any(|word| HEADING_WORDS.contains(&&*word) && !self.vocabulary.contains(&word));
        match (self.numeric, symbols) {
            (true, 0) => row.cells.iter().any(|cell| cell.text.contains(char::is_alphabetic)),
            (true, _) => about_decks && symbols < self.usual_length,
            (false, 0) => about_decks || row.cells.len() != self.usual_length || self.names_columns(row),
            (false, _) => {
                about_decks && 2 * symbols < row.cells.len() && row.cells.len() != self.usual_length
            }
        }
    }

    /// "s1, s2, s3", "1, 2, 3" or "A, B, C", in a deck whose symbols are not named that way.
    fn names_columns(&self, row: &Row) -> bool {
        let stem = |text: &str| text.trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase();
        let series = |cells: &[Cell]| {
            let (first, number) = (stem(&cells[0].text), |cell: &Cell| {
                Cell::new(cell.text.rsplit(|c: char| !c.is_ascii_digit()).next().unwrap_or(""))
            });
            cells.iter().all(|cell| stem(&cell.text) == first)
                && counts_up(Vec::from_iter(cells.iter().map(number)).iter())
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

/// Whether the cells are 0, 1, 2… or 1, 2, 3….
fn counts_up<'a>(cells: impl Iterator<Item = &'a Cell> + Clone) -> bool {
    (0..=1).any(|start| cells.clone().zip(start..).all(|(cell, n)| !cell.literal && cell.number() == Some(n)))
}

/// A first column that counts up may also be symbols, as it is in a deck of shifts. It is dropped
/// only if the header says so, if the symbols are names, or if the rest is a deck and the whole is not.
fn without_card_numbers(rows: &[Row], header: Option<&Row>) -> Option<Vec<Row>> {
    if rows.len() < 2
        || rows.iter().any(|row| row.labelled || row.cells.len() < 2)
        || !counts_up(rows.iter().map(|row| &row.cells[0]))
    {
        return None;
    }
    let rest = Vec::from_iter(rows.iter().map(|row| Row { cells: row.cells[1..].to_vec(), ..*row }));
    let headed = header.filter(|header| header.cells.len() > 1).is_some_and(|header| {
        let first = header.cells[0].text.to_lowercase();
        let numbers_cards = first.starts_with("card") || NUMBER_HEADINGS.contains(&&*first);
        (numbers_cards && header.cells.len() == rows[0].cells.len()) || (header.indented && !rows[0].indented)
    });
    let named = rest.iter().flat_map(|row| &row.cells).all(|cell| cell.number().is_none());
    let holds = |rows: &[Row]| {
        judge(&CardList::from_rows(rows, Vec::new()).cards, None)
            .is_ok_and(|verdict| verdict.breach.is_none())
    };
    (headed || named || (holds(&rest) && !holds(rows))).then_some(rest)
}
