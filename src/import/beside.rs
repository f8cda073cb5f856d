//! Finds the pictures that a list names.

use std::{
    cell::RefCell,
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::folder;
use crate::{
    common::{messages::*, world::World},
    decode,
    material::FileIndex,
};

/// The pictures round a list. One made on another system may differ in its slashes and letter case, or leave
/// the extension out.
pub struct Beside<'a> {
    world: &'a dyn World,
    folder: &'a Path,
    listings: RefCell<HashMap<PathBuf, FileIndex>>,
}

impl<'a> Beside<'a> {
    pub fn list(world: &'a dyn World, path: &'a Path) -> Self {
        Self { world, folder: path.parent().unwrap_or(Path::new("")), listings: RefCell::default() }
    }

    pub fn has(&self, cell: &str) -> bool {
        self.among_its_neighbours(cell, |index| index.has(cell))
    }

    pub fn find(&self, cell: &str) -> Result<PathBuf> {
        if self.world.is_file(&self.folder.join(cell)) {
            return Ok(self.folder.join(cell));
        }
        self.among_its_neighbours(cell, |index| {
            let places = index.find(cell, text!("paths-start-at-list"))?;
            Ok(index.path(places[0]).to_owned())
        })
    }

    fn among_its_neighbours<T>(&self, cell: &str, look: impl FnOnce(&FileIndex) -> T) -> T {
        let path = self.folder.join(cell.trim().replace('\\', "/"));
        let parent = path.parent().unwrap_or(self.folder);
        look(self.listings.borrow_mut().entry(parent.to_owned()).or_insert_with(|| {
            let listed = folder::listing(self.world, &Path::new(".").join(parent)).unwrap_or_default();
            let pictures =
                listed.iter().filter(|path| decode::has_picture_extension(path) && self.world.is_file(path));
            FileIndex::of(pictures.map(|path| Some(parent.join(path.file_name()?))).collect())
        }))
    }
}
