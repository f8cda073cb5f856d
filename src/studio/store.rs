//! The folder that holds the project. Every name in it is made here, and none by a request.

use std::{
    collections::HashSet,
    env,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering},
};

use tempfile::{NamedTempFile, TempDir};

use super::project::{Kept, Project};
use crate::{
    Error, Result, Warning,
    common::{files, paths},
};

const SAVED: &str = "studio.json";
const PICTURES: &str = "pictures";
const INCOMING: &str = "incoming";
const LONGEST_STEM: usize = 40;

pub struct Store {
    folder: PathBuf,
    next_number: AtomicU64,
    _lock: File,
    _temporary: Option<TempDir>,
}

impl Store {
    /// In the user's data folder or, if that cannot be had, in a temporary one.
    pub fn usual(warnings: &mut Vec<Warning>) -> Result<Self> {
        Self::under(data_folder(), warnings)
    }

    fn under(data_folder: Option<PathBuf>, warnings: &mut Vec<Warning>) -> Result<Self> {
        let lasting = data_folder.ok_or_else(|| Error::new("there is no home folder"));
        let lasting = lasting.and_then(|folder| Self::at(&folder.join("dobble-maker").join("studio")));
        // A project that cannot be read is left as it is, not written over.
        lasting.and_then(|store| store.restore().map(|_| store)).or_else(|fault| {
            let message = format!("{}, so this work will not be kept once you stop", fault.message());
            warnings.push(Warning::new(message).with_hint("save the project from the page before you do"));
            let folder =
                tempfile::tempdir().map_err(|cause| Error::io("write into", &env::temp_dir(), &cause))?;
            let store = Self::at(folder.path())?;
            Ok(Self { _temporary: Some(folder), ..store })
        })
    }

    pub fn at(folder: &Path) -> Result<Self> {
        let failed = |cause| Error::io("write into", folder, &cause);
        [PICTURES, INCOMING]
            .iter()
            .try_for_each(|name| fs::create_dir_all(folder.join(name)))
            .map_err(failed)?;
        let lock =
            File::options().create(true).read(true).append(true).open(folder.join("lock")).map_err(failed)?;
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Error::new("another studio is running"));
        }
        Ok(Self {
            folder: paths::real(folder),
            next_number: AtomicU64::new(1),
            _lock: lock,
            _temporary: None,
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// No two items or files of a run get the same.
    pub fn number(&self) -> u64 {
        self.next_number.fetch_add(1, Ordering::Relaxed)
    }

    /// The project of the last run. Files that it does not use are deleted.
    pub fn restore(&self) -> Result<Project> {
        let path = self.folder.join(SAVED);
        let read = || {
            serde_json::from_slice(&files::read(&path, "a project", 200)?)
                .map_err(|cause| Error::new(cause.to_string()).about(path.display()))
        };
        let project: Project = if path.exists() { read()? } else { Project::default() };
        let used: HashSet<PathBuf> = project.files().map(|file| self.folder.join(&file.path)).collect();
        let present = [PICTURES, INCOMING].into_iter().flat_map(|name| fs::read_dir(self.folder.join(name)));
        for path in present.flatten().flatten().map(|file| file.path()).filter(|path| !used.contains(path)) {
            // One that stays costs only room, and the next run tries again.
            let _ = fs::remove_file(path);
        }
        let numbers = project.files().filter_map(|file| file.path.split(['/', '-']).nth(1)?.parse().ok());
        let last = numbers.chain(project.items.iter().map(|item| item.id)).max().unwrap_or(0);
        self.next_number.store(last + 1, Ordering::Relaxed);
        Ok(project)
    }

    pub fn save(&self, project: &Project) -> Result<()> {
        // Any other layout is made again, so that it is the one that this version would print.
        let arrangement = project.arrangement.clone().filter(|_| project.is_hand_made);
        let saved = serde_json::to_vec(&Project { arrangement, ..project.clone() });
        self.write(SAVED, &saved.map_err(|cause| Error::new(cause.to_string()))?)
    }

    /// Whole or not at all.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let (mut draft, path) = (self.scratch(name)?, self.folder.join(name));
        let written = draft.write_all(bytes).and_then(|()| Ok(draft.persist(&path)?));
        written.map(drop).map_err(|cause| Error::io("write", &path, &cause))
    }

    /// A file that is gone once dropped. It has the extension of `label`, which tells CSV from text.
    pub fn scratch(&self, label: &str) -> Result<NamedTempFile> {
        let folder = self.folder.join(INCOMING);
        let file = tempfile::Builder::new().suffix(&format!(".{}", safe_parts(label).1)).tempfile_in(&folder);
        file.map_err(|cause| Error::io("write into", &folder, &cause))
    }

    pub fn keep(&self, scratch: &Path, label: &str) -> Result<Kept> {
        let (stem, extension) = safe_parts(label);
        let path = format!("{PICTURES}/{}-{stem}.{extension}", self.number());
        let target = self.folder.join(&path);
        let kept = fs::hard_link(scratch, &target).or_else(|_| fs::copy(scratch, &target).map(drop));
        kept.map_err(|cause| Error::io("write", &target, &cause))?;
        Ok(Kept { path, label: last_step(label).to_owned() })
    }
}

fn data_folder() -> Option<PathBuf> {
    let named = |variable| env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    named("XDG_DATA_HOME").or_else(|| match env::consts::OS {
        "windows" => named("LOCALAPPDATA"),
        "macos" => Some(env::home_dir()?.join("Library/Application Support")),
        _ => Some(env::home_dir()?.join(".local/share")),
    })
}

pub fn last_step(label: &str) -> &str {
    label.rsplit(['/', '\\']).next().unwrap_or(label)
}

pub fn stem_and_extension(label: &str) -> (&str, String) {
    let name = last_step(label);
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    (stem, extension.to_lowercase())
}

/// A stem and an extension of ASCII letters, digits and hyphens, which every system takes.
fn safe_parts(label: &str) -> (String, String) {
    let safe = |text: &str, longest: usize, otherwise: &str| {
        let words =
            text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let joined: String = Vec::from_iter(words).join("-").chars().take(longest).collect();
        if joined.is_empty() { otherwise.to_owned() } else { joined }
    };
    let (stem, extension) = stem_and_extension(label);
    (safe(stem, LONGEST_STEM, "picture"), safe(&extension, 5, "bin"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unreadable_project_is_left_whole_and_work_goes_on_elsewhere() {
        let (data, mut warnings) = (tempfile::tempdir().unwrap(), Vec::new());
        let mut open = || Store::under(Some(data.path().to_owned()), &mut warnings).unwrap();
        let usual = open().folder;
        let (saved, picture) = (usual.join(SAVED), usual.join(PICTURES).join("1-cat.png"));
        fs::write(&saved, "{ cut short").unwrap();
        fs::write(&picture, "a photo").unwrap();

        let stand_in = open();
        stand_in.restore().unwrap();
        assert_ne!(stand_in.folder, usual);
        assert_eq!(
            [saved, picture].map(|path| fs::read_to_string(path).unwrap()),
            ["{ cut short", "a photo"]
        );
        assert!(matches!(&warnings[..], [only] if only.to_string().contains(SAVED)), "{warnings:?}");
    }
}
