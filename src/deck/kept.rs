//! The deck that earlier cards make again.

use std::{path::Path, sync::Arc};

use super::{
    Deck,
    amend::NewFaces,
    cut,
    earlier::{Keeping, Kept},
    sizing,
    stored::{StoredFace, StoredSymbol},
};
use crate::{
    common::{colour::Colour, geometry, messages::*, progress::Progress},
    cutout::Drawing,
    design::Design,
    material::{Material, Roster, trim_colour},
    options::Job,
    outline::Silhouette,
    symbols::{Face, FaceSpec, Loader, Symbol, SymbolSpec, alike_groups, alike_warnings},
    things::Dress,
    typeset::faces::FontRecord,
};

/// For each face of a symbol, the stored one that it still is.
type Origins<'a> = Vec<Option<&'a StoredFace>>;

impl Kept {
    /// The stored cards under the names, paths and colours that `material` and `job` now give. A symbol that has
    /// changed is fitted in where it was.
    pub fn deck(
        &self,
        material: &Material,
        job: &Job,
        loader: &Loader,
        progress: &dyn Progress,
    ) -> Result<Deck> {
        let design = Design::new(self.stored.hands(), self.stored.rule)?;
        let (mut material, seats) = self.seating(material, job)?;
        let roster = Roster::of(&material, &job.layout.looks);
        let then = Roster::of(&self.material, &self.settings.looks);
        let mut specs = Vec::new();
        let mut origins = Vec::new();
        let mut lost = Vec::new();
        for (seat, (stored, id)) in self.stored.symbols.iter().zip(seats).enumerate() {
            let now = roster.symbol(id).ok_or_else(|| error!("symbol-gone", name = stored.name));
            let restored = now.and_then(|now| {
                let origins = self.origins(stored, &then, now, loader);
                // A new photo takes its seat's colour, which no other on these cards has.
                let polishes = stored.faces.iter().map(|face| face.spec.polish());
                let trim = polishes
                    .flat_map(|polish| polish.rim.or(polish.ribbon))
                    .next()
                    .unwrap_or(trim_colour(seat));
                let name = self.lasting_name(stored, &then, now, &roster);
                Ok((SymbolSpec { name, ..self.restored(now, &origins, trim, job, loader)? }, origins))
            });
            match restored {
                Ok((spec, own)) => {
                    specs.push(spec);
                    origins.push(own);
                }
                Err(fault) => lost.push(fault),
            }
        }
        refuse(lost, put_back())?;

        let mut symbols = loader.symbols(&specs, job.layout.looks.detail, progress)?;
        cut::settle(&mut material, &specs, &job.layout.looks, loader);
        let is_placed_anew = self.is_placed_anew(job);
        let is_confined = !is_placed_anew && self.confine(&mut symbols, &mut origins, job)?;
        let alike =
            alike_warnings(&symbols, &alike_groups(&symbols, job.layout.style.rotation, &loader.impressions));
        let mut spare = roster.symbols;
        self.leave_out_other_parts(&mut spare);
        spare.retain(|spec| specs.iter().all(|dealt| dealt.id != spec.id));
        let mut deck = Deck {
            material,
            symbols,
            cards: self.stored.cards.clone(),
            is_split: roster.is_split,
            is_confined,
            back: None,
            dress: None,
            fonts: Default::default(),
            spare: spare.into_iter().map(|spec| spec.name).collect(),
            notes: roster.notes,
            warnings: [roster.warnings, sizing::warnings(&design, &job.layout.deck), alike].concat(),
            design,
        };
        let new = NewFaces(origins.iter().map(|own| own.iter().map(Option::is_none).collect()).collect());
        deck.show_new_faces(&self.stored, &new, job);
        if job.layout.text_colour != self.settings.text_colour {
            deck.deal_inks(job);
        }
        match is_placed_anew {
            true => deck.place_anew(job, progress)?,
            false => deck.make_room_for(&self.stored, &new, job)?,
        }
        Ok(deck)
    }

    /// One of ours keeps the name that it had, whatever the index now calls it.
    fn lasting_name(
        &self,
        stored: &StoredSymbol,
        then: &Roster,
        now: &SymbolSpec,
        roster: &Roster,
    ) -> String {
        let is_ours = self.material.lent.iter().any(|lent| lent.id == stored.id);
        let is_unrenamed = then.symbol(stored.id).is_some_and(|then| then.name == now.name);
        let is_free = || roster.symbols.iter().all(|symbol| symbol.name != stored.name);
        if is_ours && is_unrenamed && is_free() { stored.name.clone() } else { now.name.clone() }
    }

