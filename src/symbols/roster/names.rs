//! Names and crops for single pictures, from a `--names` file or from settings.

use std::{
    collections::{BTreeMap, HashMap},
    path::{Path, PathBuf},
};

use super::{
    PictureSettings,
    columns::{Role, Sheet},
    entry::{Entry, readable},
    folded,
    folder::file_name,
    table::{self, Row},
};
use crate::{Error, Result, Warning, common::wording};

const CHECK_SPELLING: &str = "write the file's name as it is in the folder";

/// Finds files by a name as people type it.
pub struct FileIndex {
    paths: Vec<Option<PathBuf>>,
    /// Places in `paths` by each of [`spellings`], the strictest first.
    by_spelling: [HashMap<String, Vec<usize>>; 4],
}

/// The whole name and the name without its extension, as they are and then in any letter case.
fn spellings(path: &Path) -> [String; 4] {
    let (name, stem) = (file_name(path), readable(path.file_stem().unwrap_or_default().as_ref()));
    [name.clone(), stem.clone(), folded(&name), folded(&stem)]
}

impl FileIndex {
    pub fn of(paths: Vec<Option<PathBuf>>) -> Self {
        let mut by_spelling: [HashMap<String, Vec<usize>>; 4] = Default::default();
        for (at, path) in paths.iter().enumerate() {
            for (places, spelling) in by_spelling.iter_mut().zip(path.iter().flat_map(|path| spellings(path)))
            {
                places.entry(spelling).or_default().push(at);
            }
        }
        Self { paths, by_spelling }
    }

    fn places(&self, typed: &str) -> Vec<usize> {
        let typed = PathBuf::from(typed.trim().replace('\\', "/"));
        let name = file_name(&typed);
        let keys = [name.clone(), name.clone(), folded(&name), folded(&name)];
        let places = self.by_spelling.iter().zip(keys).find_map(|(places, key)| places.get(&key).cloned());
        let places = places.unwrap_or_default();
        let is_in_folder = |at: &&usize| self.paths[**at].as_ref().is_some_and(|path| path.ends_with(&typed));
        let in_folder: Vec<usize> = places.iter().filter(is_in_folder).copied().collect();
        if in_folder.is_empty() { places } else { in_folder }
    }

    /// The places of the one file that `typed` means. A list may use a file several times.
    pub fn find(&self, typed: &str, hint: &str) -> Result<Vec<usize>> {
        let places = self.places(typed);
        let mut paths: Vec<&PathBuf> = places.iter().flat_map(|&at| &self.paths[at]).collect();
        paths.dedup();
        match paths.len() {
            1 => Ok(places),
            0 => {
                let names: Vec<String> = self.paths.iter().flatten().map(|path| file_name(path)).collect();
                let closest = wording::closest(typed, names.iter().map(String::as_str));
                Err(Error::new(format!("there is no picture \"{typed}\""))
                    .with_hint(closest.map_or(hint.to_owned(), |name| format!("did you mean {name}?"))))
            }
            _ => {
                let choices = wording::list(paths.iter().map(|path| path.display()), "or");
                Err(Error::new(format!("\"{typed}\" could be {choices}"))
                    .with_hint("write the whole file name"))
            }
        }
    }
}

pub fn apply_settings(pictures: &BTreeMap<String, PictureSettings>, entries: &mut [Entry]) -> Result<()> {
    let index = FileIndex::of(entries.iter().map(Entry::file).collect());
    let mut apply = |(file, settings): (&String, &PictureSettings)| {
        settings.check().map_err(|fault| fault.about(file))?;
        index.find(file, CHECK_SPELLING)?.into_iter().for_each(|at| entries[at].settings.update(settings));
        Ok(())
    };
    let faults = pictures.iter().filter_map(|picture| apply(picture).err());
    Error::all_of(faults.collect(), "pictures' settings cannot be used")
}

pub fn apply_file(path: &Path, entries: &mut [Entry], warnings: &mut Vec<Warning>) -> Result<()> {
    const HINT: &str = "it needs the columns file and name, and may have crop, focus and zoom";
    let table = table::read(path, warnings)?;
    let mut sheet = Sheet::of(&table, path, warnings)?;
    sheet.assign_spare(Role::File);
    let says_something = |sheet: &Sheet| {
        [Role::Name, Role::Text, Role::Crop, Role::Focus, Role::Zoom].iter().any(|&role| sheet.has(role))
    };
    if !says_something(&sheet) {
        sheet.assign_spare(Role::Name);
    }
    if !sheet.has(Role::File) || !says_something(&sheet) {
        return Err(Error::new(format!("{} is not a list of names", path.display())).with_hint(HINT));
    }
    sheet.warn_of_spare(HINT, warnings);

    let index = FileIndex::of(entries.iter().map(Entry::file).collect());
    let mut applied: HashMap<usize, (usize, PictureSettings)> = HashMap::new();
    let mut strays = Vec::new();
    let mut apply = |row: &Row| {
        let file = sheet.cell(row, Role::File)?.unwrap_or_default();
        let places = match index.find(&file, CHECK_SPELLING) {
            // A list of names may outlive some of its pictures.
            Err(fault) if index.places(&file).is_empty() => {
                strays.push(fault.about(sheet.place(row)));
                return Ok(());
            }
            places => places?,
        };
        let settings = sheet.settings(row)?;
        for at in places {
            if let Some((earlier, _)) =
                applied.insert(at, (row.number, settings.clone())).filter(|old| old.1 != settings)
            {
                return Err(Error::new(format!("\"{file}\" is also in row {earlier}"))
                    .with_hint("remove one of the rows"));
            }
            entries[at].settings.update(&settings);
            entries[at].text = sheet.cell(row, Role::Text)?.or(entries[at].text.take());
        }
        Ok(())
    };
    let faults =
        sheet.rows.iter().filter_map(|row| apply(row).err().map(|fault| fault.about(sheet.place(row))));
    Error::all_of(faults.collect(), "rows cannot be used")?;
    if applied.is_empty() {
        return Err(
            Error::new(format!("{} names none of the pictures", path.display())).with_hint(CHECK_SPELLING)
        );
    }
    let warn =
        |stray: &Error| Warning::new(stray.message()).with_hint(stray.hint().unwrap_or(CHECK_SPELLING));
    warnings.extend(strays.iter().map(warn));
    Ok(())
}
