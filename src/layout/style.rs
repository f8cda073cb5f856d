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

impl Style {
    /// From 0, where all symbols are to be of one size, to 1 at the usual variation and beyond.
    pub(super) fn variety(&self) -> f64 {
        libm::log2(self.size_ratio).min(1.0)
    }
}

choices! {
    /// How long to search for a tight fit.
    Effort {
        /// At once, with smaller symbols
        Draft = "draft",
        /// Well-filled cards in under a second
        Normal = "normal",
        /// The fullest cards, in about ten seconds
        Best = "best",
    }
}

impl Effort {
    /// The budget for a card of eight symbols. It counts steps, not time, so a seed fixes the result.
    pub(super) fn evaluations(self) -> usize {
        match self {
            Self::Draft => 40,
            Self::Normal => 320,
            Self::Best => 120_000,
        }
    }

    /// How often sizes are balanced across the deck during the search.
    pub(super) fn passes(self) -> usize {
        match self {
            Self::Draft => 2,
            Self::Normal => 5,
            Self::Best => 8,
        }
    }

    /// How much of the usual unevenness in symbols' mean sizes is spent on ink.
    pub(super) fn leeway(self) -> f64 {
        if self == Self::Best { 1.15 } else { 1.0 }
    }

    /// How many budgets the emptiest card may take. A long search gains little from more.
    pub(super) fn most_diligence(self) -> f64 {
        if self == Self::Best { 2.0 } else { 25.0 }
    }
}
