//! The one way to keep a layout: a manifest, and the settings under which it can be printed again.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use crate::{
    common::{messages::*, paths::folder_of, world::World},
    import::Faces,
    layout::{Card, Shape},
    manifest::{self, Backdrop, Manifest, StoredDeck},
    options::{Job, Paper, Settings},
};

pub struct Kept {
    pub path: PathBuf,
    pub stored: StoredDeck,
    /// The hashes of the files that were built with it.
    pub files: BTreeMap<String, String>,
    pub back: Option<Backdrop>,
    options: serde_json::Value,
    list: Option<String>,
    version: u32,
}

impl Kept {
    /// `path` is where the manifest's own paths start from.
    pub fn new(world: &dyn World, manifest: &Manifest, path: PathBuf) -> Result<Self> {
        let stored = manifest.deck(world, folder_of(&path))?;
        let (files, options, list) =
            (manifest.files.clone(), manifest.options.clone(), manifest.list.clone());
        let back = manifest.backdrop();
        Ok(Self { stored, path, files, back, options, list, version: manifest.version })
    }

    /// `path` is a manifest or its folder; `None` if it is some other file.
    pub fn find(world: &dyn World, path: &Path) -> Result<Option<Self>> {
        let is_folder = world.is_folder(path);
        let within = if is_folder { path.join(manifest::FILE_NAME) } else { path.to_owned() };
        if is_folder && !world.exists(&within) {
            bail!(file(path), " holds no ", manifest::FILE_NAME;
                "give the folder that `dobble-maker build` wrote");
        }
        match Manifest::read(world, &within)? {
            Some(manifest) => Self::new(world, &manifest, within.clone()).map(Some),
            None if is_folder => Err(not_a_manifest()),
            None => Ok(None),
        }
        .map_err(|fault| fault.about(file(within)))
    }

    pub fn open(world: &dyn World, path: &Path) -> Result<Self> {
        Self::find(world, path)?.ok_or_else(|| not_a_manifest().about(file(path)))
    }

    /// Whether `job` reads the list that the deck was built from, unedited as far as the manifest tells.
    /// Symbols that it no longer gives were then read from it by an earlier release.
    pub fn has_same_list(&self, world: &dyn World, job: &Job) -> bool {
        let Some((list, was)) = job.symbols.as_ref().zip(self.settings(world).and_then(Job::new).ok()) else {
            return false;
        };
        let is_unedited = world.hash(list).is_ok_and(|now| self.version == 1 || self.list == Some(now));
        is_unedited
            && was.symbols.is_some_and(|was| world.real(&was) == world.real(list))
            && was.roster.reading == job.roster.reading
            && was.roster.pictures == job.roster.pictures
    }

    /// The symbols of each card.
    pub fn hands(&self) -> Vec<Vec<usize>> {
        let hand = |card: &Card| card.placements.iter().map(|placement| placement.symbol).collect();
        self.stored.cards.iter().map(hand).collect()
    }

    pub(super) fn settings(&self, world: &dyn World) -> Result<Settings> {
        let unreadable = |cause| error!(file(&self.path), ": its options cannot be read: {cause}");
        let mut settings: Settings = serde_json::from_value(self.options.clone()).map_err(unreadable)?;
        settings.paths_mut().for_each(|path| *path = world.resolved(path, folder_of(&self.path)));
        Ok(Settings { out: Some(folder_of(&self.path).to_owned()), ..settings })
    }

    /// The stored settings, with `changes` that leave the cards as they are.
    pub fn job(&self, world: &dyn World, changes: Settings, is_redoing: bool) -> Result<Job> {
        let mut before = self.settings(world)?;
        // The names are in the manifest.
        before.names.take_if(|names| !world.exists(names));
        if changes.paper == Some(Paper::Card) {
            before = Settings { calibration: None, duplex: None, cut_guide: None, ..before };
        }
        let job = Job::new(changes.over(before))?;
        let mut changed = self.changed(world, &job)?;
        // These two bear only on cards that are laid out afresh.
        changed.retain(|&key| key != Key::Effort && !(key == Key::Seed && is_redoing));
        if !changed.is_empty() {
            bail!(Text::few(changed), " would change the cards of ", file(&self.path),
                ", which a rebuild keeps";
                "leave that out, or build a new deck without ", Key::From, " and ", Key::Redo);
        }
        Ok(job)
    }

    /// The settings by which `job` would give other cards. They are compared by their effect.
    pub fn changed(&self, world: &dyn World, job: &Job) -> Result<Vec<Key>> {
        let (was, stored) = (Job::new(self.settings(world)?)?, &self.stored);
        let (style, (tau, shared)) = (job.style, job.stated_rule());
        let is_own_design = job.design.is_some() || job.matrix.is_some();
        let rule = if is_own_design { stored.rule.with(tau, shared) } else { job.rule };
        let fullest = stored.cards.iter().map(|card| card.placements.len()).max();
        let is_same_kind =
            std::mem::discriminant::<Shape>(&style.shape) == std::mem::discriminant(&stored.shape);
        let is_same_size = style.shape.size() == stored.shape.size();
        let same = [
            (Key::Faces, job.roster.faces == was.roster.faces),
            (Key::Crop, job.roster.crop == was.roster.crop),
            (Key::Focus, job.roster.focus == was.roster.focus),
            (Key::EachFace, job.roster.each_face == was.roster.each_face),
            (Key::Captions, job.roster.captions == was.roster.captions),
            (Key::Maths, job.roster.maths == was.roster.maths),
            (
                Key::Language,
                job.language == was.language
                    || job.roster.faces == Faces::Picture
                    || job.symbols.is_some() && !job.fill,
            ),
            (Key::Fill, job.fill == was.fill),
            (Key::Seed, job.seed == was.seed),
            (Key::Tau, rule.tau == stored.rule.tau),
            (Key::Shared, rule.shared == stored.rule.shared),
            (Key::PerCard, [was.per_card, fullest].contains(&job.per_card)),
            (Key::Cards, [was.cards, Some(stored.cards.len())].contains(&job.cards)),
            (Key::Design, job.design == was.design),
            (Key::ParityCheck, job.matrix == was.matrix),
            (Key::Shape, is_same_kind),
            (Key::Size, is_same_size || !is_same_kind),
            (Key::CornerRadius, style.shape == stored.shape || !is_same_kind || !is_same_size),
            (Key::Gap, style.spacing.gap == stored.spacing.gap),
            (Key::Margin, style.spacing.margin == stored.spacing.margin),
            (Key::Rotation, style.rotation == was.style.rotation),
            (Key::SizeVariation, style.size_ratio == was.style.size_ratio),
            (Key::MinSize, style.least_size == was.style.least_size),
            (Key::Lettering, style.is_plain == was.style.is_plain),
            (Key::Effort, style.effort == was.style.effort),
        ];
        Ok(same.into_iter().filter_map(|(key, is_same)| (!is_same).then_some(key)).collect())
    }
}

fn not_a_manifest() -> Error {
    error!("this is not a deck's manifest"; "give the deck.json that `dobble-maker build` wrote, or its folder")
}
