//! Tables that are laid out for the eye: several entries in a row, or one sum over several cells.

use std::collections::HashSet;

use super::{
    LIMITS,
    cells::{are_numbered, has_word, is_figure, marked, starts_a_section, unmarked},
    joints::{JOINERS, between, cuts},
    roles::Role,
};
use crate::{
    common::{messages::*, most},
    material::sums,
    table::{Cell, Row},
};

/// The rows that each of these gives, which keep its number.
fn spread(rows: &[Row], parts: impl Fn(&Row) -> Vec<Vec<Cell>>) -> Result<Vec<Row>> {
    let mut spread = Vec::new();
    for row in rows {
        spread.extend(parts(row).into_iter().map(|cells| Row { number: row.number, cells }));
        if spread.len() > LIMITS.rows {
            return Err(LIMITS.refusal());
        }
    }
    Ok(spread)
}

/// A row for each of the texts that each cell gives.
pub fn entry_for_each(rows: &[Row], texts: impl Fn(&Cell) -> Vec<String>) -> Result<Vec<Row>> {
    let entries = |cell: &Cell| {
        let entry = |text| vec![Cell { column: 0, text, source: cell.source.clone() }];
        Vec::from_iter(texts(cell).into_iter().map(entry))
    };
    spread(rows, |row| row.cells.iter().flat_map(entries).collect())
}

pub fn cells_apart(rows: &[Row]) -> Result<Vec<Row>> {
    entry_for_each(rows, |cell| vec![cell.text.clone()])
}

/// The halves of a cell that holds a whole pair. A sum that waits for its answer has one.
fn halves(cell: &Cell) -> Option<Vec<Cell>> {
    let text = cell.trimmed();
    let cuts = JOINERS[..3].iter().map(|&joiner| cuts(text, joiner, false)).find(|cuts| cuts.len() == 1)?;
    Some(between(text, &cuts))
}

/// As in a times table on a poster. "x + 1 = 3" beside "x = 2" is not so.
fn has_a_pair_in_each_cell(rows: &[Row]) -> bool {
    let is_pair = |cell: &Cell| match halves(cell).as_deref() {
        Some([sum]) => sums::kind_of(sum.trimmed()).is_some(),
        Some([one, other]) => {
            has_word(&one.text) && has_word(&other.text) || sums::agree(unmarked(one), other.trimmed())
        }
        _ => false,
    };
    let wide = rows.iter().filter(|row| row.cells.len() > 1);
    2 * wide.clone().count() >= rows.len() && most(wide, |row| most(&row.cells, is_pair))
}

/// The columns from each block to the next, if headings come again as in "word, meaning, word, meaning".
fn headed_width(rows: &[Row]) -> Option<usize> {
    let top = &rows.iter().find(|row| row.cells.len() > 2)?.cells;
    let count = top.iter().skip(1).position(|cell| cell.text == top[0].text && has_word(&cell.text))? + 1;
    let comes_again = top.iter().zip(&top[count..]).all(|(one, other)| one.text == other.text);
    (count > 1 && comes_again && top.len() % count == 0).then(|| top[count].column - top[0].column)
}

/// Whether the table plainly has several pairs in a row.
pub fn are_side_by_side(rows: &[Row]) -> bool {
    has_a_pair_in_each_cell(rows) || headed_width(rows).is_some()
}

/// Whether its columns are one list: they are numbered on from each other, or each is a week's words.
pub fn are_one_list(rows: &[Row]) -> bool {
    let wide = || rows.iter().filter(|row| row.cells.len() > 1);
    let numbers = Vec::from_iter(wide().flat_map(|row| &row.cells).map(|cell| marked(cell.trimmed())?.0));
    let are_numbered_on =
        numbers.len() > 3 && HashSet::<_>::from_iter(numbers.iter().flatten()).len() == numbers.len();
    let is_section = |cell: &Cell| starts_a_section(cell.trimmed());
    (are_numbered_on || wide().next().is_some_and(|top| top.cells.iter().all(is_section)))
        && !has_a_pair_in_each_cell(rows)
}

