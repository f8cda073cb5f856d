//! The pictures in a folder.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use super::entry::{Entry, Picture, readable};
use crate::{
    Error, Result, Warning,
    common::files,
    common::wording,
    symbols::picture::{self, Format},
};

/// These are TIFF inside, and would be read as their tiny preview.
const CAMERA_RAW: [&str; 6] = ["dng", "cr2", "nef", "arw", "pef", "srw"];

/// In natural order. `names` is a list that may lie among the pictures.
pub fn entries(folder: &Path, names: Option<&Path>, warnings: &mut Vec<Warning>) -> Result<Vec<Entry>> {
    let names = names.and_then(|path| path.canonicalize().ok());
    let mut entries = Vec::new();
    let mut skipped = Vec::new();
    for path in listing(folder)? {
        if is_clutter(&path) || names.is_some() && path.canonicalize().ok() == names {
            continue;
        }
        match reason_to_skip(&path) {
            None => entries.push(Entry::of(Picture::File(path))),
            Some(reason) => skipped.push(format!("{} ({reason})", file_name(&path))),
        }
    }
    let skipped = wording::list(skipped, "and");
    let hint = "pictures are JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC or SVG files in the folder itself";
    if entries.is_empty() {
        let only = if skipped.is_empty() { skipped } else { format!(", only {skipped}") };
        return Err(Error::new(format!("there are no pictures in {}{only}", folder.display()))
            .with_hint(format!("{hint}; for a list of words, give the list's own path")));
    }
    if !skipped.is_empty() {
        warnings.push(Warning::new(format!("skipped {skipped}")).with_hint(hint));
    }
    Ok(entries)
}

/// What a folder holds, in natural order: 2 before 10, whatever the letter case.
pub fn listing(folder: &Path) -> Result<Vec<PathBuf>> {
    let items = fs::read_dir(folder).and_then(|items| items.map(|item| Ok(item?.path())).collect());
    let paths: Vec<PathBuf> = items.map_err(|cause| Error::io("read", folder, &cause))?;
    let stem = |path: &Path| readable(path.file_stem().unwrap_or_default().as_ref());
    let mut paths: Vec<(String, PathBuf)> = paths.into_iter().map(|path| (stem(&path), path)).collect();
    paths.sort_by(|a, b| natord::compare_ignore_case(&a.0, &b.0).then_with(|| a.1.cmp(&b.1)));
    Ok(paths.into_iter().map(|(_, path)| path).collect())
}

pub fn file_name(path: &Path) -> String {
    readable(path.file_name().unwrap_or_default().as_ref())
}

/// What systems leave in folders, and what a build writes.
fn is_clutter(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    match name.as_str() {
        "thumbs.db" | "desktop.ini" | "__macosx" | "icon" | "deck.pdf" | "deck.json" | "deck.csv" => true,
        "preview.png" => path.with_file_name("deck.json").exists(),
        _ => name.starts_with('.') || name.starts_with("~$") || path.join("deck.json").exists(),
    }
}

pub fn reason_to_skip(path: &Path) -> Option<&'static str> {
    if path.is_dir() {
        return Some("a folder");
    }
    if CAMERA_RAW.contains(&files::extension(path).as_str()) {
        return Some("a camera's raw file");
    }
    // A broken picture is kept, so that loading it says what is wrong.
    if picture::has_picture_extension(path) {
        return None;
    }
    let mut start = Vec::new();
    let read = |file: File| file.take(Format::TELLING_BYTES as u64).read_to_end(&mut start);
    if !path.is_file() || File::open(path).and_then(read).is_err() {
        return Some("cannot be opened");
    }
    Format::of(&start).is_none().then(|| picture::unsupported_kind(&start).unwrap_or("not a picture"))
}
