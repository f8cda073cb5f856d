//! The decks that are not open. They share the store's pictures with it.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use super::{project::Project, saved, store::Store, version_1::Arrangement};
use crate::common::{messages::*, paths, world::World};

const FOLDER: &str = "shelf";

#[derive(Default)]
pub struct Shelf {
    pub decks: BTreeMap<u64, Project>,
    /// The numbers of those that cannot be read. They are left alone, and so are the pictures that they may need.
    pub unread: Vec<u64>,
}

fn path(deck: u64, extension: &str) -> PathBuf {
    format!("{FOLDER}/{deck}.{extension}").into()
}

pub fn thumbnail(deck: u64) -> PathBuf {
    path(deck, "png")
}

/// The project that was open in the last run, and its moves if they have yet to be migrated.
pub fn read_open(world: &dyn World) -> Result<(Project, Option<Arrangement>)> {
    // A new deck's number is 0, and it must not take the place of one that is on the shelf.
    let found = [saved::OPEN.into(), path(0, "json")].into_iter().find(|path| world.exists(path));
    found.map_or_else(|| Ok((Project::new(0, None), None)), |path| saved::read(world, &path))
}

impl Shelf {
    /// The `open` deck's file here is older than `studio.json`.
    pub fn read(store: &dyn Store, open: u64) -> Self {
        let number = |path: &Path| {
            path.file_stem()?.to_str()?.parse().ok().filter(|_| paths::extension(path) == "json")
        };
        let mut shelf = Self::default();
        for path in store.list(FOLDER.as_ref()).unwrap_or_default() {
            let Some(deck) = number(&path).filter(|&deck| deck != open) else { continue };
            match saved::read(store, &path) {
                Ok((project, _)) => drop(shelf.decks.insert(deck, Project { deck, ..project })),
                Err(_) => shelf.unread.push(deck),
            }
        }
        shelf
    }

    pub fn get(&self, deck: u64) -> Result<&Project> {
        self.decks.get(&deck).ok_or_else(|| error!("that deck is no longer on the shelf"))
    }

    pub fn put(&mut self, store: &dyn Store, project: Project, png: Option<Vec<u8>>) -> Result<()> {
        saved::write(store, &path(project.deck, "json"), &project)?;
        png.iter().try_for_each(|png| store.write(&thumbnail(project.deck), png))?;
        self.decks.insert(project.deck, project);
        Ok(())
    }

    pub fn delete(&mut self, store: &dyn Store, deck: u64) {
        self.decks.remove(&deck);
        ["json", "png"].into_iter().for_each(|extension| store.remove(&path(deck, extension)));
    }
}
