//! From uploads to a project, through the readers that the command line uses.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    files::{Files, PICTURES},
    inbox::{self, Uploads},
    merge,
    project::{Item, Project, StoredFile, TEMPLATE, tidied},
};
use crate::{
    common::{messages::*, paths, wording::quoted, world::World},
    decode::has_picture_extension,
    import::{
        Account, Entry, Faces, Folder, List, Look, Picture, Purpose, RosterOptions, is_built, read_entries,
        unique_names,
    },
    manifest::{self, Manifest},
    options::{Back, DEFAULT_OUT, Job, Settings, template},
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
    /// The project with the pictures and lists added. If a project is among the files, they are added to that.
    pub fn added_to(mut self, project: &Project, must_open: bool) -> Result<Project> {
        let templates = self.uploads.0.keys().filter(|path| path.ends_with(TEMPLATE));
        let template = templates.min_by_key(|path| path.components().count());
        let mut project = match template {
            Some(path) => self.open(path).map_err(|fault| fault.about("this project cannot be opened"))?,
            None if must_open => bail!("this is not a project: it has no {TEMPLATE}";
                "choose a zip that “Save the project” made; pictures are added in step 1"),
            None => project.clone(),
        };
        let (was_empty, mut rows) = (project.items.is_empty(), std::mem::take(&mut project.waiting));
        let (earlier_rows, own) = (rows.len(), template.map(|path| paths::folder_of(path)));
        if own != Some(Path::new(".")) {
            self.gather(Path::new(""), own, &mut project.items, &mut rows)?;
        }
        project.waiting = merge::rows_into(&mut project.items, rows, self.files);
        self.remarks.extend(project.waiting.iter().skip(earlier_rows).flat_map(|row| &row.file).map(
            |missing| {
                let cell = quoted(&missing.label);
                warning!("there is no picture {cell}"; "add it, and its row will be used")
                    .among("rows wait for their pictures", cell)
            },
        ));
        name_pictures(&mut project.items);
        // Words that come with their pictures or answers are meant for the cards.
        let is_pair = |item: &Item| item.text.is_some() && (item.has_picture() || item.partner.is_some());
        let are_pairs = project.items.iter().any(is_pair)
            && project.items.iter().all(|item| is_pair(item) || item.has_picture());
        if template.is_none() && are_pairs && (was_empty || !project.is_hand_made) {
            project.settings.faces.get_or_insert(Faces::Mixed);
        }
        if project.items.len() > inbox::MOST_FILES { Err(inbox::too_many()) } else { Ok(project) }
    }

    /// Takes a folder's pictures, damaged ones too so that they are shown with their faults, and the rows of
    /// its lists. The folders within it count if the user chose them, or if it has no picture of its own.
    fn gather(
        &mut self,
        path: &Path,
        opened: Option<&Path>,
        items: &mut Vec<Item>,
        rows: &mut Vec<Item>,
    ) -> Result<()> {
        let world: &dyn World = self.uploads;
        let mut folder = Folder::read(world, path)?;
        let takes_all = path == "" || folder.pictures.is_empty() && !is_built(world, path);
        for picture in &folder.pictures {
            let stored = self.stored(picture)?;
            if !self.is_among(&stored, items) {
                items.push(self.item(Entry::of(Picture::File(picture.clone())), Some(stored)));
            }
        }
        // Notes that lie among photos are not meant for the cards.
        let is_photo = |other: &PathBuf| other.starts_with(path) && has_picture_extension(other);
        let takes_lists = path == "" || takes_all && !self.uploads.0.keys().any(is_photo);
        for (path, reason) in std::mem::take(&mut folder.skipped) {
            if takes_all && world.is_folder(&path) {
                if opened != Some(&path) {
                    self.gather(&path, opened, items, rows)?;
                }
                continue;
            }
            match [table::TEXT_EXTENSIONS, table::WORKBOOK_EXTENSIONS]
                .as_flattened()
                .contains(&&*paths::extension(&path))
                .then(|| self.list(&path, items))
            {
                Some(Ok((entries, mut doubts)))
                    if takes_lists || entries.iter().any(|entry| entry.file().is_some()) =>
                {
                    for entry in entries {
                        rows.push(self.with_files(entry, |cell| {
                            let unknown = StoredFile {
                                path: String::new(),
                                label: cell.to_string_lossy().into_owned(),
                            };
                            self.embedded(cell).unwrap_or(Ok(unknown))
                        })?);
                    }
                    self.remarks.append(&mut doubts);
                }
                Some(Err(fault)) if takes_lists => self.remarks.push(fault.into_warning()),
                _ => folder.skipped.push((path, reason)),
            }
        }
        self.remarks.extend(folder.warning());
        Ok(())
    }

    /// Whether it was added before, as when a folder is added again after a reload cut it short.
    fn is_among(&self, new: &StoredFile, items: &[Item]) -> bool {
        let hash = |file: &StoredFile| self.files.world().hash(file.path.as_ref()).ok();
        items.iter().flat_map(Item::files).any(|known| known.label == new.label && hash(known) == hash(new))
    }

    fn with_files(&self, entry: Entry, find: impl Fn(&Path) -> Result<StoredFile>) -> Result<Item> {
        let further = entry
            .more
            .iter()
            .filter_map(|look| if let Look::File(path) = look { Some(find(path)) } else { None });
        let (more_files, file) =
            (further.collect::<Result<_>>()?, entry.file().map(|path| find(&path)).transpose()?);
        Ok(Item { more_files, ..self.item(entry, file) })
    }

    /// A list's entries, and the doubts about it that the user has not seen.
    fn list(&self, path: &Path, items: &[Item]) -> Result<(Vec<Entry>, Vec<Warning>)> {
        let (seen, index) = (self.readings.get(&self.stored(path)?.path), merge::index_of(items));
        let reading = seen.cloned().unwrap_or_default();
        let sheet = List::read(self.uploads, path, &reading, Purpose::Either, &|cell| index.has(cell))?;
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
        let label =
            numbered.filter(|_| paths::folder_of(path).ends_with(PICTURES)).map(|(_, name)| name.to_owned());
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
            if job.symbols.is_some() || !entry.file().is_some_and(|path| is_back(&path)) {
                items.push(self.with_files(entry, |path| self.stored_again(path))?);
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
            deck: self.files.number(),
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
            ..Project::default()
        })
    }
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
