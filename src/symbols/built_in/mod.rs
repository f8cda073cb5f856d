//! Our pictures: those of the default deck, and the further ones for words and themes.

#[cfg_attr(not(target_family = "wasm"), path = "embedded.rs")]
#[cfg_attr(target_family = "wasm", path = "fetched.rs")]
pub mod further;

use include_dir::{Dir, include_dir};

use crate::Result;

static CLASSIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/symbols");

/// Those of `symbols/`, which make a deck when nothing else is asked for, in alphabetical order.
pub fn names() -> Vec<&'static str> {
    let mut names: Vec<&str> =
        CLASSIC.files().filter_map(|file| file.path().to_str()?.strip_suffix(".svg")).collect();
    names.sort_unstable();
    names
}

pub fn is_classic(name: &str) -> bool {
    CLASSIC.contains(format!("{name}.svg"))
}

pub fn has(name: &str) -> bool {
    is_classic(name) || further::has(name)
}

pub fn svg(name: &str) -> Result<Option<&'static [u8]>> {
    CLASSIC
        .get_file(format!("{name}.svg"))
        .map_or_else(|| further::svg(name), |file| Ok(Some(file.contents())))
}
