//! From uploads to a project. A name in a list or a template is looked up among the uploads, and
//! never on the disk.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::{
    inbox::{self, Upload},
    project::{Item, Kept, Project, TEMPLATE},
    store::{Store, last_step, stem_and_extension},
};
use crate::{
    Error, Result, Warning,
    build::{
        Arrangement, Job,
        options::{Back, DEFAULT_OUT, template},
    },
    common::{encoding::decode_text, files, paths, wording},
    manifest::{self, Manifest},
    symbols::{
        Entry, Faces, FileIndex, Picture, PictureSettings, has_picture_extension, read_list, reason_to_skip,
    },
};

const LIST_EXTENSIONS: [&str; 4] = ["txt", "csv", "tsv", "xlsx"];
/// What a build leaves beside its manifest.
const BUILT: [&str; 4] = ["/deck.json", "/deck.pdf", "/deck.csv", "/preview.png"];
const MOST_NAMED: usize = 5;

pub struct Importer<'a> {
    pub store: &'a Store,
    /// What was passed over, and why.
    pub remarks: &'a mut Vec<Warning>,
}

impl Importer<'_> {
    /// Adds pictures and lists to `project`, or replaces it if the files are a project themselves.
    pub fn add(&mut self, uploads: Vec<Upload>, project: &mut Project) -> Result<()> {
        let mut files = Vec::new();
        for upload in uploads {
            files.extend(self.or_remark(upload.unpacked(self.store)).into_iter().flatten());
        }
        files.retain(|file| !file.is_clutter());
        files.sort_by(|a, b| {
            natord::compare_ignore_case(stem_and_extension(&a.label).0, stem_and_extension(&b.label).0)
                .then_with(|| a.label.cmp(&b.label))
        });
        let templates = files.iter().filter(|file| last_step(&file.label) == TEMPLATE);
        match templates.min_by_key(|file| file.label.len()) {
            Some(template) => {
                *project = self
                    .open(template, &files)
                    .map_err(|fault| fault.about("this project cannot be opened"))?
            }
            None => self.add_loose(&files, &mut project.items)?,
        }
        if project.items.len() > inbox::MOST_FILES { Err(inbox::too_many()) } else { Ok(()) }
    }

    fn or_remark<T>(&mut self, result: Result<T>) -> Option<T> {
        let remark = |fault: Error| {
            let warning = Warning::new(fault.message());
            self.remarks.push(fault.hint().into_iter().fold(warning, Warning::with_hint));
        };
        result.map_err(remark).ok()
    }

    /// A damaged picture is added, so that it is shown with its fault.
    fn add_loose(&mut self, files: &[Upload], items: &mut Vec<Item>) -> Result<()> {
        let built: Vec<&str> =
            files.iter().filter_map(|file| file.label.strip_suffix("/deck.json")).collect();
        let is_output = |file: &Upload| {
            built
                .iter()
                .any(|folder| file.label.strip_prefix(folder).is_some_and(|rest| BUILT.contains(&rest)))
        };
        let is_list = |file: &&Upload| LIST_EXTENSIONS.contains(&stem_and_extension(&file.label).1.as_str());
        let (lists, others): (Vec<&Upload>, _) =
            files.iter().filter(|file| !is_output(file)).partition(is_list);
        let (mut skipped, before) = (Vec::new(), items.len());
        for file in others {
            match reason_to_skip(&file.file) {
                Some(reason) => skipped.push(format!("{} ({reason})", last_step(&file.label))),
                None => items.push(self.picture(file)?),
            }
        }
        let has_pictures = items.len() > before;
        for list in lists {
            let entries = self.entries(list);
            let entries = self.or_remark(entries).unwrap_or_default();
            // Notes that lie in a folder of photos are not meant for the cards.
            let names_pictures = entries.iter().any(|entry| matches!(entry.picture, Some(Picture::File(_))));
            if has_pictures && list.label.contains('/') && !names_pictures {
                skipped.push(format!("{} (a list that names no picture)", last_step(&list.label)));
            } else {
                self.merge(entries, items);
            }
        }
        if skipped.len() > MOST_NAMED {
            let more = skipped.drain(MOST_NAMED - 1..).count();
            skipped.push(format!("{more} more"));
        }
        if !skipped.is_empty() {
            let warning = Warning::new(format!("skipped {}", wording::list(skipped, "and")));
            self.remarks
                .push(warning.with_hint("pictures are JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC or SVG files"));
        }
        Ok(())
    }

    fn picture(&self, upload: &Upload) -> Result<Item> {
        let name = tidied(stem_and_extension(&upload.label).0).unwrap_or_else(|| "picture".to_owned());
        Ok(Item {
            id: self.store.number(),
            file: Some(self.store.keep(&upload.file, &upload.label)?),
            settings: PictureSettings { name: Some(name), ..PictureSettings::default() },
            ..Item::default()
        })
    }

    /// The paths of the entries are the list's cells, as written.
    fn entries(&mut self, list: &Upload) -> Result<Vec<Entry>> {
        let named = |text: &str| text.replace(&list.file.display().to_string(), last_step(&list.label));
        let mut warnings = Vec::new();
        // Read as pairs, so that a second column is there when the user asks for it.
        let entries = read_list(&list.file, Faces::Mixed, &|cell| Ok(cell.into()), &mut warnings);
        self.remarks.extend(warnings.iter().map(|warning| Warning::new(named(warning.message()))));
        entries.map_err(|fault| {
            fault.hint().into_iter().fold(Error::new(named(fault.message())), Error::with_hint)
        })
    }

    /// A row that names a picture describes the item that shows it; a second such row is another item.
    fn merge(&mut self, entries: Vec<Entry>, items: &mut Vec<Item>) {
        let labels = items.iter().map(|item| Some(PathBuf::from(&item.file.as_ref()?.label)));
        let (index, mut is_described) = (FileIndex::of(labels.collect()), vec![false; items.len()]);
        for entry in entries {
            let Some(Picture::File(cell)) = &entry.picture else {
                items.push(self.item(entry, None));
                continue;
            };
            let found = index.find(&cell.to_string_lossy(), "add the pictures before their list, or with it");
            let Some(places) = self.or_remark(found) else { continue };
            let at = places.iter().copied().find(|&at| !is_described[at]).unwrap_or(places[0]);
            let mut item = self.item(entry, items[at].file.clone());
            if std::mem::replace(&mut is_described[at], true) {
                items.push(item);
            } else {
                let mut settings = items[at].settings.clone();
                settings.update(&item.settings);
                (item.id, item.settings) = (items[at].id, settings);
                items[at] = item;
            }
        }
    }

    fn item(&self, entry: Entry, file: Option<Kept>) -> Item {
        // A picture's name is written down, since the store gives its file another.
        let name = entry.settings.name.clone().or_else(|| file.as_ref().map(|_| entry.name()));
        let Entry { picture, text, partner, settings } = entry;
        let emoji = if let Some(Picture::Emoji(emoji)) = picture { Some(emoji) } else { None };
        Item {
            id: self.store.number(),
            file,
            emoji,
            text,
            partner,
            settings: PictureSettings { name, ..settings },
        }
    }

    fn open(&mut self, template: &Upload, files: &[Upload]) -> Result<Project> {
        let root = template.label.strip_suffix(TEMPLATE).unwrap_or_default();
        let label = |path: &Path| {
            let path = path.to_string_lossy().replace('\\', "/");
            format!("{root}{}", path.trim_start_matches("./").trim_end_matches('/'))
        };
        let find = |path: &Path| {
            let label = label(path);
            let is_inside = paths::stays_inside(&label[root.len()..]);
            files.iter().find(|file| is_inside && file.label == label).ok_or_else(|| {
                Error::new(format!("it needs {}, which is not among its files", path.display()))
                    .with_hint("add the whole zip, or the whole folder")
            })
        };
        let keep = |store: &Store, path: &Path| {
            find(path).and_then(|file| store.keep(&file.file, original_name(&file.label)))
        };

        let text = decode_text(&files::read(&template.file, "a template", 1)?)?;
        let mut settings = template::parse_as_written(&text).map_err(|fault| fault.about(TEMPLATE))?;
        let mut project = Project::default();
        // A template that names no symbols is for the pictures beside it, if there are any.
        let given = settings.symbols.take().filter(|path| path != Path::new("."));
        let folder = given.as_ref().map_or(root.to_owned(), |path| format!("{}/", label(path)));
        let back = if let Some(Back::Picture(path)) = &settings.back { Some(label(path)) } else { None };
        let is_symbol = |file: &&Upload| {
            let name = file.label.strip_prefix(&folder).filter(|_| Some(&file.label) != back.as_ref());
            name.is_some_and(|name| !name.contains('/') && has_picture_extension(name))
        };
        project.items =
            files.iter().filter(is_symbol).map(|file| self.picture(file)).collect::<Result<_>>()?;
        if let Some(path) = given.filter(|_| project.items.is_empty()) {
            let entries = self.entries(find(&path)?)?;
            if entries.len() > inbox::MOST_FILES {
                return Err(inbox::too_many());
            }
            for entry in entries {
                let file = match &entry.picture {
                    Some(Picture::File(cell)) => Some(keep(self.store, &path.with_file_name("").join(cell))?),
                    _ => None,
                };
                project.items.push(self.item(entry, file));
            }
        }
        project.font = settings.font.take().map(|path| keep(self.store, &path)).transpose()?;
        if let Some(Back::Picture(path)) = &settings.back {
            project.back_picture = Some(keep(self.store, path)?);
            settings.back = Some(Back::Pattern);
        }
        settings.out = None;
        if settings.paths_mut().next().is_some() || settings.pictures.is_some() {
            return Err(Error::new(
                "the studio has no place for the keys names, pictures, design and parity-check",
            )
            .with_hint("build it with `dobble-maker build --template deck.yaml`"));
        }
        project.settings = Job::new(settings)?.settings;

        if let Ok(stored) = find(&Path::new(DEFAULT_OUT).join(manifest::FILE_NAME)) {
            let manifest =
                Manifest::from_bytes(&files::read(&stored.file, "a deck", manifest::MOST_MEGABYTES)?);
            project.arrangement =
                self.or_remark(manifest).flatten().as_ref().and_then(Arrangement::stored_in);
            project.is_hand_made = project.arrangement.is_some();
        }
        Ok(project)
    }
}

/// Without the number that a store put in front.
fn original_name(label: &str) -> &str {
    let name = last_step(label);
    name.split_once('-').filter(|(number, _)| number.parse::<u64>().is_ok()).map_or(name, |(_, rest)| rest)
}

/// A name fit for a list; `None` if nothing is left of it.
pub fn tidied(name: &str) -> Option<String> {
    let name: String = name.nfc().filter(|&letter| letter == '\n' || !letter.is_control()).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}
