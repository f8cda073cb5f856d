//! `deck.json`, written and read: all that is needed to check a deck or to print it again.

mod format;
mod moving;
mod previous;
mod read;
mod write;

pub use format::Manifest;
pub use previous::{PREVIOUS, is_previous, numbered_previous, previous_number};
pub use read::damaged;

pub const FILE_NAME: &str = "deck.json";
pub const FORMAT: &str = "dobble-maker deck";
/// Of all that is stored: manifests, and the studio's decks.
pub const VERSION: u64 = 3;
