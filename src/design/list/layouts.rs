//! The ways in which decks are published, other than a card a row. Each rearranges rows that have its shape.

use std::collections::{BTreeMap, HashSet};

use unicode_segmentation::UnicodeSegmentation;

use super::{
    CardList, as_listed,
    cells::{Cell, Row, split_further},
};
use crate::{
    common::{messages::*, most},
    table::Reading,
};

/// Fewer rows take any shape by chance.
const FEWEST: usize = 3;
/// A row of the matrix of the largest plane has 1057 digits.
const LONGEST_RUN: usize = 1100;
const MARKED: [&str; 12] = ["1", "1.0", "x", "X", "*", "✓", "✔", "●", "•", "■", "TRUE", "True"];
const UNMARKED: [&str; 7] = ["0", "0.0", ".", "-", "·", "FALSE", "False"];

/// The cards, if the rows have its shape, and what it is called.
type Layout = (Option<Vec<Row>>, Text);

/// The list in each layout that it could be in, the likeliest first. `lines` are not split at spaces.
pub fn others(rows: &[Row], lines: &[Row], reading: &Reading, skipped: &[Warning]) -> Vec<CardList> {
    let runs = runs(rows).or_else(|| runs(&one_line(rows)?));
    let matrices = matrices(rows).or_else(|| matrices(runs.as_ref()?)).into_iter().flatten();
    let mut above_body = skipped.to_vec();
    let body = body(rows, reading, &mut above_body);
    let of_rows = matrices.chain([
        (blocks(lines), text!("cards-in-blocks")),
        (blocks(rows), text!("cards-in-blocks")),
        (by_symbol(rows), text!("cards-by-symbol")),
    ]);
    let of_body =
        [(pairs(&body, 0), text!("cards-in-pairs")), (pairs(&body, 1), text!("cards-in-reversed-pairs"))];
    let may_have_headings = [
        ((runs, text!("cards-in-runs")), skipped),
        ((one_line(rows).and_then(|rows| split_further(rows).ok()), text!("cards-in-one-line")), skipped),
        ((transposed(&body), text!("cards-in-columns")), &above_body),
        ((transposed(rows), text!("cards-in-columns")), skipped),
        ((without_first_column(rows), text!("cards-in-labelled-rows")), skipped),
    ];
    let bare = of_rows.map(|layout| (layout, skipped)).chain(of_body.map(|layout| (layout, &above_body[..])));
    let bare = bare.filter_map(|((rows, name), skipped)| {
        Some(CardList::from_rows(&rows?, skipped.to_vec(), Some(name)))
    });
    let headed = may_have_headings
        .into_iter()
        .filter_map(|((rows, name), skipped)| as_listed(rows?, reading, skipped.to_vec(), name).ok());
    bare.chain(headed).filter(|list| list.cards.len() >= FEWEST).collect()
}

pub fn are_pairs(cards: &[Vec<usize>]) -> bool {
    cards.len() > 10 && most(cards, |card| card.len() == 2)
}

/// The rows under any headings.
fn body(rows: &[Row], reading: &Reading, skipped: &mut Vec<Warning>) -> Vec<Row> {
    super::headings::without_headings(rows.to_vec(), reading, skipped).unwrap_or_default()
}

/// Rows of the second things, gathered by the first in the order that those appear.
fn gathered<'a>(pairs: impl Iterator<Item = (String, &'a str)>) -> Vec<Row> {
    let (mut places, mut groups) = (BTreeMap::new(), Vec::<Vec<&str>>::new());
    for (key, member) in pairs {
        let place = *places.entry(key).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(member);
    }
    (1..).zip(groups).map(|(line, group)| Row::of(line, group)).collect()
}

fn pairs(rows: &[Row], card: usize) -> Option<Vec<Row>> {
    let pairs = rows.iter().map(|row| (row.cells[card].text.clone(), &*row.cells[1 - card].text));
    (rows.len() >= 2 * FEWEST && rows.iter().all(|row| row.cells.len() == 2)).then(|| gathered(pairs))
}

/// "anchor: 1 5 9"
fn by_symbol(rows: &[Row]) -> Option<Vec<Row>> {
    let parts = |row: &'_ Row| match &row.label {
        Some(label) => Some((label.clone(), 0)),
        None => row.cells.first().map(|first| (first.text.clone(), 1)),
    };
    let is_named = |row: &&Row| {
        parts(row).is_some_and(|(name, from)| {
            !name.contains(|c: char| c.is_ascii_digit())
                && row.cells[from..].iter().all(|cell| cell.number().is_some())
        })
    };
    let named = Vec::from_iter(rows.iter().filter(is_named).filter_map(|row| Some((parts(row)?, row))));
    let pairs = named
        .iter()
        .flat_map(|((name, from), row)| row.cells[*from..].iter().map(|card| (card.text.clone(), &**name)));
    (named.len() + 1 >= rows.len()).then(|| gathered(pairs))
}

