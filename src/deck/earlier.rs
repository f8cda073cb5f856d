//! Cards that were laid out earlier, and how much of them a change leaves.

use super::{
    backdrop::Backdrop,
    parts::Parts,
    selection::Selection,
    stored::{StoredDeck, StoredSymbol},
};
use crate::{
    common::{messages::*, most, world::World},
    import::Sources,
    material::{
        Entry, Material, Roster,
        fill::{self, Taken},
    },
    options::{Job, LayoutSettings},
    symbols::{FaceSpec, SymbolId, SymbolSpec},
    things::Dress,
    typeset::faces::FontRecord,
};

/// How firmly cards are kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    /// Through a shuffle, and a change to a symbol. Any other change deals them afresh.
    Loosely,
    /// They may be on paper, so each keeps its symbols through any change that allows it. Others are refused.
    Firmly,
    /// The user asked for these cards, with the symbols as they are today.
    Updating,
    /// The user asked for these cards as they were.
    Exactly,
}

/// What a change does to the cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    /// Only those change that show a symbol which has.
    Amended,
    /// Each keeps its symbols, in other places.
    Shuffled,
    /// Each keeps its symbols, on a card of another shape or size.
    Reshaped,
    /// They are of no use with the new ones.
    Other,
}

/// Stored cards, with the material and the settings that they were made from. Both sides of a comparison
/// are worked out from those by today's rules, so a release that changes a rule changes no kept card.
#[derive(Clone)]
pub struct Kept {
    pub stored: StoredDeck,
    pub material: Material,
    pub settings: LayoutSettings,
    pub back: Option<Backdrop>,
    pub dress: Option<Dress>,
    pub fonts: FontRecord,
    pub keeping: Keeping,
}

impl Kept {
    /// `now` is what a fresh deck would be dealt. No picture is read.
    pub fn fit(&self, now: &Selection, job: &Job, world: &dyn World) -> Fit {
        let (before, after) = (&self.settings, &job.layout);
        let then = Selection::of(world, &self.material, before, &job.sources).ok();
        let looks_stay = self.shows_the_same(&LayoutSettings { looks: after.looks, ..before.clone() });
        let theme_stays = before.deck.theme == after.deck.theme;
        let may_stay = match self.keeping {
            _ if now.material.entries.is_empty() && !theme_stays => false,
            Keeping::Loosely => {
                let is_dealt_alike =
                    then.is_some_and(|then| then.design == now.design && own_ids(&then) == own_ids(now));
                let filler_stays = theme_stays || now.material.lent.is_empty();
                is_dealt_alike
                    && looks_stay
                    && filler_stays
                    && before.style == after.style
                    && before.font == after.font
            }
            _ => {
                let is_dealt_alike = then.is_some_and(|then| then.design == now.design);
                let size_stays = is_dealt_alike || self.is_as_large_as(now) || self.can_be_filled(now, job);
                let faces_stay = looks_stay || before.looks.faces == after.looks.faces;
                let piles_stay = Roster::of(&self.material, &before.looks).is_split == now.is_split;
                let is_mostly_new = most(&now.specs, |spec| self.is_newcomer(spec.id, now));
                size_stays && faces_stay && piles_stay && !is_mostly_new
            }
        };
        match may_stay {
            false => Fit::Other,
            true if before.style.shape != after.style.shape => Fit::Reshaped,
            true if self.is_placed_anew(job) => Fit::Shuffled,
            true => Fit::Amended,
        }
    }

    fn is_as_large_as(&self, now: &Selection) -> bool {
        let sizes = self.stored.cards.iter().map(|card| card.placements.len());
        self.stored.rule == now.design.rule()
            && self.stored.symbols.len() == now.design.symbols()
            && sizes.eq(now.design.cards().iter().map(Vec::len))
    }

