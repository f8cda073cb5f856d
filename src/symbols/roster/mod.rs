//! The list of symbols that a deck may use, made without decoding a picture.

mod columns;
mod entry;
mod fill;
mod folder;
mod list;
mod names;
mod options;
mod table;
mod workbook;

use std::{collections::HashSet, fs, path::Path};

pub use entry::{Entry, Picture};
pub use options::{Faces, PictureSettings, RosterOptions};
#[cfg(feature = "studio")]
pub use {folder::reason_to_skip, list::read_list, names::FileIndex};

use super::{FaceSpec, SymbolSpec, built_in, text};
use crate::{Error, Result, Warning};

#[derive(Debug, Clone)]
pub struct Roster {
    pub symbols: Vec<SymbolSpec>,
    pub warnings: Vec<Warning>,
    faces: Faces,
    /// What the user's symbols are known to show, by their names and their files' names.
    subjects: Vec<String>,
}

impl Roster {
    /// The built-in pictures, in alphabetical order.
    pub fn built_in() -> Self {
        Self::built_in_with(&RosterOptions::default()).expect("the default options ask for nothing")
    }

    /// The built-in pictures, with their names and faces as the options ask.
    pub fn built_in_with(options: &RosterOptions) -> Result<Self> {
        Self::of(built_in::names().into_iter().map(Entry::built_in).collect(), Vec::new(), options)
    }

    /// Reads a folder of pictures, or a list in a .txt, .csv or .xlsx file.
    pub fn read(path: &Path, options: &RosterOptions) -> Result<Self> {
        let metadata = fs::metadata(path).map_err(|cause| Error::io("read", path, &cause))?;
        let mut warnings = Vec::new();
        let entries = if metadata.is_dir() {
            folder::entries(path, options.names.as_deref(), &mut warnings)?
        } else {
            list::entries(path, options.faces, &mut warnings)?
        };
        Self::of(entries, warnings, options)
    }

    fn of(mut entries: Vec<Entry>, mut warnings: Vec<Warning>, options: &RosterOptions) -> Result<Self> {
        if let Some(path) = &options.names {
            names::apply_file(path, &mut entries, &mut warnings)?;
        }
        names::apply_settings(&options.pictures, &mut entries)?;
        let mut roster = Self { symbols: Vec::new(), warnings, faces: options.faces, subjects: Vec::new() };
        let mut faults = Vec::new();
        for (entry, name) in entries.iter().zip(entry::unique_names(&entries)) {
            match entry.faces(options, roster.symbols.len()) {
                Ok(faces) => roster.symbols.push(SymbolSpec { name, faces }),
                Err(fault) => faults.push(fault),
            }
            // The choice of emoji already leaves out what the built-in pictures show.
            if !matches!(entry.picture, Some(Picture::BuiltIn(_))) {
                roster.subjects.extend(entry.subjects());
            }
        }
        // A list of single words has one fault, not one for each row.
        if roster.symbols.is_empty() {
            faults.truncate(1);
        }
        Error::all_of(faults, "rows cannot be used")?;
        Ok(roster)
    }

    /// Tops the list up to `total` with built-in pictures and then emoji, passing over what it shows already.
    pub fn fill(&mut self, total: usize) -> Result<()> {
        let options = RosterOptions { faces: self.faces, ..RosterOptions::default() };
        let mut taken: HashSet<String> = self.symbols.iter().map(|symbol| folded(&symbol.name)).collect();
        let shown: Vec<&FaceSpec> = self.symbols.iter().flat_map(|symbol| &symbol.faces).collect();
        let mut added = Vec::new();
        for entry in fill::candidates(&self.subjects, &shown) {
            let place = self.symbols.len() + added.len();
            if place < total && taken.insert(folded(&entry.name())) {
                added.push(SymbolSpec { name: entry.name(), faces: entry.faces(&options, place)? });
            }
        }
        let most = self.symbols.len() + added.len();
        if most < total {
            return Err(Error::new(format!(
                "this deck needs {total} symbols, and with every built-in picture and emoji there are {most}"
            ))
            .with_hint(format!("add {} of your own, or choose a smaller deck", total - most)));
        }
        self.symbols.append(&mut added);
        Ok(())
    }
}

/// Names that fold to the same text count as the same.
fn folded(name: &str) -> String {
    text::as_read(name).to_lowercase()
}
