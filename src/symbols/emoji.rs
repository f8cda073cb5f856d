//! Emoji as colour pictures, from Twemoji.

use twemoji_assets::svg::SvgTwemojiAsset;
use unicode_segmentation::UnicodeSegmentation;

/// Asks for a character to be shown as an emoji. Twemoji leaves it out of most of its keys.
const AS_EMOJI: char = '\u{fe0f}';

/// Emoji unlike each other and the built-in pictures. After `=` comes a name to use where Unicode's
/// is not what a child would say.
const CHOICE: &str = include_str!("emoji.txt");

fn asset(text: &str) -> Option<&'static SvgTwemojiAsset> {
    // The search is slow, and every word comes here. No emoji is made of the world's letters alone, or is
    // longer than ten characters; and ™ is ordinary type.
    let is_letter = |c| matches!(c, ..'\u{2000}' | '\u{3041}'..='\u{3296}' | '\u{3300}'..='\u{fdff}');
    if text.chars().all(is_letter) || text.chars().count() > 10 || text == "™" {
        return None;
    }
    let bare = text.replace(AS_EMOJI, "");
    [text, &bare, &format!("{bare}{AS_EMOJI}")].into_iter().find_map(SvgTwemojiAsset::from_emoji)
}

/// The picture for a text that is exactly one emoji.
pub fn svg(text: &str) -> Option<&'static str> {
    asset(text).map(|asset| asset.data.0)
}

pub fn is_in(text: &str) -> bool {
    text.graphemes(true).any(|letter| asset(letter).is_some())
}

/// What an emoji shows, or the emoji itself if it has no name.
pub fn name(emoji: &str) -> &str {
    asset(emoji).and_then(|asset| asset.label).filter(|label| !label.is_empty()).unwrap_or(emoji)
}

/// The emoji that top up a deck, each with its name, the best first.
pub fn choice() -> impl Iterator<Item = (&'static str, String)> {
    CHOICE
        .lines()
        .filter(|line| !line.starts_with("# "))
        .flat_map(str::split_whitespace)
        .map(|item| item.split_once('=').unwrap_or((item, name(item))))
        .map(|(emoji, name)| (emoji, name.replace('_', " ")))
}
