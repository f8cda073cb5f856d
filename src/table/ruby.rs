//! Readings in the one form that later stages know, which is Anki's: `漢字[かんじ]`.

use super::text::replaced;

/// With each `<ruby>` element in that form.
pub fn readings_in_brackets(text: &str) -> String {
    let spaced = replaced(text, "<ruby", "</ruby>", |element| {
        let inside = element.split_once('>').map_or(element, |(_, inside)| inside);
        // These hold the brackets for a browser that cannot set readings.
        let inside = replaced(inside, "<rp>", "</rp>", |_| String::new());
        let bare = |part: &str| replaced(part, "<", ">", |_| String::new());
        let part = |part: &str| match part.split_once("<rt>") {
            Some((word, reading)) => with_reading(bare(word).trim(), bare(reading).trim()),
            None => bare(part),
        };
        inside.split("</rt>").map(part).collect()
    });
    if spaced == text { spaced } else { without_needless_spaces(&spaced) }
}

/// Marks the start of a word that has a reading. Text never holds it.
const WORD_START: char = '\u{1e}';

/// To be passed through [`without_needless_spaces`], with the text round it.
pub fn with_reading(word: &str, reading: &str) -> String {
    if reading.is_empty() { word.to_owned() } else { format!("{WORD_START}{word}[{reading}]") }
}

/// A space shows where a word starts, if it follows other letters.
pub fn without_needless_spaces(text: &str) -> String {
    text.split(WORD_START).fold(String::new(), |done, word| {
        let space = if done.ends_with(char::is_alphabetic) { " " } else { "" };
        done + space + word
    })
}
