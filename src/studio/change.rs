//! What the page may ask for, and what each request does to the project.

use std::{ops::Range, path::Path, sync::Arc};

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{
    files::Files,
    import::Importer,
    inbox::{self, Inbox},
    preview::Asked,
    project::{Item, Making, Project, tidied},
    proof::{Proof, layout_of},
};
use crate::{
    common::{beyond_the_sample, messages::*, world::World},
    cutout::Crop,
    deck::Deck,
    edition::Edition,
    import::{Entry, PictureSettings, one_for_each_person},
    layout::{self, Card, Pose},
    options::{Back, Job, Settings, template},
    symbols::Loader,
    typeset::Fonts,
    vision::Models,
};

const LONGEST_NAME: usize = 200;

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Change {
    Undo,
    Redo,
    /// Downloads the models that find faces.
    FetchModels,
    /// A page has opened, and says which paper is usual where its user lives.
    Greet {
        paper: String,
    },
    #[serde(untagged)]
    Shelving(Shelving),
    #[serde(untagged)]
    Edit(Edit),
}

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Shelving {
    StartAgain,
    Open { deck: u64 },
    Copy { deck: u64 },
    Name { deck: u64, name: String },
    Delete { deck: u64 },
}

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Edit {
    /// Keys of a template; null restores a default.
    Set {
        settings: Map<String, Value>,
    },
    Add {
        uploads: Vec<u64>,
        /// Those of them that the user has seen as tables.
        #[serde(default)]
        lists: Vec<Asked>,
        /// Whether the user means to open a project.
        #[serde(default)]
        project: bool,
    },
    Back {
        upload: u64,
    },
    Font {
        upload: Option<u64>,
    },
    Rules {
        upload: Option<u64>,
    },
    /// Sets what suits it.
    Make {
        making: Making,
    },
    /// The texts after its first, of which an empty one is removed.
    Reword {
        item: u64,
        texts: Vec<String>,
    },
    Rename {
        item: u64,
        name: String,
    },
    Crop {
        item: u64,
        crop: Option<Crop>,
        focus: Option<[f64; 2]>,
        zoom: Option<f64>,
    },
    /// A group photo becomes one item for each person.
    Split {
        item: u64,
    },
    /// The deck takes its symbols from the front of the list.
    Prefer {
        item: u64,
    },
    Remove {
        items: Vec<u64>,
    },
    Shuffle {
        basis: String,
        card: usize,
    },
    Move(Move),
    /// Every symbol of a card, as the editor's undo remembers them.
    Arrange {
        basis: String,
        card: usize,
        poses: Vec<[f64; 4]>,
    },
}

#[derive(Debug, Deserialize)]
pub struct Move {
    /// That of the arrangement which the user is looking at.
    pub basis: String,
    pub card: usize,
    pub slot: usize,
    /// x, y, degrees and size.
    pose: [f64; 4],
    /// Whether its neighbours give way.
    #[serde(default)]
    nudges: bool,
}

fn pose([x, y, degrees, size]: [f64; 4]) -> Pose {
    Pose::new((x, y).into(), degrees, size)
}

impl Move {
    pub fn card(&self, deck: &Deck, job: &Job) -> Result<Card> {
        let moved = deck.moved(self.card, self.slot, pose(self.pose), job)?;
        let before = &deck.cards[self.card];
        let roomier =
            self.nudges.then(|| layout::make_room(before, &moved, self.slot, &deck.footprints(), &job.style));
        Ok(roomier.flatten().unwrap_or(moved))
    }
}

/// What an edit may draw on.
pub struct Desk<'a> {
    pub files: &'a Files,
    pub inbox: &'a Inbox,
    pub models: &'a Arc<Models>,
    /// Waits for the cards as they are before the edit.
    pub proof: &'a dyn Fn() -> Arc<Proof>,
}

