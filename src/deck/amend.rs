//! Changing a few cards of a finished deck, and leaving the rest as they are.

use std::sync::Arc;

use super::{Deck, stored::StoredDeck};
use crate::{
    common::{messages::*, parallel},
    layout::{self, Card, Placement},
    material::INKS,
    options::Job,
    symbols::{Face, FaceSpec},
};

/// A reworded symbol keeps its type size while its own size stays within these shares of what it was.
const REWORDED_SIZES: (f64, f64) = (0.85, 1.18);

/// For each face of each symbol, whether it is one that the stored cards did not show.
pub(super) struct NewFaces(pub Vec<Vec<bool>>);

impl NewFaces {
    fn has(&self, now: &Placement, then: &Placement) -> bool {
        now.face != then.face || self.0[now.symbol][now.face]
    }
}

impl Deck {
    /// The faces that print otherwise than in the `stored` deck that this one was made from.
    pub fn faces_changed_from(&self, stored: &StoredDeck) -> Vec<&FaceSpec> {
        let mut changed = Vec::new();
        for (symbol, then) in self.symbols.iter().zip(&stored.symbols) {
            let is_new = |&(index, face): &(usize, &Arc<Face>)| {
                !then.faces.get(index).is_some_and(|then| then.prints_as(face))
            };
            changed.extend(symbol.faces.iter().enumerate().filter(is_new).map(|(_, face)| &face.spec));
        }
        changed
    }

    /// Settles which look of a changed symbol each of its cards shows, and in which colour.
    pub(super) fn show_new_faces(&mut self, stored: &StoredDeck, new: &NewFaces, job: &Job) {
        let has_other_looks = Vec::from_iter(
            self.symbols.iter().zip(&stored.symbols).map(|(now, then)| now.faces.len() != then.faces.len()),
        );
        let mut turns = vec![0; self.symbols.len()];
        for (index, then) in stored.cards.iter().enumerate() {
            let settled = then.placements.iter().filter(|one| !has_other_looks[one.symbol]);
            let pile = settled.map(|one| self.symbols[one.symbol].pile_of(one.face)).max().unwrap_or(0);
            for one in self.cards[index].placements.iter_mut().filter(|one| has_other_looks[one.symbol]) {
                let symbol = &self.symbols[one.symbol];
                let suits = |&face: &usize| !self.is_split || symbol.pile_of(face) == pile;
                let offered = Vec::from_iter((0..symbol.faces.len()).filter(suits));
                one.face = offered.iter().copied().cycle().nth(turns[one.symbol]).unwrap_or(0);
                turns[one.symbol] += 1;
            }
            for (slot, before) in then.placements.iter().enumerate() {
                let now = &self.cards[index].placements[slot];
                let style = self.symbols[now.symbol].faces[now.face].spec.text_style();
                let is_restyled = style != stored.symbols[before.symbol].faces[before.face].spec.text_style();
                if is_restyled || new.has(now, before) {
                    self.ink(index, slot, job);
                }
            }
        }
    }

    /// A word keeps the colour that its place had, or else takes one that its card lacks.
    fn ink(&mut self, card: usize, slot: usize, job: &Job) {
        let placements = &self.cards[card].placements;
        let mut inks = INKS.into_iter().cycle().skip(card % INKS.len()).take(INKS.len());
        let unused = inks.find(|&ink| placements.iter().all(|one| one.ink != Some(ink)));
        let ink = placements[slot].ink.or(unused).filter(|_| self.is_dealt_an_ink(&placements[slot], job));
        self.cards[card].placements[slot].ink = ink;
    }

    /// A card that has no room for its new faces is laid out afresh.
    pub(super) fn make_room_for(&mut self, stored: &StoredDeck, new: &NewFaces, job: &Job) -> Result<()> {
        let footprints = self.footprints();
        let mend = |(index, (card, then)): (usize, (&Card, &Card))| {
            let is_new = |&slot: &usize| new.has(&card.placements[slot], &then.placements[slot]);
            let slots = Vec::from_iter((0..card.placements.len()).filter(is_new));
            if slots.is_empty() {
                return Some(card.clone());
            }
            let mut wanted = card.clone();
            for &slot in &slots {
                let growth =
                    self.growth(&card.placements[slot], &stored.cards[index].placements[slot], stored, job);
                let pose = &mut wanted.placements[slot].pose;
                *pose = layout::Pose::new(pose.at, pose.degrees, growth * pose.size);
            }
            layout::mend(&wanted, &slots, &footprints, &job.layout.style)
        };
        let mended = parallel::map(self.cards.iter().zip(&stored.cards).enumerate(), mend);
        let mut crowded = Vec::new();
        for (index, card) in mended.into_iter().enumerate() {
            match card {
                Some(card) => self.cards[index] = card,
                None => crowded.push(index + 1),
            }
        }
        self.redo(&crowded, job)
    }

    /// How much larger a new face would like to be than the one whose place it takes.
    fn growth(&self, now: &Placement, then: &Placement, stored: &StoredDeck, job: &Job) -> f64 {
        let new = &self.symbols[now.symbol].faces[now.face];
        let old = &stored.symbols[then.symbol].faces[then.face];
        if new.spec.text_style().is_none() || old.spec.text_style().is_none() {
            return 1.0;
        }
        let at_the_same_type = new.silhouette.unit / old.silhouette.unit;
        if job.layout.style.is_plain {
            return at_the_same_type;
        }
        let least = job.layout.style.least_size.max(layout::SMALL_MM) / then.pose.size;
        at_the_same_type.clamp(REWORDED_SIZES.0, REWORDED_SIZES.1).max(least.min(1.0))
    }
}
