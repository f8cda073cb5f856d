//! Gives each symbol of each card a face, a place, an angle and a size: a [`Card`].
//!
//! `plan` deals sizes and faces fairly across the deck, `search` packs each card, and `check`
//! measures the result exactly.

mod body;
mod card;
mod check;
mod colouring;
mod descent;
mod energy;
mod field;
mod grid;
mod legibility;
mod nudge;
mod plan;
mod search;
mod shape;
mod style;
#[cfg(test)]
mod tests;

pub use card::{Card, Placement, Pose};
pub use check::{Clash, Measure, Spacing, measure};
pub use colouring::deal;
pub use legibility::{ILLEGIBLE_MM, SMALL_MM, SMALL_TYPE_PT, expected_smallest, shape_for};
pub use nudge::make_room;
pub use plan::faces;
pub use shape::Shape;
pub use style::{Effort, Style};

use crate::{
    common::{
        messages::*,
        parallel,
        progress::{Progress, Task},
        seed::{self, Rng},
    },
    symbols::Symbol,
};
use body::{Body, Item};
use search::Search;

/// The most that a symbol is enlarged or shrunk to make its mean size the same as the others'.
const LARGEST_CORRECTION: f64 = 0.15;
/// A card with less than this share of the mean ink is searched [`DILIGENCE`] times as long.
const SPARSE: f64 = 0.93;
const DILIGENCE: f32 = 4.0;
/// How often a card is tried again, to bring its smallest symbol up to the least size.
const LIFTS: u64 = 4;
/// With its half of the moat, a symbol is planned to take at most this many times the area of its hull.
const MOST_FOOTPRINT: f64 = 2.5;

/// Lays out the cards of one deck.
pub struct Layout<'a> {
    /// The symbols on each card.
    hands: &'a [Vec<usize>],
    symbols: &'a [Symbol],
    style: &'a Style,
    /// The style without its least size.
    free: Style,
    seed: u64,
    bodies: Vec<Vec<Body<'a>>>,
    /// Like `levels`, for each place on each card.
    faces: Vec<Vec<usize>>,
    levels: Vec<Vec<f64>>,
}

impl<'a> Layout<'a> {
    pub fn new(
        hands: &'a [Vec<usize>],
        symbols: &'a [Symbol],
        faces: Vec<Vec<usize>>,
        style: &'a Style,
        seed: u64,
    ) -> Self {
        let of_faces =
            |symbol: &Symbol| Vec::from_iter(symbol.faces.iter().map(|face| face.silhouette.density()));
        let densities = Vec::from_iter(symbols.iter().map(of_faces));
        let density = |card: usize, slot: usize| densities[hands[card][slot]][faces[card][slot]];
        let bodies =
            |symbol: &'a Symbol| symbol.faces.iter().map(|face| Body::new(&face.silhouette)).collect();
        let (levels, bodies) =
            rayon::join(|| plan::size_levels(hands, density, seed), || parallel::map(symbols, bodies));
        Self { hands, symbols, style, free: Style { least_size: 0.0, ..*style }, seed, bodies, faces, levels }
    }

    /// Every card. The least size bears only on those that fall short of it when packed freely, and
    /// the better of the two is kept, so asking for one never does harm.
    pub fn cards(&self, progress: &dyn Progress) -> Result<Vec<Card>> {
        let packed = self.packed(progress)?;
        let free = self.evened(packed.clone(), f64::INFINITY);
        if smallest(&free) >= self.style.least_size {
            return Ok(free);
        }
        let task = Task::start(progress, "Enlarging symbols", packed.len());
        let lifted = task.map(packed.into_iter().enumerate(), |(card, packed)| self.lifted(card, packed))?;
        let lifted = self.evened(lifted, f64::INFINITY);
        Ok(if smallest(&lifted) > smallest(&free) { lifted } else { free })
    }

    fn lifted(&self, card: usize, mut best: Card) -> Card {
        for attempt in 0..LIFTS {
            if best.smallest() >= self.style.least_size {
                break;
            }
            let search =
                self.begin(card, self.style, seed::stream(self.seed, "lift", LIFTS * card as u64 + attempt));
            let tried = self.card(card, search.complete(std::iter::empty(), 1.0)).ok();
            best = tried.filter(|tried| tried.smallest() > best.smallest()).unwrap_or(best);
        }
        best
    }

    /// In plain lettering, with every word shrunk to the smallest one's type size, or to `most`. The
    /// room of a word is convex, so that brings it nearer to nothing.
    fn evened(&self, mut cards: Vec<Card>, most: f64) -> Vec<Card> {
        let em = smallest_em(&cards, self.symbols).unwrap_or(most).min(most);
        for Placement { symbol, face, pose, .. } in cards.iter_mut().flat_map(|card| &mut card.placements) {
            if let Some(now) =
                self.symbols[*symbol].faces[*face].em_at(pose.size).filter(|_| self.style.is_plain)
            {
                *pose = Pose::new(pose.at, pose.degrees, pose.size * em / now);
            }
        }
        cards
    }

