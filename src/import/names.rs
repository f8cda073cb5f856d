//! Names and crops for single pictures, from a list of names or from settings.

use std::{
    collections::{BTreeMap, HashMap},
    path::Path,
};

use super::{
    Account, PictureSettings,
    guess::{Purpose, Role},
    list::List,
};
use crate::{
    common::{messages::*, world::World},
    material::{Aside, Entry, FileIndex, Found, Material, Photo, Picture, Reason},
    table::{Reading, Row},
};

fn index_of(material: &Material) -> FileIndex {
    FileIndex::of(material.entries.iter().map(|entry| entry.pictures.first()?.file_name()).collect())
}

pub fn apply_settings(pictures: &BTreeMap<String, PictureSettings>, material: &mut Material) -> Result<()> {
    let index = index_of(material);
    let mut apply = |(file, settings): (&String, &PictureSettings)| {
        settings.check().map_err(|fault| fault.about(file))?;
        index
            .find(file, text!("check-file-name"))?
            .into_iter()
            .for_each(|at| settings.apply_to(&mut material.entries[at]));
        Ok(())
    };
    let faults = Vec::from_iter(pictures.iter().filter_map(|picture| apply(picture).err()));
    Error::all_of(text!("picture-settings-unusable", count = faults.len()), faults)
}

/// The rows of a list that only describes the pictures of this material.
pub fn read(
    world: &dyn World,
    path: &Path,
    reading: &Reading,
    material: &Material,
    account: &mut Account,
) -> Result<Found> {
    let index = index_of(material);
    let mut list = List::read(world, path, reading, Purpose::Names, &|cell| index.has(cell))?;
    list.check_settled()?;
    list.explain();
    let says_something =
        list.plan.columns.iter().any(|column| !matches!(column.role, None | Some(Role::File | Role::Aside)));
    if list.plan.column(Role::File).is_none() || !says_something {
        bail!("not-a-list-of-names", path);
    }
    let mut rows = Vec::new();
    let mut strays = Vec::new();
    let mut first_rows: HashMap<usize, (usize, PictureSettings)> = HashMap::new();
    let mut take = |row: &Row| {
        let file = list.cell(row, Role::File)?.unwrap_or_default();
        let place = match index.find(&file, text!("check-file-name")) {
            // A list of names may outlive some of its pictures.
            Err(fault) if !index.has(&file) => {
                strays.push((fault.about(list.place(row.number)).into_warning(), file));
                return Ok(());
            }
            places => places?[0],
        };
        let settings = list.settings(row)?;
        let (earlier, first) = first_rows.entry(place).or_insert((row.number, settings.clone()));
        // Another part of a photo, such as another person, is another symbol.
        let is_other_part = first.focus.zip(settings.focus).is_some_and(|(one, other)| one != other);
        if *first != settings && !is_other_part {
            bail!("picture-named-twice", file, earlier = *earlier);
        }
        let mut entry = Entry::of(match &material.entries[place].pictures[0] {
            Picture::File(photo) => Photo::at(&photo.path).into(),
            ours => ours.clone(),
        });
        entry.text = list.cell(row, Role::Text)?;
        settings.apply_to(&mut entry);
        if !rows.contains(&entry) {
            rows.push(entry);
        }
        Ok(())
    };
    let faults = list
        .plan
        .entries()
        .filter_map(|row| take(row).err().map(|fault| fault.about(list.place(row.number))));
    let faults = Vec::from_iter(faults);
    Error::all_of(text!("rows-unusable", count = faults.len()), faults)?;
    if rows.is_empty() {
        bail!("names-no-picture", path);
    }
    for (warning, cell) in strays {
        list.warnings.push(warning);
        list.aside.push(Aside { what: cell, why: Reason::NoPicture });
    }
    let mut found = Found::default();
    list.add_to(rows, &mut found, account);
    Ok(found)
}
