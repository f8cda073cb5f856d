//! A deck from an earlier build, with every placement as it was.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Deck, Job, Settings};
use crate::{
    Error, Result,
    common::{files, geometry, paths, progress::Progress, wording},
    design::Design,
    manifest::{self, Manifest, StoredDeck, StoredFace},
    symbols::{Drawing, Face, FaceSpec, Loader, Silhouette, SymbolSpec},
};

/// The keys that decided which symbols lie where. Shape and spacing are compared by their effect.
const SETTLED_KEYS: [&str; 16] = [
    "names",
    "faces",
    "crop",
    "fill",
    "pictures",
    "tau",
    "shared",
    "per-card",
    "cards",
    "design",
    "parity-check",
    "field",
    "rotation",
    "size-variation",
    "min-size",
    "seed",
];

pub struct Earlier {
    pub path: PathBuf,
    pub manifest: Manifest,
    pub stored: StoredDeck,
}

impl Earlier {
    /// `path` is a manifest or its folder; `None` if it is some other file.
    pub fn find(path: &Path) -> Result<Option<Self>> {
        let file = if path.is_dir() { path.join(manifest::FILE_NAME) } else { path.to_owned() };
        if path.is_dir() && !file.exists() {
            return Err(Error::new(format!("{} holds no {}", path.display(), manifest::FILE_NAME))
                .with_hint("give the folder that `dobble-maker build` wrote"));
        }
        let bytes = files::read(&file, "a deck", manifest::MOST_MEGABYTES)?;
        let read = || match Manifest::from_bytes(&bytes)? {
            Some(manifest) => {
                Ok(Some(Self { stored: manifest.deck(folder_of(&file))?, manifest, path: file.clone() }))
            }
            None if path.is_dir() => Err(not_a_manifest()),
            None => Ok(None),
        };
        read().map_err(|fault| fault.about(file.display()))
    }

    pub fn open(path: &Path) -> Result<Self> {
        Self::find(path)?.ok_or_else(|| not_a_manifest().about(path.display()))
    }

    pub fn folder(&self) -> &Path {
        folder_of(&self.path)
    }

    /// The earlier settings, with `changes` that leave the cards as they are.
    pub fn job(&self, changes: Settings, is_redoing: bool) -> Result<Job> {
        let mut before: Settings =
            serde_json::from_value(self.manifest.options.clone()).map_err(|cause| {
                Error::new(format!("its options cannot be read: {cause}")).about(self.path.display())
            })?;
        before.paths_mut().for_each(|path| *path = paths::resolved(path, self.folder()));
        before.out = Some(self.folder().to_owned());

        let mut settled = before.to_map();
        let longest = self.stored.cards.iter().map(|card| card.placements.len()).max();
        let implied = [
            ("tau", Some(self.stored.rule.tau)),
            ("shared", Some(self.stored.rule.shared)),
            ("per-card", longest),
            ("cards", Some(self.stored.cards.len())),
        ];
        settled.extend(implied.map(|(key, value)| (key.to_owned(), value.into())));
        let is_settled = |key: &str| SETTLED_KEYS.contains(&key) && !(is_redoing && key == "seed");
        let mut moving: Vec<String> = changes
            .to_map()
            .into_iter()
            .filter(|(key, value)| is_settled(key) && settled.get(key) != Some(value))
            .map(|(key, _)| format!("--{key}"))
            .collect();

        let job = Job::new(changes.clone().over(before.for_paper_of(&changes)))?;
        if (job.style.shape, job.style.spacing) != (self.stored.shape, self.stored.spacing) {
            moving.push("another shape, size, gap or margin".to_owned());
        }
        if moving.is_empty() {
            return Ok(job);
        }
        Err(Error::new(format!(
            "{} would change the cards of {}, which a rebuild keeps",
            wording::list(moving, "and"),
            self.path.display()
        ))
        .with_hint("leave that out, or build a new deck without --from and --redo"))
    }

