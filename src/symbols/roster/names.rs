//! Names and crops for single pictures, from a list of names or from settings.

use std::{
    collections::{BTreeMap, HashMap},
    path::{Path, PathBuf},
};

use super::{
    PictureSettings,
    columns::{Role, Sheet},
    entry::{Entry, folded, readable},
    folder::file_name,
    row::Row,
    table,
};
use crate::common::{messages::*, wording, world::World};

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
                Err(error!("there is no picture \"{typed}\"";
                    closest.map_or(hint.to_owned(), |name| format!("did you mean {name}?"))))
            }
            _ => {
                let choices = Text::list(paths.iter().map(file), "or", 4);
                Err(error!("\"{typed}\" could be ", choices; "write the whole file name"))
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

pub fn apply_file(
    world: &dyn World,
    path: &Path,
    entries: &mut Vec<Entry>,
    warnings: &mut Vec<Warning>,
) -> Result<()> {
    const HINT: &str = "it needs the columns file and name, and may have crop, focus and zoom";
    let table = table::read(world, path, warnings)?;
    let mut sheet = Sheet::of(&table, path, warnings)?;
    sheet.assign_spare(Role::File);
    let says_something = |sheet: &Sheet| {
        [Role::Name, Role::Text, Role::Crop, Role::Focus, Role::Zoom, Role::Colour]
            .iter()
            .any(|&role| sheet.has(role))
    };
    if !says_something(&sheet) {
        sheet.assign_spare(Role::Name);
    }
    if !sheet.has(Role::File) || !says_something(&sheet) {
        bail!(file(path), " is not a list of names"; HINT);
    }
    sheet.warn_of_spare(text![HINT], warnings);

    let index = FileIndex::of(entries.iter().map(Entry::file).collect());
    let mut applied: HashMap<usize, (usize, PictureSettings)> = HashMap::new();
    let (unnamed, mut further) = (entries.clone(), vec![Vec::new(); entries.len()]);
    let mut apply = |row: &Row| {
        let file = sheet.cell(row, Role::File)?.unwrap_or_default();
        let places = match index.find(&file, CHECK_SPELLING) {
            // A list of names may outlive some of its pictures.
            Err(fault) if index.places(&file).is_empty() => {
                let stray = fault.about(sheet.place(row)).into_warning();
                warnings.push(stray.among("rows name no picture", wording::quoted(&file)));
                return Ok(());
            }
            places => places?,
        };
        let settings = sheet.settings(row)?;
        for at in places {
            let entry = match applied.get(&at) {
                // Another part of a photo, such as another person, is another symbol.
                Some((_, first)) if first.focus.zip(settings.focus).is_some_and(|(a, b)| a != b) => {
                    further[at].push(unnamed[at].clone());
                    further[at].last_mut().expect("one was just added")
                }
                Some((earlier, first)) if *first != settings => {
                    bail!("\"{file}\" is also in row {earlier}"; "remove one of the rows, or give each its own focus")
                }
                _ => &mut entries[at],
            };
            entry.settings.update(&settings);
            entry.text = sheet.cell(row, Role::Text)?.or(entry.text.take());
            applied.entry(at).or_insert((row.number, settings.clone()));
        }
        Ok(())
    };
    let faults =
        sheet.rows.iter().filter_map(|row| apply(row).err().map(|fault| fault.about(sheet.place(row))));
    Error::all_of(faults.collect(), "rows cannot be used")?;
    if applied.is_empty() {
        bail!(file(path), " names none of the pictures"; CHECK_SPELLING);
    }
    *entries =
        entries.drain(..).zip(further).flat_map(|(first, further)| [vec![first], further].concat()).collect();
    Ok(())
}