/// Set apart by empty lines, or by labels on lines of their own.
fn blocks(rows: &[Row]) -> Option<Vec<Row>> {
    let (mut block, mut pairs) = (0, Vec::new());
    for (at, row) in rows.iter().enumerate() {
        block += usize::from(
            row.label.is_some()
                || at > 0 && rows[at - 1].line + 1 < row.line && !rows[at - 1].cells.is_empty(),
        );
        pairs.extend(row.cells.iter().map(|cell| (block.to_string(), &*cell.text)));
    }
    (block + 1 >= FEWEST && 2 * block <= rows.len()).then(|| gathered(pairs.into_iter()))
}

/// "ABD", in which each letter, digit or emoji is a symbol. Longer rows stay, since they may be titles.
fn runs(rows: &[Row]) -> Option<Vec<Row>> {
    let split = |row: &Row| match &row.cells[..] {
        [only] if only.text.len() <= LONGEST_RUN => {
            Row { label: row.label.clone(), ..Row::of(row.line, only.text.graphemes(true)) }
        }
        _ => row.clone(),
    };
    let is_run = |row: &Row| matches!(&row.cells[..], [only] if only.text.len() <= LONGEST_RUN);
    (most(rows, is_run) && rows.len() <= LONGEST_RUN).then(|| rows.iter().map(split).collect())
}

fn one_line(rows: &[Row]) -> Option<Vec<Row>> {
    let [only] = rows else { return None };
    Some(only.cells.iter().map(|cell| Row::of(only.line, [&cell.text])).collect())
}

fn transposed(rows: &[Row]) -> Option<Vec<Row>> {
    let mut columns: BTreeMap<usize, Row> = BTreeMap::new();
    for (place, row) in rows.iter().enumerate() {
        for cell in &row.cells {
            let column =
                columns.entry(cell.column).or_insert(Row { line: cell.column + 1, ..Row::default() });
            column.cells.push(Cell { column: place, ..cell.clone() });
        }
    }
    (columns.len() > rows.len() + 1).then(|| columns.into_values().collect())
}

fn without_first_column(rows: &[Row]) -> Option<Vec<Row>> {
    let mut seen = HashSet::new();
    let are_labels = rows.iter().filter(|row| row.cells.len() > 2).all(|row| seen.insert(&row.cells[0].text));
    let rest =
        |row: &Row| Row { cells: row.cells[usize::from(row.cells.len() > 2)..].to_vec(), ..row.clone() };
    (are_labels && seen.len() > 2 * FEWEST).then(|| rows.iter().map(rest).collect())
}

/// An incidence matrix, read both ways round. Its first row and its first column may be names.
fn matrices(rows: &[Row]) -> Option<[Layout; 2]> {
    let is_mark = |cell: &Cell| MARKED.contains(&&*cell.text) || UNMARKED.contains(&&*cell.text);
    let is_body = |row: &Row| row.cells.len() > 1 && row.cells[1..].iter().all(is_mark);
    let (above, body) = rows.split_at(rows.iter().position(is_body).filter(|&at| at < 2 * FEWEST)?);
    if body.len() < FEWEST || !body.iter().all(is_body) {
        return None;
    }
    let name_column =
        body.iter().map(|row| &row.cells[0]).find(|first| !is_mark(first)).map(|first| first.column);
    let last = |row: &Row| row.cells.last().map_or(0, |cell| cell.column);
    let width = body.iter().map(last).max()?;
    let header = above.last().filter(|header| header.cells.len() + body[0].indent() + 1 >= width);
    // Between spaces, an empty corner takes no column.
    let heading = |column: usize| {
        let shift = width.saturating_sub(last(header?));
        let at = header?.cells.binary_search_by_key(&column, |cell| cell.column + shift).ok()?;
        Some(header?.cells[at].text.clone())
    };
    let mut marks = Vec::new();
    for (number, row) in (1..).zip(body) {
        let own = row
            .cells
            .first()
            .filter(|first| Some(first.column) == name_column)
            .map(|first| first.text.clone());
        let name = own.or(row.label.clone()).unwrap_or_else(|| format!("{number}"));
        let marked =
            row.cells.iter().filter(|cell| Some(cell.column) != name_column && MARKED.contains(&&*cell.text));
        let first = name_column.map_or(0, |column| column + 1);
        let called = |cell: &Cell| {
            heading(cell.column).unwrap_or_else(|| (cell.column + 1).saturating_sub(first).to_string())
        };
        marks.extend(marked.map(|cell| ((number, name.clone()), (cell.column, called(cell)))));
    }
    let by_row = gathered(marks.iter().map(|(row, column)| (row.0.to_string(), &*column.1)));
    marks.sort_by_key(|(_, column)| column.0);
    let by_column = gathered(marks.iter().map(|(row, column)| (column.0.to_string(), &*row.1)));
    let mut both =
        [(Some(by_row), text!("cards-in-matrix-rows")), (Some(by_column), text!("cards-in-matrix-columns"))];
    // Symbols have names, where cards have numbers.
    if most(&marks, |(row, _)| !row.1.contains(|c: char| c.is_ascii_digit())) {
        both.reverse();
    }
    Some(both)
}