    /// `moved_to` is a folder in which to look for pictures by their file names.
    pub fn deck(
        self,
        job: &Job,
        moved_to: Option<&Path>,
        loader: &Loader,
        progress: &dyn Progress,
    ) -> Result<Deck> {
        let StoredDeck { rule, names, mut faces, cards, .. } = self.stored;
        let hands =
            cards.iter().map(|card| card.placements.iter().map(|placement| placement.symbol).collect());
        let design = Design::new(hands.collect(), rule).map_err(|fault| fault.about(self.path.display()))?;
        let mut lost = Vec::new();
        for face in faces.iter_mut().flatten() {
            if let FaceSpec::File { path, .. } = &mut face.spec {
                let moved = moved_to.zip(path.file_name()).map(|(folder, name)| folder.join(name));
                *path = moved.filter(|moved| moved.is_file()).unwrap_or_else(|| path.clone());
                lost.extend(loss(path, &face.hash));
            }
        }
        refuse_lost(lost, &self.path)?;

        let spec = |(name, faces): (String, &Vec<StoredFace>)| SymbolSpec {
            name,
            faces: faces.iter().map(|face| face.spec.clone()).collect(),
        };
        let specs: Vec<SymbolSpec> = names.into_iter().zip(&faces).map(spec).collect();
        let mut symbols = loader.symbols(&specs, job.detail(), progress)?;
        let (mut is_confined, mut lost) = (false, Vec::new());
        for (face, stored) in
            symbols.iter_mut().flat_map(|symbol| &mut symbol.faces).zip(faces.into_iter().flatten())
        {
            let (now, then) = (&face.silhouette, &stored.silhouette);
            if (now.anchor, now.unit, &now.outline) == (then.anchor, then.unit, &then.outline) {
                continue;
            }
            // Clipping would take pieces out of a word that another font has made wider.
            if spills(face, then) {
                lost.push(format!("{} is now set in another font", face.spec.describe()));
            }
            *face = Arc::new(Face { silhouette: stored.silhouette, ..Face::clone(face) });
            is_confined = true;
        }
        refuse_lost(lost, &self.path)?;
        Ok(Deck { warnings: design.warnings(), design, symbols, cards, is_confined, notes: Vec::new() })
    }
}

impl Settings {
    /// Without what makes sense only on sheets, if `changes` ask for one card a page.
    fn for_paper_of(self, changes: &Self) -> Self {
        match changes.paper {
            Some(super::options::Paper::Card) => {
                Self { tuck_box: None, calibration: None, duplex: None, cut_guide: None, ..self }
            }
            _ => self,
        }
    }
}

/// Whether lettering runs outside an outline that was stored for it.
fn spills(face: &Face, stored: &Silhouette) -> bool {
    let Drawing::Shapes(shapes) = &face.drawing else { return false };
    let points = shapes.iter().flat_map(|(path, _)| path.iter().filter_map(|element| element.end_point()));
    let is_inside = |point| stored.outline.parts().iter().any(|part| geometry::contains(part, point));
    !points.map(|point| stored.source_to_unit() * point).all(is_inside)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn not_a_manifest() -> Error {
    Error::new("this is not a deck's manifest")
        .with_hint("give the deck.json that `dobble-maker build` wrote, or its folder")
}

/// What has become of a picture, unless it is as it was.
fn loss(path: &Path, hash: &str) -> Option<String> {
    match files::hash(path) {
        Ok(now) if now == hash => None,
        Ok(_) => Some(format!("{} has changed", path.display())),
        Err(_) if !path.exists() => Some(format!("{} is gone", path.display())),
        Err(fault) => Some(fault.message().to_owned()),
    }
}

fn refuse_lost(lost: Vec<String>, manifest: &Path) -> Result<()> {
    if lost.is_empty() {
        return Ok(());
    }
    Err(Error::new(format!(
        "the symbols are not as they were when {} was built:\n  {}",
        manifest.display(),
        lost.join("\n  ")
    ))
    .with_hint("put them back, say with --symbols or --font where they are now, or build a new deck"))
}
