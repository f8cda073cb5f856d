//! What the user has chosen.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::{
    manifest::Manifest,
    pipeline::{Settings, options::Back},
    symbols::{Entry, Look, Picture, PictureSettings},
};

/// What a saved project calls its template and its list.
pub const TEMPLATE: &str = "deck.yaml";
pub const LIST: &str = "symbols.csv";

/// Its fields are keys of `studio.json`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Project {
    /// With none, the deck is the sample.
    pub items: Vec<Item>,
    /// These never hold a path.
    pub settings: Settings,
    pub back_picture: Option<StoredFile>,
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
    pub fn files(&self) -> impl Iterator<Item = &StoredFile> {
        self.items
            .iter()
            .flat_map(Item::files)
            .chain([&self.back_picture, &self.font, &self.rules_text].into_iter().flatten())
    }

    /// The settings with their paths, as a saved project has them.
    pub fn full_settings(&self, has_list: bool) -> Settings {
        let back = self.back_picture.as_ref().map(|file| Back::Picture(file.path.clone().into()));
        Settings {
            symbols: has_list.then(|| LIST.into()),
            font: self.font.as_ref().map(|file| file.path.clone().into()),
            rules_text: self.rules_text.as_ref().map(|file| file.path.clone().into()),
            back: back.or_else(|| self.settings.back.clone()),
            ..self.settings.clone()
        }
    }
}

/// A name fit for a list; `None` if nothing is left of it.
pub fn tidied(name: &str) -> Option<String> {
    let name: String = name.nfc().filter(|&letter| letter == '\n' || !letter.is_control()).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}
