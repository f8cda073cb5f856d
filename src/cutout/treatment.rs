//! What a user may ask of a cut-out, and the cut that comes of it.

use kurbo::{Point, Rect};
use serde::{Deserialize, Serialize};

use super::ground::Ground;
use crate::{common::choice::choices, outline::stored};

pub const MOST_ZOOM: f64 = 20.0;

/// What the user has said of how a picture is cut out.
#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize, Deserialize)]
pub struct Treatment {
    pub crop: Crop,
    /// The middle of a crop, as shares of the picture's width and height.
    pub focus: Option<[f64; 2]>,
    /// How far a crop closes in on the focus: 1 or more.
    pub zoom: Option<f64>,
    /// A crop's width over its height, if it is no square.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proportions: Option<f64>,
    /// Whether a crop with no focus keeps to the middle, whatever the photo shows.
    pub is_centred: bool,
    /// A card's back gets no outline, however pale it is.
    #[serde(skip)]
    pub is_backdrop: bool,
}

impl Treatment {
    pub const WHOLE: Self = Self {
        crop: Crop::None,
        focus: None,
        zoom: None,
        proportions: None,
        is_centred: false,
        is_backdrop: false,
    };

    pub fn is_aimed(self) -> bool {
        self.focus.is_some() || self.zoom.is_some() || self.proportions.is_some()
    }
}

/// How a picture is cut out in the end. It holds all that the models found, so it can be done again
/// without them. Places are in the pixels of the upright picture at full size.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Cut {
    /// By its treatment alone: trimmed, without a plain background, or cropped about the focus.
    Plain,
    /// Without its white background, but for the stripes that cross the subject.
    Striped,
    /// Without the checkerboard that is painted behind it, over this `part`.
    Chequered {
        ground: Ground,
        #[serde(with = "stored::rect")]
        part: Rect,
    },
    /// One sticker of a sheet. With no `ground`, the sheet is transparent.
    Piece {
        #[serde(with = "stored::polygon")]
        outline: Vec<Point>,
        ground: Option<Ground>,
    },
    /// Whole, with a line round it.
    Flag,
    /// `corners` is their radius, as a share of the shorter side.
    Frame {
        #[serde(with = "stored::rect")]
        part: Rect,
        #[serde(deserialize_with = "corner_share")]
        corners: f64,
    },
    Sticker {
        #[serde(with = "stored::polygon")]
        outline: Vec<Point>,
        #[serde(deserialize_with = "border_width")]
        border: f64,
    },
    /// Lifted off its paper. One that was stored with the edge of a hard shadow keeps it.
    Drawing {
        #[serde(default, rename = "unshaded")]
        is_unshaded: bool,
    },
}

impl Cut {
    pub const DRAWING: Self = Self::Drawing { is_unshaded: true };

    pub fn is_drawing(&self) -> bool {
        matches!(self, Self::Drawing { .. })
    }
}

fn corner_share<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    stored::within(f64::deserialize(deserializer)?, 0.0..=0.5)
}

fn border_width<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    stored::within(f64::deserialize(deserializer)?, 0.0..=stored::LARGEST_FIGURE)
}

choices! {
    /// What becomes of a picture that fills its frame.
    #[derive(Default)]
    #[cfg_attr(test, derive(ts_rs::TS))]
    Crop {
        /// Remove a background or a drawing's paper, crop a photo round its faces, and keep any other whole
        Auto #[default] = "auto",
        /// Crop to a circle
        Round = "round",
        /// Crop to a square with rounded corners
        Rounded = "rounded",
        /// Cut head and shoulders out, with a white border; or take the sticker at the focus from a sheet
        Sticker = "sticker",
        /// Lift a drawing off its paper
        Drawing = "drawing",
        /// Keep the whole picture as it is
        None = "none",
    }
}

choices! {
    /// Where a photo is cropped.
    #[derive(Default)]
    Focus {
        /// Round its faces, if it has any
        Auto #[default] = "auto",
        /// In the middle
        Centre = "centre" | "center",
    }
}
