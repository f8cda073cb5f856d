//! From a kept layout back to a deck: each stored symbol is found again among the user's.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
    sync::Arc,
};

use super::{Deck, kept::Kept};
use crate::{
    common::{colour::Colour, geometry, messages::*, parallel, progress::Progress},
    cutout::Drawing,
    design::Design,
    import::{Entry, Roster},
    manifest::StoredFace,
    options::Job,
    outline::Silhouette,
    symbols::{Face, FaceSpec, Loader, SymbolSpec, alike_groups, alike_warnings, built_in},
};

impl Kept {
    /// Whether any of the deck's symbols is among these.
    pub fn draws_on(&self, roster: &Roster, loader: &Loader) -> bool {
        let today = Today::of(roster, loader);
        self.stored.faces.iter().any(|faces| today.find(faces).is_some())
    }

    /// With a roster, each symbol must be in it as it was, and takes its name and its file from there.
    /// With none, the manifest's own paths are read.
    pub fn deck(
        &self,
        job: &Job,
        roster: Option<&Roster>,
        loader: &Loader,
        progress: &dyn Progress,
    ) -> Result<Deck> {
        let design =
            Design::new(self.hands(), self.stored.rule).map_err(|fault| fault.about(file(&self.path)))?;
        let is_recoloured = job.settings().text_colour != self.settings(&*loader.world)?.text_colour;
        let (specs, spare) = self.specs(job, roster, is_recoloured, loader)?;
        let mut symbols = loader.symbols(&specs, job.detail(), progress)?;
        let (mut is_confined, mut lost) = (false, Vec::new());
        let faces = symbols.iter_mut().flat_map(|symbol| &mut symbol.faces);
        for (face, StoredFace { silhouette: then, .. }) in faces.zip(self.stored.faces.iter().flatten()) {
            let now = &face.silhouette;
            if (now.anchor, now.unit, &now.outline) != (then.anchor, then.unit, &then.outline) {
                // Clipping would take pieces out of a word that another font has made wider.
                lost.extend(
                    spills(face, then).then(|| error!(face.spec.describe(), " is now set in another font")),
                );
                *face = Arc::new(Face { silhouette: then.clone(), ..Face::clone(face) });
                is_confined = true;
            } else if now.room != then.room {
                let silhouette = Silhouette { room: then.room.clone(), ..now.clone() };
                *face = Arc::new(Face { silhouette, ..Face::clone(face) });
            }
        }
        self.refuse(lost, text!["give the font that it had with ", Key::Font, ", or build a new deck"])?;

        let read = roster.iter().flat_map(|roster| roster.warnings.clone());
        let alike = alike_warnings(&symbols, &alike_groups(&symbols, job.style.rotation));
        let warnings = read.chain(design.warnings()).chain(alike).collect();
        let unread = job.symbols.iter().filter(|_| roster.is_none());
        let notes = unread
            .map(|path| text!["The symbols are the manifest's: ", file(path), " no longer gives them."]);
        let cards = self.stored.cards.clone();
        let mut deck =
            Deck { design, symbols, cards, is_confined, back: None, spare, notes: notes.collect(), warnings };
        let stored = self.stored.faces.iter().flatten().map(|face| face.spec.text_style());
        if is_recoloured || !deck.faces().map(|face| face.spec.text_style()).eq(stored) {
            deck.deal_inks(job);
        }
        Ok(deck)
    }

    /// The stored symbols under today's names, paths and colours, and the names of the roster's others.
    fn specs(
        &self,
        job: &Job,
        roster: Option<&Roster>,
        is_recoloured: bool,
        loader: &Loader,
    ) -> Result<(Vec<SymbolSpec>, Vec<String>)> {
        let today = roster.map(|roster| Today::of(roster, loader));
        let is_related = roster.is_some_and(|roster| self.draws_on(roster, loader));
        let source = job.symbols.as_ref().map_or(text!["the built-in pictures"], |path| text![file(path)]);
        let (mut specs, mut lost, mut used) = (Vec::new(), Vec::new(), HashSet::new());
        for (name, stored) in self.stored.names.iter().zip(&self.stored.faces) {
            let faces = stored.iter().map(|face| face.spec.clone()).collect();
            let mut spec = SymbolSpec { name: name.clone(), faces };
            let found = today.as_ref().map(|today| (today.roster, today.find(stored)));
            let listed = found.and_then(|(roster, found)| found.filter(|_| !roster.is_bare));
            for (index, face) in spec.faces.iter_mut().enumerate() {
                let look = stored[..index].iter().filter(|face| face.spec.text_style().is_some()).count();
                let usual = is_recoloured.then(|| job.roster.ink_of(specs.len(), look));
                recolour(face, listed.and_then(|listed| listed.faces.get(index)), usual);
            }
            match found {
                None => lost.extend(stored.iter().filter_map(|face| loss(face.spec.file()?, face, loader))),
                Some((roster, Some(found))) => {
                    used.insert(&found.name);
                    for (face, now) in spec.faces.iter_mut().zip(&found.faces) {
                        if let (FaceSpec::File { path, .. }, Some(now)) = (face, now.file()) {
                            now.clone_into(path);
                        }
                    }
                    let is_whole_entry =
                        !roster.is_bare && found.faces[0].treatment() == spec.faces[0].treatment();
                    spec.name = if is_whole_entry { found.name.clone() } else { spec.name };
                }
                Some((roster, None)) => {
                    let is_lent = job.fill && Roster::could_lend(&spec.faces[0], &specs, job.roster.faces);
                    let needs_no_file = roster.is_bare && spec.faces[0].file().is_none();
                    if let FaceSpec::BuiltIn { name } = &spec.faces[0]
                        && job.roster.language.is_some()
                    {
                        let known = built_in::names().into_iter().find(|known| known == name);
                        spec.name = known
                            .map_or(spec.name, |name| Entry::built_in(name).translated(job.language).name());
                    }
                    if !(is_related && (is_lent || needs_no_file)) {
                        lost.push(absence(name, stored, roster, &source, loader));
                    }
                }
            }
            specs.push(spec);
        }
        self.refuse(
            lost,
            text!["put them back, say with ", Key::Symbols, " where they are now, or build a new deck"],
        )?;
        let mut names = HashSet::new();
        if let Some(twice) = specs.iter().find(|spec| !names.insert(&spec.name)) {
            bail!("two symbols of ", file(&self.path), " would be called \"", &twice.name, "\"";
                "rename one of them");
        }
        let unused =
            roster.iter().flat_map(|roster| &roster.symbols).filter(|spec| !used.contains(&spec.name));
        let spare = unused.map(|spec| spec.name.clone()).collect();
        Ok((specs, spare))
    }

