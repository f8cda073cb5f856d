//! What `verify` can prove from a manifest alone, with the pictures gone.

use std::{fmt, path::Path};

use rayon::prelude::*;

use super::{Earlier, deck::describe};
use crate::{
    Result, Warning,
    common::files,
    design::Rule,
    layout::{self, Card, Measure},
};

pub struct Inspection {
    pub names: Vec<String>,
    pub cards: Vec<Vec<usize>>,
    pub rule: Rule,
    pub clearances: Clearances,
    /// Each gap or margin that is short, and each file that is not the one described.
    pub faults: Vec<String>,
    pub warnings: Vec<Warning>,
}

#[derive(Debug, Clone, Copy, serde::Serialize)]
pub struct Clearances {
    least_gap_mm: f64,
    required_gap_mm: f64,
    least_margin_mm: f64,
    required_margin_mm: f64,
}

impl fmt::Display for Clearances {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { least_gap_mm, required_gap_mm, least_margin_mm, required_margin_mm } = self;
        write!(
            f,
            "least gap {least_gap_mm} mm ({required_gap_mm} required), least margin {least_margin_mm} mm ({required_margin_mm} required)"
        )
    }
}

/// `None` if `path` is neither a folder nor a manifest.
pub fn inspect(path: &Path) -> Result<Option<Inspection>> {
    let is_readable_twice = path.is_dir() || path.is_file();
    let Some(earlier) = is_readable_twice.then(|| Earlier::find(path)).transpose()?.flatten() else {
        return Ok(None);
    };
    let deck = &earlier.stored;
    let measure = |card: &Card| {
        let placed =
            card.placements.iter().map(|p| (&deck.faces[p.symbol][p.face].silhouette.outline, p.pose));
        layout::measure(deck.shape, deck.spacing, placed)
    };
    let measures: Vec<Measure> = deck.cards.par_iter().map(measure).collect();
    let mut faults = Vec::new();
    for (index, (card, measure)) in deck.cards.iter().zip(&measures).enumerate() {
        faults.extend(
            measure.clashes.iter().map(|&clash| describe(clash, index, card, &deck.names, deck.spacing)),
        );
    }

    let mut warnings = Vec::new();
    for (name, hash) in &earlier.manifest.files {
        let file = earlier.folder().join(name);
        if files::hash(&file).is_ok_and(|found| found != *hash) {
            let message = format!("{} is not the file that this manifest describes", file.display());
            // Only the PDF is what gets printed on the manifest's word.
            if name == super::render::PDF {
                faults.push(message);
            } else {
                warnings.push(Warning::new(message).with_hint("it was edited, or a build was cut short"));
            }
        }
    }

    let least = |of: fn(&Measure) -> f64| {
        (measures.iter().map(of).fold(f64::INFINITY, f64::min) * 100.0).floor() / 100.0
    };
    Ok(Some(Inspection {
        names: deck.names.clone(),
        cards: deck
            .cards
            .iter()
            .map(|card| card.placements.iter().map(|placement| placement.symbol).collect())
            .collect(),
        rule: deck.rule,
        clearances: Clearances {
            least_gap_mm: least(|measure| measure.least.gap),
            required_gap_mm: deck.spacing.gap,
            least_margin_mm: least(|measure| measure.least.margin),
            required_margin_mm: deck.spacing.margin,
        },
        faults,
        warnings,
    }))
}
