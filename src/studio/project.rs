//! What the user has chosen.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::{
    common::choice::choices,
    import::{Entry, Look, Picture, PictureSettings},
    manifest::Manifest,
    options::{Paper, Settings},
};

/// What a saved project calls its template and its list.
pub const TEMPLATE: &str = "deck.yaml";
pub const LIST: &str = "symbols.csv";

/// Its fields are keys of `studio.json`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Project {
    /// Its number on the shelf.
    #[serde(default)]
    pub deck: u64,
    /// What the user calls it there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub making: Option<Making>,
    /// Whether our pictures make room for all of the user's, unless `fill` says otherwise.
    #[serde(default)]
    pub fills_up: bool,
    /// With none, the deck is the sample.
    pub items: Vec<Item>,
    /// The rows of lists whose pictures have yet to be added. Their files have labels alone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<Item>,
    /// These never hold a path.
    pub settings: Settings,
    pub back_picture: Option<StoredFile>,
    /// The picture is kept while another back is tried.
    #[serde(default)]
    pub is_back_picture_off: bool,
    pub font: Option<StoredFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules_text: Option<StoredFile>,
    /// The last layout, which is used for as long as it fits.
    #[serde(skip)]
    pub layout: Option<Arc<Manifest>>,
    /// Whether the settings alone would give another layout.
    #[serde(skip)]
    pub is_hand_made: bool,
}

choices! {
    /// What the user set out to make.
    #[cfg_attr(test, derive(ts_rs::TS))]
    Making {
        Family = "family",
        Words = "words",
        Sums = "sums",
        Ours = "ours",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredFile {
    /// Its name in the store.
    pub path: String,
    /// What the user calls it. It is only ever shown and compared.
    pub label: String,
}

impl StoredFile {
    /// Its label without any folders.
    pub fn name(&self) -> &str {
        self.label.rsplit('/').next().unwrap_or_default()
    }
}

/// One of the user's symbols.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub id: u64,
    pub file: Option<StoredFile>,
    pub emoji: Option<String>,
    pub text: Option<String>,
    pub partner: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub more_files: Vec<StoredFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub more_texts: Vec<String>,
    pub settings: PictureSettings,
}

impl Item {
    pub fn has_picture(&self) -> bool {
        self.file.is_some() || self.emoji.is_some()
    }

    pub fn files(&self) -> impl Iterator<Item = &StoredFile> {
        self.file.iter().chain(&self.more_files)
    }

    pub fn entry(&self) -> Entry {
        let file = self.file.as_ref().map(|file| Picture::File(file.path.clone().into()));
        let picture = file.or_else(|| self.emoji.clone().map(Picture::Emoji));
        Entry {
            picture,
            text: self.text.clone(),
            partner: self.partner.clone(),
            more: self
                .more_files
                .iter()
                .map(|file| Look::File(file.path.clone().into()))
                .chain(self.more_texts.iter().cloned().map(Look::Text))
                .collect(),
            settings: self.settings.clone(),
        }
    }
}

impl Project {
    /// With the paper of the user's country, if that is not the default.
    pub fn new(deck: u64, paper: Option<Paper>) -> Self {
        Self { deck, fills_up: true, settings: Settings { paper, ..Settings::default() }, ..Self::default() }
    }

    /// Whether there is nothing in it to lose.
    pub fn is_untouched(&self) -> bool {
        Self { layout: None, making: None, ..self.clone() } == Self::new(self.deck, self.settings.paper)
    }

    pub fn title(&self) -> String {
        let first =
            Vec::from_iter(self.items.iter().take(3).map(|item| item.entry().name().replace('\n', " ")));
        let by_content =
            (!first.is_empty()).then(|| first.join(", ") + if self.items.len() > 3 { "…" } else { "" });
        let given =
            self.name.clone().or(self.settings.title.clone()).filter(|title| !title.trim().is_empty());
        given.or(by_content).unwrap_or_else(|| "Our pictures".to_owned())
    }

    pub fn files(&self) -> impl Iterator<Item = &StoredFile> {
        let extras = [&self.back_picture, &self.font, &self.rules_text].into_iter().flatten();
        self.items
            .iter()
            .chain(&self.waiting)
            .flat_map(Item::files)
            .chain(extras)
            .filter(|file| !file.path.is_empty())
    }

    pub fn shown_back_picture(&self) -> Option<&StoredFile> {
        self.back_picture.as_ref().filter(|_| !self.is_back_picture_off)
    }
}

/// A name fit for a list; `None` if nothing is left of it.
pub fn tidied(name: &str) -> Option<String> {
    let name: String = name.nfc().filter(|&letter| letter == '\n' || !letter.is_control()).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}
