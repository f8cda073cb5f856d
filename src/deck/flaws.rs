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
            error!(name(first), " and ", name(second), " overlap")
        }
        Clash::Gap { first, second, distance, required } if required > gap => {
            error!(
                name(first),
                " and ",
                name(second),
                " are ",
                short(distance),
                " mm apart, and need ",
                short(required + 0.01),
                " mm to be seen as two"
            )
        }
        Clash::Gap { first, second, distance, .. } => {
            error!(
                name(first),
                " and ",
                name(second),
                " are ",
                short(distance),
                " mm apart, and the gap is {gap} mm"
            )
        }
        Clash::Margin { symbol, distance } if distance < 0.0 => error!(name(symbol), " crosses the cut"),
        Clash::Margin { symbol, distance } => {
            error!(name(symbol), " is ", short(distance), " mm from the cut, and the margin is {margin} mm")
        }
    });
    let specks = card.placements.iter().filter(|placed| placed.pose.size < ILLEGIBLE_MM).map(|placed| {
        error!(
            &names[placed.symbol],
            " is ", placed.pose.size, " mm, and under {ILLEGIBLE_MM} mm cannot be made out"
        )
    });
    clashes.chain(specks).map(|flaw| flaw.about(Mention::Card(index + 1))).collect()
}
