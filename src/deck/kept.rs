//! Cards that were laid out earlier: whether they still fit, and the deck that they make again.

use std::{path::Path, sync::Arc};

use super::{Deck, backdrop::Backdrop, selection::Selection};
use crate::{
    common::{geometry, messages::*, progress::Progress, world::World},
    cutout::Drawing,
    design::{Design, Rule},
    import::Sources,
    layout::{Card, Shape, Spacing},
    material::{Entry, Material, Roster},
    options::{Job, LayoutSettings},
    outline::Silhouette,
    symbols::{Face, FaceSpec, Loader, SymbolId, SymbolSpec, alike_groups, alike_warnings},
};

/// A deck as it was built, without its pictures.
#[derive(Clone)]
pub struct StoredDeck {
    pub rule: Rule,
    pub shape: Shape,
    pub spacing: Spacing,
    pub symbols: Vec<StoredSymbol>,
    pub cards: Vec<Card>,
}

#[derive(Clone)]
pub struct StoredSymbol {
    pub id: SymbolId,
    pub name: String,
    pub faces: Vec<StoredFace>,
}

#[derive(Clone)]
pub struct StoredFace {
    pub spec: FaceSpec,
    pub hash: String,
    pub silhouette: Silhouette,
}

impl StoredDeck {
    /// The symbols of each card.
    pub fn hands(&self) -> Vec<Vec<usize>> {
        self.cards
            .iter()
            .map(|card| card.placements.iter().map(|placement| placement.symbol).collect())
            .collect()
    }

    pub fn faces(&self) -> impl Iterator<Item = &StoredFace> {
        self.symbols.iter().flat_map(|symbol| &symbol.faces)
    }
}

/// How firmly cards are kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    /// While they are what a fresh layout would be.
    WhileFresh,
    /// They were moved by hand, so they also outlast a change in which of ours would be lent.
    ByHand,
    /// The user asked for these very cards.
    Always,
}

/// Stored cards, with the material and the settings that they were made from. Both sides of a comparison
/// are worked out from those by today's rules, so a release that changes a rule changes no kept card.
#[derive(Clone)]
pub struct Kept {
    pub stored: StoredDeck,
    pub material: Material,
    pub settings: LayoutSettings,
    pub back: Option<Backdrop>,
    pub keeping: Keeping,
}

impl Kept {
    /// Whether each dealt symbol would have the shape that it had, on the same card.
    pub fn shows_the_same(&self, material: &Material, settings: &LayoutSettings) -> bool {
        let shown = |material: &Material, settings: &LayoutSettings| {
            let roster = Roster::of(&self.with_its_lent(material), &settings.looks);
            let shapes = |id| Some(Vec::from_iter(roster.symbol(id)?.faces.iter().map(FaceSpec::shape)));
            let shapes = Vec::from_iter(self.stored.symbols.iter().map(|symbol| shapes(symbol.id)));
            (settings.style, settings.seed, roster.is_split, shapes)
        };
        shown(&self.material, &self.settings) == shown(material, settings)
    }

    /// Whether the same symbols would be chosen for the same cards.
    pub fn deals_the_same(&self, now: &Selection, world: &dyn World, sources: &Sources) -> bool {
        let Ok(then) = Selection::of(world, &self.material, &self.settings, sources) else { return false };
        let ids = |selection: &Selection| Vec::from_iter(selection.specs.iter().map(|spec| spec.id));
        let lends_the_same = self.keeping == Keeping::ByHand || then.material.lent == now.material.lent;
        then.design == now.design && ids(&then) == ids(now) && lends_the_same
    }

    fn with_its_lent(&self, material: &Material) -> Material {
        let is_unowned = |lent: &&Entry| material.entries.iter().all(|own| own.id != lent.id);
        Material { lent: self.material.lent.iter().filter(is_unowned).cloned().collect(), ..material.clone() }
    }

    /// The stored cards and faces, under the names, paths and colours that `material` and `job` now give.
    pub fn deck(
        &self,
        material: &Material,
        job: &Job,
        loader: &Loader,
        progress: &dyn Progress,
    ) -> Result<Deck> {
        let design = Design::new(self.stored.hands(), self.stored.rule)?;
        let material = self.with_its_lent(material);
        let roster = Roster::of(&material, &job.layout.looks);
        let is_recoloured = job.layout.text_colour != self.settings.text_colour;
        let mut specs = Vec::new();
        let mut lost = Vec::new();
        for stored in &self.stored.symbols {
            match restored(stored, &roster, is_recoloured, loader) {
                Ok(spec) => specs.push(spec),
                Err(fault) => lost.push(fault),
            }
        }
        refuse(lost, text!("put-symbols-back", Key::Symbols))?;

        let mut symbols = loader.symbols(&specs, job.layout.looks.detail, progress)?;
        let faces = symbols.iter_mut().flat_map(|symbol| &mut symbol.faces);
        let is_confined = confine(faces.zip(self.stored.faces()))?;
        let alike = alike_warnings(&symbols, &alike_groups(&symbols, job.layout.style.rotation));
        let spare = roster.symbols.into_iter().filter(|spec| specs.iter().all(|dealt| dealt.id != spec.id));
        let mut deck = Deck {
            material,
            symbols,
            cards: self.stored.cards.clone(),
            is_split: roster.is_split,
            is_confined,
            back: None,
            spare: spare.map(|spec| spec.name).collect(),
            notes: roster.notes,
            warnings: [roster.warnings, design.warnings().into_iter().collect(), alike].concat(),
            design,
        };
        let stored_styles = self.stored.faces().map(|face| face.spec.text_style());
        if is_recoloured || !deck.faces().map(|face| face.spec.text_style()).eq(stored_styles) {
            deck.deal_inks(job);
        }
        Ok(deck)
    }
}

