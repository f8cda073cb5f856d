//! The web page fetches the emoji's pictures when it first needs one, since they are 10 MB.

use std::{collections::HashMap, sync::OnceLock};

use crate::Result;

type Table = HashMap<&'static str, &'static str>;
type Fetch = fn() -> Result<String>;

static NAMES: OnceLock<(Table, Fetch)> = OnceLock::new();
static PICTURES: OnceLock<Table> = OnceLock::new();

/// Each entry of `names`, and of what `pictures` gives, is an emoji, a tab, its name or its SVG, and a NUL.
pub fn provide(names: String, pictures: Fetch) {
    NAMES.get_or_init(|| (table(names), pictures));
}

fn table(text: String) -> Table {
    text.leak().split('\0').filter_map(|entry| entry.split_once('\t')).collect()
}

pub fn entry(text: &str) -> Option<(&'static str, &'static str)> {
    NAMES.get()?.0.get_key_value(text).map(|(&key, &label)| (key, label))
}

pub fn svg(key: &str) -> Result<Option<&'static str>> {
    if let (None, Some((_, fetch))) = (PICTURES.get(), NAMES.get()) {
        let text = fetch()?;
        PICTURES.get_or_init(|| table(text));
    }
    Ok(PICTURES.get().and_then(|pictures| pictures.get(key).copied()))
}