    /// Each card is first packed roughly, which shows the symbols that tend to come out
    /// large or small and the cards that tend to stay empty; the second pass corrects for both.
    fn packed(&self, progress: &dyn Progress) -> Result<Vec<Card>> {
        let count = self.hands.len();
        let task = Task::start(progress, "Laying out cards", 2 * count);
        let searches = task.map(0..count, |card| {
            self.begin(card, &self.free, seed::stream(self.seed, "layout", card as u64))
        })?;

        let corrections = self.corrections(&searches);
        let mean_ink = searches.iter().map(Search::ink).sum::<f64>() / count as f64;
        let complete = |(card, search): (usize, Search)| {
            let diligence = if search.ink() < SPARSE * mean_ink { DILIGENCE } else { 1.0 };
            let corrections = self.hands[card].iter().map(|&symbol| corrections[symbol]);
            self.card(card, search.complete(corrections, diligence))
        };
        task.map(searches.into_iter().enumerate(), complete)?.into_iter().collect()
    }

    /// Another arrangement of one card, with the colours that it shows now. Its present poses seed
    /// the search, so asking again gives yet another.
    pub fn redo(&self, card: usize, present: &Card) -> Result<Card> {
        let poses =
            present.placements.iter().flat_map(|Placement { pose, .. }| [pose.at.x, pose.at.y, pose.degrees]);
        let fingerprint = poses.fold(0u64, |sum, value| sum.rotate_left(7) ^ value.to_bits());
        let search = self.begin(card, &self.free, seed::stream(self.seed, "redo", fingerprint));
        let mut fresh = self.lifted(card, self.card(card, search.complete(std::iter::empty(), DILIGENCE))?);
        fresh.placements.iter_mut().zip(&present.placements).for_each(|(now, before)| now.ink = before.ink);
        let em = smallest_em(std::slice::from_ref(present), self.symbols).unwrap_or(f64::INFINITY);
        Ok(self.evened(vec![fresh], em).remove(0))
    }

    fn begin<'s>(&'s self, card: usize, style: &'s Style, rng: Rng) -> Search<'s> {
        let shown = |slot: usize| &self.symbols[self.hands[card][slot]].faces[self.faces[card][slot]];
        let slots = 0..self.hands[card].len();
        let words = Vec::from_iter(slots.clone().filter_map(|slot| shown(slot).em_at(1.0)));
        let mean_unit = words.iter().map(|em| 1.0 / em).sum::<f64>() / words.len() as f64;
        let item = |slot: usize| {
            let (face, body) = (shown(slot), &self.bodies[self.hands[card][slot]][self.faces[card][slot]]);
            let footprint = face.silhouette.room.footprint();
            let variation = libm::pow(style.size_ratio, self.levels[card][slot] / 2.0);
            let relative_size = match face.em_at(1.0) {
                Some(_) if style.is_plain => face.silhouette.unit / mean_unit,
                _ => variation * face.emphasis * (MOST_FOOTPRINT / footprint).sqrt().min(1.0),
            };
            Item { body, relative_size }
        };
        Search::begin(slots.map(item).collect(), style, rng)
    }

    /// For each symbol, the factor that would bring its sizes into line with its plan.
    fn corrections(&self, searches: &[Search]) -> Vec<f64> {
        let mut totals = vec![(0.0, 0.0); self.symbols.len()];
        for (&symbol, (size, planned)) in
            self.hands.iter().flatten().zip(searches.iter().flat_map(Search::sizes))
        {
            totals[symbol] = (totals[symbol].0 + size, totals[symbol].1 + planned);
        }
        let usual =
            totals.iter().map(|total| total.0).sum::<f64>() / totals.iter().map(|total| total.1).sum::<f64>();
        let correction = |(size, planned): (f64, f64)| {
            let factor = usual * planned / size;
            if factor.is_finite() && !self.style.is_plain {
                factor.clamp(1.0 - LARGEST_CORRECTION, 1.0 + LARGEST_CORRECTION)
            } else {
                1.0
            }
        };
        totals.into_iter().map(correction).collect()
    }

    fn card(&self, card: usize, poses: Option<Vec<Pose>>) -> Result<Card> {
        let no_room = || {
            error!(Mention::Card(card + 1), " has no room for its symbols";
                "make ", Key::Size, " larger, or ", Key::Gap, " and ", Key::Margin, " smaller")
        };
        let places = self.hands[card].iter().zip(&self.faces[card]).zip(poses.ok_or_else(no_room)?);
        Ok(Card {
            placements: places
                .map(|((&symbol, &face), pose)| Placement { symbol, face, pose, ink: None })
                .collect(),
        })
    }
}

/// The size in millimetres of the smallest symbol on any of these cards.
pub fn smallest(cards: &[Card]) -> f64 {
    cards.iter().map(Card::smallest).fold(f64::INFINITY, f64::min)
}

/// The least type size in millimetres, if there are words.
pub fn smallest_em(cards: &[Card], symbols: &[Symbol]) -> Option<f64> {
    let placed = cards.iter().flat_map(|card| &card.placements);
    placed.filter_map(|one| symbols[one.symbol].faces[one.face].em_at(one.pose.size)).reduce(f64::min)
}
