//! The web page fetches our further pictures when it first needs one, since most decks need none.

use crate::{Result, common::fetched::Fetched};

pub static PICTURES: Fetched = Fetched::new();

pub fn has(name: &str) -> bool {
    PICTURES.entry(name).is_some()
}

pub fn svg(name: &str) -> Result<Option<&'static [u8]>> {
    Ok(PICTURES.svg(name)?.map(str::as_bytes))
}
