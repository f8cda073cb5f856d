//! `deck.csv`: a card a line, with no header.

use csv::{QuoteStyle, WriterBuilder};
use unicode_normalization::is_nfc;

/// Every name stays text in a spreadsheet, and is read back unchanged by [`read_cards`](super::read_cards).
pub fn write_cards(cards: &[Vec<usize>], names: &[String]) -> Vec<u8> {
    let [plain, marked] = forms_of_cards(cards, names);
    if names.iter().any(|name| is_like_layout(name) || would_be_tidied(name)) { marked } else { plain }
}

/// Whether a reader could take it for a part of the list's layout: a label, a bracket, a comment or a separator.
fn is_like_layout(name: &str) -> bool {
    let first_word = name.split_whitespace().next().unwrap_or_default();
    let is_label =
        first_word.eq_ignore_ascii_case("card") || first_word.len() < 4 && first_word.ends_with('.');
    let has_signs = name.contains(|letter| ":：#[](){}|;，、\"\t\r\n".contains(letter));
    is_label || has_signs || name.starts_with(['/', '`']) || name.ends_with('\'')
}

fn would_be_tidied(name: &str) -> bool {
    !is_nfc(name) || name.contains('\u{a0}')
}

/// Any release writes one of these two: with the names marked that need it, or with all marked.
pub fn forms_of_cards(cards: &[Vec<usize>], names: &[String]) -> [Vec<u8>; 2] {
    let separates = names.iter().any(|name| name.contains([';', '\t']));
    let quotes = if separates { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
    [write(cards, names, needs_marking, quotes), write(cards, names, |_| true, QuoteStyle::Always)]
}

fn write(cards: &[Vec<usize>], names: &[String], marked: fn(&str) -> bool, quotes: QuoteStyle) -> Vec<u8> {
    // Without a byte-order mark, Excel takes UTF-8 for the system's old code page.
    let start = if names.iter().all(|name| name.is_ascii()) { "" } else { "\u{feff}" };
    let cells =
        Vec::from_iter(names.iter().map(|name| format!("{}{name}", if marked(name) { "'" } else { "" })));
    let mut writer = WriterBuilder::new().flexible(true).quote_style(quotes).from_writer(Vec::from(start));
    for card in cards {
        writer.write_record(card.iter().map(|&symbol| &cells[symbol])).expect("memory takes any record");
    }
    writer.into_inner().expect("memory needs no flushing")
}

/// Whether a spreadsheet would take `name` for a formula, or rewrite it as a number, date or time.
fn needs_marking(name: &str) -> bool {
    let survives_as_number = name.parse::<u32>().is_ok_and(|number| number.to_string() == name);
    let numeric = name.chars().all(|c| c.is_ascii_digit() || " .,:/-+%$eE".contains(c))
        && name.contains(|c: char| c.is_ascii_digit());
    name.starts_with(['=', '+', '-', '@', '\'', '＝', '＋', '－', '＠'])
        || name.trim() != name
        || (numeric && !survives_as_number)
        || ["true", "false"].iter().any(|truth| name.eq_ignore_ascii_case(truth))
}
