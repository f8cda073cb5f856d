//! A list of words, emoji and picture files.

use std::{
    cell::RefCell,
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::{
    Account, Faces, RosterOptions,
    columns::Purpose,
    entry::{Entry, Look, Picture},
    folder,
    index::FileIndex,
    roles::Role,
    understood::List,
};
use crate::{
    common::{messages::*, world::World},
    decode,
    table::Row,
    typeset::emoji,
};

/// Turns a cell that names a picture into its path.
type Finder<'a> = &'a dyn Fn(&str) -> Result<PathBuf>;

pub fn entries(
    world: &dyn World,
    path: &Path,
    options: &RosterOptions,
    account: &mut Account,
) -> Result<Vec<Entry>> {
    let beside =
        Beside { world, folder: path.parent().unwrap_or(Path::new("")), listings: RefCell::default() };
    let purpose = match options.faces {
        Faces::Mixed | Faces::Split => Purpose::Pairs,
        _ if options.keeps_answers => Purpose::Either,
        Faces::Picture | Faces::Text => Purpose::Singles,
    };
    let sheet = List::read(world, path, &options.reading, purpose, &|cell| beside.has(cell))?;
    let entries = sheet.entries(&|cell| beside.find(cell))?;
    account.notes.push(sheet.account(entries.iter().map(Entry::name)));
    account.warnings.extend(sheet.warnings);
    Ok(entries)
}

impl List {
    /// Opens no file: it is for `find` to say where the pictures are.
    pub fn entries(&self, find: Finder) -> Result<Vec<Entry>> {
        if self.is_unexplained && self.columns.iter().filter(|column| column.role.is_none()).count() > 1 {
            bail!(file(&self.path), " has several columns, and no headings to say which to use";
                "choose with ", Key::Columns.to("1,2"), " or the like, or put one entry on each line");
        }
        let mut faults = Vec::new();
        let read =
            |row| self.entry(row, find).map_err(|fault| faults.push(fault.about(self.place(row)))).ok()?;
        let entries: Vec<Entry> = self.rows.iter().filter_map(read).collect();
        Error::all_of(faults, "rows cannot be used")?;
        if entries.is_empty() {
            bail!(file(&self.path), " lists no picture or text"; "say which columns hold them with ", Key::Columns);
        }
        Ok(entries)
    }

    /// `None` for a row that holds only a note.
    fn entry(&self, row: &Row, find: Finder) -> Result<Option<Entry>> {
        let mut entry = Entry { settings: self.settings(row)?, ..Entry::default() };
        let first = [Role::File, Role::Text, Role::Partner].into_iter().filter_map(|role| self.column(role));
        for column in first.chain(self.columns.iter().filter(|column| column.role == Some(Role::Look))) {
            let Some(cell) = self.value(row, column)? else { continue };
            let is_file = column.role == Some(Role::File)
                || column.role == Some(Role::Look) && column.holds_pictures()
                || !self.is_exact && decode::has_picture_extension(&cell);
            let look = match self.embedded(row, column) {
                Some(path) => Look::File(path),
                None if is_file && !emoji::is(&cell) => Look::File(find(&cell)?),
                None => Look::Text(cell),
            };
            match (look, column.role, entry.picture.is_none()) {
                (Look::File(path), _, true) => entry.picture = Some(Picture::File(path)),
                (Look::Text(emoji), role, true) if role != Some(Role::Look) && emoji::is(&emoji) => {
                    entry.picture = Some(Picture::Emoji(emoji));
                }
                (Look::Text(text), Some(Role::Text | Role::Whole), _) => entry.text = Some(text),
                (Look::Text(text), Some(Role::Partner), _) => entry.partner = Some(text),
                (look, ..) => entry.more.push(look),
            }
        }
        // With no text of its own, a row shows its name, or else its second text.
        let name = entry.settings.name.clone().filter(|_| entry.picture.is_none());
        entry.text = entry.text.or(name).or_else(|| entry.partner.take());
        Ok((entry.picture.is_some() || entry.text.is_some()).then_some(entry))
    }
}

/// The pictures round a list. One made on another system may differ in its slashes and letter case, or leave
/// the extension out.
struct Beside<'a> {
    world: &'a dyn World,
    folder: &'a Path,
    listings: RefCell<HashMap<PathBuf, FileIndex>>,
}

impl Beside<'_> {
    fn has(&self, cell: &str) -> bool {
        self.among_its_neighbours(cell, |index| index.has(cell))
    }

    fn find(&self, cell: &str) -> Result<PathBuf> {
        if self.world.is_file(&self.folder.join(cell)) {
            return Ok(self.folder.join(cell));
        }
        self.among_its_neighbours(cell, |index| {
            let places = index.find(cell, "paths start from the folder that the list is in")?;
            Ok(index.path(places[0]).to_owned())
        })
    }

    fn among_its_neighbours<T>(&self, cell: &str, look: impl FnOnce(&FileIndex) -> T) -> T {
        let path = self.folder.join(cell.trim().replace('\\', "/"));
        let parent = path.parent().unwrap_or(self.folder);
        look(self.listings.borrow_mut().entry(parent.to_owned()).or_insert_with(|| {
            let listed = folder::listing(self.world, &Path::new(".").join(parent)).unwrap_or_default();
            let pictures =
                listed.iter().filter(|path| decode::has_picture_extension(path) && self.world.is_file(path));
            FileIndex::of(pictures.map(|path| Some(parent.join(path.file_name()?))).collect())
        }))
    }
}