    /// Whether ours can stand in for symbols that were removed, where a fresh deck would be smaller.
    fn can_be_filled(&self, now: &Selection, job: &Job) -> bool {
        let had = Roster::of_own(&self.material, &self.settings.looks).symbols.len();
        let has_most =
            (had.div_ceil(2)..had).contains(&Roster::of_own(&now.material, &job.layout.looks).symbols.len());
        let may_fill = job.layout.deck.fill.unwrap_or(now.material.is_of_pictures());
        has_most && may_fill && self.settings.deck == job.layout.deck
    }

    /// Whether it takes a place that another of the user's symbols had, or one of ours.
    fn is_newcomer(&self, id: SymbolId, now: &Selection) -> bool {
        let is_own = now.material.entries.iter().any(|entry| entry.id == id);
        let is_sample = now.material.entries.is_empty() && !self.material.entries.is_empty();
        is_sample || is_own && !self.has(id)
    }

    pub fn has(&self, id: SymbolId) -> bool {
        self.stored.symbols.iter().any(|symbol| symbol.id == id)
    }

    pub(super) fn is_placed_anew(&self, job: &Job) -> bool {
        let is_asked_for = matches!(self.keeping, Keeping::Updating | Keeping::Exactly);
        !is_asked_for && (self.settings.style != job.layout.style || self.settings.seed != job.layout.seed)
    }

    pub fn has_letters(&self, settings: &LayoutSettings) -> bool {
        settings.looks.captions || self.material.prints_words(settings.looks.faces)
    }

    /// Whether a choice for the whole deck, such as captions or a font, gives its symbols other looks.
    pub fn is_restyled(&self, job: &Job) -> bool {
        let looks = job.layout.looks;
        let has_lone_words = self.material.entries.iter().any(Entry::is_lone_word);
        self.has_letters(&job.layout) && job.layout.font != self.settings.font
            || has_lone_words && job.layout.illustrating != self.settings.illustrating
            || !self.shows_the_same(&LayoutSettings { looks, ..self.settings.clone() })
    }

    /// Whether under these settings each dealt symbol would have the shape that it had, in the same place.
    pub fn shows_the_same(&self, settings: &LayoutSettings) -> bool {
        let shown = |settings: &LayoutSettings| {
            let roster = Roster::of(&self.material, &settings.looks);
            let shapes = |id| Some(Vec::from_iter(roster.symbol(id)?.faces.iter().map(FaceSpec::shape)));
            let shapes = Vec::from_iter(self.stored.symbols.iter().map(|symbol| shapes(symbol.id)));
            (settings.style, settings.seed, roster.is_split, shapes)
        };
        shown(&self.settings) == shown(settings)
    }

    /// Whether under these settings the same symbols would be chosen for the same cards.
    pub fn deals_the_same(&self, settings: &LayoutSettings, world: &dyn World, sources: &Sources) -> bool {
        let dealt = |settings| {
            let selection = Selection::of(world, &self.material, settings, sources).ok()?;
            Some((own_ids(&selection), selection.design))
        };
        dealt(settings).is_some_and(|now| Some(now) == dealt(&self.settings))
    }

    /// `material` with the symbols that it is lent, and which symbol now has the seat of each stored one.
    /// Whoever is still there keeps their seat, and newcomers take those that are left.
    pub(super) fn seating(&self, material: &Material, job: &Job) -> Result<(Material, Vec<SymbolId>)> {
        let is_unowned = |lent: &&Entry| material.entries.iter().all(|own| own.id != lent.id);
        let lent = Vec::from_iter(self.material.lent.iter().filter(is_unowned).cloned());
        let stored = &self.stored.symbols;
        if self.keeping == Keeping::Exactly {
            return Ok((Material { lent, ..material.clone() }, stored.iter().map(|one| one.id).collect()));
        }
        let material = self.filled_up(material, lent, job)?;
        let mut standing = self.standing(&material, job);
        standing.truncate(stored.len());
        let mut seats = vec![None; stored.len()];
        type Claim = fn(&SymbolSpec, &StoredSymbol) -> bool;
        let claims: [Claim; 3] =
            [|now, then| now.id == then.id, |now, then| now.name == then.name, |_, _| true];
        for has_claim in claims {
            for (seat, then) in seats.iter_mut().zip(stored).filter(|(seat, _)| seat.is_none()) {
                let claimant = standing.iter().position(|now| has_claim(now, then));
                *seat = claimant.map(|place| standing.remove(place).id);
            }
        }
        let seat = |(seat, then): (Option<SymbolId>, &StoredSymbol)| {
            seat.ok_or_else(|| error!("symbol-gone", name = then.name))
        };
        Ok((material, seats.into_iter().zip(stored).map(seat).collect::<Result<_>>()?))
    }

