//! Files that have been sent and not yet used. A zip counts as a folder.

use std::{
    collections::BTreeMap,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use zip::read::ZipFile;

use super::{files::Files, pieces::Pieces, store::Store};
use crate::{
    common::{
        locked,
        messages::*,
        paths,
        world::{Contents, Kind, MEGABYTE, Tree, World},
    },
    editing::project::{MOST_FILES, StoredFile, too_many},
};

const FILE_MEGABYTES: u64 = 100;
const ZIP_MEGABYTES: u64 = 2000;
/// Pictures hardly shrink in a zip, so one that grows by more than this is a trap.
const MOST_GROWTH: u64 = 20;

const SAVED: &str = "inbox.json";

pub struct Inbox(Mutex<BTreeMap<u64, StoredFile>>);

impl Inbox {
    pub fn read(store: &dyn World) -> Self {
        let saved = store.read(SAVED.as_ref(), text!("what-list"), FILE_MEGABYTES).ok();
        Self(Mutex::new(saved.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()))
    }

    /// Where a reload of the page ends the session, the next one needs these.
    pub fn save(&self, store: &dyn Store) {
        if store.is_in_browser() {
            // Such a store reports a failure by itself.
            let _ = store.write(SAVED.as_ref(), serde_json::json!(self.waiting()).to_string().as_bytes());
        }
    }

    pub fn waiting(&self) -> BTreeMap<u64, StoredFile> {
        locked(&self.0).clone()
    }

    pub fn receive(&self, files: &Files, label: &str, bytes: &[u8]) -> Result<u64> {
        let (upload, id) = (files.keep(label, bytes)?, files.number());
        let mut waiting = locked(&self.0);
        waiting.insert(id, upload);
        // The oldest are those of a page that was closed halfway.
        if waiting.len() > MOST_FILES {
            waiting.pop_first();
        }
        drop(waiting);
        self.save(&*files.store);
        Ok(id)
    }

    pub fn get(&self, id: u64) -> Result<StoredFile> {
        locked(&self.0).get(&id).cloned().ok_or_else(lost)
    }

    pub fn take(&self, id: u64) -> Result<StoredFile> {
        locked(&self.0).remove(&id).ok_or_else(lost)
    }
}

fn lost() -> Error {
    error!("upload-lost")
}

fn is_zip(label: &str) -> bool {
    paths::extension(label) == "zip"
}

/// The most that a file of this name may have.
pub fn most_megabytes(label: &str) -> u64 {
    if is_zip(label) { ZIP_MEGABYTES } else { FILE_MEGABYTES }
}

/// Uploads under the names that their sender gave them: a world in which no other file exists.
pub type Uploads = Tree<Upload>;

pub struct Upload {
    pub file: StoredFile,
    store: Arc<dyn Store>,
}

impl Contents for Upload {
    fn kind(&self) -> io::Result<Kind> {
        self.store.kind(self.file.path.as_ref())
    }

    fn start(&self, most: u64) -> io::Result<Vec<u8>> {
        self.store.start(self.file.path.as_ref(), most)
    }
}

/// A zip that cannot be unpacked is left out, with a remark.
pub fn unpacked(sent: Vec<StoredFile>, files: &Files, remarks: &mut Vec<Warning>) -> Uploads {
    let (mut all, zips): (Vec<_>, _) = sent.into_iter().partition(|file| !is_zip(&file.label));
    for zip in zips {
        let before = all.len();
        if let Err(fault) = unzip(&zip, files, &mut all, remarks) {
            remarks.push(fault.about(file(&zip.label)).into_warning());
            all.drain(before..).for_each(|part| files.remove(part.path));
        }
        files.remove(zip.path);
    }
    let mut uploads = Tree(BTreeMap::new());
    for file in all {
        let mut name = PathBuf::from(&file.label);
        // Files from two folders, or two pasted pictures, may have one name.
        if uploads.0.contains_key(&name) {
            name = Path::new(&files.number().to_string()).join(name);
        }
        uploads.0.insert(name, Upload { file, store: files.store.clone() });
    }
    uploads
}

fn unzip(
    zip: &StoredFile,
    files: &Files,
    all: &mut Vec<StoredFile>,
    remarks: &mut Vec<Warning>,
) -> Result<()> {
    fn damaged(cause: impl std::fmt::Display) -> Error {
        error!("zip-damaged", cause = cause.to_string())
    }
    let Ok(Kind::File { length }) = files.world().kind(zip.path.as_ref()) else { return Err(lost()) };
    let mut room = (MOST_GROWTH * length).clamp(FILE_MEGABYTES * MEGABYTE / 2, ZIP_MEGABYTES * MEGABYTE);
    let packed = Pieces::new(&*files.store, zip.path.as_ref(), length);
    let mut archive = zip::ZipArchive::new(packed).map_err(|_| error!("zip-cut-short"))?;
    if archive.len() > MOST_FILES {
        return Err(too_many());
    }
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        if ZipFile::is_file(&entry) {
            // A Mac writes its names in UTF-8, and does not say so.
            let name = str::from_utf8(entry.name_raw())
                .map(Into::into)
                .or_else(|_| entry.name())
                .map_err(damaged)?;
            let (label, mut bytes) = (format!("{}/{name}", zip.label), Vec::new());
            if entry.size() > FILE_MEGABYTES * MEGABYTE {
                remarks.push(warning!("zip-entry-skipped", path = file(&label), limit = FILE_MEGABYTES));
                continue;
            }
            // The sizes that a zip states may be lies, so the bytes are counted.
            let most = room.min(FILE_MEGABYTES * MEGABYTE);
            if entry.take(most + 1).read_to_end(&mut bytes).map_err(damaged)? as u64 > most {
                bail!("zip-damaged", cause = text!("zip-grows"));
            }
            room -= bytes.len() as u64;
            all.push(files.keep(&label, &bytes)?);
        }
    }
    Ok(())
}
