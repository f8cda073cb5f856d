//! Whether the list of a version 1 deck has been edited. That version stored no hash of it, and today's rules may
//! read it otherwise, so the deck's words are looked for in its text.

use std::{ops::Range, path::Path};

use unicode_normalization::UnicodeNormalization;

use crate::{
    common::{encoding::decode_text, messages::*, world::World},
    material::Material,
};

/// As in that version.
const MOST_MEGABYTES: u64 = 20;
const CELL_ENDS: [char; 6] = ['\n', '\t', ';', ',', '|', '"'];
/// What a list may hold, and what that version read it as.
const SPELLINGS: [(&str, &str); 5] =
    [("\r\n", "\n"), ("\r", "\n"), ("\\n", "\n"), ("\"\"", "\""), ("\u{a0}", " ")];

pub fn hash_if_unedited(world: &dyn World, list: &Path, material: &Material) -> Option<String> {
    let text = decode_text(&world.read(list, text!("what-list"), MOST_MEGABYTES).ok()?).ok()?;
    let rows = Vec::from_iter(material.entries.iter().map(|entry| Vec::from_iter(entry.texts())));
    holds(&text, &rows).then(|| world.hash(list).ok()).flatten()
}

/// Whether each word is a whole cell, and each pair is on one line, all of them the same way round.
fn holds(text: &str, rows: &[Vec<impl AsRef<str>>]) -> bool {
    let text =
        &SPELLINGS.iter().fold(text.nfc().collect(), |text: String, (typed, read)| text.replace(typed, read));
    let places = Vec::from_iter(
        rows.iter().map(|row| Vec::from_iter(row.iter().map(|words| cells(text, words.as_ref())))),
    );
    let precedes = |left: &[Range<usize>], right: &[Range<usize>]| {
        let is_beside = |one: &Range<usize>, other: &Range<usize>| {
            text.get(one.end..other.start).is_some_and(|between| !between.contains('\n'))
        };
        left.iter().any(|one| right.iter().any(|other| is_beside(one, other)))
    };
    let pairs = || places.iter().filter_map(|row| row.first_chunk());
    let is_paired = pairs().all(|[first, second]| precedes(first, second))
        || pairs().all(|[first, second]| precedes(second, first));
    is_paired && places.iter().flatten().all(|found| !found.is_empty())
}

/// Where these words are all that a cell holds.
fn cells(text: &str, words: &str) -> Vec<Range<usize>> {
    let is_whole = |place: &Range<usize>| {
        let before = text[..place.start].rsplit(CELL_ENDS).next().unwrap_or_default();
        let after = text[place.end..].split(CELL_ENDS).next().unwrap_or_default();
        before.chars().chain(after.chars()).all(|letter| letter.is_whitespace() || letter == '\u{200b}')
    };
    text.match_indices(words).map(|(at, _)| at..at + words.len()).filter(is_whole).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_unedited_only_while_its_cells_and_its_pairs_are() {
        let rows = [vec!["dog", "chien"], vec!["ice\ncream", "a \"glace\""], vec!["a = b"]];
        for list in [
            "dog,chien\nice\\ncream,\"a \"\"glace\"\"\"\na = b",
            "chien ;3; dog\r\na \"glace\";4;\"ice\r\ncream\"\r\na\u{a0}= b\r\nspare",
        ] {
            assert!(holds(list, &rows), "{list}");
        }
        let rows = [vec!["dog", "chien"], vec!["2", "deux"]];
        for list in
            ["hot dog,chien\n2,deux", "dog,chien!\n2,deux", "dog,chien\n1.2,deux", "dog,chien\n-2,deux"]
        {
            assert!(!holds(list, &rows), "{list}");
        }
        assert!(!holds("dog,deux\n2,chien", &rows) && !holds("chien,dog\n2,deux", &rows));
    }
}
