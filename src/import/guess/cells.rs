//! What cells hold, as far as their looks tell: pictures, figures, running numbers, bullets, labels.

use std::collections::HashSet;

use super::roles::is_among;
use crate::{
    common::most,
    decode,
    material::{arithmetic::Kind, sums},
    table::{Cell, Row, Source},
    typeset::emoji,
};

/// The last four are what Word's bullets become in plain text.
const BULLETS: &str = "•◦▪▫■□●○‣⁃·・☐☑✓✔➢➤►\u{f0b7}\u{f0a7}\u{f0d8}\u{f0fc}";
/// These are bullets only before a space.
const DASHES: &str = "-*+–—";
/// Before a number, these start a title.
const SECTIONS: &str = "week unit lesson chapter part section topic list set group level day term woche lektion kapitel teil \
                        semaine leçon unité chapitre semana lección unidad tema";

/// What a list is read for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Symbols with one look each.
    Singles,
    Pairs,
    /// Singles or pairs, as the list has them.
    Either,
    /// Names and crops for pictures.
    Names,
}

pub fn is_figure(cell: &Cell) -> bool {
    unmarked(cell)
        .trim_start_matches(['(', '-', '−', '$', '£', '€'])
        .starts_with(|c: char| c.is_ascii_digit())
}

/// Unlike a sum or a formula, whose letters stand alone.
pub fn has_word(text: &str) -> bool {
    let is_word = |letters: &str| letters.len() > 1;
    text.split(|c: char| !c.is_alphabetic()).any(is_word) || emoji::is_in(text)
}

/// Whether so many of the cells are alike that they sort the rows, as chapters do.
pub fn repeat(column: &[&Cell]) -> bool {
    let kinds = HashSet::<&str>::from_iter(column.iter().map(|cell| cell.trimmed())).len();
    column.len() > 3 && 2 * kinds <= column.len()
}

pub fn names_a_file(cell: &Cell) -> bool {
    cell.source == Source::Picture || decode::has_picture_extension(cell.trimmed())
}

pub fn is_picture(cell: &Cell) -> bool {
    names_a_file(cell) || emoji::is(cell.trimmed())
}

/// The number of 7, 7., 7), (7), #7 or g).
fn ordinal(text: &str) -> Option<i64> {
    let bare = text.trim_start_matches(['(', '#']).trim_end_matches(['.', ')', ':', '、', '．']);
    match *bare.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() && bare != text => Some(i64::from(letter & 31)),
        _ => bare.parse::<u32>().ok().map(i64::from),
    }
}

/// Whether they count the rows, even after a few rows were deleted, or all were sorted.
fn count_up(numbers: &[i64]) -> bool {
    let steps = Vec::from_iter(numbers.windows(2).map(|pair| pair[1] - pair[0]));
    let span = numbers.iter().max().zip(numbers.iter().min()).map_or(0, |(most, least)| most - least);
    let is_shuffled =
        span < numbers.len() as i64 && HashSet::<&i64>::from_iter(numbers).len() == numbers.len();
    numbers.len() > 1 && (most(&steps, |&step| step == 1) || is_shuffled)
}

/// Whether the column holds running numbers or bullets, and no more.
pub fn only_mark(column: &[&Cell]) -> bool {
    are_running_numbers(column) || are_bullets(column)
}

fn are_running_numbers(column: &[&Cell]) -> bool {
    let numbers = Vec::from_iter(column.iter().filter_map(|cell| ordinal(cell.trimmed())));
    10 * numbers.len() >= 8 * column.len() && count_up(&numbers)
}

/// Word writes its inner bullets as "o" and "§".
fn are_bullets(column: &[&Cell]) -> bool {
    let is_bullet = |c: char| BULLETS.contains(c) || DASHES.contains(c) || "o§".contains(c);
    let kinds = HashSet::<&str>::from_iter(column.iter().map(|cell| cell.trimmed()));
    2 * kinds.len() <= column.len() && most(column, |cell| cell.trimmed().parse().is_ok_and(is_bullet))
}

