//! Which rows of a list are not entries: its headings, its title, and the titles of its sections.

use super::{
    cells::{self, is_picture},
    roles::Role,
};
use crate::{
    common::{messages::*, most},
    table::{Cell, Headings, Reading, Row, Source, Table, Top},
};

/// How far down the headings may be.
const MOST_TITLE_ROWS: usize = 6;
/// Under exactly these, cells are taken just as they are written, so that programs can write lists.
pub const EXACT: [&str; 3] = ["file", "text", "name"];

#[derive(Default)]
pub struct Parts {
    pub headings: Option<Row>,
    pub entries: Vec<Row>,
    /// Each with its row's number.
    pub doubts: Vec<(usize, Warning)>,
}

fn known(row: &Row) -> Vec<Role> {
    row.cells.iter().filter_map(|cell| Role::headed(cell.trimmed(), row.cells.len() > 1)).collect()
}

pub fn are_plainly_known(row: &Row) -> bool {
    known(row).len() > 1
}

pub fn is_exact(row: &Row) -> bool {
    row.cells.len() >= 3
        && (0..).zip(EXACT).all(|(at, heading)| row.cell(at).is_some_and(|cell| cell.text == heading))
}

/// Such as "Week 3:", "# Animals" or a rule.
fn is_label(row: &Row) -> bool {
    let [only] = &row.cells[..] else { return false };
    let text = only.trimmed();
    text.len() > 2
        && (text.ends_with([':', '：'])
            || text.starts_with('#') && text.trim_start_matches('#').starts_with(' ')
            || text.starts_with("**") && text.ends_with("**")
            || text.chars().all(|c| "-=_".contains(c)))
}

fn words(row: &Row) -> usize {
    row.cells.iter().map(|cell| cell.text.split_whitespace().count()).sum()
}

/// The place of a row with headings that we know. Whatever stands above it is a title.
pub fn known_row(rows: &[Row]) -> Option<usize> {
    let is_table = most(rows, |row| row.cells.len() > 1);
    (0..rows.len().min(MOST_TITLE_ROWS + 1)).find(|&at| {
        let (above, row, roles) = (&rows[..at], &rows[at], known(&rows[at]));
        // "photo,Foto" may as well open a vocabulary list, and "cat.png,word" is no heading at all.
        let is_credible = || {
            (roles != [Role::File] || rows[at + 1..].iter().any(|row| row.cells.iter().any(is_picture)))
                && !row.cells.iter().any(|cell| is_picture(cell) && cell.source != Source::Picture)
        };
        let is_under_titles = match above {
            _ if row.cells.len() > 1 => above.iter().all(|title| {
                title.cells.len() == 1 || roles.len() > 1 && title.cells.len() < row.cells.len()
            }),
            // In a single column any heading could be a word of the list, so only a clear title may be above it.
            _ if is_table && !rows[at + 1..].iter().any(|row| row.cells.iter().any(cells::names_a_file)) => {
                false
            }
            _ if above.iter().all(is_label) => true,
            [.., last] if last.number + 1 < row.number => {
                at == 1 || above.iter().all(|title| words(title) > 1)
            }
            _ => at == 1 && words(&above[0]) > 1,
        };
        roles.iter().any(|role| role.makes_a_symbol()) && is_under_titles && is_credible()
    })
}

/// Whether it has a cell that lacks what all the cells under it have.
fn stands_out(row: &Row, below: &[Row], trait_of: impl Fn(&Cell) -> bool) -> bool {
    row.cells.iter().any(|cell| {
        let mut under = below.iter().filter_map(|row| row.cell(cell.column));
        !trait_of(cell) && under.clone().count() > 1.max(below.len() / 2) && under.all(&trait_of)
    })
}

fn is_figure(cell: &Cell) -> bool {
    cell.trimmed().trim_start_matches(['(', '-', '$', '£', '€']).starts_with(|c: char| c.is_ascii_digit())
}

fn is_small(cell: &Cell) -> bool {
    !cell.trimmed().starts_with(char::is_uppercase)
}

/// Whether a first row that is taken for an entry could as well be a title or headings.
fn could_head(first: &Row, below: &[Row]) -> bool {
    let is_capitalised =
        |cell: &Cell| !is_small(cell) && cell.trimmed().chars().all(|c| c.is_alphabetic() || c == ' ');
    let is_wordy = words(first) > 1 && below.len() > 2 && below.iter().all(|row| words(row) < words(first));
    // "Country, Capital" cannot be told from "France, Paris".
    first.cells.len() > 1 && first.cells.iter().all(is_capitalised)
        || is_wordy && (words(first) > 2 || !is_small(&first.cells[0]))
        || stands_out(first, below, is_small) && first.cells[0].trimmed().len() > 2
        || stands_out(first, below, is_figure)
        || stands_out(first, below, is_picture) && below.len() > 5
        || stands_out(first, below, |cell| cell.trimmed().chars().count() == 1)
}

