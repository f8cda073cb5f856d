//! The pictures and lists of a folder, or of files that were chosen together.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use super::{
    Account, Sources,
    document::Document,
    folder::{Folder, Skipped, is_built},
    guess::Purpose,
    list::List,
};
use crate::{
    common::{messages::*, most, paths, world::World},
    material::{Aside, Entry, FileIndex, Found, Photo, Picture, Reason, file_name, word_key},
    symbols::is_machine_made,
    table::{self, Reading},
    things,
};

const MOST_FOLDERS: usize = 2000;
/// In symbols.
const SMALLEST_DECK: usize = 7;

pub struct Gathering<'a> {
    pub world: &'a dyn World,
    /// Files and folders that serve another purpose, by their real paths.
    pub passed_over: Vec<PathBuf>,
    /// The pictures that the material has already, as the user calls them.
    pub earlier: Vec<PathBuf>,
    /// How each list is read, and whether the user has seen its doubts; `None` for one that is not to be.
    pub reading_of: &'a dyn Fn(&Path) -> Option<(Reading, bool)>,
}

/// What a folder gives as the whole material.
pub fn folder(world: &dyn World, path: &Path, sources: &Sources, account: &mut Account) -> Result<Found> {
    let gathering = Gathering {
        world,
        passed_over: sources.names.iter().map(|names| world.real(names)).collect(),
        earlier: Vec::new(),
        // A list of names that is asked for is the only list.
        reading_of: &|_| sources.names.is_none().then(|| (sources.reading_of_other_lists(), false)),
    };
    let held = gathering.walk(path)?;
    let skipped = listed(&held.skipped);
    let has_files = !held.pictures.is_empty();
    let mut found = gathering.found(held, account);
    if !has_files && found.photos_mut().next().is_none() {
        bail!("folder-without-pictures", path, skipped);
    }
    Ok(found)
}

/// Whether a cell stands for one of these files and for nothing else. A word that a file is named after stays a
/// word, whether or not the file is there yet.
pub fn names_a_picture(index: &FileIndex, cell: &str) -> bool {
    let is_word = cell.contains(char::is_alphabetic) && !is_machine_made(cell);
    !is_word && index.has(cell)
}

