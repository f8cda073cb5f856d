//! What the user has chosen.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::{
    manifest::Manifest,
    pipeline::{Settings, options::Back},
    symbols::{Entry, Picture, PictureSettings},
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
    pub settings: PictureSettings,
}

impl Item {
    pub fn entry(&self) -> Entry {
        let file = self.file.as_ref().map(|file| Picture::File(file.path.clone().into()));
        let picture = file.or_else(|| self.emoji.clone().map(Picture::Emoji));
        Entry {
            picture,
            text: self.text.clone(),
            partner: self.partner.clone(),
            settings: self.settings.clone(),
        }
    }
}

impl Project {
    pub fn files(&self) -> impl Iterator<Item = &StoredFile> {
        self.items.iter().map(|item| &item.file).chain([&self.back_picture, &self.font]).flatten()
    }

    /// The settings with their paths, as a saved project has them.
    pub fn full_settings(&self, has_list: bool) -> Settings {
        let back = self.back_picture.as_ref().map(|file| Back::Picture(file.path.clone().into()));
        Settings {
            symbols: has_list.then(|| LIST.into()),
            font: self.font.as_ref().map(|file| file.path.clone().into()),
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
