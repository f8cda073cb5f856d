//! Turns recipes into faces, each only once.

use std::{
    collections::{HashMap, HashSet, hash_map::Entry},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use super::{
    Face, FaceSpec, Fonts, Symbol, SymbolSpec, Treatment, built_in, emoji, face::Artwork, picture, text,
};
use crate::common::{
    locked,
    messages::*,
    progress::{Progress, Task},
    wording::quoted,
    world::{World, content_hash},
};

/// It takes a file to stay as it is for as long as the loader lives.
pub struct Loader {
    pub world: Arc<dyn World>,
    pub fonts: Fonts,
    /// By [`key`] and detail.
    faces: Mutex<HashMap<(String, u32), Arc<Face>>>,
    hashes: Mutex<HashMap<PathBuf, String>>,
}

/// A spec holds floats, so it cannot be hashed as it is.
fn key(spec: &FaceSpec) -> String {
    format!("{spec:?}")
}

impl Loader {
    /// `font` is a file to set words in.
    pub fn new(world: Arc<dyn World>, font: Option<&Path>) -> Result<Self> {
        let fonts = Fonts::new(world.clone(), font)?;
        Ok(Self { world, fonts, faces: Mutex::default(), hashes: Mutex::default() })
    }

    /// A raster keeps about as many pixels as a square of side `detail`.
    pub fn face(&self, spec: &FaceSpec, detail: u32) -> Result<Arc<Face>> {
        let key = (key(spec), detail);
        if let Some(face) = locked(&self.faces).get(&key) {
            return Ok(face.clone());
        }
        let face = Arc::new(self.make(spec, detail)?);
        locked(&self.hashes).extend(spec.file().map(|path| (path.to_owned(), face.hash.clone())));
        locked(&self.faces).insert(key, face.clone());
        Ok(face)
    }

    /// The [`Face::hash`] of a picture, without decoding it.
    pub fn hash(&self, path: &Path) -> Result<String> {
        let known = locked(&self.hashes).get(path).cloned();
        let hash = known.map_or_else(|| self.read(path).map(|bytes| content_hash(&bytes)), Ok)?;
        locked(&self.hashes).insert(path.to_owned(), hash.clone());
        Ok(hash)
    }

    /// All of a picture, upright, for choosing a focus on; `None` for an SVG, whose frame is its ink.
    pub fn uncut(&self, path: &Path, short_side: u32) -> Result<Option<image::RgbaImage>> {
        picture::uncut(&self.read(path)?, short_side)
    }

    /// Forgets every other face.
    pub fn retain<'a>(&self, wanted: impl IntoIterator<Item = &'a FaceSpec>) {
        let wanted: HashSet<String> = wanted.into_iter().map(key).collect();
        locked(&self.faces).retain(|(key, _), _| wanted.contains(key));
    }

    /// Loads them all, or names every one that is bad or the same as another.
    pub fn symbols(&self, specs: &[SymbolSpec], detail: u32, progress: &dyn Progress) -> Result<Vec<Symbol>> {
        let loaded = self.each(specs.iter().cloned().map(Ok).collect(), detail, progress)?;
        let faults = loaded.iter().filter_map(|symbol| symbol.as_ref().err().cloned());
        Error::all_of(faults.collect(), "symbols cannot be used")?;
        loaded.into_iter().collect()
    }

    /// Loads each by itself. Of two that are the same, the later is refused.
    pub fn each(
        &self,
        specs: Vec<Result<SymbolSpec>>,
        detail: u32,
        progress: &dyn Progress,
    ) -> Result<Vec<Result<Symbol>>> {
        let task = Task::start(progress, "Reading symbols", specs.len());
        let load = |SymbolSpec { name, faces }| {
            let faces: Result<_> = faces.iter().map(|face| self.face(face, detail)).collect();
            Ok(Symbol { faces: faces.map_err(|fault| fault.with_symbol(&name))?, name })
        };
        let mut loaded = task.map(specs, |spec| spec.and_then(load))?;
        repeats(&loaded).into_iter().for_each(|(later, fault)| loaded[later] = Err(fault));
        Ok(loaded)
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>> {
        self.world.read(path, "a picture", picture::MOST_MEGABYTES)
    }

    fn make(&self, spec: &FaceSpec, detail: u32) -> Result<Face> {
        let face = |source: &[u8], Artwork { drawing, crop, silhouette, emphasis }| {
            let hash = content_hash(source);
            Face { spec: spec.clone(), hash, drawing, crop, silhouette, emphasis }
        };
        let picture = |source: &[u8], treatment: Treatment| {
            let artwork = picture::artwork(source, treatment, detail.max(1), &self.fonts);
            Ok(face(source, artwork.map_err(|fault| fault.about(spec.describe()))?))
        };
        let unknown = || error!(spec.describe(), " does not exist");
        let whole = Treatment::WHOLE;
        match spec {
            FaceSpec::File { path, treatment } => picture(&self.read(path)?, *treatment),
            FaceSpec::BuiltIn { name } => picture(built_in::svg(name).ok_or_else(unknown)?, whole),
            FaceSpec::Emoji { emoji } => picture(emoji::svg(emoji).ok_or_else(unknown)?.as_bytes(), whole),
            FaceSpec::Text { text, colour, style } => {
                Ok(face(text.as_bytes(), text::lettering(text, *colour, *style, &self.fonts)?))
            }
        }
    }
}

/// Two symbols that show the same thing would give some cards two matches. Each fault comes with the
/// place of the later one.
fn repeats(symbols: &[Result<Symbol>]) -> Vec<(usize, Error)> {
    let mut first_shown: HashMap<String, (&Symbol, &Face)> = HashMap::new();
    let mut repeats = Vec::new();
    let loaded =
        symbols.iter().enumerate().filter_map(|(place, symbol)| Some((place, symbol.as_ref().ok()?)));
    let faces = loaded.flat_map(|(place, symbol)| symbol.faces.iter().map(move |face| (place, symbol, face)));
    for (place, symbol, face) in faces {
        let shown = match &face.spec {
            FaceSpec::Text { text, .. } => text::as_read(text),
            // Two crops of one group photo are two symbols.
            _ => format!("{} {:?}", face.hash, face.crop),
        };
        match first_shown.entry(shown) {
            Entry::Vacant(entry) => drop(entry.insert((symbol, face))),
            Entry::Occupied(entry) => {
                let (first, first_face) = *entry.get();
                if std::ptr::eq(first, symbol) {
                    continue;
                }
                let [one, other] = [first_face, face].map(|face| face.spec.describe());
                let names = format!("{} and {}", quoted(&first.name), quoted(&symbol.name));
                let message = match face.spec {
                    FaceSpec::Text { .. } => text!["{names} would have the same words: both show ", one],
                    _ if one == other => text!["{names} are the same picture: both show ", one],
                    _ => text![one, " and ", other, " are the same picture"],
                };
                let hint =
                    "remove or change one of the two: with a symbol in twice, some cards would match twice";
                repeats
                    .push((place, error!(message; hint).with_symbol(&first.name).with_symbol(&symbol.name)));
            }
        }
    }
    repeats
}
