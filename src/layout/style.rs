//! What a user may ask of a layout.

use super::{Shape, Spacing};
use crate::common::choice::choices;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Style {
    pub shape: Shape,
    pub spacing: Spacing,
    /// The largest turn either way, from 0 to 180 degrees.
    pub rotation: f64,
    /// The largest symbol on a card over the smallest.
    pub size_ratio: f64,
    /// The size in millimetres below which no symbol should fall.
    pub least_size: f64,
    pub effort: Effort,
    /// Whether all words have one type size.
    pub is_plain: bool,
}

choices! {
    /// How long to search for a tight fit.
    Effort {
        /// At once, with smaller symbols
        Draft = "draft",
        /// Well-filled cards in about a second
        Normal = "normal",
        /// The fullest cards, in about ten times as long
        Best = "best",
    }
}

impl Effort {
    /// The budget for a card of eight symbols. It counts steps, not time, so a seed fixes the result.
    pub(super) fn evaluations(self) -> usize {
        match self {
            Self::Draft => 40,
            Self::Normal => 700,
            Self::Best => 12_000,
        }
    }
}
