//! How small the symbols will be, and how large a card would keep them legible.

use super::{Shape, Style};

/// Below this size in millimetres a symbol is hard to tell at arm's length.
pub const SMALL_MM: f64 = 7.0;
/// Below this size in points, type is hard to read.
pub const SMALL_TYPE_PT: f64 = 7.0;
/// Below this size a home printer turns it into a blot.
pub const ILLEGIBLE_MM: f64 = 3.0;

/// A symbol loses about this share of the gap from the size it would have had with none.
const GAP_LOSS: f64 = 0.65;
/// The smallest symbol of a deck, with no gap, over the side of its share of the card.
const FIT: f64 = 0.89;

/// An estimate of the smallest symbol's size in a deck of compact pictures.
pub fn expected_smallest(style: &Style, per_card: usize) -> f64 {
    let room = style.shape.grown(-style.spacing.margin);
    let side = (room.area().max(0.0) / per_card as f64).sqrt();
    let mean_area =
        (0..8).map(|level| libm::pow(style.size_ratio, 2.0 * f64::from(level) / 7.0)).sum::<f64>() / 8.0;
    FIT * side / mean_area.sqrt() - GAP_LOSS * style.spacing.gap
}

/// The card on which a smallest symbol of `smallest` would grow to `wanted`, with some to spare.
pub fn shape_for(style: &Style, smallest: f64, wanted: f64) -> Shape {
    let loss = GAP_LOSS * style.spacing.gap;
    let growth = (1.12 * wanted + loss) / (smallest + loss);
    let (side, margins) = (style.shape.size().min_side(), 2.0 * style.spacing.margin);
    style.shape.scaled(((side - margins) * growth + margins) / side)
}
