//! A list of words, emoji and picture files.

use std::{
    cell::RefCell,
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::{Account, Sources, columns::Purpose, folder, roles::Role, understood::List};
use crate::{
    common::{messages::*, wording::quoted, world::World},
    decode,
    material::{Aside, Entry, Faces, FileIndex, Found, Photo, Picture, Reason, file_name},
    table::Row,
    typeset::emoji,
};

/// Turns a cell that names a picture into that picture.
type Finder<'a> = &'a dyn Fn(&str) -> Result<Photo>;

/// What a list gives as the whole material. Every picture that it names must be there.
pub fn read(world: &dyn World, path: &Path, sources: &Sources, account: &mut Account) -> Result<Found> {
    let beside =
        Beside { world, folder: path.parent().unwrap_or(Path::new("")), listings: RefCell::default() };
    let purpose = match sources.faces {
        Faces::Mixed | Faces::Split => Purpose::Pairs,
        Faces::Auto => Purpose::Either,
        Faces::Picture | Faces::Text => Purpose::Singles,
    };
    let mut list = List::read(world, path, &sources.reading, purpose, &|cell| beside.has(cell))?;
    let rows = list.entries(&|cell| beside.find(cell).map(Photo::at))?;
    // Pairs were asked for, so a list that has none has been misread.
    let has_no_pair = rows.iter().all(|row| row.pictures.is_empty() && row.texts().count() == 1);
    if purpose == Purpose::Pairs && has_no_pair && !list.is_exact {
        bail!("list-without-pairs", name = quoted(&rows[0].name()));
    }
    let mut found = Found::default();
    list.add_to(rows, &mut found, account);
    Ok(found)
}

impl List {
    pub(super) fn add_to(self, rows: Vec<Entry>, found: &mut Found, account: &mut Account) {
        account.notes.push(self.account(rows.iter().map(Entry::name)));
        account.warnings.extend(self.warnings);
        found.aside.extend(self.aside);
        found.lists.push((file_name(&self.path), rows));
    }

    /// Opens no file: it is for `find` to say where the pictures are. A row that repeats another is set aside.
    pub fn entries(&mut self, find: Finder) -> Result<Vec<Entry>> {
        if self.is_unexplained && self.columns.iter().filter(|column| column.role.is_none()).count() > 1 {
            bail!("list-unexplained", path = self.path, Key::Columns.to("1,2"));
        }
        let mut entries: Vec<Entry> = Vec::new();
        let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
        let mut faults = Vec::new();
        for row in &self.rows {
            let entry = match self.entry(row, find) {
                Ok(Some(entry)) => entry,
                Ok(None) => continue,
                Err(fault) => {
                    faults.push(fault.about(self.place(row)));
                    continue;
                }
            };
            let namesakes = by_name.entry(entry.name()).or_default();
            if namesakes.iter().any(|&earlier| entries[earlier] == entry) {
                let warning = warning!("row-repeated", name = quoted(&entry.name()));
                self.warnings.push(warning.about(self.place(row)));
                self.aside.push(Aside { what: entry.name(), why: Reason::Repeat });
            } else {
                namesakes.push(entries.len());
                entries.push(entry);
            }
        }
        Error::all_of(text!("rows-unusable", count = faults.len()), faults)?;
        if entries.is_empty() {
            bail!("list-without-entries", path = self.path, Key::Columns);
        }
        Ok(entries)
    }

    /// `None` for a row that holds only a note.
    fn entry(&self, row: &Row, find: Finder) -> Result<Option<Entry>> {
        let mut entry = Entry::default();
        let first = [Role::File, Role::Text, Role::Partner].into_iter().filter_map(|role| self.column(role));
        for column in first.chain(self.columns.iter().filter(|column| column.role == Some(Role::Look))) {
            let Some(cell) = self.value(row, column)? else { continue };
            let is_look = column.role == Some(Role::Look);
            let is_picture_column = column.role == Some(Role::File) || is_look && column.holds_pictures();
            let is_file = is_picture_column || !self.is_exact && decode::has_picture_extension(&cell);
            if let Some(path) = self.embedded(row, column) {
                entry.pictures.push(Photo::at(path).into());
            } else if emoji::is(&cell) && entry.pictures.is_empty() && !is_look {
                entry.pictures.push(Picture::Emoji(cell));
            } else if is_file && !emoji::is(&cell) {
                entry.pictures.push(find(&cell)?.into());
            } else {
                match column.role {
                    Some(Role::Text | Role::Whole) => entry.text = Some(cell),
                    Some(Role::Partner) => entry.answer = Some(cell),
                    _ => entry.more_texts.push(cell),
                }
            }
        }
        self.settings(row)?.apply_to(&mut entry);
        // With no text of its own, a row shows its name, or else its second text.
        if entry.text.is_none() {
            entry.text = entry.name.take_if(|_| entry.pictures.is_empty()).or_else(|| entry.answer.take());
        }
        Ok((!entry.pictures.is_empty() || entry.text.is_some()).then_some(entry))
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
            let places = index.find(cell, text!("paths-start-at-list"))?;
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
