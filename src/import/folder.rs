//! The pictures in a folder.

use std::path::{Path, PathBuf};

use super::entry::{Entry, Picture, readable};
use crate::{
    common::{messages::*, paths, world::World},
    decode::{self, Format},
};

/// These are TIFF inside, and would be read as their tiny preview.
const CAMERA_RAW: [&str; 6] = ["dng", "cr2", "nef", "arw", "pef", "srw"];
const HINT: &str = "pictures are JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC or SVG files in the folder itself";

/// What a folder holds, in natural order and without its clutter.
pub struct Folder {
    pub pictures: Vec<PathBuf>,
    /// Each with the reason.
    pub skipped: Vec<(PathBuf, &'static str)>,
}

impl Folder {
    pub fn read(world: &dyn World, folder: &Path) -> Result<Self> {
        let (mut pictures, mut skipped) = (Vec::new(), Vec::new());
        for path in listing(world, folder)?.into_iter().filter(|path| !is_clutter(world, path)) {
            match reason_to_skip(world, &path) {
                None => pictures.push(path),
                Some(reason) => skipped.push((path, reason)),
            }
        }
        Ok(Self { pictures, skipped })
    }

    pub fn warning(&self) -> Option<Warning> {
        self.skipped_after("skipped ").map(|skipped| warning!(skipped; HINT))
    }

    fn skipped_after(&self, words: &str) -> Option<Text> {
        let each = self.skipped.iter().map(|(path, reason)| text![file(file_name(path)), " ({reason})"]);
        (!self.skipped.is_empty()).then(|| text![words, Text::few(each)])
    }
}

/// `names` is a list that may lie among the pictures.
pub fn entries(
    world: &dyn World,
    path: &Path,
    names: Option<&Path>,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Entry>> {
    let (mut folder, names) = (Folder::read(world, path)?, names.map(|names| world.real(names)));
    folder.skipped.retain(|(path, _)| Some(world.real(path)) != names);
    if folder.pictures.is_empty() {
        bail!("there are no pictures in ", file(path), folder.skipped_after(", only ").unwrap_or_default();
            "{HINT}; for a list of words, give the list's own path");
    }
    warnings.extend(folder.warning());
    Ok(folder.pictures.into_iter().map(|path| Entry::of(Picture::File(path))).collect())
}

/// What a folder holds, in natural order: 2 before 10, whatever the letter case.
pub fn listing(world: &dyn World, folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = world.list(folder).map_err(|cause| Error::io("read", folder, &cause))?;
    let stem = |path: &Path| readable(path.file_stem().unwrap_or_default().as_ref());
    let mut paths: Vec<(String, PathBuf)> = paths.into_iter().map(|path| (stem(&path), path)).collect();
    paths.sort_by(|a, b| natord::compare_ignore_case(&a.0, &b.0).then_with(|| a.1.cmp(&b.1)));
    Ok(paths.into_iter().map(|(_, path)| path).collect())
}

pub fn file_name(path: &Path) -> String {
    readable(path.file_name().unwrap_or_default().as_ref())
}

/// Whether a build wrote this folder.
pub fn is_built(world: &dyn World, folder: &Path) -> bool {
    world.exists(&folder.join("deck.json"))
}

/// What systems leave in folders, and what a build writes.
fn is_clutter(world: &dyn World, path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    match name.as_str() {
        "thumbs.db" | "desktop.ini" | "__macosx" | "icon" | "deck.pdf" | "deck.json" | "deck.csv" => true,
        "preview.png" => is_built(world, paths::folder_of(path)),
        _ => name.starts_with('.') || name.starts_with("~$") || is_built(world, path),
    }
}

fn reason_to_skip(world: &dyn World, path: &Path) -> Option<&'static str> {
    if world.is_folder(path) {
        return Some("a folder");
    }
    if CAMERA_RAW.contains(&paths::extension(path).as_str()) {
        return Some("a camera's raw file");
    }
    // A broken picture is kept, so that loading it says what is wrong.
    if decode::has_picture_extension(path) {
        return None;
    }
    let start = world.is_file(path).then(|| world.start(path, Format::TELLING_BYTES as u64));
    let Some(Ok(start)) = start else { return Some("cannot be opened") };
    Format::of(&start).is_none().then(|| decode::unsupported_kind(&start).unwrap_or("not a picture"))
}