    /// The symbols that may have a seat, which those of a long list's other parts may not.
    fn standing(&self, material: &Material, job: &Job) -> Vec<SymbolSpec> {
        let mut symbols = Roster::of(material, &job.layout.looks).symbols;
        match self.keeping {
            Keeping::Updating => self.leave_out_other_parts(&mut symbols),
            _ => Parts::of(material, &job.layout).narrow(&mut symbols),
        }
        symbols
    }

    pub(super) fn leave_out_other_parts(&self, symbols: &mut Vec<SymbolSpec>) {
        if Parts::of(&self.material, &self.settings).count > 1 {
            symbols.retain(|symbol| self.has(symbol.id) || self.material.place(symbol.id).is_err());
        }
    }

    /// Those of ours that it had stay, as far as they are needed.
    fn filled_up(&self, material: &Material, mut lent: Vec<Entry>, job: &Job) -> Result<Material> {
        let mut material = Material { lent: Vec::new(), ..material.clone() };
        let needed = self.stored.symbols.len();
        let roster = Roster::of(&material, &job.layout.looks);
        let given = self.standing(&material, job).len();
        let short = needed.saturating_sub(given);
        lent.retain(|entry| self.has(entry.id));
        if short > lent.len() && !job.layout.deck.fill.unwrap_or(material.is_of_pictures()) {
            return Err(error!("too-few-symbols", needed, given, short, Key::Fill.to(true))
                .with_more_hints(roster.notes));
        }
        let new_swaps = material.swaps.get(self.material.swaps.len()..).unwrap_or_default();
        let lent = lent.into_iter().map(|entry| fill::swapped(entry, new_swaps));
        let mut lent = self.still_lendable(lent.collect(), &material, short, job);
        lent.truncate(short);
        let seated = needed - short + lent.len();
        material.lent = lent;
        material.fill_up(seated, needed, job.layout.deck.theme)?;
        Ok(material)
    }

    /// Those of `lent` that may stand beside the user's symbols as they are now.
    fn still_lendable(
        &self,
        mut lent: Vec<Entry>,
        material: &Material,
        short: usize,
        job: &Job,
    ) -> Vec<Entry> {
        // What the user's names stand for is looked up in every language, which takes a while.
        if lent.is_empty() {
            return lent;
        }
        let earlier = |entry: &Entry| self.material.entries.iter().find(|earlier| earlier.id == entry.id);
        let shows_more = |entry: &&Entry| earlier(entry).is_none_or(|earlier| !earlier.has_looks_of(entry));
        let is_renamed = |entry: &Entry| earlier(entry).is_none_or(|earlier| earlier.name() != entry.name());
        if self.keeping != Keeping::Loosely {
            // A new name alone costs no printed card.
            let taken = Taken::by(material.entries.iter().filter(shows_more));
            lent.retain(|entry| taken.allows(entry));
        } else if material.entries.iter().any(|entry| shows_more(&entry) || is_renamed(entry)) {
            let fresh =
                fill::candidates(Taken::by(&material.entries), job.layout.deck.theme, &material.swaps);
            let fresh = Vec::from_iter(fresh.take(short));
            lent.retain(|entry| {
                entry.pictures.is_empty() || fresh.iter().any(|ours| ours.pictures == entry.pictures)
            });
        }
        lent
    }
}

fn own_ids(selection: &Selection) -> Vec<SymbolId> {
    let is_own = |id: &SymbolId| selection.material.entries.iter().any(|entry| entry.id == *id);
    selection.specs.iter().map(|spec| spec.id).filter(is_own).collect()
}
