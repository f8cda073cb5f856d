//! Turns recipes into faces, each only once.

use std::{
    collections::{HashMap, hash_map::Entry},
    fs,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::SystemTime,
};

use rayon::prelude::*;

use super::{
    Crop, Face, FaceSpec, Fonts, Symbol, SymbolSpec, Treatment, built_in, emoji, face::Artwork, picture, text,
};
use crate::{
    Error, Result,
    common::{
        files,
        progress::{Progress, Task},
    },
};

pub struct Loader {
    fonts: Arc<Fonts>,
    /// By [`key`] and detail.
    cache: Mutex<Cache>,
}

type Cache = HashMap<(String, u32), (Stamp, Arc<Face>)>;

/// A file's length and time, which tell when it has been edited.
type Stamp = Option<(u64, Option<SystemTime>)>;

/// A spec holds floats, so it cannot be hashed as it is.
fn key(spec: &FaceSpec) -> String {
    format!("{spec:?}")
}

fn stamp(spec: &FaceSpec) -> Stamp {
    let FaceSpec::File { path, .. } = spec else { return None };
    fs::metadata(path).ok().map(|metadata| (metadata.len(), metadata.modified().ok()))
}

impl Loader {
    pub fn new(fonts: Arc<Fonts>) -> Self {
        Self { fonts, cache: Mutex::default() }
    }

    pub fn fonts(&self) -> &Arc<Fonts> {
        &self.fonts
    }

    /// A raster keeps about as many pixels as a square of side `detail`.
    pub fn face(&self, spec: &FaceSpec, detail: u32) -> Result<Arc<Face>> {
        let (key, stamp) = ((key(spec), detail), stamp(spec));
        if let Some((_, face)) = self.cache().get(&key).filter(|(cached, _)| *cached == stamp) {
            return Ok(face.clone());
        }
        let face = Arc::new(self.make(spec, detail)?);
        self.cache().insert(key, (stamp, face.clone()));
        Ok(face)
    }

    /// Forgets every face that is not one of these symbols'.
    #[cfg(any(test, feature = "studio"))]
    pub fn retain(&self, symbols: &[SymbolSpec]) {
        let wanted: std::collections::HashSet<String> =
            symbols.iter().flat_map(|symbol| &symbol.faces).map(key).collect();
        self.cache().retain(|(key, _), _| wanted.contains(key));
    }

    /// Loads them all, or names every one that is bad or the same as another.
    pub fn symbols(&self, specs: &[SymbolSpec], detail: u32, progress: &dyn Progress) -> Result<Vec<Symbol>> {
        let task = Task::start(progress, "Reading symbols", specs.len());
        let load = |spec: &SymbolSpec| spec.faces.iter().map(|face| self.face(face, detail)).collect();
        let loaded: Vec<Vec<Result<Arc<Face>>>> =
            specs.par_iter().with_max_len(1).map(|spec| task.step(|| load(spec))).collect::<Result<_>>()?;

        let mut faults = Vec::new();
        let mut symbols = Vec::new();
        for (spec, faces) in specs.iter().zip(loaded) {
            let faces = faces.into_iter().filter_map(|face| face.map_err(|fault| faults.push(fault)).ok());
            symbols.push(Symbol { name: spec.name.clone(), faces: faces.collect() });
        }
        faults.extend(repeats(&symbols).into_iter().map(|(_, fault)| fault));
        Error::all_of(faults, "symbols cannot be used")?;
        Ok(symbols)
    }

    /// Loads each by itself. Of two that are the same, the later is refused.
    #[cfg(feature = "studio")]
    pub fn each(
        &self,
        specs: Vec<Result<SymbolSpec>>,
        detail: u32,
        progress: &dyn Progress,
    ) -> Result<Vec<Result<Symbol>>> {
        let task = Task::start(progress, "Reading symbols", specs.len());
        let load = |SymbolSpec { name, faces }| {
            Ok(Symbol {
                name,
                faces: faces.iter().map(|face| self.face(face, detail)).collect::<Result<_>>()?,
            })
        };
        let steps = specs.into_par_iter().with_max_len(1).map(|spec| task.step(|| spec.and_then(load)));
        let mut loaded: Vec<Result<Symbol>> = steps.collect::<Result<_>>()?;
        let (places, symbols): (Vec<usize>, Vec<Symbol>) = loaded
            .iter()
            .enumerate()
            .filter_map(|(place, symbol)| Some((place, symbol.clone().ok()?)))
            .unzip();
        repeats(&symbols).into_iter().for_each(|(later, fault)| loaded[places[later]] = Err(fault));
        Ok(loaded)
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn make(&self, spec: &FaceSpec, detail: u32) -> Result<Face> {
        let face = |source: &[u8], Artwork { drawing, crop, silhouette, emphasis }| {
            let hash = files::content_hash(source);
            Face { spec: spec.clone(), hash, drawing, crop, silhouette, emphasis }
        };
        let picture = |source: &[u8], treatment: Treatment| {
            let artwork = picture::artwork(source, treatment, detail.max(1), &self.fonts);
            Ok(face(source, artwork.map_err(|fault| fault.about(spec.describe()))?))
        };
        let unknown = || Error::new(format!("{} does not exist", spec.describe()));
        let whole = Treatment { crop: Crop::None, ..Treatment::default() };
        match spec {
            FaceSpec::File { path, treatment } => {
                picture(&files::read(path, "a picture", picture::MOST_MEGABYTES)?, *treatment)
            }
            FaceSpec::BuiltIn { name } => picture(built_in::svg(name).ok_or_else(unknown)?, whole),
            FaceSpec::Emoji { emoji } => picture(emoji::svg(emoji).ok_or_else(unknown)?.as_bytes(), whole),
            FaceSpec::Text { text, colour } => {
                Ok(face(text.as_bytes(), text::lettering(text, *colour, &self.fonts)?))
            }
        }
    }
}

/// Two symbols that show the same thing would give some cards two matches. Each fault comes with the
/// place of the later one.
fn repeats(symbols: &[Symbol]) -> Vec<(usize, Error)> {
    let mut first_shown: HashMap<String, (&Symbol, &Face)> = HashMap::new();
    let mut repeats = Vec::new();
    for (place, symbol, face) in symbols
        .iter()
        .enumerate()
        .flat_map(|(place, symbol)| symbol.faces.iter().map(move |face| (place, symbol, face)))
    {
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
                let names = format!("\"{}\" and \"{}\"", first.name, symbol.name).replace('\n', " ");
                let message = match face.spec {
                    FaceSpec::Text { .. } => format!("{names} would have the same words: both show {one}"),
                    _ if one == other => format!("{names} are the same picture: both show {one}"),
                    _ => format!("{one} and {other} are the same picture"),
                };
                let hint =
                    "remove or change one of the two: with a symbol in twice, some cards would match twice";
                repeats.push((place, Error::new(message).with_hint(hint)));
            }
        }
    }
    repeats
}