/// A row for each pair.
pub fn pairs_apart(rows: &[Row]) -> Result<Vec<Row>> {
    let all = || rows.iter().flat_map(|row| &row.cells);
    if most(all(), |cell| halves(cell).is_some()) {
        let pair = |cell: &Cell| halves(cell).unwrap_or_else(|| vec![Cell { column: 0, ..cell.clone() }]);
        return spread(rows, |row| row.cells.iter().map(pair).collect());
    }
    let start = all().map(|cell| cell.column).min().unwrap_or(0);
    let is_empty = |width: &usize| all().all(|cell| cell.column != start + width);
    let width = headed_width(rows).or((2..4).find(is_empty).map(|width| width + 1)).unwrap_or(2);
    spread(rows, |row| {
        let moved = |cell: &Cell| Cell { column: (cell.column - start) % width, ..cell.clone() };
        let blocks = row.cells.chunk_by(|a, b| (a.column - start) / width == (b.column - start) / width);
        let mut blocks = Vec::from_iter(blocks.map(|block| Vec::from_iter(block.iter().map(moved))));
        blocks.dedup();
        blocks
    })
}

/// Makes "3 × 4" and "12" of the cells 3, 4 and 12, if that sign makes most of the rows true.
pub fn add_signs(rows: &mut [Row]) {
    let with_sign = |row: &Row, sign: &str| match &row.cells[..] {
        [left, right, result] if is_figure(left) && is_figure(right) => {
            let sum = format!("{} {sign} {}", left.trimmed(), right.trimmed());
            Some(vec![Cell::new(left.column, sum), result.clone()])
        }
        _ => None,
    };
    let is_true = |cells: Vec<Cell>| sums::agree(cells[0].trimmed(), cells[1].trimmed());
    let fits = |sign: &&str| most(rows.iter(), |row| with_sign(row, sign).is_some_and(is_true));
    let Some(sign) = ["×", "+", "−", "÷"].into_iter().find(fits) else { return };
    for row in rows {
        row.cells = with_sign(row, sign).unwrap_or_else(|| row.cells.clone());
    }
}

/// Makes "3 x 4" and "12" of the cells 3, x, 4, = and 12.
pub fn join_sums(rows: &mut [Row]) {
    let joined = |row: &Row| {
        let is_sign =
            |cell: &Cell| matches!(cell.trimmed(), "+" | "-" | "−" | "x" | "X" | "×" | "*" | "÷" | "/" | ":");
        let is_step = |cells: &[Cell]| is_sign(&cells[0]) && is_figure(&cells[1]);
        let start = row.cells.windows(3).position(|cells| is_figure(&cells[0]) && is_step(&cells[1..]))?;
        let end = start + 2 * row.cells[start + 1..].chunks_exact(2).take_while(|step| is_step(step)).count();
        let text = Vec::from_iter(row.cells[start..=end].iter().map(Cell::trimmed)).join(" ");
        let mut cells = row.cells.clone();
        cells.splice(start..=end, [Cell::new(row.cells[start].column, text)]);
        cells.retain(|cell| cell.trimmed() != "=");
        Some(cells)
    };
    if most(rows.iter(), |row| joined(row).is_some()) {
        for row in rows {
            row.cells = joined(row).unwrap_or_else(|| row.cells.clone());
        }
    }
}

/// Headings that are typed over a numbered list have none for its numbers.
pub fn align_headings(rows: &mut [Row]) {
    let Some(top) = rows.iter().position(|row| row.cells.len() > 1) else { return };
    let [headings, below @ ..] = &mut rows[top..] else { return };
    let starts_with_words = Role::headed(headings.text(0), true).is_some_and(|role| role != Role::Aside);
    if starts_with_words && are_numbered(below) && most(&*below, |row| row.cells.len() > headings.cells.len())
    {
        headings.cells.iter_mut().for_each(|cell| cell.column += 1);
    }
}
