//! From text to lines, and from lines to cells.
//!
//! The csv crate takes one delimiter and one kind of quote, and reads on to the end of the file
//! when a quote is not closed. These lists can be sure of none of that.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use crate::common::messages::*;

/// In order of preference when they serve equally well.
const DELIMITERS: [char; 6] = ['\t', ';', ',', '|', '，', '、'];

/// A line of the file, or several if a quoted name runs on.
#[derive(Debug, Clone)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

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

    /// It began with a label such as "Card 1:", so it is a card whatever else it holds.
    pub labelled: bool,
}

impl Row {
    /// The line as one cell, with any quotes still in it.
    pub fn whole(line: &Line) -> Self {
        let cell = Cell { text: line.text.trim().to_owned(), literal: false, column: 0 };
        Self { line: line.number, cells: vec![cell], ..Self::default() }
    }

    /// How many empty cells it starts with.
    pub fn indent(&self) -> usize {
        self.cells.first().map_or(0, |cell| cell.column)
    }

    pub fn as_line(&self) -> Line {
        let texts = Vec::from_iter(self.cells.iter().map(|cell| cell.text.as_str()));
        Line { number: self.line, text: texts.join(", ") }
    }

    pub fn split_at_spaces(self) -> Self {
        let line = self.as_line();
        let text = line.text.trim_end_matches(DELIMITERS);
        let mut cells = split(&Line { text: text.to_owned(), ..line }, char::is_whitespace).cells;
        // A run of spaces is one gap, not several empty columns.
        cells.iter_mut().zip(0..).for_each(|(cell, column)| cell.column = column);
        Self { cells, ..self }
    }
}

/// The lines that hold anything. A line break inside double quotes belongs to the name.
pub fn lines(text: &str) -> Result<Vec<Line>> {
    let (mut lines, mut number, mut rest) = (Vec::new(), 1, text);
    while !rest.is_empty() {
        let (line, after) = rest.split_at(line_end(rest).ok_or_else(
            || error!("line {number} opens a quotation mark that is never closed"; "close it, or remove it"),
        )?);
        if line.contains(|c: char| !c.is_whitespace() && !DELIMITERS.contains(&c)) {
            lines.push(Line { number, text: line.to_owned() });
        }
        number += 1 + line.matches('\n').count();
        rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or("");
    }
    Ok(lines)
}

fn line_end(text: &str) -> Option<usize> {
    let mut at = 0;
    while let Some(found) = text[at..].find(['"', '\n', '\r']) {
        at += found;
        if !text[at..].starts_with('"') {
            return Some(at);
        }
        // Inside a word, as in 5" disk, the mark is only a character.
        let starts_cell = text[..at].chars().next_back().is_none_or(|before| " \t;,|[({:".contains(before));
        at += if starts_cell { quoted_length(&text[at..])? } else { 1 };
    }
    Some(text.len())
}

/// The length of the double-quoted text at the start of `text`, both marks included.
pub fn quoted_length(text: &str) -> Option<usize> {
    let mut at = 1;
    loop {
        at += text[at..].find('"')? + 1;
        match text[at..].chars().next() {
            Some('"') => at += 1,
            // This mark opens a later name, so the first was left open.
            Some(next) if next.is_alphanumeric() && text[..at].contains(['\n', '\r']) => return None,
            _ => return Some(at),
        }
    }
}

/// Splits at whichever delimiter makes the most cells recur, as symbols do. `None` if no
/// delimiter splits even half of the lines.
pub fn split_at_delimiter(lines: &[Line]) -> Option<Vec<Row>> {
    let present =
        DELIMITERS.into_iter().rev().filter(|&mark| lines.iter().any(|line| line.text.contains(mark)));
    present
        .map(|mark| Vec::from_iter(lines.iter().map(|line| split(line, |c| c == mark))))
        .filter(|rows| 2 * rows.iter().filter(|row| row.cells.len() > 1).count() >= rows.len())
        .max_by_key(|rows| {
            let mut seen = HashSet::new();
            rows.iter().flat_map(|row| &row.cells).filter(|cell| !seen.insert(&cell.text)).count()
        })
}

fn split(line: &Line, ends_cell: impl Fn(char) -> bool + Copy) -> Row {
    let mut row = Row { line: line.number, ..Row::default() };
    let mut rest = line.text.as_str();
    for column in 0.. {
        if rest.is_empty() {
            break;
        }
        let (text, after) = take_cell(rest, ends_cell);
        row.cells.extend(Some(Cell::new(&text, column)).filter(|cell| !cell.text.is_empty()));
        rest = after.strip_prefix(ends_cell).unwrap_or(after);
    }
    row
}

/// The first cell without its quotes, and the text from its delimiter on.
fn take_cell(text: &str, ends_cell: impl Fn(char) -> bool + Copy) -> (String, &str) {
    let is_padding = |c: char| c.is_whitespace() && !ends_cell(c);
    let text = text.trim_start_matches(is_padding);
    let quoted = match text.chars().next() {
        Some('"') => quoted_length(text),
        Some('\'') => text[1..].find('\'').map(|inner| inner + 2),
        _ => None,
    };
    if let Some(length) = quoted {
        let after = text[length..].trim_start_matches(is_padding);
        if after.is_empty() || after.starts_with(ends_cell) {
            return (text[1..length - 1].replace("\"\"", "\""), after);
        }
    }
    let (cell, after) = text.split_at(text.find(ends_cell).unwrap_or(text.len()));
    (cell.trim_end().to_owned(), after)
}
