//! What is fetched only when it is first needed: pictures, emoji, models and fonts. `packager` writes these files.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
    sync::OnceLock,
};

use super::host;
use crate::{
    common::messages::*,
    vision::{MODELS, Model, ModelSource},
};

const FONTS: &str = "fonts";

fn unpacked(name: &str) -> io::Result<Vec<u8>> {
    let (packed, mut bytes) =
        (host::extra(&format!("{name}.gzip")).ok_or(io::ErrorKind::NotFound)?, Vec::new());
    flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut bytes).map(|_| bytes)
}

fn text(name: &str) -> Option<String> {
    String::from_utf8(unpacked(name).ok()?).ok()
}

pub fn emoji() -> Result<String> {
    text("emoji").ok_or_else(|| error!("emoji-out-of-reach"))
}

pub fn pictures() -> Result<String> {
    text("pictures").ok_or_else(|| error!("pictures-out-of-reach"))
}

/// The first family that has all of the letters. Each line of the index is a family, a tab and its letters.
pub fn font_with(letters: &str, is_bold: bool, preferred_families: &[&str]) -> Option<PathBuf> {
    static INDEX: OnceLock<String> = OnceLock::new();
    let index =
        INDEX.get().or_else(|| text(&format!("{FONTS}/index")).map(|index| INDEX.get_or_init(|| index)))?;
    let families = index.lines().filter_map(|line| line.split_once('\t'));
    let is_preferred = |family: &str| preferred_families.iter().any(|name| name.replace(' ', "") == family);
    let mut in_order = families.clone().filter(|(family, _)| is_preferred(family)).chain(families);
    let (family, _) = in_order.find(|(_, covered)| letters.chars().all(|letter| covered.contains(letter)))?;
    Some(format!("{FONTS}/{family}-{}.ttf", if is_bold { "Bold" } else { "Regular" }).into())
}

pub fn shipped_font(name: &str) -> Option<Vec<u8>> {
    unpacked(&format!("faces/{name}")).ok()
}

/// `None` unless [`font_with`] gave this name.
pub fn font(name: &Path) -> Option<io::Result<Vec<u8>>> {
    name.starts_with(FONTS).then(|| unpacked(&name.to_string_lossy()))
}

pub struct FetchedModels;

impl ModelSource for FetchedModels {
    fn copies(&self, model: &Model) -> Vec<(PathBuf, Vec<u8>)> {
        Vec::from_iter(host::extra(&format!("models/{}", model.file)).map(|bytes| (model.file.into(), bytes)))
    }

    fn fetch(&self) -> Result<()> {
        let are_here = MODELS.iter().all(|model| !self.copies(model).is_empty());
        if are_here { Ok(()) } else { Err(error!("models-out-of-reach")) }
    }
}
