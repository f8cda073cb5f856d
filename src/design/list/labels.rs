//! The "Card 1:" that may stand before a card's symbols.

use std::collections::HashSet;

use super::cells::{Cell, Row};

struct Label<'a> {
    /// In lower case; empty for a bare "1:" or "1.".
    word: String,
    number: &'a str,
    colon: bool,
    rest: &'a str,
}

impl<'a> Label<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        Self::numbered(text).or_else(|| Self::named(text))
    }

    /// "anchor:", "A)" or "B."
    fn named(text: &'a str) -> Option<Self> {
        let (name, rest) = text.split_at(text.find([':', '.', ')'])?);
        let is_label =
            name.len() == 1 || rest.starts_with(':') && !name.is_empty() && !name.contains([',', '"']);
        let rest = Some(&rest[1..])
            .filter(|rest| is_label && rest.chars().next().is_none_or(char::is_whitespace))?;
        Some(Self { word: String::new(), number: name, colon: false, rest: rest.trim() })
    }

    fn numbered(text: &'a str) -> Option<Self> {
        let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic())?);
        let rest = rest.trim_start_matches([' ', '\u{a0}', '#', '_']);
        let (number, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        let word = word.to_lowercase();
        let word_ends = |rest: &&str| rest.chars().next().is_none_or(char::is_whitespace);
        let after_colon = rest.trim_start().strip_prefix([':', '：']);
        let after_mark =
            ["->", "-", "–", "=", ".", ")"].iter().find_map(|mark| rest.trim_start().strip_prefix(mark));
        let rest = after_colon
            .or(after_mark.filter(word_ends))
            .or(Some(rest).filter(word_ends).filter(|_| word == "card"))?;
        (!number.is_empty()).then_some(Self { word, number, colon: after_colon.is_some(), rest: rest.trim() })
    }

    fn of(row: &'a Row) -> Option<Self> {
        Self::parse(&row.cells.first().filter(|cell| !cell.literal)?.text)
    }
}

pub fn is_label(text: &str) -> bool {
    Label::parse(text).is_some_and(|label| label.rest.is_empty())
}

/// Takes off the labels, where most rows have one. "Card 1:" is a label even on its own.
pub fn strip(rows: &mut [Row]) {
    let word = label_word(rows);
    for row in rows {
        let meant = |label: &Label| {
            Some(&label.word) == word.as_ref()
                || label.word == "card" && (label.colon || label.rest.is_empty() && row.cells.len() == 1)
        };
        let Some(label) = Label::of(row).filter(meant) else { continue };
        // What follows the label is still to be split if it is the row's only cell.
        let rest = match label.rest.strip_prefix(['"', '\'']).and_then(|rest| rest.strip_suffix(['"', '\'']))
        {
            Some(unquoted) if row.cells.len() > 1 => Cell::new(unquoted, row.indent()),
            _ => Cell { text: label.rest.to_owned(), literal: false, column: row.indent() },
        };
        row.label = Some(format!("{}{}", label.word, label.number));
        row.cells.splice(..1, Some(rest).filter(|rest| !rest.text.is_empty()));
    }
}

/// The word that labels most rows. Symbols that only look like labels give themselves away by
/// turning up in other columns, or by starting one card after another.
fn label_word(rows: &[Row]) -> Option<String> {
    let elsewhere: HashSet<&String> =
        rows.iter().flat_map(|row| row.cells.iter().skip(1)).map(|cell| &cell.text).collect();
    let labels = Vec::from_iter(
        rows.iter()
            .filter(|row| !row.cells.first().is_some_and(|first| elsewhere.contains(&first.text)))
            .filter_map(Label::of),
    );
    let word = &labels.get(labels.len() / 2)?.word;
    let numbers: HashSet<&str> =
        labels.iter().filter(|label| label.word == *word).map(|label| label.number).collect();
    (2 * numbers.len() > rows.len()).then(|| word.clone())
}
