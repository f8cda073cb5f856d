//! What the page may ask for, and what each request does to the project.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{
    import::{Importer, tidied},
    project::{Item, Project},
    session::Session,
};
use crate::{
    Error, Result, Warning,
    build::{Arrangement, Deck, Job, Settings, options::Back},
    layout::Pose,
    symbols::{Crop, Fonts, PictureSettings},
};

const LONGEST_NAME: usize = 200;

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Change {
    Undo,
    Redo,
    #[serde(untagged)]
    Edit(Edit),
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
    },
    Back {
        upload: u64,
    },
    Font {
        upload: Option<u64>,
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
    StartAgain,
}

#[derive(Debug, Deserialize)]
pub struct Move {
    /// That of the arrangement which the user is looking at.
    pub basis: String,
    pub card: usize,
    pub slot: usize,
    /// x, y, degrees and size.
    pose: [f64; 4],
}

impl Move {
    pub fn pose(&self) -> Pose {
        let [x, y, degrees, size] = self.pose;
        Pose::new((x, y).into(), degrees, size)
    }
}

impl Edit {
    pub fn apply(self, project: &mut Project, session: &Session, remarks: &mut Vec<Warning>) -> Result<()> {
        let store = &session.store;
        match self {
            Self::Set { settings } => set(project, settings)?,
            Self::Add { uploads } => {
                let uploads = uploads.into_iter().map(|id| session.take_upload(id)).collect::<Result<_>>()?;
                Importer { store, remarks }.add(uploads, project)?;
            }
            Self::Back { upload } => {
                let upload = session.take_upload(upload)?;
                project.back_picture = Some(store.keep(&upload.file, &upload.label)?);
                project.settings.back = Some(Back::Pattern);
                Job::new(project.settings.clone())?;
            }
            Self::Font { upload } => {
                let upload = upload.map(|id| session.take_upload(id)).transpose()?;
                project.font = upload.map(|upload| store.keep(&upload.file, &upload.label)).transpose()?;
                if let Some(font) = &project.font {
                    Fonts::new(Some(&store.folder().join(&font.path))).map_err(|_| {
                        Error::new(format!("{} is not a font that can be read", font.label))
                            .with_hint("use a .ttf or .otf file")
                    })?;
                }
            }
            Self::Rename { item, name } => {
                let at = place(project, item)?;
                rename(&mut project.items[at], &name)?;
            }
            Self::Crop { item, crop, focus, zoom } => {
                let at = place(project, item)?;
                let settings = &mut project.items[at].settings;
                *settings = PictureSettings { name: settings.name.take(), crop, focus, zoom };
                settings.check()?;
            }
            Self::Prefer { item } => {
                let at = place(project, item)?;
                project.items[..=at].rotate_right(1);
            }
            Self::Remove { items } => project.items.retain(|item| !items.contains(&item.id)),
            Self::Shuffle { basis, card } => {
                by_hand(project, session, &basis, |deck, job| deck.redo(&[card.saturating_add(1)], job))?;
            }
            Self::Move(step) => by_hand(project, session, &step.basis, |deck, job| {
                deck.moved(step.card, step.slot, step.pose(), job).map(|card| deck.cards[step.card] = card)
            })?,
            Self::StartAgain => *project = Project::default(),
        }
        Ok(())
    }
}

fn set(project: &mut Project, changes: Map<String, Value>) -> Result<()> {
    if changes.contains_key("back") {
        project.back_picture = None;
    }
    let mut all = project.settings.to_map();
    all.extend(changes);
    let mut settings: Settings = serde_json::from_value(all.into()).map_err(|cause| {
        let cause = cause.to_string();
        match cause.split_once("\n  hint: ") {
            Some((message, hint)) => Error::new(message).with_hint(hint),
            None => Error::new(cause),
        }
    })?;
    if settings.paths_mut().next().is_some() || settings.pictures.is_some() {
        return Err(Error::new("the studio takes no paths").with_hint("add the file on the page"));
    }
    project.settings = Job::new(settings)?.settings;
    Ok(())
}

fn place(project: &Project, id: u64) -> Result<usize> {
    project
        .items
        .iter()
        .position(|item| item.id == id)
        .ok_or_else(|| Error::new("that symbol has been removed"))
}

/// Where a symbol has words, those are what its name stands for.
fn rename(item: &mut Item, name: &str) -> Result<()> {
    let name = tidied(name).filter(|name| name.chars().count() <= LONGEST_NAME);
    let name = name.ok_or_else(|| Error::new(format!("a name needs from 1 to {LONGEST_NAME} letters")))?;
    if item.text.is_some() && item.settings.name.as_ref().is_none_or(|old| Some(old) == item.text.as_ref()) {
        item.text = Some(name.clone());
    }
    item.settings.name = Some(name);
    Ok(())
}

fn by_hand(
    project: &mut Project,
    session: &Session,
    basis: &str,
    edit: impl FnOnce(&mut Deck, &Job) -> Result<()>,
) -> Result<()> {
    let proof = session.proof();
    let made = proof.made_on(basis)?;
    let mut deck = made.deck.clone();
    edit(&mut deck, &made.job)?;
    (project.arrangement, project.is_hand_made) = (Some(Arrangement::of(&deck, &made.job)), true);
    Ok(())
}
