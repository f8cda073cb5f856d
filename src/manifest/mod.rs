//! `deck.json`, written and read: all that is needed to check a deck or to print it again.

mod format;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use format::{Backdrop, Manifest};
pub use read::{StoredDeck, StoredFace};
pub use write::Record;

pub const FILE_NAME: &str = "deck.json";
const MOST_MEGABYTES: u64 = 200;
const FORMAT: &str = "dobble-maker deck";
const VERSION: u32 = 2;