/// `is_lines` for a text file of one entry a line, where a first word such as "name" is more often an entry.
pub fn parts(Table { mut rows, top }: Table, is_lines: bool, reading: &Reading) -> Parts {
    if reading.headings == Some(Headings::No) {
        return Parts { entries: rows, ..Parts::default() };
    }
    let is_table = most(&rows, |row| row.cells.len() > 1);
    let first =
        rows.iter().take(MOST_TITLE_ROWS + 1).position(|row| row.cells.len() > 1 || !is_table).unwrap_or(0);
    let is_unlike = |&at: &usize| {
        let (row, below) = (&rows[at], &rows[at + 1..]);
        stands_out(row, below, cells::names_a_file) || is_table && stands_out(row, below, is_figure)
    };
    let known_at = known_row(&rows);
    let named = reading
        .columns
        .as_ref()
        .and_then(|columns| rows.iter().take(MOST_TITLE_ROWS + 1).position(|row| columns.are_named_in(row)));
    let stated = named.or(reading.headings.map(|_| known_at.unwrap_or(first)));
    let found = match top {
        Top::Headings(at) => Some(at),
        Top::Bare => None,
        Top::Unknown => {
            let is_entry =
                |at: usize| is_lines && !stands_out(&rows[at], &rows[at + 1..], is_small) && at == 0;
            known_at.filter(|&at| !is_entry(at)).or(Some(first).filter(is_unlike))
        }
    };
    let mut parts = Parts::default();
    if let Some(at) = stated.or(found) {
        let (mut above, below) = (rows.drain(..=at), &mut parts.doubts);
        let headings = above.next_back().expect("it is among the rows");
        let (roles, number) = (known(&headings), headings.number);
        // "question,pregunta" may be the first pair of a vocabulary list.
        let is_doubtful =
            is_lines || roles.len() < headings.cells.len().min(2) && !roles.contains(&Role::File);
        if stated.is_none() && top == Top::Unknown && is_doubtful {
            below.push((
                number,
                warning!("row-taken-for-headings", row = headings.quoted(), Key::Headings.to("no")),
            ));
        }
        let has_picture = |row: &&Row| row.cells.iter().any(|cell| cell.source == Source::Picture);
        below.extend(
            above
                .as_slice()
                .iter()
                .chain([&headings])
                .filter(has_picture)
                .map(|row| (row.number, warning!("picture-above-entries"))),
        );
        parts.headings = Some(headings);
    }
    let titles =
        if parts.headings.as_ref().is_some_and(is_exact) { Vec::new() } else { titles(&rows, &parts) };
    for (at, row) in rows.into_iter().enumerate() {
        if titles.binary_search(&at).is_ok() {
            let title = warning!("row-taken-for-title", row = row.quoted(), Key::Headings.to("no"));
            parts.doubts.push((row.number, title));
        } else {
            parts.entries.push(row);
        }
    }
    if let ([first, below @ ..], None, Top::Unknown) = (&parts.entries[..], &parts.headings, top)
        && titles.first() != Some(&0)
        && (known_at == Some(0) || could_head(first, below))
    {
        let doubt = warning!(
            "row-taken-for-entry",
            row = first.quoted(),
            with_headings = Key::Headings.to("yes"),
            without_headings = Key::Headings.to("no"),
        );
        parts.doubts.push((first.number, doubt));
    }
    parts
}

/// The places of the rows that are plainly unlike the entries, in order.
fn titles(rows: &[Row], parts: &Parts) -> Vec<usize> {
    let firsts = Vec::from_iter(rows.iter().map(|row| &row.cells[0]));
    let (is_marked, is_table) = (cells::are_marked(&firsts), most(rows, |row| row.cells.len() > 1));
    let opens = |at: usize| at == 0 || rows[at - 1].number + 1 < rows[at].number;
    let within = Vec::from_iter((0..rows.len()).filter(|&at| !opens(at)));
    let is_double_spaced = within.len() < rows.len() / 2;
    let wordiest = rows.iter().skip(1).map(words).max().unwrap_or(0);
    let are_plain = within.iter().all(|&at| !rows[at].cells[0].text.contains(|c: char| c.is_ascii_digit()));
    let labels_are_few = 2 * rows.iter().filter(|row| is_label(row)).count() < rows.len();
    let above_table =
        rows.iter().take_while(|row| is_table && parts.headings.is_none() && row.cells.len() == 1).count();
    let is_title = |&at: &usize| {
        let (row, text) = (&rows[at], rows[at].cells[0].trimmed());
        let is_repeat = |headings: &Row| headings.cells.len() > 1 && headings.cells == row.cells;
        let is_set_apart =
            at == 0 && rows.len() > 3 && opens(1) && !is_double_spaced && parts.headings.is_none();
        // As "Week 2" is, among words.
        let is_numbered = are_plain
            && words(row) > 1
            && text.ends_with(|c: char| c.is_ascii_digit())
            && !is_small(&row.cells[0]);
        let stands_alone = row.cells.len() == 1 && !is_picture(&row.cells[0]);
        parts.headings.as_ref().is_some_and(is_repeat)
            || stands_alone
                && (labels_are_few && is_label(row)
                    || at < above_table.min(MOST_TITLE_ROWS)
                    || is_set_apart && words(row) > wordiest.max(1)
                    || opens(at) && !is_double_spaced && rows.len() > 3 && is_numbered
                    || (at == 0 || opens(at) && !is_double_spaced)
                        && is_marked
                        && cells::marked(text).is_none())
    };
    (0..rows.len()).filter(is_title).collect()
}
