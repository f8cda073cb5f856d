//! Where the project's files are kept. Every name in it is made here, and none by a request.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use super::project::{Project, StoredFile};
use crate::common::{messages::*, paths, world::World};

const PICTURES: &str = "pictures";
const LONGEST_STEM: usize = 40;
/// A label keeps this many of its last steps.
const DEEPEST: usize = 32;

/// A world that can be written to.
pub trait Store: World {
    /// Whole or not at all.
    fn write(&self, name: &Path, bytes: &[u8]) -> Result<()>;

    fn remove(&self, name: &Path);
}

pub struct Files {
    pub store: Arc<dyn Store>,
    next_number: AtomicU64,
}

impl Files {
    /// Files that `project` does not use are deleted.
    pub fn of(project: &Project, store: Arc<dyn Store>) -> Self {
        let numbers = project.files().filter_map(|file| file.path.split(['/', '-']).nth(1)?.parse().ok());
        let last = numbers.chain(project.items.iter().map(|item| item.id)).max().unwrap_or(0);
        let files = Self { store, next_number: AtomicU64::new(last + 1) };
        files.discard(files.store.list(PICTURES.as_ref()).unwrap_or_default(), project);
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

    /// Deletes those of `paths` that the project does not use.
    pub fn discard(&self, paths: impl IntoIterator<Item = impl AsRef<Path>>, project: &Project) {
        let used: std::collections::HashSet<&Path> =
            project.files().map(|file| Path::new(&file.path)).collect();
        paths
            .into_iter()
            .filter(|path| !used.contains(path.as_ref()))
            .for_each(|path| self.store.remove(path.as_ref()));
    }
}

/// In ASCII letters, digits and hyphens, which every system takes.
fn safe(text: &str, longest: usize, otherwise: &str) -> String {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let joined: String = Vec::from_iter(words).join("-").chars().take(longest).collect();
    if joined.is_empty() { otherwise.to_owned() } else { joined }
}
