//! Columns that number the cards, or remark on them, rather than hold symbols.

use std::collections::HashSet;

use super::{
    CardList,
    cells::{Cell, Row, counts_up},
};
use crate::{
    common::messages::*,
    design::rule_kept,
    table::{self, Columns},
};

const NUMBER_HEADINGS: [&str; 9] = ["", "block", "id", "index", "label", "name", "no", "nr", "number"];
const NOTE_HEADINGS: [&str; 3] = ["comment", "note", "remark"];

pub fn as_table(row: &Row) -> table::Row {
    let cells = row.cells.iter().map(|cell| table::Cell::new(cell.column, &cell.text));
    table::Row { number: row.line, cells: cells.collect() }
}

pub fn only_chosen(mut rows: Vec<Row>, header: Option<&Row>, chosen: &Columns) -> Result<Vec<Row>> {
    let found = chosen.find(header.map(as_table).as_ref(), &Vec::from_iter(rows.iter().map(as_table)))?;
    let kept: HashSet<usize> = found.into_iter().map(|(_, column)| column).collect();
    rows.iter_mut().for_each(|row| row.cells.retain(|cell| kept.contains(&cell.column)));
    Ok(rows)
}

pub fn only_symbols(mut rows: Vec<Row>, header: Option<&Row>, skipped: &mut Vec<Warning>) -> Vec<Row> {
    let headed = header.map_or(Vec::new(), |header| headed_otherwise(&rows, header));
    for heading in &headed {
        rows.iter_mut().for_each(|row| row.cells.retain(|cell| cell.column != heading.column));
        skipped.push(warning!("cards-column-skipped", heading = heading.text));
    }
    let corner_is_blank =
        header.zip(rows.first()).is_some_and(|(header, row)| header.indent() > row.indent());
    match without_card_numbers(&rows, corner_is_blank) {
        Some(unnumbered) if !headed.iter().any(|heading| numbers_cards(heading)) => {
            skipped.push(warning!("cards-first-column-skipped"));
            unnumbered
        }
        _ => rows,
    }
}

/// "Card", "Card no.", "No." or "#", but not the "Card symbol 1" of a series.
fn numbers_cards(heading: &Cell) -> bool {
    let word = bare(heading);
    NUMBER_HEADINGS.contains(&word.strip_prefix("card").unwrap_or(&word))
}

fn bare(heading: &Cell) -> String {
    heading.text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "").trim_end_matches('s').to_owned()
}

/// The header's cells that stand over notes, or over a different label for each card.
fn headed_otherwise<'a>(rows: &[Row], header: &'a Row) -> Vec<&'a Cell> {
    // A title's words stand over nothing in particular; a header is as wide as the rows.
    let last = |row: &Row| row.cells.last().map(|cell| cell.column);
    let widths = rows.iter().map(last);
    if header.cells.len() < 2 || !(widths.clone().min()..=widths.max()).contains(&Some(last(header))) {
        return Vec::new();
    }
    let differs_by_card = |heading: &Cell| {
        let mut seen = HashSet::new();
        let mut cells = rows.iter().flat_map(|row| &row.cells).filter(|cell| cell.column == heading.column);
        cells.all(|cell| seen.insert(&cell.text)) && !rows.iter().any(|row| row.label.is_some())
    };
    let is_other = |heading: &&Cell| {
        NOTE_HEADINGS.contains(&&*bare(heading)) || (numbers_cards(heading) && differs_by_card(heading))
    };
    header.cells.iter().filter(is_other).take(NUMBER_HEADINGS.len()).collect()
}

/// A first column that counts up may also be symbols, as it is in a deck of shifts. With no heading
/// to say, it is dropped only if the symbols are names, or if the rest is a deck and the whole is not.
fn without_card_numbers(rows: &[Row], corner_is_blank: bool) -> Option<Vec<Row>> {
    if rows.len() < 2 || rows.iter().any(|row| row.label.is_some() || row.cells.len() < 2) {
        return None;
    }
    let rest = Vec::from_iter(rows.iter().map(|row| Row { cells: row.cells[1..].to_vec(), ..row.clone() }));
    let (firsts, symbols) = (rows.iter().map(|row| &row.cells[0]), || rest.iter().flat_map(|row| &row.cells));
    if !counts_up(firsts.clone()) {
        let names: HashSet<&str> = firsts
            .filter(|first| first.number().is_none() && !first.literal)
            .map(|first| &*first.text)
            .collect();
        let are_labels =
            rows.len() > 3 && names.len() == rows.len() && symbols().all(|cell| cell.number().is_some());
        return are_labels.then_some(rest);
    }
    let named = symbols().all(|cell| cell.number().is_none());
    let holds = |rows: &[Row]| {
        let cards = CardList::from_rows(rows, Vec::new(), None).cards;
        rule_kept(&cards, None).is_some()
    };
    (corner_is_blank || named || (holds(&rest) && !holds(rows))).then_some(rest)
}