impl Gathering<'_> {
    /// All that the world holds, as files that the user chose one by one.
    pub fn everything(&self, account: &mut Account) -> Result<Found> {
        Ok(self.found(self.walk(Path::new(""))?, account))
    }

    fn walk(&self, top: &Path) -> Result<Folder> {
        self.walk_from(top, top, &mut HashSet::new())
    }

    /// The folders within a folder count if the user chose them, or if it has no picture of its own. So they do if
    /// its own are strays: too few for a deck, and fewer than theirs.
    fn walk_from(&self, path: &Path, top: &Path, seen: &mut HashSet<PathBuf>) -> Result<Folder> {
        // A link may lead back to a folder above it.
        if !seen.insert(self.world.real(path)) {
            return Ok(Folder::default());
        }
        if seen.len() > MOST_FOLDERS {
            bail!("too-many-folders", path = top, most = MOST_FOLDERS);
        }
        let mut all = Folder::read(self.world, path)?;
        all.skipped.retain(|one| !self.passed_over.contains(&self.world.real(&one.path)));
        let is_chosen = path == "";
        let own = all.pictures.len();
        if !is_chosen && (own >= SMALLEST_DECK || is_built(self.world, path)) {
            return Ok(all);
        }
        let folders = all.skipped.iter().filter(|one| one.why == Reason::Folder);
        let within: Result<Vec<_>> = folders.map(|one| self.walk_from(&one.path, top, seen)).collect();
        let are_more = |within: &[Folder]| within.iter().map(|one| one.pictures.len()).sum::<usize>() > own;
        let within = match within {
            within if is_chosen || own == 0 => within?,
            Ok(within) if are_more(&within) => within,
            _ => return Ok(all),
        };
        all.skipped.retain(|one| one.why != Reason::Folder);
        for Folder { pictures, skipped } in within {
            all.pictures.extend(pictures);
            all.skipped.extend(skipped);
        }
        Ok(all)
    }

    fn found(&self, Folder { pictures, mut skipped }: Folder, account: &mut Account) -> Found {
        let photos = pictures.iter().map(|path| Photo::at(path).into());
        let mut found = Found { pictures: photos.collect(), ..Found::default() };
        // A lesson's slides may lie among the pictures that they were made from.
        let is_meant = |path: &Path| pictures.is_empty() || path.parent() == Some(Path::new(""));
        skipped.retain(|one| !(is_meant(&one.path) && self.takes_document(&one.path, &mut found, account)));
        let known = found.pictures.iter().map(Picture::file_name);
        let index = FileIndex::of(self.earlier.iter().cloned().map(Some).chain(known).collect());
        skipped.retain(|one| !self.takes_list(&one.path, &pictures, &index, &mut found, account));
        account.warnings.extend(listed(&skipped).map(|skipped| warning!("files-skipped", skipped)));
        found.aside.extend(skipped.iter().map(|one| Aside { what: file_name(&one.path), why: one.why }));
        found
    }

    /// Whether this is a document of pictures. One that gives none is warned of.
    fn takes_document(&self, path: &Path, found: &mut Found, account: &mut Account) -> bool {
        let reading = (self.reading_of)(path).map(|(reading, _)| reading).unwrap_or_default();
        let Some(document) = Document::read_unless_list(self.world, path, &reading).transpose() else {
            return false;
        };
        if let Err(fault) = document.and_then(|document| document.add_to(found, account)) {
            account.warnings.push(fault.into_warning());
        }
        true
    }

    /// Whether this is a list that is meant for the cards. One that lies among photos is if it speaks of them.
    fn takes_list(
        &self,
        path: &Path,
        pictures: &[PathBuf],
        index: &FileIndex,
        found: &mut Found,
        account: &mut Account,
    ) -> bool {
        let extension = paths::extension(path);
        let is_list = table::TEXT_EXTENSIONS.contains(&&*extension)
            || table::WORKBOOK_EXTENSIONS.contains(&&*extension);
        let Some((reading, is_seen)) = (self.reading_of)(path).filter(|_| is_list) else { return false };
        let folder = path.parent().unwrap_or(Path::new(""));
        let is_among_photos = folder != "" && pictures.iter().any(|picture| picture.starts_with(folder));
        let read =
            List::read(self.world, path, &reading, Purpose::Either, &|cell| names_a_picture(index, cell))
                .and_then(|mut list| Ok((list.entries(&|cell| Ok(Photo::named(cell)))?, list)));
        match read {
            Ok((rows, _)) if is_among_photos && !speak_of(&rows, pictures) => return false,
            Err(_) if is_among_photos => return false,
            Err(fault) => account.warnings.push(fault.into_warning()),
            Ok((_, list)) if !list.choices.is_empty() => {
                account.warnings.push(warning!("list-left-out", path = file(file_name(path))))
            }
            Ok((rows, mut list)) => {
                if is_seen {
                    list.warnings.clear();
                }
                list.add_to(rows, found, account);
            }
        }
        true
    }
}

fn speak_of(rows: &[Entry], pictures: &[PathBuf]) -> bool {
    let stems: HashSet<String> =
        pictures.iter().filter_map(|path| Some(word_key(&path.file_stem()?.to_string_lossy()))).collect();
    let is_a_stem = |text: &String| {
        [Some(&text[..]), things::without_article(text)]
            .into_iter()
            .flatten()
            .any(|word| stems.contains(&word_key(word)))
    };
    let names_a_file = rows.iter().any(|row| row.photo().is_some());
    names_a_file || most(rows, |row| row.texts().any(is_a_stem))
}

fn listed(skipped: &[Skipped]) -> Option<Text> {
    let each =
        skipped.iter().map(|one| text!("skipped-file", path = file(file_name(&one.path)), kind = one.kind));
    (!skipped.is_empty()).then(|| Text::few(each))
}
