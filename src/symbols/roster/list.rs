//! A list of words, emoji and picture files.

use std::path::{Path, PathBuf};

use super::{
    Faces,
    columns::{Role, Sheet},
    entry::{Entry, Picture},
    folder,
    names::FileIndex,
    row::{Row, Table},
    table,
};
use crate::{
    common::{messages::*, world::World},
    symbols::{emoji, picture},
};

const HEADINGS_HINT: &str = "the headings are file, text, answer, name, colour, crop, focus and zoom";

/// Turns a cell that names a picture into its path.
type Finder<'a> = &'a dyn Fn(&str) -> Result<PathBuf>;

pub fn entries(
    world: &dyn World,
    path: &Path,
    faces: Faces,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Entry>> {
    let folder = path.parent().unwrap_or(Path::new(""));
    read_list(world, path, faces, &|cell| find_file(world, folder, cell), warnings)
}

/// Opens no file but the list: it is for `find` to say where the pictures are.
pub fn read_list(
    world: &dyn World,
    path: &Path,
    faces: Faces,
    find: Finder,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Entry>> {
    let mut table = table::read(world, path, warnings)?;
    // "cat, dog, fish" on a single line.
    if let [only] = &table.rows[..]
        && only.filled().count() > 2
        && super::columns::heading_row(&table.rows).is_none()
    {
        let row = |(column, cell): (usize, &str)| {
            let faults =
                only.faults.iter().filter(|(at, _)| *at == column).map(|(_, fault)| (0, fault.clone()));
            Row { number: only.number, cells: vec![cell.to_owned()], faults: faults.collect() }
        };
        table = Table { rows: only.filled().map(row).collect(), is_plain: true };
    }
    let mut sheet = Sheet::of(&table, path, warnings)?;
    if !sheet.has_headings && sheet.spare.len() > 2 {
        bail!(file(path), " has several columns, and no headings to say which to use";
            "put one entry on each line, or add a first row: {HEADINGS_HINT}");
    }
    let is_paired = matches!(faces, Faces::Mixed | Faces::Split);
    if !sheet.has_headings || !sheet.has(Role::Name) {
        sheet.assign_spare(Role::Text);
    }
    if is_paired && !sheet.has(Role::File) {
        sheet.assign_spare(Role::Partner);
    }
    let hint = match sheet.has_headings {
        true => text![HEADINGS_HINT],
        false => text![
            Key::Faces.to("mixed"),
            " or split pairs two columns; a text that holds a comma needs quotation marks"
        ],
    };
    sheet.warn_of_spare(hint, warnings);

    let mut faults = Vec::new();
    let read =
        |row| entry(&sheet, row, find).map_err(|fault| faults.push(fault.about(sheet.place(row)))).ok()?;
    let entries: Vec<Entry> = sheet.rows.iter().filter_map(read).collect();
    Error::all_of(faults, "rows cannot be used")?;
    if entries.is_empty() {
        bail!(file(path), " lists no picture or text"; HEADINGS_HINT);
    }
    Ok(entries)
}

/// `None` for a row that holds only a note.
fn entry(sheet: &Sheet, row: &Row, find: Finder) -> Result<Option<Entry>> {
    let settings = sheet.settings(row)?;
    let (mut text, mut partner) = (sheet.cell(row, Role::Text)?, sheet.cell(row, Role::Partner)?);
    let mut file = sheet.cell(row, Role::File)?;
    if file.is_none() {
        let is_picture = |cell: &mut String| {
            emoji::svg(cell).is_some() || !sheet.has_headings && picture::has_picture_extension(cell.as_str())
        };
        file = text.take_if(is_picture).or_else(|| partner.take_if(is_picture));
    }
    let picture = match file {
        Some(cell) if emoji::svg(&cell).is_some() => Some(Picture::Emoji(cell)),
        Some(cell) => Some(Picture::File(find(&cell)?)),
        None => None,
    };
    // With no text of its own, a row shows its name, or else its second text.
    let text =
        text.or_else(|| settings.name.clone().filter(|_| picture.is_none())).or_else(|| partner.take());
    Ok((picture.is_some() || text.is_some()).then_some(Entry { picture, text, partner, settings }))
}

/// A list made on another system may differ in its slashes and letter case, or leave the extension out.
fn find_file(world: &dyn World, folder: &Path, cell: &str) -> Result<PathBuf> {
    if world.is_file(&folder.join(cell)) {
        return Ok(folder.join(cell));
    }
    let path = folder.join(cell.trim().replace('\\', "/"));
    let parent = path.parent().unwrap_or(folder);
    let mut beside = folder::listing(world, &Path::new(".").join(parent)).unwrap_or_default();
    beside.retain(|path| world.is_file(path) && picture::has_picture_extension(path));
    let beside: Vec<Option<PathBuf>> =
        beside.iter().map(|path| Some(parent.join(path.file_name()?))).collect();
    let found =
        FileIndex::of(beside.clone()).find(cell, "paths start from the folder that the list is in")?;
    Ok(found.first().and_then(|&at| beside[at].clone()).unwrap_or(path))
}
