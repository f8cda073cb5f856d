//! The names under which a folder keeps the manifests of the decks that it held.

use std::path::Path;

/// That of the last deck that a build has replaced with another.
pub const PREVIOUS: &str = "previous.json";

/// That of any other earlier deck, counted from the oldest.
pub fn numbered_previous(number: u64) -> String {
    format!("previous-{number}.json")
}

pub fn previous_number(path: &Path) -> Option<u32> {
    path.file_name()?.to_str()?.strip_prefix("previous-")?.strip_suffix(".json")?.parse().ok()
}

pub fn is_previous(path: &Path) -> bool {
    path.ends_with(PREVIOUS) || previous_number(path).is_some()
}