pub(super) fn refuse(lost: Vec<Error>, hint: Text) -> Result<()> {
    Error::listing(text!("symbols-changed"), lost).map_err(|fault| fault.with_hint(hint))
}

fn restored(
    stored: &StoredSymbol,
    roster: &Roster,
    is_recoloured: bool,
    loader: &Loader,
) -> Result<SymbolSpec> {
    let now = roster.symbol(stored.id).ok_or_else(|| error!("symbol-gone", name = stored.name))?;
    let face = |(index, then): (usize, &StoredFace)| match then.spec.file() {
        Some(was) => found_again(then, was, &now.faces, loader),
        None => Ok(recoloured(then.spec.clone(), now.faces.get(index), is_recoloured)),
    };
    let faces = stored.faces.iter().enumerate().map(face).collect::<Result<_>>()?;
    Ok(SymbolSpec { id: stored.id, name: now.name.clone(), faces })
}

/// A picture is known by its content, wherever it now lies.
fn found_again(then: &StoredFace, was: &Path, now: &[FaceSpec], loader: &Loader) -> Result<FaceSpec> {
    let has_its_content = |path: &Path| loader.hash(path).is_ok_and(|hash| hash == then.hash);
    let Some((path, face)) =
        now.iter().filter_map(|face| Some((face.file()?, face))).find(|(path, _)| has_its_content(path))
    else {
        return loss(was, then, loader).map_or(Ok(then.spec.clone()), Err);
    };
    let spec = then.spec.clone().with_file(path);
    Ok(match face.cut() {
        Some(cut) if spec.cut() == Some(cut) => spec.with_cut(cut.clone(), face.findings().to_vec()),
        _ => spec,
    })
}

/// What has become of a picture, unless it is as it was.
pub(super) fn loss(path: &Path, stored: &StoredFace, loader: &Loader) -> Option<Error> {
    match loader.hash(path) {
        Ok(now) => (now != stored.hash).then(|| error!("symbol-changed", name = path)),
        Err(_) if !loader.world.exists(path) => Some(error!("symbol-gone", name = path)),
        Err(fault) => Some(fault),
    }
}

/// A colour moves nothing, so a word takes the one that it has since been given.
fn recoloured(mut face: FaceSpec, now: Option<&FaceSpec>, is_recoloured: bool) -> FaceSpec {
    if let FaceSpec::Text { colour, style, .. } = &mut face
        && let Some(FaceSpec::Text { colour: new_colour, style: new_style, .. }) = now
        && (is_recoloured || style.keeps_colour || new_style.keeps_colour)
    {
        *colour = *new_colour;
        style.keeps_colour = new_style.keeps_colour;
    }
    face
}

/// Gives each face the room that was stored for it. Returns whether any must be clipped to its stored outline.
fn confine<'a>(faces: impl Iterator<Item = (&'a mut Arc<Face>, &'a StoredFace)>) -> Result<bool> {
    let mut is_confined = false;
    let mut spilt = Vec::new();
    for (face, StoredFace { silhouette: then, .. }) in faces {
        let now = &face.silhouette;
        if (now.anchor, now.unit, &now.outline) != (then.anchor, then.unit, &then.outline) {
            // Clipping would take pieces out of a word that another font has made wider.
            if spills(face, then) {
                spilt.push(error!("font-changed", look = face.spec.describe()));
            }
            Arc::make_mut(face).silhouette = then.clone();
            is_confined = true;
        } else if now.room != then.room {
            Arc::make_mut(face).silhouette.room = then.room.clone();
        }
    }
    refuse(spilt, text!("give-font-again", Key::Font)).map(|()| is_confined)
}

/// Whether lettering runs outside an outline that was stored for it.
fn spills(face: &Face, stored: &Silhouette) -> bool {
    let Drawing::Shapes(shapes) = &face.drawing else { return false };
    let points = shapes.iter().flat_map(|(path, _)| path.iter().filter_map(|element| element.end_point()));
    let is_inside = |point| stored.outline.parts().iter().any(|part| geometry::contains(part, point));
    !points.map(|point| stored.source_to_unit() * point).all(is_inside)
}
