//! The list of symbols that a deck may use, made without decoding a picture.

mod cells;
mod columns;
mod entry;
mod fill;
mod folder;
mod headings;
mod index;
mod list;
mod looks;
mod names;
mod options;
mod people;
mod roles;
mod rows;
mod understood;
mod written;

use std::{collections::HashSet, path::Path};

pub use columns::Purpose;
use entry::folded;
pub use entry::{Entry, Look, Picture, unique_names};
pub use folder::{Folder, is_built};
pub use index::FileIndex;
pub use looks::merged;
pub use options::{Faces, INKS, PictureSettings, RosterOptions};
pub use people::one_for_each_person;
pub use roles::Role;
pub use understood::List;
pub use written::write_list;

use crate::{
    common::{
        language::Language,
        messages::*,
        progress::Progress,
        world::{Kind, World},
    },
    symbols::{FaceSpec, Loader, SymbolSpec, built_in},
    table::Reading,
};

/// What the user is told of how their files were read.
#[derive(Default)]
pub struct Account {
    pub notes: Vec<Text>,
    pub warnings: Vec<Warning>,
}

#[derive(Debug, Clone, Default)]
pub struct Roster {
    pub symbols: Vec<SymbolSpec>,
    /// What each of the user's own was made from.
    pub entries: Vec<Entry>,
    pub notes: Vec<Text>,
    pub warnings: Vec<Warning>,
    /// Whether it is a folder and no more, which says nothing of names, crops or words.
    pub is_bare: bool,
    options: RosterOptions,
    /// What the user's symbols are known to show, by their names and their files' names.
    subjects: Vec<String>,
}

/// What a folder of pictures or a list holds, or else the built-in pictures in alphabetical order,
/// with the names and crops that the options give them.
pub fn read_entries(
    world: &dyn World,
    source: Option<&Path>,
    options: &RosterOptions,
    account: &mut Account,
) -> Result<Vec<Entry>> {
    let (names, mut reading) = (options.names.as_deref(), options.reading.clone());
    if source.or(names).is_some() {
        crate::common::beyond_the_sample();
    }
    let mut entries = match source.map(|path| (path, world.kind(path))) {
        None => built_in::names().into_iter().map(Entry::built_in).collect(),
        Some((path, Ok(Kind::Folder))) => folder::entries(world, path, names, &mut account.warnings)?,
        Some((path, _)) => {
            // The headings and columns that the user chose are this list's.
            reading = Reading { encoding: reading.encoding, ..Reading::default() };
            list::entries(world, path, options, account)?
        }
    };
    if let Some(path) = names {
        names::apply_file(world, path, &reading, &mut entries, account)?;
    }
    names::apply_settings(&options.pictures, &mut entries)?;
    Ok(entries.into_iter().map(|entry| entry.translated(options.language.unwrap_or_default())).collect())
}

impl Roster {
    /// Of what [`read_entries`] gives. A group photo is one symbol, whatever the options say.
    pub fn read(world: &dyn World, source: Option<&Path>, options: &RosterOptions) -> Result<Self> {
        Self::read_with(world, source, options, |entries, _| Ok(entries))
    }

    /// As [`Roster::read`], but with a symbol for each person if the options ask for that.
    pub fn of_people(
        loader: &Loader,
        source: Option<&Path>,
        options: &RosterOptions,
        progress: &dyn Progress,
    ) -> Result<Self> {
        Self::read_with(&*loader.world, source, options, |entries, warnings| match options.each_face {
            true => Ok(one_for_each_person(&entries, loader, progress, warnings)?.concat()),
            false => Ok(entries),
        })
    }

    fn read_with(
        world: &dyn World,
        source: Option<&Path>,
        options: &RosterOptions,
        change: impl FnOnce(Vec<Entry>, &mut Vec<Warning>) -> Result<Vec<Entry>>,
    ) -> Result<Self> {
        let mut account = Account::default();
        let entries = read_entries(world, source, options, &mut account)?;
        let Account { mut notes, mut warnings } = account;
        let roster = Self::of(&change(entries, &mut warnings)?, options)?;
        warnings.extend(roster.warnings.clone());
        notes.extend(roster.notes.clone());
        let is_folder = source.is_some_and(|path| world.is_folder(path));
        Ok(Self {
            notes,
            warnings,
            is_bare: is_folder && options.names.is_none() && options.pictures.is_empty(),
            ..roster
        })
    }