/// The number or bullet before an entry, and the entry. A bullet has no number.
pub fn marked(text: &str) -> Option<(Option<i64>, &str)> {
    let first = text.chars().next()?;
    let after = &text[first.len_utf8()..];
    // "+ 1" and "- 1" have signs.
    let is_dash = DASHES.contains(first)
        && after.starts_with(char::is_whitespace)
        && sums::kind_of(after) != Some(Kind::Number);
    let (number, rest) = if BULLETS.contains(first) || is_dash || text.starts_with("o\t") {
        (None, after.trim_start().strip_prefix("[ ]").unwrap_or(after))
    } else if ('①'..='⑳').contains(&first) {
        (Some(first as i64 - '①' as i64 + 1), after)
    } else {
        let (end, sign) = text.char_indices().take(7).find(|(_, c)| ".)、．\t,;:-–".contains(*c))?;
        let (mark, rest) = (&text[..end], &text[end + sign.len_utf8()..]);
        let is_number = match sign {
            // 1.5 is a number, and 1.png a file.
            '.' | ')' | '、' | '．' => {
                !rest.starts_with(|c: char| c.is_ascii_digit())
                    && (rest.contains('.') || !decode::has_picture_extension(format!("a.{rest}")))
            }
            '\t' => true,
            '-' | '–' => rest.starts_with(' ') && has_word(rest),
            _ => rest.trim_start().starts_with(char::is_alphabetic),
        };
        let mark = if matches!(sign, '.' | ')') { &text[..=end] } else { mark.trim_end() };
        (Some(ordinal(mark).filter(|_| is_number)?), rest)
    };
    Some((number, rest.trim())).filter(|(_, rest)| !rest.is_empty())
}

pub fn unmarked(cell: &Cell) -> &str {
    marked(cell.trimmed()).map_or(cell.trimmed(), |(_, entry)| entry)
}

/// Whether the column is a numbered or bulleted list.
pub fn are_marked(column: &[&Cell]) -> bool {
    let marks = Vec::from_iter(column.iter().filter_map(|cell| marked(cell.trimmed())));
    let numbers = Vec::from_iter(marks.iter().filter_map(|mark| mark.0));
    // Markdown lets every entry be "1.".
    let are_in_order = count_up(&numbers) || numbers.iter().all(|&number| number == 1);
    marks.len() > 1 && 2 * marks.len() > column.len() && are_in_order
}

/// As in "1 apple" and "2 house", where the numbers could be part of the entries. In "1 o'clock" they are.
pub fn start_with_a_count(column: &[&Cell]) -> bool {
    let parts = Vec::from_iter(column.iter().filter_map(|cell| cell.trimmed().split_once(' ')));
    let numbers = Vec::from_iter(
        parts.iter().filter(|(_, rest)| has_word(rest)).filter_map(|(number, _)| number.parse().ok()),
    );
    let rests = HashSet::<&str>::from_iter(parts.iter().map(|(_, rest)| *rest));
    numbers.len() == column.len() && count_up(&numbers) && 2 * rests.len() > column.len()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Case {
    Small,
    Capital,
    Upper,
}

pub fn case(cell: &Cell) -> Option<Case> {
    let text = Some(unmarked(cell)).filter(|text| has_word(text) && !is_picture(cell))?;
    let first = text.chars().find(|letter| letter.is_lowercase() || letter.is_uppercase())?;
    let is_upper = !text.contains(char::is_lowercase) && text.matches(char::is_uppercase).count() > 2;
    Some(if is_upper {
        Case::Upper
    } else if first.is_uppercase() {
        Case::Capital
    } else {
        Case::Small
    })
}

pub fn words(row: &Row) -> usize {
    row.cells.iter().map(|cell| unmarked(cell).split_whitespace().count()).sum()
}

/// Such as "Week 2", or "Unit 3: pets".
pub fn starts_a_section(text: &str) -> bool {
    let words = Vec::from_iter(text.split_whitespace().take(4));
    let is_numbered =
        |pair: &[&str]| is_among(pair[0], SECTIONS) && pair[1].starts_with(|c: char| c.is_ascii_digit());
    text.starts_with(char::is_uppercase) && words.windows(2).any(is_numbered)
}

/// Such as "Farm:", "# Animals", "Week 3", "Name: ____" or a rule.
pub fn is_label(text: &str) -> bool {
    let is_markdown =
        text.trim_start_matches('#').starts_with(' ') || text.starts_with("**") && text.ends_with("**");
    let is_rule = text.chars().all(|c| "-=_".contains(c));
    let is_to_fill_in = text.starts_with(char::is_alphabetic) && text.contains(": __");
    text.len() > 2
        && (text.ends_with([':', '：']) || is_to_fill_in || is_markdown || is_rule || starts_a_section(text))
}

/// Whether the rows that have several cells start with running numbers or bullets.
pub fn are_numbered(rows: &[Row]) -> bool {
    only_mark(&Vec::from_iter(rows.iter().filter(|row| row.cells.len() > 1).map(|row| &row.cells[0])))
}
