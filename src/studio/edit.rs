//! What can be done to a project. An edit reads no file and makes no deck.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::project::{MOST_FILES, Project, StoredFile, tidied, too_many};
use crate::{
    common::{messages::*, wording::quoted},
    cutout::{Crop, Finding},
    import::PictureSettings,
    manifest::Manifest,
    material::{Entry, Found, Material},
    options::{Back, Making, Settings, ShapeKind, values::Dimensions},
    symbols::SymbolId,
};

const LONGEST_NAME: usize = 200;

/// The page sends the first few as they are. The others are made from its errands.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Edit {
    /// Keys of a template; null withdraws a choice.
    Set {
        #[cfg_attr(test, ts(type = "Settings"))]
        settings: Map<String, Value>,
    },
    Make {
        making: Making,
    },
    Rename {
        item: SymbolId,
        name: String,
    },
    /// The texts other than its name, of which an empty one is removed.
    Reword {
        item: SymbolId,
        texts: Vec<String>,
    },
    Crop {
        item: SymbolId,
        crop: Option<Crop>,
        focus: Option<[f64; 2]>,
        zoom: Option<f64>,
    },
    /// The deck takes its symbols from the front of the list.
    Prefer {
        item: SymbolId,
    },
    Remove {
        items: Vec<SymbolId>,
    },
    #[serde(skip)]
    Add(Found),
    #[serde(skip)]
    Replace {
        item: SymbolId,
        parts: Vec<Entry>,
    },
    #[serde(skip)]
    Back(StoredFile),
    #[serde(skip)]
    Font(Option<StoredFile>),
    #[serde(skip)]
    Rules(Option<StoredFile>),
    /// Cards that were moved by hand, and the material with the cuts that they show.
    #[serde(skip)]
    Arrange {
        settled: Material,
        layout: Arc<Manifest>,
    },
    /// Photos that were cut out for want of the models are cut out again.
    #[serde(skip)]
    LookForFaces,
}

impl Edit {
    pub fn apply(self, mut project: Project, remarks: &mut Vec<Warning>) -> Result<Project> {
        let material = &mut project.material;
        match self {
            Self::Set { settings } => set(&mut project, settings, remarks)?,
            Self::Make { making } => {
                project.making = Some(making);
                project.job()?;
            }
            Self::Rename { item, name } => {
                let name = tidied(&name).filter(|name| name.chars().count() <= LONGEST_NAME);
                let name = name.ok_or_else(|| error!("name-length", most = LONGEST_NAME))?;
                material.entry_mut(item)?.rename(name);
                join(material, item, remarks);
            }
            Self::Reword { item, texts } => {
                material
                    .entry_mut(item)?
                    .set_other_texts(texts.iter().filter_map(|text| tidied(text)).collect());
                join(material, item, remarks);
            }
            Self::Crop { item, crop, focus, zoom } => {
                PictureSettings { focus, zoom, ..PictureSettings::default() }.check()?;
                let entry = material.entry_mut(item)?;
                entry.photos_mut().for_each(|photo| photo.crop = crop);
                if let Some(photo) = entry.photo_mut() {
                    photo.focus = focus;
                    photo.zoom = zoom;
                }
            }
            Self::Prefer { item } => {
                let place = material.place(item)?;
                material.entries[..=place].rotate_right(1);
            }
            Self::Remove { items } => {
                material.entries.retain(|entry| !items.contains(&entry.id));
                if material.entries.is_empty() {
                    material.aside.clear();
                }
            }
            Self::Add(found) => {
                let before = material.clone();
                let has_symbols = !found.pictures.is_empty() || !found.lists.is_empty();
                material.add(found);
                if has_symbols && material.entries == before.entries && material.waiting.is_empty() {
                    remarks.push(warning!("nothing-new"));
                }
            }
            Self::Replace { item, parts } => material.replace(item, parts)?,
            Self::Back(picture) => {
                project.back_picture = Some(picture);
                project.is_back_picture_off = false;
                project.settings.back = Some(Back::Pattern);
                project.job()?;
            }
            Self::Font(font) => project.font = font,
            Self::Rules(text) => {
                if text.is_some() {
                    project.settings.rules = Some(true);
                }
                project.rules_text = text;
            }
            Self::Arrange { settled, layout } => {
                *material = settled;
                project.layout = Some(layout);
                project.is_hand_made = true;
            }
            Self::LookForFaces => {
                let lacked_models = |finding: &Finding| matches!(finding, Finding::NoModels { .. });
                for photo in material.photos_mut() {
                    photo.settled.take_if(|settled| settled.findings.iter().any(lacked_models));
                }
            }
        }
        if project.material.entries.len() > MOST_FILES { Err(too_many()) } else { Ok(project) }
    }
}

fn set(project: &mut Project, mut changes: Map<String, Value>, remarks: &mut Vec<Warning>) -> Result<()> {
    if let Some(back) = changes.get_mut(Key::Back.name()) {
        project.is_back_picture_off = back != "picture";
        if back == "picture" {
            *back = "pattern".into();
        }
    }
    project.settings = project.settings.clone().with(&changes)?;
    let given = project.settings.clone();
    if given.clone().paths_mut().next().is_some() || given != without_sources(given.clone()) {
        bail!("studio-takes-no-paths");
    }
    let is_oblong_size =
        changes.contains_key(Key::Size.name()) && given.size.is_some_and(Dimensions::is_oblong);
    if is_oblong_size && project.shown_settings().kind_of_shape() != ShapeKind::Rect {
        remarks.push(warning!("size-not-oblong", Key::Shape.to("rect")));
    }
    project.job().map(drop)
}

/// The material has taken the place of these.
pub fn without_sources(settings: Settings) -> Settings {
    Settings {
        symbols: None,
        names: None,
        pictures: None,
        columns: None,
        headings: None,
        encoding: None,
        each_face: None,
        ..settings
    }
}

/// A photo that has been given the name of a word is that word's picture, as if it had come with that name.
fn join(material: &mut Material, item: SymbolId, remarks: &mut Vec<Warning>) {
    let before = material.entries.clone();
    material.join_words_to_photos(|photo, word| item == photo || item == word);
    let gone = before.iter().filter(|entry| material.place(entry.id).is_err());
    remarks.extend(gone.map(|word| warning!("word-joined-photo", word = quoted(&word.name()))));
}
