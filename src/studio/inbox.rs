//! Files that have been sent and not yet used. A zip counts as the files in it.

use std::{
    fs::File,
    io::{self, Read},
};

use tempfile::TempPath;

use super::store::{Store, last_step, stem_and_extension};
use crate::{Error, Result};

const MEGABYTE: u64 = 1_000_000;
const FILE_MEGABYTES: u64 = 100;
const ZIP_MEGABYTES: u64 = 2000;
pub const MOST_FILES: usize = 2000;
/// Pictures hardly shrink in a zip, so one that grows by more than this is a trap.
const MOST_GROWTH: u64 = 20;

pub struct Upload {
    /// What the sender calls it, with its folders. It is never used as a path.
    pub label: String,
    pub file: TempPath,
}

fn is_zip(label: &str) -> bool {
    stem_and_extension(label).1 == "zip"
}

/// The most bytes that a file of this name may have.
pub fn limit(label: &str) -> u64 {
    MEGABYTE * if is_zip(label) { ZIP_MEGABYTES } else { FILE_MEGABYTES }
}

pub fn too_large(label: &str) -> Error {
    Error::new(format!("{} is over the limit of {} MB", last_step(label), limit(label) / MEGABYTE))
        .with_hint("save a smaller copy")
}

pub fn too_many() -> Error {
    Error::new(format!("the studio takes up to {MOST_FILES} files or symbols"))
        .with_hint("choose the ones that you want; the classic deck needs 57")
}

impl Upload {
    /// What systems leave in folders and zips.
    pub fn is_clutter(&self) -> bool {
        let name = last_step(&self.label).to_lowercase();
        name.starts_with('.')
            || name.starts_with("~$")
            || ["thumbs.db", "desktop.ini"].contains(&name.as_str())
    }

    /// Itself, or what it holds if it is a zip.
    pub fn unpacked(self, store: &Store) -> Result<Vec<Self>> {
        if !is_zip(&self.label) {
            return Ok(vec![self]);
        }
        self.unzip(store).map_err(|fault| fault.about(last_step(&self.label)))
    }

    fn unzip(&self, store: &Store) -> Result<Vec<Self>> {
        fn damaged(cause: impl std::fmt::Display) -> Error {
            Error::new(format!("it cannot be unpacked ({cause})"))
                .with_hint("unpack it yourself, and add the folder")
        }
        let file = File::open(&self.file).map_err(damaged)?;
        let packed = file.metadata().map_err(damaged)?.len();
        let mut room = (MOST_GROWTH * packed).clamp(FILE_MEGABYTES * MEGABYTE / 2, ZIP_MEGABYTES * MEGABYTE);
        let mut zip = zip::ZipArchive::new(io::BufReader::new(file)).map_err(damaged)?;
        if zip.len() > MOST_FILES {
            return Err(too_many());
        }
        let mut uploads = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index(index).map_err(damaged)?;
            if !entry.is_file() {
                continue;
            }
            let label = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
            let mut scratch = store.scratch(&label)?;
            // The sizes that a zip states may be lies, so the bytes are counted.
            let most = room.min(FILE_MEGABYTES * MEGABYTE);
            let length = io::copy(&mut entry.take(most + 1), &mut scratch).map_err(damaged)?;
            if length > most {
                return Err(damaged("it grows too large"));
            }
            room -= length;
            uploads.push(Self { label, file: scratch.into_temp_path() });
        }
        Ok(uploads)
    }
}