    pub fn of(entries: &[Entry], options: &RosterOptions) -> Result<Self> {
        let merged = merged(entries, options.faces);
        let notes = Vec::from_iter(looks::note(&merged, entries));
        let entries = &Vec::from_iter(merged.into_iter().map(|(entry, _)| entry));
        let mut roster = Self {
            options: options.clone(),
            entries: entries.clone(),
            notes,
            warnings: [entry::namesakes(entries), looks::turned_sums(entries)].concat(),
            ..Self::default()
        };
        let mut faults = Vec::new();
        for (entry, name) in entries.iter().zip(unique_names(entries)) {
            match entry.faces(options, roster.symbols.len()) {
                Ok(faces) => roster.symbols.push(SymbolSpec { name, faces }),
                Err(fault) => faults.push(fault),
            }
            // The choice of emoji already leaves out what the built-in pictures show.
            if !matches!(entry.picture, Some(Picture::BuiltIn(_))) {
                roster.subjects.extend(entry.subjects());
            }
        }
        // A list of single words has one fault, not one for each row.
        if roster.symbols.is_empty() {
            faults.truncate(1);
        }
        Error::all_of(faults, "rows cannot be used")?;
        let is_bare = |symbol: &&SymbolSpec| matches!(symbol.faces[0], FaceSpec::File { caption: None, .. });
        let uncaptioned = roster.symbols.iter().filter(|_| options.captions).filter(is_bare);
        roster.warnings.extend(uncaptioned.map(|SymbolSpec { name, .. }| {
            warning!(name, " has no caption: a camera's name, or a very long one, is no help";
                "give it a short name, using ", Key::Names)
            .among("pictures have no caption, since a camera's name or a very long one is no help", name)
            .with_symbols([name])
        }));
        Ok(roster)
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.symbols.iter().flat_map(|symbol| &symbol.faces).filter_map(FaceSpec::file)
    }

    /// The symbols that [`Roster::of_people`] would look for people in.
    pub fn group_photos(&self) -> impl Iterator<Item = &SymbolSpec> {
        let is_unaimed = |spec: &&SymbolSpec| spec.faces[0].treatment().is_some_and(|how| !how.is_aimed());
        self.symbols.iter().filter(|_| self.options.each_face).filter(is_unaimed)
    }

    /// Whether a symbol with this main face could have come from [`Roster::fill`], after the `earlier` ones.
    pub fn could_lend(face: &FaceSpec, earlier: &[SymbolSpec], shown_as: Faces) -> bool {
        match face {
            FaceSpec::File { .. } => false,
            FaceSpec::Text { text, .. } => {
                shown_as == Faces::Text && (fill::is_ours(text) || fill::is_built_in(text))
            }
            FaceSpec::BuiltIn { .. } => true,
            FaceSpec::Emoji { .. } => {
                earlier.iter().any(|spec| matches!(spec.faces[0], FaceSpec::BuiltIn { .. }))
            }
        }
    }

    /// Whether the symbols after the first `own` have English names, and the user's words may be in another language.
    pub fn lends_foreign_names(&self, own: usize) -> bool {
        let words = Vec::from_iter(self.entries.iter().filter_map(|entry| entry.text.as_ref()));
        let is_emoji = |symbol: &SymbolSpec| !fill::is_built_in(&symbol.name);
        match self.options.language {
            None => {
                !words.is_empty()
                    && 3 * words.iter().filter(|word| fill::is_ours(&folded(word))).count() < words.len()
            }
            Some(language) => language != Language::English && self.symbols[own..].iter().any(is_emoji),
        }
    }

    /// Tops the list up to `total` with built-in pictures and then emoji, passing over what it shows already.
    pub fn fill(&mut self, total: usize) -> Result<()> {
        let mut taken: HashSet<String> = self.symbols.iter().map(|symbol| folded(&symbol.name)).collect();
        let shown: Vec<&FaceSpec> = self.symbols.iter().flat_map(|symbol| &symbol.faces).collect();
        let mut added = Vec::new();
        for entry in fill::candidates(&self.subjects, &shown, self.options.language.unwrap_or_default()) {
            let place = self.symbols.len() + added.len();
            if place < total && taken.insert(folded(&entry.name())) {
                added.push(SymbolSpec { name: entry.name(), faces: entry.faces(&self.options, place)? });
            }
        }
        let most = self.symbols.len() + added.len();
        if most < total {
            bail!("this deck needs {total} symbols, and with every built-in picture and emoji there are {most}";
                "add ", total - most, " of your own, or choose a smaller deck");
        }
        self.symbols.append(&mut added);
        Ok(())
    }
}
