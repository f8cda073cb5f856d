//! What the user has given and chosen for one deck.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::{
    common::messages::*,
    manifest::Manifest,
    material::{Material, Photo},
    options::{Making, Paper, Settings},
};

/// What a saved project calls its template and its list.
pub const TEMPLATE: &str = "deck.yaml";
pub const LIST: &str = "symbols.csv";

pub const MOST_FILES: usize = 2000;

pub fn too_many() -> Error {
    error!("too-many-uploads", most = MOST_FILES)
}

/// Its fields are keys of `studio.json`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Project {
    /// Its number on the shelf.
    #[serde(default)]
    pub deck: u64,
    /// What the user calls it there.
    pub name: Option<String>,
    pub making: Option<Making>,
    pub material: Material,
    /// The user's own choices, and nothing else. They never hold a path.
    pub settings: Settings,
    pub back_picture: Option<StoredFile>,
    /// The picture is kept while another back is tried.
    #[serde(default)]
    pub is_back_picture_off: bool,
    pub font: Option<StoredFile>,
    pub rules_text: Option<StoredFile>,
    /// The last layout, which is used for as long as it fits.
    #[serde(skip)]
    pub layout: Option<Arc<Manifest>>,
    /// Whether the material and the settings alone would give another layout.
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
    pub fn of(photo: &Photo) -> Self {
        Self { path: photo.path.to_string_lossy().into(), label: photo.known_as().to_string_lossy().into() }
    }

    /// Its label without any folders.
    pub fn name(&self) -> &str {
        self.label.rsplit('/').next().unwrap_or_default()
    }

    pub fn give_to(self, photo: &mut Photo) {
        photo.path = self.path.into();
        photo.label = Some(self.label);
    }
}

impl Project {
    /// With the paper that is usual where its user lives.
    pub fn new(deck: u64, paper: Paper) -> Self {
        let paper = Some(paper).filter(|&paper| paper != Paper::A4);
        Self { deck, settings: Settings { paper, ..Settings::default() }, ..Self::default() }
    }

    /// Whether there is nothing in it to lose.
    pub fn is_untouched(&self) -> bool {
        let is_empty =
            self.material.entries.is_empty() && self.material.waiting.is_empty() && self.files().is_empty();
        let has_choices = Settings { paper: None, ..self.settings.clone() } != Settings::default();
        is_empty && !has_choices && !self.is_hand_made && self.name.is_none()
    }

    pub fn title(&self) -> String {
        const NAMED: usize = 3;
        if let Some(title) =
            self.name.clone().or(self.settings.title.clone()).filter(|title| !title.trim().is_empty())
        {
            return title;
        }
        let entries = &self.material.entries;
        let first = Vec::from_iter(entries.iter().take(NAMED).map(|entry| entry.name().replace('\n', " ")));
        match entries.len() {
            0 => "Our pictures".to_owned(),
            1..=NAMED => first.join(", "),
            _ => first.join(", ") + "…",
        }
    }

    pub fn files(&self) -> Vec<StoredFile> {
        let extras = [&self.back_picture, &self.font, &self.rules_text].into_iter().flatten().cloned();
        self.material.photos().map(StoredFile::of).chain(extras).collect()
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
