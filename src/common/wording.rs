//! Small pieces of wording.

use super::text::{Text, text};

/// "1 card", "7 cards", for the command line's reports, which are never translated.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "1,234,567" for these digits.
pub fn grouped(mut digits: String) -> String {
    (1..digits.len()).rev().skip(2).step_by(3).for_each(|place| digits.insert(place, ','));
    digits
}

/// A symbol's name on one line, in quotation marks.
pub fn quoted(name: &str) -> Text {
    text!("quoted", words = name.replace('\n', " "))
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "did you mean a?", or else "use a, b or c".
pub fn choose_from(typed: &str, choices: &[&str]) -> Text {
    match closest(typed, choices.iter().copied()) {
        Some(guess) => text!("did-you-mean", guess),
        None => text!("use-one-of", choices = Text::any(choices)),
    }
}

/// The choice that `typed` was most likely meant to be.
pub fn closest<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    choices
        .into_iter()
        .map(|choice| (strsim::jaro_winkler(&typed, &choice.to_lowercase()), choice))
        .filter(|&(likeness, _)| likeness > 0.78)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, choice)| choice)
}
