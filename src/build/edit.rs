//! Changes by hand, and keeping them for as long as the deck that they were made on stays the same.

use kurbo::Point;
use serde::{Deserialize, Serialize};

use super::{Deck, Job, Settings};
use crate::{
    Error, Result,
    common::{files, progress::Progress},
    design::Design,
    layout::{Card, ILLEGIBLE_MM, Placement, Pose},
    manifest::Manifest,
    symbols::{Loader, Symbol},
};

/// A face's index, then x, y, degrees and size.
type Place = (usize, [f64; 4]);
/// A face's content hash, anchor and unit, which between them fix its outline.
type Footprint<'a> = (&'a str, [f64; 2], f64);

/// Where every symbol lies, apart from what leaves the cards alone: names, paper, backs and extras.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Arrangement {
    /// A digest of all that a layout depends on.
    basis: String,
    cards: Vec<Vec<Place>>,
}

impl Arrangement {
    pub fn of(deck: &Deck, job: &Job) -> Self {
        let place = |&Placement { face, pose, .. }: &Placement| {
            (face, [pose.at.x, pose.at.y, pose.degrees, pose.size])
        };
        Self {
            basis: basis(deck.design.cards(), &footprints(&deck.symbols), job),
            cards: deck.cards.iter().map(|card| card.placements.iter().map(place).collect()).collect(),
        }
    }

    /// Reads none of the manifest's paths, so the manifest may be a stranger's.
    pub fn stored_in(manifest: &Manifest) -> Option<Self> {
        let job = Job::new(serde_json::from_value::<Settings>(manifest.options.clone()).ok()?).ok()?;
        let numbers: std::collections::HashMap<&str, usize> =
            manifest.symbols.iter().map(|symbol| symbol.name.as_str()).zip(0..).collect();
        let hands = manifest
            .cards
            .iter()
            .map(|card| card.iter().map(|p| numbers.get(p.symbol.as_str()).copied()).collect());
        let hands: Vec<Vec<usize>> = hands.collect::<Option<_>>()?;
        let faces = manifest.symbols.iter().flat_map(|symbol| &symbol.faces);
        let footprints: Vec<Footprint> =
            faces.map(|face| (face.hash.as_str(), face.anchor, face.unit)).collect();
        let cards = manifest
            .cards
            .iter()
            .map(|card| card.iter().map(|p| (p.face, [p.x_mm, p.y_mm, p.degrees, p.size_mm])).collect());
        Some(Self { basis: basis(&hands, &footprints, &job), cards: cards.collect() })
    }

    /// Equal for two arrangements of the same cards.
    pub fn basis(&self) -> &str {
        &self.basis
    }

    fn cards_for(&self, design: &Design, symbols: &[Symbol], job: &Job) -> Option<Vec<Card>> {
        let hands = design.cards();
        let fits = self.basis == basis(hands, &footprints(symbols), job)
            && hands.iter().map(Vec::len).eq(self.cards.iter().map(Vec::len));
        let placement = |(&symbol, &(face, [x, y, degrees, size])): (&usize, &Place)| {
            let pose = Pose { at: Point::new(x, y), degrees, size };
            (face < symbols[symbol].faces.len() && is_near_card(pose, job)).then_some(Placement {
                symbol,
                face,
                pose,
            })
        };
        let card = |(hand, places): (&Vec<usize>, &Vec<Place>)| {
            Some(Card { placements: hand.iter().zip(places).map(placement).collect::<Option<_>>()? })
        };
        fits.then(|| hands.iter().zip(&self.cards).map(card).collect())?
    }
}

fn footprints(symbols: &[Symbol]) -> Vec<Footprint<'_>> {
    let faces = symbols.iter().flat_map(|symbol| &symbol.faces);
    faces
        .map(|face| {
            (face.hash.as_str(), [face.silhouette.anchor.x, face.silhouette.anchor.y], face.silhouette.unit)
        })
        .collect()
}

fn basis(hands: &[Vec<usize>], footprints: &[Footprint], job: &Job) -> String {
    let all = (hands, footprints, job.style, job.seed(), job.settings.faces.unwrap_or_default());
    files::content_hash(format!("{all:?}").as_bytes())
}

/// False also for figures that are not finite.
fn is_near_card(pose: Pose, job: &Job) -> bool {
    let side = job.style.shape.size().max_side();
    pose.at.to_vec2().hypot() <= side && pose.degrees.is_finite() && pose.size > 0.0 && pose.size <= side
}

impl Deck {
    /// As [`Deck::compose`], but with the cards of `kept` if it is an arrangement of this very deck.
    pub fn compose_keeping(
        kept: Option<&Arrangement>,
        job: &Job,
        loader: &Loader,
        progress: &dyn Progress,
    ) -> Result<Self> {
        Self::compose_with(job, loader, progress, |design, symbols| kept?.cards_for(design, symbols, job))
    }

    /// A card as it would be with one symbol put elsewhere. It may clash: [`Deck::measure`] tells.
    pub fn moved(&self, card: usize, slot: usize, pose: Pose, job: &Job) -> Result<Card> {
        let missing = || Error::new(format!("card {} has no such symbol", card.saturating_add(1)));
        let mut moved = self.cards.get(card).ok_or_else(missing)?.clone();
        let placement = moved.placements.get_mut(slot).ok_or_else(missing)?;
        if !is_near_card(pose, job) || pose.size < ILLEGIBLE_MM {
            return Err(Error::new("a symbol cannot have that place or size")
                .with_hint(format!("keep it on the card, and at least {ILLEGIBLE_MM} mm across")));
        }
        placement.pose = pose;
        Ok(moved)
    }
}
