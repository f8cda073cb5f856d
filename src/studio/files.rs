//! The decks' pictures and fonts. Every name in it is made here, and none by a request.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use unicode_normalization::UnicodeNormalization;

use super::{
    project::{Project, StoredFile},
    shelf::Shelf,
    store::Store,
};
use crate::common::{messages::*, paths, world::World};

pub const PICTURES: &str = "pictures";
const LONGEST_STEM: usize = 40;
/// A label keeps this many of its last steps.
const DEEPEST: usize = 32;

pub struct Files {
    pub store: Arc<dyn Store>,
    next_number: AtomicU64,
}

impl Files {
    /// Files that no deck uses are deleted, unless they are `waiting` to be added.
    pub fn of(
        open: &Project,
        shelf: &Shelf,
        waiting: &BTreeMap<u64, StoredFile>,
        store: Arc<dyn Store>,
    ) -> Self {
        let (decks, stored) =
            (|| shelf.decks.values().chain([open]), store.list(PICTURES.as_ref()).unwrap_or_default());
        let numbers =
            stored.iter().filter_map(|path| path.file_name()?.to_str()?.split('-').next()?.parse().ok());
        let ids = decks().flat_map(|deck| deck.items.iter().map(|item| item.id).chain([deck.deck]));
        let last =
            numbers.chain(ids).chain(shelf.unread.iter().chain(waiting.keys()).copied()).max().unwrap_or(0);
        let files = Self { store, next_number: AtomicU64::new(last + 1) };
        if shelf.unread.is_empty() {
            let is_waiting = |path: &PathBuf| waiting.values().any(|file| *path == file.path);
            files.discard(stored.iter().filter(|path| !is_waiting(path)), decks());
        }
        files
    }

    pub fn world(&self) -> &dyn World {
        &*self.store
    }

    /// No two items or files of a run get the same.
    pub fn number(&self) -> u64 {
        self.next_number.fetch_add(1, Ordering::Relaxed)
    }

    /// Its name in the store has the extension of `label`, which tells CSV from text.
    pub fn keep(&self, label: &str, bytes: &[u8]) -> Result<StoredFile> {
        // Neither name can climb out of a folder, on any system.
        let is_name = |step: &&str| !matches!(*step, "" | "." | "..") && !step.ends_with(':');
        let steps = Vec::from_iter(label.split(['/', '\\']).filter(is_name));
        let label = steps.rchunks(DEEPEST).next().map_or("picture".to_owned(), |steps| steps.join("/"));
        let stem = safe(
            &Path::new(&label).file_stem().unwrap_or_default().to_string_lossy(),
            LONGEST_STEM,
            "picture",
        );
        let path =
            format!("{PICTURES}/{}-{stem}.{}", self.number(), safe(&paths::extension(&label), 5, "bin"));
        self.store.write(path.as_ref(), bytes).map(|()| StoredFile { path, label })
    }

    /// Deletes those of `paths` that none of the projects uses.
    pub fn discard<'a>(
        &self,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
        projects: impl IntoIterator<Item = &'a Project>,
    ) {
        let used: HashSet<&Path> =
            projects.into_iter().flat_map(Project::files).map(|file| Path::new(&file.path)).collect();
        paths
            .into_iter()
            .filter(|path| !used.contains(path.as_ref()))
            .for_each(|path| self.store.remove(path.as_ref()));
    }
}

/// In letters, digits and hyphens, which every system takes.
fn safe(text: &str, longest: usize, otherwise: &str) -> String {
    let text = String::from_iter(text.nfc());
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let joined: String = Vec::from_iter(words).join("-").chars().take(longest).collect();
    if joined.is_empty() { otherwise.to_owned() } else { joined }
}
