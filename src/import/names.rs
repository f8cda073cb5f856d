//! Names and crops for single pictures, from a list of names or from settings.

use std::{
    collections::{BTreeMap, HashMap},
    path::Path,
};

use super::{
    Account, PictureSettings, columns::Purpose, entry::Entry, index::FileIndex, roles::Role, understood::List,
};
use crate::{
    common::{messages::*, wording, world::World},
    table::{Reading, Row},
};

const CHECK_SPELLING: &str = "write the file's name as it is in the folder";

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
    reading: &Reading,
    entries: &mut Vec<Entry>,
    Account { notes, warnings }: &mut Account,
) -> Result<()> {
    let index = FileIndex::of(entries.iter().map(Entry::file).collect());
    let mut sheet = List::read(world, path, reading, Purpose::Names, &|cell| index.has(cell))?;
    let says_something =
        sheet.columns.iter().any(|column| !matches!(column.role, None | Some(Role::File | Role::Aside)));
    if sheet.column(Role::File).is_none() || !says_something {
        bail!(file(path), " is not a list of names";
            "it needs the columns file and name, and may have crop, focus and zoom");
    }
    warnings.append(&mut sheet.warnings);
    notes.push(sheet.account(sheet.rows.iter().filter_map(|row| sheet.cell(row, Role::File).ok()?)));

    let mut applied: HashMap<usize, (usize, PictureSettings)> = HashMap::new();
    let (unnamed, mut further) = (entries.clone(), vec![Vec::new(); entries.len()]);
    let mut apply = |row: &Row| {
        let file = sheet.cell(row, Role::File)?.unwrap_or_default();
        let places = match index.find(&file, CHECK_SPELLING) {
            // A list of names may outlive some of its pictures.
            Err(fault) if !index.has(&file) => {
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
