//! A set of SVGs whose names the web page has at once, and which it fetches when it first needs one.

use std::{collections::HashMap, sync::OnceLock};

use super::diag::Result;

type Table = HashMap<&'static str, &'static str>;
type Fetch = fn() -> Result<String>;

pub struct Fetched {
    labels: OnceLock<(Table, Fetch)>,
    pictures: OnceLock<Table>,
}

impl Fetched {
    pub const fn new() -> Self {
        Self { labels: OnceLock::new(), pictures: OnceLock::new() }
    }

    /// Each entry of `labels`, and of what `pictures` gives, is a key, a tab, its label or its SVG, and a NUL.
    pub fn provide(&self, labels: String, pictures: Fetch) {
        self.labels.get_or_init(|| (table(labels), pictures));
    }

    /// The key and its label.
    pub fn entry(&self, key: &str) -> Option<(&'static str, &'static str)> {
        self.labels.get()?.0.get_key_value(key).map(|(&key, &label)| (key, label))
    }

    pub fn svg(&self, key: &str) -> Result<Option<&'static str>> {
        if let (None, Some((_, fetch))) = (self.pictures.get(), self.labels.get()) {
            let text = fetch()?;
            self.pictures.get_or_init(|| table(text));
        }
        Ok(self.pictures.get().and_then(|pictures| pictures.get(key).copied()))
    }
}

fn table(text: String) -> Table {
    text.leak().split('\0').filter_map(|entry| entry.split_once('\t')).collect()
}
