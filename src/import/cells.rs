//! What cells hold, as far as their looks tell: pictures, running numbers, bullets.

use std::collections::HashSet;

use crate::{
    common::most,
    decode,
    table::{Cell, Source},
    typeset::emoji,
};

/// The last four are what Word's bullets become in plain text.
const BULLETS: &str = "•◦▪▫■□●○‣⁃·・☐☑✓✔➢➤►\u{f0b7}\u{f0a7}\u{f0d8}\u{f0fc}";
/// These are bullets only before a space.
const DASHES: &str = "-*+–—";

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

pub fn are_running_numbers(column: &[&Cell]) -> bool {
    let numbers = Vec::from_iter(column.iter().filter_map(|cell| ordinal(cell.trimmed())));
    10 * numbers.len() >= 8 * column.len() && count_up(&numbers)
}

/// Word writes its inner bullets as "o" and "§".
pub fn are_bullets(column: &[&Cell]) -> bool {
    let is_bullet = |c: char| BULLETS.contains(c) || DASHES.contains(c) || "o§".contains(c);
    let kinds = HashSet::<&str>::from_iter(column.iter().map(|cell| cell.trimmed()));
    2 * kinds.len() <= column.len() && kinds.iter().all(|kind| kind.parse().is_ok_and(is_bullet))
}

/// The number or bullet before an entry, and the entry. A bullet has no number.
pub fn marked(text: &str) -> Option<(Option<i64>, &str)> {
    let first = text.chars().next()?;
    let after = &text[first.len_utf8()..];
    let (number, rest) =
        if BULLETS.contains(first) || DASHES.contains(first) && after.starts_with(char::is_whitespace) {
            (None, after.trim_start().strip_prefix("[ ]").unwrap_or(after))
        } else {
            let (end, sign) = text.char_indices().take(7).find(|(_, c)| ".)、．".contains(*c))?;
            let (mark, rest) = text.split_at(end + sign.len_utf8());
            // 1.5 is a number, and 1.png a file.
            let is_whole = rest.starts_with(|c: char| c.is_ascii_digit())
                || decode::has_picture_extension(format!("a.{rest}")) && !rest.contains('.');
            (Some(ordinal(mark).filter(|_| !is_whole)?), rest)
        };
    Some((number, rest.trim())).filter(|(_, rest)| !rest.is_empty())
}

/// Whether the column is a numbered or bulleted list.
pub fn are_marked(column: &[&Cell]) -> bool {
    let marks = Vec::from_iter(column.iter().filter_map(|cell| marked(cell.trimmed())));
    let numbers = Vec::from_iter(marks.iter().filter_map(|mark| mark.0));
    // Markdown lets every entry be "1.".
    let are_in_order = count_up(&numbers) || numbers.iter().all(|&number| number == 1);
    marks.len() > 1 && 2 * marks.len() > column.len() && are_in_order
}

/// As in "1 apple" and "2 house", where the numbers could be part of the entries.
pub fn start_with_a_count(column: &[&Cell]) -> bool {
    let count = |cell: &&Cell| {
        let (number, rest) = cell.trimmed().split_once(' ')?;
        number.parse().ok().filter(|_| rest.starts_with(char::is_alphabetic) && !rest.starts_with("x "))
    };
    column.iter().map(count).collect::<Option<Vec<i64>>>().is_some_and(|numbers| count_up(&numbers))
}