    fn refuse(&self, lost: Vec<Error>, hint: Text) -> Result<()> {
        let heading = text!["the symbols are not as they were when ", file(&self.path), " was built"];
        Error::listing(lost, heading).map_err(|fault| fault.with_hint(hint))
    }
}

/// A roster's symbols by what they show, whatever they are called and wherever their files lie.
struct Today<'a> {
    roster: &'a Roster,
    by_looks: HashMap<Vec<String>, &'a SymbolSpec>,
    /// By their hashes, the photos that stand for each person in them.
    groups: HashMap<String, &'a SymbolSpec>,
}

impl<'a> Today<'a> {
    fn of(roster: &'a Roster, loader: &Loader) -> Self {
        let hash = |face: &FaceSpec| face.file().and_then(|path| loader.hash(path).ok()).unwrap_or_default();
        // Release 1 showed only the first two looks.
        let keyed = |spec: &'a SymbolSpec| {
            let all = looks(spec.faces.iter().map(|face| (face, hash(face))), roster);
            [(all[..all.len().min(2)].to_vec(), spec), (all, spec)]
        };
        // Reversed, so that of two copies the first is found.
        let by_looks = parallel::map(roster.symbols.iter().rev(), keyed).into_iter().flatten().collect();
        Self {
            roster,
            by_looks,
            groups: roster.group_photos().map(|spec| (hash(&spec.faces[0]), spec)).collect(),
        }
    }

    fn find(&self, stored: &[StoredFace]) -> Option<&'a SymbolSpec> {
        self.by_looks
            .get(&looks(stored.iter().map(|face| (&face.spec, face.hash.clone())), self.roster))
            .or_else(|| self.groups.get(&stored[0].hash))
            .copied()
    }
}

/// Of faces with the hashes of their files. A bare folder knows a symbol by its picture alone.
fn looks<'a>(faces: impl Iterator<Item = (&'a FaceSpec, String)>, roster: &Roster) -> Vec<String> {
    let look = |(face, hash): (&FaceSpec, String)| match face {
        FaceSpec::File { .. } if roster.is_bare => hash,
        FaceSpec::File { treatment, caption, .. } => format!("{hash} {treatment:?} {caption:?}"),
        FaceSpec::Text { text, .. } => format!("{:?}", text.trim()),
        FaceSpec::BuiltIn { .. } | FaceSpec::Emoji { .. } => format!("{face:?}"),
    };
    faces.take(if roster.is_bare { 1 } else { usize::MAX }).map(look).collect()
}

/// A colour moves nothing, so a word takes the one that its list now gives it, or else a new `usual` one.
fn recolour(face: &mut FaceSpec, listed: Option<&FaceSpec>, usual: Option<Colour>) {
    let FaceSpec::Text { colour, style, .. } = face else { return };
    match listed {
        Some(FaceSpec::Text { colour: now, style: said, .. }) if said.keeps_colour || style.keeps_colour => {
            (*colour, style.keeps_colour) = (*now, said.keeps_colour);
        }
        _ => *colour = usual.filter(|_| !style.keeps_colour).unwrap_or(*colour),
    }
}

/// What has become of a picture, unless it is as it was.
fn loss(path: &Path, stored: &StoredFace, loader: &Loader) -> Option<Error> {
    match loader.hash(path) {
        Ok(now) => (now != stored.hash).then(|| error!(file(path), " has changed")),
        Err(_) if !loader.world.exists(path) => Some(error!(file(path), " is gone")),
        Err(fault) => Some(fault),
    }
}

/// Why a symbol is not found in a roster.
fn absence(name: &str, stored: &[StoredFace], roster: &Roster, source: &Text, loader: &Loader) -> Error {
    let lost = stored[0].spec.file().and_then(|was| {
        let namesake = roster.files().find(|path| path.file_name() == was.file_name());
        loss(namesake.unwrap_or(was), &stored[0], loader)
    });
    let shown = Text::joined(stored.iter().map(|face| face.spec.describe()), " with ");
    lost.unwrap_or_else(|| error!(shown, " has changed, or is not in ", source.clone())).with_symbol(name)
}

/// Whether lettering runs outside an outline that was stored for it.
fn spills(face: &Face, stored: &Silhouette) -> bool {
    let Drawing::Shapes(shapes) = &face.drawing else { return false };
    let points = shapes.iter().flat_map(|(path, _)| path.iter().filter_map(|element| element.end_point()));
    let is_inside = |point| stored.outline.parts().iter().any(|part| geometry::contains(part, point));
    !points.map(|point| stored.source_to_unit() * point).all(is_inside)
}