impl Edit {
    pub fn apply(self, project: &mut Project, desk: &Desk, remarks: &mut Vec<Warning>) -> Result<()> {
        let &Desk { files, inbox, .. } = desk;
        match self {
            Self::Set { settings } => set(project, &settings)?,
            Self::Add { uploads, lists, project: is_project } => {
                beyond_the_sample();
                let seen = lists.iter().map(|list| Ok((inbox.peek(list.upload)?.0.path, list.reading())));
                let readings = &seen.collect::<Result<_>>()?;
                let sent = uploads.into_iter().map(|id| inbox.take(id)).collect::<Result<_>>()?;
                let uploads = &inbox::unpacked(sent, files, remarks);
                let added = Importer { files, uploads, readings, remarks }
                    .added_to(project, is_project)
                    .map(|added| *project = added);
                files.discard(uploads.0.values().map(|upload| &upload.file.path), [&*project]);
                added?;
            }
            Self::Back { upload } => {
                (project.back_picture, project.is_back_picture_off) = (Some(inbox.take(upload)?), false);
                project.settings.back = Some(Back::Pattern);
                Job::new(project.full_settings(false))?;
            }
            Self::Rules { upload } => project.rules_text = upload.map(|id| inbox.take(id)).transpose()?,
            Self::Make { making } => {
                let Settings { paper, language, title, dedication, .. } = project.settings.clone();
                project.settings =
                    Settings { paper, language, title, dedication, ..suited_to(making, files.world())? };
                project.making = Some(making);
            }
            Self::Reword { item, texts } => {
                let at = place(project, item)?;
                let (item, mut texts) =
                    (&mut project.items[at], texts.iter().filter_map(|text| tidied(text)));
                if item.text.is_none() {
                    item.text = texts.next();
                }
                (item.partner, item.more_texts) = (texts.next(), texts.collect());
            }
            Self::Font { upload } => {
                project.font = upload.map(|id| inbox.take(id)).transpose()?;
                if let Some(font) = &project.font
                    && Fonts::new(files.store.clone(), Some(Path::new(&font.path))).is_err()
                {
                    bail!(file(&font.label), " is not a font that can be read"; "use a .ttf or .otf file");
                }
            }
            Self::Rename { item, name } => {
                let at = place(project, item)?;
                rename(&mut project.items[at], &name)?;
            }
            Self::Crop { item, crop, focus, zoom } => {
                let at = place(project, item)?;
                let settings = &mut project.items[at].settings;
                *settings = PictureSettings { crop, focus, zoom, ..settings.clone() };
                settings.check()?;
            }
            Self::Split { item } => {
                let (at, before) = (place(project, item)?, project.items.len());
                let settings = &mut project.items[at].settings;
                (settings.focus, settings.zoom) = (None, None);
                split(project, at..at + 1, desk, remarks)?;
                if project.items.len() == before {
                    bail!("fewer than two faces were found in this picture"; "crop it by hand");
                }
            }
            Self::Prefer { item } => {
                let at = place(project, item)?;
                project.items[..=at].rotate_right(1);
            }
            Self::Remove { items } => project.items.retain(|item| !items.contains(&item.id)),
            Self::Shuffle { basis, card } => {
                by_hand(project, desk, &basis, |deck, job| deck.redo(&[card.saturating_add(1)], job))?;
            }
            Self::Move(step) => by_hand(project, desk, &step.basis, |deck, job| {
                step.card(deck, job).map(|card| deck.cards[step.card] = card)
            })?,
            Self::Arrange { basis, card, poses } => by_hand(project, desk, &basis, |deck, job| {
                let put = |(slot, place)| {
                    deck.moved(card, slot, pose(place), job).map(|moved| deck.cards[card] = moved)
                };
                poses.into_iter().enumerate().try_for_each(put)
            })?,
        }
        // The people become items, which can be named, cropped and removed one by one.
        if project.settings.each_face.take() == Some(true) {
            split(project, 0..project.items.len(), desk, remarks)?;
        }
        Ok(())
    }
}

fn split(project: &mut Project, places: Range<usize>, desk: &Desk, remarks: &mut Vec<Warning>) -> Result<()> {
    let loader = Loader::new(desk.files.store.clone(), None, desk.models.clone())?;
    let photos = project.items[places.clone()].to_vec();
    let people = one_for_each_person(&Vec::from_iter(photos.iter().map(Item::entry)), &loader, &(), remarks)?;
    let items = |(photo, people): (Item, Vec<Entry>)| match people.len() {
        1 => vec![photo],
        _ => Vec::from_iter(people.into_iter().map(|Entry { settings, .. }| Item {
            id: desk.files.number(),
            file: photo.file.clone(),
            settings,
            ..Item::default()
        })),
    };
    project.items.splice(places, photos.into_iter().zip(people).flat_map(items));
    if project.items.len() > inbox::MOST_FILES { Err(inbox::too_many()) } else { Ok(()) }
}

/// The template's settings, but for those that follow from what is then added.
fn suited_to(making: Making, world: &dyn World) -> Result<Settings> {
    beyond_the_sample();
    let name = match making {
        Making::Family => "family",
        Making::Words => "vocabulary",
        Making::Sums => "times-tables",
        Making::Ours => return Ok(Settings::default()),
    };
    Ok(Settings {
        faces: None,
        fill: None,
        ..template::parse(world, template::preset(name)?, Path::new(""))?
    })
}

fn set(project: &mut Project, changes: &Map<String, Value>) -> Result<()> {
    let mut changes = changes.clone();
    if let Some(back) = changes.get_mut(Key::Back.name()) {
        project.is_back_picture_off = back != "picture";
        if back == "picture" {
            *back = "pattern".into();
        }
    }
    project.settings = project.settings.clone().with(&changes)?;
    if project.settings.paths_mut().next().is_some() || project.settings.pictures.is_some() {
        bail!("the studio takes no paths"; "add the file on the page");
    }
    Job::new(project.full_settings(false)).map(drop)
}

fn place(project: &Project, id: u64) -> Result<usize> {
    project.items.iter().position(|item| item.id == id).ok_or_else(|| error!("that symbol has been removed"))
}

/// Where a symbol has words, those are what its name stands for.
fn rename(item: &mut Item, name: &str) -> Result<()> {
    let name = tidied(name).filter(|name| name.chars().count() <= LONGEST_NAME);
    let name = name.ok_or_else(|| error!("a name needs from 1 to {LONGEST_NAME} letters"))?;
    if item.text.is_some() && item.settings.name.as_ref().is_none_or(|old| Some(old) == item.text.as_ref()) {
        item.text = Some(name.clone());
    }
    item.settings.name = Some(name);
    Ok(())
}

fn by_hand(
    project: &mut Project,
    desk: &Desk,
    basis: &str,
    edit: impl FnOnce(&mut Deck, &Job) -> Result<()>,
) -> Result<()> {
    let proof = (desk.proof)();
    let made = proof.made_on(basis)?;
    let mut deck = made.deck.clone();
    edit(&mut deck, &made.job)?;
    (project.layout, project.is_hand_made) = (layout_of(Edition { deck: &deck, ..made.edition() }), true);
    Ok(())
}
