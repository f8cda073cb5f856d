//! What a user may ask of the sheets.

use kurbo::{Affine, Size, Vec2};

use crate::{common::choice::choices, layout::Shape};

pub const LONGEST_PAPER: f64 = 2000.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Press {
    /// `None` gives each card a page of its own.
    pub paper: Option<Size>,
    /// The border that the printer cannot reach.
    pub margin: f64,
    pub bleed: f64,
    pub guide: Guide,
    /// `None` prints fronts only.
    pub duplex: Option<Duplex>,
    /// Moves the backs right and down their page, against the printer's drift.
    pub back_offset: Vec2,
}

impl Press {
    /// The edge that pages are flipped on, if they are printed on both sides.
    pub fn turning(&self, card: Shape) -> Option<Duplex> {
        let duplex = self.duplex.filter(|&duplex| duplex != Duplex::Fold)?;
        Some(match self.paper {
            Some(_) => duplex,
            // A card's own back is upright, so it is flipped on its side.
            None if card.size().width > card.size().height => Duplex::Short,
            None => Duplex::Long,
        })
    }
}

choices! {
    /// What is printed to cut by.
    Guide {
        /// A grey line on the cut
        Line = "line",
        /// A line just outside the cut, to aim a punch by
        Outside = "outside",
        /// Crop marks at the corners
        Marks = "marks",
        /// Nothing
        None = "none",
    }
}

choices! {
    /// How a back gets behind its front.
    Duplex {
        /// Two-sided, flipped on the long edge
        Long = "long",
        /// Two-sided, flipped on the short edge
        Short = "short",
        /// One-sided; the sheet is folded in half and glued
        Fold = "fold",
    }
}

/// The line about which a sheet is turned or folded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Upright,
    Level,
}

impl Axis {
    /// Where a back goes, given where its front is. Positions are mirrored, and artwork never is:
    /// about a level axis it is turned instead, so that its top is behind the front's top.
    pub fn back_of(self, page: Size, front: kurbo::Point) -> Affine {
        match self {
            Self::Upright => Affine::translate((page.width - front.x, front.y)),
            Self::Level => Affine::translate((front.x, page.height - front.y)) * Affine::scale(-1.0),
        }
    }
}
