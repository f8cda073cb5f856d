//! The web page fetches the emoji's pictures when it first needs one, since they are 10 MB.

use crate::{Result, common::fetched::Fetched};

pub static PICTURES: Fetched = Fetched::new();

pub fn entry(text: &str) -> Option<(&'static str, &'static str)> {
    PICTURES.entry(text)
}

pub fn svg(key: &str) -> Result<Option<&'static str>> {
    PICTURES.svg(key)
}
