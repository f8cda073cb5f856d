//! What the user has chosen, and the template and list that say the same to the command line.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::{
    Result,
    build::{
        Arrangement, Settings,
        options::{Back, template},
    },
    symbols::{Entry, Picture, PictureSettings},
};

pub const TEMPLATE: &str = "deck.yaml";
pub const LIST: &str = "symbols.csv";

const TEMPLATE_HEADING: &str = "\
# A dobble-maker project. Drop it on the page of `dobble-maker studio`, or run one of these here:
#   dobble-maker build --from deck            the very same cards, with any moves made by hand
#   dobble-maker build --template deck.yaml   lay the cards out again
";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Project {
    /// With none, the deck is the sample.
    pub items: Vec<Item>,
    /// These never hold a path.
    pub settings: Settings,
    pub back_picture: Option<Kept>,
    pub font: Option<Kept>,
    /// The last layout, which is used for as long as it fits.
    pub arrangement: Option<Arrangement>,
    /// Whether the settings alone would give another layout.
    pub is_hand_made: bool,
}

/// A file in the store.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    /// Made by the store, from the project's folder.
    pub path: String,
    /// What the user calls it. It is only ever shown and compared.
    pub label: String,
}

/// One of the user's symbols: a row of the list.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub id: u64,
    pub file: Option<Kept>,
    pub emoji: Option<String>,
    pub text: Option<String>,
    pub partner: Option<String>,
    pub settings: PictureSettings,
}

impl Item {
    pub fn entry(&self, folder: &Path) -> Entry {
        let file = self.file.as_ref().map(|file| Picture::File(folder.join(&file.path)));
        Entry {
            picture: file.or_else(|| self.emoji.clone().map(Picture::Emoji)),
            text: self.text.clone(),
            partner: self.partner.clone(),
            settings: self.settings.clone(),
        }
    }

    fn row(&self) -> [String; 7] {
        let PictureSettings { name, crop, focus, zoom } = self.settings.clone();
        [
            self.file.as_ref().map(|file| file.path.clone()).or_else(|| self.emoji.clone()),
            self.text.clone(),
            name,
            self.partner.clone(),
            crop.map(|crop| format!("{crop:?}").to_lowercase()),
            focus.map(|[x, y]| format!("{x} {y}")),
            zoom.map(|zoom| zoom.to_string()),
        ]
        .map(Option::unwrap_or_default)
    }
}

impl Project {
    pub fn files(&self) -> impl Iterator<Item = &Kept> {
        self.items.iter().map(|item| &item.file).chain([&self.back_picture, &self.font]).flatten()
    }

    /// The settings with their paths, which start from the project's folder.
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

pub fn template_text(settings: &Settings) -> Result<String> {
    Ok(format!("{TEMPLATE_HEADING}{}", template::to_yaml(settings)?))
}

pub fn list_bytes(items: &[&Item]) -> Vec<u8> {
    // The byte-order mark makes Excel read it as UTF-8.
    let mut list = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    let headings = ["file", "text", "name", "answer", "crop", "focus", "zoom"].map(String::from);
    for row in [headings].into_iter().chain(items.iter().map(|item| item.row())) {
        list.write_record(row).expect("the rows are of one length, and go to memory");
    }
    list.into_inner().expect("memory takes every byte")
}
