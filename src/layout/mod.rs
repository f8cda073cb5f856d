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
mod plan;
mod search;
mod shape;
mod style;
#[cfg(test)]
mod tests;

pub use card::{Card, Placement, Pose};
pub use check::{Clash, Measure, Spacing, measure};
pub use legibility::{ILLEGIBLE_MM, SMALL_MM, expected_smallest, shape_for};
pub use shape::Shape;
pub use style::{Effort, Style};

use crate::{
    common::{
        messages::*,
        parallel,
        progress::{Progress, Task},
        seed::{self, Rng},
    },
    symbols::{Faces, Symbol},
};
use body::{Body, Item};
use search::Search;

/// The most that a symbol is enlarged or shrunk to make its mean size the same as the others'.
const LARGEST_CORRECTION: f64 = 0.15;
/// A card with less than this share of the mean ink is searched [`DILIGENCE`] times as long.
const SPARSE: f64 = 0.93;
const DILIGENCE: f32 = 4.0;

/// Lays out the cards of one deck.
pub struct Layout<'a> {
    /// The symbols on each card.
    hands: &'a [Vec<usize>],
    symbols: &'a [Symbol],
    style: &'a Style,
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
        faces: Faces,
        style: &'a Style,
        seed: u64,
    ) -> Self {
        let mut faces = match faces {
            Faces::Mixed => plan::mixed_faces(hands, seed),
            Faces::Split => plan::split_faces(hands, seed),
            Faces::Picture | Faces::Text => hands.iter().map(|hand| vec![0; hand.len()]).collect(),
        };
        for (face, &symbol) in faces.iter_mut().flatten().zip(hands.iter().flatten()) {
            *face %= symbols[symbol].faces.len();
        }
        let solidity = |card: usize, slot: usize| {
            symbols[hands[card][slot]].faces[faces[card][slot]].silhouette.solidity
        };
        let bodies =
            |symbol: &'a Symbol| symbol.faces.iter().map(|face| Body::new(&face.silhouette)).collect();
        let (levels, bodies) =
            rayon::join(|| plan::size_levels(hands, solidity, seed), || parallel::map(symbols, bodies));
        Self { hands, symbols, style, seed, bodies, faces, levels }
    }

    /// Every card. Each is first packed roughly, which shows the symbols that tend to come out
    /// large or small and the cards that tend to stay empty; the second pass corrects for both.
    pub fn cards(&self, progress: &dyn Progress) -> Result<Vec<Card>> {
        let count = self.hands.len();
        let task = Task::start(progress, "Laying out cards", 2 * count);
        let searches =
            task.map(0..count, |card| self.begin(card, seed::stream(self.seed, "layout", card as u64)))?;

        let corrections = self.corrections(&searches);
        let mean_ink = searches.iter().map(Search::ink).sum::<f64>() / count as f64;
        let complete = |(card, search): (usize, Search)| {
            let diligence = if search.ink() < SPARSE * mean_ink { DILIGENCE } else { 1.0 };
            let corrections = self.hands[card].iter().map(|&symbol| corrections[symbol]);
            self.card(card, search.complete(corrections, diligence))
        };
        task.map(searches.into_iter().enumerate(), complete)?.into_iter().collect()
    }

    /// Another arrangement of one card, with the faces that it shows now. Its present poses seed
    /// the search, so asking again gives yet another.
    pub fn redo(&mut self, card: usize, present: &Card) -> Result<Card> {
        self.faces[card] = present.placements.iter().map(|placement| placement.face).collect();
        let poses =
            present.placements.iter().flat_map(|Placement { pose, .. }| [pose.at.x, pose.at.y, pose.degrees]);
        let fingerprint = poses.fold(0u64, |sum, value| sum.rotate_left(7) ^ value.to_bits());
        let search = self.begin(card, seed::stream(self.seed, "redo", fingerprint));
        self.card(card, search.complete(std::iter::empty(), DILIGENCE))
    }

    fn begin(&self, card: usize, rng: Rng) -> Search<'_> {
        let item = |(slot, &symbol): (usize, &usize)| {
            let face = self.faces[card][slot];
            let variation = libm::pow(self.style.size_ratio, self.levels[card][slot] / 2.0);
            Item {
                body: &self.bodies[symbol][face],
                relative_size: variation * self.symbols[symbol].faces[face].emphasis,
            }
        };
        Search::begin(self.hands[card].iter().enumerate().map(item).collect(), self.style, rng)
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
            if factor.is_finite() {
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
            placements: places.map(|((&symbol, &face), pose)| Placement { symbol, face, pose }).collect(),
        })
    }
}