    /// Cards that may be on paper keep their fonts, unless the job asks for others.
    pub fn fonts_for(&self, job: &Job) -> FontRecord {
        let stay = self.keeping != Keeping::Loosely && self.settings.font == job.layout.font;
        if stay { self.fonts.clone() } else { FontRecord::new() }
    }

    /// That of the job's theme, as it was if these cards had that theme.
    pub fn dress_for(&self, job: &Job) -> Option<Dress> {
        self.dress.clone().filter(|_| self.settings.deck.theme == job.layout.deck.theme)
    }

    fn origins<'a>(
        &self,
        stored: &'a StoredSymbol,
        then: &Roster,
        now: &SymbolSpec,
        loader: &Loader,
    ) -> Origins<'a> {
        let was = then.symbol(stored.id).map_or(&[][..], |symbol| &symbol.faces);
        let is_as_it_was = |index: usize| {
            let (Some(was), Some(now)) = (was.get(index), now.faces.get(index)) else { return false };
            let Some(path) = now.file() else { return was.shape() == now.shape() };
            let has_its_content = |face: &StoredFace| loader.hash(path).is_ok_and(|hash| hash == face.hash);
            was.shape().with_file(path) == now.shape() && stored.faces.get(index).is_none_or(has_its_content)
        };
        let is_untouched = || was.len() == now.faces.len() && (0..was.len()).all(is_as_it_was);
        if self.keeping == Keeping::Exactly || is_untouched() {
            return stored.faces.iter().map(Some).collect();
        }
        (0..now.faces.len()).map(|index| stored.faces.get(index).filter(|_| is_as_it_was(index))).collect()
    }

    fn restored(
        &self,
        now: &SymbolSpec,
        origins: &Origins,
        trim: Colour,
        job: &Job,
        loader: &Loader,
    ) -> Result<SymbolSpec> {
        let is_recoloured = job.layout.text_colour != self.settings.text_colour;
        let face = |(index, origin): (usize, &Option<&StoredFace>)| {
            let Some(then) = origin else { return Ok(now.faces[index].clone().trimmed_in(trim)) };
            match then.spec.file() {
                Some(was) => found_again(then, was, &now.faces, loader),
                None => Ok(recoloured(then.spec.clone(), now.faces.get(index), is_recoloured)),
            }
        };
        let faces = origins.iter().enumerate().map(face).collect::<Result<_>>()?;
        Ok(SymbolSpec { id: now.id, name: now.name.clone(), faces })
    }

    /// Gives each face the room that was stored for it, and returns whether any must be clipped to its stored
    /// outline. One that clipping would spoil loses its origin.
    fn confine(&self, symbols: &mut [Symbol], origins: &mut [Origins], job: &Job) -> Result<bool> {
        let has_other_font = job.layout.font != self.settings.font;
        let mut is_confined = false;
        let mut spilt = Vec::new();
        let faces = symbols.iter_mut().flat_map(|symbol| &mut symbol.faces);
        for (face, origin) in faces.zip(origins.iter_mut().flatten()) {
            let Some(StoredFace { silhouette: then, spec, .. }) = *origin else { continue };
            let now = &face.silhouette;
            if (now.anchor, now.unit, &now.outline) == (then.anchor, then.unit, &then.outline) {
                if now.room != then.room {
                    Arc::make_mut(face).silhouette.room = then.room.clone();
                }
                continue;
            }
            // Clipping would take pieces out of a word that another font has made wider.
            let is_spilt = spills(face, then) || has_other_font && face.caption.is_some();
            let is_lettered = face.em_at(1.0).is_some();
            let is_other = is_spilt || has_other_font && is_lettered || face.spec.cut() != spec.cut();
            if is_other && self.keeping != Keeping::Exactly {
                *origin = None;
                continue;
            }
            if is_spilt {
                spilt.push(error!("font-changed", look = face.spec.describe()));
            }
            Arc::make_mut(face).silhouette = then.clone();
            is_confined = true;
        }
        refuse(spilt, text!("give-font-again", Key::Font, Key::Update)).map(|()| is_confined)
    }
}

pub(super) fn put_back() -> Text {
    text!("put-symbols-back", Key::Update, Key::Symbols)
}

pub(super) fn refuse(lost: Vec<Error>, hint: Text) -> Result<()> {
    Error::listing(text!("symbols-changed"), lost).map_err(|fault| fault.with_hint(hint))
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

/// Whether lettering runs outside an outline that was stored for it.
fn spills(face: &Face, stored: &Silhouette) -> bool {
    let Drawing::Shapes(shapes) = &face.drawing else { return false };
    let points = shapes.iter().flat_map(|(path, _)| path.iter().filter_map(|element| element.end_point()));
    let is_inside = |point| stored.outline.parts().iter().any(|part| geometry::contains(part, point));
    !points.map(|point| stored.source_to_unit() * point).all(is_inside)
}
