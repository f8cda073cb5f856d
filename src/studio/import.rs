//! From uploads to a project, through the readers that the command line uses.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    inbox::{self, Uploads},
    project::{Item, Project, StoredFile, TEMPLATE, tidied},
    store::Files,
};
use crate::{
    common::{messages::*, paths, wording::quoted, world::World},
    manifest::{self, Manifest},
    pipeline::{
        Job, Settings,
        options::{Back, DEFAULT_OUT, template},
    },
    symbols::{
        Account, Entry, FileIndex, Folder, Look, Picture, Purpose, RosterOptions, Sheet, is_built,
        read_entries, unique_names,
    },
    table::{self, Reading},
};

pub struct Importer<'a> {
    pub files: &'a Files,
    pub uploads: &'a Uploads<'a>,
    /// For the lists whose tables the user has seen, by their names in the store.
    pub readings: &'a HashMap<String, Reading>,
    /// What was passed over, and why.
    pub remarks: &'a mut Vec<Warning>,
}

impl Importer<'_> {
    /// The project with the pictures and lists added, or another if the files are a project themselves.
    pub fn added_to(mut self, project: &Project) -> Result<Project> {
        let mut project = project.clone();
        let templates = self.uploads.0.keys().filter(|path| path.ends_with(TEMPLATE));
        match templates.min_by_key(|path| path.components().count()) {
            Some(path) => {
                project = self.open(path).map_err(|fault| fault.about("this project cannot be opened"))?
            }
            None => {
                let mut rows = Vec::new();
                self.gather(Path::new(""), &mut project.items, &mut rows)?;
                self.merge(rows, &mut project.items)?;
            }
        }
        name_pictures(&mut project.items);
        if project.items.len() > inbox::MOST_FILES { Err(inbox::too_many()) } else { Ok(project) }
    }

    /// Takes a folder's pictures, damaged ones too so that they are shown with their faults, and the rows of
    /// its lists. The folders within it count if the user chose them, or if it has no picture of its own.
    fn gather(&mut self, path: &Path, items: &mut Vec<Item>, rows: &mut Vec<Entry>) -> Result<()> {
        let world: &dyn World = self.uploads;
        let mut folder = Folder::read(world, path)?;
        let takes_all = path == "" || folder.pictures.is_empty() && !is_built(world, path);
        for picture in &folder.pictures {
            items.push(self.item(Entry::of(Picture::File(picture.clone())), Some(self.stored(picture)?)));
        }
        for (path, reason) in std::mem::take(&mut folder.skipped) {
            if takes_all && world.is_folder(&path) {
                self.gather(&path, items, rows)?;
                continue;
            }
            let is_picture = |entry: &Entry| matches!(entry.picture, Some(Picture::File(_)));
            match table::EXTENSIONS.contains(&&*paths::extension(&path)).then(|| self.list(&path, items)) {
                // Notes that lie among photos are not meant for the cards.
                Some(Ok((entries, mut doubts))) if takes_all || entries.iter().any(is_picture) => {
                    rows.extend(entries);
                    self.remarks.append(&mut doubts);
                }
                Some(Err(fault)) if takes_all => self.remarks.push(fault.into_warning()),
                _ => folder.skipped.push((path, reason)),
            }
        }
        self.remarks.extend(folder.warning());
        Ok(())
    }

    /// A list's entries, and the doubts about it that the user has not seen.
    fn list(&self, path: &Path, items: &[Item]) -> Result<(Vec<Entry>, Vec<Warning>)> {
        let (seen, index) = (self.readings.get(&self.stored(path)?.path), index_of(items));
        let reading = seen.cloned().unwrap_or_default();
        let sheet = Sheet::read(self.uploads, path, &reading, Purpose::Either, &|cell| index.has(cell))?;
        let entries = sheet.entries(&|cell| Ok(cell.into()))?;
        Ok((entries, if seen.is_some() { Vec::new() } else { sheet.warnings }))
    }

    /// Takes a picture out of the workbook that holds it, if one does.
    fn embedded(&self, path: &Path) -> Option<Result<StoredFile>> {
        let world: &dyn World = self.uploads;
        let workbook = table::workbook_holding(world, path)?;
        let bytes = world.read(workbook, "a workbook", table::MOST_WORKBOOK_MEGABYTES);
        let picture = bytes
            .and_then(|bytes| table::embedded_picture(&bytes, path.strip_prefix(workbook).unwrap_or(path)));
        Some(picture.and_then(|picture| self.files.keep(&path.to_string_lossy(), &picture)))
    }

    /// A row that names a picture describes the item that shows it; a second such row is another item.
    fn merge(&mut self, rows: Vec<Entry>, items: &mut Vec<Item>) -> Result<()> {
        let (index, mut is_described) = (index_of(items), vec![false; items.len()]);
        let mut further = Vec::new();
        for entry in rows {
            let mut found = |cell: &Path| match self.embedded(cell) {
                Some(picture) => picture.map(|file| Some((None, file))),
                None => Ok(
                    match index
                        .find(&cell.to_string_lossy(), "add the pictures before their list, or with it")
                    {
                        Ok(places) => {
                            let at =
                                places.iter().copied().find(|&at| !is_described[at]).unwrap_or(places[0]);
                            items[at].file.clone().map(|file| (Some(at), file))
                        }
                        Err(fault) => {
                            self.remarks.push(
                                fault
                                    .into_warning()
                                    .among("rows name no picture", quoted(&cell.to_string_lossy())),
                            );
                            None
                        }
                    },
                ),
            };
            let (place, file) = match entry.file().map(|cell| found(&cell)).transpose()? {
                Some(None) => continue,
                Some(Some((place, file))) => (place, Some(file)),
                None => (None, None),
            };
            let more = further_files(&entry).map(&mut found).collect::<Result<Vec<_>>>()?;
            let (places, more_files): (Vec<_>, _) = more.into_iter().flatten().unzip();
            further.extend(places.into_iter().flatten());
            let mut item = Item { more_files, ..self.item(entry, file) };
            match place.filter(|&at| !std::mem::replace(&mut is_described[at], true)) {
                None => items.push(item),
                Some(at) => {
                    let mut settings = items[at].settings.clone();
                    settings.name.take_if(|_| item.text.is_some());
                    settings.update(&item.settings);
                    items[at] = Item { id: items[at].id, settings, ..std::mem::take(&mut item) };
                }
            }
        }
        // A picture that has become another's look is no longer a symbol of its own.
        let gone = Vec::from_iter(further.into_iter().filter(|&at| !is_described[at]).map(|at| items[at].id));
        items.retain(|item| !gone.contains(&item.id));
        Ok(())
    }

    fn item(&self, entry: Entry, file: Option<StoredFile>) -> Item {
        let Entry { picture, text, partner, more, settings } = entry;
        let emoji = if let Some(Picture::Emoji(emoji)) = picture { Some(emoji) } else { None };
        let more_texts = more
            .into_iter()
            .filter_map(|look| if let Look::Text(text) = look { Some(text) } else { None })
            .collect();
        Item {
            id: self.files.number(),
            file,
            emoji,
            text,
            partner,
            more_files: Vec::new(),
            more_texts,
            settings,
        }
    }

    fn stored(&self, path: &Path) -> Result<StoredFile> {
        let missing = || error!("it needs ", file(path), ", which is not among its files"; "add the whole zip or folder");
        Ok(self.uploads.0.get(&paths::tidied(path)).ok_or_else(missing)?.file.clone())
    }

    /// Without the number that a store put in front of its name.
    fn stored_again(&self, path: &Path) -> Result<StoredFile> {
        let file = self.embedded(path).unwrap_or_else(|| self.stored(path))?;
        let numbered = file.name().split_once('-').filter(|(number, _)| number.parse::<u64>().is_ok());
        let label = numbered
            .filter(|_| paths::folder_of(path).ends_with("pictures"))
            .map(|(_, name)| name.to_owned());
        Ok(StoredFile { label: label.unwrap_or(file.label), ..file })
    }

    fn open(&mut self, template: &Path) -> Result<Project> {
        let (world, root): (&dyn World, _) = (self.uploads, paths::folder_of(template));
        let job = Job::new(template::load(world, template)?)?;
        if job.design.is_some() || job.matrix.is_some() {
            bail!("the studio has no place for the keys design and parity-check";
                "build it with `dobble-maker build`");
        }
        let back = if let Back::Picture(path) = &job.back { Some(path) } else { None };
        let is_back = |path: &PathBuf| back == Some(&paths::tidied(path));
        // A template that names no symbols is for the pictures beside it, if there are any.
        let has_pictures = !Folder::read(world, root)?.pictures.iter().all(is_back);
        let source = job.symbols.as_deref().or(has_pictures.then_some(root));
        if source.is_none() && (job.roster.names.is_some() || !job.roster.pictures.is_empty()) {
            bail!("the studio cannot rename the built-in pictures"; "build it with `dobble-maker build`");
        }
        let (options, mut account) =
            (RosterOptions { keeps_answers: true, ..job.roster.clone() }, Account::default());
        let mut items = Vec::new();
        for entry in source.map_or(Ok(Vec::new()), |_| read_entries(world, source, &options, &mut account))? {
            match entry.file() {
                Some(path) if is_back(&path) && job.symbols.is_none() => {}
                path => {
                    let more_files =
                        further_files(&entry).map(|path| self.stored_again(path)).collect::<Result<_>>()?;
                    let file = path.map(|path| self.stored_again(&path)).transpose()?;
                    items.push(Item { more_files, ..self.item(entry, file) });
                }
            }
        }
        self.remarks.extend(account.warnings.into_iter().filter(|_| job.symbols.is_some()));

        let path = root.join(DEFAULT_OUT).join(manifest::FILE_NAME);
        let layout = world.exists(&path).then(|| Manifest::read(world, &path));
        let layout =
            layout.and_then(|read| read.map_err(|fault| self.remarks.push(fault.into_warning())).ok()?);
        let given = job.settings();
        let kind_of_back = back.map(|_| Back::Pattern).or(given.back.clone());
        Ok(Project {
            items,
            settings: Settings {
                symbols: None,
                names: None,
                pictures: None,
                columns: None,
                headings: None,
                encoding: None,
                font: None,
                rules_text: None,
                out: None,
                back: kind_of_back,
                ..given
            },
            back_picture: back.map(|path| self.stored_again(path)).transpose()?,
            font: job.font.as_ref().map(|path| self.stored_again(path)).transpose()?,
            rules_text: job.rules_text.as_ref().map(|path| self.stored_again(path)).transpose()?,
            is_hand_made: layout.is_some(),
            layout: layout.map(Arc::new),
        })
    }
}

fn further_files(entry: &Entry) -> impl Iterator<Item = &Path> {
    entry.more.iter().filter_map(|look| if let Look::File(path) = look { Some(&**path) } else { None })
}

fn index_of(items: &[Item]) -> FileIndex {
    FileIndex::of(items.iter().map(|item| Some(PathBuf::from(&item.file.as_ref()?.label))).collect())
}

/// Writes down the name that each picture has by its label, since the store gives its file another.
fn name_pictures(items: &mut [Item]) {
    let by_label = |item: &Item| {
        let picture = item.file.as_ref().map(|file| Picture::File(file.label.clone().into()));
        Entry { picture, ..item.entry() }
    };
    let names = unique_names(&Vec::from_iter(items.iter().map(by_label)));
    for (item, name) in items.iter_mut().zip(names).filter(|(item, _)| item.file.is_some()) {
        item.settings.name.get_or_insert_with(|| tidied(&name).unwrap_or_else(|| "picture".to_owned()));
    }
}
