//! A program holds all of our pictures, so that it works from any folder.

use include_dir::{Dir, include_dir};

use crate::Result;

static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/things/pictures");

pub fn has(name: &str) -> bool {
    PICTURES.contains(format!("{name}.svg"))
}

pub fn svg(name: &str) -> Result<Option<&'static [u8]>> {
    Ok(PICTURES.get_file(format!("{name}.svg")).map(|file| file.contents()))
}
