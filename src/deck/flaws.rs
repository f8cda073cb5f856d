//! Why a card cannot be printed.

use crate::{
    common::messages::*,
    layout::{Card, Clash, ILLEGIBLE_MM, Measure, Spacing},
};

/// Why the card with this index cannot be printed: its clashes, and its symbols that are too small to see.
pub fn flaws(
    index: usize,
    card: &Card,
    measure: &Measure,
    names: &[String],
    required: Spacing,
) -> Vec<Error> {
    let name = |slot: usize| &names[card.placements[slot].symbol];
    // Rounded down, so that a near miss does not read as enough.
    let short = |distance: f64| (distance * 100.0).floor() / 100.0;
    let Spacing { gap, margin } = required;
    let clashes = measure.clashes.iter().map(|&clash| match clash {
        Clash::Gap { first, second, distance: 0.0, .. } => {
            error!("flaw-overlap", first = name(first), second = name(second))
        }
        Clash::Gap { first, second, distance, required } if required > gap => {
            let needed = short(required + 0.01);
            error!(
                "flaw-moat",
                first = name(first),
                second = name(second),
                distance = short(distance),
                needed
            )
        }
        Clash::Gap { first, second, distance, .. } => {
            error!("flaw-gap", first = name(first), second = name(second), distance = short(distance), gap)
        }
        Clash::Margin { symbol, distance } if distance < 0.0 => {
            error!("flaw-crosses-cut", name = name(symbol))
        }
        Clash::Margin { symbol, distance } => {
            error!("flaw-margin", name = name(symbol), distance = short(distance), margin)
        }
    });
    let specks = card.placements.iter().filter(|placed| placed.pose.size < ILLEGIBLE_MM).map(|placed| {
        error!("flaw-speck", name = names[placed.symbol], size = placed.pose.size, least = ILLEGIBLE_MM)
    });
    clashes.chain(specks).map(|flaw| flaw.about(Mention::Card(index + 1))).collect()
}
