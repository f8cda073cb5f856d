//! The pictures in `symbols/`, embedded so that the program works from any folder.

use include_dir::{Dir, include_dir};

static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/symbols");

/// In alphabetical order.
pub fn names() -> Vec<&'static str> {
    let mut names: Vec<&str> =
        PICTURES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".svg")).collect();
    names.sort_unstable();
    names
}

pub fn svg(name: &str) -> Option<&'static [u8]> {
    PICTURES.get_file(format!("{name}.svg")).map(|file| file.contents())
}
